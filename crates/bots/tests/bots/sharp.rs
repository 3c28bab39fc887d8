//! The methods that only `sharp` has.

use mansfield_bots::arena::Contestant;
use mansfield_bots::{Level, Player, choose, levels, train};
use mansfield_games::piquet::{self, Piquet};
use mansfield_games::{Game, Seat, Unheard, all};

use crate::support::Sitting;

const LEARNT: [&str; 4] = ["cassino", "modern-casino", "piquet", "whist"];

fn sharp_move(sitting: &Sitting, effort_percent: u8) -> String {
    let seen = sitting.game.seen_by(sitting.game.to_act().first().unwrap());
    choose(&seen, Player::House(Level::Sharp), 0, effort_percent).unwrap()
}

#[test]
fn sharp_is_offered_only_where_it_has_a_method_of_its_own() {
    for rules in all() {
        let offered = if LEARNT.contains(&rules.name()) { 3 } else { 2 };
        assert_eq!(levels(rules.name()).unwrap(), &Level::ALL[..offered], "{}", rules.name());
    }
    assert_eq!(levels("faro").unwrap_err().code, "unknown_game");
}

/// With so little effort nothing is played out, so this fails if the features and the weights drift apart.
#[test]
fn the_learnt_policies_beat_the_rule_of_thumb_by_themselves() {
    for (game, seats, options, matches, least_wins) in [
        ("cassino", 2, "{}", 20, 14),
        ("modern-casino", 2, "{}", 20, 14),
        ("modern-casino", 4, r#"{"variant": "royal"}"#, 20, 14),
        ("whist", 4, r#"{"variant": "tricks", "deals": 9}"#, 40, 23),
    ] {
        let wins = (0..matches).filter(|seed| {
            let (mut sitting, side) = (Sitting::new(game, seats, 10, Some(options), seed / 2), seed % 2);
            while let Some(seat) = sitting.next() {
                sitting.play(&sharp_move(&sitting, u8::from(u64::from(seat.0 % 2) == side)));
            }
            sitting.game.net()[side as usize].0 > 0
        });
        let wins = wins.count();
        assert!(wins >= least_wins, "{game} {options}: {wins} of {matches}");
    }
}

#[test]
fn training_gives_the_same_weights_for_the_same_seed() {
    for game in LEARNT {
        let [first, again, other] = [1, 1, 2].map(|seed| train(game, 1, seed).unwrap());
        assert!(first == again && first != other, "{game}");
    }
    assert_eq!(train("loo", 1, 1), None);
}

#[test]
fn at_piquet_it_changes_fewer_cards_rather_than_break_a_quint_or_four_aces() {
    let mut sitting = Sitting::usual("piquet", 0);
    sitting.deal("AS KS QS JS TS AH AD AC 9S 7H 8D 7C");
    assert_eq!(sharp_move(&sitting, 100), r#"{"type":"discard","cards":["7H","8D","7C"]}"#);
}

/// The tricks that a seat ends with if both play their best from here, by trying every order.
fn best_tricks(game: &Piquet, seat: Seat) -> u8 {
    let Some(mover) = game.to_act().first() else { return game.sight(seat).won[0] };
    let mut legal = Vec::new();
    game.legal(mover, &mut legal);
    let tricks = legal.into_iter().map(|action| best_tricks(&after(game, mover, action), seat));
    if mover == seat { tricks.max() } else { tricks.min() }.unwrap()
}

fn after(game: &Piquet, seat: Seat, action: piquet::Move) -> Piquet {
    let mut game = *game;
    game.apply(seat, action, &mut Unheard);
    game
}

#[test]
fn at_piquet_it_takes_every_trick_that_can_be_taken_from_a_known_hand() {
    let mut mattered = 0;
    for seed in 0..150 {
        let mut sitting = Sitting::new("piquet", 2, 10, Some(r#"{"variant": "rubicon"}"#), seed);
        sitting.deal("");
        (0..2).for_each(|_| sitting.play_as(Contestant::Thumb));
        (0..14 + seed % 2).for_each(|_| sitting.play_as(Contestant::Random));
        let seat = sitting.next().unwrap();
        let knowledge = sitting.game.seen_by(seat).knowledge::<Piquet>().unwrap();
        let game = knowledge.sample(&mut sitting.chance);
        if game.rival_hands(seat).len() > 1 {
            continue;
        }
        let tricks = |action| best_tricks(&after(&game, seat, action), seat);
        let each: Vec<u8> = knowledge.legal().into_iter().map(tricks).collect();
        let made = tricks(serde_json::from_str(&sharp_move(&sitting, 100)).unwrap());
        assert_eq!(Some(&made), each.iter().max(), "seed {seed}");
        mattered += u32::from(each.iter().any(|&tricks| tricks < made));
    }
    assert!(mattered >= 3, "the card mattered in only {mattered} deals");
}
