use mansfield_games::loo::{Loo, PAM, Trumps};
use mansfield_games::trick::Ranking;
use mansfield_games::{Cards, Game, Seat, Status, Suit, Table, Unheard, find};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::json;

use crate::support::{Scene, card, cards, parsed};

const ALL_STAY: &str = "stay, stay, stay";

/// The hands of seats 1, 2 and 0, then the turn-up.
fn three(top: &str) -> Scene {
    Scene::new("loo", 3, json!({})).deal(top)
}

fn playable(scene: &Scene) -> Cards {
    let legal = parsed(|out| scene.game.write_legal(Seat(scene.to_act()[0]), out));
    legal.as_array().unwrap().iter().map(|action| card(action["card"].as_str().unwrap())).collect()
}

#[test]
fn the_buy_in_covers_a_loo_in_every_deal_and_each_ante() {
    let buy_in = |seats, options| find("loo").unwrap().terms(seats, 1, options).unwrap().buy_in.0;
    assert_eq!([buy_in(3, None), buy_in(7, None), buy_in(3, Some(r#"{"deals": 4}"#))], [20, 40, 30]);
}

#[test]
fn the_cards_above_one_are_those_that_beat_it() {
    for trumps in Suit::ALL.map(Trumps) {
        for best in Cards::ALL {
            assert_eq!(trumps.above(best), Cards::ALL.iter().filter(|&it| trumps.beats(it, best)).collect());
            assert_eq!(trumps.above(best).contains(PAM), best != PAM);
        }
    }
}

#[test]
fn a_flush_in_trumps_is_best_then_one_with_pam_then_the_highest_cards() {
    let flush = |hand| Trumps(Suit::Hearts).flush(cards(hand));
    let rising =
        ["AS KS QS JS 9D", "AD KD QD JD 8D", "AS KS QS JS 9S", "2D 3D 4D 5D JC", "2H 3H 4H 5H 7H"].map(flush);
    assert!(rising[0].is_none() && rising.is_sorted_by(|one, next| one < next), "{rising:?}");
}

#[test]
fn of_equal_flushes_the_elder_wins_and_neither_a_flush_nor_pam_is_looed() {
    let scene = Scene::new("loo", 5, json!({}))
        .deal("2S 3S 4S 5S 7S  2D 3D 4D 5D 7D  JC 9S 9D 2C 3C  AH KH QH JH 4C  KS KD KC QS QD  2H")
        .play("stay, stay, stay, stay, pass");
    assert_eq!((scene.net(), scene.payments()), (vec![-50, 50, 0, 0, -50], vec![("flush", 50), ("loo", 50)]));
    assert_eq!((&scene.last_deal()["pam"], &scene.last_deal()["looed"]), (&json!(3), &json!([4])));
}

#[test]
fn one_who_stays_alone_takes_the_pool_and_shows_nothing() {
    let scene = three("2S 3S 4S 5S 7S").play("stay, pass, pass");
    assert_eq!((scene.payments(), &scene.last_deal()["flushes"]), (vec![("pool", 50)], &json!([])));
}

#[test]
fn the_first_rule_that_fits_decides_the_lead() {
    for (hand, turn_up, moves, allowed) in [
        ("AH JC 3H 4S 5S", "2H", ALL_STAY, "AH"),
        ("KH JC 3H 4S 5S", "AH", ALL_STAY, "KH"),
        ("KH JC 3H 4S 5S", "2H", ALL_STAY, "KH JC 3H"),
        ("KH QH 3H 4S 5S", "2H", "stay, stay, pass", "KH"),
        ("KH AS 3S 4S 5S", "2H", ALL_STAY, "KH AS 3S 4S 5S"),
        ("KH AS 3S 4S 5S", "2H", "stay, stay, stay, play AS, play 7S, play 8S", "KH"),
        ("AC 2C 3S 4S 5S", "JC", ALL_STAY, "AC"),
    ] {
        let scene = three(&format!("{hand} 7S 2D 3D 4D 5D 8S 6D 7D 8D 9D {turn_up}")).play(moves);
        assert_eq!(playable(&scene), cards(allowed), "{hand}");
    }
}

#[test]
fn a_follower_must_head_the_trick_but_need_not_waste_a_trump() {
    for (second, third, led, allowed) in [
        ("TC", "QC 3C AH 2D 3D", "9C", "QC"),
        ("5H", "QC 3C AH 2D 3D", "9C", "QC 3C"),
        ("5H", "JC 3H 9H 2D 3D", "9C", "JC 9H"),
        ("5H", "4H 3H 4D 2D 3D", "9C", "4H 3H 4D 2D 3D"),
        ("5H", "JC 3H 4D 2D 3D", "AH", "3H"),
        ("5H", "JC 3C 4D 2D 3D", "AH", "JC"),
        ("5H", "JC 3H 4D 2D 3D", "KH", "JC"),
    ] {
        let scene = three(&format!("{led} 2S 3S 4S 5S {second} 6S 7S 8S 9S {third} 2H"))
            .play(&format!("{ALL_STAY}, play {led}, play {second}"));
        assert_eq!(playable(&scene), cards(allowed), "{third}");
    }
}

#[test]
fn each_refusal_names_the_rule() {
    let mut scene = three("AH KH 2S 3S 4S  JC 3H 5S 6S 7S  9H 4H 8S 9S 2D  2H").play(ALL_STAY);
    assert_eq!(scene.attempt("play KH"), Err("must_lead_trump"));
    let mut scene = scene.play("play AH");
    assert_eq!(
        ["play JC", "play 5S"].map(|it| scene.attempt(it)),
        [Err("pam_be_civil"), Err("must_follow_suit")]
    );
    let mut scene = scene.play("play 3H, play 4H, play KH, play JC, play 9H, play 5S");
    assert_eq!(scene.attempt("pass"), Err("wrong_phase"));
    let mut scene = three("5S 2D 3D 4D 5D  4S 6S 6D 7D 8D").play("stay, stay, stay 2S 3S AS 7S 8S, play 5S");
    assert_eq!(scene.attempt("play 4S"), Err("must_head"));
}

#[test]
fn an_imagined_deal_would_have_allowed_every_move_that_was_made() {
    let (rules, chance) = (find("loo").unwrap(), &mut SmallRng::seed_from_u64(1));
    for seats in (3..=7).cycle().take(300) {
        let terms = rules.terms(seats, 1, None).unwrap();
        let fresh = Loo::new(Table::new(&terms, Seat(0)), serde_json::from_str(&terms.options).unwrap());
        let (mut game, mut pack, mut plays) = (fresh, Loo::PACK.to_vec(), Vec::new());
        pack.shuffle(chance);
        game.deal(&pack, &mut Unheard);
        while let Some(seat) = game.to_act().first() {
            let mut legal = Vec::new();
            game.legal(seat, &mut legal);
            let (before, action) = (game, *legal.choose(chance).unwrap());
            game.apply(seat, action, &mut Unheard);
            plays.extend(json!(action)["card"].as_str().map(|name| (before, seat, action, card(name))));
            if game.table().status != Status::Playing {
                break;
            }
            let mut world = game;
            world.redraw(seat.next(seats), chance);
            // Each earlier position, with the mover's hand as it would have been in the imagined deal.
            let mut hands: Vec<Cards> = world.open().hands.iter().map(|hand| hand[..].into()).collect();
            for &(mut then, mover, action, played) in plays.iter().rev() {
                hands[mover.index()] |= Cards::of(played);
                let (real, imagined) = (then.sight(mover).hand, hands[mover.index()]);
                (real - imagined)
                    .iter()
                    .zip(imagined - real)
                    .for_each(|(one, other)| then.interchange(one, other));
                assert_eq!(then.check(mover, action), Ok(()), "{action:?} from {imagined}");
            }
        }
    }
}
