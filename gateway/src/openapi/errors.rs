//! Every error code, as the document lists them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{codes::Entry, problem::Code};

/// Sorted by status, and then by code.
pub fn all() -> Vec<Value> {
    let mut known = BTreeMap::new();
    let refusals = mansfield_games::refusal_codes().into_iter().map(|code| (code, 422, games_meaning(code)));
    let listed = [Code::ALL, crate::codes::PASSED_ON, crate::rooms::CODES].into_iter().flatten();
    known.extend(refusals.map(|(code, status, meaning)| (code, (status, meaning))));
    known.extend(listed.map(|&(code, status, meaning): &Entry| (code, (status, meaning.to_owned()))));
    let mut entries: Vec<_> = known.into_iter().collect();
    entries.sort_by_key(|(_, (status, _))| *status);
    entries
        .into_iter()
        .map(|(code, (status, meaning))| json!({"code": code, "status": status, "meaning": meaning}))
        .collect()
}

fn games_meaning(code: &str) -> String {
    let games = mansfield_games::all().iter().filter(|game| game.refusal_codes().contains(&code));
    match games.map(|game| game.describe().about.name).collect::<Vec<_>>().join(", ") {
        names if names.is_empty() => "The rules refuse the request; `detail` says why.".to_owned(),
        names => format!("A move that breaks a rule of {names}; `detail` says which."),
    }
}
