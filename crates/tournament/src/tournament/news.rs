//! What players and webhooks are told. It holds no name, so nothing here has to be erased.

use mansfield_api::{
    Time,
    notices::NoticeAbout,
    tournaments::{Format, Participant, TournamentStatus},
    webhooks::{TournamentMessage, WebhookStanding, WebhookTournament},
};
use uuid::Uuid;

use super::Tournament;
use crate::{heading::Heading, table::Stage};

#[derive(Clone, Default)]
pub struct News {
    pub notices: Vec<Notice>,
    pub webhooks: Vec<TournamentMessage>,
    /// The next date's tournament.
    pub next: Option<Heading>,
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub player: Uuid,
    pub kind: &'static str,
    /// A player has one notice of a kind for each cause.
    pub cause: Uuid,
    pub about: NoticeAbout,
}

impl Tournament {
    pub(super) fn tell(&mut self, player: Uuid, kind: &'static str, cause: Uuid, about: NoticeAbout) {
        let about =
            NoticeAbout { tournament: Some(self.heading.id), game: Some(self.terms().game.clone()), ..about };
        self.news.notices.push(Notice { player, kind, cause, about });
    }

    pub(super) fn tell_of_round(&mut self, now: i64) {
        let round = self.heading.progress.round;
        let idle = self.this_round().iter().filter(|table| table.stage == Stage::Unplayed);
        let cause = Uuid::from_u128(self.heading.id.as_u128() ^ u128::from(round));
        for player in Vec::from_iter(idle.flat_map(|table| table.players.iter().flatten().copied())) {
            self.tell(
                player,
                "tournament_bye",
                cause,
                NoticeAbout { round: Some(round), ..Default::default() },
            );
        }
        self.announce("tournament.round", now);
    }

    /// Only once its room is open, so that the notice leads somewhere.
    pub(super) fn tell_of_table(&mut self, place: usize) {
        let table = self.tables[place].clone();
        for (seat, player) in table.players.iter().enumerate().filter_map(|(seat, it)| Some((seat, (*it)?))) {
            let is_drive = self.terms().format == Format::WhistDrive;
            let about = NoticeAbout {
                room: table.room(),
                round: Some(table.round),
                table: Some(table.number),
                from_table: is_drive.then(|| self.table_of(player, table.round - 1)).flatten(),
                partner: table.partner_of(seat, self.terms()),
                ..NoticeAbout::default()
            };
            self.tell(player, "tournament_round", table.room().unwrap_or_default(), about);
        }
    }

    pub(super) fn tell_of_end(&mut self, now: i64) {
        let is_finished = self.heading.progress.status == TournamentStatus::Finished;
        let standings = Vec::from_iter(self.places().into_iter().map(|it| WebhookStanding {
            place: it.place,
            player: Participant { id: it.entry.player, name: String::new(), kind: None },
            points: it.points,
            prize: it.prize,
        }));
        let (id, organiser) = (self.heading.id, self.heading.organiser);
        let kind = if is_finished { "tournament_finished" } else { "tournament_cancelled" };
        let common =
            NoticeAbout { reason: self.heading.progress.cancel_reason.clone(), ..NoticeAbout::default() };
        for standing in &standings {
            let (place, amount) =
                (is_finished.then_some(standing.place), Some(standing.prize).filter(|it| *it > 0));
            self.tell(standing.player.id, kind, id, NoticeAbout { place, amount, ..common.clone() });
        }
        if standings.iter().all(|standing| standing.player.id != organiser) {
            self.tell(organiser, kind, id, common);
        }
        match is_finished {
            true => self.announce("tournament.finished", now).standings = standings,
            false => _ = self.announce("tournament.cancelled", now),
        }
    }

    pub(super) fn announce(&mut self, kind: &str, now: i64) -> &mut WebhookTournament {
        let Heading { id, club, terms, progress, .. } = &self.heading;
        let data = WebhookTournament {
            tournament: *id,
            club: *club,
            game: terms.game.clone(),
            format: terms.format,
            status: progress.status,
            round: progress.round,
            rounds: progress.rounds,
            entry_fee: terms.entry_fee,
            standings: Vec::new(),
        };
        let message = TournamentMessage { r#type: kind.to_owned(), timestamp: Time::from_ms(now), data };
        &mut self.news.webhooks.push_mut(message).data
    }

    fn table_of(&self, player: Uuid, round: u32) -> Option<u32> {
        let first = self.tables.partition_point(|table| table.round < round);
        let mut tables = self.tables[first..].iter().take_while(|table| table.round == round);
        tables.find(|table| table.seat_of(player).is_some()).map(|table| table.number)
    }
}
