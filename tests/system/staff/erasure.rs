//! Nothing of an erased person is left, and everything of everyone else's is.

use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use crate::harness::{Answer, Cluster, MailServer, Player, Role, Table, eventually, mansfield, replay};

const NAME: &str = "Wickham";
const HIS: [&str; 5] = [NAME, "meryton", "Lydia", "Ramsgate", "Pemberley"];

/// The tables that hold any of `words`, as text or as bytes, once the logs are unpacked.
pub async fn tables_holding(cluster: &Cluster, words: &[&str]) -> Vec<String> {
    let mut unpack = tokio::process::Command::from(mansfield());
    assert!(
        unpack
            .args(["migrate", "--unpack"])
            .envs(cluster.databases.clone())
            .output()
            .await
            .unwrap()
            .status
            .success()
    );
    let mut database = cluster.database().await;
    let all = "SELECT schemaname || '.' || tablename FROM pg_tables
        WHERE schemaname IN ('gateway', 'engine', 'ledger', 'matchmaking') ORDER BY 1";
    let in_hex = |word: &&str| String::from_iter(word.bytes().map(|byte| format!("{byte:02x}")));
    let pattern =
        Vec::from_iter(words.iter().map(in_hex).chain(words.iter().map(|word| (*word).to_owned()))).join("|");
    let mut holding = Vec::new();
    for table in sqlx::query_scalar::<_, String>(all).fetch_all(&mut database).await.unwrap() {
        let select =
            AssertSqlSafe(format!("SELECT EXISTS (SELECT FROM {table} whole WHERE whole::text ~* $1)"));
        if sqlx::query_scalar(select).bind(&pattern).fetch_one(&mut database).await.unwrap() {
            holding.push(table);
        }
    }
    holding
}

pub async fn until_erased(cluster: &Cluster) {
    let finished = async || {
        // Saves waiting for the last pass, and for a killed gateway's lease.
        let left = cluster
            .gateway_rows("UPDATE renamings SET due_at = least(due_at, now() + interval '1 second')")
            .await;
        (left == 0).then_some(())
    };
    eventually("the erasure has finished", finished).await;
}

/// Puts his name in rooms in every way that it can get into one without his staying. Gives how many there are.
async fn pass_through_rooms(wickham: &Player, other: &Player) -> usize {
    let open = async |host: &Player, more: Value| {
        let mut terms = json!({"game": "whist", "seats": 4, "stake": 1});
        terms.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let keyed =
            host.request("POST", "/v1/rooms").header("idempotency-key", uuid::Uuid::new_v4().to_string());
        let room = Answer::to(keyed.json(&terms)).await.is(201);
        room["id"].as_str().unwrap().to_owned()
    };
    let left = open(other, json!({})).await;
    wickham.post(&format!("/v1/rooms/{left}/seats"), json!({})).await.is(200);
    wickham.delete(&format!("/v1/rooms/{left}/seats/me")).await.is(204);
    let declined = open(other, json!({"invited": [wickham.id]})).await;
    wickham.delete(&format!("/v1/me/invitations/{declined}")).await.is(204);
    let unanswered = open(other, json!({"invited": [wickham.id]})).await;
    open(wickham, json!({"sit": false, "invited": [other.id]})).await;
    other.notices_of("invited", 1).await;
    for room in [left, declined, unanswered] {
        other.delete(&format!("/v1/rooms/{room}/seats/me")).await.is(204);
    }
    // More than are done at once.
    for _ in 0..20 {
        let deserted = open(wickham, json!({})).await;
        wickham.delete(&format!("/v1/rooms/{deserted}/seats/me")).await.is(204);
    }
    24
}

#[tokio::test]
async fn an_erasure_that_is_interrupted_by_a_kill_leaves_no_name_address_or_word_and_spoils_nothing() {
    let nowhere = format!("http://127.0.0.1:{}/", crate::harness::free_port());
    let plan = Cluster::plan()
        .set("MANSFIELD_WEBHOOK_URL", nowhere)
        .set("MANSFIELD_WEBHOOK_PRIVATE_ADDRESSES", "on");
    let (mut mail, mut cluster) =
        MailServer::serving(plan.set("MANSFIELD_WEBHOOK_SECRET", "A".repeat(32))).await;
    let (wickham, darcy) = (cluster.member(NAME).await, cluster.member("Darcy").await);
    let (operator, players) = (cluster.operator(), [darcy.clone(), wickham.clone()]);
    mail.confirm(&wickham, "george@meryton.example").await;
    wickham.put(&format!("/v1/me/friends/{}", darcy.id), json!({})).await.is(204);
    operator
        .post(&wickham.admin_path("/grants"), json!({"amount": 30, "reason": "For Ramsgate"}))
        .await
        .is(200);
    let (packed, finished) = (Table::cassino(&players).await, Table::cassino(&players).await);
    let records = [packed.finish().await, finished.finish().await];
    pass_through_rooms(&wickham, &darcy).await;
    let terms =
        json!({"game": "cassino", "seats": 2, "stake": 10, "turn_seconds": 3600, "options": {"target": 1}});
    let playing = Table::seat(&players, terms).await;
    wickham.post(&playing.path("/talk"), json!({"text": "I have married Lydia"})).await.is(204);
    darcy.post(&playing.path("/talk"), json!({"text": "Enough, Wickham"})).await.is(204);
    wickham.post("/v1/reports", json!({"player": darcy.id, "reason": "He has Pemberley"})).await.is(201);
    darcy.post("/v1/reports", json!({"player": wickham.id, "reason": "Wickham lies"})).await.is(201);
    wickham.post("/v1/tickets", json!({"game": "cribbage", "seats": 2, "stake": 10})).await.is(201);
    operator.put(&wickham.admin_path("/silence"), json!({"reason": "Wickham spoke of Lydia"})).await.is(204);
    let before = tables_holding(&cluster, &HIS).await.join(" ");
    for table in
        "engine.log engine.rooms gateway.admin_log gateway.emails gateway.notices gateway.reported_talk \
        gateway.reports gateway.requests gateway.talk gateway.webhooks matchmaking.tickets"
            .split(' ')
    {
        assert!(before.contains(table), "{table} is not among {before}");
    }
    cluster.age(&packed).await;

    // With no engine, the erasure is written down and can get no further than the gateway's own tables.
    cluster.process(Role::Engine, 0).kill();
    operator.delete(&wickham.admin_path("")).await.is(204);
    wickham.get("/v1/me").await.refused(401, "invalid_token");
    cluster.processes.iter_mut().for_each(crate::harness::Process::kill);
    assert_eq!(cluster.gateway_rows("SELECT FROM renamings WHERE NOT is_last_pass").await, 1);
    cluster.kill_and_restart_everything().await;
    until_erased(&cluster).await;

    let playing = Table { players: vec![darcy.clone()], ..playing };
    assert_eq!(replay(&playing.finish().await)["status"], "finished");
    assert_eq!(cluster.rows_of_log(&packed).await, 1);
    for (table, mut record) in [packed, finished].iter().zip(records) {
        let his =
            record["players"].as_array_mut().unwrap().iter_mut().find(|player| player["id"] == wickham.id);
        his.unwrap()["name"] = json!("Former player");
        assert_eq!(table.settled().await, record);
        assert_eq!(replay(&record)["net"], record["net"]);
    }
    cluster.assert_all_settled().await;
    darcy.get(&format!("/v1/players/{}", wickham.id)).await.refused(404, "player_not_found");
    let reports = cluster.operator().items("/v1/admin/reports").await;
    assert_eq!((reports.len(), &reports[0]["by"]), (1, &Value::Null));
    assert_eq!(reports[0]["talk"][0]["text"], "Enough, Former player");
    assert_eq!(tables_holding(&cluster, &HIS).await, [""; 0]);
    assert!(HIS.iter().all(|word| !cluster.logs().contains(word)));
}

#[tokio::test]
async fn a_banned_player_can_erase_themselves_from_rooms_that_an_older_release_stored() {
    let mut cluster = Cluster::open().await;
    let (wickham, darcy) = (cluster.guest(NAME).await, cluster.guest("Darcy").await);
    let rooms = pass_through_rooms(&wickham, &darcy).await;
    // As the migration finds them.
    cluster.process(Role::Engine, 0).kill();
    let forget = "WITH due AS (INSERT INTO engine.unindexed VALUES ('00000000-0000-0000-0000-000000000000'))
        DELETE FROM engine.mentions WHERE player IN (SELECT id FROM players WHERE name = 'Wickham')";
    assert_eq!(cluster.gateway_rows(forget).await, rooms as u64);

    cluster.operator().put(&wickham.admin_path("/ban"), json!({"reason": "Debts"})).await.is(204);
    Answer::to(wickham.request("DELETE", "/v1/me").header("idempotency-key", "once")).await.is(204);
    cluster.gateway_rows("UPDATE renamings SET created_at = created_at - interval '5 minutes'").await;
    assert_eq!(cluster.gateway_rows("SELECT FROM renamings").await, 1);
    cluster.process(Role::Engine, 0).start();
    let stuck = cluster.operator().insist("GET", "/v1/admin/stuck", None).await.is(200);
    assert_eq!(stuck["erasures"], json!([wickham.id]));
    until_erased(&cluster).await;
    assert_eq!(tables_holding(&cluster, &[NAME]).await, [""; 0]);
    cluster
        .operator()
        .delete(&format!("/v1/admin/players/{}", uuid::Uuid::nil()))
        .await
        .refused(404, "player_not_found");
}
