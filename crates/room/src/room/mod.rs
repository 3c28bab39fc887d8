//! A room's state, and the plain questions that can be asked of it. Only `apply`, `replay`, `rename` and the time change it.

mod access;
mod apply;
mod clock;
mod daily;
mod debts;
mod invitations;
mod playing;
mod record;
mod replay;
mod seating;
mod show;

use mansfield_api::rooms::{Invitee, RoomStatus};
use mansfield_games::{Fish, Match, Payment, Rules, Seat, Seats, Shuffle};
use uuid::Uuid;

pub use self::{
    apply::Failure,
    clock::{Awaited, Due},
    debts::{Debt, PursePayment},
    playing::Turn,
    show::Hosting,
};
use crate::{charter::Charter, player::Player, refusal::Unsupported};

/// Times are in milliseconds since 1970. A caller or viewer of `None` is a service, or the operator.
pub struct Room {
    id: Uuid,
    seq: u32,
    charter: Charter,
    /// None if this release lacks them, or a feature that the room needs.
    rules: Option<&'static dyn Rules>,
    unsupported: Option<Unsupported>,
    status: RoomStatus,
    host: Option<Uuid>,
    /// In the order that they sat down.
    players: Vec<Player>,
    gone: Vec<Gone>,
    /// Those who have yet to answer. Their seats are kept until the start, and they may look on after it.
    invited: Vec<Invitee>,
    declined: Vec<Uuid>,
    /// Who made each sitting, seed, invite and invitation, until the start.
    changes_by: Vec<Uuid>,
    created_at: i64,
    has_started: bool,
    ended_at: Option<i64>,
    void_reason: Option<String>,
    clock: clock::Clock,
    /// Of a daily deal.
    day_is_over: bool,
    /// None before the start, once void, and when the rules could not replay the log.
    game: Option<Box<dyn Match>>,
    packs_dealt: u32,
    /// The payments of the deal under way, which the ledger hears of only when it ends.
    unsettled: Vec<Payment>,
    /// These three are of finished deals.
    settled_net: Vec<Fish>,
    scores: Vec<i32>,
    deals: u32,
}

struct Gone {
    player: Uuid,
    removed: bool,
}

impl Room {
    pub(crate) fn blank(id: Uuid, charter: Charter, rules: Option<&'static dyn Rules>) -> Self {
        let seats = usize::from(charter.seats);
        Self {
            id,
            seq: 0,
            host: charter.host,
            charter,
            rules,
            unsupported: None,
            status: RoomStatus::Waiting,
            players: Vec::with_capacity(seats),
            gone: Vec::new(),
            invited: Vec::new(),
            declined: Vec::new(),
            changes_by: Vec::new(),
            created_at: 0,
            has_started: false,
            ended_at: None,
            void_reason: None,
            clock: clock::Clock::default(),
            day_is_over: false,
            game: None,
            packs_dealt: 0,
            unsettled: Vec::new(),
            settled_net: vec![Fish(0); seats],
            scores: vec![0; seats],
            deals: 0,
        }
    }

    pub fn id(&self) -> Uuid {
        self.id
    }

    /// The number of the last entry, from 1.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn charter(&self) -> &Charter {
        &self.charter
    }

    pub fn status(&self) -> RoomStatus {
        self.status
    }

    pub fn has_started(&self) -> bool {
        self.has_started
    }

    pub fn ended_at(&self) -> Option<i64> {
        self.ended_at
    }

    pub fn void_reason(&self) -> Option<&str> {
        self.void_reason.as_deref()
    }

    pub fn is_over(&self) -> bool {
        self.ended_at.is_some()
    }

    pub fn is_rated(&self) -> bool {
        self.charter.terms().rated && !self.players.iter().any(Player::is_house_bot)
    }

    pub fn player(&self, id: Option<Uuid>) -> Option<&Player> {
        self.players.iter().find(|player| Some(player.sitter.id) == id)
    }

    pub fn people(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.is_house_bot())
    }

    pub fn by_seat(&self) -> impl Iterator<Item = &Player> {
        (0..self.charter.seats).filter_map(|seat| self.at(Seat(seat)))
    }

    /// Partners for the whole match share a side.
    pub fn side_of(&self, seat: Seat) -> u8 {
        self.rules.map_or(seat.0, |rules| rules.side_of(self.charter.seats, seat))
    }

    /// Nobody is to act during a pause.
    pub fn to_act(&self) -> Seats {
        self.game.as_ref().filter(|_| !self.clock.is_paused()).map_or(Seats::NONE, |game| game.to_act())
    }

    pub fn net(&self) -> Vec<Fish> {
        self.game.as_ref().map_or_else(|| self.settled_net.clone(), |game| game.net())
    }

    pub fn scores(&self) -> Vec<i32> {
        self.game.as_ref().map_or_else(|| self.scores.clone(), |game| game.scores())
    }

    /// Makes the room what a replay would give, once the name has been changed in its log.
    pub fn rename(&mut self, player: Uuid, name: &str) {
        let seated = self.players.iter_mut().map(|it| (it.sitter.id, &mut it.sitter.name));
        let invited = self.invited.iter_mut().map(|it| (it.id, &mut it.name));
        let host = self.charter.host.zip(self.charter.host_name.as_mut());
        for (_, old) in seated.chain(invited).chain(host).filter(|(id, _)| *id == player) {
            name.clone_into(old);
        }
    }

    fn at(&self, seat: Seat) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    fn shuffle(&self) -> Shuffle {
        if let Some(daily) = &self.charter.daily {
            return Shuffle::of_day(
                self.charter.secret,
                &daily.day,
                &self.charter.game,
                &self.id.to_string(),
            );
        }
        let seeds: Vec<_> = self.players.iter().map(|player| player.sitter.seed.clone()).collect();
        Shuffle::new(self.charter.secret, &self.charter.shuffled_as.unwrap_or(self.id).to_string(), &seeds)
    }
}
