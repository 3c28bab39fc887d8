use serde_json::json;

use crate::support::Scene;

fn three_at(variant: &str, turn_up: &str) -> Scene {
    Scene::new("speculation", 3, json!({"variant": variant}))
        .deal(&format!("2S 3S 4S 5S 6S 7S 8S 9S TS {turn_up}"))
}

#[test]
fn only_a_court_turn_up_in_the_standard_game_lets_a_seat_see_its_stack() {
    assert_eq!(three_at("standard", "QH").view(1)["hand"], json!(["2S", "3S", "4S"]));
    assert_eq!(three_at("standard", "9H").view(1)["hand"], json!([]));
    assert_eq!(three_at("austen", "QH").view(1)["hand"], json!([]));
}

#[test]
fn a_seat_may_bid_three_times_in_an_auction() {
    let mut scene = three_at("standard", "9H").play("bid 1, bid 2, bid 3, bid 4, bid 5, bid 6");
    assert_eq!(scene.attempt("bid 7"), Err("no_bids_left"));
    assert_eq!(scene.play("pass").to_act(), [0]);
}

#[test]
fn a_bid_must_beat_the_last_and_leave_the_antes_to_come() {
    let mut scene = three_at("standard", "9H").play("bid 5");
    assert_eq!(scene.view(2)["amount"], json!({"min": 6, "max": 90}));
    assert_eq!(scene.attempt("bid 5"), Err("amount_too_low"));
    assert_eq!(scene.attempt("bid 91"), Err("amount_too_high"));
    assert_eq!(scene.play("bid 90").view(1)["amount"], json!(null));
}

#[test]
fn the_buyer_pays_the_holder_and_not_the_pot() {
    let scene = three_at("standard", "9H").play("bid 5, pass, sell");
    assert_eq!(scene.payments(), [("card_sale", 5)]);
    assert_eq!((scene.net(), scene.game.pot().0), (vec![-5, -15, -10], 30));
}

#[test]
fn the_holder_who_did_not_buy_is_skipped_only_in_the_austen_variant() {
    let turners = |variant| three_at(variant, "9H").play("pass, pass, turn, turn").to_act();
    assert_eq!((turners("standard"), turners("austen")), (vec![0], vec![1]));
}

#[test]
fn an_offer_is_refused_in_the_standard_game() {
    assert_eq!(three_at("standard", "9H").play("pass, pass").attempt("offer 3"), Err("wrong_variant"));
}
