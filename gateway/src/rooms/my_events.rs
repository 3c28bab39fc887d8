//! A player's own event stream: a brief watch on each of their rooms, and a look at their tickets.

use std::{collections::HashMap, time::Duration};

use axum::{extract::State, response::Response};
use futures_util::{
    StreamExt,
    stream::{self, BoxStream, SelectAll},
};
use mansfield_proto::{
    engine::{self, Brief, ListRoomsRequest},
    matchmaking::{ListTicketsRequest, TicketStatus, matchmaking_service_client::MatchmakingServiceClient},
};
use mansfield_runtime::clock;
use serde::Serialize;
use tokio::time::{Instant, sleep_until};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{lobby, schema::RoomStatus, sse};
use crate::{
    app::App,
    identity::Caller,
    link::Watch,
    problem::Problem,
    wakeups::Subscription,
    wallet::{self, Standing},
    wire::Time,
};

/// A wake-up can be lost, so the stream looks this often regardless.
const LOOK_INTERVAL: Duration = Duration::from_secs(10);
/// While a ticket waits, or a service did not answer.
const EAGER_INTERVAL: Duration = Duration::from_millis(500);
/// Each look reaches back this far before the last, for commits that were late and clocks that differ.
const OVERLAP_MS: i64 = 15_000;

/// The `data` of the event of the same name.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum MyEvent {
    /// Always first.
    Standing(Standing),
    Matched {
        ticket: String,
        room: String,
    },
    RoomStarted {
        room: Uuid,
    },
    YourTurn {
        room: Uuid,
        turn: u32,
        #[schema(required)]
        deadline: Option<Time>,
    },
    RoomFinished {
        room: Uuid,
        status: RoomStatus,
        net: i64,
    },
    Settled {
        room: Uuid,
        net: i64,
        balance: i64,
    },
}

impl MyEvent {
    fn write(&self, out: &mut Vec<u8>) {
        let name = match self {
            Self::Standing(_) => "standing",
            Self::Matched { .. } => "matched",
            Self::RoomStarted { .. } => "room_started",
            Self::YourTurn { .. } => "your_turn",
            Self::RoomFinished { .. } => "room_finished",
            Self::Settled { .. } => "settled",
        };
        sse::write(out, None, name, &serde_json::to_vec(self).unwrap_or_default());
    }
}

/// Follow my rooms and tickets
///
/// Server-sent events. It opens with `standing`, then `room_started` and `your_turn` wherever they
/// already hold. It has no ids: to resume, connect again. While it is open, tickets do not expire.
#[utoipa::path(get, path = "/v1/me/events", tag = "Rooms",
    responses((status = 200, description = "The stream; each `data` is one of these", body = MyEvent, content_type = "text/event-stream")))]
pub async fn follow_me(State(app): State<App>, caller: Caller) -> Result<Response, Problem> {
    let permit = app.streams.open(caller.id)?;
    let (wakeups, opened_at) = (app.wakeups.subscribe(caller.id), clock::now_ms());
    let mut first = Vec::new();
    MyEvent::Standing(wallet::standing(&app, caller.id).await?).write(&mut first);
    let follower = Follower {
        app,
        caller: caller.clone(),
        wakeups,
        next_look: Instant::now(),
        rooms_since: opened_at,
        tickets_since: opened_at,
        rooms: HashMap::new(),
        matched: Vec::new(),
        briefs: SelectAll::new(),
    };
    let rest = stream::unfold(follower, async |mut follower| Some((follower.next().await, follower)));
    Ok(sse::respond(caller, permit, first, rest))
}

struct Follower {
    app: App,
    caller: Caller,
    wakeups: Subscription,
    next_look: Instant,
    rooms_since: i64,
    tickets_since: i64,
    /// What was last heard of each room.
    rooms: HashMap<Uuid, Brief>,
    matched: Vec<String>,
    briefs: SelectAll<BoxStream<'static, (Uuid, Brief)>>,
}

impl Follower {
    async fn next(&mut self) -> Vec<u8> {
        let mut out = Vec::new();
        while out.is_empty() {
            tokio::select! {
                Some((room, brief)) = self.briefs.next() => Box::pin(self.tell(room, brief, &mut out)).await,
                () = self.wakeups.next() => self.next_look = Instant::now(),
                () = sleep_until(self.next_look) => Box::pin(self.look(&mut out)).await,
            }
        }
        out
    }

    async fn look(&mut self, out: &mut Vec<u8>) {
        // Tickets first, so that `matched` comes before its room's events.
        let is_queueing = self.look_at_tickets(out).await.unwrap_or(true);
        let failed = self.look_at_rooms().await.is_err();
        self.next_look = Instant::now() + if is_queueing || failed { EAGER_INTERVAL } else { LOOK_INTERVAL };
    }

    async fn look_at_tickets(&mut self, out: &mut Vec<u8>) -> Result<bool, tonic::Status> {
        let now = clock::now_ms();
        let request =
            &ListTicketsRequest { player: self.caller.id.to_string(), ended_since: Some(self.tickets_since) };
        let listed = self
            .app
            .matchmaking
            .call(|wire| async { MatchmakingServiceClient::new(wire).list_tickets(request.clone()).await });
        let tickets = listed.await?.tickets;
        let matched = tickets.iter().filter(|ticket| ticket.status() == TicketStatus::Matched);
        for ticket in matched.clone().filter(|ticket| !self.matched.contains(&ticket.id)) {
            MyEvent::Matched { ticket: ticket.id.clone(), room: ticket.room.clone() }.write(out);
        }
        self.matched = matched.map(|ticket| ticket.id.clone()).collect();
        self.tickets_since = self.tickets_since.max(now - OVERLAP_MS);
        Ok(tickets.iter().any(|ticket| ticket.status() == TicketStatus::Waiting))
    }

    async fn look_at_rooms(&mut self) -> Result<(), Problem> {
        let (now, player) = (clock::now_ms(), self.caller.id.to_string());
        let request = ListRoomsRequest {
            player,
            hidden: true,
            ended_since: Some(self.rooms_since),
            limit: 200,
            ..Default::default()
        };
        let listed = lobby::find(&self.app, request).await?.rooms;
        let listed: Vec<Uuid> = listed.iter().filter_map(|room| room.id.parse().ok()).collect();
        self.rooms.retain(|room, brief| listed.contains(room) || !brief.settled);
        for room in listed {
            if self.rooms.contains_key(&room) {
                continue;
            }
            self.rooms.insert(room, Brief::default());
            let request = engine::Watch { after: None, brief: true, present: false };
            let watch = Watch::new(&self.app.links, room, self.caller.player(), String::new(), request);
            // A watch ends with the first brief that shows the seat given up.
            let frames = stream::unfold(Some(watch), async |watch| {
                let mut watch = watch?;
                let frames = watch.next().await?;
                let seated = frames.iter().filter_map(|frame| frame.brief).all(|brief| brief.seated);
                Some((frames, seated.then_some(watch)))
            });
            let briefs = frames
                .flat_map(stream::iter)
                .flat_map(move |frame| stream::iter(frame.brief.map(|brief| (room, brief))));
            self.briefs.push(briefs.boxed());
        }
        self.rooms_since = self.rooms_since.max(now - OVERLAP_MS);
        Ok(())
    }

    async fn tell(&mut self, room: Uuid, brief: Brief, out: &mut Vec<u8>) {
        use engine::RoomStatus::{Finished, Playing, Void};
        if !brief.seated {
            self.rooms.remove(&room);
            return;
        }
        let before = self.rooms.insert(room, brief).unwrap_or_default();
        let (was, is) = (before.status(), brief.status());
        if !matches!(was, Playing | Finished) && matches!(is, Playing | Finished) {
            MyEvent::RoomStarted { room }.write(out);
        }
        let is_awaited = |brief: Brief| brief.my_turn && !brief.played_by_house;
        if is_awaited(brief) && !(is_awaited(before) && before.turn == brief.turn) {
            MyEvent::YourTurn { room, turn: brief.turn, deadline: brief.deadline.map(Time::from_ms) }
                .write(out);
        }
        if was != is && matches!(is, Finished | Void) {
            let status = if is == Void { RoomStatus::Void } else { RoomStatus::Finished };
            MyEvent::RoomFinished { room, status, net: brief.net }.write(out);
        }
        if brief.settled && !before.settled {
            match wallet::wallet(&self.app, self.caller.id).await {
                Ok(wallet) => MyEvent::Settled { room, net: brief.net, balance: wallet.balance }.write(out),
                // The ledger took the settlement a moment ago, so it is worth asking again.
                Err(_) => {
                    self.rooms.insert(room, Brief { settled: false, ..brief });
                    self.briefs.push(
                        stream::once(tokio::time::sleep(EAGER_INTERVAL)).map(move |()| (room, brief)).boxed(),
                    );
                }
            }
        }
    }
}
