//! The audit runs by itself, and the operator can see what is stuck and free it.

use mansfield_proto::ledger::{Hold, Payment, Settle, instruction::Kind};
use mansfield_runtime::clients::Ledger;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, ConnectOptions, postgres::PgConnectOptions};
use uuid::Uuid;

use crate::harness::{Cluster, Role, Table, eventually};

async fn execute(cluster: &Cluster, role: Role, sql: &str) {
    let own = cluster.databases.iter().find(|(variable, _)| variable.contains(&role.name().to_uppercase()));
    let options: PgConnectOptions = own.map_or(&cluster.database_url, |(_, url)| url).parse().unwrap();
    // PgBouncer refuses that setting.
    let mut database = options.extra_float_digits(None).connect().await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql.to_owned())).execute(&mut database).await.unwrap();
}

/// Ends each rest between audits, until every gateway reports such a figure.
async fn until_metric(cluster: &Cluster, series: &str, is_wanted: fn(f64) -> bool) {
    for gateway in cluster.processes.iter().filter(|process| process.role == Role::Gateway) {
        eventually(&format!("{series} is as it should be"), async || {
            let metrics = gateway.monitor.get("/metrics").await.text;
            let figure = metrics.lines().find_map(|line| line.strip_prefix(series)?.trim().parse().ok());
            if figure.is_some_and(is_wanted) {
                return Some(());
            }
            execute(cluster, Role::Ledger, "UPDATE ledger.audit SET due_at = now()").await;
            execute(cluster, Role::Gateway, "UPDATE gateway.audit SET due_at = now()").await;
            tokio::time::sleep(std::time::Duration::from_millis(200)).await;
            None
        })
        .await;
    }
}

async fn stuck(cluster: &Cluster) -> Value {
    cluster.operator().get("/v1/admin/stuck").await.is(200)
}

#[tokio::test]
async fn changed_books_are_reported_by_every_gateway_until_they_are_mended() {
    let apart = Cluster::plan().database_for_each_role().behind_pgbouncer("");
    let cluster = apart.replicas(Role::Gateway, 2).replicas(Role::Ledger, 2).open().await;
    let latest = async || cluster.operator().get("/v1/admin/audit/latest").await.is(200);
    assert_eq!(latest().await["ok"], true);
    let player = cluster.guest("Mrs Norris").await;
    assert_eq!(player.fish().await, (5000, 0));
    execute(&cluster, Role::Ledger, "UPDATE ledger.accounts SET balance = 5001").await;
    until_metric(&cluster, r#"mansfield_audit_problems{part="books"}"#, |count| count == 1.0).await;
    let problem = format!("wallet {} has 5001 fish, but its entries add up to 5000", player.id);
    let found = latest().await;
    assert_eq!((&found["ok"], &found["problems"]), (&json!(false), &json!([problem])));
    assert!(found["books_checked_at"].is_string() && found["purses_checked_at"].is_string(), "{found}");

    execute(&cluster, Role::Ledger, "UPDATE ledger.accounts SET balance = 5000").await;
    until_metric(&cluster, r#"mansfield_audit_problems{part="books"}"#, |count| count == 0.0).await;
}

#[tokio::test]
async fn a_refused_settlement_is_shown_with_its_cause_and_paid_once_when_sent_again() {
    let mut cluster = Cluster::open().await;
    let table = Table::cassino(&cluster.guests(2).await).await;
    assert_eq!(stuck(&cluster).await, json!({"settlements": [], "purses": [], "erasures": []}));
    let move_purses = |room: &str| format!("UPDATE ledger.accounts SET room = '{room}' WHERE kind = 'purse'");
    execute(&cluster, Role::Ledger, &move_purses(&Uuid::nil().to_string())).await;
    table.play_randomly(usize::MAX).await;
    // Each refusal doubles the pause, which after these is longer than the test would wait.
    let resend = format!("/v1/admin/rooms/{}/resend", table.id);
    eventually("it has been refused eight times", async || {
        cluster.operator().post(&resend, json!({})).await.is(204);
        (cluster.logs().matches("the ledger refused a settlement").count() >= 8).then_some(())
    })
    .await;
    execute(&cluster, Role::Engine, "UPDATE engine.outbox SET written_at = now() - interval '1 hour'").await;
    until_metric(&cluster, "mansfield_audit_oldest_settlement_seconds", |age| age >= 3600.0).await;
    until_metric(&cluster, "mansfield_audit_oldest_overdue_purse_seconds", |age| age > 0.0).await;
    let found = stuck(&cluster).await;
    assert_eq!(found["settlements"][0]["room"], table.id);
    assert!(found["settlements"][0]["refusal"].as_str().unwrap().starts_with("purse_elsewhere"), "{found}");
    let purse = &found["purses"][1];
    assert_eq!((&purse["waits_for"], &purse["fish"]), (&json!("settlement"), &json!(20)));
    let release = format!("/v1/admin/purses/{}/release", purse["id"].as_str().unwrap());
    cluster.operator().post(&release, json!({})).await.refused(409, "purse_not_astray");

    cluster.process(Role::Ledger, 0).kill();
    assert_eq!(stuck(&cluster).await["purses"][1]["id"], purse["id"]);
    cluster.process(Role::Ledger, 0).start();
    execute(&cluster, Role::Ledger, &move_purses(&table.id)).await;
    for _ in 0..2 {
        cluster.operator().post(&resend, json!({})).await.is(204);
    }
    table.assert_wallets_follow(&table.settled().await).await;
    cluster.assert_all_settled().await;
    assert_eq!(stuck(&cluster).await, json!({"settlements": [], "purses": [], "erasures": []}));
    until_metric(&cluster, "mansfield_audit_oldest_settlement_seconds", |age| age == 0.0).await;
    until_metric(&cluster, "mansfield_audit_oldest_overdue_purse_seconds", |age| age == 0.0).await;
    let elsewhere = format!("/v1/admin/rooms/{}/resend", Uuid::now_v7());
    cluster.operator().post(&elsewhere, json!({})).await.refused(404, "room_not_found");
}

#[tokio::test]
async fn the_purses_and_pot_of_a_lost_room_are_sent_home_but_not_those_of_a_live_one() {
    let mut cluster = Cluster::open().await;
    let ledger = Ledger::new(cluster.process(Role::Engine, 0).context().peers(Role::Ledger).unwrap());
    let players = cluster.guests(2).await;
    let live = Table::cassino(&players).await;
    let [room, one, other] = [(); 3].map(|()| Uuid::now_v7().to_string());
    for (purse, player) in [&one, &other].into_iter().zip(&players) {
        let hold = Hold { purse: purse.clone(), player: player.id.clone(), amount: 100, room: room.clone() };
        ledger.apply(purse.clone(), Kind::Hold(hold)).await.unwrap().unwrap();
    }
    let ante = Payment { from: other.clone(), to: String::new(), amount: 7, reason: "ante".into() };
    let settle = Settle { room: room.clone(), payments: vec![ante], closing_purses: Vec::new() };
    ledger.apply(room, Kind::Settle(settle)).await.unwrap().unwrap();
    until_metric(&cluster, r#"mansfield_audit_problems{part="purses"}"#, |count| count == 2.0).await;
    let purse = &stuck(&cluster).await["purses"][0];
    assert_eq!([&purse["id"], &purse["player"], &purse["waits_for"]], [&one, &players[0].id, "operator"]);

    let seated = sqlx::query_scalar("SELECT purses[1]::text FROM engine.rooms");
    let seated: String = seated.fetch_one(&mut cluster.database().await).await.unwrap();
    for (purse, status) in [(&seated, 409), (&one, 204), (&one, 409), (&other, 204)] {
        cluster.operator().post(&format!("/v1/admin/purses/{purse}/release"), json!({})).await.is(status);
    }
    live.assert_wallets_follow(&live.finish().await).await;
    cluster.assert_all_settled().await;
    assert_eq!(cluster.operator().get("/v1/admin/log").await.is(200)["items"][0]["act"], "release_purse");
}
