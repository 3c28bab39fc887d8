//! The play: each card is tried against the hands that the rival is likely to hold, with best play after it.

use mansfield_games::piquet::{Event, Move, Piquet, ranks_by_suit};
use mansfield_games::{Card, Cards, Game};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;

use super::solver::{Solver, quick_tricks, size};
use super::{PIQUE_POINTS, Score, TRICKS, for_the_cards};
use crate::position::Turn;

const MOST_HANDS: usize = 48;
/// No further hand is solved after this many positions.
const MOST_WORK: usize = 60_000;
/// From the seven up: how readily a card is put out.
const SPARENESS: [f32; 8] = [1.0, 1.0, 0.9, 0.6, 0.45, 0.3, 0.12, 0.015];
/// And how much less readily, by the length of the suit that was kept.
const BY_LENGTH: [f32; 9] = [1.0, 1.0, 0.7, 0.35, 0.08, 0.03, 0.02, 0.02, 0.02];
/// The solver's rival sees both hands and never errs. This much of the chance of game is allowed for each
/// point that a card would win from an ordinary one.
const A_POINT_AGAINST_HABIT: f32 = 0.0012;
/// A trick is worth a little even where the game seems won or lost.
const A_TRICK: f32 = 0.001;

/// `against_habit` is each move's worth in points if both then follow the rule of thumb.
pub fn play(
    turn: &Turn<Piquet>,
    moves: &[Move],
    against_habit: &[f64],
    effort_percent: usize,
    chance: &mut SmallRng,
) -> Option<Move> {
    let cards: Vec<Card> = moves
        .iter()
        .filter_map(|&action| if let Move::Play { card } = action { Some(card) } else { None })
        .collect();
    let world = &turn.knowledge.sample(chance);
    let score = Score::of(&turn.knowledge, world);
    let (sight, (hands, played)) = (turn.knowledge.sight(), likely_hands(turn, world, chance));
    let (own, won) = (ranks_by_suit(sight.hand), sight.won.map(|won| won as i8));
    // `run` is the leads that the seat makes before its rival can score, which may bring a pique or game.
    let worth = |tricks: i8, run: i8| {
        let [ours, theirs] = score.points;
        let piques = theirs == 0 && ours < PIQUE_POINTS && ours + run as u8 >= PIQUE_POINTS;
        let first = [f32::from(run) + if piques { PIQUE_POINTS.into() } else { 0.0 }, 0.0];
        // Each trick brings the point for the next lead.
        let later =
            [tricks + i8::from(run > 0) - run, size(own) - tricks].map(|points| f32::from(points) + 0.5);
        let cards = [won[0] + tricks, TRICKS - won[0] - tricks].map(for_the_cards);
        score.worth(&[first, later, cards]) + A_TRICK * f32::from(tricks)
    };
    let (mut solver, mut worths, mut weights) = (Solver::new(), vec![0.0; cards.len()], f32::MIN_POSITIVE);
    for (twelve, weight) in hands {
        weights += weight;
        let rival = ranks_by_suit((twelve - played) | sight.led.into_iter().collect());
        for (total, &card) in worths.iter_mut().zip(&cards) {
            let played @ (suit, rank) = place(card);
            let (tricks, run) = match sight.led {
                None if rival[suit] > rank => (solver.tricks_after_lead(own, rival, played), 1),
                None => (solver.tricks_after_lead(own, rival, played), 1 + quick_tricks(own, rival)),
                Some(led) => (size(own) - solver.tricks_after(rival, own, place(led), played), 0),
            };
            *total += weight * worth(tricks, run);
        }
        if solver.work > MOST_WORK * effort_percent / 100 {
            break;
        }
    }
    let worths = worths
        .iter()
        .zip(against_habit)
        .map(|(total, &points)| total / weights + A_POINT_AGAINST_HABIT * points as f32);
    // Of equals the last is the maximum, and the habit is wanted.
    let best = cards.iter().zip(worths).rev().max_by(|one, other| one.1.total_cmp(&other.1));
    best.map(|(&card, _)| Move::Play { card })
}

/// Twelves that the rival may have begun with, each with its weight, and the cards that it has played.
fn likely_hands(turn: &Turn<Piquet>, world: &Piquet, chance: &mut SmallRng) -> (Vec<(Cards, f32)>, Cards) {
    let (me, mut played, mut mine, mut put_out) = (turn.knowledge.seat(), Cards::NONE, Cards::NONE, 0);
    for event in turn.events() {
        match *event {
            Event::Hand { cards, .. } => mine |= cards,
            Event::Drew { cards, left, .. } => mine |= cards | left,
            Event::Discarded { seat, count } if seat != me => put_out = count,
            Event::Played { seat, card } if seat != me => played |= Cards::of(card),
            _ => {}
        }
    }
    let hands = world.rival_hands(me);
    let weights: Vec<f32> =
        hands.iter().map(|&hand| plausibility(hand, Piquet::PACK - mine - hand, put_out)).collect();
    // Evenly spaced lots give each hand its share, and a likely one is solved only once.
    let spacing = weights.iter().sum::<f32>() / MOST_HANDS as f32;
    let mut lot = chance.random::<f32>();
    let mut drawn: Vec<(Cards, f32)> = (hands.into_iter().zip(weights))
        .map(|(hand, weight)| {
            let before = lot.floor();
            lot += weight / spacing;
            (hand, lot.floor() - before)
        })
        .filter(|&(_, lots)| lots > 0.0)
        .collect();
    // The work may run out, so the order must favour no suit.
    drawn.shuffle(chance);
    drawn.sort_by(|one, other| other.1.total_cmp(&one.1));
    (drawn, played)
}

/// How readily a player who kept `hand` would have put out so many of the `missing` cards. The rest are
/// still in the stock.
fn plausibility(hand: Cards, missing: Cards, put_out: u8) -> f32 {
    // By how many of the cards so far were put out.
    let mut ways = [0.0; 9];
    ways[0] = 1.0;
    for card in missing {
        let spare = SPARENESS[usize::from(card.high_rank() - 7)]
            * BY_LENGTH[usize::from(hand.in_suit(card.suit()).len())];
        (1..ways.len()).rev().for_each(|count| ways[count] += spare * ways[count - 1]);
    }
    ways[usize::from(put_out.min(missing.len()).min(8))]
}

fn place(card: Card) -> (usize, u8) {
    (card.suit() as usize, 1 << (card.high_rank() - 7))
}
