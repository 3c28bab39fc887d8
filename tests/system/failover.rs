//! Postgres fails over under 16 busy clients, and no role is restarted. Times are printed, never asserted.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use serde_json::{Value, json};
use time::OffsetDateTime;
use tokio::{
    task::{JoinSet, block_in_place},
    time::{Instant, sleep, timeout},
};

use crate::harness::{Client, Cluster, Plan, Player, Proxy, Role, eventually, within};

const CLIENTS: usize = 16;
/// The clients keep a small machine so busy that one round can take many seconds.
const RECOVERY_PATIENCE: Duration = Duration::from_secs(180);
const REQUEST_PATIENCE: Duration = Duration::from_secs(30);

/// Each client goes round and round, through every role.
struct Clients {
    rounds: Arc<Mutex<[Rounds; CLIENTS]>>,
    _running: JoinSet<()>,
}

#[derive(Clone, Copy, Default)]
struct Rounds {
    /// When the first, and the latest, of its unbroken run of good rounds began.
    good: Option<(Instant, Instant)>,
    /// When the first of them ended.
    well_since: Option<Instant>,
}

impl Clients {
    async fn start(cluster: &Cluster) -> Self {
        let (rounds, mut running) = (Arc::new(Mutex::new([Rounds::default(); CLIENTS])), JoinSet::new());
        for number in 0..CLIENTS {
            let (gateway, rounds) = (cluster.gateway(0), rounds.clone());
            running.spawn(async move {
                loop {
                    let (began, went_well) = (Instant::now(), go_round(&gateway, number).await.is_some());
                    rounds.lock().unwrap()[number].note(began, went_well);
                    // As `Retry-After` asks. Coming straight back can keep a slow machine from ever catching up.
                    sleep(Duration::from_millis(if went_well { 50 } else { 1000 })).await;
                }
            });
        }
        let clients = Self { rounds, _running: running };
        clients.are_served().await;
        clients
    }

    /// How long it is from now until the last client has had a whole round of success.
    async fn are_served(&self) -> Duration {
        let now = Instant::now();
        self.rounds.lock().unwrap().fill(Rounds::default());
        let last = within(RECOVERY_PATIENCE, "every client is served", async || {
            let rounds = *self.rounds.lock().unwrap();
            // Twice in a row, since a pool may have both good connections and bad.
            let twice = |it: &Rounds| it.good.is_some_and(|(first, latest)| first < latest && now < latest);
            rounds.iter().all(twice).then(|| rounds.iter().filter_map(|it| it.well_since).max())?
        });
        last.await - now
    }

    async fn recover_from(&self, what: &str) {
        println!("{what}: all {CLIENTS} clients were served again after {:.1?}", self.are_served().await);
    }
}

impl Rounds {
    fn note(&mut self, began: Instant, went_well: bool) {
        self.good = went_well.then(|| (self.good.map_or(began, |(first, _)| first), began));
        self.well_since = went_well.then(|| self.well_since.unwrap_or_else(Instant::now));
    }
}

async fn go_round(gateway: &Client, number: usize) -> Option<()> {
    let send = async |client: &Client, method: &str, path: &str, body: Option<Value>| {
        let answer = timeout(REQUEST_PATIENCE, client.try_send(method, path, body.as_ref())).await;
        let answer = answer
            .map_err(|_| json!("no answer"))
            .and_then(|it| it.map_err(|error| json!(error.to_string())));
        let answer = answer.and_then(|it| if it.status < 300 { Ok(it.json) } else { Err(it.json) });
        let now = OffsetDateTime::now_utc().time();
        answer.inspect_err(|why| println!("{now} client {number}: {method} {path}: {why}")).ok()
    };
    let player = Player::from_sign_in(gateway, send(gateway, "POST", "/v1/guests", Some(json!({}))).await?);
    send(&player, "GET", "/v1/me", None).await?;
    // The partner never comes, so no ticket is matched with one that a failed round left behind.
    let wanted = json!({"game": "whist", "seats": 4, "stake": 1, "partner": uuid::Uuid::new_v4()});
    let ticket = send(&player, "POST", "/v1/tickets", Some(wanted)).await?;
    let terms = json!({"game": "cassino", "seats": 2, "stake": 1 + number});
    send(&player, "DELETE", &format!("/v1/tickets/{}", ticket["id"].as_str()?), None).await?;
    let room = send(&player, "POST", "/v1/rooms", Some(terms)).await?;
    send(&player, "DELETE", &format!("/v1/rooms/{}/seats/me", room["id"].as_str()?), None).await.map(drop)
}

async fn with_standby(plan: Plan) -> (Cluster, Clients) {
    let mut cluster = plan.own_stores().open().await;
    cluster.add_standby().await;
    let clients = Clients::start(&cluster).await;
    (cluster, clients)
}

/// Waits until each of the roles is alive but not ready, and says why in its metrics and its log.
async fn cannot_write(cluster: &Cluster, roles: &[Role], cause: &str) {
    for process in cluster.processes.iter().filter(|process| roles.contains(&process.role)) {
        eventually(&format!("the {} says that it cannot write", process.role.name()), async || {
            let metrics = process.monitor.get("/metrics").await.text;
            let is = |name: &str, value: &str| {
                metrics.lines().any(|it| it.starts_with(name) && it.ends_with(value))
            };
            let says_so = is("mansfield_postgres_writable{", " 0") && is("mansfield_postgres_answers{", " 1");
            let is_unready = process.monitor.get("/readyz").await.status == 503;
            (says_so && is_unready && process.log().contains(cause)).then_some(())
        })
        .await;
        assert_eq!(process.monitor.get("/healthz").await.status, 200);
    }
}

async fn fall_silent(cluster: &Cluster, clients: &Clients) {
    cluster.ways_to_postgres().for_each(Proxy::silence);
    clients.recover_from("silent connections").await;
}

async fn meet_a_read_only_server(cluster: &mut Cluster, clients: &Clients) {
    cluster.lead_to_standby();
    cannot_write(cluster, &Role::ALL, "read-only").await;
    sleep(Duration::from_secs(3)).await;
    cluster.lead_to_primary();
    clients.recover_from("a read-only spell").await;
}

async fn promote(cluster: &mut Cluster, clients: &Clients) {
    cluster.promote_standby().await;
    clients.recover_from("a promotion").await;
    assert_eq!(cluster.operator().insist("GET", "/v1/admin/audit", None).await.is(200)["ok"], true);
}

#[tokio::test(flavor = "multi_thread")]
async fn connections_that_fall_silent_are_replaced() {
    let cluster = Cluster::plan().wired().open().await;
    fall_silent(&cluster, &Clients::start(&cluster).await).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn connections_to_a_read_only_server_are_replaced() {
    let (mut cluster, clients) = with_standby(Cluster::plan().wired()).await;
    meet_a_read_only_server(&mut cluster, &clients).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_promoted_standby_is_followed() {
    let (mut cluster, clients) = with_standby(Cluster::plan().wired()).await;
    promote(&mut cluster, &clients).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn each_failover_is_followed_behind_pgbouncer_too() {
    let (mut cluster, clients) = with_standby(Cluster::plan().behind_pgbouncer("")).await;
    fall_silent(&cluster, &clients).await;
    meet_a_read_only_server(&mut cluster, &clients).await;
    promote(&mut cluster, &clients).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn without_its_synchronous_standby_no_role_is_ready_and_no_more_commits_pile_up() {
    let (mut cluster, clients) = with_standby(Cluster::plan()).await;
    let mut database = cluster.database().await;
    let mut stranded = async || {
        let waiting =
            sqlx::query_scalar("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
        let waiting: i64 = waiting.fetch_one(&mut database).await.unwrap();
        waiting
    };

    cluster.standby().kill().unwrap();
    cannot_write(&cluster, &Role::ALL, "synchronous standby").await;
    cluster.gateway(0).post("/v1/guests", json!({})).await.refused(503, "unavailable");
    // Statements that were on their way when the last role noticed have still to reach their commits.
    let at_rest = async || {
        let earlier = stranded().await;
        sleep(Duration::from_secs(2)).await;
        (stranded().await == earlier).then_some(earlier)
    };
    let before = eventually("the commits that were on their way have arrived", at_rest).await;
    sleep(Duration::from_secs(7)).await;
    let after = stranded().await;
    // A statement that was waiting for a lock may have come to its commit since.
    assert!(before > 0 && after <= before + 2, "{before} commits were stranded, and then {after}");

    block_in_place(|| cluster.standby().start()).unwrap();
    cluster.standby_is_in_step().await;
    clients.recover_from("a lost standby").await;
}

/// No test may fill a disk, so Postgres is made to say what it would: no room for a row, or for a temporary file.
#[tokio::test]
async fn a_role_that_meets_a_full_disk_is_not_ready_until_there_is_room() {
    let mut cluster = Cluster::plan().own_stores().open().await;
    let mut database = cluster.database().await;
    let mut run = async |statements: [&'static str; 3]| {
        for sql in statements {
            sqlx::raw_sql(sql).execute(&mut database).await.unwrap();
        }
    };
    let refuse = "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER no_room BEFORE INSERT ON gateway.players EXECUTE FUNCTION no_room()";
    run(["ALTER SYSTEM SET temp_file_limit = 0", "SELECT pg_reload_conf()", refuse]).await;

    cluster.gateway(0).post("/v1/guests", json!({})).await.refused(503, "unavailable");
    cannot_write(&cluster, &[Role::Gateway], "disk is full").await;
    assert!(cluster.gateway(0).get("/readyz").await.refused(503, "unavailable").contains("no writes"));

    run(["DROP FUNCTION no_room CASCADE", "ALTER SYSTEM RESET temp_file_limit", "SELECT pg_reload_conf()"])
        .await;
    cluster.process(Role::Gateway, 0).ready().await;
    cluster.guest("Mrs Norris").await;
}
