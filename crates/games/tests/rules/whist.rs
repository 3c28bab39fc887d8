use mansfield_games::whist::{GameWon, Options, Variant, Whist, match_worth};
use mansfield_games::{Cards, Game, Record, Seat, Status, Suit, find};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::{Value, json};

use crate::support::{Scene, card, record};

/// Each game is the side that won it, and the losers' score.
fn rubber(variant: Variant, games: &[(u8, i16)]) -> Option<u8> {
    let games: Vec<_> =
        games.iter().map(|&(side, losers)| GameWon { side, worth: variant.game_worth(losers) }).collect();
    match_worth(Options { variant, rubber: true }, &games)
}

#[test]
fn a_game_is_worth_more_the_less_the_losers_have() {
    assert_eq!([0, 1, 2, 3, 4].map(|losers| Variant::Short.game_worth(losers)), [3, 2, 2, 1, 1]);
    assert_eq!([0, 4, 5, 9].map(|losers| Variant::Long.game_worth(losers)), [2, 2, 1, 1]);
}

#[test]
fn the_published_short_rubber_is_worth_four() {
    assert_eq!(rubber(Variant::Short, &[(0, 4), (1, 1), (0, 0)]), Some(4));
}

#[test]
fn rubbers_run_from_one_stake_to_the_buy_in() {
    assert_eq!(rubber(Variant::Long, &[(0, 9), (1, 0), (0, 9)]), Some(1));
    assert_eq!(rubber(Variant::Long, &[(1, 0), (1, 4)]), Some(5));
    assert_eq!(rubber(Variant::Short, &[(1, 0), (0, 3), (0, 4)]), Some(1));
    assert_eq!(rubber(Variant::Short, &[(0, 0), (0, 0)]), Some(8));
    assert_eq!(rubber(Variant::Long, &[(0, 0), (1, 0)]), None);
}

#[test]
fn a_deal_is_explained_by_its_tricks_and_honours() {
    let steps =
        Record::read(record("whist-short-tricks-before-honours").as_bytes()).unwrap().steps().unwrap();
    let steps: Vec<Value> = serde_json::from_slice(&steps).unwrap();
    let sides = steps.last().unwrap()["last_deal"]["sides"].as_array().unwrap();
    assert_eq!(sides.iter().map(|side| side["tricks"].as_u64().unwrap()).sum::<u64>(), 13);
    let winners = sides.iter().find(|side| side["score"].as_u64() >= Some(5)).unwrap();
    assert_eq!(winners["trick_points"], winners["tricks"].as_u64().unwrap() - 6);
    assert!(sides.iter().all(|side| side["honour_points"] == 0), "tricks made game first");
}

#[test]
fn an_imagined_deal_respects_voids_and_the_dealers_card() {
    // The sorted pack gives each seat a whole suit, and the dealer the king of clubs.
    let scene = Scene::new("whist", 4, json!({}))
        .deal("")
        .play("play AS, play 2H, play 2D, play 2C, play 3C, play 2S");
    let knowledge = scene.game.seen_by(Seat(2)).knowledge::<Whist>().unwrap();
    let chance = &mut SmallRng::seed_from_u64(1);
    let mut diamonds_with_the_dealer = 0;
    for _ in 0..200 {
        let hands: Vec<Cards> =
            knowledge.sample(chance).open().hands.iter().map(|hand| hand[..].into()).collect();
        assert_eq!(hands[1], hands[1].in_suit(Suit::Spades), "nobody else can have the spades");
        assert!(hands[0].contains(card("KC")));
        diamonds_with_the_dealer += usize::from(hands[0].in_suit(Suit::Diamonds).len());
    }
    // Twelve diamonds and ten clubs share 22 places, ten of them the dealer's: 5.45 a sample.
    assert!((1020..1160).contains(&diamonds_with_the_dealer), "{diamonds_with_the_dealer}");
}

/// The sorted pack gives each seat a whole suit: spades to the eldest, and clubs to the dealer.
fn play_suits(scene: Scene) -> Scene {
    let mut scene = scene.deal("");
    while let Some(seat) = scene.game.to_act().first() {
        let card = scene.view(seat.0)["hand"][0].as_str().unwrap().to_owned();
        scene = scene.play(&format!("play {card}"));
    }
    scene
}

#[test]
fn at_tricks_only_every_trick_scores_and_honours_do_not() {
    let scene = play_suits(Scene::new("whist", 4, json!({"variant": "tricks"})));
    assert_eq!((scene.game.scores(), scene.net()), (vec![13, 0, 13, 0], vec![10, -10, 10, -10]));
    assert_eq!(scene.payments(), [("game", 10); 2]);
}

#[test]
fn named_trumps_turn_no_card_and_level_sides_pay_nothing() {
    let scene = play_suits(Scene::new("whist", 4, json!({"variant": "tricks", "deals": 2, "trumps": "S"})));
    assert_eq!((scene.game.scores(), scene.view(0).get("turn_up")), (vec![0, 13, 0, 13], None));
    let scene = play_suits(scene);
    assert_eq!(
        (scene.game.status(), scene.game.scores(), scene.net()),
        (Status::Finished, vec![13; 4], vec![0; 4])
    );
}

#[test]
fn only_the_tricks_variant_takes_deals_and_trumps_and_it_ignores_rubber() {
    let terms = |options: Value| find("whist").unwrap().terms(4, 10, Some(&options.to_string()));
    for options in [json!({"deals": 1}), json!({"variant": "short", "trumps": "H"})] {
        assert!(terms(options).unwrap_err().detail.ends_with("is only for the variant `tricks`"));
    }
    let usual = terms(json!({"variant": "tricks", "trumps": "H"})).unwrap();
    let typed = terms(json!({"variant": "Tricks", "trumps": "hearts", "rubber": false, "deals": 1})).unwrap();
    assert_eq!((typed.options, typed.buy_in.0), (usual.options, 10));
}

#[test]
fn the_story_of_a_game_won_by_calling_names_its_honours() {
    let (story, _) = Record::read(record("whist-call-at-eight").as_bytes()).unwrap().story();
    assert!(story.contains(" honours, which makes"), "{story}");
}
