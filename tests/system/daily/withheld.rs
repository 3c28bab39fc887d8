//! Until the day is over, nothing tells its cards. The routes are those of the two tables of access, and one that is in
//! neither fails this test.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{Router, routing::post};
use mansfield_games::{Record, Seat};
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::{
    access::{self, assert_lists_every_route},
    harness::{Client, Cluster, Socket, Table, eventually},
    secrets::{cards_in, shown_by_the_rules},
    staff,
};

/// A stream that has said nothing for this long has said all that it has.
const LULL: Duration = Duration::from_millis(300);

/// The requests that the table's routes come to, with the room or its player in every place for an id.
fn requests(table: &Table) -> BTreeSet<(&'static str, String, String)> {
    let player = table.players[0].id.as_str();
    let fill = |part| match part {
        "{game}" => "cassino",
        "{other}" | "{player}" => player,
        _ if str::starts_with(part, '{') => table.id.as_str(),
        _ => part,
    };
    let filled = access::routes().chain(staff::routes()).map(|(method, path, body)| {
        let body = body.replace("{other}", player).replace("{player}", player);
        let body = body.replace("{move}", r#"{"turn":2,"move":{"type":"trail","card":"ZZ"}}"#);
        (method, Vec::from_iter(path.split('/').map(fill)).join("/"), body)
    });
    filled.collect()
}

/// Reading; then changing; then voiding; and last, what shuts a caller out.
fn round_of(method: &str, path: &str) -> u8 {
    let is_erasure =
        path == "/v1/me" || path.starts_with("/v1/admin/players/") && path.matches('/').count() == 4;
    match method {
        "GET" => 0,
        "DELETE" if is_erasure || path.starts_with("/v1/sessions") => 3,
        _ if path.ends_with("/ban") => 3,
        _ if path.ends_with("/void") => 2,
        _ => 1,
    }
}

/// The status, and all of the headers and the body that could be about those rooms.
async fn ask(
    client: &Client,
    method: &str,
    path: &str,
    body: &str,
    rooms: [&str; 2],
    secret: &str,
) -> (u16, String) {
    let body = body.replace("{fresh}", &uuid::Uuid::new_v4().to_string());
    let mut response =
        client.request(method, path).header("last-event-id", 0).body(body).send().await.unwrap();
    let (status, headers) = (response.status().as_u16(), format!("{:?}", response.headers()));
    let mut bytes = Vec::new();
    let patience = if headers.contains("text/event-stream") { LULL } else { Duration::MAX };
    while let Ok(Ok(Some(chunk))) = timeout(patience, response.chunk()).await {
        bytes.extend(chunk);
    }
    let mut text = String::from_utf8(bytes).unwrap();
    assert!(status < 500 && !text.contains(secret) && !headers.contains(secret), "{method} {path}: {text}");
    let json: Value = serde_json::from_str(&text).unwrap_or_default();
    // The manual names cards, and so does a room of the caller's own that they have just opened.
    let is_another_room =
        json["view"].is_object() && json["seat"].is_number() && !rooms.iter().any(|it| json["id"] == *it);
    if path == "/openapi.json" || path.starts_with("/v1/games") || is_another_room {
        text.clear();
    }
    // A random token may hold what looks like one.
    for random in ["token", "code"].iter().filter_map(|member| json[member].as_str()) {
        text = text.replace(random, "");
    }
    (status, text)
}

#[tokio::test]
async fn no_route_stream_socket_webhook_or_log_tells_the_cards_until_the_day_is_over() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let plan =
        Cluster::plan().set("MANSFIELD_WEBHOOK_URL", format!("http://{}/", listener.local_addr().unwrap()));
    let webhooks = Arc::new(Mutex::new(String::new()));
    let heard = webhooks.clone();
    let receive = post(async move |body: String| heard.lock().unwrap().push_str(&body));
    tokio::spawn(axum::serve(listener, Router::new().route("/", receive)).into_future());
    let plan = plan.set("MANSFIELD_WEBHOOK_SECRET", format!("whsec_{}", "A".repeat(32)));
    let plan = plan.set("MANSFIELD_WEBHOOK_PRIVATE_ADDRESSES", "on").set("RUST_LOG", "mansfield=trace,info");
    let mut cluster = plan.open().await;
    let secret = cluster.hold_the_day().await;
    for is_admin in [false, true] {
        let listed = access::routes().chain(staff::routes()).map(|(method, path, _)| (method, path));
        assert_lists_every_route(
            &cluster,
            is_admin,
            listed.filter(|it| it.1.starts_with("/v1/admin/") == is_admin),
        )
        .await;
    }

    let (fanny, maria) = (cluster.member("Fanny").await, cluster.member("Maria").await);
    let (stranger, operator) = (cluster.member("Henry").await, cluster.operator());
    let (finished, begun) = (Table::daily(&fanny, "cassino").await, Table::daily(&maria, "cassino").await);
    finished.play_randomly(usize::MAX).await;
    begun.play_randomly(2).await;
    begun.next_turn().await;
    operator.daily_standings("cassino", 1).await;
    let rooms = [finished.id.as_str(), begun.id.as_str()];
    for room in rooms {
        stranger
            .post("/v1/reports", json!({"player": fanny.id, "room": room, "reason": "Too good"}))
            .await
            .is(201);
        let follow = json!({"op": "follow", "room": room, "after": 0});
        Socket::open(&stranger).await.refuse(follow, "not_seated").await;
    }
    let mut socket = Socket::open(&maria).await;
    socket.refuse(json!({"op": "follow", "room": finished.id}), "not_seated").await;
    socket.grant(json!({"op": "follow", "room": begun.id, "after": 0})).await;

    // Fanny has played every card, so it is the secret and the record that she must not be given.
    let callers = [("Henry", &stranger.client), ("Maria", &maria.client), ("Fanny", &fanny.client)];
    let (all, mut to_maria) = (&requests(&finished) | &requests(&begun), String::new());
    for round in [0, 1, 2, 0, 3] {
        let asking = all.iter().filter(|it| round_of(it.0, &it.1) == round).flat_map(|request| {
            let is_admin = request.1.starts_with("/v1/admin/");
            let callers = if is_admin { vec![("the operator", &operator)] } else { callers.to_vec() };
            callers.into_iter().map(move |caller| (caller, request))
        });
        for ((who, client), (method, path, body)) in asking {
            let (status, text) = ask(client, method, path, body, rooms, &secret).await;
            let is_signing_in = path.starts_with("/v1/sessions");
            assert!(status != 401 || is_signing_in || round == 3, "{who} is signed out at {method} {path}");
            if ["/record", "/steps", "/review", "/advice"].iter().any(|end| path.ends_with(end)) {
                assert!(matches!(status, 403 | 409), "{method} {path} by {who}: {status}");
            }
            let is_in = |table: &Table| {
                path.contains(&table.id) || path.starts_with("/v1/daily/") && *method == "POST"
            };
            match who {
                "Fanny" if is_in(&finished) => {}
                "Maria" if is_in(&begun) => to_maria += &text,
                _ => assert_eq!(cards_in(&text), [].into(), "{method} {path} by {who}: {text}"),
            }
        }
        if round == 2 {
            to_maria.extend(socket.rest(&begun.id).await.into_iter().map(|update| update.text));
            maria.get(&begun.path("/record")).await.refused(409, "day_not_over");
        }
    }
    let has_ended = |room| format!(r#""room":"{room}","game":"cassino","status":""#);
    let endings = [has_ended(rooms[0]) + "finished", has_ended(rooms[1]) + "void"];
    let sent = || webhooks.lock().unwrap().clone();
    eventually("both endings are sent", async || endings.iter().all(|it| sent().contains(it)).then_some(()))
        .await;
    for (what, text) in [("a webhook", sent()), ("the log", cluster.logs())] {
        assert!(cards_in(&text).is_empty() && !text.contains(&secret), "{what} tells");
    }

    // The same doors then open to anyone, and show that Maria saw no more than the rules showed her.
    cluster.end_the_day().await;
    let anyone = cluster.guest("Miss Bates").await;
    for door in ["/record", "/record/steps"] {
        assert_eq!(cards_in(&anyone.insist("GET", &finished.path(door), None).await.text).len(), 52);
    }
    anyone.get(&finished.path("/review?seat=0")).await.is(200);
    let served = anyone.insist("GET", &begun.path("/record"), None).await.is(200);
    let record = Record::read(served.to_string().as_bytes()).unwrap();
    let allowed = shown_by_the_rules(&record, Some(Seat(0)), record.moves.len());
    assert!(served["shuffle"]["secret"] == secret && allowed.len() < 20);
    assert_eq!(cards_in(&to_maria), allowed);
}
