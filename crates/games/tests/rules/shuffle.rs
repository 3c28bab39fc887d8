//! The vectors are those of `docs/shuffle.md`. They were computed from that page by a separate program.

use mansfield_games::{Record, Seat, Shuffle, commitment, find};
use serde_json::json;

const PAGE: &str = include_str!("../../../../docs/shuffle.md");

fn secret() -> [u8; 32] {
    std::array::from_fn(|index| index as u8)
}

fn seeded(seeds: &[&str]) -> Shuffle {
    Shuffle::new(secret(), "mansfield-park", &seeds.iter().map(|&seed| seed.to_owned()).collect::<Vec<_>>())
}

fn pack(shuffle: &Shuffle, game: &str, deal: u32) -> String {
    shuffle.pack(find(game).unwrap(), deal).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_published_vectors_hold() {
    let shuffle = seeded(&["Fanny", "", "Edmund ♠"]);
    for line in [
        commitment(&secret()),
        pack(&shuffle, "whist", 0),
        pack(&shuffle, "quadrille", 1),
        pack(&seeded(&[]), "cassino", 0),
    ] {
        assert!(PAGE.lines().any(|published| published == line), "the page has no line {line}");
    }
    assert_eq!([2, 3, 4, 9].map(|seats| shuffle.dealer(seats)), [0, 1, 0, 1].map(Seat));
    assert_eq!((shuffle.seating(4), shuffle.seating(9)), (vec![3, 2, 1, 0], vec![6, 7, 1, 8, 3, 4, 0, 5, 2]));
    assert!(shuffle.seating(0).is_empty());
}

fn of_day(day: &str, game: &str, room: &str) -> Shuffle {
    Shuffle::of_day(secret(), day, game, room)
}

#[test]
fn the_published_vectors_of_a_day_hold_in_any_room_and_for_no_other_day_or_game() {
    let is_published = |shuffle| PAGE.lines().any(|line| line == pack(&shuffle, "cassino", 0));
    assert!(
        is_published(of_day("1814-05-09", "cassino", "one"))
            && is_published(of_day("1814-05-09", "cassino", "two"))
    );
    assert!(
        !is_published(of_day("1814-05-10", "cassino", "one"))
            && !is_published(of_day("1814-05-09", "whist", "one"))
    );
    let shuffle = of_day("1814-05-09", "cassino", "one");
    assert_eq!((shuffle.dealer(2), shuffle.house_seed(Seat(1), 3)), (Seat(0), 13_620_517_928_772_941_808));
}

#[test]
fn a_record_of_a_daily_deal_is_held_to_its_day_and_its_game() {
    let shuffle = of_day("1814-05-09", "cassino", "one");
    let packs = [shuffle.pack(find("cassino").unwrap(), 0)];
    let record = json!({"game": "cassino", "seats": 2, "stake": 1, "dealer": 0, "packs": packs, "moves": [], "shuffle": shuffle.proof()});
    let told = |member: &str, value| {
        let mut record = record.clone();
        *record.pointer_mut(member).unwrap() = value;
        let (story, verdict) = Record::read(record.to_string().as_bytes()).unwrap().story();
        verdict.map_or_else(|failure| failure.to_string(), |_| story)
    };
    let holds = format!("daily deal of 1814-05-09 if that day's commitment was {}.", commitment(&secret()));
    for (member, value, words) in [
        ("/shuffle/day", json!(" 1814-05-09\n"), holds.as_str()),
        ("/shuffle/day", json!("1814-05-10"), "does not follow"),
        ("/game", json!("modern-casino"), "does not follow"),
        ("/shuffle/secret", json!("00".repeat(32)), "committed to"),
        ("/shuffle/day", json!("9 May"), "YYYY-MM-DD"),
        ("/shuffle/day", json!(null), "has a `day`"),
        ("/shuffle/seeds", json!(["luck"]), "no seeds"),
        ("/shuffle/version", json!(1), "only version 2"),
        ("/shuffle/version", json!(3), "versions 1 and 2, not 3"),
    ] {
        let told = told(member, value);
        assert!(told.contains(words), "{member}: {told}");
    }
}

#[test]
fn seeds_cannot_be_run_together_or_reordered() {
    let packs = [&["ab", "c"][..], &["a", "bc"], &["c", "ab"], &["ab", "c", ""]]
        .map(|seeds| pack(&seeded(seeds), "whist", 0));
    assert_eq!(packs.iter().collect::<std::collections::HashSet<_>>().len(), packs.len());
}

#[test]
fn every_card_is_as_likely_in_every_place() {
    const DEALS: u32 = 5_200;
    let (shuffle, rules) = (seeded(&[]), find("whist").unwrap());
    let mut seen = std::collections::HashMap::new();
    for placed in (0..DEALS).flat_map(|deal| shuffle.pack(rules, deal).into_iter().enumerate()) {
        *seen.entry(placed).or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = seen.values().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum();
    // Its mean is 52 × 51 = 2,652, and its standard deviation about 73.
    assert_eq!(seen.len(), 52 * 52);
    assert!((2_350.0..2_950.0).contains(&chi_squared), "{chi_squared}");
}
