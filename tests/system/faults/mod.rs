//! Many matches at once, while processes die, stall, come and go. Clients keep their own history, and
//! the platform is held to it afterwards.
//!
//! `FAULTS` and `FAULT_SEED` set the length and the seed of the storm, and `FAULT_MATCHES` the size of the crowd,
//! which must not starve a debug build: a move that takes a whole turn to arrive is timed out. Waits are printed,
//! never asserted.

mod crowd;
mod line;
mod season;
mod storm;

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use self::{crowd::Crowd, season::Season};
use crate::harness::{Cluster, Plan, Role, eventually};

fn variable(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

/// Wider budgets only for sign-ups, since a crowd has one address, and for a year's tournaments in an evening.
fn plan() -> Plan {
    Cluster::plan()
        .with_defaults()
        .own_stores()
        .set("MANSFIELD_RATE_LIMIT", "sign_ups=500/3600,events=9000/3600,entries=9000/3600")
}

fn large_plan() -> Plan {
    let plan = plan().replicas(Role::Engine, 3).replicas(Role::Gateway, 2);
    plan.replicas(Role::Ledger, 2).replicas(Role::Matchmaking, 2)
}

/// Every room and ticket has ended, and whatever one service owed another has been delivered.
async fn nothing_is_stuck(cluster: &Cluster) {
    let mut database = cluster.database().await;
    for work in [
        "engine.rooms WHERE ended_at IS NULL",
        "engine.outbox",
        "engine.facts",
        "matchmaking.tickets WHERE ended_at IS NULL OR due_at IS NOT NULL",
        "matchmaking.tournaments WHERE due_at IS NOT NULL",
        "matchmaking.bulletins",
        "gateway.grants",
        "gateway.listings",
        "ledger.accounts WHERE kind = 'purse' AND NOT closed",
    ] {
        eventually(&format!("nothing is left in {work}"), async || {
            let left = sqlx::query(sqlx::AssertSqlSafe(format!("SELECT FROM {work} LIMIT 1")));
            left.fetch_optional(&mut database).await.unwrap().is_none().then_some(())
        })
        .await;
    }
    eventually("the operator is shown nothing stuck", async || {
        let stuck = cluster.operator().insist("GET", "/v1/admin/stuck", None).await.is(200);
        (stuck["settlements"] == json!([]) && stuck["purses"] == json!([])).then_some(())
    })
    .await;
}

/// Waits until the engines that are running have all 256 shards, as evenly as they can.
async fn shares_even_out(cluster: &Cluster, engines: usize) {
    let mut database = cluster.database().await;
    eventually("the shares are even", async || {
        let shares =
            "SELECT count(shard) FROM engine.engines LEFT JOIN engine.shards ON owner = id GROUP BY id";
        let shares: Vec<i64> = sqlx::query_scalar(shares).fetch_all(&mut database).await.unwrap();
        let is_even = shares.iter().max()? - shares.iter().min()? <= 1;
        (shares.len() == engines && shares.iter().sum::<i64>() == 256 && is_even).then_some(())
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn no_fault_loses_a_move_or_a_fish() {
    let mut cluster = large_plan().wired().open().await;
    cluster.add_standby().await;
    storm::watch_for_trespass(&cluster).await;
    let crowd =
        Crowd::gather(&cluster, variable("FAULT_MATCHES", 32) as usize, Duration::from_millis(1500)).await;
    let season = Season::open(&cluster).await;

    storm::rage(
        &mut cluster,
        &crowd,
        variable("FAULTS", storm::EVERY_KIND),
        variable("FAULT_SEED", mansfield_tests::seed()),
    )
    .await;

    let (history, tournaments) = tokio::join!(crowd.disperse(), season.close(&cluster));
    assert_eq!(storm::trespasses(&cluster).await, 0, "an engine wrote to a shard that another had taken");
    let summary = history.verify(&cluster).await;
    nothing_is_stuck(&cluster).await;
    shares_even_out(&cluster, 3).await;
    println!("{summary}; and {tournaments} tournaments");
    assert!(summary.moves_sent_again > 0 && summary.streams_resumed > 0, "nobody felt the storm");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rolling_restart_of_every_role_fails_no_move() {
    let mut cluster = large_plan().set("MANSFIELD_LAME_DUCK_MS", 300).open().await;
    let crowd =
        Crowd::gather(&cluster, variable("FAULT_MATCHES", 30) as usize, Duration::from_millis(200)).await;

    for index in 0..cluster.processes.len() {
        let process = &mut cluster.processes[index];
        // As a load balancer does, when readiness fails.
        crowd.set_in_rotation(&process.url, false);
        assert!(process.stop().await.success());
        process.start();
        process.ready().await;
        crowd.set_in_rotation(&process.url, true);
        shares_even_out(&cluster, 3).await;
    }

    let summary = crowd.disperse().await.verify(&cluster).await;
    println!("{summary}");
    assert_eq!(summary.moves_sent_again, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn going_from_one_engine_to_four_and_back_fails_no_move() {
    let mut cluster = plan().replicas(Role::Engine, 4).open().await;
    for replica in 1..4 {
        cluster.process(Role::Engine, replica).stop().await;
    }
    shares_even_out(&cluster, 1).await;
    let crowd =
        Crowd::gather(&cluster, variable("FAULT_MATCHES", 30) as usize, Duration::from_millis(200)).await;

    (1..4).for_each(|replica| cluster.process(Role::Engine, replica).start());
    shares_even_out(&cluster, 4).await;
    // The one that is left is not the one that began, so every room has moved.
    for replica in 0..3 {
        sleep(Duration::from_millis(500)).await;
        cluster.process(Role::Engine, replica).stop().await;
        shares_even_out(&cluster, 3 - replica).await;
    }

    let summary = crowd.disperse().await.verify(&cluster).await;
    println!("{summary}");
    assert_eq!(summary.moves_sent_again, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_killed_engines_rooms_play_on_at_another() {
    let mut cluster = plan().replicas(Role::Engine, 2).open().await;
    shares_even_out(&cluster, 2).await;
    let crowd =
        Crowd::gather(&cluster, variable("FAULT_MATCHES", 30) as usize, Duration::from_millis(200)).await;

    cluster.process(Role::Engine, 0).kill();
    shares_even_out(&cluster, 1).await;

    println!("{}", crowd.disperse().await.verify(&cluster).await);
}
