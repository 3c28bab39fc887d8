use mansfield_games::modern_casino::{Build, Builds, ModernCasino, Move, Options, Sight, Variant, makes};
use mansfield_games::{Card, Cards, Game, Illegal, MAX_LEGAL, Seat};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::support::{Scene, card, cards};

/// Seat 0 is to play. Each build is its cards, its value and its owner.
fn position(variant: Variant, loose: &str, built: &[(&str, u8, u8)], hand: &str) -> Sight {
    let mut builds = Builds::default();
    for &(named, value, owner) in built {
        builds.place(Build::new(cards(named), value, Seat(owner)));
    }
    Sight {
        options: Options { variant, sweeps: true, target: 21 },
        seats: 2,
        seat: Seat(0),
        side: 0,
        hand: cards(hand),
        loose: cards(loose),
        builds,
        piles: [Cards::NONE; 3],
        unseen: Cards::NONE,
        stock: 0,
    }
}

fn build(sight: &Sight, played: &str, value: u8, with: &str) -> Result<(), &'static str> {
    sight.check(Move::Build { card: card(played), value, with: cards(with) }).map_err(|why| why.code())
}

fn capture(sight: &Sight, played: &str, take: &str) -> Result<(), &'static str> {
    sight.check(Move::Capture { card: card(played), take: cards(take) }).map_err(|why| why.code())
}

#[test]
fn a_card_builds_with_loose_cards_to_any_value_that_is_kept_in_hand() {
    let fours = position(Variant::Classic, "4C", &[], "4S 4H 8D");
    assert_eq!([8, 4].map(|value| build(&fours, "4S", value, "4C")), [Ok(()); 2]);
    let nines = position(Variant::Classic, "6C 5C 4C 9C KC", &[], "3S 9S");
    assert_eq!(build(&nines, "3S", 9, "6C 5C 4C 9C"), Ok(()));
    assert_eq!(build(&nines, "3S", 9, "5C 4C"), Err("bad_sum"));
    assert_eq!(build(&nines, "3S", 8, "5C"), Err("no_card_for_build"));
    assert_eq!(build(&nines, "9S", 9, "9C"), Err("no_card_for_build"));
    assert_eq!(build(&nines, "3S", 9, "6C KC"), Err("court_mismatch"));
    assert_eq!([0, 11, 255].map(|value| build(&nines, "3S", value, "6C")), [Err("bad_value"); 3]);
}

#[test]
fn only_a_single_build_is_raised_and_only_by_the_card_played() {
    let built = [("4C 2C", 6, 1), ("6H 6D", 6, 1)];
    let sight = position(Variant::Classic, "9C AC", &built, "3S 9S TS");
    assert_eq!(build(&sight, "3S", 9, "4C 2C 9C"), Ok(()));
    assert_eq!(build(&sight, "3S", 10, "4C 2C AC"), Err("wrong_build"));
    assert_eq!(build(&sight, "3S", 9, "6H 6D"), Err("cannot_raise"));
    assert_eq!(build(&sight, "3S", 9, "4C 2C 6H 6D"), Err("two_builds"));
}

#[test]
fn a_build_is_taken_whole_and_is_no_part_of_a_sum() {
    let sight = position(Variant::Classic, "3C 5C AC", &[("4C 2C", 6, 1)], "9S 6S 4S");
    assert_eq!(capture(&sight, "6S", "4C 2C 5C AC"), Ok(()));
    assert_eq!(capture(&sight, "9S", "4C 2C 3C"), Err("wrong_build"));
    assert_eq!(capture(&sight, "4S", "4C"), Err("build_split"));
}

#[test]
fn an_owner_keeps_a_card_for_its_build_and_may_not_trail() {
    let owning = |hand| position(Variant::Classic, "5C AC", &[("4C 2C", 6, 0)], hand);
    assert_eq!(capture(&owning("6S 9S"), "6S", "5C AC"), Err("no_card_for_build"));
    assert_eq!(capture(&owning("6S 6H"), "6S", "5C AC"), Ok(()));
    assert_eq!(build(&owning("2S 8S 6S"), "2S", 8, "4C 2C"), Ok(()));
    assert_eq!(owning("6S 9S").check(Move::Trail { card: card("9S") }).unwrap_err().code(), "owns_build");
}

#[test]
fn a_court_card_takes_one_of_its_rank_unless_the_game_is_royal() {
    let [classic, royal] =
        [Variant::Classic, Variant::Royal].map(|variant| position(variant, "KC KD 7C 6C AC", &[], "KS AS"));
    assert_eq!(capture(&classic, "KS", "KC"), Ok(()));
    assert_eq!(capture(&classic, "KS", "KC KD"), Err("court_mismatch"));
    assert_eq!(capture(&classic, "AS", "7C 6C AC"), Err("bad_sum"));
    assert_eq!(capture(&royal, "KS", "KC KD 7C 6C"), Ok(()));
    assert_eq!(["AC", "KC AC", "7C 6C AC"].map(|take| capture(&royal, "AS", take)), [Ok(()); 3]);
}

#[test]
fn a_royal_ace_is_one_or_fourteen_but_never_both() {
    let sight = position(Variant::Royal, "8C 6C AC", &[], "AS");
    assert_eq!(capture(&sight, "AS", "8C 6C AC"), Err("bad_sum"));
    let owning_ones = |hand| position(Variant::Royal, "8C", &[("AC AD", 1, 0)], hand);
    assert_eq!(build(&owning_ones("AS 6S"), "6S", 14, "8C"), Err("no_card_for_build"));
    assert_eq!(build(&owning_ones("AS AH 6S"), "6S", 14, "8C"), Ok(()));
}

fn subsets(cards: Cards) -> Vec<Cards> {
    cards
        .iter()
        .fold(vec![Cards::NONE], |sets, card| sets.iter().flat_map(|&set| [set, set.with(card)]).collect())
}

fn makes_by_trying_everything(cards: Cards, value: u8) -> bool {
    let Some(first) = cards.first() else { return true };
    let adds_up = |group: &Cards| group.iter().map(Card::rank).sum::<u8>() == value;
    let groups = subsets(cards.without(first)).into_iter().map(|others| others.with(first));
    groups.filter(adds_up).any(|group| makes_by_trying_everything(cards - group, value))
}

#[test]
fn cards_make_a_value_exactly_when_some_split_does() {
    let (chance, mut made) = (&mut SmallRng::seed_from_u64(1), 0);
    for _ in 0..6000 {
        let value = chance.random_range(1..=14);
        let cards = (Cards::ALL & Cards::of_ranks(1, value)).draw_many(chance.random_range(1..9), chance);
        assert_eq!(makes(cards, value), makes_by_trying_everything(cards, value), "{cards} and {value}");
        made += usize::from(makes(cards, value));
    }
    assert!(made > 500, "{made}");
}

/// What a move is listed for: its type, its card, and a build's value.
fn kind(action: &Move) -> (u8, Card, u8) {
    match *action {
        Move::Trail { card } => (0, card, 0),
        Move::Capture { card, .. } => (1, card, 0),
        Move::Build { card, value, .. } => (2, card, value),
    }
}

#[test]
fn the_list_is_every_move_that_passes_the_check_or_else_some_of_each_kind() {
    let (chance, mut cut) = (&mut SmallRng::seed_from_u64(2), 0);
    for trial in 0..150 {
        let mut sight = position(*[Variant::Classic, Variant::Royal].choose(chance).unwrap(), "", &[], "");
        let mut pack = Cards::of_ranks(1, [5, 13][trial % 2]);
        sight.loose = pack.draw_many(chance.random_range(0..10), chance);
        pack = Cards::ALL - sight.loose;
        sight.hand = pack.draw_many(4, chance);
        for _ in 0..chance.random_range(0..3) {
            let pair = (pack & Cards::of_ranks(1, 5)).draw_many(2, chance);
            let value = pair.iter().map(Card::rank).sum();
            let mine = sight.options.variant.values(sight.hand).contains(value) && chance.random();
            pack -= pair;
            if pair.len() == 2 {
                sight.builds.place(Build::new(pair, value, Seat(u8::from(!mine))));
            }
        }
        let named = sight.builds.iter().fold(subsets(sight.loose), |sets, build| {
            sets.iter().flat_map(|&set| [set, set | build.cards]).collect()
        });
        let mut legal = Vec::new();
        for card in sight.hand {
            legal.push(Move::Trail { card });
            for &with in &named {
                legal.push(Move::Capture { card, take: with });
                legal.extend((1..=14).map(|value| Move::Build { card, value, with }));
            }
        }
        legal.retain(|&action| sight.check(action).is_ok());
        let mut listed = Vec::new();
        let whole = sight.list(&mut listed);
        assert_eq!(whole, legal.len() <= MAX_LEGAL, "{sight:?}");
        assert!(listed.iter().all(|action| legal.contains(action)) && listed.len() <= MAX_LEGAL, "{sight:?}");
        assert!(
            !whole || (listed.len() == legal.len() && legal.iter().all(|it| listed.contains(it))),
            "{sight:?}"
        );
        assert!(legal.iter().all(|action| listed.iter().any(|it| kind(it) == kind(action))), "{sight:?}");
        cut += usize::from(!whole);
    }
    assert!(cut >= 5, "only {cut} lists were cut");
}

#[test]
fn the_most_crowded_table_is_listed_in_part_and_a_capture_of_all_of_it_is_accepted() {
    let mut sight = position(Variant::Royal, "", &[], "AS KS QS JS");
    sight.loose = Cards::ALL - sight.hand;
    let mut listed = Vec::new();
    assert!(!sight.list(&mut listed) && listed.len() <= MAX_LEGAL);
    assert!(listed.iter().all(|&action| sight.check(action).is_ok()));
    assert!(listed.iter().any(|action| matches!(action, Move::Capture { take, .. } if take.len() > 20)));
    let take = sight.loose - cards("2S 3S");
    assert_eq!(sight.check(Move::Capture { card: card("AS"), take }), Ok(()));
}

#[test]
fn an_imagined_hand_keeps_the_card_that_a_build_promised_even_once_it_is_raised() {
    let scene = Scene::new("modern-casino", 2, json!({}))
        .deal("2S 6S KS QS 3H 9H JH QH 4C KC KD JC")
        .play("build 2S 6 4C, build 3H 9 2S 4C");
    assert_eq!(
        scene.view(0)["builds"],
        json!([{"cards": ["2S", "3H", "4C"], "value": 9, "owner": 0, "multiple": false}])
    );
    let knowledge = scene.game.seen_by(Seat(0)).knowledge::<ModernCasino>().unwrap();
    let chance = &mut SmallRng::seed_from_u64(3);
    for _ in 0..50 {
        assert!(knowledge.sample(chance).open().hands[1].iter().any(|card| card.rank() == 6));
    }
}
