//! The part of a large tournament that one viewer asks for with `top`.

use std::collections::HashSet;

use mansfield_api::tournaments::{Tournament, TournamentStanding, TournamentTable};
use uuid::Uuid;

pub fn of(whole: &Tournament, top: Option<u32>, viewer: Uuid) -> Tournament {
    let Some(top) = top.map(|top| top as usize).filter(|top| *top < whole.standings.len()) else {
        return whole.clone();
    };
    let is_own = |row: &&TournamentStanding| row.player.id == viewer;
    let standings = Vec::from_iter(
        whole.standings[..top].iter().chain(whole.standings[top..].iter().filter(is_own)).cloned(),
    );
    let shown: HashSet<_> = standings.iter().map(|row| row.player.id).collect();
    let is_wanted = |table: &&TournamentTable| {
        let is_present = table.round == whole.summary.round;
        table
            .players
            .iter()
            .flatten()
            .any(|player| *player == viewer || (is_present && shown.contains(player)))
    };
    let tables = Vec::from_iter(whole.tables.iter().filter(is_wanted).cloned());
    // A round that is left out stays as an empty one, so that the rest keep their numbers.
    let bracket = Vec::from_iter(
        whole.bracket.iter().map(|ties| if 2 * ties.len() > top { Vec::new() } else { ties.clone() }),
    );

    let seated = tables.iter().flat_map(|table| table.players.iter().flatten());
    let drawn = bracket.iter().flatten().flat_map(|tie| tie.sides.iter().flatten());
    let partners = standings
        .iter()
        .flat_map(|row| row.partner.into_iter().chain(row.seat.and_then(|seat| seat.partner)));
    let mentioned: HashSet<_> =
        seated.chain(drawn).copied().chain(partners).filter(|it| !shown.contains(it)).collect();
    let everyone = whole.standings.iter().map(|row| &row.player).chain(&whole.others);
    Tournament {
        summary: whole.summary.clone(),
        tie_breaks: whole.tie_breaks.clone(),
        others: everyone.filter(|player| mentioned.contains(&player.id)).cloned().collect(),
        room_invite: whole.room_invite.clone(),
        cancel_reason: whole.cancel_reason.clone(),
        standings,
        tables,
        bracket,
        ..*whole
    }
}
