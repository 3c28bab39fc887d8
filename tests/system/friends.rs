//! Friends and blocks.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Answer, Cluster, Player, Role, Table, eventually};

async fn ask(player: &Player, other: &Player) -> Answer {
    player.put(&format!("/v1/me/friends/{}", other.id), json!({})).await
}

async fn part(player: &Player, other: &Player) {
    player.delete(&format!("/v1/me/friends/{}", other.id)).await.is(204);
}

async fn block(player: &Player, other: &Player) {
    player.put(&format!("/v1/me/blocks/{}", other.id), json!({})).await.is(204);
}

/// Each one's name and status, and whether they are online.
async fn friends(player: &Player) -> Value {
    let page = player.get("/v1/me/friends").await.is(200);
    page["items"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["name"], it["status"], it["online"]]))
        .collect()
}

#[tokio::test]
async fn two_become_friends_and_only_then_see_each_other_online_from_any_gateway() {
    let cluster = Cluster::plan().replicas(Role::Gateway, 2).open().await;
    let [fanny, edmund] = [cluster.guest("Fanny").await, cluster.guest("Edmund").await];
    let mut events = edmund.through(&cluster.gateway(1)).events("/v1/me/events", None).await;
    ask(&fanny, &fanny).await.refused(422, "bad_friend");
    fanny
        .put(&format!("/v1/me/friends/{}", uuid::Uuid::nil()), json!({}))
        .await
        .refused(404, "player_not_found");
    join_all([ask(&fanny, &edmund), ask(&fanny, &edmund)]).await.into_iter().for_each(|it| drop(it.is(204)));

    let notice = events.named("notice").await.data;
    assert_eq!((&notice["type"], &notice["by"]["id"]), (&json!("friend_request"), &json!(fanny.id)));
    assert_eq!(edmund.notices_of("friend_request", 1).await, [notice]);
    assert_eq!(friends(&fanny).await, json!([["Edmund", "asked", false]]));
    assert_eq!(friends(&edmund).await, json!([["Fanny", "asking", false]]));

    ask(&edmund, &fanny).await.is(204);
    assert_eq!(fanny.notices_of("friend_accepted", 1).await[0]["by"]["name"], "Edmund");
    let online = async || (friends(&fanny).await == json!([["Edmund", "friend", true]])).then_some(());
    eventually("he is online", online).await;
    assert_eq!(friends(&edmund).await, json!([["Fanny", "friend", false]]));
    part(&edmund, &fanny).await;
    assert_eq!([friends(&fanny).await, friends(&edmund).await], [json!([]), json!([])]);
}

#[tokio::test]
async fn two_who_ask_each_other_at_once_are_friends() {
    let cluster = Cluster::open().await;
    let guests = cluster.guests(20).await;
    let asking = guests.chunks(2).flat_map(|pair| [ask(&pair[0], &pair[1]), ask(&pair[1], &pair[0])]);
    join_all(asking).await.into_iter().for_each(|answer| drop(answer.is(204)));
    for guest in &guests {
        assert_eq!(friends(guest).await[0][1], "friend");
    }
}

#[tokio::test]
async fn a_declined_request_cannot_be_used_to_pester_and_its_asker_is_not_told() {
    let cluster = Cluster::open().await;
    let [fanny, henry] = [cluster.guest("Fanny").await, cluster.guest("Henry").await];
    ask(&henry, &fanny).await.is(204);
    part(&fanny, &henry).await;
    assert_eq!(friends(&henry).await, json!([["Fanny", "asked", false]]));
    part(&henry, &fanny).await;
    ask(&henry, &fanny).await.is(204);
    assert_eq!((friends(&fanny).await, fanny.notices_of("friend_request", 0).await.len()), (json!([]), 1));

    // She may still change her mind.
    ask(&fanny, &henry).await.is(204);
    assert_eq!(friends(&henry).await[0][1], "friend");
}

#[tokio::test]
async fn requests_are_limited_in_number_and_in_rate() {
    let plan = Cluster::plan().set("MANSFIELD_RATE_LIMITS", "on");
    let cluster = plan.set("MANSFIELD_RATE_LIMIT", "invitations=53/86400,sign_ups=100000/1").open().await;
    let (asker, others) = (cluster.guest("Henry").await, cluster.guests(51).await);
    for other in &others[..50] {
        ask(&asker, other).await.is(204);
    }
    ask(&asker, &others[50]).await.refused(409, "too_many_friend_requests");
    ask(&asker, &others[0]).await.is(204);
    part(&asker, &others[0]).await;
    ask(&asker, &others[50]).await.is(204);
    let terms = json!({"game": "cassino", "seats": 2, "stake": 1, "invited": [others[0].id]});
    asker.post("/v1/rooms", terms).await.refused(429, "rate_limited");
}

#[tokio::test]
async fn a_blocked_player_is_not_heard_and_cannot_befriend_or_invite_and_is_not_told() {
    let cluster = Cluster::open().await;
    let [fanny, henry, edmund] =
        [cluster.guest("Fanny").await, cluster.guest("Henry").await, cluster.guest("Edmund").await];
    let terms = json!({"game": "cassino", "seats": 3, "stake": 1, "turn_seconds": 600});
    let table = Table::seat(&[fanny.clone(), henry.clone(), edmund.clone()], terms).await;
    let mut heard = fanny.events(&table.path("/events"), None).await;
    ask(&henry, &fanny).await.is(204);
    ask(&fanny, &henry).await.is(204);
    block(&fanny, &henry).await;
    assert_eq!(fanny.get("/v1/me/blocks").await.is(200)["items"][0]["id"], henry.id);
    ask(&fanny, &henry).await.refused(409, "player_blocked");

    ask(&henry, &fanny).await.is(204);
    assert_eq!(
        [friends(&fanny).await, friends(&henry).await],
        [json!([]), json!([["Fanny", "asked", false]])]
    );
    let mut rooms = Vec::new();
    for speaker in [&henry, &edmund] {
        speaker.post(&table.path("/talk"), json!({"text": "Miss Price!"})).await.is(204);
        let terms = json!({"game": "cassino", "seats": 2, "stake": 1, "invited": [fanny.id]});
        let room = speaker.post("/v1/rooms", terms).await.is(201);
        assert_eq!(room["invited"][0]["id"], fanny.id);
        rooms.push(room["id"].clone());
    }
    assert_eq!(heard.named("talk").await.data["name"], "Edmund");
    let [invited] = &fanny.notices_of("invited", 1).await[..] else { panic!("not one invitation") };
    assert_eq!(invited["room"], rooms[1]);
    assert_eq!(fanny.get("/v1/me").await.is(200)["invitations"], json!([rooms[1]]));
    assert_eq!(fanny.get("/v1/me/rooms").await.is(200)["items"].as_array().unwrap().len(), 2);

    // What he asked while he was blocked stays unheard.
    fanny.delete(&format!("/v1/me/blocks/{}", henry.id)).await.is(204);
    assert_eq!((friends(&fanny).await, fanny.notices_of("friend_request", 0).await.len()), (json!([]), 1));
}

#[tokio::test]
async fn no_queue_seats_a_player_with_one_whom_they_blocked_before_or_after_joining_it() {
    let cluster = Cluster::open().await;
    let [fanny, henry, mary, edmund] = &cluster.guests(4).await[..] else { unreachable!() };
    let queue = async |player: &Player| {
        player.post("/v1/tickets", json!({"game": "cassino", "seats": 2, "stake": 1})).await.is(201);
    };
    block(fanny, henry).await;
    queue(fanny).await;
    block(fanny, mary).await;
    block(mary, henry).await;
    let mut database = cluster.database().await;
    eventually("her ticket has heard of it", async || {
        let longest = sqlx::query_scalar("SELECT max(cardinality(avoided)) FROM matchmaking.tickets");
        (longest.fetch_one(&mut database).await.ok() == Some(2)).then_some(())
    })
    .await;
    for player in [henry, mary, edmund] {
        queue(player).await;
    }

    let rooms = async |player: &Player| player.get("/v1/me").await.is(200)["rooms"].take();
    let hers =
        eventually("she is seated", async || Some(rooms(fanny).await).filter(|it| it[0].is_string())).await;
    assert_eq!([rooms(edmund).await, rooms(henry).await, rooms(mary).await], [hers, json!([]), json!([])]);
}

#[tokio::test]
async fn deleting_a_player_takes_their_friends_blocks_invitations_and_hosted_rooms() {
    let cluster = Cluster::open().await;
    let [tom, fanny, henry] = &cluster.guests(3).await[..] else { unreachable!() };
    ask(tom, fanny).await.is(204);
    ask(fanny, tom).await.is(204);
    block(henry, tom).await;
    let terms = |invited: &Player| json!({"game": "cassino", "seats": 2, "stake": 1, "sit": false, "invited": [invited.id]});
    let hers = fanny.post("/v1/rooms", terms(tom)).await.is(201);
    tom.post("/v1/rooms", terms(fanny)).await.is(201);
    tom.insist("DELETE", "/v1/me", Some(&json!({}))).await.is(204);

    assert_eq!(
        (friends(fanny).await, henry.get("/v1/me/blocks").await.is(200)["items"].take()),
        (json!([]), json!([]))
    );
    eventually("no room is left that names him", async || {
        let rooms = fanny.get("/v1/me/rooms").await.is(200)["items"].take();
        (rooms[0]["id"] == hers["id"] && rooms[0]["invited"].is_null() && rooms[1].is_null()).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_player_has_at_most_five_hundred_friends_and_two_hundred_blocks() {
    let cluster = Cluster::open().await;
    let (henry, last, late) =
        (cluster.guest("Henry").await, cluster.guest("Last").await, cluster.guest("Late").await);
    let all_but_one = "WITH henry AS (SELECT id FROM players WHERE name = 'Henry'),
        crowd AS (INSERT INTO players (id, name, kind)
            SELECT gen_random_uuid(), number::text, 'guest' FROM generate_series(1, 499 + 199) number RETURNING id, name::int),
        liked AS (INSERT INTO friends SELECT henry.id, crowd.id FROM henry, crowd WHERE name <= 499)
        INSERT INTO blocks SELECT henry.id, crowd.id FROM henry, crowd WHERE name > 499";
    assert_eq!(cluster.gateway_rows(all_but_one).await, 199);
    for other in [&last, &late] {
        ask(&henry, other).await.is(204);
    }
    ask(&last, &henry).await.is(204);
    ask(&late, &henry).await.refused(409, "too_many_friends");
    block(&henry, &last).await;
    henry.put(&format!("/v1/me/blocks/{}", late.id), json!({})).await.refused(409, "too_many_blocks");
}
