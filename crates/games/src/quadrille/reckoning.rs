//! Who pays whom when a deal ends.

use super::{Contract, Outcome};
use crate::{Fish, Party, Reason, Seat, Seats, Sink, Table};

const BEAST: Reason = Reason("beast");
const CODILLE: Reason = Reason("codille");
const MATADORS: Reason = Reason("matadors");
const SANS_PRENDRE: Reason = Reason("sans_prendre");
const VOLE: Reason = Reason("vole");
const MOST_BEAST_STAKES: i64 = 16;

/// All that the payments depend on, but for the pool.
#[derive(Clone, Copy, Debug)]
pub struct Reckoning {
    pub ombre: Seat,
    /// `None` if the ombre is alone.
    pub friend: Option<Seat>,
    pub contract: Contract,
    pub forced: bool,
    pub side_tricks: u8,
    pub ombre_tricks: u8,
    /// 0, 3 or 4.
    pub matadors: u8,
    pub vole_tried: bool,
}

impl Reckoning {
    pub fn outcome(&self) -> Outcome {
        match self.side_tricks {
            0..=4 => Outcome::Codille,
            5 => Outcome::Remise,
            6..=9 if self.contract == Contract::Vole => Outcome::Remise,
            _ => Outcome::Won,
        }
    }

    /// In stakes, between each defender and the side.
    pub fn rate(&self) -> i64 {
        self.premiums().iter().map(|(stakes, _)| stakes).sum()
    }

    /// What a losing side pays into this pool.
    pub fn beast(&self, pool: Fish, stake: Fish) -> Fish {
        if self.outcome() == Outcome::Won { Fish(0) } else { pool.min(stake * MOST_BEAST_STAKES) }
    }

    pub fn settle<E>(&self, table: &mut Table, sink: &mut impl Sink<E>) {
        let (pool, stake, outcome) = (table.pot, table.stake, self.outcome());
        let side = [self.ombre, self.friend.unwrap_or(self.ombre)];
        let defenders = Seats::all(4).less(side.into_iter().collect());
        let to_blame = outcome != Outcome::Won && !self.forced && self.ombre_tricks < 3;
        let sharers = if to_blame || self.friend.is_none() { &side[..1] } else { &side[..] };
        let share = |amount: Fish| Fish(amount.0 / sharers.len() as i64);

        match outcome {
            Outcome::Won => {
                sharers.iter().for_each(|&seat| table.pay(Party::Pot, seat, share(pool), Reason::POOL, sink))
            }
            Outcome::Remise => {}
            Outcome::Codille => {
                let each = if defenders.len() == 2 {
                    Fish(pool.0 / 2)
                } else {
                    stake * (2 * (pool.0 / stake.0 / 6))
                };
                defenders.iter().for_each(|seat| table.pay(Party::Pot, seat, each, CODILLE, sink));
            }
        }
        let direction = if outcome == Outcome::Won { 1 } else { -1 };
        for (stakes, reason) in self.premiums() {
            for (defender, &sharer) in defenders.iter().zip(sharers.iter().cycle()) {
                table.pay(defender, sharer, stake * (direction * stakes), reason, sink);
            }
        }
        sharers
            .iter()
            .for_each(|&seat| table.pay(seat, Party::Pot, share(self.beast(pool, stake)), BEAST, sink));
    }

    /// The parts of the rate, in stakes.
    fn premiums(&self) -> [(i64, Reason); 3] {
        let (alone, premium) = if self.contract == Contract::AskLeave { (0, 2) } else { (2, 4) };
        let vole = match (self.contract, self.vole_tried) {
            (Contract::Vole, _) => 2 * premium,
            (_, true) if self.side_tricks == 10 => premium,
            (_, true) => -premium,
            (_, false) => 0,
        };
        [(alone, SANS_PRENDRE), (self.matadors.saturating_sub(2).into(), MATADORS), (vole, VOLE)]
    }
}
