//! What each entry does to a room, both when it is new and when the log is replayed.

use mansfield_games::{Fish, Party, Payment, Rules, Seat, Seats, Status, Terms};
use mansfield_proto::{common::Refusal, engine::RoomStatus};
use uuid::Uuid;

use super::{
    Gone, Player, Room,
    entry::{Charter, Deed, Entry, Mover, Sitter},
    event::Event,
    json::Time,
    limits, refused,
};

/// What came of one entry.
#[derive(Default)]
pub struct Step {
    /// The room's own events, before and after the game's.
    pub(super) before: Vec<Event>,
    pub(super) after: Vec<Event>,
    pub(super) played: bool,
    pub(super) deal_ended: bool,
    pub players_changed: bool,
    /// The payments of the deals that ended.
    pub payments: Vec<Payment>,
    /// Who gave up a seat before the start.
    pub left: Option<Sitter>,
    pub started: bool,
    pub ended: bool,
}

impl Room {
    /// A room with no entry yet; its `Opened` comes next.
    pub fn blank(id: Uuid, charter: Charter, rules: &'static dyn Rules) -> Self {
        let seats = usize::from(charter.seats);
        Self {
            id,
            seq: 0,
            opener: charter.host,
            charter,
            status: RoomStatus::Waiting,
            players: Vec::with_capacity(seats),
            rules,
            created_at: 0,
            ended_at: None,
            deadline: None,
            game: None,
            packs_dealt: 0,
            turn_began_at: 0,
            reading: false,
            paused_until: None,
            pause_seconds_used: 0,
            unsettled: Vec::new(),
            settled_net: vec![Fish(0); seats],
            scores: vec![0; seats],
            deals: 0,
            gone: Vec::new(),
            void_reason: None,
        }
    }

    /// Applies a new deed, and gives the entry to store. An illegal move changes nothing.
    pub fn extend(&mut self, did: Deed, at: i64) -> Result<(Entry, Step), Refusal> {
        let step = self.apply(&did, at)?;
        let net = step.deal_ended.then(|| self.settled_net.clone());
        let finished = self.status == RoomStatus::Finished;
        Ok((Entry { at, did, deadline: self.deadline, net, finished }, step))
    }

    pub(super) fn apply(&mut self, did: &Deed, at: i64) -> Result<Step, Refusal> {
        let mut step = Step::default();
        match did {
            Deed::Opened { players, .. } => {
                self.created_at = at;
                step.before.push(Event::RoomOpened);
                players.iter().for_each(|sitter| self.seat(sitter, &mut step));
            }
            Deed::Sat(sitter) => self.seat(sitter, &mut step),
            Deed::Left { player, removed } => self.unseat(*player, *removed, &mut step),
            Deed::Seeded { player, seed } => {
                for seeder in self.players.iter_mut().filter(|it| it.sitter.id == *player) {
                    seeder.sitter.seed.clone_from(seed);
                    step.before
                        .push(Event::PlayerSeeded { player: *player, name: seeder.sitter.name.clone() });
                    step.players_changed = true;
                }
            }
            Deed::Started { seating, buy_in } => self.start(seating, *buy_in, at, &mut step)?,
            Deed::Moved { seat, by, made } => self.play(*seat, *by, made.get(), at, &mut step)?,
            Deed::Retired { seat } => self.give_to_house(*seat, &mut step),
            Deed::Resumed { seat } => self.take_back(*seat, at, &mut step),
            Deed::Paused { seconds } => {
                let until = at + i64::from(*seconds) * 1000;
                self.pause_seconds_used += seconds;
                (self.paused_until, self.deadline) = (Some(until), None);
                step.before.push(Event::RoomPaused { until: Time(until) });
            }
            Deed::Unpaused => {
                self.paused_until = None;
                self.begin_turn(at, false);
                step.before.push(Event::RoomUnpaused);
            }
            Deed::Voided { reason } => self.void(reason, at, &mut step),
        }
        self.seq += 1;
        Ok(step)
    }

    fn seat(&mut self, sitter: &Sitter, step: &mut Step) {
        let free =
            (0..self.charter.seats).map(Seat).find(|seat| self.at(*seat).is_none()).unwrap_or_default();
        let seat = sitter.chosen_seat.unwrap_or(free);
        if let Some(displaced) = self.at_mut(seat) {
            displaced.seat = free;
        }
        self.players.push(Player {
            sitter: sitter.clone(),
            seat,
            played_by_house: false,
            moves: Vec::new(),
            timeouts_running: 0,
            resumes: 0,
            renewed_at_turn: None,
        });
        step.before.push(Event::PlayerSat { player: sitter.id, name: sitter.name.clone() });
        step.players_changed = true;
    }

    fn unseat(&mut self, player: Uuid, removed: bool, step: &mut Step) {
        let Some(place) = self.players.iter().position(|it| it.sitter.id == player) else { return };
        let sitter = self.players.remove(place).sitter;
        self.gone.retain(|gone| gone.player != player);
        self.gone.push(Gone { player, removed });
        if self.charter.host == Some(player) {
            let heir = self.people().next().map(|heir| heir.sitter.id);
            self.charter.host = heir;
        }
        let name = sitter.name.clone();
        step.before.push(if removed {
            Event::PlayerRemoved { player, name }
        } else {
            Event::PlayerLeft { player, name }
        });
        (step.players_changed, step.left) = (true, Some(sitter));
    }

    fn start(&mut self, seating: &[Seat], buy_in: Fish, at: i64, step: &mut Step) -> Result<(), Refusal> {
        let seats = seating.len() as u8;
        self.players.iter_mut().zip(seating).for_each(|(player, seat)| player.seat = *seat);
        (self.charter.seats, self.charter.buy_in, self.status) = (seats, buy_in, RoomStatus::Playing);
        self.settled_net.truncate(seating.len());
        self.scores.truncate(seating.len());
        let dealer = self.shuffle().dealer(seats);
        let options = self.charter.options.get().to_owned();
        let terms = Terms { seats, stake: self.charter.stake, buy_in, options };
        self.game = Some(self.rules.start(&terms, dealer).map_err(refused)?);
        step.before.push(Event::RoomStarted { dealer });
        (step.players_changed, step.started) = (true, true);
        self.play_on(Seats::NONE, at, step)
    }

    fn play(&mut self, seat: Seat, by: Mover, made: &str, at: i64, step: &mut Step) -> Result<(), Refusal> {
        let others_to_act = self.to_act().without(seat);
        if let Some(game) = &mut self.game {
            game.begin_step();
            game.play(seat, made).map_err(refused)?;
        }
        let seq = self.seq + 1;
        if let Some(mover) = self.at_mut(seat) {
            mover.moves.push(seq);
            match by {
                Mover::Player => {
                    mover.timeouts_running = 0;
                    if std::mem::take(&mut mover.played_by_house) {
                        step.before.push(Event::PlayerResumed { seat });
                        step.players_changed = true;
                    }
                }
                Mover::Clock => {
                    mover.timeouts_running += 1;
                    step.before.push(Event::TurnTimedOut { seat });
                    if mover.timeouts_running >= limits::TIMEOUTS_TO_LOSE_SEAT {
                        self.give_to_house(seat, step);
                    }
                }
                Mover::House => {}
            }
        }
        self.play_on(others_to_act, at, step)
    }

    /// Deals for as long as the game wants packs, and sets apart the payments of each deal that ends.
    fn play_on(&mut self, others_to_act: Seats, at: i64, step: &mut Step) -> Result<(), Refusal> {
        let wants_pack = self.game.as_ref().is_some_and(|game| game.status() == Status::NeedsPack);
        let shuffle = wants_pack.then(|| self.shuffle());
        let Some(game) = &mut self.game else { return Ok(()) };
        let mut counted = 0;
        loop {
            let fresh = game.fresh_payments();
            self.unsettled.extend_from_slice(fresh.get(counted..).unwrap_or_default());
            counted = fresh.len();
            if game.deals() > self.deals || game.status() == Status::Finished {
                step.payments.append(&mut self.unsettled);
                (self.deals, self.scores, step.deal_ended) = (game.deals(), game.scores(), true);
            }
            let Some(shuffle) = shuffle.as_ref().filter(|_| game.status() == Status::NeedsPack) else {
                break;
            };
            if let Err(refusal) = game.deal(&shuffle.pack(self.rules, self.packs_dealt)) {
                // Unlike a refused move, this leaves a match that cannot go on.
                self.game = None;
                return Err(refused(refusal));
            }
            self.packs_dealt += 1;
        }
        step.played = true;
        let (finished, to_act) = (game.status() == Status::Finished, game.to_act());
        step.payments.iter().for_each(|payment| self.count(payment));
        if finished {
            self.end(RoomStatus::Finished, at, step);
            step.after.push(Event::RoomFinished);
        } else if step.deal_ended || !others_to_act.iter().any(|seat| to_act.contains(seat)) {
            self.begin_turn(at, step.deal_ended);
        }
        Ok(())
    }

    fn count(&mut self, payment: &Payment) {
        for (party, amount) in [(payment.from, -payment.amount), (payment.to, payment.amount)] {
            if let Party::Seat(seat) = party
                && let Some(net) = self.settled_net.get_mut(seat.index())
            {
                *net += amount;
            }
        }
    }

    pub(super) fn begin_turn(&mut self, at: i64, reading: bool) {
        let time = i64::from(self.charter.turn_seconds) * 1000 + if reading { limits::READING_MS } else { 0 };
        (self.turn_began_at, self.reading) = (at, reading);
        self.deadline = self.paused_until.is_none().then_some(at + time);
    }

    fn give_to_house(&mut self, seat: Seat, step: &mut Step) {
        if let Some(player) = self.at_mut(seat) {
            player.played_by_house = true;
            step.before.push(Event::HouseTookSeat { seat });
            step.players_changed = true;
        }
    }

    fn take_back(&mut self, seat: Seat, at: i64, step: &mut Step) {
        let to_act = self.to_act().contains(seat);
        let Some(player) = self.at_mut(seat) else { return };
        (player.played_by_house, player.timeouts_running) = (false, 0);
        player.resumes += 1;
        let turn = player.turn();
        if to_act && player.renewed_at_turn.replace(turn) != Some(turn) {
            self.begin_turn(at, false);
        }
        step.before.push(Event::PlayerResumed { seat });
        step.players_changed = true;
    }

    /// Needs no rules: finished deals stand, and a carried pot is shared as the ledger shares it.
    fn void(&mut self, reason: &str, at: i64, step: &mut Step) {
        let pot = -self.settled_net.iter().map(|net| net.0).sum::<i64>();
        let seats = self.settled_net.len() as i64;
        for (seat, net) in (0..).zip(&mut self.settled_net) {
            *net += Fish(pot / seats + i64::from(seat < pot % seats));
        }
        (self.game, self.void_reason) = (None, Some(reason.to_owned()));
        self.unsettled.clear();
        self.end(RoomStatus::Void, at, step);
        step.after.push(Event::RoomVoided { reason: reason.to_owned() });
    }

    pub(super) fn end(&mut self, status: RoomStatus, at: i64, step: &mut Step) {
        (self.status, self.ended_at, self.deadline, self.paused_until) = (status, Some(at), None, None);
        step.ended = true;
    }

    fn at_mut(&mut self, seat: Seat) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.seat == seat)
    }
}
