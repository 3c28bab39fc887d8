//! The bidding for the best trump.

use super::{MOST_SEATS, Price};
use crate::{Fish, Seat, Seats};

const BIDS_EACH: u8 = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Auction {
    pub price: Option<Price>,
    pub passed: Seats,
    bids_made: [u8; MOST_SEATS],
}

impl Auction {
    pub fn bid(&mut self, seat: Seat, amount: Fish) {
        self.price = Some(Price { seat, amount });
        self.bids_made[seat.index()] += 1;
    }

    pub fn bids_left(&self, seat: Seat) -> u8 {
        BIDS_EACH - self.bids_made[seat.index()]
    }

    pub fn least_bid(&self) -> Fish {
        self.price.map_or(Fish(0), |price| price.amount) + Fish(1)
    }

    /// Who speaks after `seat`; nobody once all but the top bidder have passed.
    pub fn next_bidder(&self, seat: Seat, holder: Seat, seats: u8) -> Option<Seat> {
        let silent = self.passed.with(holder).with(self.price.map_or(holder, |price| price.seat));
        seat.next(seats).round(seats).find(|&seat| !silent.contains(seat))
    }
}
