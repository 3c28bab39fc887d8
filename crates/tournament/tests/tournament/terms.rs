//! Terms that cannot work are refused when a tournament is made.

use serde_json::json;

use crate::support::*;

#[test]
fn each_refusal_gives_its_reason() {
    let refused = [
        (json!({"game": "quadrille", "format": "knockout"}), "for two sides, and Quadrille for 4 has 4"),
        (json!({"game": "cassino", "seats": 3, "format": "round_robin"}), "for two sides"),
        (json!({"game": "cribbage", "format": "whist_drive"}), "Cribbage cannot be played as a drive"),
        (
            json!({"game": "whist", "format": "whist_drive", "options": {"trumps": "H"}}),
            "names the trumps itself",
        ),
        (
            json!({"game": "whist", "format": "whist_drive", "options": {"variant": "long"}}),
            "one deal a round",
        ),
        (json!({"game": "whist", "format": "knockout", "rounds": 3}), "Leave out `rounds`"),
        (json!({"game": "whist", "format": "swiss", "rounds": 0}), "from 1 to 50"),
        (json!({"game": "whist", "format": "swiss", "rounds": 51}), "from 1 to 50"),
        (json!({"game": "whist", "format": "swiss", "seats": 260}), "4"),
        (json!({"game": "whist", "format": "swiss", "entry_fee": -1}), "`entry_fee`"),
        (json!({"game": "whist", "format": "swiss", "turn_seconds": 4}), "`turn_seconds`"),
        (json!({"game": "whist", "format": "swiss", "break_seconds": 604_801}), "`break_seconds`"),
        (json!({"game": "whist", "format": "swiss", "starts_at": "1969-12-31T23:00:00Z"}), "has passed"),
        (json!({"game": "whist", "format": "swiss", "starts_at": "1971-02-01T00:00:00Z"}), "a year away"),
        (json!({"game": "whist", "format": "swiss", "repeats": "weekly"}), "needs `starts_at`"),
        (json!({"game": "whist", "format": "swiss", "time_zone": "Bath"}), "Europe/London"),
        (json!({"game": "bridge", "format": "swiss"}), "whist"),
    ];
    for (asked, reason) in refused {
        let refusal = check(asked.clone()).unwrap_err();
        assert!(refusal.to_string().contains(reason) && refusal.code().status() == 422, "{asked}: {refusal}");
    }
}

#[test]
fn every_game_has_a_swiss_and_any_with_a_table_of_two_sides_has_a_knock_out() {
    for rules in mansfield_games::all() {
        let (game, facts) = (rules.name(), rules.describe());
        assert!(check(json!({"game": game, "format": "swiss"})).is_ok(), "{game}");
        let has_two_sides = facts.about.min_seats == 2 || facts.partners_at.contains(&4);
        assert_eq!(check(json!({"game": game, "format": "knockout"})).is_ok(), has_two_sides, "{game}");
    }
    assert!(
        check(json!({"game": "whist", "format": "whist_drive", "options": {"variant": "tricks"}})).is_ok()
    );
}
