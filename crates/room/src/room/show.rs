//! A room as one viewer may see it. Cards come only from the game, written for that viewer's seat.

use mansfield_api::{
    GameOptions, LastDeal, Move, Time, View,
    rooms::{
        self as api, AnyEvent, MatchResult, RoomPlayer, RoomStatus, RoomSummary, RoomUpdate, Settlement,
        SitterKind, Talk,
    },
};
use mansfield_games::{Fish, Match, Seat, json::written};
use serde::de::DeserializeOwned;
use uuid::Uuid;

use super::Room;
use crate::{
    limits,
    player::Player,
    refusal::{Refusal, require, require_one_line},
    step::Step,
};

/// What a snapshot shows that is not in the log.
pub struct Hosting<'a> {
    pub now: i64,
    pub connected: &'a [Uuid],
    pub settled: bool,
    /// The operator has turned talk off in every room.
    pub talk_off: bool,
}

impl Room {
    pub fn snapshot(&self, viewer: Option<Uuid>, hosting: &Hosting<'_>) -> api::Room {
        let (player, charter) = (self.player(viewer), &self.charter);
        let seat = player.map(|player| player.seat);
        api::Room {
            id: self.id,
            game: charter.game.clone(),
            status: self.status,
            seq: self.seq,
            seats: charter.seats,
            stake: charter.stake.0,
            buy_in: charter.buy_in.0,
            options: self.shown_options(),
            turn_seconds: charter.turn_seconds,
            private: charter.is_private(),
            practice: charter.practice,
            talk: charter.talk && !hosting.talk_off,
            daily: self.shown_daily(),
            commitment: mansfield_games::commitment(&charter.secret),
            settlement: if hosting.settled { Settlement::Settled } else { Settlement::Pending },
            host: self.host,
            invite: self.invite_for(viewer),
            tournament: charter.tournament,
            club: charter.club,
            players: self.shown_players(Some(hosting.connected)),
            invited: self.kept_for().to_vec(),
            moved_seq: self.moved_seq(player),
            seat: seat.map(|seat| seat.0),
            turn: player.map(Player::turn),
            to_act: self.to_act().iter().map(|seat| seat.0).collect(),
            deadline: self.clock.deadline.map(Time::from_ms),
            paused_until: self.clock.paused_until.map(Time::from_ms),
            server_time: Time::from_ms(hosting.now),
            legal: self.legal(seat),
            deals: self.deals,
            scores: self.scores(),
            net: in_numbers(self.net()),
            pot: self.game.as_ref().map_or(0, |game| game.pot().0),
            view: self.view(seat),
            last_deal: self.last_deal(seat),
            created_at: Time::from_ms(self.created_at),
            expires_at: self.expires_at(),
            ended_at: self.ended_at.map(Time::from_ms),
            result: self.result(),
            void_reason: self.void_reason.clone(),
        }
    }

    /// The frame for the last entry. It depends on the log alone, so a resumed stream repeats it exactly.
    pub fn update(&self, viewer: Option<Uuid>, step: &Step) -> RoomUpdate {
        let (player, changed) = (self.player(viewer), step.players_changed);
        let seat = player.map(|player| player.seat);
        RoomUpdate {
            seq: self.seq,
            events: self.events(seat, step),
            status: self.status,
            seat: seat.map(|seat| seat.0),
            turn: player.map(Player::turn),
            to_act: self.to_act().iter().map(|seat| seat.0).collect(),
            deadline: self.clock.deadline.map(Time::from_ms),
            paused_until: self.clock.paused_until.map(Time::from_ms),
            legal: self.legal(seat),
            deals: self.deals,
            scores: self.scores(),
            net: in_numbers(self.net()),
            pot: self.game.as_ref().map_or(0, |game| game.pot().0),
            view: self.view(seat),
            players: changed.then(|| self.shown_players(None)),
            invited: (changed || step.ended).then(|| self.kept_for().to_vec()),
            moved_seq: self.moved_seq(player),
            seats: changed.then_some(self.charter.seats),
            buy_in: changed.then_some(self.charter.buy_in.0),
            host: changed.then_some(self.host),
            invite: changed.then(|| self.invite_for(viewer)).flatten(),
            last_deal: (step.deal_ended || step.ended).then(|| self.last_deal(seat)),
            expires_at: (step.started || step.ended).then(|| self.expires_at()),
            ended_at: self.ended_at.map(Time::from_ms),
            result: self.result(),
            daily: step.ended.then(|| self.shown_daily()).flatten(),
            void_reason: self.void_reason.clone(),
        }
    }

    /// For lists: no cards and no invite.
    pub fn summary(&self) -> RoomSummary {
        let charter = &self.charter;
        RoomSummary {
            id: self.id,
            game: charter.game.clone(),
            status: self.status,
            seats: charter.seats,
            stake: charter.stake.0,
            buy_in: charter.buy_in.0,
            options: self.shown_options(),
            turn_seconds: charter.turn_seconds,
            private: charter.is_private(),
            practice: charter.practice,
            tournament: charter.tournament,
            club: charter.club,
            daily: self.shown_daily(),
            players: self.shown_players(None),
            scores: self.scores.clone(),
            net: in_numbers(self.settled_net.clone()),
            created_at: Time::from_ms(self.created_at),
            ended_at: self.ended_at.map(Time::from_ms),
            result: self.result(),
            host: self.host.filter(|_| charter.is_private()),
            invited: self.kept_for().to_vec(),
            to_act: self.awaited().iter().map(|awaited| awaited.seat.0).collect(),
            deadline: self.clock.deadline.filter(|_| charter.is_slow()).map(Time::from_ms),
            expires_at: self.expires_at(),
        }
    }

    /// Whether the last entry is worth storing the summary again for. A move is only in a slow room.
    pub fn changes_lists(&self, step: &Step) -> bool {
        step.started
            || step.ended
            || step.host_changed
            || (step.players_changed && !self.has_started)
            || self.charter.is_slow()
    }

    /// Until when the seated may stay and talk, once the match has finished.
    pub fn lingers_until(&self) -> Option<i64> {
        self.ended_at.filter(|_| self.status == RoomStatus::Finished).map(|at| at + limits::LINGERING_MS)
    }

    /// A line for the seated to hear. It is no part of the log.
    pub fn talk(&self, speaker: Option<Uuid>, text: String, now: i64) -> Result<Talk, Refusal> {
        let Player { seat, sitter, .. } = self.seated(speaker)?;
        require_one_line("text", &text, limits::TALK_CHARACTERS)?;
        if self.lingers_until().is_none_or(|until| until <= now) {
            self.check_not_over()?;
        }
        require(self.charter.talk, Refusal::TalkOff)?;
        Ok(Talk {
            seat: seat.0,
            player: sitter.id,
            name: sitter.name.clone(),
            kind: sitter.kind,
            text,
            at: Time::from_ms(now),
        })
    }

    pub(super) fn shown_options(&self) -> GameOptions {
        GameOptions(self.charter.options.clone())
    }

    pub(super) fn shown_players(&self, connected: Option<&[Uuid]>) -> Vec<RoomPlayer> {
        let shown = self.by_seat().map(|player| RoomPlayer {
            seat: player.seat.0,
            id: player.sitter.id,
            name: player.sitter.name.clone(),
            kind: player.is_house_bot().then_some(SitterKind::House).or(player.sitter.kind),
            bot: player.is_house_bot(),
            level: player.sitter.level,
            bot_account: player.sitter.bot_account,
            chose_seat: player.sitter.chosen_seat == Some(player.seat),
            seeded: !player.sitter.seed.is_empty(),
            played_by_house: player.played_by_house,
            no_show: player.no_show,
            connected: connected
                .map(|connected| player.is_house_bot() || connected.contains(&player.sitter.id)),
        });
        shown.collect()
    }

    fn invite_for(&self, viewer: Option<Uuid>) -> Option<String> {
        let belongs = self.player(viewer).is_some() || (viewer.is_some() && viewer == self.host);
        self.charter.invite.clone().filter(|_| belongs)
    }

    fn moved_seq(&self, player: Option<&Player>) -> Option<u32> {
        player.filter(|_| self.charter.is_slow()).map(|player| player.moved_seq)
    }

    fn expires_at(&self) -> Option<Time> {
        (self.status == RoomStatus::Waiting).then(|| Time::from_ms(self.charter.expires_at))
    }

    fn result(&self) -> Option<MatchResult> {
        (self.status == RoomStatus::Finished).then(|| {
            let nets =
                (0..).zip(&self.settled_net).map(|(seat, net)| (self.side_of(Seat(seat)).into(), net.0));
            MatchResult::of(&Vec::from_iter(nets))
        })
    }

    fn events(&self, seat: Option<Seat>, step: &Step) -> Vec<AnyEvent> {
        let played = step.played.then(|| self.part::<Vec<_>>(|game, out| game.write_fresh_events(seat, out)));
        let mut events: Vec<_> = step.before.iter().cloned().map(AnyEvent::Room).collect();
        events.extend(played.flatten().into_iter().flatten().map(AnyEvent::Game));
        events.extend(step.after.iter().cloned().map(AnyEvent::Room));
        events
    }

    fn legal(&self, seat: Option<Seat>) -> Vec<Move> {
        let seat = seat.filter(|seat| self.to_act().contains(*seat));
        self.game.as_ref().zip(seat).map(|(game, seat)| game.legal_for(seat)).unwrap_or_default()
    }

    fn view(&self, seat: Option<Seat>) -> Option<View> {
        self.game.as_ref()?.view_for(seat)
    }

    fn last_deal(&self, seat: Option<Seat>) -> Option<LastDeal> {
        self.part(|game, out| game.write_last_deal(seat, out))
    }

    fn part<Part: DeserializeOwned>(&self, write: impl FnOnce(&dyn Match, &mut Vec<u8>)) -> Option<Part> {
        self.game.as_deref().and_then(|game| written(|out| write(game, out)))
    }
}

pub(super) fn in_numbers(fish: Vec<Fish>) -> Vec<i64> {
    fish.into_iter().map(|fish| fish.0).collect()
}
