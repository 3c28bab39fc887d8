//! `sharp` at Whist.

mod deal;
mod options;

use std::sync::LazyLock;

use mansfield_games::whist::{Event, Move, Sight, Variant, View, Whist};
use mansfield_games::{Cards, Game, Knowledge, Seat, Seats};
use rand::rngs::SmallRng;

use super::reading::{Clues, Possible, Reading};
use super::score::Pace;
use super::{Candidate, Network, Sketch, decide, policy};
use crate::position::Turn;
pub use deal::Deal;

static POLICY: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_str!("../../../weights/whist.txt")));

const PLAYS: usize = 60_000;
const PACE: Pace = Pace { points: 1.9, spread: 4.2 };
/// The share of a worth that is the chance of game. The rest is tricks, which also win doubles and save them.
const FOR_GAME: f32 = 0.7;

pub fn choose(
    turn: &Turn<Whist>,
    moves: &[Move],
    effort_percent: usize,
    chance: &mut SmallRng,
) -> Option<Move> {
    let knowledge = turn.knowledge;
    if let [only] = moves[..] {
        return Some(only);
    }
    let (sight, seat, table) = (knowledge.sight(), knowledge.seat().index(), knowledge.table());
    let (mut now, mut clues) = (Deal::new(sight.trumps.0, table.eldest().index()), Clues::new());
    let mut known = Known { knowledge, sight, played: Default::default(), callers: Seats::default() };
    for event in turn.events() {
        match *event {
            Event::Played { seat, card } => {
                clues.note(&now, card, card);
                now.play(card);
                known.played[seat.index()] |= Cards::of(card);
            }
            Event::Called { seat, .. } => known.callers.insert(seat),
            _ => {}
        }
    }
    now.hands()[seat] = sight.tricks.hand;

    let View { target, variant, .. } = knowledge.sample(chance).view(None);
    let scores = [table.scores[seat], table.scores[seat ^ 1]];
    let worths = [0, 1, 2, 3, 4].map(|honours| -> [f32; 14] {
        std::array::from_fn(|tricks| match variant {
            // Every trick counts, in a drive above all.
            Variant::Tricks { .. } => tricks as f32,
            _ => worth(tricks as i16, honours, scores, target),
        })
    });
    let worth = |world: &Deal, end: &Deal| {
        let hands = *{ *world }.hands();
        let dealt = hands[seat] | hands[seat ^ 2] | known.played[seat] | known.played[seat ^ 2];
        worths[usize::from((dealt & sight.trumps.honours()).len())][end.lead(seat) as usize]
    };
    let reading = Reading::new(&POLICY, &known, clues, seat, sight.tricks.unseen);
    let options = policy::scored(&POLICY, &now);
    // The policy knows only the cards that are usually right. Another is a little worse than the one most like it.
    let candidate = |&action| {
        let Move::Play { card } = action else { return None };
        let likest = options.iter().map(|&(option, score)| (now.resemblance(option, card), -score));
        let (likeness, worse) = likest.reduce(|one, other| if other > one { other } else { one })?;
        let opinion = -worse - if likeness > deal::UNLIKE { 0.0 } else { Deal::HOPELESS * 0.8 };
        Some(Candidate { action, play: card, opinion })
    };
    let moves = moves.iter().filter_map(candidate).collect();
    decide(now, reading, moves, PLAYS * effort_percent / 100, worth, chance)
}

/// What it is worth to a side, in tricks, to end a deal with so many tricks and honours.
fn worth(tricks: i16, honours: i16, before: [i16; 2], target: i16) -> f32 {
    let mut scores = [before[0] + (tricks - 6).max(0), before[1] + (7 - tricks).max(0)];
    if scores.iter().all(|&score| score < target) {
        for (side, held) in [honours, 4 - honours].into_iter().enumerate() {
            scores[side] += if before[side] == target - 1 { 0 } else { 2 * (held - 2).max(0) };
        }
    }
    let game = PACE.chance_of_game(scores[0], scores[1], target) / PACE.worth_of_a_point(target);
    FOR_GAME * game + (1.0 - FOR_GAME) * f32::from(tricks)
}

struct Known {
    knowledge: Knowledge<Whist>,
    sight: Sight,
    /// By seat.
    played: [Cards; 4],
    callers: Seats,
}

impl Possible for Known {
    fn hands(&self, chance: &mut SmallRng) -> [Cards; 4] {
        let world = self.knowledge.sample(chance);
        [0, 1, 2, 3].map(|seat| world.sight(Seat(seat)).tricks.hand)
    }

    fn may_hold(&self, seat: usize, hand: Cards) -> bool {
        // A call that did not end the deal showed exactly two honours.
        (hand & self.sight.tricks.lacks[seat]).is_empty()
            && (!self.callers.contains(Seat(seat as u8))
                || ((hand | self.played[seat]) & self.sight.trumps.honours()).len() == 2)
    }
}
