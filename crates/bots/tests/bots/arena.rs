use mansfield_bots::arena::{Arena, Contestant, Interval};
use mansfield_games::{Refusal, all, find};

fn contest(game: &str, challenger: &str, field: &str, sets: u32) -> Result<Arena, Refusal> {
    let rules = find(game)?;
    let terms = rules.terms(rules.describe().about.default_seats, 10, None)?;
    let mut arena = Arena::new(rules, terms, challenger.parse().unwrap(), field.parse().unwrap(), 3);
    (0..sets).try_for_each(|_| arena.play_set(Default::default)).map(|()| arena)
}

#[test]
fn duplicate_packs_and_rotation_leave_equals_exactly_level() {
    for rules in all() {
        let arena = contest(rules.name(), "thumb", "thumb", 2).unwrap();
        let report = arena.report().unwrap();
        assert_eq!(report.matches, 2 * usize::from(arena.sides()));
        assert_eq!(report.fish_a_match, Interval { mean: 0.0, low: 0.0, high: 0.0 }, "{}", rules.name());
        assert!((report.share_of_wins.mean - report.even_share).abs() < 1e-9);
    }
}

#[test]
fn the_greedy_player_beats_random_play_and_knows_only_cassino() {
    let report = contest("cassino", "greedy", "random", 10).unwrap().report().unwrap();
    assert!(report.fish_a_match.low > 0.0 && report.share_of_wins.low > 0.5, "{report:?}");
    assert_eq!(contest("whist", "greedy", "thumb", 1).err().unwrap().code, "unknown_game");
    assert!("clever".parse::<Contestant>().is_err());
}

#[test]
fn intervals_follow_students_t() {
    assert_eq!(Interval::of_mean(&[1.0]), None);
    // The standard error is 0.9574, and t for 9 degrees of freedom 2.262.
    let interval = Interval::of_mean(&(1..=10).map(f64::from).collect::<Vec<_>>()).unwrap();
    assert!((interval.high - 5.5 - 2.166).abs() < 0.01 && interval.mean == 5.5, "{interval:?}");
    assert_eq!(Interval::of_share(&[1.0; 12]), Some(Interval { mean: 1.0, low: 0.75, high: 1.0 }));
}
