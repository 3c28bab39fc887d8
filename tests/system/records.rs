//! Records in bulk.

use serde_json::{Value, json};

use crate::harness::{Answer, Cluster, Player, Role, Table, replay};

/// More than are published at once, and more bytes than the buffers between a gateway and its reader hold.
const COPIES: usize = 700;

/// One deal of Commerce is a few moves.
async fn commerce(players: &[Player], more: Value) -> Table {
    let mut terms = json!({"game": "commerce", "seats": 3, "stake": 1, "options": {"deals": 1}});
    terms.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    Table::seat(players, terms).await
}

async fn records(reader: &Player, query: &str) -> Vec<Value> {
    let answer = reader.insist("GET", &format!("/v1/records?{query}"), None).await;
    assert_eq!(answer.status, 200, "{}", answer.text);
    assert_eq!(answer.headers["content-type"], "application/x-ndjson");
    assert!(answer.text.is_empty() || answer.text.ends_with('\n'));
    whole_lines(answer.text.as_bytes())
}

fn whole_lines(bytes: &[u8]) -> Vec<Value> {
    let lines = bytes.split_inclusive(|byte| *byte == b'\n').filter(|line| line.ends_with(b"\n"));
    lines.map(|line| serde_json::from_slice(line).unwrap()).collect()
}

fn rooms(records: &[Value]) -> Vec<&str> {
    records.iter().map(|record| record["room"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn the_records_are_those_of_finished_matches_that_a_stranger_may_read() {
    let mut cluster = Cluster::open().await;
    let (players, reader) = (cluster.guests(3).await, cluster.guest("Edmund").await);
    assert!(records(&reader, "").await.is_empty());
    let (old, young) = (commerce(&players, json!({})).await, Table::cassino(&players[..2]).await);
    let (private, voided) =
        (commerce(&players, json!({"private": true})).await, commerce(&players, json!({})).await);
    let _playing = commerce(&players, json!({})).await;
    let void = format!("/v1/admin/rooms/{}/void", voided.id);
    cluster.operator().post(&void, json!({"reason": "A test"})).await.is(204);
    private.finish().await;
    let both = [old.finish().await, young.finish().await];
    assert_eq!(records(&reader, "").await, both);
    assert_eq!(replay(&both[0])["status"], "finished");

    let ended = both[1]["ended_at"].as_str().unwrap();
    for (query, wanted) in [
        ("game=Commerce".to_owned(), &both[..1]),
        ("game=&since=2020-01-01&after=".to_owned(), &both[..]),
        (format!("since={ended}"), &both[1..]),
        (format!("after={}", old.id), &both[1..]),
        (format!("after={}", young.id), &[]),
        (format!("game=commerce&since={ended}"), &[]),
    ] {
        assert_eq!(records(&reader, &query).await, wanted, "{query}");
    }
    reader.get("/v1/records?game=faro").await.refused(422, "unknown_game");
    reader.get("/v1/records?since=yesterday").await.refused(400, "invalid_query");
    for after in ["Fanny", private.id.as_str()] {
        reader.get(&format!("/v1/records?after={after}")).await.refused(422, "bad_cursor");
    }
    let plain = Answer::to(reader.request("GET", "/v1/records").header("accept", "text/plain")).await;
    assert_eq!(plain.headers["content-type"], "text/plain; charset=utf-8");

    // The room itself has the last word, whatever its list row says.
    let mut database = cluster.database().await;
    sqlx::query("UPDATE engine.rooms SET public = true").execute(&mut database).await.unwrap();
    let age = sqlx::query("UPDATE engine.rooms SET ended_at = now() - interval '8 days' WHERE id = $1::uuid");
    age.bind(&old.id).execute(&mut database).await.unwrap();
    // An engine packs as it starts, which saves waiting for its next round.
    cluster.process(Role::Engine, 0).kill();
    cluster.process(Role::Engine, 0).start();
    cluster.age(&old).await;
    assert_eq!(records(&reader, "").await, both);
}

#[tokio::test]
async fn a_stream_that_is_cut_is_resumed_with_none_missed_or_repeated() {
    let mut cluster = Cluster::plan().set("MANSFIELD_RECORDS_PERCENT", 100).open().await;
    let players = cluster.guests(3).await;
    let (model, reader) = (commerce(&players, json!({})).await, &players[0]);
    model.finish().await;
    let mut database = cluster.database().await;
    let mut copy = async |count: usize, days_earlier: i32| -> Vec<String> {
        let insert = sqlx::query_scalar(
            "WITH new AS (
                 INSERT INTO engine.rooms (id, shard, game, status, public, purses, summary, ended_at)
                 SELECT gen_random_uuid(), shard, game, status, public, purses, summary, ended_at - make_interval(days => $3)
                 FROM engine.rooms, generate_series(1, $2) WHERE id = $1::uuid RETURNING id
             ), logs AS (
                 INSERT INTO engine.log SELECT id, seq, entry FROM new, engine.log WHERE room = $1::uuid
             ) SELECT id::text FROM new",
        );
        insert.bind(&model.id).bind(count as i32).bind(days_earlier).fetch_all(&mut database).await.unwrap()
    };
    // They all ended in the same millisecond. The tests' shuffle owes nothing to an id, so they replay.
    let mut wanted = [copy(COPIES, 0).await, vec![model.id.clone()]].concat();

    let mut answer = reader.request("GET", "/v1/records").send().await.unwrap();
    let mut bytes = answer.chunk().await.unwrap().unwrap().to_vec();
    cluster.process(Role::Engine, 0).kill();
    while let Ok(chunk) = answer.chunk().await {
        bytes.extend(chunk.expect("a stream that is cut must not end as a whole one does"));
    }
    cluster.process(Role::Engine, 0).start();
    let mut read = whole_lines(&bytes);
    assert!((1..COPIES).contains(&read.len()));
    let mut resume = async || {
        let rest = records(reader, &format!("after={}", rooms(&read).last().unwrap())).await;
        read.extend(rest);
    };
    resume().await;
    // As from an engine whose clock is behind, or whose commit was slow.
    wanted.extend(copy(1, 1).await);
    resume().await;

    let mut read = rooms(&read);
    read.sort_unstable();
    wanted.sort_unstable();
    assert_eq!(read, wanted);

    // None of these reads, so each keeps its place.
    let mut open = Vec::new();
    let refusal = loop {
        let answer = reader.request("GET", "/v1/records").send().await.unwrap();
        if answer.status() != 200 || open.len() > 48 {
            break answer;
        }
        open.push(answer);
    };
    // On a slow machine the first may have been cut off by now, which makes room for more.
    assert!(open.len() >= 24 && refusal.status() == 429, "{} after {}", refusal.status(), open.len());
}
