//! A record step by step, for a replay viewer.

use serde::Serialize;
use serde_json::value::RawValue;

use super::replay::{Onlooker, written};
use super::{Failure, InvalidRecord, Record};
use crate::hosted::{Refereed, write_json};
use crate::{Fish, Open, Seat, Seats, Status};

/// A step takes 1 to 2 KB, and an evening's match a few hundred steps.
pub const MAX_STEPS_BYTES: usize = 32 << 20;

#[derive(Serialize)]
struct Step {
    /// With its `seat`; null for the opening.
    #[serde(rename = "move")]
    made: Option<Box<RawValue>>,
    /// The events and the view are a spectator's.
    events: Option<Box<RawValue>>,
    view: Option<Box<RawValue>>,
    open: Open,
    /// Null unless a deal ended in this step.
    last_deal: Option<Box<RawValue>>,
    status: Status,
    to_act: Seats,
    scores: Vec<i32>,
    net: Vec<Fish>,
    pot: Fish,
}

#[derive(Default)]
struct Steps {
    json: Vec<u8>,
    deals: u32,
}

impl Record {
    /// A JSON array with an item for the opening and one for each move, of at most [`MAX_STEPS_BYTES`].
    pub fn steps(&self) -> Result<Vec<u8>, Failure> {
        let mut steps = Steps::default();
        self.replay_for(&mut steps)?;
        steps.json.push(b']');
        Ok(steps.json)
    }
}

impl Onlooker for Steps {
    fn stepped(&mut self, game: &dyn Refereed, made: Option<(Seat, &str)>) -> Result<(), InvalidRecord> {
        let deal_ended = std::mem::replace(&mut self.deals, game.deals()) < game.deals();
        let with_seat = |(seat, json): (Seat, &str)| {
            RawValue::from_string(format!("{{\"seat\":{},{}", seat.0, &json[1..])).ok()
        };
        let step = Step {
            made: made.and_then(with_seat),
            events: written(|out| game.write_fresh_events(None, out)),
            view: written(|out| game.write_view(None, out)),
            open: game.open(),
            last_deal: deal_ended.then(|| written(|out| game.write_last_deal(None, out))).flatten(),
            status: game.status(),
            to_act: game.to_act(),
            scores: game.scores(),
            net: game.net(),
            pot: game.pot(),
        };
        self.json.push(if self.json.is_empty() { b'[' } else { b',' });
        write_json(&step, &mut self.json);
        require!(
            self.json.len() < MAX_STEPS_BYTES,
            InvalidRecord::new(format!(
                "its steps take over {} MiB; use `mansfield replay`",
                MAX_STEPS_BYTES >> 20
            ))
        );
        Ok(())
    }
}
