//! Ratings cannot be farmed, and those of an earlier release stand.

use futures_util::future::join_all;
use mansfield_proto::engine::Consumer;
use mansfield_runtime::clients::Engines;
use serde_json::{Value, json};

use crate::harness::{Cluster, Player, Role, Table, eventually, later_forms, seats_of};

async fn account(cluster: &Cluster, name: &str) -> Player {
    let answer =
        cluster.gateway(0).post("/v1/accounts", json!({"name": name, "password": "the east room"})).await;
    let listed = "SELECT FROM matchmaking.listed_players WHERE player = $1::uuid";
    let (player, mut database) =
        (Player::from_sign_in(&cluster.gateway(0), answer.is(201)), cluster.database().await);
    let is_listed =
        async || sqlx::query(listed).bind(&player.id).fetch_optional(&mut database).await.unwrap();
    eventually("matchmaking knows of the account", is_listed).await;
    player
}

async fn rating_after(player: &Player, matches: u32) -> Value {
    let look = async || {
        let profile = player.get(&format!("/v1/players/{}", player.id)).await.is(200);
        (profile["ratings"][0]["matches"] == matches).then(|| profile["ratings"][0].clone())
    };
    eventually("the match is rated", look).await
}

#[tokio::test]
async fn guests_move_no_rating_a_rematch_counts_for_less_and_one_opponent_makes_no_leader() {
    let cluster = Cluster::open().await;
    let (fanny, mary) = (account(&cluster, "Fanny").await, account(&cluster, "Mary").await);
    Table::cassino(&[fanny.clone(), cluster.guest("Pug").await]).await.finish().await;
    let rating = rating_after(&fanny, 1).await;
    assert_eq!(rating["rating"], 1000);

    let mut uncertainties = vec![rating["uncertainty"].as_f64().unwrap()];
    for matches in [2, 3] {
        Table::cassino(&[fanny.clone(), mary.clone()]).await.finish().await;
        uncertainties.push(rating_after(&fanny, matches).await["uncertainty"].as_f64().unwrap());
    }
    let (first, second) = (uncertainties[0] - uncertainties[1], uncertainties[1] - uncertainties[2]);
    assert!(0.0 < second && second < 0.55 * first, "{uncertainties:?}");
    assert_eq!(fanny.get("/v1/leaderboards/cassino").await.is(200)["items"], json!([]));
}

#[tokio::test]
async fn tickets_for_each_later_form_meet_and_their_match_is_paid_and_rated() {
    let cluster = Cluster::open().await;
    join_all(later_forms().iter().enumerate().map(async |(form, terms)| {
        let (mut players, mut ticket) = (Vec::new(), Value::Null);
        for place in 0..seats_of(terms) {
            let player = account(&cluster, &format!("Player {place} of {form}")).await;
            ticket = player.post("/v1/tickets", terms.clone()).await.is(201);
            players.push(player);
        }
        let (last, path) =
            (players.last().unwrap(), format!("/v1/tickets/{}", ticket["id"].as_str().unwrap()));
        let room = async || Some(last.get(&path).await.json["room"].as_str()?.to_owned());
        let table = Table { id: eventually("the tickets are matched", room).await, invite: None, players };
        let record = table.finish().await;
        table.assert_wallets_follow(&record).await;

        let mut results = Vec::new();
        for player in &table.players {
            let rating = rating_after(player, 1).await;
            assert_eq!(rating["game"], terms["game"]);
            results.push((player.fish().await.0, rating["rating"].as_i64().unwrap()));
        }
        let (worst, best) = (results.iter().min().unwrap(), results.iter().max().unwrap());
        assert_eq!(worst.0.cmp(&best.0), worst.1.cmp(&best.1), "{terms}: {results:?}");
    }))
    .await;
    cluster.assert_all_settled().await;
}

#[tokio::test]
async fn the_engine_says_who_left_a_match_to_the_house() {
    let mut cluster = Cluster::open().await;
    let matchmaking = cluster.process(Role::Matchmaking, 0);
    matchmaking.kill();
    let engines = Engines::new(&matchmaking.context()).unwrap();
    let players = cluster.guests(2).await;
    let table = Table::cassino(&players).await;
    players[1].delete(&table.path("/seats/me")).await.is(204);
    Table { players: players[..1].to_vec(), ..table }.finish().await;
    let result = engines.claim_facts(Consumer::Ratings, 1).await.unwrap().remove(0);
    let absent = result.standings.into_iter().filter(|it| it.played_by_house).map(|it| it.player.unwrap().id);
    assert_eq!(Vec::from_iter(absent), [players[1].id.clone()]);
}

#[tokio::test]
async fn the_leaders_of_the_first_release_keep_their_ratings_and_places() {
    let dump = include_str!("../releases/0.1.0/database.sql");
    let cluster = Cluster::plan().restoring(dump.into()).open().await;
    let board = cluster.gateway(0).get("/v1/leaderboards/whist").await.is(200);
    assert_eq!(board["items"].as_array().unwrap().len(), 4);
    for leader in board["items"].as_array().unwrap() {
        let row = format!(
            "INSERT INTO matchmaking.ratings VALUES ('{}', 'whist',",
            leader["player"]["id"].as_str().unwrap()
        );
        let figures = format!(", {}, {}, {});", leader["rating"], leader["matches"], leader["wins"]);
        assert!(dump.lines().any(|line| line.starts_with(&row) && line.ends_with(&figures)), "{leader}");
    }
}
