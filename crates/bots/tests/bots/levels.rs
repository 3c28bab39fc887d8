use mansfield_bots::arena::{Arena, Contestant};
use mansfield_bots::{Level, Player, choose};
use mansfield_games::trick::Ranking;
use mansfield_games::whist::{Move, Sight, Whist};
use mansfield_games::{all, find};

use crate::support::Sitting;

#[test]
fn every_level_moves_legally_at_every_size_of_table_among_wild_players() {
    for rules in all() {
        let about = rules.describe().about;
        for seats in about.min_seats..=about.max_seats {
            let mut sitting = Sitting::new(about.id, seats, 1 + 3 * i64::from(seats % 2), None, seats.into());
            for turn in 0..120 {
                let Some(seat) = sitting.next() else { break };
                let seen = sitting.game.seen_by(seat);
                match Level::ALL.get(turn % 5) {
                    Some(&level) => {
                        sitting.play(&choose(&seen, Player::House(level), turn as u64, 20).unwrap())
                    }
                    None => sitting.play_as(Contestant::Random),
                }
            }
        }
    }
}

#[test]
fn the_stand_in_can_play_every_version_of_every_game_since_old_rooms_still_time_out() {
    for rules in mansfield_games::catalogue() {
        let terms = rules.terms(rules.describe().about.default_seats, 10, None).unwrap();
        let mut sitting = Sitting::usual(rules.name(), 1);
        sitting.game = rules.start(&terms, sitting.record.dealer).unwrap();
        let seat = sitting.next().unwrap();
        sitting.play(&choose(&sitting.game.seen_by(seat), Player::StandIn, 1, 0).unwrap());
    }
}

#[test]
fn with_no_effort_every_level_follows_the_rule_of_thumb_and_otherwise_a_novice_sometimes_slips() {
    let (mut sitting, mut slips) = (Sitting::usual("whist", 1), 0);
    for seed in 0..200 {
        let seat = sitting.next().unwrap();
        let seen = sitting.game.seen_by(seat);
        let habit = choose(&seen, Player::StandIn, seed, 100).unwrap();
        for level in Level::ALL {
            assert_eq!(choose(&seen, Player::House(level), seed, 0).unwrap(), habit);
        }
        slips += u32::from(choose(&seen, Player::House(Level::Novice), seed, 100).unwrap() != habit);
        sitting.play(&habit);
    }
    assert!((5..40).contains(&slips), "{slips}");
}

#[test]
fn at_whist_no_higher_card_is_thrown_where_a_lower_of_its_suit_does_as_well() {
    let mut choices = 0;
    for seed in 0..12 {
        let mut sitting = Sitting::new("whist", 4, 1, Some(r#"{"variant": "tricks"}"#), seed);
        while let Some(seat) = sitting.next() {
            let seen = sitting.game.seen_by(seat);
            let Sight { tricks, trumps, .. } = seen.knowledge::<Whist>().unwrap().sight();
            let level = if seed < 10 { Level::Steady } else { Level::Sharp };
            let chosen = choose(&seen, Player::House(level), seed, 100).unwrap();
            let Move::Play { card } = serde_json::from_str(&chosen).unwrap() else { panic!("{chosen}") };
            if let Some(best) = tricks.trick.winning(trumps) {
                let wins = |card| trumps.beats(card, best.card);
                let suit = tricks.hand.in_suit(card.suit());
                let as_good = Vec::from_iter(suit.iter().filter(|&other| wins(other) == wins(card)));
                if as_good.len() > 1 && (!wins(card) || tricks.trick.cards().len() == 3) {
                    choices += 1;
                    assert!(as_good.iter().all(|&other| !trumps.beats(card, other)), "{card} from {suit:?}");
                }
            }
            sitting.play(&chosen);
        }
    }
    assert!(choices > 100, "{choices}");
}

#[test]
fn steady_wins_fish_from_the_rule_of_thumb_in_every_game() {
    let short_whist = Some(r#"{"variant": "short", "rubber": false}"#);
    for (game, options, sets) in [
        ("cassino", None, 10),
        ("speculation", None, 150),
        ("whist", short_whist, 15),
        ("cribbage", None, 100),
        ("vingt-un", None, 60),
        ("commerce", None, 15),
        ("quadrille", None, 10),
        ("modern-casino", None, 6),
        ("piquet", None, 20),
        ("loo", None, 30),
    ] {
        let rules = find(game).unwrap();
        let terms = rules.terms(rules.describe().about.default_seats, 10, options).unwrap();
        let mut arena = Arena::new(rules, terms, Contestant::House(Level::Steady), Contestant::Thumb, 1);
        (0..sets).for_each(|_| arena.play_set(Default::default).unwrap());
        let fish = arena.report().unwrap().fish_a_match;
        assert!(fish.mean > 0.0, "{game}: {fish:?}");
    }
}
