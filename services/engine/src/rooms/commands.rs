//! Takes a command to its room, and says which piece of the engine does it.

use std::{sync::Arc, time::Duration};

use mansfield_api::Code;
use mansfield_proto::engine::{Command, Pause, command::Kind};
use mansfield_room::Refusal;
use mansfield_runtime::telemetry;
use tokio::time::{Instant, sleep};
use tracing::Instrument;
use uuid::Uuid;

use super::{
    advice::Asker,
    directory::RoomLock,
    hosted::HostedRoom,
    replies::Replies,
    runner::{Locked, Rooms},
    seating,
    services::Services,
    turns,
    watchers::Watcher,
    watching, wire,
};
use crate::error::{Error, Result, id_of};

/// How long an answer waits for fish to reach a wallet, so that the caller's next look finds them there.
const REPAYMENT_PATIENCE: Duration = Duration::from_secs(1);

/// Must run to its end, in a task of its own: dropped midway, it would leave a room half changed.
/// A watch is answered through `replies`, and gives no JSON here. The command is boxed, or each step that
/// passes it on would add its size to that task.
pub async fn obey(
    rooms: &Arc<Rooms>,
    command: Box<Command>,
    replies: Option<&Arc<Replies>>,
) -> Result<Vec<u8>> {
    let began = matches!(command.kind, Some(Kind::Play(_))).then(Instant::now);
    let span = telemetry::child_span(span_name(command.kind.as_ref()), &command.traceparent);
    span.record("room", command.room.as_str());
    let answer = take_to_room(rooms, command, replies).instrument(span).await;
    if let Some(began) = began.filter(|_| answer.is_ok()) {
        rooms.services().metrics.move_duration.record(began.elapsed().as_secs_f64(), &[]);
    }
    answer
}

async fn take_to_room(
    rooms: &Arc<Rooms>,
    command: Box<Command>,
    replies: Option<&Arc<Replies>>,
) -> Result<Vec<u8>> {
    let room = Uuid::try_parse(&command.room).map_err(|_| Refusal::NoSuchRoom)?;
    let caller = command.caller.as_ref().map(|player| id_of("caller", &player.id)).transpose()?;
    let asker = Asker { rooms, room, player: caller, invite: &command.invite };
    match command.kind {
        Some(Kind::GetRecord(asked)) if asked.steps => return Box::pin(asker.steps()).await,
        Some(Kind::GetRecord(_)) => return Box::pin(asker.record()).await,
        Some(Kind::Advise(_)) => return Box::pin(asker.advice()).await,
        Some(Kind::Review(asked)) => return Box::pin(asker.review(asked.seat)).await,
        Some(Kind::Watch(watch)) => {
            let replies = replies.ok_or_else(|| Error::new(Code::BadCommand, "A watch needs a link."))?;
            let watcher = Watcher::new(replies.clone(), command.id, caller, &watch, command.talk_off);
            return Box::pin(watching::begin(asker, watcher, watch)).await.map(|()| Vec::new());
        }
        _ => {}
    }
    let hosted = rooms.lock(room, matches!(command.kind, Some(Kind::Play(_)))).await?;
    let repays =
        matches!(command.kind, Some(Kind::Leave(_) | Kind::Remove(_) | Kind::Void(_) | Kind::Resend(_)));
    let lock = repays.then(|| Locked::mutex(&hosted).clone());
    let work = async |hosted: &mut HostedRoom| match &command.kind {
        Some(Kind::Play(play)) => {
            hosted.room()?.check_admitted(caller, &command.invite)?;
            hosted.heard_from(caller);
            turns::play(hosted, caller, play).await?;
            if play.quiet { Ok(Vec::new()) } else { hosted.snapshot(caller, command.talk_off) }
        }
        _ => Box::pin(carry_out(rooms.services(), hosted, caller, *command)).await,
    };
    let answer = rooms.visit(hosted, work).await?;
    if let Some(lock) = lock {
        Box::pin(wait_for_repayment(lock)).await;
    }
    Ok(answer)
}

/// All but a move.
async fn carry_out(
    services: &Services,
    hosted: &mut HostedRoom,
    caller: Option<Uuid>,
    command: Command,
) -> Result<Vec<u8>> {
    let kind = command
        .kind
        .ok_or_else(|| Error::new(Code::BadCommand, "This engine does not know that command."))?;
    match (&kind, caller) {
        (
            Kind::Open(_)
            | Kind::OpenStrictly(_)
            | Kind::OpenOrganised(_)
            | Kind::OpenDaily(_)
            | Kind::Decline(_),
            _,
        )
        | (Kind::Void(_) | Kind::Resend(_) | Kind::Rename(_), None) => {}
        // A repeat: having left, the caller may no longer see a private room.
        (Kind::Leave(_), Some(caller)) if hosted.room()?.has_left(caller) => return Ok(Vec::new()),
        _ => hosted.room()?.check_admitted(caller, &command.invite)?,
    }
    let deed = match kind {
        Kind::Open(open) | Kind::OpenStrictly(open) | Kind::OpenOrganised(open) => {
            seating::open(services, hosted, command.caller, open).await.map(|()| None)?
        }
        Kind::OpenDaily(open) => {
            seating::open_daily(services, hosted, command.caller, open).await.map(|()| None)?
        }
        Kind::Sit(sit) => seating::sit(services, hosted, command.caller, sit).await.map(|()| None)?,
        Kind::StartNow(start) if start.bots => {
            let bots = hosted.room()?.filling(caller, Uuid::new_v4)?;
            hosted.seat(bots).await.map(|()| None)?
        }
        Kind::StartNow(_) => hosted.room()?.starting_short(caller)?,
        Kind::Seed(seed) => hosted.room()?.seeding(caller, seed.seed)?,
        Kind::Resume(_) => hosted.room()?.resuming(caller)?,
        Kind::Remove(remove) => hosted.room()?.removing(caller, id_of("player", &remove.player)?)?,
        Kind::Reinvite(new) => hosted.reinvite(caller, new.invite).await.map(|()| None)?,
        Kind::InvitePlayer(it) => {
            hosted.room()?.inviting(caller, wire::invitee(it.player.unwrap_or_default())?)?
        }
        Kind::Withdraw(it) => {
            let withdrawal = hosted.room()?.withdrawing(caller, id_of("player", &it.player)?)?;
            hosted.end_invitation(withdrawal).await.map(|()| None)?
        }
        Kind::Decline(_) => {
            let refusal = hosted.room_if_open()?.and_then(|room| room.declining(caller));
            return hosted.end_invitation(refusal).await.map(|()| Vec::new());
        }
        Kind::Pause(Pause { seconds: 0 }) => hosted.room()?.unpausing(caller, &hosted.connected()?)?,
        Kind::Pause(pause) => hosted.room()?.pausing(caller, pause.seconds)?,
        Kind::Void(void) if caller.is_none() => hosted.void(void.reason).await.map(|()| None)?,
        Kind::Void(_) => return Err(Error::new(Code::Forbidden, "Only the operator may void a room.")),
        Kind::Resend(_) if caller.is_none() => return hosted.resend().map(|()| Vec::new()),
        Kind::Resend(_) => {
            return Err(Error::new(Code::Forbidden, "Only the operator may send a settlement again."));
        }
        Kind::Rename(new) if caller.is_none() => {
            return hosted.rename(id_of("player", &new.player)?, &new.name).await.map(|()| Vec::new());
        }
        Kind::Rename(_) => return Err(Error::new(Code::Forbidden, "Only the operator may change a name.")),
        Kind::Leave(_) => {
            let leaving = hosted.room()?.leaving(caller)?;
            hosted.heard_from(None);
            return hosted.enact(leaving).await.map(|()| Vec::new());
        }
        Kind::Say(say) => return hosted.say(caller, say.text).map(|hearers| wire::to_json(&hearers)),
        Kind::Play(_)
        | Kind::Watch(_)
        | Kind::Look(_)
        | Kind::GetRecord(_)
        | Kind::Advise(_)
        | Kind::Review(_) => None,
    };
    if deed.is_some() {
        hosted.enact(deed).await?;
    }
    hosted.heard_from(caller);
    hosted.snapshot(caller, command.talk_off)
}

async fn wait_for_repayment(lock: RoomLock) {
    let give_up = Instant::now() + REPAYMENT_PATIENCE;
    while Instant::now() < give_up && !lock.lock().await.owes_nothing() {
        sleep(Duration::from_millis(5)).await;
    }
}

fn span_name(kind: Option<&Kind>) -> &'static str {
    match kind {
        Some(Kind::Play(_)) => "engine play",
        Some(Kind::Open(_) | Kind::OpenStrictly(_) | Kind::OpenOrganised(_) | Kind::OpenDaily(_)) => {
            "engine open"
        }
        Some(Kind::Sit(_)) => "engine sit",
        Some(Kind::Look(_)) => "engine look",
        Some(Kind::Watch(_)) => "engine watch",
        _ => "engine command",
    }
}
