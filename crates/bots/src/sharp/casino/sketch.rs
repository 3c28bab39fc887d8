//! How a deal of either Casino is played out.

use arrayvec::ArrayVec;
use mansfield_games::Cards;
use rand::rngs::SmallRng;

use super::deal::{Deal, HAND};
use super::layout::Play;
use super::outlook::Outlook;
use crate::sharp::{Features, Sketch};

/// Each of four cards has a trail, two captures and at most four builds.
const MOST_PLAYS: usize = 28;
const SHORTEST_HORIZON: usize = 6;

impl Sketch for Deal {
    type Play = Play;

    const LOOSENESS: f32 = 0.2;
    const HOPELESS: f32 = 0.45;
    const TRUST: f32 = 0.4;
    const COST_OF_A_WORLD: usize = 6;

    fn turn(&self) -> usize {
        usize::from(self.turn & 3)
    }

    fn is_over(&self) -> bool {
        self.hands[self.turn()].is_empty()
    }

    fn hands(&mut self) -> &mut [Cards; 4] {
        &mut self.hands
    }

    fn shuffle_stock(&mut self, chance: &mut SmallRng) {
        let mut stock = self.hands.iter().fold(self.unplayed, |stock, &hand| stock - hand);
        self.next_hands = Default::default();
        // If the stock will not go round, the seats nearest the eldest have had their last cards.
        for place in 0..self.form.seats {
            let seat = usize::from((self.dealer + self.form.seats - place) % self.form.seats);
            self.next_hands[seat] = stock.draw_many(HAND, chance);
        }
    }

    #[inline]
    fn options(&self, mut each: impl FnMut(Play, Features)) {
        let mut plays = ArrayVec::<Play, MOST_PLAYS>::new();
        self.layout.plays(self.form, self.turn(), self.hands[self.turn()], |play| plays.push(play));
        if let [only] = plays[..] {
            return each(only, Features::default());
        }
        let outlook = Outlook::of(self);
        plays.into_iter().for_each(|play| outlook.notice(play, |features| each(play, features)));
    }

    fn resemblance(&self, option: Play, made: Play) -> f32 {
        let alike =
            (option.card, option.value, option.is_capture()) == (made.card, made.value, made.is_capture());
        f32::from(alike)
    }

    #[inline]
    fn play(&mut self, play: Play) {
        let (seat, side) = (self.turn(), self.form.side_of(self.turn()));
        self.note_what_is_passed(play);
        self.layout.play(seat, play);
        if play.is_capture() {
            self.piles[side] |= play.with.with(play.card);
            self.sweeps[side] += u8::from(self.form.sweeps && self.layout.is_empty());
            self.last_capturer = Some(side as u8);
        }
        self.unplayed -= Cards::of(play.card);
        self.unplayed_ranks[usize::from(play.card.rank())] -= 1;
        self.plays_left -= 1;
        self.hands[seat] -= Cards::of(play.card);
        if self.hands[seat].is_empty() {
            self.hands[seat] = std::mem::take(&mut self.next_hands[seat]);
        }
        self.turn = if self.turn + 1 == self.form.seats { 0 } else { self.turn + 1 };
        if self.plays_left.is_multiple_of(HAND * self.form.seats) {
            self.reckon_prices();
        }
    }

    /// The hands in play and a card each of the next, which shows what the table that they leave is worth.
    fn horizon(&self) -> usize {
        if self.is_closing() {
            return self.plays_left.into();
        }
        usize::from(self.left_in_round() + self.form.seats).max(SHORTEST_HORIZON)
    }

    /// The side's round points, less the mean of its rivals'.
    fn lead(&self, seat: usize) -> f32 {
        let (points, sides) = (self.points(), self.form.sides());
        let own = points[self.form.side_of(seat)];
        own - (points[..sides].iter().sum::<f32>() - own) / (sides - 1) as f32
    }
}
