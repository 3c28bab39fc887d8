//! `sharp` at Cassino and modern Casino, until the last cards can be solved.

mod deal;
mod family;
mod layout;
mod outlook;
mod sketch;

use mansfield_games::{Cards, Knowledge, Seat};
use rand::rngs::SmallRng;

use super::reading::{Clues, Possible, Reading};
use super::{Candidate, Sketch, decide, shortlist};
use crate::position::Turn;
pub use deal::Deal;
pub use family::Family;
use family::Happening;
pub use outlook::INPUTS;
use outlook::Outlook;

const PLAYS: usize = 30_000;
/// The second opinion also hears moves that the policy alone would not play out.
const LENIENCE: f32 = 1.5;
/// In percent. One from fewer worlds is mostly noise.
const LEAST_EFFORT_FOR_A_SECOND_OPINION: usize = 20;
/// The share of a worth that is the chance of game, once play-outs reach the end of the deal. The rest
/// is round points, which also win a lurch and save one.
const FOR_GAME: f32 = 0.7;

/// `second_opinion` gives each of a few moves a worth by another method. Its errors are not the policy's,
/// so the mean of the two is better than either.
pub fn choose<G: Family>(
    turn: &Turn<G>,
    effort_percent: usize,
    chance: &mut SmallRng,
    second_opinion: impl FnOnce(&[G::Move], &mut SmallRng) -> Vec<f64>,
) -> Option<G::Move> {
    let (knowledge, seat) = (turn.knowledge, turn.knowledge.seat().index());
    let (now, clues) = follow(knowledge, &turn.events());
    let world = knowledge.sample(chance);
    let (target, scores) = (world.target(), knowledge.table().scores);
    let side = now.form.side_of(seat);
    let to_the_score = now.is_closing() && now.form.sides() == 2;
    let worth = |_: &Deal, end: &Deal| {
        if !to_the_score {
            return end.lead(seat);
        }
        let points = end.points();
        let [ours, theirs] = G::scored([points[side] as i16, points[1 - side] as i16]);
        let game = G::PACE.chance_of_game(scores[side] + ours, scores[1 - side] + theirs, target);
        FOR_GAME * game / G::PACE.worth_of_a_point(target) + (1.0 - FOR_GAME) * end.lead(seat)
    };
    let known = Known { knowledge, promised: [0, 1, 2, 3].map(|seat| world.promised_ranks(Seat(seat))) };
    let reading = Reading::new(G::policy(), &known, clues, seat, now.unplayed - now.hands[seat]);
    let moves = opinions::<G>(&now, &turn.legal).map(|(action, opinion)| Candidate {
        action,
        play: G::play_of(action),
        opinion,
    });
    let mut moves: Vec<_> = moves.collect();
    shortlist::<Deal, _>(&mut moves, LENIENCE);
    if moves.len() > 1 && effort_percent >= LEAST_EFFORT_FOR_A_SECOND_OPINION {
        let actions: Vec<_> = moves.iter().map(|candidate| candidate.action).collect();
        for (candidate, worth) in moves.iter_mut().zip(second_opinion(&actions, chance)) {
            candidate.opinion += 0.5 * (worth as f32 - candidate.opinion);
        }
    }
    decide(now, reading, moves, PLAYS * effort_percent / 100, worth, chance)
}

/// Each move of the seat to act, with the policy's score for it.
pub fn opinions<G: Family>(now: &Deal, moves: &[G::Move]) -> impl Iterator<Item = (G::Move, f32)> {
    let outlook = Outlook::of(now);
    moves.iter().map(move |&action| {
        (action, outlook.notice(G::play_of(action), |features| G::policy().score(features)))
    })
}

/// Every hand in a world, by seat.
pub fn hands_in<G: Family>(world: &G) -> [Cards; 4] {
    let hand =
        |seat| if seat < world.table().seats { G::hand(&world.sight(Seat(seat))) } else { Cards::NONE };
    [0, 1, 2, 3].map(hand)
}

/// The deal as a seat's events leave it, with no hand but that seat's.
pub fn follow<G: Family>(knowledge: Knowledge<G>, events: &[&G::Event]) -> (Deal, Clues<Deal>) {
    let (mut deal, mut clues, sight) = (Deal::default(), Clues::new(), knowledge.sight());
    for event in events {
        match G::happening(event) {
            Some(Happening::Laid(table)) => {
                deal = Deal::new(G::form(&sight), knowledge.table().dealer.0, table)
            }
            Some(Happening::Dealt(seat)) => clues.forget(seat.index()),
            Some(Happening::Played(play)) => {
                clues.note(&deal, play, play.card);
                deal.play(play);
            }
            None => {}
        }
    }
    deal.hands[knowledge.seat().index()] = G::hand(&sight);
    (deal, clues)
}

struct Known<G> {
    knowledge: Knowledge<G>,
    /// By seat: a bit for each rank that it must hold.
    promised: [u16; 4],
}

impl<G: Family> Possible for Known<G> {
    fn hands(&self, chance: &mut SmallRng) -> [Cards; 4] {
        hands_in(&self.knowledge.sample(chance))
    }

    fn may_hold(&self, seat: usize, hand: Cards) -> bool {
        self.promised[seat] & !hand.rank_bits() == 0
    }
}
