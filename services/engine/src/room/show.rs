//! A room as one viewer may see it. Cards come only from the game, written for that viewer's seat.

use mansfield_games::{Fish, Seat};
use mansfield_proto::engine::{Brief, RoomStatus};
use serde::Serialize;
use uuid::Uuid;

use super::{
    Player, Room, Step,
    json::{self, Object, Time},
    status_word,
};

/// What a snapshot shows that is not in the log.
pub struct Hosting<'a> {
    pub now: i64,
    pub connected: &'a [Uuid],
    pub settled: bool,
}

#[derive(Serialize)]
struct ShownPlayer<'a> {
    seat: Seat,
    id: Uuid,
    name: &'a str,
    bot: bool,
    level: Option<mansfield_bots::Level>,
    bot_account: bool,
    chose_seat: bool,
    seeded: bool,
    played_by_house: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    connected: Option<bool>,
}

impl Room {
    pub fn snapshot(&self, viewer: Option<Uuid>, hosting: &Hosting<'_>) -> Vec<u8> {
        let player = self.player(viewer);
        let charter = &self.charter;
        let mut room = Object::with_capacity(2048);
        self.write_terms(&mut room);
        room.member("seq", self.seq)
            .member("commitment", mansfield_games::commitment(&charter.secret))
            .member("settlement", if hosting.settled { "settled" } else { "pending" })
            .member("talk", charter.talk)
            .member("host", charter.host)
            .member("invite", player.and(charter.invite.as_deref()))
            .member("expires_at", (self.status == RoomStatus::Waiting).then_some(Time(charter.expires_at)))
            .member("void_reason", &self.void_reason)
            .member("players", self.shown_players(Some(hosting.connected)))
            .member("server_time", Time(hosting.now));
        self.write_play(player, &mut room);
        self.write_last_deal(player, &mut room);
        room.finish()
    }

    /// The frame for the last entry. It depends on the log alone, so a resumed stream repeats it exactly.
    pub fn update(&self, viewer: Option<Uuid>, step: &Step) -> Vec<u8> {
        let player = self.player(viewer);
        let mut update = Object::with_capacity(1024);
        update.member("seq", self.seq).written("events", |out| self.write_events(player, step, out));
        self.write_play(player, &mut update);
        if step.players_changed {
            update
                .member("players", self.shown_players(None))
                .member("seats", self.charter.seats)
                .member("buy_in", self.charter.buy_in)
                .member("host", self.charter.host);
        }
        if step.deal_ended || step.ended {
            self.write_last_deal(player, &mut update);
        }
        if let Some(reason) = &self.void_reason {
            update.member("void_reason", reason);
        }
        update.finish()
    }

    /// For lists: no cards and no invite. It is stored, and rewritten only when a list would change.
    pub fn summary(&self) -> String {
        let mut room = Object::with_capacity(1024);
        self.write_terms(&mut room);
        room.member("status", status_word(self.status))
            .member("players", self.shown_players(None))
            .member("scores", &self.scores)
            .member("net", &self.settled_net);
        String::from_utf8(room.finish()).unwrap_or_default()
    }

    pub fn brief(&self, viewer: Option<Uuid>, settled: bool) -> Brief {
        let player = self.player(viewer);
        let my_turn = player.is_some_and(|player| self.to_act().contains(player.seat));
        let net =
            player.filter(|_| self.is_over()).and_then(|player| self.settled_net.get(player.seat.index()));
        Brief {
            status: self.status.into(),
            seated: player.is_some(),
            my_turn,
            played_by_house: player.is_some_and(|player| player.played_by_house),
            turn: player.map_or(0, Player::turn),
            deadline: self.deadline.filter(|_| my_turn),
            settled,
            net: net.map_or(0, |net| net.0),
        }
    }

    pub fn presence(connected: &[Uuid]) -> Vec<u8> {
        let mut presence = Object::with_capacity(128);
        presence.member("connected", connected);
        presence.finish()
    }

    pub fn clock(&self, now: i64) -> Vec<u8> {
        let mut clock = Object::with_capacity(128);
        clock.member("deadline", self.deadline.map(Time)).member("server_time", Time(now));
        clock.finish()
    }

    pub fn talk(speaker: &Player, text: &str, now: i64) -> Vec<u8> {
        let mut talk = Object::with_capacity(256);
        talk.member("seat", speaker.seat)
            .member("player", speaker.sitter.id)
            .member("name", &speaker.sitter.name)
            .member("text", text)
            .member("at", Time(now));
        talk.finish()
    }

    fn write_terms(&self, room: &mut Object) {
        let charter = &self.charter;
        room.member("id", self.id)
            .member("game", &charter.game)
            .member("seats", charter.seats)
            .member("stake", charter.stake)
            .member("buy_in", charter.buy_in)
            .member("options", &charter.options)
            .member("turn_seconds", charter.turn_seconds)
            .member("private", self.is_private())
            .member("practice", charter.practice)
            .member("created_at", Time(self.created_at))
            .member("ended_at", self.ended_at.map(Time));
    }

    fn write_play(&self, player: Option<&Player>, room: &mut Object) {
        let seat = player.map(|player| player.seat);
        let to_act = self.to_act();
        room.member("status", status_word(self.status))
            .member("seat", seat)
            .member("turn", player.map(Player::turn))
            .member("to_act", to_act)
            .member("deadline", self.deadline.map(Time))
            .member("paused_until", self.paused_until.map(Time))
            .member("deals", self.deals)
            .member("scores", self.scores())
            .member("net", self.net())
            .member("pot", self.game.as_ref().map_or(Fish(0), |game| game.pot()))
            .written("legal", |out| match (&self.game, seat) {
                (Some(game), Some(seat)) if to_act.contains(seat) => game.write_legal(seat, out),
                _ => out.extend_from_slice(b"[]"),
            })
            .written("view", |out| match &self.game {
                Some(game) => game.write_view(seat, out),
                None => out.extend_from_slice(b"null"),
            });
    }

    fn write_last_deal(&self, player: Option<&Player>, room: &mut Object) {
        room.written("last_deal", |out| match &self.game {
            Some(game) => game.write_last_deal(player.map(|player| player.seat), out),
            None => out.extend_from_slice(b"null"),
        });
    }

    /// One array of the room's events and the game's.
    fn write_events(&self, player: Option<&Player>, step: &Step, out: &mut Vec<u8>) {
        let start = out.len();
        // Each part is written as an array, then spliced to the last by trading its brackets for a comma.
        let mut splice = |write: &dyn Fn(&mut Vec<u8>)| {
            let at = out.len();
            write(out);
            out.pop();
            match out.get_mut(at..) {
                Some([opening, _, ..]) => *opening = if at == start { b'[' } else { b',' },
                _ => out.truncate(at),
            }
        };
        splice(&|out| json::write(&step.before, out));
        if let Some(game) = self.game.as_ref().filter(|_| step.played) {
            splice(&|out| game.write_fresh_events(player.map(|player| player.seat), out));
        }
        splice(&|out| json::write(&step.after, out));
        out.extend_from_slice(if out.len() == start { b"[]" } else { b"]" });
    }

    pub(super) fn shown_players(&self, connected: Option<&[Uuid]>) -> impl Serialize {
        let shown = self.by_seat().map(|player| ShownPlayer {
            seat: player.seat,
            id: player.sitter.id,
            name: &player.sitter.name,
            bot: player.is_house_bot(),
            level: player.sitter.level,
            bot_account: player.sitter.bot_account,
            chose_seat: player.sitter.chosen_seat == Some(player.seat),
            seeded: !player.sitter.seed.is_empty(),
            played_by_house: player.played_by_house,
            connected: connected
                .map(|connected| player.is_house_bot() || connected.contains(&player.sitter.id)),
        });
        shown.collect::<Vec<_>>()
    }
}
