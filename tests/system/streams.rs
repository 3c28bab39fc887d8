//! Both event streams.

use serde_json::{Value, json};

use crate::harness::{Answer, Cluster, Event, Role, Table, eventually};

fn updates(events: Vec<Event>) -> Vec<Event> {
    events.into_iter().filter(|event| event.name == "update").collect()
}

#[tokio::test]
async fn a_stream_cut_anywhere_and_resumed_on_another_gateway_reads_as_the_unbroken_one() {
    let cluster = Cluster::plan().replicas(Role::Gateway, 2).open().await;
    let players = cluster.guests(3).await;
    let mut table = Table::cassino(&players[..1]).await;
    let (path, viewers) = (table.path("/events"), [&players[0], &players[2]]);
    let mut streams = [viewers[0].events(&path, None).await, viewers[1].events(&path, None).await];
    players[1].post(&table.path("/seats"), json!({})).await.is(200);
    table.players.push(players[1].clone());
    table.finish().await;

    for (viewer, stream) in viewers.into_iter().zip(&mut streams) {
        let snapshot = stream.next().await.unwrap();
        assert_eq!((snapshot.name.as_str(), snapshot.id), ("snapshot", Some(1)));
        let unbroken = updates(stream.rest().await);
        let last = unbroken.len() as u64 + 1;
        assert!(unbroken.iter().map(|update| update.id.unwrap()).eq(2..=last));
        let elsewhere = viewer.through(&cluster.gateway(1));
        for cut in 1..last {
            assert_eq!(
                updates(elsewhere.events(&path, Some(cut)).await.rest().await),
                unbroken[cut as usize - 1..]
            );
        }
        Answer::to(elsewhere.request("GET", &path).header("last-event-id", last)).await.is(204);
        assert_eq!(elsewhere.events(&path, Some(last + 1)).await.next().await.unwrap().name, "snapshot");

        // Updates laid over the snapshot give the room.
        let (mut room, now) = (snapshot.data, table.look(viewer).await);
        for update in unbroken {
            room.as_object_mut().unwrap().extend(update.data.as_object().unwrap().clone());
        }
        for member in
            ["seq", "status", "seat", "turn", "scores", "net", "view", "last_deal", "legal", "deals"]
        {
            assert_eq!(&room[member], now.get(member).expect(member), "{member}");
        }
    }
}

#[tokio::test]
async fn a_long_absence_is_caught_up_without_a_gap() {
    let cluster = Cluster::open().await;
    let terms = json!({"game": "speculation", "seats": 9, "stake": 1, "bots": 8, "bot_level": "novice", "options": {"deals": 30}});
    let table = Table::seat(&cluster.guests(1).await, terms).await;
    let player = &table.players[0];
    player.delete(&table.path("/seats/me")).await.is(204);
    table.settled().await;
    let last = table.look(player).await["seq"].as_u64().unwrap();
    assert!(last > 250, "more than one page");

    let read = player.events(&table.path("/events"), Some(0)).await.rest().await;
    assert!(read.iter().map(|update| update.id.unwrap()).eq(1..=last));
}

#[tokio::test]
async fn the_snapshot_shows_who_is_there_and_the_stream_says_when_that_changes() {
    let cluster = Cluster::open().await;
    let table = Table::cassino(&cluster.guests(2).await).await;
    let (stayer, goer) = (&table.players[0], &table.players[1]);
    let connected = |room: &Value| {
        room["players"].as_array().unwrap().iter().filter(|it| it["connected"] == true).count()
    };
    let going = goer.events(&table.path("/events"), None).await;
    let mut staying = stayer.events(&table.path("/events"), None).await;
    assert_eq!(connected(&staying.named("snapshot").await.data), 2);

    drop(going);
    assert_eq!(staying.named("presence").await.data["connected"], json!([stayer.id]));
    assert_eq!(connected(&table.look(stayer).await), 1);

    let mut back = goer.events(&table.path("/events"), Some(3)).await;
    for stream in [&mut staying, &mut back] {
        assert_eq!(stream.named("presence").await.data["connected"].as_array().unwrap().len(), 2);
    }
}

#[tokio::test]
async fn a_players_own_stream_tells_of_a_room_from_its_start_to_its_fish() {
    let cluster = Cluster::plan().replicas(Role::Gateway, 2).open().await;
    let players = cluster.guests(2).await;
    let mut events = players[0].through(&cluster.gateway(1)).events("/v1/me/events", None).await;
    assert_eq!(
        events.next().await.unwrap().data,
        json!({"type": "standing", "balance": 5000, "held": 0, "rooms": [], "tickets": [], "invitations": [], "hosting": []})
    );

    let table = Table::cassino(&players).await;
    assert_eq!(events.next().await.unwrap().data, json!({"type": "room_started", "room": table.id}));
    table.finish().await;

    let mut heard = Vec::new();
    while heard.last().is_none_or(|event: &Event| event.name != "settled") {
        heard.push(events.next().await.unwrap());
    }
    let (settled, finished) = (heard.pop().unwrap().data, heard.pop().unwrap());
    assert!(
        heard.len() >= 24
            && heard
                .iter()
                .zip(0..)
                .all(|(event, turn)| event.name == "your_turn" && event.data["turn"] == turn)
    );
    let balance = players[0].fish().await.0;
    assert_eq!(
        (finished.name.as_str(), &finished.data["net"], &settled["balance"]),
        ("room_finished", &json!(balance - 5000), &json!(balance))
    );
}

#[tokio::test]
async fn a_ticket_is_told_before_its_room_though_the_room_opens_first_and_no_other_room_waits_for_it() {
    const STALL: &str = "ALTER TABLE matchmaking.tickets ADD CONSTRAINT stall CHECK (state <> 'matched')";
    const GO_ON: &str = "ALTER TABLE matchmaking.tickets DROP CONSTRAINT stall";
    let cluster = Cluster::open().await;
    let (players, mut database) = (cluster.guests(2).await, cluster.database().await);
    sqlx::raw_sql(STALL).execute(&mut database).await.unwrap();
    let mut events = players[0].events("/v1/me/events", None).await;
    for player in &players {
        player.post("/v1/tickets", json!({"game": "cassino", "seats": 2, "stake": 1})).await.is(201);
    }
    let is_open = async || players[0].get("/v1/me").await.json["rooms"].get(0).cloned();
    let room = eventually("the tickets' room is open", is_open).await;

    // Sitting down makes the gateway look for the player's rooms.
    let other = Table::cassino(&players).await;
    assert_eq!(events.named("room_started").await.data["room"], other.id);
    sqlx::raw_sql(GO_ON).execute(&mut database).await.unwrap();

    let mut heard = Vec::new();
    while heard.len() < 2 {
        let event = events.next().await.unwrap();
        heard.extend((event.data["room"] == room && event.name != "notice").then_some(event.name));
    }
    assert_eq!(heard, ["matched", "room_started"]);
}
