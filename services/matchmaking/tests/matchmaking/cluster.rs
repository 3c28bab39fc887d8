//! A ledger and an engine on one database, and matchmakers that can be crashed.

use std::time::{Duration, Instant};

use mansfield_local::{context, flags};
use mansfield_proto::{
    common::{Player, Refusal},
    engine::{Command, ListRoomsRequest, Look, command},
    ledger::{Grant, instruction::Kind},
    matchmaking::{matchmaking_service_client::MatchmakingServiceClient, *},
};
use mansfield_runtime::{
    Context, Role,
    audit::{Report, Services, audit},
    clients::{Engines, Ledger},
    grpc::Channel,
    peers::Peers,
};
use serde_json::Value;
use tokio::{net::TcpListener, runtime::Runtime};
use uuid::Uuid;

pub const WELCOME: i64 = 1_000;
/// Of Cassino, at the stake that [`cassino`] asks for.
pub const BUY_IN: i64 = 20;

pub async fn eventually<Value>(what: &str, mut look: impl AsyncFnMut() -> Option<Value>) -> Value {
    let began = Instant::now();
    loop {
        if let Some(value) = look().await {
            return value;
        }
        assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

pub async fn listener() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    (listener, url)
}

pub struct Cluster {
    database: String,
    pub ledger_url: String,
    pub engine_url: String,
    /// Its pool sees matchmaking's schema.
    pub context: Context,
    ledger: Peers,
    engines: Engines,
}

impl Cluster {
    pub async fn start() -> Self {
        let database = mansfield_local::fresh_database().await.unwrap();
        let ((ledger, ledger_url), (engine, engine_url)) = (listener().await, listener().await);
        let role = |role| {
            context(role, &database, &["--ledger-url", &ledger_url, "--engine-url", &engine_url]).unwrap()
        };
        tokio::spawn(mansfield_ledger::serve(role(Role::Ledger), ledger, flags(&[]).unwrap()));
        tokio::spawn(mansfield_engine::serve(role(Role::Engine), engine, flags(&[]).unwrap()));
        let context = role(Role::Matchmaking);
        let (ledger, engines) = (context.peers(Role::Ledger).unwrap(), Engines::new(&context).unwrap());
        Self { database, ledger_url, engine_url, context, ledger, engines }
    }

    pub async fn matchmaker(&self, settings: &[&str]) -> Matchmaker {
        self.matchmaker_calling(&self.ledger_url, &self.engine_url, settings).await
    }

    pub async fn matchmaker_calling(&self, ledger: &str, engine: &str, settings: &[&str]) -> Matchmaker {
        let (listener, url) = listener().await;
        let (listener, security) = (listener.into_std().unwrap(), self.context.security.clone());
        let channel = security.channel(&url, None).unwrap();
        let peers = Peers::new(Role::Matchmaking, &[url], security).unwrap();
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let inside = runtime.enter();
        let context =
            context(Role::Matchmaking, &self.database, &["--ledger-url", ledger, "--engine-url", engine])
                .unwrap();
        let listener = TcpListener::from_std(listener).unwrap();
        runtime.spawn(mansfield_matchmaking::serve(context, listener, flags(settings).unwrap()));
        drop(inside);
        Matchmaker { runtime: Some(runtime), channel, peers }
    }

    pub async fn players<const COUNT: usize>(&self) -> [Player; COUNT] {
        let player = |number| Player {
            kind: "guest".to_owned(),
            id: Uuid::new_v4().into(),
            name: format!("Miss Bennet {number}"),
            bot_account: false,
        };
        let (players, ledger) = (std::array::from_fn(player), Ledger::new(self.ledger.clone()));
        for Player { id, .. } in &players {
            let grant =
                Grant { player: id.clone(), amount: WELCOME, reason: "welcome".into(), note: String::new() };
            ledger.apply(id.clone(), Kind::Grant(grant)).await.unwrap().unwrap();
        }
        players
    }

    pub async fn held(&self, player: &Player) -> i64 {
        self.wallet(&player.id).await.1
    }

    /// Balance and held.
    pub async fn wallet(&self, player: &str) -> (i64, i64) {
        let wallet = Ledger::new(self.ledger.clone()).wallet(player.parse().unwrap()).await.unwrap();
        (wallet.balance, wallet.held)
    }

    pub async fn until_held(&self, player: &Player, fish: i64) {
        eventually(&format!("{fish} fish are held"), async || {
            (self.held(player).await == fish).then_some(())
        })
        .await;
    }

    pub async fn act(&self, room: &str, player: &Player, kind: command::Kind) -> Value {
        let command = Command { caller: Some(player.clone()), kind: Some(kind), ..Command::default() };
        serde_json::from_slice(&self.engines.act(room.parse().unwrap(), command).await.unwrap().json).unwrap()
    }

    pub async fn look(&self, room: &str, player: &Player) -> Value {
        self.act(room, player, command::Kind::Look(Look {})).await
    }

    /// Those that the engine has the player seated in, in order.
    pub async fn rooms(&self, player: &Player) -> Vec<String> {
        let request =
            ListRoomsRequest { player: player.id.clone(), hidden: true, limit: 200, ..Default::default() };
        self.engines.list_rooms(&request).await.unwrap().rooms.into_iter().map(|room| room.id).rev().collect()
    }

    pub async fn audit(&self, matchmaker: &Matchmaker) -> Report {
        audit(&Services { ledger: &self.ledger, matchmaking: &matchmaker.peers, engine: &self.engines.any })
            .await
            .unwrap()
    }

    pub async fn assert_books_are_right(&self, matchmaker: &Matchmaker) {
        assert_eq!(self.audit(matchmaker).await.problems, [""; 0]);
    }

    pub async fn execute(&self, sql: &'static str) {
        sqlx::query(sql).execute(&self.context.database).await.unwrap();
    }

    pub async fn until(&self, condition: &'static str) {
        let look = async || {
            sqlx::query_scalar::<_, bool>(condition)
                .fetch_one(&self.context.database)
                .await
                .unwrap()
                .then_some(())
        };
        eventually(condition, look).await;
    }

    pub async fn until_nothing_is_owed(&self) {
        self.until("SELECT count(due_at) = 0 FROM tickets").await;
    }
}

/// Dropping it is a crash: every task stops where it is, and every connection closes.
pub struct Matchmaker {
    runtime: Option<Runtime>,
    channel: Channel,
    peers: Peers,
}

impl Drop for Matchmaker {
    fn drop(&mut self) {
        let runtime = self.runtime.take();
        std::thread::spawn(|| drop(runtime)).join().unwrap();
    }
}

impl Matchmaker {
    pub fn client(&self) -> MatchmakingServiceClient<Channel> {
        MatchmakingServiceClient::new(self.channel.clone())
    }

    pub async fn create(&self, request: CreateTicketRequest) -> Result<Ticket, Refusal> {
        let answer = self.client().create_ticket(request).await.unwrap().into_inner();
        answer.ticket.ok_or_else(|| answer.refusal.unwrap())
    }

    pub async fn get(&self, id: &str, player: &Player) -> Result<Ticket, Refusal> {
        let request = GetTicketRequest { id: id.into(), player: player.id.clone() };
        let answer = self.client().get_ticket(request).await.unwrap().into_inner();
        answer.ticket.ok_or_else(|| answer.refusal.unwrap())
    }

    pub async fn cancel(&self, id: &str, player: &Player) -> Result<Ticket, Refusal> {
        let request = CancelTicketRequest { id: id.into(), player: player.id.clone() };
        let answer = self.client().cancel_ticket(request).await.unwrap().into_inner();
        answer.ticket.ok_or_else(|| answer.refusal.unwrap())
    }

    pub async fn list(&self, player: &Player, ended_since: Option<i64>) -> Vec<Ticket> {
        let request = ListTicketsRequest { player: player.id.clone(), ended_since };
        self.client().list_tickets(request).await.unwrap().into_inner().tickets
    }

    pub async fn room_of(&self, id: &str, player: &Player) -> String {
        let look = async || {
            self.get(id, player).await.ok().filter(|ticket| ticket.status() == TicketStatus::Matched)
        };
        eventually("the ticket is matched", look).await.room
    }
}

pub fn cassino(player: &Player, seats: u32) -> CreateTicketRequest {
    let (id, player) = (Uuid::new_v4().into(), Some(player.clone()));
    CreateTicketRequest { id, player, game: "cassino".into(), seats, stake: 10, ..Default::default() }
}
