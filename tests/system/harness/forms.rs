//! The terms of a short match of each game and form.

use serde_json::{Value, json};

/// One of each game that release 0.1.0 plays.
pub fn first_forms() -> Vec<Value> {
    vec![
        form("cassino", 2, json!({"target": 1})),
        form("speculation", 3, json!({"deals": 8})),
        form("whist", 4, json!({"variant": "short", "rubber": false})),
        form("cribbage", 2, json!({})),
        form("vingt-un", 3, json!({"deals": 8})),
        form("commerce", 3, json!({"deals": 8})),
        form("quadrille", 4, json!({"deals": 2})),
    ]
}

/// Each game and form that it does not.
pub fn later_forms() -> Vec<Value> {
    vec![
        form("modern-casino", 3, json!({"target": 1})),
        form("modern-casino", 4, json!({"variant": "royal", "target": 1})),
        form("piquet", 2, json!({})),
        form("piquet", 2, json!({"variant": "rubicon"})),
        form("cribbage", 3, json!({})),
        form("cribbage", 4, json!({})),
        form("whist", 4, json!({"variant": "tricks", "trumps": "H"})),
        form("loo", 5, json!({"deals": 4})),
    ]
}

fn form(game: &str, seats: u8, options: Value) -> Value {
    json!({"game": game, "seats": seats, "stake": 3, "options": options})
}

pub fn seats_of(terms: &Value) -> usize {
    terms["seats"].as_u64().unwrap() as usize
}
