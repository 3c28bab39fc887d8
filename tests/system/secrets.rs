//! Nothing hidden leaves by any door.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use mansfield_games::{Card, Record, Seat, Status};
use serde_json::{Value, json};

use crate::harness::{Cluster, Events, Player, Table, first_forms, later_forms};

const SEED: &str = "a planted seed";
const MOVES: usize = 2;

fn tables() -> Vec<Value> {
    let forms = [first_forms(), later_forms()].concat();
    let form_of =
        |game| forms.iter().find(|terms| terms["game"] == game).expect("a form of each game").clone();
    mansfield_games::all().iter().map(|rules| form_of(rules.name())).collect()
}

/// Every card that a text names: bare, in quotes however deeply escaped, in words, or as the bytes of JSON.
pub fn cards_in(text: &str) -> BTreeSet<Card> {
    const RANKS: &str = "ace two three four five six seven eight nine ten knave queen king";
    let plain = ["\\n", "\\t", "\\u0022", "%22", "%20", "%2C"]
        .iter()
        .fold(text.to_owned(), |text, it| text.replace(it, " "));
    let words: BTreeSet<_> = plain.split(|sign: char| !sign.is_ascii_alphanumeric()).collect();
    let (prose, numbers) = (plain.to_lowercase(), plain.replace(' ', ""));
    let is_named = |card: &Card| {
        let (code, rank) = (card.to_string(), RANKS.split(' ').nth(usize::from(card.rank()) - 1).unwrap());
        words.contains(code.as_str())
            || prose.contains(&format!("{rank} of {}", card.suit()))
            || numbers.contains(&format!("34,{},{},34", code.as_bytes()[0], code.as_bytes()[1]))
    };
    mansfield_games::Cards::ALL.iter().filter(is_named).collect()
}

#[test]
fn the_search_finds_a_card_however_it_is_written() {
    let json = r#"{"card":"TD"}"#;
    let escaped = json!(json).to_string();
    let (twice, bytes) = (json!(escaped).to_string(), format!("{:?}", json.as_bytes()));
    for text in [json, &escaped, &twice, &bytes, "card=TD", "[TD]", r"hand:\nTD", "the ten of diamonds"] {
        assert_eq!(cards_in(text), ["TD".parse().unwrap()].into(), "{text}");
    }
    assert_eq!(cards_in("2026-12-27T05:55:12Z STDOUT has 2d4c-ad"), [].into());
}

/// What the rules show a viewer up to a move. The games' own tests hold that to what each game hides.
pub fn shown_by_the_rules(record: &Record, viewer: Option<Seat>, moves: usize) -> BTreeSet<Card> {
    let (mut game, mut shown) = (record.rules.start(&record.terms, record.dealer).unwrap(), Vec::new());
    for made in [None].into_iter().chain(record.moves[..moves].iter().map(Some)) {
        game.begin_step();
        if let Some(made) = made {
            game.play(made.seat, &made.json).unwrap();
        }
        while game.status() == Status::NeedsPack {
            game.deal(&record.packs[game.deals() as usize]).unwrap();
        }
        game.write_fresh_events(viewer, &mut shown);
        game.write_view(viewer, &mut shown);
        game.write_last_deal(viewer, &mut shown);
        viewer.into_iter().for_each(|seat| game.write_legal(seat, &mut shown));
    }
    cards_in(str::from_utf8(&shown).unwrap())
}

/// All that a viewer can get of a match in progress. `live` has been open since before the deal.
async fn every_door(table: &Table, viewer: &Player, live: Events) -> String {
    let (room, path, mut shown) = (table.look(viewer).await, table.path("/events"), String::new());
    for mut stream in [live, viewer.events(&path, Some(0)).await, viewer.events(&path, None).await] {
        loop {
            let event = stream.next().await.expect("an open stream");
            shown += &event.text;
            if json!(event.id) == room["seq"] {
                break;
            }
        }
    }
    let doors =
        ["", "/record", "/record/steps", "/advice", "/review", "/invitation"].map(|it| table.path(it));
    for door in doors.iter().map(String::as_str).chain(["/v1/rooms", "/v1/me", "/v1/me/statement"]) {
        shown += &viewer.get(door).await.text;
    }
    shown + &table.make(viewer, &room, &json!({"type": "play", "card": "ZZ"})).await.text
}

/// Checks the doors of a match in progress against what its record later shows. Gives its secrets.
async fn check_doors(cluster: &Cluster, terms: Value) -> Vec<String> {
    let players = cluster.guests(terms["seats"].as_u64().unwrap() as usize).await;
    let (host, spectator) = (&players[0], cluster.guest("Miss Bates").await);
    let mut table = Table::seat(&players[..1], terms.clone()).await;
    let path = table.path("/events");
    let (hosts, spectators) = (host.events(&path, None).await, spectator.events(&path, None).await);
    for player in &players[1..] {
        player.post(&table.path("/seats"), json!({"seed": SEED})).await.is(200);
    }
    table.players.clone_from(&players);
    assert_eq!(table.play_randomly(MOVES).await.len(), MOVES);

    let seat = Seat(table.look(host).await["seat"].as_u64().unwrap() as u8);
    let to_host = every_door(&table, host, hosts).await;
    let operators = cluster.operator().get("/v1/admin/rooms").await.is(200).to_string();
    let to_others = every_door(&table, &spectator, spectators).await + &operators;

    let served = table.finish().await;
    let record = Record::read(served.to_string().as_bytes()).unwrap();
    let tokens = players.iter().chain([&spectator]).map(|player| player.token.clone().unwrap());
    let others = [served["shuffle"]["secret"].as_str().unwrap(), SEED, &cluster.admin_token];
    let secrets: Vec<_> = tokens.chain(others.map(str::to_owned)).collect();
    for (viewer, shown) in [(Some(seat), to_host), (None, to_others)] {
        let allowed = shown_by_the_rules(&record, viewer, MOVES);
        assert!(allowed.len() < record.packs[0].len(), "nothing is hidden in {terms}");
        assert_eq!(cards_in(&shown), allowed, "for {viewer:?} in {terms}");
        assert!(!secrets.iter().any(|secret| shown.contains(secret)), "for {viewer:?} in {terms}");
    }
    secrets
}

/// Cards also pass through bots, advice, refusals and reviews, any of which might log them.
async fn practise(cluster: &Cluster, mut terms: Value) {
    terms["bots"] = json!(terms["seats"].as_u64().unwrap() - 1);
    (terms["bot_level"], terms["practice"]) = (json!("novice"), json!(true));
    // Enough deals that the turn comes round.
    if let Some(deals) = terms["options"].get_mut("deals") {
        *deals = json!(12);
    }
    let table = Table::seat(&cluster.guests(1).await, terms).await;
    let (player, room) = table.next_turn().await.expect("a turn");
    let advice = player.insist("GET", &table.path("/advice"), None).await.is(200);
    table.make(player, &room, &json!({"type": "revoke", "card": "AS"})).await.refused(422, "bad_move");
    table.make(player, &room, &advice["moves"][0]["move"]).await.is(200);
    let void = format!("/v1/admin/rooms/{}/void", table.id);
    cluster.operator().post(&void, json!({"reason": "Enough"})).await.is(204);
    player.insist("GET", &table.path("/review"), None).await.is(200);
}

#[tokio::test]
async fn no_hidden_card_secret_seed_or_token_is_in_any_answer_stream_list_or_log() {
    let cluster = Cluster::plan().set("RUST_LOG", "mansfield=trace,info").open().await;
    let secrets = join_all(tables().into_iter().map(|terms| check_doors(&cluster, terms))).await.concat();
    join_all(tables().into_iter().map(|terms| practise(&cluster, terms))).await;

    let logs = cluster.logs();
    assert!(logs.contains(r#""level":"INFO""#), "the logs are not being read");
    if !cards_in(&logs).is_empty() {
        panic!("a card is in the log: {:?}", logs.lines().find(|line| !cards_in(line).is_empty()));
    }
    assert!(!secrets.iter().any(|secret| logs.contains(secret)), "a secret is in the log");
}
