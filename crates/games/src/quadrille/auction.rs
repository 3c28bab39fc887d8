//! The bidding for the right to name trumps.

use super::{Bid, Contract};
use crate::{Seat, Seats};

#[derive(Clone, Copy, Default)]
pub(super) struct Auction {
    pub bid: Option<Bid>,
    pub passed: Seats,
}

impl Auction {
    /// A bid must be higher than the last, but an elder hand may equal it.
    pub fn allows(&self, seat: Seat, contract: Contract, eldest: Seat) -> bool {
        let place = |seat: Seat| (seat.0 + 4 - eldest.0) % 4;
        self.bid.is_none_or(|bid| {
            contract > bid.contract || (contract == bid.contract && place(seat) < place(bid.seat))
        })
    }

    /// Who speaks after `seat`; nobody once all but the holder have passed.
    pub fn next_bidder(&self, seat: Seat) -> Option<Seat> {
        let silent = self.bid.map_or(self.passed, |bid| self.passed.with(bid.seat));
        seat.next(4).round(4).find(|&seat| !silent.contains(seat))
    }
}
