//! The same moves get the same replies and result, and the day's proof holds afterwards.

use futures_util::future::join_all;
use mansfield_bots::{Level, Player as Bot};
use mansfield_games::{Record, Seat, Shuffle, Status};
use serde_json::{Value, json};

use crate::harness::{Cluster, DAY, Player, Role, Table, replay};

const BUSY_TABLES: usize = 8;

/// Plays on from where the try stands, and gives what its player saw at each turn.
async fn play(table: &Table, most: usize) -> Vec<Value> {
    let mut seen = Vec::new();
    let choose = |room: &Value| {
        seen.push(json!([room["seq"], room["view"], room["legal"], room["scores"], room["last_deal"]]));
        let legal = room["legal"].as_array().unwrap();
        legal[room["turn"].as_u64().unwrap() as usize * 7 % legal.len()].clone()
    };
    table.play(most, choose).await;
    seen
}

/// Tables that are left to the house for a hundred deals, so that its one thread always has a queue.
async fn keep_the_house_busy(cluster: &Cluster) -> Vec<Table> {
    let terms = json!({"game": "quadrille", "seats": 4, "stake": 1, "bots": 3, "practice": true, "options": {"deals": 100}});
    let open = async |guest: Player| {
        let table = Table::seat(std::slice::from_ref(&guest), terms.clone()).await;
        guest.delete(&table.path("/seats/me")).await.is(204);
        table
    };
    join_all(cluster.guests(BUSY_TABLES).await.into_iter().map(open)).await
}

/// Each of the house's moves is what its whole budget makes of the day's seed.
fn assert_the_house_thought_in_full(served: &Value) {
    let record = Record::read(served.to_string().as_bytes()).unwrap();
    let digits = served["shuffle"]["secret"].as_str().unwrap();
    let secret = std::array::from_fn(|at| u8::from_str_radix(&digits[2 * at..2 * at + 2], 16).unwrap());
    let shuffle = Shuffle::of_day(secret, DAY, record.rules.name(), "any room");
    let (mut game, mut turns) = (record.rules.start(&record.terms, record.dealer).unwrap(), [0; 4]);
    for made in &record.moves {
        while game.status() == Status::NeedsPack {
            game.deal(&record.packs[game.deals() as usize]).unwrap();
        }
        if made.seat != Seat(0) {
            let seed = shuffle.house_seed(made.seat, turns[made.seat.index()]);
            let chosen =
                mansfield_bots::choose(&game.seen_by(made.seat), Bot::House(Level::Steady), seed, 100);
            assert_eq!(game.canonical(&chosen.unwrap()), game.canonical(&made.json), "{}", served["game"]);
        }
        turns[made.seat.index()] += 1;
        game.play(made.seat, &made.json).unwrap();
    }
}

#[tokio::test]
async fn the_same_moves_get_the_same_replies_on_a_quiet_server_and_a_loaded_one_and_the_proof_holds() {
    let mut cluster = Cluster::plan().set("MANSFIELD_BOT_THREADS", 1).open().await;
    cluster.hold_the_day().await;
    let (anyone, fanny, edmund) =
        (cluster.gateway(0), cluster.member("Fanny").await, cluster.member("Edmund").await);
    let promised = anyone.get("/v1/daily").await.is(200);
    let games =
        Vec::from_iter(promised["items"].as_array().unwrap().iter().map(|it| it["game"].as_str().unwrap()));
    assert_eq!(games, ["cassino", "whist", "cribbage", "modern-casino", "piquet"]);

    let mut hers = Vec::new();
    for game in &games {
        let table = Table::daily(&fanny, game).await;
        hers.push((play(&table, usize::MAX).await, table));
    }

    // He plays all five at once, among busy tables, and across the death of the engine.
    let busy = keep_the_house_busy(&cluster).await;
    let his = join_all(games.iter().map(|game| Table::daily(&edmund, game))).await;
    let before = join_all(his.iter().map(|table| play(table, 5))).await;
    cluster.process(Role::Engine, 0).kill();
    cluster.process(Role::Engine, 0).start();
    let after = join_all(his.iter().map(|table| play(table, usize::MAX))).await;
    for table in &busy {
        let room = table.look(&table.players[0]).await;
        assert!(
            room["status"] == "playing" && room["seq"].as_u64() > Some(10),
            "it was no load: {}",
            room["seq"]
        );
        cluster
            .operator()
            .post(&format!("/v1/admin/rooms/{}/void", table.id), json!({"reason": "Enough"}))
            .await
            .is(204);
    }
    for (place, game) in games.iter().enumerate() {
        assert_eq!([&before[place][..], &after[place]].concat(), hers[place].0, "{game}");
        let result = his[place].look(&edmund).await["daily"]["result"].as_i64().unwrap();
        let standings = anyone.daily_standings(game, 2).await;
        let rows = standings["items"].as_array().unwrap().iter();
        let rows =
            Vec::from_iter(rows.map(|row| json!([row["place"], row["player"]["name"], row["result"]])));
        assert_eq!(rows, [json!([1, "Fanny", result]), json!([1, "Edmund", result])], "{game}");
    }

    cluster.end_the_day().await;
    let stranger = cluster.guest("Miss Bates").await;
    for game in games {
        let standings = anyone.daily_standings(game, 2).await;
        let mut records = Vec::new();
        for row in standings["items"].as_array().unwrap() {
            let path = format!("/v1/rooms/{}/record", row["room"].as_str().unwrap());
            records.push(stranger.insist("GET", &path, None).await.is(200));
        }
        for member in ["packs", "dealer", "moves", "made_by"] {
            assert_eq!(records[0][member], records[1][member], "{member} of {game}");
        }
        let (verdict, proof) = (replay(&records[1]), &records[1]["shuffle"]);
        assert_eq!(json!([verdict["status"], verdict["shuffle"]]), json!(["finished", "verified"]));
        assert_eq!(
            json!([proof["version"], proof["day"], proof["commitment"], proof["secret"]]),
            json!([2, DAY, promised["commitment"], standings["secret"]])
        );
        let score = |seat: usize| verdict["scores"][seat].as_i64().unwrap();
        assert_eq!(
            standings["items"][1]["result"],
            if game == "whist" { score(0) } else { score(0) - score(1) }
        );
        assert_the_house_thought_in_full(&records[1]);
    }
    assert_eq!(fanny.fish().await, (5000, 0));
}
