//! An outside program at the table. `docs/outside-programs.md` describes what it is told.

use std::{collections::BTreeMap, fmt::Display, mem, time::Duration};

use anyhow::Context;
use mansfield_bots::arena::Entrant;
use mansfield_games::{Match, Refusal, Seat, Seats, code, json::written};
use serde_json::{Value, json};
use tokio::runtime::{Builder, Runtime};

use super::program::Program;

const MOST_QUOTED_CHARACTERS: usize = 80;

pub struct Outside {
    command: String,
    /// The members that every line has alike.
    table: Value,
    patience: Duration,
    /// A process for each seat in each match, so that none sees a partner's hand, or a pack for the second time.
    sitters: BTreeMap<Seat, Sitter>,
    runtime: Runtime,
}

struct Sitter {
    program: Program,
    /// Since its last line.
    events: Vec<Value>,
}

impl Outside {
    pub fn new(command: &str, table: &Value, patience: Duration) -> anyhow::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build().context("cannot run programs")?;
        Ok(Self {
            command: command.to_owned(),
            table: table.clone(),
            patience,
            sitters: BTreeMap::new(),
            runtime,
        })
    }

    fn blame(&self, seat: Seat, fault: impl Display) -> Refusal {
        Refusal::new(code::BAD_MOVE, format!("{} in {seat} {fault}", quote(&self.command)))
    }
}

impl Entrant for Outside {
    fn sit_down(&mut self, seats: Seats) -> Result<(), Refusal> {
        let _within = self.runtime.enter();
        for seat in seats.iter() {
            let program = Program::start(&self.command)
                .map_err(|error| self.blame(seat, format!("could not be started: {error}")))?;
            self.sitters.insert(seat, Sitter { program, events: Vec::new() });
        }
        Ok(())
    }

    fn watch(&mut self, game: &dyn Match) {
        for (&seat, sitter) in &mut self.sitters {
            let fresh: Option<Vec<Value>> = written(|out| game.write_fresh_events(Some(seat), out));
            sitter.events.extend(fresh.unwrap_or_default());
        }
    }

    fn play(&mut self, game: &mut dyn Match, seat: Seat, _: u64) -> Result<String, Refusal> {
        let Some(sitter) = self.sitters.get_mut(&seat) else {
            return Err(self.blame(seat, "has not sat down"));
        };
        let mut turn = self.table.clone();
        turn["seat"] = json!(seat);
        turn["view"] = json!(game.view_for(Some(seat)));
        turn["legal"] = json!(game.legal_for(seat));
        turn["events"] = mem::take(&mut sitter.events).into();
        turn["scores"] = game.scores().into();
        let answer = self.runtime.block_on(sitter.program.ask(&format!("{turn}\n"), self.patience));
        let answer = answer.map_err(|silence| self.blame(seat, silence))?;
        game.play(seat, &answer).map_err(|refusal| {
            let why = match serde_json::from_str::<Value>(&answer) {
                Ok(_) => format!(
                    "which was refused: {refusal} ({}). One legal move is {}",
                    refusal.code, turn["legal"][0]
                ),
                Err(_) => {
                    "which is not JSON. Write each move on one line, and all else to standard error".into()
                }
            };
            self.blame(seat, format!("answered {}, {why}", quote(&answer)))
        })
    }

    fn rise(&mut self) {
        self.sitters.values_mut().for_each(|sitter| sitter.program.end_input());
        for sitter in mem::take(&mut self.sitters).into_values() {
            self.runtime.block_on(sitter.program.stop());
        }
    }
}

fn quote(text: &str) -> String {
    match text.char_indices().nth(MOST_QUOTED_CHARACTERS) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}
