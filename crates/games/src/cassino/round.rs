//! The cards of one deal, which move in the same way at Cassino and at modern Casino.

use super::{Event, Move, Pile, Play, Tally};
use crate::stock::Stock;
use crate::table::side_at_four;
use crate::{Card, Cards, Open, Seat, Seats, Sink, Table, Unheard};

const HAND: u8 = 4;

#[derive(Clone, Copy, Default)]
pub(crate) struct Round {
    pub seats: u8,
    pub turn: Seat,
    pub hands: [Cards; 4],
    pub stock: Stock,
    /// The cards face up on the table.
    pub layout: Cards,
    /// Every card ever laid on the table, in order, so that a view can keep them in their places.
    laid: Stock,
    pub piles: [Cards; 3],
    pub sweeps: [u8; 3],
    pub last_play: Option<Play>,
    pub last_capturer: Option<Seat>,
    pub last_cards: Seats,
    pub leftovers: Cards,
}

impl Round {
    pub fn deal<E: From<Event>>(table: &Table, pack: &[Card], sink: &mut impl Sink<E>) -> Self {
        let mut round = Self::with_hands(table, Stock::new(pack), sink);
        let cards = round.stock.take_many(HAND);
        cards.iter().for_each(|card| round.lay(card));
        sink.tell(|| Event::TableLaid { cards }.into());
        round
    }

    /// The start of a deal as `me` knows it: its hand, these cards on the table, and stand-ins.
    pub fn imagine(&mut self, table: &Table, me: Seat, cards: Cards) {
        let hand = self.hands[me.index()];
        *self = Self::with_hands::<Event>(table, Stock::stand_in(Cards::ALL.len()), &mut Unheard);
        self.stock.take_many(HAND);
        self.hands[me.index()] = hand;
        cards.iter().for_each(|card| self.lay(card));
    }

    /// Trails or captures, and passes the turn.
    #[inline]
    pub fn play<E: From<Event>>(&mut self, seat: Seat, action: Move, sink: &mut impl Sink<E>) {
        match action {
            Move::Trail { card } => {
                sink.tell(|| Event::Trailed { seat, card }.into());
                self.leave(seat, card, sink);
            }
            Move::Capture { card, take } => {
                let (side, sweep) = (self.side(seat), take == self.layout);
                self.layout -= take;
                self.piles[side] |= take.with(card);
                self.sweeps[side] += u8::from(sweep);
                self.last_capturer = Some(seat);
                sink.tell(|| Event::Captured { seat, card, take, sweep }.into());
                self.end_turn(Play { seat, card, take, sweep }, sink);
            }
        }
    }

    /// Leaves a card on the table, and passes the turn.
    #[inline]
    pub fn leave<E: From<Event>>(&mut self, seat: Seat, card: Card, sink: &mut impl Sink<E>) {
        self.lay(card);
        self.end_turn(Play { seat, card, take: Cards::NONE, sweep: false }, sink);
    }

    #[inline]
    pub fn is_played_out(&self) -> bool {
        self.hands[self.turn.index()].is_empty()
    }

    /// Gives what is left to the side that captured last.
    pub fn clear_table<E: From<Event>>(&mut self, sink: &mut impl Sink<E>) {
        let (cards, seat) = (std::mem::take(&mut self.layout), self.last_capturer);
        self.leftovers = cards;
        if let Some(seat) = seat {
            self.piles[self.side(seat)] |= cards;
        }
        if !cards.is_empty() {
            sink.tell(|| Event::TableCleared { seat, cards }.into());
        }
    }

    pub fn tallies(&self, sweeps_score: bool) -> [Tally; 3] {
        let sweeps = if sweeps_score { self.sweeps } else { [0; 3] };
        std::array::from_fn(|side| Tally::of(side, &self.piles, sweeps[side]))
    }

    /// In other hands or in the stock.
    #[inline]
    pub fn unseen_by(&self, seat: Seat) -> Cards {
        Cards::ALL - self.hands[seat.index()] - self.layout - self.piles[0] - self.piles[1] - self.piles[2]
    }

    /// Some of the table's cards, in the order that they were laid down.
    pub fn in_order(&self, cards: Cards) -> Vec<Card> {
        let mut laid = self.laid.to_vec();
        laid.retain(|&card| cards.contains(card));
        laid
    }

    pub fn hand_sizes(&self) -> Vec<u8> {
        self.hands[..self.seats.into()].iter().map(|hand| hand.len()).collect()
    }

    pub fn face_down_piles(&self) -> Vec<Pile> {
        let pile = |(side, seats): (usize, Seats)| Pile {
            seats,
            size: self.piles[side].len(),
            sweeps: self.sweeps[side],
        };
        self.sides().map(pile).collect()
    }

    pub fn open(&self) -> Open {
        Open::of_hands(&self.hands[..self.seats.into()]).with("stock", self.stock.to_vec())
    }

    #[inline]
    pub fn side(&self, seat: Seat) -> usize {
        side_at_four(self.seats, seat).into()
    }

    /// Each side's number and seats.
    pub fn sides(&self) -> impl Iterator<Item = (usize, Seats)> {
        let seats_of = |side| (0..self.seats).map(Seat).filter(|&seat| self.side(seat) == side).collect();
        (0..if self.seats == 3 { 3 } else { 2 }).map(move |side| (side, seats_of(side)))
    }

    /// Before the first deal.
    pub fn empty(table: &Table) -> Self {
        Self { seats: table.seats, ..Self::default() }
    }

    fn with_hands<E: From<Event>>(table: &Table, stock: Stock, sink: &mut impl Sink<E>) -> Self {
        let mut round = Self { turn: table.eldest(), stock, ..Self::empty(table) };
        table.eldest_first().for_each(|seat| round.deal_to(seat, sink));
        round
    }

    fn deal_to<E: From<Event>>(&mut self, seat: Seat, sink: &mut impl Sink<E>) {
        let cards = self.stock.take_many(HAND);
        self.hands[seat.index()] = cards;
        let last_cards = self.stock.len() < HAND * self.seats;
        if last_cards {
            self.last_cards.insert(seat);
        }
        sink.tell(|| Event::Dealt { seat, count: HAND, last_cards }.into());
        sink.whisper(seat, || Event::Hand { seat, cards }.into());
    }

    #[inline]
    fn lay(&mut self, card: Card) {
        self.layout |= Cards::of(card);
        self.laid.put_under(card);
    }

    #[inline]
    fn end_turn<E: From<Event>>(&mut self, play: Play, sink: &mut impl Sink<E>) {
        let hand = &mut self.hands[play.seat.index()];
        *hand = hand.without(play.card);
        if hand.is_empty() && self.stock.len() > 0 {
            self.deal_to(play.seat, sink);
        }
        (self.last_play, self.turn) = (Some(play), play.seat.next(self.seats));
    }
}
