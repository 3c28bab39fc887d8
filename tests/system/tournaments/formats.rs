//! Each format, from its making to its prizes.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use axum::{Router, routing::post};
use serde_json::{Value, json};

use crate::harness::{Answer, Cluster, Evening, Role, eventually, quick, row, sure};

async fn swiss_with_a_bye_and_a_latecomer(cluster: &Cluster) -> Evening {
    let [organiser, late] = &cluster.guests(2).await[..] else { unreachable!() };
    let mut evening =
        Evening::with(organiser, sure("swiss", json!({"rounds": 2})), &cluster.guests(3).await).await;
    let first = evening.entrants[0].clone();
    assert_eq!(first.fish().await, (4990, 10));
    let started = evening.start().await;
    assert_eq!(
        (&started["status"], &started["round"], &started["rounds"]),
        (&json!("playing"), &json!(1), &json!(2))
    );

    let tables = evening.live().await;
    let seated = &tables[0].players[0];
    let (notice, room) =
        (seated.notices_of("tournament_round", 1).await.remove(0), tables[0].look(seated).await);
    assert_eq!((&notice["room"], &notice["tournament"]), (&room["id"], &json!(evening.id)));
    assert_eq!(room["tournament"], json!({"id": evening.id, "round": 1, "table": 1}));
    seated.get(&tables[0].path("/advice")).await.refused(403, "not_practice");
    let audit = cluster.operator().get("/v1/admin/audit").await.is(200);
    assert!(audit["ok"] == true && audit["held"].as_i64() >= Some(30), "{audit}");

    evening.enter(std::slice::from_ref(late)).await;
    evening.play(&tables).await;
    let second = evening.live().await;
    organiser.put(&evening.path("/entries/me"), json!({})).await.refused(409, "entry_closed");
    evening.play(&second).await;
    let shown = evening.finish().await;
    assert_eq!(
        (shown["tables"].as_array().unwrap().len(), &row(&shown, late)["results"][0]["outcome"]),
        (3, &json!("late"))
    );
    evening.assert_wallets_follow(&shown).await;

    let own = row(&shown, &first);
    let reasons = Vec::from_iter(
        first.statement().await.iter().map(|line| (line["reason"].clone(), line["amount"].clone())),
    );
    let expected = [("welcome", json!(5000)), ("entry_fee", json!(-10)), ("prize", own["prize"].clone())];
    assert_eq!(
        reasons,
        Vec::from_iter(expected.into_iter().filter(|it| it.1 != 0).map(|it| (json!(it.0), it.1)))
    );
    assert_eq!(first.notices_of("tournament_finished", 1).await[0]["place"], own["place"]);

    let last = shown["standings"][3]["player"]["id"].clone();
    let last = evening.entrants.iter().find(|player| last == player.id).unwrap();
    let excerpt = last.get(&evening.path("?top=2")).await.is(200);
    assert_eq!(
        excerpt["standings"],
        json!([shown["standings"][0], shown["standings"][1], shown["standings"][3]])
    );
    evening
}

async fn drive_with_a_house_player(cluster: &Cluster) {
    let terms = json!({"name": "A drive", "game": "whist", "format": "whist_drive", "rounds": 2, "entry_fee": 10, "break_seconds": 0});
    let players = cluster.guests(7).await;
    let evening = Evening::with(&players[0], terms, &players).await;
    evening.start().await;
    let (shown, mut tricks) = (evening.finish().await, HashMap::<String, i64>::new());
    for table in shown["tables"].as_array().unwrap() {
        let room = players[0].get(&format!("/v1/rooms/{}", table["room"].as_str().unwrap())).await.is(200);
        assert_eq!(room["options"]["trumps"], if table["round"] == 1 { "H" } else { "C" });
        for (seat, player) in table["players"].as_array().unwrap().iter().enumerate() {
            assert_eq!(room["players"][seat]["bot"], player.is_null());
            *tricks.entry(player.as_str().unwrap_or("house").to_owned()).or_default() +=
                room["scores"][seat].as_i64().unwrap();
        }
    }
    assert_eq!(tricks.values().sum::<i64>(), 4 * 26);
    players.iter().for_each(|player| assert_eq!(row(&shown, player)["points"], tricks[&player.id]));
    evening.assert_wallets_follow(&shown).await;
}

async fn knockout_with_a_void_room(cluster: &Cluster) {
    let players = cluster.guests(3).await;
    let terms = sure("knockout", json!({}));
    let evening = Evening::with(&players[0], terms, &players).await;
    evening.start().await;
    let void = evening.live().await.remove(0).id;
    cluster
        .operator()
        .post(&format!("/v1/admin/rooms/{void}/void"), json!({"reason": "A test"}))
        .await
        .is(204);
    evening.until(|shown| shown["tables"][0]["room"].as_str().is_some_and(|room| room != void)).await;
    let shown = evening.finish().await;
    let last = &shown["bracket"][1][0];
    assert_eq!(
        last["sides"][last["winner"].as_u64().unwrap() as usize][0],
        shown["standings"][0]["player"]["id"]
    );
    assert_eq!(shown["standings"][0]["prize"], 30);
    evening.assert_wallets_follow(&shown).await;
}

async fn round_robin_of_pairs(cluster: &Cluster) {
    let players = cluster.guests(4).await;
    let terms = quick("round_robin", json!({"game": "whist", "seats": 4, "options": {"variant": "tricks"}}));
    let evening = Evening::with(&players[0], terms, &players).await;
    for (one, other) in [(0, 3), (3, 0)] {
        players[one].put(&evening.path("/entries/me"), json!({"partner": players[other].id})).await.is(204);
    }
    evening.start().await;
    let shown = evening.finish().await;
    let seat = |player: usize| {
        shown["tables"][0]["players"].as_array().unwrap().iter().position(|it| *it == players[player].id)
    };
    assert_eq!(
        (seat(0).unwrap() ^ seat(3).unwrap(), &row(&shown, &players[1])["partner"]),
        (2, &json!(players[2].id))
    );
    evening.assert_wallets_follow(&shown).await;
}

async fn a_no_show_loses_and_is_left_out(cluster: &Cluster) {
    let players = cluster.guests(2).await;
    let terms = sure("swiss", json!({"rounds": 2, "turn_seconds": 5}));
    let evening = Evening::with(&players[0], terms, &players).await;
    evening.start().await;
    let mut table = evening.live().await.remove(0);
    table.players.retain(|player| player.id == players[0].id);
    evening.play(&[table]).await;
    let shown = evening.finish().await;
    let outcomes = |player| {
        json!(Vec::from_iter(
            row(&shown, player)["results"].as_array().unwrap().iter().map(|it| &it["outcome"])
        ))
    };
    assert_eq!(
        (outcomes(&players[0]), outcomes(&players[1])),
        (json!(["walkover", "bye"]), json!(["no_show", "missed"]))
    );
    players[1].notices_of("tournament_missed", 1).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn each_format_runs_to_its_prizes_on_two_replicas() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (url, heard) =
        (format!("http://{}/", listener.local_addr().unwrap()), Arc::new(Mutex::new(Vec::<Value>::new())));
    let kept = heard.clone();
    let receive = async move |body: String| kept.lock().unwrap().push(serde_json::from_str(&body).unwrap());
    tokio::spawn(axum::serve(listener, Router::new().route("/", post(receive))).into_future());
    let plan = Cluster::plan().replicas(Role::Matchmaking, 2).set("MANSFIELD_WEBHOOK_URL", url);
    let plan = plan.set("MANSFIELD_WEBHOOK_SECRET", format!("whsec_{}", "A".repeat(32)));
    let cluster = plan.set("MANSFIELD_WEBHOOK_PRIVATE_ADDRESSES", "on").open().await;

    let (swiss, ..) = tokio::join!(
        swiss_with_a_bye_and_a_latecomer(&cluster),
        drive_with_a_house_player(&cluster),
        knockout_with_a_void_room(&cluster),
        round_robin_of_pairs(&cluster),
    );
    // By itself, since its clock is short.
    a_no_show_loses_and_is_left_out(&cluster).await;
    cluster.assert_all_settled().await;

    let of_type = |kind: &str| {
        let is_its = |it: &&Value| {
            it["type"] == kind
                && [&it["data"]["tournament"], &it["data"]["tournament"]["id"]].contains(&&json!(swiss.id))
        };
        Vec::from_iter(heard.lock().unwrap().iter().filter(is_its).cloned())
    };
    let counts = || {
        ["tournament.started", "tournament.round", "tournament.finished", "room.finished"]
            .map(|it| of_type(it).len())
    };
    eventually("each webhook has come once", async || (counts() == [1, 2, 1, 3]).then_some(())).await;
    let (told, shown) = (of_type("tournament.finished").remove(0), swiss.look().await);
    for member in ["place", "player", "points", "prize"] {
        assert_eq!(told["data"]["standings"][0][member], shown["standings"][0][member]);
    }
}

#[tokio::test]
async fn standings_are_saved_for_a_spreadsheet_with_names_as_text() {
    let cluster = Cluster::open().await;
    let players = [cluster.guest("=HYPERLINK(\"x\")").await, cluster.guest("Élise, \"Lizzy\"").await];
    let evening = Evening::with(&players[0], quick("swiss", json!({"rounds": 1})), &players).await;
    evening.start().await;
    let shown = evening.finish().await;
    let asking = |accept| players[0].request("GET", &evening.path("")).header("accept", accept);
    let file = asking("application/json;q=0.5, text/CSV").send().await.unwrap();
    assert_eq!(file.headers()["content-type"], "text/csv; charset=utf-8");
    let text = String::from_utf8(file.bytes().await.unwrap().into()).unwrap();
    assert!(text.starts_with("\u{FEFF}Place,Name,Points,Opponents' points,Prize,Round 1\r\n"), "{text}");
    for (player, cell) in players.iter().zip([r#""'=HYPERLINK(""x"")""#, r#""Élise, ""Lizzy""""#]) {
        let row = row(&shown, player);
        let (place, points, prize) = (&row["place"], &row["points"], &row["prize"]);
        let line = format!("\r\n{place},{cell},{points},{},{prize},{points}\r\n", row["tie_breaks"][0]);
        assert!(text.contains(&line), "{line:?} is not in {text:?}");
    }
    assert_eq!(Answer::to(asking("application/json, text/csv")).await.is(200), shown);
}
