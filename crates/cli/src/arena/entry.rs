//! A contestant as the command line names it.

use std::{fmt, str::FromStr, time::Duration};

use mansfield_bots::arena::{Contestant, Entrant};
use serde_json::Value;

use super::outside::Outside;

const PREFIX: &str = "exec:";

#[derive(Clone)]
pub enum Entry {
    Own(Contestant),
    /// A command for the shell.
    Outside(String),
}

impl Entry {
    /// `table` has the terms of the matches, and `patience` is for one move.
    pub fn enter(&self, table: &Value, patience: Duration) -> anyhow::Result<Box<dyn Entrant>> {
        Ok(match self {
            Self::Own(contestant) => Box::new(*contestant),
            Self::Outside(command) => Box::new(Outside::new(command, table, patience)?),
        })
    }
}

impl FromStr for Entry {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().split_at_checked(PREFIX.len()).filter(|(head, _)| head.eq_ignore_ascii_case(PREFIX))
        {
            Some((_, "")) => {
                Err("put the command after `exec:`, and quote the whole: \"exec:python3 bot.py\"".into())
            }
            Some((_, command)) => Ok(Self::Outside(command.trim().to_owned())),
            None => (text.parse().map(Self::Own))
                .map_err(|unknown| format!("{unknown}; or, for a program of your own, \"exec:COMMAND\"")),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(contestant) => write!(formatter, "{contestant}"),
            Self::Outside(command) => write!(formatter, "{PREFIX}{command}"),
        }
    }
}
