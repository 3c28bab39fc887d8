//! Whole matches, and the fish that they leave in wallets.

use serde_json::{Value, json};

use crate::harness::{Cluster, Table, eventually};

fn first_of(room: &Value, types: &[&str]) -> Value {
    let legal = room["legal"].as_array().unwrap();
    types
        .iter()
        .find_map(|wanted| legal.iter().rfind(|made| made["type"] == *wanted))
        .unwrap_or(&legal[0])
        .clone()
}

#[tokio::test]
async fn every_game_is_played_to_its_end_and_the_wallets_match_the_record() {
    let cluster = Cluster::open().await;
    let tables = [
        ("cassino", 3, json!({"target": 1})),
        ("cassino", 4, json!({"target": 1})),
        ("speculation", 9, json!({"deals": 1})),
        ("speculation", 3, json!({"variant": "austen"})),
        ("whist", 4, json!({"variant": "short", "rubber": false})),
        ("cribbage", 2, json!({})),
        ("vingt-un", 4, json!({"deals": 4})),
        ("commerce", 12, json!({"deals": 2})),
        ("quadrille", 4, json!({"deals": 2})),
    ];
    futures_util::future::join_all(tables.map(async |(game, seats, options)| {
        let terms = json!({"game": game, "seats": seats, "stake": 3, "options": options});
        let table = Table::seat(&cluster.guests(seats).await, terms).await;
        let record = table.finish().await;
        table.assert_wallets_follow(&record).await;
        for player in &table.players {
            let total: i64 =
                player.statement().await.iter().map(|line| line["amount"].as_i64().unwrap()).sum();
            assert_eq!(total, player.fish().await.0, "a statement of {game} adds up to the balance");
        }
    }))
    .await;
    cluster.assert_all_settled().await;
}

#[tokio::test]
async fn a_lurch_is_the_stake_and_its_doubling_on_two_lines() {
    let cluster = Cluster::open().await;
    let players = cluster.guests(2).await;
    let table = Table::seat(&players, json!({"game": "cassino", "seats": 2, "stake": 10, "seat": 0})).await;
    assert_eq!(players[1].fish().await, (4980, 20));

    // A player who only ever trails takes no card and no point.
    table
        .play(usize::MAX, |room| first_of(room, if room["seat"] == 0 { &["capture"] } else { &["trail"] }))
        .await;

    table.assert_wallets_follow(&table.settled().await).await;
    assert_eq!(table.lines_of(&players[0]).await, [("stake".into(), 10), ("lurch".into(), 10)]);
    assert_eq!(table.lines_of(&players[1]).await, [("stake".into(), -10), ("lurch".into(), -10)]);
    assert_eq!((players[0].fish().await, players[1].fish().await), ((5020, 0), (4980, 0)));
}

#[tokio::test]
async fn a_sold_trump_is_paid_for_by_its_buyer_to_its_holder() {
    let cluster = Cluster::open().await;
    let players = cluster.guests(2).await;
    let table = Table::seat(
        &players,
        json!({"game": "speculation", "seats": 2, "stake": 10, "options": {"deals": 12}}),
    )
    .await;

    // Only an ace turned up in all twelve deals would leave nothing to auction.
    let mut moves = table.play(usize::MAX, |room| first_of(room, &["sell", "bid"])).await;

    table.assert_wallets_follow(&table.settled().await).await;
    moves.retain(|made| made["type"] == "sell");
    let (first, second) = (table.lines_of(&players[0]).await, table.lines_of(&players[1]).await);
    let of = |lines: &[(String, i64)], reason: &str| -> Vec<i64> {
        lines.iter().filter(|line| line.0 == reason).map(|line| line.1).collect()
    };
    assert!(!moves.is_empty());
    assert_eq!(of(&first, "card_sale").len(), moves.len());
    assert_eq!(
        of(&first, "card_sale"),
        of(&second, "card_sale").iter().map(|amount| -amount).collect::<Vec<_>>()
    );
    assert_eq!(of(&first, "ante"), [-10; 12]);
    assert_eq!([of(&first, "pot"), of(&second, "pot")].concat(), [20; 12]);
}

#[tokio::test]
async fn the_house_fills_seats_in_every_game() {
    let cluster = Cluster::open().await;
    let games = cluster.gateway(0).get("/v1/games").await.is(200);
    let games = games["items"].as_array().unwrap();
    assert_eq!(games.len(), mansfield_games::all().len());
    futures_util::future::join_all(games.iter().map(async |game| {
        let seats = game["default_seats"].as_u64().unwrap().min(4);
        let terms =
            json!({"game": game["id"], "seats": seats, "stake": 2, "bots": seats - 1, "bot_level": "novice"});
        let table = Table::seat(&cluster.guests(1).await, terms).await;
        table.assert_wallets_follow(&table.finish().await).await;
    }))
    .await;
    cluster.assert_all_settled().await;
}

#[tokio::test]
async fn the_house_pays_what_it_loses_and_takes_what_it_wins() {
    let (cluster, mut results) = (Cluster::open().await, Vec::new());
    eventually("a player has won, and a player has lost", async || {
        let terms = json!({
            "game": "vingt-un", "seats": 2, "stake": 2, "options": {"deals": 2},
            "bots": 1, "bot_level": "novice", "seed": results.len().to_string(),
        });
        let table = Table::seat(&cluster.guests(1).await, terms).await;
        table.assert_wallets_follow(&table.finish().await).await;
        results.push((table.players[0].fish().await.0 - 5000).signum());
        (results.contains(&1) && results.contains(&-1)).then_some(())
    })
    .await;
    cluster.assert_all_settled().await;
}

#[tokio::test]
async fn a_practice_room_plays_for_counters_whatever_its_stake() {
    let cluster = Cluster::open().await;
    let players = cluster.guests(1).await;
    let terms = json!({"game": "speculation", "seats": 3, "stake": 1000, "bots": 2, "bot_level": "novice", "practice": true});
    let table = Table::seat(&players, terms).await;
    assert_eq!(players[0].fish().await, (5000, 0));
    assert_eq!(table.finish().await["status"], "finished");
    assert_eq!(players[0].statement().await.len(), 1);
    assert_eq!(players[0].fish().await, (5000, 0));
}

#[tokio::test]
async fn tickets_fill_a_table_first_come_first_served() {
    let cluster = Cluster::open().await;
    let players = cluster.guests(3).await;
    let mut events = players[0].events("/v1/me/events", None).await;
    let mut tickets = Vec::new();
    for (player, options) in players.iter().zip([json!({}), json!({"target": 11}), json!(null)]) {
        let ticket = player
            .post("/v1/tickets", json!({"game": "cassino", "seats": 2, "stake": 10, "options": options}))
            .await;
        tickets.push(format!("/v1/tickets/{}", ticket.is(201)["id"].as_str().unwrap()));
    }
    let id = events.named("matched").await.data["room"].as_str().unwrap().to_owned();
    eventually("the second ticket is matched", async || {
        (players[1].get(&tickets[1]).await.json["room"] == id).then_some(())
    })
    .await;

    assert!(players[0].delete(&tickets[0]).await.refused(409, "ticket_matched").contains(&id));
    assert_eq!(players[2].fish().await, (4980, 20));
    assert_eq!(players[2].delete(&tickets[2]).await.is(200)["status"], "cancelled");

    let table = Table { id, invite: None, players: players[..2].to_vec() };
    table.assert_wallets_follow(&table.finish().await).await;
    cluster.assert_all_settled().await;
}
