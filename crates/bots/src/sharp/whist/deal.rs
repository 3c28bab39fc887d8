//! A deal of Whist, with what every player has noticed of it.

use mansfield_games::trick::Ranking;
use mansfield_games::whist::Trumps;
use mansfield_games::{Card, Cards, Suit};
use rand::rngs::SmallRng;

use super::options;
use crate::sharp::{Features, Sketch};

/// The most that a card can resemble one that is not its equal.
pub const UNLIKE: f32 = 0.1;

#[derive(Clone, Copy, Default)]
pub struct Deal {
    pub(super) hands: [Cards; 4],
    /// In any hand.
    pub(super) unplayed: Cards,
    pub(super) trumps: Suit,
    pub(super) turn: u8,
    /// How many cards the trick has so far. While it has none, the next three mean nothing.
    pub(super) place: u8,
    pub(super) led: Suit,
    pub(super) best: Card,
    pub(super) winner: u8,
    /// By seat: a bit for each suit that it has failed to follow.
    pub(super) voids: [u8; 4],
    /// By suit: who first led it.
    pub(super) openers: [Option<u8>; 4],
    /// By side.
    won: [u8; 2],
}

impl Deal {
    pub fn new(trumps: Suit, leader: usize) -> Self {
        Self { unplayed: Cards::ALL, trumps, turn: leader as u8, ..Self::default() }
    }

    pub fn random(chance: &mut SmallRng) -> Self {
        let mut pack = Cards::ALL;
        let hands = [(); 4].map(|()| pack.draw_many(13, chance));
        let turn_up = { hands[3] }.draw(chance).unwrap_or_default();
        Self { hands, ..Self::new(turn_up.suit(), 0) }
    }
}

impl Sketch for Deal {
    type Play = Card;

    const LOOSENESS: f32 = 0.1;
    const HOPELESS: f32 = 0.35;
    const TRUST: f32 = 0.3;
    const COST_OF_A_WORLD: usize = 24;

    fn turn(&self) -> usize {
        usize::from(self.turn & 3)
    }

    fn is_over(&self) -> bool {
        self.unplayed.is_empty()
    }

    fn hands(&mut self) -> &mut [Cards; 4] {
        &mut self.hands
    }

    #[inline]
    fn options(&self, each: impl FnMut(Card, Features)) {
        options::list(self, each);
    }

    /// Cards with none of another hand's between them are one option, and any of them may be played for it.
    fn resemblance(&self, option: Card, made: Card) -> f32 {
        if option.suit() != made.suit() {
            return 0.0;
        }
        let holding = options::Holding::of(self, made.suit());
        let equals = holding.equals(made.high_rank());
        let wins = |card| self.place > 0 && Trumps(self.trumps).beats(card, self.best);
        match equals >> option.high_rank() & 1 {
            1 => 1.0 / equals.count_ones() as f32,
            _ if wins(option) == wins(made) && option.high_rank() < made.high_rank() => UNLIKE,
            _ => 0.001,
        }
    }

    #[inline]
    fn play(&mut self, card: Card) {
        let seat = self.turn();
        self.hands[seat] -= Cards::of(card);
        self.unplayed -= Cards::of(card);
        if self.place == 0 {
            self.led = card.suit();
            self.openers[self.led as usize].get_or_insert(self.turn);
        }
        self.voids[seat] |= u8::from(card.suit() != self.led) << self.led as u8;
        if self.place == 0 || Trumps(self.trumps).beats(card, self.best) {
            (self.best, self.winner) = (card, self.turn);
        }
        (self.place, self.turn) = ((self.place + 1) & 3, (self.turn + 1) & 3);
        if self.place == 0 {
            self.turn = self.winner;
            self.won[usize::from(self.winner & 1)] += 1;
        }
    }

    fn horizon(&self) -> usize {
        self.unplayed.len().into()
    }

    /// The side's tricks.
    fn lead(&self, seat: usize) -> f32 {
        self.won[seat & 1].into()
    }
}
