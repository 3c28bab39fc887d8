//! A deal as one seat can imagine it. The rules of play are strict, so each card says much of its hand.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use rand::Rng;

use super::{Event, Loo, MOST_SEATS, Phase};
use crate::stock::Stock;
use crate::trick::Ranking;
use crate::{Card, Cards, Seat, Seats};

/// How often the hands are dealt again to avoid one that would have shown itself. The last try will do.
const TRIES: usize = 50;

impl Loo {
    /// For an imagined deal: two cards change places, wherever they lie unplayed.
    pub fn interchange(&mut self, one: Card, other: Card) {
        let (round, both) = (&mut self.round, Cards::of(one).with(other));
        for cards in round.hands.iter_mut().chain(&mut round.discards).chain(&mut round.drawn) {
            if (*cards & both).len() == 1 {
                *cards = (*cards | both) - (*cards & both);
            }
        }
        for place in round.stock.places().filter(|place| both.contains(**place)) {
            *place = if *place == one { other } else { one };
        }
    }

    pub(super) fn take_in(&mut self, me: Seat, event: &Event) {
        match *event {
            Event::TurnUp { card } => {
                self.lay_out(&Cards::ALL.to_vec());
                self.round.turn_up = card;
            }
            Event::Hand { cards, .. } => self.round.hands[me.index()] = cards,
            Event::Passed { seat } => {
                self.round.passed.insert(seat);
                self.pass_turn(seat);
            }
            Event::Stayed { seat, count } => {
                self.round.discards[seat.index()] = self.round.stock.take_many(count);
                self.round.stayed.insert(seat);
                self.pass_turn(seat);
            }
            Event::Drew { discards, cards, .. } => self.exchange(me, discards, cards),
            Event::Played { seat, card, .. } => {
                self.round.hands[seat.index()].prove(card);
                self.lay(seat, card);
            }
            _ => {}
        }
    }

    pub(super) fn deal_afresh(&mut self, me: Seat, chance: &mut impl Rng) {
        let (unseen, mut rest) = (self.unseen_by(me), Cards::NONE);
        let mut others =
            ArrayVec::<Seat, MOST_SEATS>::from_iter(self.table.each_seat().filter(|&seat| seat != me));
        others.sort_by_key(|seat| Reverse((self.round.lacks[seat.index()] & unseen).len()));
        let sizes = self.round.hands.map(Cards::len);
        for _ in 0..TRIES {
            rest = unseen;
            others.iter().for_each(|seat| self.round.hands[seat.index()] = Cards::NONE);
            for &seat in &others {
                for _ in 0..sizes[seat.index()] {
                    self.give_card(seat, &mut rest, &mut Seats::of(me), chance);
                }
            }
            if others.iter().all(|&seat| self.is_credible(seat)) {
                break;
            }
        }
        let round = &mut self.round;
        for at in others.iter().map(|seat| seat.index()) {
            let count = round.discards[at].len();
            round.discards[at] = rest.draw_many(count, chance);
            round.drawn[at] = (round.hands[at] | round.played[at]).draw_many(count, chance);
        }
        round.stock = Stock::shuffled(rest, chance);
    }

    /// Gives a seat a card that it may hold. If none is left, another seat gives one up and is served again.
    fn give_card(&mut self, seat: Seat, rest: &mut Cards, asked: &mut Seats, chance: &mut impl Rng) -> bool {
        let lacks = self.round.lacks[seat.index()];
        if let Some(card) = (*rest - lacks).draw(chance) {
            *rest = rest.without(card);
            self.round.hands[seat.index()] |= Cards::of(card);
            return true;
        }
        asked.insert(seat);
        for other in self.table.each_seat() {
            let spare = (self.round.hands[other.index()] - lacks).draw_many(1, chance);
            if !asked.contains(other) && !spare.is_empty() && self.give_card(other, rest, asked, chance) {
                self.round.hands[other.index()] -= spare;
                self.round.hands[seat.index()] |= spare;
                return true;
            }
        }
        false
    }

    /// A flush would have ended the deal, and two trumps would have had to be led.
    fn is_credible(&self, seat: Seat) -> bool {
        let (round, trumps) = (&self.round, self.trumps());
        let five = round.hands[seat.index()] | round.played[seat.index()];
        let was_checked = round.phase == Phase::Play && round.stayed.contains(seat);
        !(was_checked && trumps.flush(five).is_some())
            && (round.short_of_trumps != Some(seat) || (five & trumps.trumps()).len() < 2)
    }
}
