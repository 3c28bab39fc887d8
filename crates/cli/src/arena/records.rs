//! `--records`: a file for each match.

use std::{
    fs::{self, File},
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use mansfield_bots::arena::Played;
use mansfield_games::{Seat, json::SeatedMove};
use serde_json::{Value, json};

pub struct Records {
    folder: PathBuf,
    /// The members that every record has alike.
    table: Value,
    /// Of the challenger and the field.
    names: [String; 2],
    last_number: u64,
}

impl Records {
    pub fn open(
        folder: &Path,
        table: &Value,
        rules_version: u32,
        names: [String; 2],
    ) -> anyhow::Result<Self> {
        fs::create_dir_all(folder).with_context(|| format!("cannot keep records in {}", folder.display()))?;
        let mut table = table.clone();
        table["rules_version"] = rules_version.into();
        Ok(Self { folder: folder.to_owned(), table, names, last_number: 0 })
    }

    /// Under the next number that is free, so that no earlier record is lost.
    pub fn keep(&mut self, played: &Played) -> anyhow::Result<PathBuf> {
        let line = format!("{}\n", self.record(played));
        loop {
            self.last_number += 1;
            let path = self.folder.join(format!("{:06}.json", self.last_number));
            match File::create_new(&path).and_then(|mut file| file.write_all(line.as_bytes())) {
                Ok(()) => return Ok(path),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error).context(format!("cannot write {}", path.display())),
            }
        }
    }

    fn record(&self, played: &Played) -> Value {
        let seats = (0..).map(Seat).take(self.table["seats"].as_u64().unwrap_or(0) as usize);
        let name = |seat| self.names[usize::from(!played.seats.contains(seat))].as_str();
        let moves = played.moves.iter().map(|made| json!(SeatedMove::new(made.seat, &made.json)));
        let mut record = self.table.clone();
        record["players"] = seats.map(|seat| json!({"seat": seat, "name": name(seat)})).collect();
        record["challenger"] = json!(played.seats);
        record["dealer"] = json!(played.dealer);
        record["packs"] = json!(played.packs);
        record["moves"] = moves.collect();
        record["net"] = json!(played.net);
        record
    }
}
