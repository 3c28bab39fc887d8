//! All that is kept about a player.

use serde_json::json;

use crate::harness::{Cluster, MailServer, Table};

const NAME: &str = "<i>\"Tom\"</i>, =1+1 \\";

/// Each table of the gateway that refers to a player, and the member of an export that gives it. Those with none hold
/// only a hash, a form of the name, or something on its way.
const KEPT: &str = "blocks:blocks credentials:sessions daily_tries:daily
    emails:email friend_requests:friends friends:friends mutes:mutes
    notices:notices recovery_codes:recovery reported_talk:talk reports:reports roles:player sanctions:player talk:talk
    forfeited_names: links: mails: names: staff_links:";

#[tokio::test]
async fn an_export_has_all_that_is_kept_as_text_and_nothing_private_of_anyone_elses() {
    let (mut mail, cluster) = MailServer::serving(Cluster::plan()).await;
    let (me, other) = (cluster.member(NAME).await, cluster.guest("Fanny").await);
    mail.confirm(&me, "tom@example.org").await;
    let key = me.key("read").await;
    me.put(&format!("/v1/me/friends/{}", other.id), json!({})).await.is(204);
    let table = Table::cassino(&[me.clone(), other.clone()]).await;
    me.post(&table.path("/talk"), json!({"text": NAME})).await.is(204);
    other.post(&table.path("/talk"), json!({"text": "Her own words"})).await.is(204);
    me.post("/v1/reports", json!({"player": other.id, "reason": NAME})).await.is(201);
    table.finish().await;
    // More than a page of statement.
    let (operator, path) = (cluster.operator(), me.admin_path("/grants"));
    let grant = async || operator.post(&path, json!({"amount": 1, "reason": NAME})).await.is(200);
    for _ in 0..20 {
        futures_util::future::join_all((0..10).map(|_| grant())).await;
    }
    let (balance, _) = me.fish().await;
    operator.put(&me.admin_path("/ban"), json!({"reason": "Debts"})).await.is(204);

    let answer = me.get("/v1/me/export").await;
    assert_eq!(answer.headers["content-type"], "application/json");
    for secret in ["Her own words", "argon2", me.token.as_ref().unwrap(), key.token.as_ref().unwrap()] {
        assert!(!answer.text.contains(secret), "{secret}");
    }
    let export = answer.is(200);
    for text in
        ["/player/name", "/talk/0/text", "/reports/0/reason", "/statement/items/0/note", "/acts/1/reason"]
    {
        assert_eq!(export.pointer(text).unwrap(), NAME, "{text}");
    }
    let found =
        ["/player/ban_reason", "/email/address", "/keys/0/name", "/friends/0/name", "/matches/items/0/id"];
    assert_eq!(
        found.map(|it| export.pointer(it).unwrap().as_str().unwrap()),
        ["Debts", "tom@example.org", "key", "Fanny", &table.id]
    );
    let lines = export["statement"]["items"].as_array().unwrap();
    assert_eq!(lines.iter().map(|line| line["amount"].as_i64().unwrap()).sum::<i64>(), balance);

    let referring =
        "SELECT DISTINCT relname::text FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
        WHERE confrelid = 'gateway.players'::regclass";
    let tables: Vec<String> =
        sqlx::query_scalar(referring).fetch_all(&mut cluster.database().await).await.unwrap();
    for table in tables {
        let member = KEPT.split_whitespace().find_map(|entry| entry.strip_prefix(&format!("{table}:")));
        let member = member.unwrap_or_else(|| panic!("does an export give what `{table}` keeps?"));
        assert!(member.is_empty() || !export[member].is_null(), "{member}");
    }
}
