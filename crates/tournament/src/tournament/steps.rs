//! What a tournament needs of the ledger and the engine. A step is listed until it is answered, and is safe to repeat.

use std::collections::HashMap;

use mansfield_api::tournaments::Fixture;
use uuid::Uuid;

use super::Tournament;
use crate::{
    entry::{Entry, Fee},
    heading::Payout,
    scoring::SeatResult,
    table::{Stage, Table},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Hold {
        player: Uuid,
        purse: Uuid,
    },
    Release {
        player: Uuid,
        purse: Uuid,
    },
    /// Or, if the room is open already, look at it.
    Open(Opening),
    Void {
        room: Uuid,
    },
    /// One settlement: the fee of each of `purses` into the pot, and from there the `prizes`, by purse.
    Pay {
        purses: Vec<Uuid>,
        prizes: Vec<(Uuid, i64)>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub room: Uuid,
    pub fixture: Fixture,
    /// By seat. `None` is a house player.
    pub players: Vec<Option<Uuid>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Done,
    /// For good.
    Refused,
    /// The room is over: as [`Tournament::report`] takes it.
    Ended(Option<Vec<SeatResult>>),
}

impl Step {
    pub fn is_for(&self, entrant: Uuid) -> bool {
        matches!(self, Self::Hold { player, .. } | Self::Release { player, .. } if *player == entrant)
    }
}

impl Tournament {
    /// They may be taken in any order, or all at once.
    pub fn steps(&self) -> Vec<Step> {
        let of_entry = |&Entry { player, fee, .. }: &Entry| match fee {
            Fee::Holding(purse) => Some(Step::Hold { player, purse }),
            Fee::Releasing(purse) => Some(Step::Release { player, purse }),
            Fee::Held(_) | Fee::Nothing => None,
        };
        let of_table = |table: &Table| {
            let (room, fixture) =
                (table.room()?, Fixture { id: self.heading.id, round: table.round, table: table.number });
            match table.stage {
                Stage::Playing | Stage::Silent if self.heading.is_over() => Some(Step::Void { room }),
                // Even when it is cancelled: an earlier try may still be on its way, and that room must be voided.
                Stage::Opening | Stage::Silent => {
                    Some(Step::Open(Opening { room, fixture, players: table.players.clone() }))
                }
                _ => None,
            }
        };
        let payment = (self.heading.progress.payout == Payout::Owed).then(|| self.payment());
        let tables = self.this_round().iter().filter_map(of_table);
        self.entries.values().filter_map(of_entry).chain(tables).chain(payment).collect()
    }

    /// The answer to a step that is no longer listed changes nothing.
    pub fn hear(&mut self, step: &Step, answer: Answer, now: i64) {
        match (step, answer) {
            (&Step::Hold { player, purse }, answer) => {
                self.hear_of_hold(player, purse, answer == Answer::Done)
            }
            (&Step::Release { player, purse }, _) => {
                if let Some(entry) =
                    self.entries.get_mut(&player).filter(|it| it.fee == Fee::Releasing(purse))
                {
                    entry.fee = Fee::Nothing;
                }
            }
            (Step::Open(opening), Answer::Done) => self.hear_of_opening(opening.room),
            (Step::Open(opening), Answer::Ended(seats)) => self.report(opening.room, seats, now),
            (&Step::Open(Opening { room, .. }), Answer::Refused) | (&Step::Void { room }, _) => {
                self.report(room, None, now)
            }
            (Step::Pay { .. }, answer) if self.heading.progress.payout == Payout::Owed => {
                self.heading.progress.payout =
                    if answer == Answer::Done { Payout::Paid } else { Payout::Refused };
                self.entries.values_mut().for_each(Entry::release);
            }
            (Step::Pay { .. }, _) => {}
        }
    }

    fn hear_of_opening(&mut self, room: Uuid) {
        let Some(place) = self.live_table(room) else { return };
        let before = std::mem::replace(&mut self.tables[place].stage, Stage::Playing);
        if before == Stage::Opening && !self.heading.is_over() {
            self.tell_of_table(place);
        }
    }

    /// Nothing that bears on it changes after the finish, so every try sends the same.
    fn payment(&self) -> Step {
        let held =
            |entry: &Entry| if let Fee::Held(purse) = entry.fee { Some((entry.player, purse)) } else { None };
        let purses: HashMap<_, _> = self.entries.values().filter_map(held).collect();
        let prizes = self.places().into_iter().filter(|place| place.prize > 0);
        Step::Pay {
            purses: self.entries.values().filter_map(held).map(|(_, purse)| purse).collect(),
            prizes: prizes
                .filter_map(|place| Some((*purses.get(&place.entry.player)?, place.prize)))
                .collect(),
        }
    }
}
