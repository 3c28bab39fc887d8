//! A deal of Cassino or modern Casino, as far as each seat's next hand.

use mansfield_games::cassino::{GREAT_CASSINO, LITTLE_CASSINO, card_points};
use mansfield_games::{Card, Cards, Suit};
use rand::RngExt;
use rand::rngs::SmallRng;

use super::layout::{Form, Layout, Play, each_value};
use crate::sharp::Sketch;
use crate::thumb::cassino::{POINT, worth};

pub const HAND: u8 = 4;
pub const SCORING: Cards = Cards::of_rank(Card::ACE).with(GREAT_CASSINO).with(LITTLE_CASSINO);
const SPADES: Cards = Cards::of_suit(Suit::Spades);
/// Most cards and most spades: which cards count, the points, and how much they fall in clumps.
const MAJORITIES: [(Cards, f32, f32); 2] = [(Cards::ALL, 3.0, 3.0), (SPADES, 1.0, 1.7)];

#[derive(Clone, Copy, Default)]
pub struct Deal {
    pub form: Form,
    pub turn: u8,
    pub dealer: u8,
    pub hands: [Cards; 4],
    /// By seat: the hand that it is dealt next, if that has been imagined.
    pub next_hands: [Cards; 4],
    pub layout: Layout,
    /// In a hand or in the stock.
    pub unplayed: Cards,
    /// How many of those there are, by rank.
    pub unplayed_ranks: [u8; 16],
    /// By seat: what its plays from its present hand suggest that it lacks.
    pub passed: [Passed; 4],
    /// By side.
    pub piles: [Cards; 3],
    pub sweeps: [u8; 3],
    pub last_capturer: Option<u8>,
    pub plays_left: u8,
    /// What one more card, and one more spade, add to the hope of most. They are reckoned once a hand.
    pub prices: [f32; 2],
}

/// The values that a seat could have captured as, had it held them.
#[derive(Clone, Copy, Default)]
pub struct Passed {
    /// When it took nothing.
    pub cards: u16,
    /// When it let a scoring card lie and took none, or trailed past another's build.
    pub points: u16,
}

impl Deal {
    /// With the table laid, and no hand known.
    pub fn new(form: Form, dealer: u8, table: Cards) -> Self {
        let unplayed = Cards::ALL - table;
        let mut deal = Self {
            form,
            turn: (dealer + 1) % form.seats,
            dealer,
            layout: Layout { loose: table, ..Layout::default() },
            unplayed,
            unplayed_ranks: std::array::from_fn(|rank| unplayed.in_rank(rank as u8).len()),
            plays_left: unplayed.len(),
            ..Self::default()
        };
        deal.reckon_prices();
        deal
    }

    /// Of any form, with the usual ones the likeliest.
    pub fn random(building: bool, chance: &mut SmallRng) -> Self {
        let seats = [2, 2, 2, 2, 2, 2, 2, 2, 3, 4][chance.random_range(0..10)];
        let (royal, sweeps) = (building && chance.random_bool(0.3), !building || chance.random_bool(0.9));
        let mut pack = Cards::ALL;
        let mut deal = Self::new(Form { seats, building, royal, sweeps }, 0, pack.draw_many(HAND, chance));
        deal.hands[..seats.into()].fill_with(|| pack.draw_many(HAND, chance));
        deal
    }

    /// How many plays are left before every seat has emptied its present hand.
    pub fn left_in_round(&self) -> u8 {
        (self.plays_left.max(1) - 1) % (HAND * self.form.seats) + 1
    }

    pub fn is_last_round(&self) -> bool {
        self.plays_left <= HAND * self.form.seats
    }

    /// Whether a play-out from here reaches the end of the deal.
    pub fn is_closing(&self) -> bool {
        self.plays_left <= 2 * HAND * self.form.seats - self.form.seats
    }

    /// Each side's round points: exact at the end, and before it with the majorities as likely as they look.
    pub fn points(&self) -> [f32; 3] {
        let piles = self.likely_piles();
        let mut points: [f32; 3] =
            std::array::from_fn(|side| (card_points(piles[side]) + self.sweeps[side]).into());
        for (among, worth, clumping) in MAJORITIES {
            let (leads, left) = self.leads(&piles, among);
            for (points, lead) in points.iter_mut().zip(leads) {
                *points += worth
                    * match self.plays_left {
                        0 => f32::from(lead > 0.0),
                        _ => 0.5 + 0.5 * lead / (lead * lead + clumping * left + 1e-6).sqrt(),
                    };
            }
        }
        points
    }

    /// Builds mostly go to their owners, and at the end the table goes to the last to capture.
    fn likely_piles(&self) -> [Cards; 3] {
        let mut piles = self.piles;
        for (seat, &owed) in self.layout.owes.iter().enumerate() {
            each_value(owed).for_each(|value| piles[self.form.side_of(seat)] |= self.layout.builds[value]);
        }
        if let Some(side) = self.last_capturer.filter(|_| self.plays_left == 0) {
            piles[usize::from(side)] |= self.layout.loose;
        }
        piles
    }

    /// How many more of these cards each side has than its nearest rival, and how many are yet to be won.
    fn leads(&self, piles: &[Cards; 3], among: Cards) -> ([f32; 3], f32) {
        let counts = piles.map(|pile| (pile & among).len());
        let lead = |side: usize| {
            f32::from(counts[side]) - f32::from(counts[(side + 1) % 3].max(counts[(side + 2) % 3]))
        };
        (std::array::from_fn(lead), ((self.unplayed | self.layout.loose) & among).len().into())
    }

    #[inline]
    pub fn note_what_is_passed(&mut self, play: Play) {
        let (hand_is_spent, loose) = (self.left_in_round() <= self.form.seats, self.layout.loose);
        let passed = &mut self.passed[usize::from(self.turn & 3)];
        if hand_is_spent {
            return *passed = Passed::default();
        }
        let numbers = (2 << self.form.top()) - 1;
        let sums = |cards: Cards| cards.iter().fold(1_u16, |sums, card| sums | sums << card.rank());
        if play.with.is_empty() {
            passed.cards |= sums(loose) & numbers | loose.rank_bits();
            passed.points |= self.layout.built & !self.layout.owes[usize::from(self.turn & 3)];
        }
        if (play.with & SCORING).is_empty() {
            for card in loose & SCORING {
                passed.points |= sums(loose.without(card)) << card.rank() & numbers;
            }
        }
    }

    /// The play that wins most at once, or else gives least away.
    pub fn greediest(&self) -> Option<Play> {
        let (mut best, mut most) = (None, i32::MIN);
        self.layout.plays(self.form, self.turn(), self.hands[self.turn()], |play| {
            let sweeps = self.form.sweeps && play.with == self.layout.cards();
            let gain = match worth(play.with.with(play.card)) {
                worth if play.is_capture() => worth + i32::from(sweeps) * POINT,
                worth if play.value > 0 => worth / 2,
                worth => -worth,
            };
            if gain > most {
                (best, most) = (Some(play), gain);
            }
        });
        best
    }

    pub fn reckon_prices(&mut self) {
        self.prices = MAJORITIES.map(|(among, worth, clumping)| {
            let (leads, left) = self.leads(&self.piles, among);
            let (lead, doubt) = (leads.into_iter().fold(0.0, f32::max), clumping * left + 1e-3);
            let spread = lead * lead + doubt;
            // In whole hundredths, as the outlook adds them up, and never nothing.
            f32::from((100.0 * worth * doubt / (spread * spread.sqrt())).clamp(1.0, 100.0) as u8) / 100.0
        });
    }
}
