use mansfield_games::commerce::{Commerce, Kind, Worth};
use mansfield_games::{Game, Seat, Suit};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;

use crate::support::{Scene, card, cards, each_hand};

#[test]
fn the_22_100_hands_fall_into_their_kinds() {
    let mut hands = [0; 5];
    each_hand(3, &mut |hand| {
        hands[match Worth::of(hand).kind {
            Kind::Tricon => 0,
            Kind::Sequence => 1,
            Kind::Point if Suit::ALL.iter().any(|&suit| hand.in_suit(suit) == hand) => 2,
            Kind::Point => 3,
            Kind::Nothing => 4,
        }] += 1;
    });
    assert_eq!(hands, [52, 44, 1_100, 12_168, 8_736]);
}

#[test]
fn hands_rank_in_order() {
    let best_first = [
        "AS AH AD", "KS KH KD", "2S 2H 2D", "AS KS QS", "4H 3H 2H", "AS KS JS", "AS KS 2D", "AS 2S 3S",
        "2S 3S AD", "AS 2H 3D", "KS QH 9D",
    ];
    assert!(best_first.map(|hand| Worth::of(cards(hand))).is_sorted_by(|better, worse| better > worse));
}

fn three(top: &str) -> Scene {
    Scene::new("commerce", 3, json!({})).deal(top)
}

#[test]
fn the_eldest_wins_equal_sequences_even_against_the_banker() {
    let scene = three("2D 7H 9S 4S 5S 6S 4H 5H 6H").play("stand");
    assert_eq!(scene.last_deal()["winner"], 2);
    assert_eq!(scene.payments(), [("pool", 30), ("forfeit", 10), ("forfeit", 10)]);
}

#[test]
fn a_banker_with_nothing_forfeits_to_the_winner_alone() {
    assert_eq!(three("4S 5S 6S 4H 5H 9H 2D 7H 9S").play("stand").net(), [-20, 30, -10]);
}

#[test]
fn the_bankers_tenth_pass_ends_the_deal_and_only_the_others_pay_to_buy() {
    let mut scene = three("");
    for turn in 0..30 {
        assert_eq!(scene.game.deals(), 0);
        let seat = scene.to_act()[0];
        let buy = format!("buy {}", scene.view(seat)["hand"][0].as_str().unwrap());
        scene = scene.play(&buy);
        assert_eq!(scene.payments().len(), usize::from(turn % 3 != 2));
        scene = scene.play("pass");
    }
    assert_eq!((scene.game.deals(), &scene.last_deal()["stood"]), (1, &json!(null)));
}

#[test]
fn a_card_that_was_parted_with_is_imagined_where_it_went() {
    let bartered = three("2D 7H 9S 4S 5S 6S 4H 5H 6H").play("barter 2D, give 4S");
    let bought = three("2D 7H 9S 4S 5S 6S 4H 5H 6H").play("buy 2D, pass, buy 4S");
    let chance = &mut SmallRng::seed_from_u64(1);
    let mut imagine =
        |scene: &Scene| scene.game.seen_by(Seat(1)).knowledge::<Commerce>().unwrap().sample(chance).open();
    for _ in 0..50 {
        assert!(imagine(&bartered).hands[2].contains(&card("2D")));
        assert_eq!(imagine(&bought).heaps["stock"][41], card("2D"));
    }
}
