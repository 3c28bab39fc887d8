use mansfield_games::vingt_un::{VingtUn, stakes_won, total};
use mansfield_games::{Game, Seat};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;

use crate::support::{Scene, cards, each_hand};

#[test]
fn of_the_1326_hands_64_are_naturals() {
    let mut hands = [0, 0];
    each_hand(2, &mut |hand| hands[usize::from(total(hand) == 21)] += 1);
    assert_eq!(hands, [1326 - 64, 64]);
}

#[test]
fn one_ace_counts_eleven_while_it_can() {
    assert_eq!(
        ["AS AH", "AS 6H", "AS 6H KD", "AS AH 9D", "KS QH 2D"].map(|hand| total(cards(hand))),
        [12, 17, 17, 21, 22]
    );
}

#[test]
fn the_table_of_settlements_holds() {
    // The player's total and the dealer's; the stakes won, and the same when ties pay the dealer.
    let table = [
        (21, 22, 2, 2),
        (15, 26, 1, 1),
        (21, 21, 0, -2),
        (20, 21, -2, -2),
        (21, 20, 2, 2),
        (19, 18, 1, 1),
        (17, 18, -1, -1),
        (18, 18, 0, -1),
    ];
    for (player, dealer, stakes, victorian) in table {
        assert_eq!(
            [false, true].map(|rule| stakes_won(player, dealer, rule)),
            [stakes, victorian],
            "{player} against {dealer}"
        );
    }
}

#[test]
fn a_king_and_a_queen_are_no_pair_and_nobody_splits_twice() {
    assert_eq!(
        Scene::new("vingt-un", 2, json!({})).deal("KS QS 2H 3H").attempt("split"),
        Err("cannot_split")
    );
    assert_eq!(
        Scene::new("vingt-un", 2, json!({})).deal("8S 8H 2H 3H 8D 8C").play("split").attempt("split"),
        Err("cannot_split")
    );
}

#[test]
fn the_dealer_does_not_play_when_everyone_is_out_but_is_shown() {
    let scene = Scene::new("vingt-un", 2, json!({})).deal("KS QS 2H 3H 5D").play("draw");
    assert_eq!((scene.game.deals(), scene.payments()), (1, vec![("overdrawn", 10)]));
    assert_eq!(scene.last_deal()["hands"][0][0]["cards"], json!(["2H", "3H"]));
}

#[test]
fn a_natural_alone_is_shown() {
    let last_deal = Scene::new("vingt-un", 2, json!({})).deal("AS KS 2H 3H").last_deal();
    assert_eq!(
        json!([last_deal["hands"][0][0]["cards"], last_deal["hands"][1][0]["cards"]]),
        json!([[], ["AS", "KS"]])
    );
}

#[test]
fn nobody_draws_from_an_empty_pack() {
    // Eight seats each split a pair, and draw until they are out or at 21.
    let mut scene = Scene::new("vingt-un", 8, json!({})).deal(
        "AS AH AD AC 2S 2H 2D 2C 3S 3H 3D 3C 4S 4H 4D 4C 5S 5H 5D 5C 6S 6H 6D 6C 7S 7H 7D 7C 8S 8H 8D 8C",
    );
    while scene.view(0)["stock"] != 0 {
        scene.attempt("split").or_else(|_| scene.attempt("draw")).unwrap();
    }
    assert_eq!(scene.attempt("draw"), Err("pack_spent"));
    assert_eq!(scene.attempt("stand"), Ok(()));
}

#[test]
fn imagined_down_cards_agree_with_how_each_hand_was_played() {
    let scene = Scene::new("vingt-un", 4, json!({}))
        .deal("9S 7S 8H 8D 2S 3S KS 6S 5H 2H 3H TD")
        .play("draw, split, draw, stand, stand");
    let knowledge = scene.game.seen_by(Seat(3)).knowledge::<VingtUn>().unwrap();
    let chance = &mut SmallRng::seed_from_u64(1);
    for _ in 0..200 {
        let hands = knowledge.sample(chance).open().hands;
        assert_eq!(total(hands[1][..].into()), 21, "it stood by itself");
        assert_eq!(hands[2][0].rank(), hands[2][3].rank(), "it split");
        assert!([&hands[0][..], &hands[2][..3], &hands[2][3..]].iter().all(|&hand| total(hand.into()) < 21));
    }
}
