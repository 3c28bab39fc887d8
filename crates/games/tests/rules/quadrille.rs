use mansfield_games::quadrille::Contract::{AskLeave, SansPrendre, Vole};
use mansfield_games::quadrille::{Quadrille, Reckoning, Trumps};
use mansfield_games::trick::Ranking;
use mansfield_games::{Card, Fish, Game, Seat, Suit, Table, Unheard, find};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::json;

use crate::support::{Scene, card};

fn in_order(text: &str) -> Vec<Card> {
    text.split(' ').map(card).collect()
}

#[test]
fn trumps_rank_by_colour() {
    assert_eq!(Trumps(Suit::Clubs).in_order(), in_order("AS 2C AC KC QC JC 7C 6C 5C 4C 3C"));
    assert_eq!(Trumps(Suit::Hearts).in_order(), in_order("AS 7H AC AH KH QH JH 2H 3H 4H 5H 6H"));
}

#[test]
fn plain_suits_rank_by_colour() {
    for suit in ["KS QS JS 7S 6S 5S 4S 3S 2S", "KD QD JD AD 2D 3D 4D 5D 6D 7D"] {
        assert!(
            in_order(suit).is_sorted_by(|&higher, &lower| Trumps(Suit::Hearts).beats(higher, lower)),
            "{suit}"
        );
    }
}

/// Each seat's gain, then the pool, in stakes. Seat 0 is the ombre.
fn settle(pool: i64, reckoning: Reckoning) -> [i64; 5] {
    let terms = find("quadrille").unwrap().terms(4, 3, None).unwrap();
    let mut table = Table { pot: Fish(3 * pool), ..Table::new(&terms, Seat(3)) };
    reckoning.settle::<()>(&mut table, &mut Unheard);
    [table.net[0], table.net[1], table.net[2], table.net[3], table.pot].map(|fish| fish.0 / 3)
}

#[test]
fn the_table_of_payments_holds() {
    let asked = |side_tricks, ombre_tricks, matadors| Reckoning {
        ombre: Seat(0),
        friend: Some(Seat(1)),
        contract: AskLeave,
        forced: false,
        side_tricks,
        ombre_tricks,
        matadors,
        vole_tried: false,
    };
    let alone =
        |contract, tricks, matadors| Reckoning { friend: None, contract, ..asked(tricks, tricks, matadors) };
    assert_eq!(settle(4, asked(6, 4, 3)), [3, 3, -1, -1, 0]);
    assert_eq!(settle(4, asked(5, 3, 0)), [-2, -2, 0, 0, 8]);
    assert_eq!(settle(4, asked(5, 2, 3)), [-6, 0, 1, 1, 8]);
    assert_eq!(settle(12, asked(4, 3, 0)), [-6, -6, 6, 6, 12]);
    assert_eq!(settle(4, Reckoning { forced: true, ..asked(3, 1, 0) }), [-2, -2, 2, 2, 4]);
    assert_eq!(settle(4, alone(AskLeave, 6, 3)), [7, -1, -1, -1, 0]);
    assert_eq!(settle(8, alone(SansPrendre, 4, 0)), [-14, 4, 4, 4, 10]);
    assert_eq!(settle(4, Reckoning { vole_tried: true, ..asked(9, 6, 0) }), [0, 0, 2, 2, 0]);
    assert_eq!(settle(4, Reckoning { vole_tried: true, ..alone(SansPrendre, 10, 4) }), [28, -8, -8, -8, 0]);
    assert_eq!(settle(4, alone(Vole, 5, 3)), [-37, 11, 11, 11, 8]);
    // The dearest deal: with the ante, the 53 stakes that a seat must hold to go on.
    assert_eq!(settle(40, alone(Vole, 9, 4)), [-52, 12, 12, 12, 56]);
}

/// Seat 1 has the three kings other than hearts; seat 2 has spadille and the queen of spades.
fn dealt() -> Scene {
    Scene::new("quadrille", 4, json!({})).deal("KS KD KC 7H AC AH KH QH JH 2H AS QS 2S 3S 4S 5S 6S 7S JS 2D")
}

#[test]
fn a_queen_may_be_called_only_with_all_three_plain_kings() {
    let mut scene = dealt().play("bid ask_leave, pass, pass, pass");
    assert_eq!(scene.attempt("name H"), Err("call_needed"));
    assert_eq!(scene.attempt("name H KH"), Err("bad_call"));
    assert_eq!(scene.attempt("name H JS"), Err("bad_call"));
    assert_eq!(scene.attempt("name H QS"), Ok(()));
    assert_eq!(dealt().play("pass, bid ask_leave, pass, pass").attempt("name H QD"), Err("bad_call"));
    assert_eq!(dealt().play("bid sans_prendre, pass, pass, pass").attempt("name H KS"), Err("no_call"));
}

#[test]
fn the_friend_alone_knows_itself_until_the_called_card_is_played() {
    let scene = dealt().play("bid ask_leave, pass, pass, pass, name H QS");
    let friends = |scene: &Scene| json!([0, 1, 2, 3].map(|seat| scene.view(seat)["friend"].clone()));
    assert_eq!(friends(&scene), json!([null, null, 2, null]));
    assert_eq!(friends(&scene.play("play KS, play QS")), json!([2, 2, 2, 2]));
}

#[test]
fn when_all_pass_spadille_is_forced_and_is_imagined_nowhere_else() {
    let scene = dealt().play("pass, pass, pass, pass");
    assert_eq!((scene.to_act(), &scene.view(0)["forced"]), (vec![2], &json!(true)));
    let knowledge = scene.game.seen_by(Seat(0)).knowledge::<Quadrille>().unwrap();
    let chance = &mut SmallRng::seed_from_u64(1);
    assert!((0..50).all(|_| knowledge.sample(chance).open().hands[2].contains(&card("AS"))));
}
