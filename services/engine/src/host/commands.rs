//! Takes a command to its room, and says which piece of the engine does it.

use std::{sync::Arc, time::Duration};

use mansfield_proto::{
    common::Refusal,
    engine::{Command, command::Kind},
};
use mansfield_runtime::{clock, telemetry};
use tokio::{
    sync::{Mutex, OwnedMutexGuard, OwnedSemaphorePermit},
    time::{Instant, sleep},
};
use tracing::Instrument;
use uuid::Uuid;

use super::{Engine, Link, counsel::Asker, desk::Desk};
use crate::room::{Room, limits, no_such_room, opening::id_of};

/// How long an answer waits for fish to reach a wallet, so that the caller's next look finds them there.
const REPAYMENT_PATIENCE: Duration = Duration::from_secs(1);

impl Engine {
    /// Each command needs one of these while it runs.
    pub fn admit(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        self.commands.clone().try_acquire_owned().map_err(|_| {
            self.metrics.shed.add(1, &[]);
            Refusal::overloaded("The engine has too much to do.")
        })
    }

    /// Must run to its end, in a task of its own: dropped midway, it would leave a room half changed.
    /// A watch is answered on its link, and gives no JSON here.
    pub async fn obey(
        self: Arc<Self>,
        command: Command,
        link: Option<Arc<Link>>,
    ) -> Result<Vec<u8>, Refusal> {
        let began = matches!(command.kind, Some(Kind::Play(_))).then(Instant::now);
        let span = telemetry::child_span(span_name(command.kind.as_ref()), &command.traceparent);
        span.record("room", command.room.as_str());
        let answer = self.take_to_room(command, link).instrument(span).await;
        if let Some(began) = began.filter(|_| answer.is_ok()) {
            self.metrics.move_duration.record(began.elapsed().as_secs_f64(), &[]);
        }
        answer
    }

    async fn take_to_room(
        self: &Arc<Self>,
        command: Command,
        link: Option<Arc<Link>>,
    ) -> Result<Vec<u8>, Refusal> {
        let room = Uuid::try_parse(&command.room).map_err(|_| no_such_room())?;
        let caller = command.caller.as_ref().map(|player| id_of("caller", &player.id)).transpose()?;
        let asker = Asker { room, player: caller, invite: &command.invite };
        match command.kind {
            Some(Kind::GetRecord(asked)) => return Box::pin(self.record(asker, asked.steps)).await,
            Some(Kind::Advise(_)) => return Box::pin(self.advise(asker)).await,
            Some(Kind::Review(asked)) => return Box::pin(self.review(asker, asked)).await,
            _ => {}
        }
        let repays = matches!(command.kind, Some(Kind::Leave(_) | Kind::Remove(_) | Kind::Void(_)));
        let desk = self.lock(room).await?;
        let lock = repays.then(|| OwnedMutexGuard::mutex(&desk).clone());
        let answer =
            self.at_desk(desk, async |desk| self.carry_out(desk, caller, command, link).await).await?;
        if let Some(lock) = lock {
            Box::pin(wait_for_repayment(&lock)).await;
        }
        Ok(answer)
    }

    async fn carry_out(
        self: &Arc<Self>,
        desk: &mut Desk,
        caller: Option<Uuid>,
        command: Command,
        link: Option<Arc<Link>>,
    ) -> Result<Vec<u8>, Refusal> {
        let kind = command
            .kind
            .ok_or_else(|| Refusal::invalid("bad_command", "This engine does not know that command."))?;
        match (&kind, caller) {
            (Kind::Open(_), _) => {}
            // A repeat: having left, the caller may no longer see a private room.
            (Kind::Leave(_), Some(caller)) if desk.room()?.has_left(caller) => return Ok(Vec::new()),
            _ => check_admitted(desk.room()?, caller, &command.invite)?,
        }
        let now = clock::now_ms();
        desk.used_at = now;
        let quiet = matches!(&kind, Kind::Play(play) if play.quiet);
        let deed = match kind {
            Kind::Play(play) => self.play(desk, caller, &play).await.map(|()| None),
            Kind::Open(open) => Box::pin(self.open(desk, command.caller.as_ref(), open)).await.map(|()| None),
            Kind::Sit(sit) => Box::pin(self.sit(desk, command.caller.as_ref(), sit)).await.map(|()| None),
            Kind::StartNow(start) => Box::pin(self.start_now(desk, caller, start.bots)).await.map(|()| None),
            Kind::Seed(seed) => desk.room()?.seeding(caller, seed.seed),
            Kind::Resume(_) => desk.room()?.resuming(caller),
            Kind::Remove(remove) => desk.room()?.removing(caller, id_of("player", &remove.player)?),
            Kind::Pause(pause) => desk.room()?.pausing(caller, pause.seconds),
            Kind::Void(void) if caller.is_none() => desk.room()?.voiding(void.reason),
            Kind::Void(_) => Err(Refusal::forbidden("forbidden", "Only the operator may void a room.")),
            Kind::Leave(_) => {
                let leaving = desk.room()?.leaving(caller)?;
                return self.enact(desk, leaving).await.map(|()| Vec::new());
            }
            Kind::Say(say) => return talk(desk, caller, &say.text, now).map(|()| Vec::new()),
            Kind::Watch(watch) => {
                let link = link.ok_or_else(|| Refusal::invalid("bad_command", "A watch needs a link."))?;
                return Box::pin(self.watch(desk, link, command.id, caller, watch))
                    .await
                    .map(|()| Vec::new());
            }
            Kind::Look(_) | Kind::GetRecord(_) | Kind::Advise(_) | Kind::Review(_) => Ok(None),
        }?;
        if deed.is_some() {
            self.enact(desk, deed).await?;
        }
        if let Some(player) =
            caller.filter(|_| desk.room.as_ref().is_some_and(|room| room.player(caller).is_some()))
        {
            desk.watchers.heard_from(player, now);
        }
        if quiet { Ok(Vec::new()) } else { desk.snapshot(caller) }
    }
}

/// A private room does not exist for a player without its invite. A service sees it as a spectator.
pub(super) fn check_admitted(room: &Room, caller: Option<Uuid>, invite: &str) -> Result<(), Refusal> {
    if caller.is_none_or(|player| room.admits(player, invite)) { Ok(()) } else { Err(no_such_room()) }
}

fn talk(desk: &Desk, caller: Option<Uuid>, text: &str, now: i64) -> Result<(), Refusal> {
    let room = desk.room()?;
    let speaker = room.seated(caller)?;
    limits::one_line("text", text, limits::TALK_CHARACTERS)?;
    room.check_not_over()?;
    if !room.charter.talk {
        return Err(Refusal::forbidden("talk_off", "Table talk is off in this room."));
    }
    desk.watchers.tell_seated(room, speaker.sitter.id, Room::talk(speaker, text, now));
    Ok(())
}

async fn wait_for_repayment(desk: &Mutex<Desk>) {
    let give_up = Instant::now() + REPAYMENT_PATIENCE;
    while Instant::now() < give_up && !desk.lock().await.outbox.is_empty() {
        sleep(Duration::from_millis(5)).await;
    }
}

fn span_name(kind: Option<&Kind>) -> &'static str {
    match kind {
        Some(Kind::Play(_)) => "engine play",
        Some(Kind::Open(_)) => "engine open",
        Some(Kind::Sit(_)) => "engine sit",
        Some(Kind::Look(_)) => "engine look",
        Some(Kind::Watch(_)) => "engine watch",
        _ => "engine command",
    }
}
