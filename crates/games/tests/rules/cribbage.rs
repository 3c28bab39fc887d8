use mansfield_games::cribbage::{Count, Cribbage, Kind, show_items, show_points};
use mansfield_games::{Cards, Game, Seat, find};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;

use crate::support::{Scene, card, cards, each_hand};

/// How many hands with a starter make each score.
fn scores(size: u8, crib: bool) -> [u64; 30] {
    let mut hands = [0; 30];
    each_hand(size, &mut |hand| {
        (Cards::ALL - hand)
            .iter()
            .for_each(|starter| hands[usize::from(show_points(hand, starter, crib))] += 1)
    });
    hands
}

fn sum(hands: [u64; 30]) -> u64 {
    (0..).zip(hands).map(|(score, count)| score * count).sum()
}

#[test]
fn the_12_994_800_hands_score_as_in_lumettas_table() {
    let published = [
        1_009_008, 99_792, 2_813_796, 505_008, 2_855_676, 697_508, 1_800_268, 751_324, 1_137_236, 361_224,
        388_740, 51_680, 317_340, 19_656, 90_100, 9_168, 58_248, 11_196, 2_708, 0, 8_068, 2_496, 444, 356,
        3_680, 0, 0, 0, 76, 4,
    ];
    assert_eq!(published.iter().sum::<u64>(), 12_994_800);
    assert_eq!(scores(4, false), published);
}

#[test]
fn as_cribs_they_score_only_whole_flushes() {
    let cribs = scores(4, true);
    assert_eq!((cribs[0], sum(cribs)), (1_022_208, 61_528_020));
}

#[test]
fn the_1_082_900_hands_of_three_add_up() {
    let hands = scores(3, false);
    assert_eq!((hands.iter().sum(), hands[0], sum(hands)), (1_082_900u64, 260_220, 2_807_256));
}

#[test]
fn the_items_of_a_show_add_up_to_its_points() {
    let chance = &mut SmallRng::seed_from_u64(1);
    for round in 0..20_000 {
        let mut pack = [Cards::ALL, Cards::of_ranks(3, 7), cards("AH 2H 3H 4H 5H TH JH QH 5S JS")][round % 3];
        let (hand, starter, crib) =
            (pack.draw_many(3 + (round % 2) as u8, chance), pack.draw(chance).unwrap(), round % 4 == 1);
        let itemised: u8 = show_items(hand, starter, crib).iter().map(|item| item.points).sum();
        assert_eq!(itemised, show_points(hand, starter, crib), "{hand} with {starter}");
    }
}

#[test]
fn twenty_nine_is_eight_fifteens_six_pairs_and_his_nob() {
    let kinds: Vec<_> =
        show_items(cards("5S 5H 5D JC"), card("5C"), false).iter().map(|item| item.kind).collect();
    assert_eq!(kinds, [vec![Kind::Fifteen; 8], vec![Kind::Pair; 6], vec![Kind::Nob]].concat());
}

#[test]
fn a_card_in_the_play_scores_all_that_apply() {
    for (played, points) in [
        ("7S 8H", 2),
        ("5S 5H 5D", 8),
        ("7S 7H 7D 7C", 12),
        ("4S 6H 5D", 5),
        ("AS 3H 5D 2C 4S", 7),
        ("3S 4H 4D 5C", 0),
        ("2S 3H 4D 2C", 3),
        ("QS KH AD", 0),
        ("KS QH JD AC", 2),
        ("KS QH", 0),
    ] {
        assert_eq!(
            played.split(' ').map(card).fold(Count::default(), Count::with).points(),
            points,
            "{played}"
        );
    }
}

fn six_cards() -> Scene {
    Scene::new("cribbage", 2, json!({"variant": "six_card"})).deal("KS QS 9S 8S 2D 3D KH QH AH 4H 6D 7D 2C")
}

#[test]
fn the_two_discards_may_come_in_either_order() {
    let (mut scene, other_order) = (six_cards(), six_cards().play("discard 6D 7D, discard 2D 3D"));
    assert_eq!(scene.to_act(), [0, 1]);
    scene.game.play(Seat(1), r#"{"type":"discard","cards":["2D","3D"]}"#).unwrap();
    assert_eq!((scene.to_act(), &scene.view(1)["starter"]), (vec![0], &json!(null)));
    assert_eq!(scene.play("discard 6D 7D").view(1), other_order.view(1));
}

#[test]
fn a_player_who_cannot_play_is_skipped_and_then_leads_the_next_count() {
    let scene = six_cards().play("discard 6D 7D, discard 2D 3D, play KS, play QH, play 8S, play AH");
    assert_eq!(
        (scene.to_act(), scene.game.scores(), &scene.view(0)["total"]),
        (vec![1], vec![1, 0], &json!(0))
    );

    // Seat 1 could not play on 29, so is never imagined with an ace or a two.
    let knowledge = scene.game.seen_by(Seat(0)).knowledge::<Cribbage>().unwrap();
    let chance = &mut SmallRng::seed_from_u64(1);
    assert!((0..200).all(|_| knowledge.sample(chance).open().hands[1].iter().all(|card| card.rank() > 2)));
}

#[test]
fn six_cards_are_only_for_two() {
    let refusal = find("cribbage").unwrap().terms(3, 10, Some(r#"{"variant": "six_card"}"#)).unwrap_err();
    assert_eq!(
        (refusal.code, &*refusal.detail),
        ("bad_options", "the variant `six_card` seats at most 2, not 3")
    );
}

#[test]
fn three_players_lay_away_one_each_and_the_pack_makes_up_the_crib() {
    let mut scene =
        Scene::new("cribbage", 3, json!({})).deal("AS 2S 3S 4S 5S AH 2H 3H 4H 5H AD 2D 3D 4D 5D KC JC");
    assert_eq!((scene.game.scores(), &scene.view(0)["crib_size"]), (vec![0; 3], &json!(1)));
    assert_eq!(scene.attempt("discard AD 2D"), Err("not_one_card"));
    let scene = scene.play("discard AD, discard AS, discard AH");
    let view = scene.view(0);
    assert_eq!(
        [&view["crib_size"], &view["starter"], &view["target"]],
        [&json!(4), &json!("JC"), &json!(121)]
    );
    assert_eq!((scene.game.scores(), scene.to_act()), (vec![2, 0, 0], vec![1]));
}

#[test]
fn partners_peg_together_and_a_count_may_run_to_thirteen_cards() {
    let scene = Scene::new("cribbage", 4, json!({}))
        .deal("AS 2S 3S 4S KS AH 2H 3H 4H KH AD 2D 3D 4D KD AC 2C 3C 4C KC 9S")
        .play("discard KC, discard KS, discard KH, discard KD, play AS, play AH, play AD, play AC");
    assert_eq!(scene.game.scores(), [14, 6, 14, 6]);
    let scene = scene.play("play 2S, play 2H, play 2D, play 2C, play 3S, play 3H, play 3D, play 3C, play 4S");
    assert_eq!((scene.to_act(), &scene.view(0)["total"]), (vec![2], &json!(0)));
}
