//! What each deed does to a room, both when it is new and when the log is replayed.

use mansfield_api::{
    Time,
    rooms::{Mover, RoomEvent as Event, RoomStatus},
};
use mansfield_games::{Fish, Party, Payment, Seat, Seats, Status};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::Room;
use crate::{
    limits,
    log::{Deed, Entry},
    player::{Player, Sitter},
    refusal::Refusal,
    step::Step,
};

type Applied = Result<(), mansfield_games::Refusal>;

/// Why deeds were not enacted.
#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// An illegal move, which changes nothing.
    Refused(Refusal),
    /// The room may be half changed, and must be replayed from what was stored.
    Spoilt(Refusal),
}

impl Room {
    /// Applies deeds, and what follows from them by itself. `each` sees the room after every entry.
    pub fn enact(
        &mut self,
        deeds: impl IntoIterator<Item = Deed>,
        at: i64,
        mut each: impl FnMut(&Self, Entry, &Step),
    ) -> Result<(), Failure> {
        let (mut deeds, seq) = (deeds.into_iter(), self.seq);
        while let Some(did) = deeds.next().or_else(|| self.sequel()) {
            self.check_in_time(&did, at).map_err(Failure::Refused)?;
            let step = self.apply(&did, at).map_err(|refusal| match did {
                Deed::Moved { .. } if self.seq == seq && !self.is_broken() => {
                    Failure::Refused(refusal.into())
                }
                _ => Failure::Spoilt(refusal.into()),
            })?;
            let net = step.deal_ended.then(|| self.settled_net.clone());
            let finished = self.status == RoomStatus::Finished;
            each(self, Entry { at, did, deadline: self.clock.deadline, net, finished }, &step);
        }
        Ok(())
    }

    pub(super) fn apply(&mut self, did: &Deed, at: i64) -> Result<Step, mansfield_games::Refusal> {
        let mut step = Step::default();
        match did {
            Deed::Opened { players, .. } | Deed::OpenedNeeding { players, .. } => {
                self.open(players, at, &mut step)?
            }
            Deed::Sat(sitter) => {
                self.changes_by.push(sitter.id);
                self.seat(sitter, &mut step);
            }
            Deed::Left { player, removed } => self.unseat(*player, *removed, &mut step),
            Deed::Seeded { player, seed } => {
                self.changes_by.push(*player);
                for seeder in self.players.iter_mut().filter(|it| it.sitter.id == *player) {
                    seeder.sitter.seed.clone_from(seed);
                    step.change_players(Event::PlayerSeeded {
                        player: *player,
                        name: seeder.sitter.name.clone(),
                    });
                }
            }
            Deed::Reinvited { invite } => {
                self.changes_by.extend(self.host);
                self.charter.invite = Some(invite.clone());
                step.change_players(Event::InviteChanged);
            }
            Deed::Invited(invitee) => {
                self.changes_by.extend(self.host);
                self.invite(invitee.clone(), &mut step);
            }
            Deed::Declined { player } => self.decline(*player, &mut step),
            Deed::Withdrawn { player } => self.withdraw(*player, &mut step),
            Deed::Started { seating, buy_in } => self.start(seating, *buy_in, at, &mut step)?,
            Deed::Moved { seat, by, made } => self.play(*seat, *by, made.get(), at, &mut step)?,
            Deed::Retired { seat } => self.give_to_house(*seat, &mut step),
            Deed::Resumed { seat } => self.take_back(*seat, at, &mut step),
            Deed::Paused { seconds } => {
                step.before.push(Event::RoomPaused { until: Time::from_ms(self.clock.pause(at, *seconds)) });
            }
            Deed::Unpaused => {
                self.clock.unpause(at, self.turn_seconds());
                step.before.push(Event::RoomUnpaused);
            }
            Deed::Voided { reason } => self.void(reason, at, &mut step),
        }
        self.clock.deadline = self.clock.deadline.map(|deadline| self.day_ends_at().unwrap_or(deadline));
        self.seq += 1;
        Ok(step)
    }

    fn open(&mut self, players: &[Sitter], at: i64, step: &mut Step) -> Applied {
        self.created_at = at;
        step.before.push(Event::RoomOpened);
        players.iter().for_each(|sitter| self.seat(sitter, step));
        std::mem::take(&mut self.charter.invited).into_iter().for_each(|invitee| self.invite(invitee, step));
        step.players_changed = true;
        let (Some(rules), charter) = (self.rules, &mut self.charter) else { return Ok(()) };
        // Options that were not stored take their defaults.
        let agreed = rules.terms(charter.seats, charter.stake.0, Some(charter.options.get()))?;
        charter.options = RawValue::from_string(agreed.options).unwrap_or_default();
        Ok(())
    }

    fn seat(&mut self, sitter: &Sitter, step: &mut Step) {
        let free =
            (0..self.charter.seats).map(Seat).find(|seat| self.at(*seat).is_none()).unwrap_or_default();
        let seat = sitter.chosen_seat.unwrap_or(free);
        if let Some(displaced) = self.at_mut(seat) {
            displaced.seat = free;
        }
        self.take_invitation(sitter.id);
        self.players.push(Player::new(sitter.clone(), seat));
        step.change_players(Event::PlayerSat { player: sitter.id, name: sitter.name.clone() });
    }

    fn unseat(&mut self, player: Uuid, removed: bool, step: &mut Step) {
        let name = match self.players.iter().position(|it| it.sitter.id == player) {
            Some(place) => step.left.insert(self.players.remove(place).sitter).name.clone(),
            None => self.charter.host_name.clone().unwrap_or_default(),
        };
        self.see_off(player, removed, step);
        step.change_players(match removed {
            true => Event::PlayerRemoved { player, name },
            false => Event::PlayerLeft { player, name },
        });
    }

    fn start(&mut self, seating: &[Seat], buy_in: Fish, at: i64, step: &mut Step) -> Applied {
        let seats = seating.len() as u8;
        self.players.iter_mut().zip(seating).for_each(|(player, seat)| player.seat = *seat);
        (self.charter.seats, self.charter.buy_in) = (seats, buy_in);
        (self.status, self.has_started, step.started) = (RoomStatus::Playing, true, true);
        self.settled_net.truncate(seating.len());
        self.scores.truncate(seating.len());
        self.changes_by = Vec::new();
        let dealer = self.shuffle().dealer(seats);
        let options = self.charter.options.get().to_owned();
        let agreed = mansfield_games::Terms { seats, stake: self.charter.stake, buy_in, options };
        self.game = self.rules.map(|rules| rules.start(&agreed, dealer)).transpose()?;
        step.change_players(Event::RoomStarted { dealer: dealer.0 });
        self.play_on(Seats::NONE, at, step)
    }

    fn play(&mut self, seat: Seat, by: Mover, made: &str, at: i64, step: &mut Step) -> Applied {
        let others_to_act = self.to_act().without(seat);
        if let Some(game) = &mut self.game {
            game.begin_step();
            game.play(seat, made)?;
        }
        let (seq, in_tournament) = (self.seq + 1, self.charter.tournament.is_some());
        if let Some(mover) = self.at_mut(seat) {
            let is_no_show = in_tournament && mover.is_awaited_first() && by != Mover::Player;
            mover.no_show |= is_no_show;
            mover.moves.push(seq);
            mover.moves_by_house += usize::from(!matches!(by, Mover::Player));
            match by {
                Mover::Player => {
                    (mover.timeouts_running, mover.moved_seq) = (0, seq);
                    if std::mem::take(&mut mover.played_by_house) {
                        step.change_players(Event::PlayerResumed { seat: seat.0 });
                    }
                }
                Mover::Clock => {
                    mover.timeouts_running += 1;
                    step.before.push(Event::TurnTimedOut { seat: seat.0 });
                    if is_no_show || mover.timeouts_running >= limits::TIMEOUTS_TO_LOSE_SEAT {
                        self.give_to_house(seat, step);
                    }
                }
                Mover::House => {}
            }
        }
        self.play_on(others_to_act, at, step)
    }

    /// Deals for as long as the game wants packs, and sets apart the payments of each deal that ends.
    fn play_on(&mut self, others_to_act: Seats, at: i64, step: &mut Step) -> Applied {
        let wants_pack = self.game.as_ref().is_some_and(|game| game.status() == Status::NeedsPack);
        let shuffle = wants_pack.then(|| self.shuffle());
        let (Some(game), Some(rules)) = (&mut self.game, self.rules) else { return Ok(()) };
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
            if let Err(refusal) = game.deal(&shuffle.pack(rules, self.packs_dealt)) {
                // Unlike a refused move, this leaves a match that cannot go on.
                self.game = None;
                return Err(refusal);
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
            self.clock.begin_turn(at, self.turn_seconds(), step.deal_ended);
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

    fn give_to_house(&mut self, seat: Seat, step: &mut Step) {
        if let Some(player) = self.at_mut(seat) {
            player.played_by_house = true;
            step.change_players(Event::HouseTookSeat { seat: seat.0 });
        }
    }

    fn take_back(&mut self, seat: Seat, at: i64, step: &mut Step) {
        let to_act = self.to_act().contains(seat);
        let Some(player) = self.at_mut(seat) else { return };
        (player.played_by_house, player.timeouts_running) = (false, 0);
        player.resumes += 1;
        let turn = player.turn();
        if to_act && player.renewed_at_turn.replace(turn) != Some(turn) {
            self.clock.begin_turn(at, self.turn_seconds(), false);
        }
        step.change_players(Event::PlayerResumed { seat: seat.0 });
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
        (self.status, self.ended_at, self.clock) = (status, Some(at), Default::default());
        step.ended = true;
    }

    fn at_mut(&mut self, seat: Seat) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.seat == seat)
    }
}
