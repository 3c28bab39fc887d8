//! Speculation: the best trump's fair price is the pot times the chance that it holds. Once players
//! have looked at their cards, their bids and passes change that chance.

use mansfield_games::speculation::{Event, Move, Phase, Sight, Speculation};
use mansfield_games::{Card, Cards, Fish, Knowledge, Seat, Seats};
use rand::rngs::SmallRng;

use crate::Unit;
use crate::odds::best_trump_holds;
use crate::position::{Budget, Position};
use crate::words::{card_name, percent, rank_name};

/// How much likelier a seat is to bid, or to pass up a cheap card, if it has seen a higher trump.
const BID_TELLS: f64 = 0.05;
const PASS_TELLS: f64 = 4.0;
/// The chance that a holder sells just under the fair price, and over it.
const SELLS_UNDER: f64 = 0.15;
const SELLS_OVER: f64 = 0.9;

pub struct SpeculationPosition {
    sight: Sight,
    others: Seats,
    /// The trumps that would beat the best, and that this seat has not seen.
    higher: u8,
    /// The chance that the best trump holds, on the cards alone.
    plain_odds: f64,
    bidders: Seats,
    passers: Seats,
    /// Those that passed without a bid, at a price well under the fair one.
    shy: Seats,
    odds: Odds,
}

#[derive(Clone, Copy, Default)]
struct Odds {
    holds: f64,
    /// The chance that the holder has seen a higher trump of its own, and will sell at any price.
    holder_knows_better: f64,
}

impl Position for SpeculationPosition {
    type Game = Speculation;
    type World = ();

    const UNIT: Unit = Unit::Fish;
    const BUDGET: Budget = Budget::CALCULATED;

    fn read(knowledge: Knowledge<Speculation>, events: &[&Event]) -> Self {
        let sight = knowledge.sight();
        let higher = beating(sight.best_trump, sight.unseen).len();
        let hidden = sight.face_down.iter().sum::<u8>() - sight.hand.len();
        let plain_odds = best_trump_holds(higher, hidden, sight.unseen.len());
        let (mut bidders, mut passers, mut shy) = (Seats::NONE, Seats::NONE, Seats::NONE);
        let mut price = Fish(0);
        for event in events {
            match **event {
                Event::Bid { seat, amount } => (bidders, price) = (bidders.with(seat), amount),
                Event::Passed { seat } => {
                    passers.insert(seat);
                    if (price.0 + 1) as f64 <= 0.7 * plain_odds * sight.pot.0 as f64 {
                        shy.insert(seat);
                    }
                }
                _ => {}
            }
        }
        let others = Seats::all(knowledge.table().seats).without(sight.seat);
        let (shy, odds) = (shy.less(bidders), Odds::default());
        let position = Self { sight, others, higher, plain_odds, bidders, passers, shy, odds };
        Self { odds: position.odds_if(bidders), ..position }
    }

    fn mistake(&self) -> f64 {
        self.pot() / 20.0
    }

    fn shortlist(&self, moves: &mut Vec<Move>) {
        let Some(range) = self.sight.amount else { return };
        let naming = |amount| match self.sight.phase {
            Phase::Auction => Move::Bid { amount },
            _ => Move::Offer { amount },
        };
        let amounts = [range.min, Fish(self.tempting_price().0 / 2), self.tempting_price()];
        let best = (amounts.into_iter().map(|amount| naming(amount.clamp(range.min, range.max))))
            .max_by(|&one, &other| self.play_out(&(), one).total_cmp(&self.play_out(&(), other)));
        *moves = [if self.sight.phase == Phase::Auction { Move::Pass } else { Move::Turn }].into();
        moves.extend(best);
    }

    fn imagine(&self, _: &mut SmallRng) {}

    fn play_out(&self, (): &(), action: Move) -> f64 {
        match action {
            Move::Pass | Move::Turn => 0.0,
            Move::Sell => self.price().0 as f64,
            Move::Keep => self.odds.holds * self.pot(),
            Move::Bid { amount } | Move::Offer { amount } => {
                self.gain(amount, self.odds) + self.worth_of_waiting(amount)
            }
        }
    }

    fn name(&self, action: Move) -> String {
        match action {
            Move::Bid { amount } => format!("bid {amount}"),
            Move::Offer { amount } => format!("offer {amount}"),
            Move::Sell => format!("sell for {}", self.price()),
            Move::Keep => format!("refuse {}", self.price()),
            Move::Pass => "pass".into(),
            Move::Turn => "turn a card".into(),
        }
    }

    fn reason(&self, action: Move, _: f64) -> String {
        let Sight { best_trump, holder, seat, hand, .. } = self.sight;
        let card = format!("{} {}", if holder == seat { "your" } else { "the" }, rank_name(best_trump));
        if let Some(own) = beating(best_trump, hand).first() {
            return format!("you have {}, so {card} is worth nothing to you", card_name(own));
        }
        let (holds, worth) = (self.odds.holds, Self::UNIT.amount(self.odds.holds * self.pot()));
        let judged =
            if self.bidders.is_empty() || !self.have_looked() { "" } else { "to judge by the bids, " };
        let fair = format!("{judged}{card} holds {} of the time, so it is worth {worth}", percent(holds));
        match action {
            Move::Bid { .. } | Move::Pass if self.have_looked() => format!(
                "{fair}; but its holder has a higher trump {} of the time, and then sells gladly",
                percent(self.odds.holder_knows_better)
            ),
            _ => fair,
        }
    }
}

impl SpeculationPosition {
    fn pot(&self) -> f64 {
        self.sight.pot.0 as f64
    }

    fn price(&self) -> Fish {
        self.sight.price.map_or(Fish(0), |price| price.amount)
    }

    fn have_looked(&self) -> bool {
        !self.sight.hand.is_empty()
    }

    /// The least that is over the price that the holder puts on the card.
    fn tempting_price(&self) -> Fish {
        Fish((self.plain_odds * self.pot() + 1e-6) as i64 + 1)
    }

    /// What naming this price gains on average, if it is the last word.
    fn gain(&self, amount: Fish, odds: Odds) -> f64 {
        let (price, tempting) = (amount.0 as f64, self.tempting_price());
        let sells = if amount >= tempting { SELLS_OVER } else { SELLS_UNDER * price / tempting.0 as f64 };
        sells * (odds.holds * self.pot() - (1.0 - odds.holder_knows_better) * price)
            - odds.holder_knows_better * price
    }

    /// A low bid keeps a seat in the auction until it has heard what the rest think of their cards.
    fn worth_of_waiting(&self, amount: Fish) -> f64 {
        let silent = self.others.less(self.bidders).less(self.passers).without(self.sight.holder);
        let tempting = self.tempting_price();
        if !self.have_looked() || silent.is_empty() || self.sight.bids_left < 2 || amount * 2 > tempting {
            return 0.0;
        }
        let all_bid = best_trump_holds(self.higher, 3 * silent.len(), self.sight.unseen.len());
        all_bid
            * self.gain(tempting, self.odds_if(self.bidders.iter().chain(silent.iter()).collect())).max(0.0)
    }

    fn odds_if(&self, bidders: Seats) -> Odds {
        if !self.have_looked() {
            return Odds { holds: self.plain_odds, holder_knows_better: 0.0 };
        }
        let tells = |seat: Seat| match (bidders.contains(seat), self.shy.contains(seat)) {
            (true, _) => BID_TELLS,
            (_, true) => PASS_TELLS,
            _ => 1.0,
        };
        let (mut all, mut holds, mut holder_knows_better) = (0.0, 0.0, 0.0);
        let undealt = self.sight.unseen.len() - 3 * self.others.len();
        self.place(self.higher, self.sight.face_down, undealt, Seats::NONE, 1.0, &mut |owners, ways| {
            let weight = ways * owners.iter().map(tells).product::<f64>();
            all += weight;
            holds += if owners.is_empty() { weight } else { 0.0 };
            holder_knows_better += if owners.contains(self.sight.holder) { weight } else { 0.0 };
        });
        let own_is_higher = !beating(self.sight.best_trump, self.sight.hand).is_empty();
        Odds {
            holds: if own_is_higher { 0.0 } else { holds / all },
            holder_knows_better: holder_knows_better / all,
        }
    }

    /// Visits every way of placing the higher trumps, of which there are at most three after a look,
    /// with the seats that get any.
    fn place(
        &self,
        cards: u8,
        room: [u8; 9],
        undealt: u8,
        owners: Seats,
        ways: f64,
        visit: &mut impl FnMut(Seats, f64),
    ) {
        let Some(cards) = cards.checked_sub(1) else { return visit(owners, ways) };
        self.place(cards, room, undealt - 1, owners, ways * f64::from(undealt), visit);
        for seat in self.others.iter().filter(|seat| room[seat.index()] > 0) {
            let mut left = room;
            left[seat.index()] -= 1;
            self.place(cards, left, undealt, owners.with(seat), ways * f64::from(room[seat.index()]), visit);
        }
    }
}

fn beating(best: Card, among: Cards) -> Cards {
    among.in_suit(best.suit()).iter().filter(|card| card.high_rank() > best.high_rank()).collect()
}
