//! The games and forms that release 0.1.0 lacks: their lurches, advice and reviews, and the catalogue.

use futures_util::future::join_all;
use mansfield_engine::Entropy;
use mansfield_games::{Shuffle, Status};
use serde_json::{Value, json};

use crate::harness::{Cluster, Table, later_forms, seats_of};

/// A host's seed whose match ends in a lurch, if everyone makes the last legal move. At Cribbage few do.
fn seed_of_a_lurch(terms: &Value) -> String {
    let rules = mansfield_games::find(terms["game"].as_str().unwrap()).unwrap();
    let agreed = rules.terms(seats_of(terms) as u8, 1, Some(&terms["options"].to_string())).unwrap();
    let key = mansfield_tests::Seeded.shuffle_key().unwrap();
    let lurches = |seed: &String| {
        let mut seeds = vec![String::new(); seats_of(terms)];
        seeds[0].clone_from(seed);
        let shuffle = Shuffle::new(key.secret, &key.name.unwrap().to_string(), &seeds);
        let mut game = rules.start(&agreed, shuffle.dealer(agreed.seats)).unwrap();
        while game.status() != Status::Finished {
            game.begin_step();
            match game.to_act().iter().next() {
                Some(seat) => drop(game.play(seat, &json!(game.legal_for(seat).last()).to_string()).unwrap()),
                None => game.deal(&shuffle.pack(rules, game.deals())).unwrap(),
            }
        }
        game.net().iter().any(|net| net.0 == -2)
    };
    (0..5000).map(|number| format!("seed {number}")).find(lurches).expect("a lurch")
}

#[tokio::test]
async fn each_loser_pays_the_stake_and_one_under_half_the_game_pays_it_again() {
    let tables = [
        ("modern-casino", 3, json!({"target": 5}), 5),
        ("modern-casino", 4, json!({"variant": "royal", "target": 6}), 6),
        ("piquet", 2, json!({}), 100),
        ("cribbage", 3, json!({}), 121),
        ("cribbage", 4, json!({}), 121),
    ];
    let tables = tables.map(|(game, seats, options, target)| {
        let mut terms = json!({"game": game, "seats": seats, "stake": 10, "options": options});
        terms["seed"] = json!(seed_of_a_lurch(&terms));
        (terms, target)
    });
    let cluster = Cluster::open().await;
    join_all(tables.map(async |(terms, target)| {
        let table = Table::seat(&cluster.guests(seats_of(&terms)).await, terms.clone()).await;
        table.play(usize::MAX, |room| json!(room["legal"].as_array().unwrap().last())).await;
        table.assert_wallets_follow(&table.settled().await).await;

        let mut lurched = 0;
        for player in &table.players {
            let room = table.look(player).await;
            let seat = room["seat"].as_u64().unwrap() as usize;
            let owed = match (room["net"][seat].as_i64().unwrap(), room["scores"][seat].as_i64().unwrap()) {
                (1.., _) => continue,
                (_, score) if 2 * score < target => &[("stake".into(), -10), ("lurch".into(), -10)][..],
                _ => &[("stake".into(), -10)],
            };
            assert_eq!(table.lines_of(player).await, owed, "seat {seat} of {terms}");
            lurched += owed.len() - 1;
        }
        assert!(lurched > 0, "{terms}");
    }))
    .await;
    cluster.assert_all_settled().await;
}

#[tokio::test]
async fn each_gives_advice_that_can_be_followed_and_a_review_of_careless_play() {
    let cluster = Cluster::open().await;
    for mut terms in later_forms() {
        terms["practice"] = json!(true);
        let table = Table::seat(&cluster.guests(seats_of(&terms)).await, terms.clone()).await;
        // Once as the deal opens, and once in its play.
        for careless_moves in [6, 24] {
            let (player, room) = table.next_turn().await.unwrap();
            let best = player.insist("GET", &table.path("/advice"), None).await.is(200)["moves"][0].clone();
            let (name, reason) = best["sentence"].as_str().unwrap().split_once(": ").unwrap();
            assert!(!name.is_empty() && reason.ends_with('.'), "{best}");
            table.make(player, &room, &best["move"]).await.is(200);
            table.play_randomly(careless_moves).await;
        }
        let void = format!("/v1/admin/rooms/{}/void", table.id);
        cluster.operator().post(&void, json!({"reason": "Enough"})).await.is(204);

        let (host, mut found) = (&table.players[0], None);
        let record = host.get(&table.path("/record")).await.is(200);
        for seat in 0..seats_of(&terms) {
            let review = host.insist("GET", &table.path(&format!("/review?seat={seat}")), None).await.is(200);
            found = review["mistakes"].get(0).map(|mistake| (seat, mistake.clone()));
            if found.is_some() {
                break;
            }
        }
        let (seat, mistake) = found.unwrap_or_else(|| panic!("nobody erred at {terms}"));
        let mut made = mistake["made"].clone();
        made["seat"] = json!(seat);
        assert_eq!(record["moves"][mistake["index"].as_u64().unwrap() as usize], made);
        assert!(mistake["better"] != mistake["made"] && mistake["cost"].as_f64().unwrap() > 0.0, "{mistake}");
    }
}

#[tokio::test]
async fn a_game_lists_the_levels_that_are_worth_choosing_and_a_room_takes_any() {
    let cluster = Cluster::open().await;
    let games = cluster.gateway(0).get("/v1/games").await.is(200);
    for game in games["items"].as_array().unwrap() {
        let id = game["id"].as_str().unwrap();
        assert_eq!(game["levels"], json!(mansfield_bots::levels(id).unwrap()), "{id}");
        assert_eq!(cluster.gateway(0).get(&format!("/v1/games/{id}")).await.is(200), *game);
    }
    let vingt_un = cluster.gateway(0).get("/v1/games/vingt-un").await.is(200);
    assert_eq!(vingt_un["levels"], json!(["novice", "steady"]));

    let terms = json!({"game": "vingt-un", "seats": 2, "stake": 1, "bots": 1, "bot_level": "sharp"});
    let table = Table::seat(&cluster.guests(1).await, terms).await;
    let record = table.finish().await;
    table.assert_wallets_follow(&record).await;
}
