use mansfield_games::piquet::{Contest, Holdings, Piquet};
use mansfield_games::{Cards, Game, Seat, Status};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::{Value, json};

use crate::support::{Scene, cards, parsed};

fn contest(contest: Contest, one: &str, other: &str) -> [u8; 2] {
    Holdings::of(cards(one)).against(&Holdings::of(cards(other)), contest)
}

#[test]
fn the_point_goes_by_length_then_pips_and_scores_one_suit() {
    assert_eq!(contest(Contest::Point, "7S 8S 9S JS 7D 8D 9D JD", "AH KH QH"), [4, 0]);
    assert_eq!(contest(Contest::Point, "KS QS JS", "AH TH JH"), [0, 3]);
    assert_eq!(contest(Contest::Point, "KS QS 9S", "AH TH 8H"), [0, 0]);
}

#[test]
fn the_best_sequence_lets_every_other_score() {
    assert_eq!(contest(Contest::Sequence, "7S 8S 9S TS JS 7D 8D 9D", "AH KH QH JH"), [18, 0]);
    assert_eq!(contest(Contest::Sequence, "7S 8S 9S QS KS AS", "KH QH JH"), [6, 0]);
    assert_eq!(contest(Contest::Sequence, "AS KS QS 7D 8D 9D", "AH KH QH"), [0, 0]);
    assert_eq!(contest(Contest::Sequence, "AS 7S 8S", "7H 8H 9H TH JH QH KH AH"), [0, 18]);
}

#[test]
fn four_tens_beat_three_aces_and_nines_make_no_set() {
    assert_eq!(contest(Contest::Set, "TS TH TD TC JS JH JD", "AS AH AD"), [17, 0]);
    assert_eq!(contest(Contest::Set, "9S 9H 9D 9C", "TS TH TC"), [0, 3]);
    assert_eq!(contest(Contest::Set, "QS QH QD", "KS KD KC"), [0, 3]);
}

#[test]
fn the_combinations_that_are_shown_add_up_to_what_is_scored() {
    let chance = &mut SmallRng::seed_from_u64(1);
    for _ in 0..5_000 {
        let hand = { Piquet::PACK }.draw_many(12, chance);
        for contest in Contest::ALL {
            let shown: u8 = contest.combinations(hand).iter().map(|it| it.points).sum();
            assert_eq!(Holdings::of(hand).against(&Holdings::default(), contest), [shown, 0], "{hand}");
        }
    }
}

/// Seat 1 is the elder. After `EXCHANGE` it has the point and a sequence, and the dealer four aces.
fn dealt(variant: &str) -> Scene {
    Scene::new("piquet", 2, json!({ "variant": variant })).deal(
        "KS QS JS TS 9S KH 9H 7H QD 8D 7D 7C  AS AH AD AC QH TH KD TD KC JC 8C 8H  8S 7S JH JD 9D QC TC 9C",
    )
}

const EXCHANGE: &str = "discard 7D 7C, discard 8H";

#[test]
fn the_elder_changes_one_to_five_and_the_dealer_up_to_what_is_left() {
    let mut scene = dealt("hundred");
    assert_eq!(scene.attempt("discard 7H 9H QD 8D 7D 7C"), Err("bad_discard"));
    assert_eq!(scene.attempt("discard AS"), Err("not_in_hand"));
    assert_eq!(scene.attempt("play KS"), Err("wrong_phase"));
    assert_eq!(scene.game.play(Seat(1), r#"{"type":"discard","cards":[]}"#).unwrap_err().code, "bad_discard");
    let mut scene = scene.play("discard 7D 7C");
    assert_eq!((&scene.view(1)["left"], &scene.view(0)["left"]), (&json!(cards("JH JD 9D")), &json!([])));
    assert_eq!(scene.attempt("discard QH TH KD TD JC 8C 8H"), Err("bad_discard"));
    assert_eq!(scene.attempt("discard QH TH TD JC 8C 8H"), Ok(()));
}

#[test]
fn the_cut_list_has_every_single_discard_and_one_of_each_size() {
    let scene = dealt("hundred");
    let legal = parsed(|out| scene.game.write_legal(Seat(1), out));
    let of_size = |size| {
        legal.as_array().unwrap().iter().filter(|it| it["cards"].as_array().unwrap().len() == size).count()
    };
    assert!(of_size(1) == 12 && (2..=5).all(|size| of_size(size) > 0), "{legal}");
    assert_eq!(scene.view(1)["legal_cut"], true);
}

#[test]
fn the_dealers_declarations_score_at_once_but_are_shown_after_the_first_lead() {
    let scene = dealt("hundred").play(EXCHANGE);
    assert_eq!(scene.game.scores(), [14, 24]);
    let sets = |scene: &Scene| scene.view(1)["contests"][2]["combinations"].clone();
    assert_eq!(sets(&scene), json!([]));
    let mut scene = scene.play("play KS");
    assert_eq!(sets(&scene), json!([{"contest": "set", "size": 4, "rank": 14, "cards": [], "points": 14}]));
    assert_eq!(scene.attempt("play AH"), Err("must_follow_suit"));
    assert_eq!(scene.play("play AS").game.scores(), [15, 25]);
}

#[test]
fn an_imagined_hand_agrees_with_the_declarations() {
    let scene = dealt("hundred").play(EXCHANGE);
    let chance = &mut SmallRng::seed_from_u64(1);
    for (seat, held) in [(0, "KS QS JS TS 9S 8S 7S"), (1, "AS AH AD AC")] {
        let knowledge = scene.game.seen_by(Seat(seat)).knowledge::<Piquet>().unwrap();
        for _ in 0..100 {
            let rival = Cards::from(&knowledge.sample(chance).open().hands[usize::from(1 - seat)][..]);
            assert!(rival.covers(cards(held)), "{rival}");
        }
    }
}

#[test]
fn a_rubicon_match_that_is_level_after_six_deals_has_two_more_and_is_then_unpaid() {
    // The same cards and moves give each seat the same points in its turn as elder.
    let mut scene = Scene::new("piquet", 2, json!({"variant": "rubicon"}));
    while scene.game.status() != Status::Finished {
        scene = scene.deal("");
        while let Some(seat) = scene.game.to_act().first() {
            let legal: Value = parsed(|out| scene.game.write_legal(seat, out));
            scene.game.play(seat, &legal[0].to_string()).unwrap();
        }
    }
    assert_eq!(
        (scene.game.deals(), scene.net(), &scene.last_deal()["winner"]),
        (8, vec![0, 0], &json!(null))
    );
}
