//! What every game keeps: seats, the dealer, scores and fish.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{Fish, MAX_SEATS, Party, Payment, Reason, Seat, Seats, Sink, Terms};

/// A match that is played to a score ends unpaid after this many deals.
pub(crate) const MAX_DEALS: u32 = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MatchStatus)]
pub enum Status {
    Playing,
    /// A deal is due, and nothing of it has happened.
    #[default]
    NeedsPack,
    Finished,
}

/// The part of a match that outlasts a deal. All of it is public.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub seats: u8,
    pub stake: Fish,
    pub buy_in: Fish,
    pub status: Status,
    /// Deals completed.
    pub deals: u32,
    /// Who dealt the deal in play, or the one just ended.
    pub dealer: Seat,
    pub next_dealer: Seat,
    /// Game points by seat.
    pub scores: [i16; MAX_SEATS],
    pub net: [Fish; MAX_SEATS],
    pub pot: Fish,
}

/// A seat's side in a game where four play as partners, and fewer each alone.
#[inline]
pub(crate) const fn side_at_four(seats: u8, seat: Seat) -> u8 {
    if seats == 4 { seat.0 % 2 } else { seat.0 }
}

impl Table {
    pub fn new(terms: &Terms, dealer: Seat) -> Self {
        let Terms { seats, stake, buy_in, .. } = *terms;
        Self { seats, stake, buy_in, dealer, next_dealer: dealer, ..Self::default() }
    }

    #[inline]
    pub fn eldest(&self) -> Seat {
        self.after(self.dealer)
    }

    #[inline]
    pub fn after(&self, seat: Seat) -> Seat {
        seat.next(self.seats)
    }

    /// Every seat, from seat 0.
    #[inline]
    pub fn each_seat(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.seats).map(Seat)
    }

    /// Every seat, from the eldest to the dealer.
    #[inline]
    pub fn eldest_first(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.eldest().round(self.seats)
    }

    /// A seat's buy-in plus its net so far.
    #[inline]
    pub fn holding(&self, seat: Seat) -> Fish {
        self.buy_in + self.net[seat.index()]
    }

    pub fn score_list(&self) -> Vec<i32> {
        self.each_seat().map(|seat| self.scores[seat.index()].into()).collect()
    }

    pub fn net_list(&self) -> Vec<Fish> {
        self.net[..self.seats.into()].to_vec()
    }

    /// That seat while a deal is in play, and otherwise nobody.
    #[inline]
    pub(crate) fn awaiting(&self, seat: Seat) -> Seats {
        if self.status == Status::Playing { Seats::of(seat) } else { Seats::NONE }
    }

    pub(crate) fn begin_deal(&mut self) {
        self.status = Status::Playing;
        self.dealer = self.next_dealer;
        self.next_dealer = self.eldest();
    }

    pub(crate) fn end_deal(&mut self, match_over: bool) {
        self.deals += 1;
        self.status =
            if match_over || self.deals >= MAX_DEALS { Status::Finished } else { Status::NeedsPack };
    }

    /// Whether the deal in play is the last of `deals`, or leaves a seat under `reserve` stakes.
    pub(crate) fn is_last_deal(&self, deals: u32, reserve: i64) -> bool {
        self.deals + 1 >= deals || self.each_seat().any(|seat| self.holding(seat) < self.stake * reserve)
    }

    /// Moves fish, unless there are none to move. A negative amount passes the other way.
    pub(crate) fn pay<E>(
        &mut self,
        from: impl Into<Party>,
        to: impl Into<Party>,
        amount: Fish,
        reason: Reason,
        sink: &mut impl Sink<E>,
    ) {
        let (from, to) = (from.into(), to.into());
        let payment = match amount.0 {
            0 => return,
            1.. => Payment { from, to, amount, reason },
            _ => Payment { from: to, to: from, amount: -amount, reason },
        };
        self.book(payment);
        sink.paid(payment);
    }

    pub(crate) fn book(&mut self, payment: Payment) {
        *self.account(payment.from) -= payment.amount;
        *self.account(payment.to) += payment.amount;
    }

    pub(crate) fn collect_antes<E>(&mut self, sink: &mut impl Sink<E>) {
        for seat in self.eldest_first() {
            self.pay(seat, Party::Pot, self.stake, Reason::ANTE, sink);
        }
    }

    /// Each loser pays the next winner round the table a stake, and another if it is lurched.
    pub(crate) fn pay_for_game<E>(&mut self, winners: Seats, game: i16, sink: &mut impl Sink<E>) {
        let lurched = self.lurched(winners, game);
        for loser in Seats::all(self.seats).less(winners).iter() {
            let Some(winner) = loser.round(self.seats).find(|&seat| winners.contains(seat)) else { return };
            self.pay(loser, winner, self.stake, Reason::STAKE, sink);
            if lurched.contains(loser) {
                self.pay(loser, winner, self.stake, Reason::LURCH, sink);
            }
        }
    }

    /// The seats with under half of `game` points, once there are winners.
    pub(crate) fn lurched(&self, winners: Seats, game: i16) -> Seats {
        self.each_seat().filter(|seat| !winners.is_empty() && 2 * self.scores[seat.index()] < game).collect()
    }

    /// Shares the pot among all the seats as a match ends. Odd fish go one each from the eldest.
    pub(crate) fn share_pot<E>(&mut self, sink: &mut impl Sink<E>) {
        let (each, odd) = (self.pot.0 / i64::from(self.seats), self.pot.0 % i64::from(self.seats));
        for (place, seat) in (0..).zip(self.eldest_first()) {
            self.pay(Party::Pot, seat, Fish(each + i64::from(place < odd)), Reason("pool_share"), sink);
        }
    }

    fn account(&mut self, party: Party) -> &mut Fish {
        match party {
            Party::Seat(seat) => &mut self.net[seat.index()],
            Party::Pot => &mut self.pot,
        }
    }
}
