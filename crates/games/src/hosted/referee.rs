//! A match seen from above, for replaying a record.

use super::Match;
use super::journal::Entry;
use super::live::Live;
use crate::words::narrate_table;
use crate::{Game, Names, Open, Told};

/// A match with nothing hidden, which only this crate can open.
pub struct Referee(pub(crate) Box<dyn Refereed>);

pub(crate) trait Refereed: Match {
    fn open(&self) -> Open;

    /// The fresh events as sentences, secrets and all. They must span no more than one deal.
    fn narrate(&self, names: &Names) -> Vec<String>;
}

impl<G: Game> Refereed for Live<G> {
    fn open(&self) -> Open {
        self.game.open()
    }

    fn narrate(&self, names: &Names) -> Vec<String> {
        let mut lines = Vec::new();
        // The scoring is told before the payments that follow from it.
        let mut scoring_ends = 0;
        for entry in &self.fresh.entries {
            match entry {
                Entry::Told(_, Told::Table(event)) => lines.extend(narrate_table(event, names)),
                Entry::Told(_, Told::Game(event)) => {
                    lines.extend(G::narrate(event, names));
                    scoring_ends = lines.len();
                }
                Entry::DealEnded(_) => {
                    drop(lines.splice(scoring_ends..scoring_ends, G::explain(&self.game.summary(), names)))
                }
            }
        }
        lines
    }
}
