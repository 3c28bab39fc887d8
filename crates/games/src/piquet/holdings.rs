//! What a hand has for the three contests.

use std::cmp::Ordering;

use super::{Combination, Contest};
use crate::{Card, Cards, Suit};

const LOWEST_RANK: u8 = 7;
/// Tens and higher, in a byte of ranks.
const SET_RANKS: u8 = 0xf8;

/// A hand's standing in each contest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holdings([Standing; 3]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Standing {
    /// Orders the best holding against another hand's; 0 if there is none.
    best: u16,
    /// What the hand scores if it wins.
    points: u8,
}

/// The point and the sequences of each possible suit.
static SUITS: [[Standing; 2]; 256] = {
    let mut suits = [[Standing { best: 0, points: 0 }; 2]; 256];
    let mut ranks = 0;
    while ranks < 256 {
        let [point, sequences] = &mut suits[ranks];
        let (mut place, mut run) = (0, 0);
        while place < 8 {
            run = if ranks >> place & 1 == 1 { run + 1 } else { 0 };
            if run > 0 {
                point.best += 128 + [7, 8, 9, 10, 10, 10, 10, 11][place];
                point.points += 1;
            }
            if run >= 3 && ranks >> (place + 1) & 1 == 0 {
                let strength = run as u16 * 8 + place as u16;
                sequences.best = if strength > sequences.best { strength } else { sequences.best };
                sequences.points += sequence_points(run);
            }
            place += 1;
        }
        ranks += 1;
    }
    suits
};

const fn sequence_points(length: u8) -> u8 {
    if length < 5 { length } else { 10 + length }
}

/// A byte for each suit, with a bit for each rank from the seven up to the ace.
#[inline]
pub fn ranks_by_suit(cards: Cards) -> [u8; 4] {
    Suit::ALL.map(|suit| {
        let ranks = cards.in_suit(suit).rank_bits();
        (ranks >> LOWEST_RANK) as u8 | (ranks as u8 & 1 << Card::ACE) << 6
    })
}

impl Holdings {
    #[inline]
    pub fn of(hand: Cards) -> Self {
        Self::of_suits(ranks_by_suit(hand))
    }

    /// Of a hand as [`ranks_by_suit`] gives it.
    #[inline]
    pub fn of_suits(suits: [u8; 4]) -> Self {
        let [mut point, mut sequences] = [Standing::default(); 2];
        for [its_point, its_sequences] in suits.map(|ranks| SUITS[usize::from(ranks)]) {
            point = if its_point.best > point.best { its_point } else { point };
            sequences.best = sequences.best.max(its_sequences.best);
            sequences.points += its_sequences.points;
        }
        let [spades, hearts, diamonds, clubs] = suits;
        let fours = spades & hearts & diamonds & clubs & SET_RANKS;
        let threes = (spades & hearts & (diamonds | clubs) | diamonds & clubs & (spades | hearts))
            & SET_RANKS
            & !fours;
        let best = u16::from_be_bytes([fours, threes]).checked_ilog2().unwrap_or(0) as u16;
        let sets = Standing { best, points: (14 * fours.count_ones() + 3 * threes.count_ones()) as u8 };
        Self([point, sequences, sets])
    }

    /// What this hand scores in a contest with `other`, and what that does. One at least is 0.
    #[inline]
    pub fn against(&self, other: &Self, contest: Contest) -> [u8; 2] {
        let (mine, theirs) = (self.0[contest as usize], other.0[contest as usize]);
        match mine.best.cmp(&theirs.best) {
            Ordering::Greater => [mine.points, 0],
            Ordering::Equal => [0, 0],
            Ordering::Less => [0, theirs.points],
        }
    }
}

impl Contest {
    pub const ALL: [Self; 3] = [Self::Point, Self::Sequence, Self::Set];

    pub const fn name(self) -> &'static str {
        ["point", "sequence", "set"][self as usize]
    }

    /// The cards that a hand would score with. A set's suits are not told, so it has the first three or four.
    #[inline]
    pub fn cards(self, hand: Cards) -> Cards {
        let suits = Suit::ALL.into_iter().zip(ranks_by_suit(hand));
        match self {
            // The last of equals is the maximum, and the first is wanted.
            Self::Point => (suits.rev().max_by_key(|&(_, ranks)| SUITS[usize::from(ranks)][0].best))
                .map_or(Cards::NONE, |(suit, _)| hand.in_suit(suit)),
            Self::Sequence => suits.fold(Cards::NONE, |cards, (suit, ranks)| {
                let starts = ranks & ranks >> 1 & ranks >> 2;
                cards | cards_of(suit, starts | starts << 1 | starts << 2)
            }),
            Self::Set => [10, Card::KNAVE, Card::QUEEN, Card::KING, Card::ACE]
                .into_iter()
                .map(|rank| set_of(rank, hand.in_rank(rank).len()))
                .fold(Cards::NONE, |cards, set| cards | set),
        }
    }

    /// What a hand has for this contest, best first.
    pub fn combinations(self, hand: Cards) -> Vec<Combination> {
        let mut left = self.cards(hand);
        let mut found = Vec::new();
        while let Some(top) = left.iter().max_by_key(|card| card.high_rank()) {
            let suit = left.in_suit(top.suit());
            let is_joined = |card: &Card| {
                let span = card.high_rank()..=top.high_rank();
                suit.iter().filter(|other| span.contains(&other.high_rank())).count() == span.len()
            };
            let group = match self {
                Self::Point => suit,
                Self::Sequence => suit.iter().filter(is_joined).collect(),
                Self::Set => left.in_rank(top.rank()),
            };
            let size = group.len();
            let (cards, points) = match self {
                Self::Point => (group, size),
                Self::Sequence => (group, sequence_points(size)),
                Self::Set => (Cards::NONE, if size == 4 { 14 } else { 3 }),
            };
            found.push(Combination { contest: self, size, rank: top.high_rank(), cards, points });
            left -= group;
        }
        found.sort_by_key(|it| std::cmp::Reverse((it.size, it.rank)));
        found
    }
}

impl Combination {
    /// Its part of [`Contest::cards`].
    pub(super) fn stand_ins(&self) -> Cards {
        if self.contest == Contest::Set { set_of(low_rank(self.rank), self.size) } else { self.cards }
    }
}

#[inline]
fn set_of(rank: u8, held: u8) -> Cards {
    match held {
        4 => Cards::of_rank(rank),
        3 => Cards::of_rank(rank) - Cards::of_suit(Suit::Clubs),
        _ => Cards::NONE,
    }
}

/// One byte of [`ranks_by_suit`], as cards again.
#[inline]
pub fn cards_of(suit: Suit, mut ranks: u8) -> Cards {
    let mut cards = Cards::NONE;
    while ranks != 0 {
        cards = cards.with(Card::new(low_rank(LOWEST_RANK + ranks.trailing_zeros() as u8), suit));
        ranks &= ranks - 1;
    }
    cards
}

#[inline]
const fn low_rank(high_rank: u8) -> u8 {
    if high_rank == Card::HIGH_ACE { Card::ACE } else { high_rank }
}
