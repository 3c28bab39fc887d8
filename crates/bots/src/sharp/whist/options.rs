//! The cards worth playing at Whist, and what a player would notice about each. A feature is a cell in a
//! small table, such as "by my length in the suit and the others'"; the policy has a weight for each cell.

use mansfield_games::{Card, Cards, Suit};

use super::Deal;
use crate::sharp::{Features, Sketch};

/// The policy's rows.
const LEAD: usize = 0;
const FOLLOW: usize = 1;
const RUFF: usize = 2;
const DISCARD: usize = 3;

#[inline]
pub fn list(deal: &Deal, mut each: impl FnMut(Card, Features)) {
    let hand = deal.hands[deal.turn()];
    let playable =
        if deal.place == 0 || hand.in_suit(deal.led).is_empty() { hand } else { hand.in_suit(deal.led) };
    if let Some(only) = playable.first().filter(|&card| playable == Cards::of(card)) {
        return each(only, Features::default());
    }
    let player = Player { deal, trumps: Holding::of(deal, deal.trumps) };
    for suit in Suit::ALL.into_iter().filter(|&suit| !playable.in_suit(suit).is_empty()) {
        let holding = Holding::of(deal, suit);
        match deal.place {
            0 => player.leads(holding, &mut each),
            _ if suit == deal.led => player.follows(holding, &mut each),
            _ if suit == deal.trumps => player.ruffs(holding, &mut each),
            _ => player.discard(holding, &mut each),
        }
    }
}

/// One suit as the seat to act sees it. Bit n is the card of rank n, an ace being 14.
#[derive(Clone, Copy)]
pub struct Holding {
    suit: Suit,
    own: u16,
    /// In the other hands.
    out: u16,
    /// The card that is winning the trick, if it is of this suit.
    best: u16,
}

impl Holding {
    #[inline]
    pub fn of(deal: &Deal, suit: Suit) -> Self {
        let ranks = |cards: Cards| {
            let ranks = cards.in_suit(suit).rank_bits();
            ranks & !2 | (ranks & 2) << 13
        };
        let own = ranks(deal.hands[deal.turn()]);
        let best = u16::from(deal.place > 0 && deal.best.suit() == suit) << deal.best.high_rank();
        Self { suit, own, out: ranks(deal.unplayed) & !own, best }
    }

    /// The seat's cards that are as good as the one of this rank.
    #[inline]
    pub fn equals(self, rank: u8) -> u16 {
        let (walls, below) = (self.out | self.best | 1 | 1 << 15, (1 << rank) - 1);
        let (floor, ceiling) = (highest(walls & below), lowest(walls & !below));
        self.own & ((1 << ceiling) - (1 << floor))
    }

    #[inline]
    fn card(self, rank: u8) -> Card {
        Card::new(if rank == Card::HIGH_ACE { Card::ACE } else { rank }, self.suit)
    }

    /// How many cards in other hands beat this rank.
    #[inline]
    fn above(self, rank: u8) -> usize {
        count(self.out >> rank)
    }

    /// Which of the four best cards still to be played are the seat's, as four bits.
    #[inline]
    fn tops(self) -> usize {
        let mut left = self.own | self.out;
        (0..4).fold(0, |tops, _| {
            let top = 1 << highest(left);
            left &= !top;
            2 * tops + usize::from(self.own & top != 0)
        })
    }
}

struct Player<'a> {
    deal: &'a Deal,
    trumps: Holding,
}

impl Player<'_> {
    /// The best card of a suit, the next best, and the lowest.
    #[inline]
    fn leads(&self, suit: Holding, each: &mut impl FnMut(Card, Features)) {
        let (trump, length, out) = (self.is_trumps(suit), count(suit.own), count(suit.out));
        let (own_trumps, trumps_out, tops) = (count(self.trumps.own), count(self.trumps.out), suit.tops());
        let [left, partner, right] = [1, 2, 3].map(|place| self.showing(place, suit.suit));
        let opener = self.deal.openers[suit.suit as usize];
        let opener = opener.map_or(4, |opener| usize::from((opener + 4 - self.deal.turn) & 3));
        let mut rest = suit.own;
        for order in 0..3 {
            let equals = suit.equals(if order == 2 { lowest(rest) } else { highest(rest) });
            rest = if order == 2 { 0 } else { rest & !equals };
            let kind = if rest == 0 { 2 + usize::from(order == 0) } else { order };
            let above = suit.above(lowest(equals));
            let (master, touching) = (usize::from(above == 0), usize::from(equals & (equals - 1) != 0));
            let mut tables = Tables::default();
            let cells = [
                tables.cell([(trump, 2), (kind, 4), (tops, 16)]),
                tables.cell([(trump, 2), (master, 2), (length - 1, 6), (out, 11)]),
                tables.cell([(trump, 2), (master, 2), (left, 3), (partner, 3), (right, 3)]),
                tables.cell([(trump, 2), (master, 2), (own_trumps, 6), (trumps_out, 10)]),
                tables.cell([(trump, 2), (above, 3), (opener, 5)]),
                tables.cell([(trump, 2), (master, 2), (length - 1, 5), (own_trumps, 5)]),
                tables.cell([(trump, 2), (above, 8), (touching, 2)]),
                tables.cell([(trump, 2), (master, 2), (out, 9), (trumps_out, 4)]),
            ];
            each(suit.card(lowest(equals)), Features { row: LEAD, cells: &cells, amounts: &[] });
            if rest == 0 {
                break;
            }
        }
    }

    /// The lowest card, and each that would be winning the trick.
    #[inline]
    fn follows(&self, suit: Holding, each: &mut impl FnMut(Card, Features)) {
        let winners = if suit.best == 0 { 0 } else { suit.own & !(suit.best - 1) };
        let mut rest = winners & !suit.equals(lowest(suit.own));
        let mut rank = lowest(suit.own);
        if rest == 0 {
            return each(suit.card(rank), Features::default());
        }
        let (trump, length, out, tops) =
            (self.is_trumps(suit), count(suit.own), count(suit.out), suit.tops());
        let (stage, safety) = (self.stage(), suit.above(highest(suit.best)));
        let [left, partner] = [1, 2].map(|place| self.showing(place, suit.suit));
        loop {
            let wins = usize::from(winners >> rank & 1);
            let role = wins + usize::from(rank > lowest(winners));
            let above = suit.above(rank);
            let mut tables = Tables::default();
            let cells = [
                tables.cell([(stage, 5), (wins, 2), (above, 6), (safety, 6)]),
                tables.cell([(stage, 5), (role, 3), (trump, 2), (tops, 16)]),
                tables.cell([(stage, 5), (role, 3), (trump, 2), (length - 2, 4), (above, 3)]),
                tables.cell([(stage, 5), (role, 3), (trump, 2), (out, 10)]),
                tables.cell([(stage, 5), (role, 3), (above, 2), (left, 3), (partner, 3)]),
            ];
            each(suit.card(rank), Features { row: FOLLOW, cells: &cells, amounts: &[] });
            if rest == 0 {
                break;
            }
            rank = lowest(rest);
            rest &= !suit.equals(rank);
        }
    }

    /// The lowest trump that would be winning the trick, or else the lowest; and the highest.
    #[inline]
    fn ruffs(&self, suit: Holding, each: &mut impl FnMut(Card, Features)) {
        let winners = suit.own & !suit.best.saturating_sub(1);
        let low = lowest(if winners == 0 { suit.own } else { winners });
        let high = (winners & !suit.equals(low) != 0).then(|| highest(winners));
        let led = Holding::of(self.deal, self.deal.led);
        let safety = if led.best == 0 { 0 } else { 1 + led.above(highest(led.best)) };
        let (stage, left, length) = (self.stage(), self.showing(1, led.suit), count(suit.own));
        for (kind, rank) in [low].into_iter().chain(high).enumerate() {
            let (kind, above) = (if winners == 0 { 2 } else { kind }, suit.above(rank));
            let mut tables = Tables::default();
            let cells = [
                tables.cell([(stage, 5), (kind, 3), (safety, 5)]),
                tables.cell([(length - 1, 5), (count(suit.out), 9), (above, 3)]),
                tables.cell([(stage, 5), (kind, 3), (count(led.out), 7), (left, 3)]),
                tables.cell([(kind, 3), (suit.tops(), 16), (length - 1, 4)]),
            ];
            each(suit.card(rank), Features { row: RUFF, cells: &cells, amounts: &[] });
        }
    }

    /// The lowest card of a suit.
    #[inline]
    fn discard(&self, suit: Holding, each: &mut impl FnMut(Card, Features)) {
        let (rank, length) = (lowest(suit.own), count(suit.own));
        let (own_trumps, trumps_out) = (count(self.trumps.own), count(self.trumps.out));
        let mut tables = Tables::default();
        let cells = [
            tables.cell([(length - 1, 6), (suit.tops(), 16)]),
            tables.cell([(suit.above(rank), 7), (length - 1, 4), (own_trumps, 3)]),
            tables.cell([(count(suit.out), 10), (length - 1, 6), (trumps_out, 2)]),
        ];
        each(suit.card(rank), Features { row: DISCARD, cells: &cells, amounts: &[] });
    }

    fn is_trumps(&self, suit: Holding) -> usize {
        usize::from(suit.suit == self.deal.trumps)
    }

    /// 0 for second hand; for third hand 1, or 2 if partner is winning; and so on to 4 for the last.
    #[inline]
    fn stage(&self) -> usize {
        (2 * usize::from(self.deal.place) + usize::from(self.deal.winner == self.deal.turn ^ 2)).max(3) - 3
    }

    /// Of the seat so many places on: 0 if it may follow this suit, 1 if it may trump it, 2 if neither.
    #[inline]
    fn showing(&self, place: usize, suit: Suit) -> usize {
        let voids = self.deal.voids[(self.deal.turn() + place) & 3];
        let lacks = |suit: Suit| voids >> suit as u8 & 1 == 1;
        usize::from(lacks(suit)) << usize::from(lacks(self.deal.trumps) || self.trumps.out == 0)
    }
}

/// Lays tables end to end along a row of weights.
#[derive(Default)]
struct Tables {
    used: usize,
}

impl Tables {
    /// A cell of the next table. Each axis is a value and a size; the last place takes all higher values too.
    #[inline(always)]
    fn cell<const AXES: usize>(&mut self, axes: [(usize, usize); AXES]) -> usize {
        let (mut cell, mut cells) = (0, 1);
        for (value, size) in axes {
            (cell, cells) = (cell * size + value.min(size - 1), cells * size);
        }
        self.used += cells;
        self.used - cells + cell
    }
}

#[inline]
fn count(ranks: u16) -> usize {
    ranks.count_ones() as usize
}

#[inline]
fn highest(ranks: u16) -> u8 {
    (ranks | 1).ilog2() as u8
}

#[inline]
fn lowest(ranks: u16) -> u8 {
    ranks.trailing_zeros() as u8
}
