use std::collections::BTreeSet;

use mansfield_games::cassino::largest_capture;
use mansfield_games::{Card, Cards, Record, Seat};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Scene, card, cards, parsed, record};

/// The rule as it is written, with no cleverness.
fn splits(ranks: &[u8], value: u8, group: u8) -> bool {
    let without = |index| [&ranks[..index], &ranks[index + 1..]].concat();
    // A new group may as well begin with the first card.
    let choices = if group == 0 { ranks.len().min(1) } else { ranks.len() };
    (ranks.is_empty() && group == 0)
        || (0..choices).any(|index| {
            group + ranks[index] <= value && splits(&without(index), value, (group + ranks[index]) % value)
        })
}

fn every_capture(played: Card, table: Cards) -> BTreeSet<Cards> {
    let subset = |mask: u32| {
        table.iter().zip(0..).filter(|(_, place)| mask >> place & 1 == 1).map(|(card, _)| card).collect()
    };
    let captures = |take: &Cards| splits(&take.iter().map(Card::rank).collect::<Vec<_>>(), played.rank(), 0);
    (1..1 << table.len()).map(subset).filter(captures).collect()
}

/// Seat 1 holds `played` and is to act, and the table holds ten cards.
fn table_of_ten(played: Card, table: Cards) -> Scene {
    let t = table.to_vec();
    let top = format!(
        "{played} {} {} {} KS {} {} {} {} {} {} {}",
        t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], t[8], t[9]
    );
    let trails = [0, 3, 1, 4, 2, 5].map(|index| format!("trail {}", t[index]));
    Scene::new("cassino", 2, json!({})).deal(&top).play(&trails.join(","))
}

fn legal(scene: &Scene) -> Vec<Value> {
    parsed(|out| scene.game.write_legal(scene.game.to_act().first().unwrap(), out))
        .as_array()
        .unwrap()
        .clone()
}

fn take(action: &Value) -> Option<Cards> {
    serde_json::from_value(action["take"].clone()).ok()
}

#[test]
fn listing_checking_and_the_largest_capture_agree_with_brute_force() {
    let chance = &mut SmallRng::seed_from_u64(1);
    for _ in 0..60 {
        let mut pack = Cards::of_ranks(1, chance.random_range(4..=10));
        let table = pack.draw_many(10, chance);
        let played = (Cards::of_ranks(3, 10) - table).draw(chance).unwrap();
        let expected = every_capture(played, table);

        let largest = largest_capture(played, table);
        assert_eq!(
            largest.len(),
            expected.iter().map(|take| take.len()).max().unwrap_or(0),
            "{played} on {table}"
        );
        assert!(largest.is_empty() || expected.contains(&largest), "{played} on {table}");

        let scene = table_of_ten(played, table);
        let listed: BTreeSet<_> = legal(&scene).iter().filter_map(take).collect();
        assert_eq!(scene.view(1)["legal_cut"], expected.len() > 255);
        assert!(
            if expected.len() > 255 { listed.is_subset(&expected) } else { listed == expected },
            "{played} on {table}"
        );

        for _ in 0..60 {
            let tried = { table }.draw_many(chance.random_range(1..=10), chance);
            let accepted = table_of_ten(played, table).attempt(&format!("capture {played} {tried}")).is_ok();
            assert_eq!(accepted, expected.contains(&tried), "{played} takes {tried}");
        }
    }
}

fn crowded_table() -> Scene {
    let record = Record::read(record("cassino-crowded-table").as_bytes()).unwrap();
    let mut scene = Scene::new("cassino", 2, json!({}));
    scene.game.deal(&record.packs[0]).unwrap();
    for made in &record.moves[..32] {
        scene.game.play(made.seat, &made.json).unwrap();
    }
    scene
}

#[test]
fn a_crowded_table_lists_every_trail_and_a_largest_capture_for_each_card() {
    let scene = crowded_table();
    let (view, legal) = (scene.view(1), legal(&scene));
    assert_eq!((view["table"].as_array().unwrap().len(), &view["legal_cut"]), (36, &json!(true)));
    assert_eq!(scene.view(0)["legal_cut"], false);
    assert!(legal.len() <= 256);
    assert_eq!(legal.iter().filter(|action| action["type"] == "trail").count(), 4);
    for ten in ["TS", "TH"] {
        let largest =
            legal.iter().filter(|action| action["card"] == ten).filter_map(take).map(Cards::len).max();
        assert_eq!(largest, Some(36), "nines pair with aces, eights with twos, and so on");
    }
    for action in legal {
        crowded_table().game.play(Seat(1), &action.to_string()).unwrap();
    }
}

#[test]
fn a_crowded_capture_that_adds_up_but_does_not_split_is_refused() {
    let take =
        cards("9S 9H 9D 9C 8S 8H 8D 8C 7S 7H 7D 7C 6S 6H 6D 6C 5S 5H 5D 5C 4S 4H 4D 4C 3S 3H 3D 3C 2S");
    assert_eq!(crowded_table().attempt(&format!("capture TS {take}")), Err("bad_sum"));
}

#[test]
fn a_largest_capture_may_pass_over_a_pair() {
    assert_eq!(largest_capture(card("TS"), cards("7S 3S 2S AS KD")), cards("7S 2S AS"));
}

#[test]
fn court_cards_take_and_are_taken_by_their_own_rank_alone() {
    let mut scene = Scene::new("cassino", 2, json!({})).deal("QS TS 2C 3C 4C 5C 6C 7C QH QD TH 2H");
    assert_eq!(scene.attempt("capture QS TH 2H"), Err("court_mismatch"));
    assert_eq!(scene.attempt("capture TS QH"), Err("court_mismatch"));
    assert_eq!(scene.attempt("capture QS"), Err("nothing_taken"));
    assert_eq!(scene.attempt("capture QS QC"), Err("not_on_table"));
    assert_eq!(scene.attempt("capture QS QH QD"), Ok(()));
}

#[test]
fn a_lurch_is_paid_as_the_stake_and_its_doubling_and_the_points_are_itemised() {
    let steps = Record::read(record("cassino-lurch-on-five").as_bytes()).unwrap().steps().unwrap();
    let steps: Vec<Value> = serde_json::from_slice(&steps).unwrap();
    let last_deal = &steps.last().unwrap()["last_deal"];
    let payments: Vec<_> = last_deal["payments"]
        .as_array()
        .unwrap()
        .iter()
        .map(|paid| json!([paid["reason"], paid["amount"]]))
        .collect();
    assert_eq!(json!(payments), json!([["stake", 10], ["lurch", 10]]));
    let sum = |item: &str| {
        last_deal["sides"]
            .as_array()
            .unwrap()
            .iter()
            .map(|side| side["tally"][item].as_u64().unwrap())
            .sum::<u64>()
    };
    assert_eq!(["cards", "spades", "aces"].map(sum), [52, 13, 4]);
}

#[test]
fn a_match_in_which_nobody_captures_ends_unpaid_after_200_deals() {
    let mut scene = Scene::new("cassino", 2, json!({}));
    for _ in 0..200 {
        scene = scene.deal("");
        while let Some(seat) = scene.game.to_act().first() {
            let trail = format!("trail {}", scene.view(seat.0)["hand"][0].as_str().unwrap());
            scene = scene.play(&trail);
        }
    }
    assert_eq!((json!(scene.game.status()), scene.net()), (json!("finished"), vec![0, 0]));
    assert_eq!(scene.last_deal()["last_capturer"], Value::Null);
}
