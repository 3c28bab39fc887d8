//! The exchange. Every discard is tried against the same imagined deals, and after each round most
//! of them drop out. The declarations are scored by the rules; a network guesses what the solver would make of the play.

use std::sync::LazyLock;

use mansfield_games::piquet::{Contest, Holdings, Piquet, Sight, cards_of, ranks_by_suit};
use mansfield_games::{Card, Cards, Game, Suit};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::solver::{Hand, Solver, orders, quick_tricks};
use super::{PIQUE_POINTS, Score, TRICKS, for_the_cards};
use crate::sharp::learner::{EXAMPLES_A_STEP, Learner};
use crate::sharp::{Features, Network};
use crate::thumb::piquet::discards;

static PLAY: LazyLock<Network> = LazyLock::new(|| Network::read(include_str!("../../../weights/piquet.txt")));

/// By round: the discards that go into it, at most, and the deals that each is tried against.
const ROUNDS: [(usize, usize); 5] = [(usize::MAX, 28), (240, 56), (60, 160), (16, 500), (5, 1000)];
/// With a smaller share of those deals, the habit does better.
const LEAST_EFFORT_PERCENT: usize = 10;
/// Changing fewer than this many below the most is seldom right, so it is weighed only if it is the habit.
const MOST_FORGONE: u8 = 2;
const ELDERS_CARDS: u8 = 5;
const HAND: u8 = 12;
const REPIQUE: u8 = 60;
/// The network scores the elder's lead in the play in these units.
const POINTS_A_UNIT: f32 = 20.0;
/// One for each order of a suit.
const INPUTS: usize = 512;
/// Solving is the dear part of learning, so each step solves only this many new pairs of hands.
const SOLVED_A_STEP: usize = 40;

pub fn choose(sight: &Sight, score: &Score, effort_percent: usize, chance: &mut SmallRng) -> Option<Cards> {
    if effort_percent < LEAST_EFFORT_PERCENT {
        return Some(discards(sight));
    }
    let mut running: Vec<(Hand, u8, f32)> =
        keeps(sight).map(|kept| (ranks_by_suit(kept), HAND - kept.len(), 0.0)).collect();
    for (most, deals) in ROUNDS {
        running.truncate(most);
        let fewest = running.iter().map(|&(_, changed, _)| changed).min()?;
        for _ in 0..deals * effort_percent / 100 {
            let world = World::imagine(sight, fewest.into(), chance);
            for (kept, changed, total) in &mut running {
                *total += world.worth(*kept, *changed, score);
            }
        }
        running.sort_by(|one, other| other.2.total_cmp(&one.2));
    }
    let (kept, ..) = running.first()?;
    Some(
        Suit::ALL.into_iter().zip(kept).fold(sight.hand, |hand, (suit, &ranks)| hand - cards_of(suit, ranks)),
    )
}

/// What may be kept. No ace is put out, unless by habit.
fn keeps(sight: &Sight) -> impl Iterator<Item = Cards> {
    let (hand, habit, most) = (sight.hand, discards(sight), sight.most_discards);
    let mut choices = vec![Cards::NONE];
    for card in hand - Cards::of_rank(Card::ACE) {
        let more: Vec<_> =
            choices.iter().filter(|cards| cards.len() < most).map(|cards| cards.with(card)).collect();
        choices.extend(more);
    }
    choices.retain(|&cards| !cards.is_empty() && cards.len() + MOST_FORGONE >= most && cards != habit);
    [habit].into_iter().chain(choices).map(move |cards| hand - cards)
}

/// One way that the hidden cards might lie. Both lists go by how many cards this seat changes.
struct World {
    drawn: [Hand; 8],
    rival: [(Hand, Holdings); 8],
}

impl World {
    fn imagine(sight: &Sight, fewest_changed: usize, chance: &mut SmallRng) -> Self {
        let mut unseen = sight.unseen.to_vec();
        unseen.shuffle(chance);
        let (dealt, stock) = unseen.split_at(HAND.into());
        let dealt = Cards::from(dealt);
        let rival = |most: u8, stock: &[_]| {
            let hand = ranks_by_suit(exchanged(dealt, most, stock));
            (hand, Holdings::of_suits(hand))
        };
        let most = usize::from(sight.most_discards);
        let mut world = Self { drawn: Default::default(), rival: Default::default() };
        if !sight.elder {
            let taken = stock.len() - most;
            world.rival = [rival(taken as u8, &stock[most..]); 8];
        }
        for changed in fewest_changed..=most {
            world.drawn[changed] = ranks_by_suit(stock[..changed].into());
            if sight.elder {
                world.rival[changed] = rival((stock.len() - changed) as u8, &stock[changed..]);
            }
        }
        world
    }

    #[inline]
    fn worth(&self, kept: Hand, changed: u8, score: &Score) -> f32 {
        let (drawn, (rival, theirs)) = (self.drawn[usize::from(changed)], self.rival[usize::from(changed)]);
        let own: Hand = std::array::from_fn(|suit| kept[suit] | drawn[suit]);
        let (ours, mut points, mut stages) = (Holdings::of_suits(own), score.points, [[0.0; 2]; 5]);
        for (stage, contest) in stages.iter_mut().zip(Contest::ALL) {
            let mut won = ours.against(&theirs, contest);
            for seat in [0, 1] {
                let reaches = points[seat] < PIQUE_POINTS && points[seat] + won[seat] >= PIQUE_POINTS;
                won[seat] += if reaches && points[1 - seat] == 0 { REPIQUE } else { 0 };
                points[seat] += won[seat];
            }
            *stage = won.map(f32::from);
        }
        let (elder, dealer) = if score.elder { (0, 1) } else { (1, 0) };
        let hands = [own, rival];
        let lead =
            POINTS_A_UNIT * with_features(hands[elder], hands[dealer], |features| PLAY.score(features));
        // The two share about 14 points for tricks, and mostly 10 for the cards.
        let all = (lead.abs() + 2.0).max(22.0);
        (stages[4][elder], stages[4][dealer]) = ((all + lead) / 2.0, (all - lead) / 2.0);
        if points[dealer] == 0 && (PIQUE_POINTS - HAND - 1..PIQUE_POINTS).contains(&points[elder]) {
            let leads = quick_tricks(hands[elder], hands[dealer]) as u8 + 1;
            stages[3][elder] = if points[elder] + leads >= PIQUE_POINTS { PIQUE_POINTS.into() } else { 0.0 };
        }
        score.worth(&stages)
    }
}

/// A hand after the rule of thumb has changed at most so many cards.
fn exchanged(hand: Cards, most_discards: u8, stock: &[Card]) -> Cards {
    let none = Cards::NONE;
    let put_out = discards(&Sight {
        elder: false,
        hand,
        most_discards,
        led: None,
        unseen: none,
        known: none,
        won: [0; 2],
    });
    (hand - put_out) | stock[..put_out.len().into()].into()
}

#[inline]
fn with_features<T>(elder: Hand, dealer: Hand, judge: impl FnOnce(Features) -> T) -> T {
    judge(Features { row: 0, amounts: &[], cells: &orders(elder, dealer).map(usize::from) })
}

/// Teaches a network the elder's lead in the points of the play, from solved deals.
pub fn learn(steps: u32, chance: &mut SmallRng) -> Network {
    let (mut learner, mut solver, mut pack) =
        (Learner::new(INPUTS, chance), Solver::new(), Piquet::PACK.to_vec());
    let solve = |_| {
        pack.shuffle(chance);
        let (hands, stock) = pack.split_at((2 * HAND).into());
        let (first, second) = stock.split_at(ELDERS_CARDS.into());
        // Some hands are left as they were dealt, so that it also learns what poor discards cost.
        let [elder, dealer] =
            [(&hands[..HAND.into()], first), (&hands[HAND.into()..], second)].map(|(hand, stock)| {
                ranks_by_suit(if chance.random_bool(0.2) {
                    hand.into()
                } else {
                    exchanged(hand.into(), stock.len() as u8, stock)
                })
            });
        let tricks = solver.tricks(elder, dealer);
        let lead =
            f32::from(2 * tricks - TRICKS) + 0.5 + for_the_cards(tricks) - for_the_cards(TRICKS - tricks);
        (elder, dealer, lead / POINTS_A_UNIT)
    };
    let solved: Vec<_> = (0..steps as usize * SOLVED_A_STEP).map(solve).collect();
    for step in 0..steps {
        for &(elder, dealer, lead) in (0..EXAMPLES_A_STEP).filter_map(|_| solved.choose(chance)) {
            with_features(elder, dealer, |features| {
                let error = lead - learner.network.score(features);
                learner.correct(features, error);
            });
        }
        learner.step(step, steps);
    }
    learner.network
}
