//! Bad terms, moves and packs are refused with a code and the cause.

use mansfield_games::{Card, MAX_STAKE, Refusal, Seat, all, find, refusal_codes};
use serde_json::json;

use crate::support::{Scene, card};

fn refused<T>(result: Result<T, Refusal>, code: &str, cause: &str) {
    let refusal = result.err().unwrap_or_else(|| panic!("nothing was refused for {cause}"));
    assert!(
        refusal.code == code && refusal.detail.contains(cause),
        "wanted {code} for {cause}, got {refusal:?}"
    );
    assert!(
        refusal.detail.chars().count() <= 401 && !refusal.detail.contains(char::is_control),
        "{refusal:?}"
    );
}

#[test]
fn a_game_is_found_however_its_name_is_typed() {
    for name in ["vingt-un", "Vingt-Un", " VINGT UN ", "vingt_un"] {
        assert_eq!(find(name).unwrap().name(), "vingt-un");
    }
    refused(find("faro"), "unknown_game", "`faro`; choose from cassino");
    refused(find(&"\u{1b}[2J".repeat(9_000)), "unknown_game", "choose from");
}

#[test]
fn terms_are_checked_and_filled_in() {
    let rules = find("speculation").unwrap();
    let terms = rules.terms(5, 10, Some(r#"{"variant": "Austen", "deals": null}"#)).unwrap();
    assert_eq!((terms.buy_in.0, terms.options.as_str()), (200, r#"{"deals":5,"variant":"austen"}"#));
    assert_eq!(rules.terms(5, 10, None), rules.terms(5, 10, Some(r#"{"variant":"standard","deals":5}"#)));

    refused(rules.terms(10, 10, None), "bad_seats", "2 to 9 seats, not 10");
    refused(find("whist").unwrap().terms(0, 10, None), "bad_seats", "takes 4 seats");
    for stake in [0, -1, MAX_STAKE + 1, i64::MAX] {
        refused(rules.terms(2, stake, None), "bad_stake", "1 to 1000000");
    }
    for (options, cause) in [
        (r#"{"deal": 3}"#, "no option `deal`"),
        (r#"{"deals": 101}"#, "`deals` must be a whole number from 1 to 100"),
        (r#"{"deals": "3"}"#, "`deals` must be a whole number"),
        (r#"{"deals": 2.5}"#, "`deals` must be a whole number"),
        (r#"{"variant": "bronte"}"#, "`standard` or `austen`"),
        ("[]", "JSON object"),
        (&"[".repeat(20_000), "at most 16384 bytes"),
    ] {
        refused(rules.terms(2, 10, Some(options)), "bad_options", cause);
    }
    refused(rules.start(&terms, Seat(5)), "bad_dealer", "0 to 4");
}

#[test]
fn the_buy_ins_are_those_of_the_rules_pages() {
    let stakes =
        |game, seats, options: &str| find(game).unwrap().terms(seats, 1, Some(options)).unwrap().buy_in.0;
    assert_eq!(
        [stakes("cassino", 3, "{}"), stakes("cribbage", 2, "{}"), stakes("quadrille", 4, "{}")],
        [2, 2, 100]
    );
    assert_eq!(
        [stakes("whist", 4, r#"{"rubber":false}"#), stakes("whist", 4, r#"{"variant":"short"}"#)],
        [5, 8]
    );
    assert_eq!(
        [stakes("speculation", 9, "{}"), stakes("vingt-un", 8, "{}"), stakes("commerce", 12, "{}")],
        [36, 136, 60]
    );
}

#[test]
fn partners_are_fixed_only_at_some_tables_of_four() {
    let partnerships = all().iter().map(|rules| rules.describe()).filter(|it| !it.partners_at.is_empty());
    let partnerships: Vec<_> = partnerships.map(|it| (it.about.id, it.partners_at)).collect();
    assert_eq!(
        partnerships,
        [("cassino", vec![4]), ("whist", vec![4]), ("cribbage", vec![4]), ("modern-casino", vec![4])]
    );
}

#[test]
fn every_game_describes_itself_and_documents_its_options_and_codes() {
    for rules in all() {
        let (description, page) = (rules.describe(), rules.rules_page());
        let about = description.about;
        assert_eq!(description.buy_ins.len(), usize::from(about.max_seats - about.min_seats + 1));
        assert!(rules.terms(about.default_seats, 1, None).is_ok());
        assert!(page.starts_with(&format!("# {}\n", about.name)));
        assert!(!page.contains(['`', '<', '[']), "{}: the card room draws only plain Markdown", about.id);
    }
    for code in refusal_codes() {
        assert!(
            include_str!("../../../../docs/records.md").contains(&format!("`{code}`")),
            "{code} is not documented"
        );
    }
}

#[test]
fn a_card_is_read_in_any_usual_spelling() {
    for spelling in ["TH", "th", "10h", "10♥", " T♥\u{fe0f} ", "10 H", "T♡"] {
        assert_eq!(card(spelling).to_string(), "TH");
    }
    for nonsense in ["", "H", "1H", "11H", "TX", "HT", "THH", "♥", "Ｔ♥"] {
        assert!(nonsense.parse::<Card>().is_err(), "{nonsense}");
    }
}

#[test]
fn equal_moves_have_one_canonical_form() {
    let game = Scene::new("cassino", 2, json!({})).game;
    let typed = game.canonical(r#" {"take": ["3♦", "7h"], "card": "10s", "type": "capture"} "#).unwrap();
    assert_eq!(typed, r#"{"type":"capture","card":"TS","take":["7H","3D"]}"#);
}

#[test]
fn json_that_is_no_move_is_refused_with_the_cause() {
    let mut cassino = Scene::new("cassino", 2, json!({})).deal("").game;
    for (action, cause) in [
        ("", "JSON object"),
        (r#"["trail", "AS"]"#, "JSON object"),
        (r#"{"type":"trail","card":"AS""#, "EOF"),
        (r#"{"card":"AS"}"#, "`type`"),
        (r#"{"type":"build","card":"AS"}"#, "`build`"),
        (r#"{"type":"trail"}"#, "`card`"),
        (r#"{"type":"trail","card":"AS","colour":1}"#, "`colour`"),
        (r#"{"type":"trail","card":"1S"}"#, "`1S` is no card"),
        (r#"{"type":"trail","card":7}"#, "expected a card"),
        (r#"{"type":"capture","card":"AS","take":["9S","9s"]}"#, "9S is listed twice"),
        (&format!(r#"{{"type":"{}"}}"#, "\\u0000".repeat(2_000)), "unknown variant"),
        (&format!(r#"{{"type":"trail","card":{}}}"#, "[".repeat(9_000)), "recursion limit"),
        (&format!("{{{}}}", " ".repeat(20_000)), "over 16384 bytes"),
    ] {
        refused(cassino.play(Seat(1), action), "bad_move", cause);
    }
    let mut speculation = Scene::new("speculation", 2, json!({})).deal("").game;
    refused(speculation.play(Seat(1), r#"{"type":"pass","amount":3}"#), "bad_move", "`amount`");
    refused(speculation.play(Seat(1), r#"{"type":"bid","amount":1e99}"#), "bad_move", "whole number of fish");
}

#[test]
fn a_move_needs_a_deal_a_turn_and_the_card() {
    let (scene, trail) = (Scene::new("cassino", 2, json!({})), r#"{"type":"trail","card":"5S"}"#);
    refused(Scene::new("cassino", 2, json!({})).game.play(Seat(1), trail), "needs_pack", "no pack");
    let mut game = scene.deal("").game;
    refused(game.play(Seat(0), trail), "not_your_turn", "turn of seat 1");
    refused(game.play(Seat(255), trail), "not_your_turn", "seat 255");
    refused(game.play(Seat(1), trail), "not_in_hand", "5S");
    refused(game.deal(&find("cassino").unwrap().sorted_pack()), "no_pack_due", "no deal");
    let mut over = Scene::new("vingt-un", 2, json!({"deals": 1})).deal("AS KS").game;
    refused(over.play(Seat(1), r#"{"type":"stand"}"#), "match_over", "over");
}

#[test]
fn a_pack_must_be_whole() {
    let (mut game, whole) =
        (Scene::new("quadrille", 4, json!({})).game, find("quadrille").unwrap().sorted_pack());
    refused(game.deal(&whole[1..]), "bad_pack", "lacks AS");
    refused(game.deal(&[&whole[..], &[card("KC")]].concat()), "bad_pack", "KC is in the pack twice");
    refused(game.deal(&[card("9C")]), "bad_pack", "9C is not in this game's pack");
}
