//! A quick sketch of the next few cards of a deal. It knows only one capture for each card, which
//! makes it many times faster than the rules.

use mansfield_games::cassino::card_points;
use mansfield_games::{Card, Cards, Suit};

use super::reach::Reach;

/// Roughly what a card and a spade add to the hope of most cards and most spades, in hundredths of a point.
const CARD: i32 = 18;
const SPADE: i32 = 16;
pub const POINT: i32 = 100;

#[derive(Clone, Copy, Default)]
pub struct Sketch {
    pub seats: usize,
    pub sides: usize,
    pub turn: usize,
    pub hands: [Cards; 4],
    /// By seat: the hand that it is dealt next, if any.
    pub next_hands: [Cards; 4],
    pub table: Cards,
    /// By side.
    pub piles: [Cards; 3],
    pub sweeps: [u8; 3],
    pub last_capturer: Option<usize>,
}

impl Sketch {
    /// An empty `take` is a trail.
    pub fn play(&mut self, card: Card, take: Cards) {
        let (seat, side) = (self.turn, self.turn % self.sides);
        if take.is_empty() {
            self.table |= Cards::of(card);
        } else {
            self.table -= take;
            self.piles[side] |= take.with(card);
            self.sweeps[side] += u8::from(self.table.is_empty());
            self.last_capturer = Some(side);
        }
        self.hands[seat] -= Cards::of(card);
        if self.hands[seat].is_empty() {
            self.hands[seat] = std::mem::take(&mut self.next_hands[seat]);
        }
        self.turn = if seat + 1 == self.seats { 0 } else { seat + 1 };
    }

    pub fn is_over(&self) -> bool {
        self.hands[self.turn].is_empty()
    }

    /// Makes the most valuable capture, or else trails the cheapest card.
    pub fn play_greedily(&mut self) {
        let reach = Reach::of(self.table);
        let plays = self.hands[self.turn].iter().map(|card| (card, reach.capture(card)));
        if let Some((card, take)) = plays.max_by_key(|&(card, take)| gain(card, take, self.table)) {
            self.play(card, take);
        }
    }

    /// A side's round points less all the others', with most cards and most spades as likely as the
    /// piles now make them.
    pub fn lead(&self, side: usize) -> f64 {
        let mut piles = self.piles;
        let mut left = Cards::ALL - piles[0] - piles[1] - piles[2];
        if let Some(taker) = self.last_capturer.filter(|_| left == self.table) {
            piles[taker] |= std::mem::take(&mut left);
        }
        let others = (0..self.sides).filter(|&other| other != side);
        let points = |side: usize| f64::from(card_points(piles[side]) + self.sweeps[side]);
        // Cards fall in clumps, so a lead in them is less safe than one in spades.
        let most = |among: Cards, clumping: f64| {
            let count = |cards: Cards| f64::from((cards & among).len());
            let lead =
                count(piles[side]) - others.clone().map(|other| count(piles[other])).fold(0.0, f64::max);
            lead / (lead * lead + clumping * count(left) + 1e-9).sqrt()
        };
        points(side) - others.clone().map(points).sum::<f64>()
            + 3.0 * most(Cards::ALL, 1.6)
            + most(Cards::of_suit(Suit::Spades), 1.0)
    }
}

/// What a capture takes, or what a trail gives away, in hundredths of a point.
pub fn gain(card: Card, take: Cards, table: Cards) -> i32 {
    let cards = take.with(card);
    let worth = POINT * i32::from(card_points(cards))
        + CARD * i32::from(cards.len())
        + SPADE * i32::from(cards.in_suit(Suit::Spades).len());
    match take {
        Cards::NONE => -worth,
        _ if take == table => worth + POINT,
        _ => worth,
    }
}
