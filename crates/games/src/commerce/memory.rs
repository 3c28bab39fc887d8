//! Following the cards that a seat has parted with, and imagining the rest.

use rand::Rng;

use super::{Commerce, Event, Move, Phase};
use crate::stock::Stock;
use crate::{Card, Cards, Game, Seat, Seats, Unheard};

/// What one seat can remember.
#[derive(Clone, Copy, Default)]
pub(super) struct Memory {
    /// Every card that it has held.
    pub held: Cards,
    /// Those whose place it knows for certain.
    pub placed: Cards,
}

impl Memory {
    pub fn learn(&mut self, cards: Cards) {
        self.held |= cards;
        self.placed |= cards;
    }
}

impl Commerce {
    /// These seats are about to part with a card unseen, so the rest lose track of what they hold.
    pub(super) fn lose_track(&mut self, traders: Seats) {
        let stirred = traders.iter().fold(Cards::NONE, |cards, seat| cards | self.hand(seat));
        for seat in Seats::all(self.table.seats).less(traders).iter() {
            self.round.memories[seat.index()].placed -= stirred;
        }
    }

    /// The imagined deal is always a whole pack: a card is put in its place by changing it with a stand-in.
    pub(super) fn follow(&mut self, me: Seat, event: &Event) {
        let any_card = |seat| self.hand(seat).first().unwrap_or_default();
        let (seat, action) = match *event {
            Event::Hand { cards, .. } => {
                self.lay_out(Stock::stand_in(Self::PACK.len()));
                let (stand_ins, missing) = (self.hand(me) - cards, cards - self.hand(me));
                stand_ins.iter().zip(missing).for_each(|(stand_in, card)| self.interchange(stand_in, card));
                return self.round.memories[me.index()] = Memory { held: cards, placed: cards };
            }
            Event::Bought { seat } if seat != me => (seat, Move::Buy { card: any_card(seat) }),
            Event::Offered { seat, .. } if seat != me => (seat, Move::Barter { card: any_card(seat) }),
            Event::OfferedCard { card, .. } => (me, Move::Barter { card }),
            Event::Gave { seat, to } if seat != me && to != me => (seat, Move::Give { card: any_card(seat) }),
            Event::Exchanged { gave, got, .. } => self.reenact_exchange(me, gave, got),
            Event::Passed { seat } => (seat, Move::Pass),
            _ => return,
        };
        self.apply(seat, action, &mut Unheard);
    }

    /// A card whose place is certain stays there, and one that the seat has lost track of may be
    /// anywhere but in the part of the stock that nobody has touched.
    pub(super) fn imagine(&mut self, me: Seat, chance: &mut impl Rng) {
        let Memory { held, placed } = self.round.memories[me.index()];
        let untouched = self.round.untouched.into();
        let (mut loose, mut lost) = (Cards::ALL - held, held - placed);
        for (depth, place) in
            self.round.stock.places().enumerate().filter(|(_, card)| !placed.contains(**card))
        {
            if depth >= untouched {
                loose |= std::mem::take(&mut lost);
            }
            *place = loose.draw(chance).unwrap_or_default();
        }
        loose |= lost;
        for hand in &mut self.round.hands[..self.table.seats.into()] {
            *hand = (*hand & placed) | loose.draw_many((*hand - placed).len(), chance);
        }
        if self.round.phase == Phase::Give && self.round.trader != me {
            self.round.offered = self.hand(self.round.trader).draw(chance).unwrap_or_default();
        }
    }

    fn reenact_exchange(&mut self, me: Seat, gave: Card, got: Card) -> (Seat, Move) {
        let trader = self.round.trader;
        if self.round.phase == Phase::Trade {
            self.interchange(self.round.stock.at(0), got);
            return (me, Move::Buy { card: gave });
        }
        let giver = self.table.after(trader);
        let hand = self.hand(if me == trader { giver } else { trader });
        if !hand.contains(got) {
            self.interchange((hand - self.round.memories[me.index()].placed).first().unwrap_or(got), got);
        }
        let (offered, card) = if me == trader { (gave, got) } else { (got, gave) };
        self.round.offered = offered;
        (giver, Move::Give { card })
    }

    /// Makes two cards change places, wherever they lie. It is for imagined deals.
    pub fn interchange(&mut self, one: Card, other: Card) {
        let changed = |card| {
            if card == one {
                other
            } else if card == other {
                one
            } else {
                card
            }
        };
        self.round.hands = self.round.hands.map(|hand| hand.iter().map(changed).collect());
        self.round.stock.places().for_each(|card| *card = changed(*card));
        self.round.offered = changed(self.round.offered);
    }
}
