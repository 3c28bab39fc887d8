use mansfield_api::erasure::{ERASED_NAME, renamed};
use serde_json::{Value, json};
use uuid::Uuid;

#[test]
fn only_that_players_name_goes_and_members_that_are_not_known_stay() {
    let (gone, other) = (Uuid::from_u128(1), Uuid::from_u128(2));
    let stored = |name: &str| {
        json!({"charter": {"host": gone, "host_name": name, "later": [1, null]},
            "players": [{"id": gone, "name": name, "seed": "Wickham"}, {"id": other, "name": "Wickham"}]})
    };
    let erased = renamed(&stored("Wickham").to_string(), gone, ERASED_NAME).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&erased).unwrap(), stored(ERASED_NAME));
    assert_eq!(renamed(&erased, gone, ERASED_NAME), None);
}

#[test]
fn a_partners_id_goes_with_an_erasure_and_not_with_a_new_name() {
    let stored = json!({"id": Uuid::nil(), "name": "Wickham", "external_id": "w"}).to_string();
    assert!(renamed(&stored, Uuid::nil(), "George").unwrap().contains("external_id"));
    assert!(!renamed(&stored, Uuid::nil(), ERASED_NAME).unwrap().contains("external_id"));
}
