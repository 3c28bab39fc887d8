//! Pairing and scoring a Swiss, and a round robin.

use std::{cmp::Reverse, collections::HashSet};

use mansfield_api::tournaments::{RoundOutcome, TieBreak};
use mansfield_tournament::{
    SeatResult, round_robin, scoring,
    swiss::{Contender, Pairing, pair},
};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;

use crate::support::*;

/// Second byes, rematches, the bye's points, squared gaps in points, and gaps in the order.
fn cost(field: &[Contender], Pairing { pairs, bye }: &Pairing) -> [i64; 5] {
    let sum = |part: &dyn Fn(usize, usize) -> i64| pairs.iter().map(|(high, low)| part(*high, *low)).sum();
    [
        bye.map_or(0, |bye| field[bye].byes.into()),
        sum(&|high, low| field[low].met.iter().filter(|met| **met == high).count() as i64),
        bye.map_or(0, |bye| field[bye].points),
        sum(&|high, low| (field[high].points - field[low].points).pow(2)),
        sum(&|high, low| high.abs_diff(low) as i64),
    ]
}

fn every_pairing(left: &[usize]) -> Vec<Pairing> {
    let without = |place: usize| [&left[..place], &left[place + 1..]].concat();
    let rests = |place: usize, skip: usize| {
        every_pairing(&without(place)[skip..]).into_iter().map(move |rest| (place, rest))
    };
    match left.len() {
        0 => vec![Pairing::default()],
        count if count % 2 == 1 => (0..count)
            .flat_map(|it| rests(it, 0))
            .map(|(it, rest)| Pairing { bye: Some(left[it]), ..rest })
            .collect(),
        count => (1..count)
            .flat_map(|it| rests(it, 1))
            .map(|(it, rest)| Pairing { pairs: [vec![(left[0], left[it])], rest.pairs].concat(), bye: None })
            .collect(),
    }
}

/// Plays rounds with random results, skunks among them, and gives `judge` each pairing.
fn play(entrants: usize, rounds: usize, random: &mut StdRng, mut judge: impl FnMut(&[Contender], &Pairing)) {
    let mut by_draw = vec![Contender::default(); entrants];
    for _ in 0..rounds {
        let (mut order, mut places) = (Vec::from_iter(0..entrants), vec![0; entrants]);
        order.sort_by_key(|it| Reverse(by_draw[*it].points));
        order.iter().enumerate().for_each(|(place, it)| places[*it] = place);
        let contender =
            |it: &Contender| Contender { met: it.met.iter().map(|met| places[*met]).collect(), ..*it };
        let field = Vec::from_iter(order.iter().map(|it| contender(&by_draw[*it])));
        let pairing = pair(&field);
        let seated: HashSet<_> =
            pairing.pairs.iter().flat_map(|(high, low)| [*high, *low]).chain(pairing.bye).collect();
        assert_eq!((seated.len(), pairing.pairs.len()), (entrants, entrants / 2));
        judge(&field, &pairing);
        for (high, low) in pairing.pairs.iter().map(|(high, low)| (order[*high], order[*low])) {
            let points = [(2, 0), (0, 2), (2, 0), (0, 2), (1, 1), (3, 0), (0, 3)][random.random_range(0..7)];
            for (own, other, points) in [(high, low, points.0), (low, high, points.1)] {
                by_draw[own].points += points;
                by_draw[own].met.push(other);
            }
        }
        if let Some(idle) = pairing.bye.map(|place| &mut by_draw[order[place]]) {
            (idle.points, idle.byes) = (idle.points + 2, idle.byes + 1);
        }
    }
}

#[test]
fn the_third_round_of_the_worked_example() {
    // A beat D, B beat E and C beat F; then A beat B, E beat C and D beat F.
    let [a, b, c, d, e, f] = [0, 1, 2, 3, 4, 5];
    let history = [(4, [d, b]), (2, [e, a]), (2, [f, e]), (2, [a, f]), (2, [b, c]), (0, [c, d])];
    let field = history.map(|(points, met)| Contender { points, byes: 0, met: met.into() });
    assert_eq!(pair(&field), Pairing { pairs: vec![(a, c), (b, d), (e, f)], bye: None });
}

#[test]
fn pairings_agree_with_brute_force_up_to_ten_entrants() {
    let (mut random, mut forced_rematches) = (StdRng::seed_from_u64(1813), 0);
    for entrants in 1..=10 {
        let all = every_pairing(&Vec::from_iter(0..entrants));
        assert_eq!(all.len(), (1..=entrants).step_by(2).product::<usize>());
        for _ in 0..12 {
            play(entrants, entrants + 3, &mut random, |field, pairing| {
                assert_eq!(
                    Some(cost(field, pairing)),
                    all.iter().map(|it| cost(field, it)).min(),
                    "{field:?}"
                );
                forced_rematches += cost(field, pairing)[1];
            });
        }
    }
    assert!(forced_rematches > 100);
}

#[test]
fn nobody_has_a_second_bye_while_another_could_take_one() {
    let mut random = StdRng::seed_from_u64(6619);
    for entrants in [3, 5, 7, 11] {
        play(entrants, 3 * entrants, &mut random, |field, pairing| {
            assert_eq!(Some(field[pairing.bye.unwrap()].byes), field.iter().map(|it| it.byes).min());
        });
    }
    // And through a whole tournament, in which the same player loses every match.
    let mut evening = Evening::started(swiss(5), 5);
    evening.finish();
    for row in evening.shown().standings {
        assert_eq!(row.results.iter().filter(|it| it.outcome == RoundOutcome::Bye).count(), 1);
    }
}

#[test]
fn a_field_that_is_matched_in_blocks_has_no_rematch_and_gaps_as_small_as_neighbours_would() {
    play(601, 6, &mut StdRng::seed_from_u64(1815), |field, pairing| {
        let bye = pairing.bye.unwrap();
        let lowest = field.iter().filter(|it| it.byes == 0).map(|it| it.points).min().unwrap();
        // No pairing at all has smaller gaps than that of neighbours, which ignores rematches.
        let rest = Vec::from_iter(
            field.iter().enumerate().filter(|(place, _)| *place != bye).map(|(_, it)| it.points),
        );
        let least = rest.chunks(2).map(|two| (two[0] - two[1]).pow(2)).sum::<i64>();
        let [second_byes, rematches, bye_points, gaps, _] = cost(field, pairing);
        assert_eq!((second_byes, rematches, bye_points), (0, 0, lowest));
        assert!(gaps <= least + 4, "{gaps} against {least}");
    });
}

#[test]
fn cribbage_counts_skunks_and_spreads() {
    let cribbage =
        json!({"game": "cribbage", "format": "swiss", "rounds": 3, "options": {"variant": "six_card"}});
    let mut evening = Evening::started(cribbage, 4);
    for (own, other) in [(121, 90), (121, 91), (100, 121)] {
        evening.score(player(0), own, other);
        evening.finish_round();
    }
    let row = evening.row(player(0));
    assert_eq!(evening.shown().tie_breaks, [TieBreak::Wins, TieBreak::NetSpread, TieBreak::WinningSpreads]);
    assert_eq!((row.points, row.tie_breaks), (5, vec![2, 40, 61]));
    assert_eq!(Vec::from_iter(row.results.iter().map(|it| it.points)), [3, 2, 0]);

    let mut five_card = Evening::started(json!({"game": "cribbage", "format": "swiss"}), 2);
    five_card.score(player(0), 61, 20);
    assert_eq!(five_card.row(player(0)).points, 2);
}

#[test]
fn other_games_break_ties_by_the_opponents_points() {
    let mut evening = Evening::started(swiss(2), 8);
    evening.finish_round();
    evening.report(&evening.live()[2], Some(scores(2, 3, 11)));
    evening.finish();
    let shown = evening.shown();
    for row in &shown.standings {
        let own = Some(row.player.id);
        let met = shown.tables.iter().filter(|it| it.players.contains(&own)).flat_map(|it| &it.players);
        let sum =
            met.filter(|other| **other != own).map(|other| evening.row(other.unwrap()).points).sum::<i64>();
        assert_eq!(row.tie_breaks, [sum]);
    }
    let ranks = Vec::from_iter(shown.standings.iter().map(|row| (row.place, row.points, row.tie_breaks[0])));
    assert_eq!(
        ranks,
        [(1, 4, 4), (2, 4, 2), (3, 2, 6), (4, 2, 4), (4, 2, 4), (6, 2, 2), (7, 0, 6), (8, 0, 4)]
    );
}

#[test]
fn a_side_scores_two_for_each_that_it_beats_and_one_for_each_that_it_ties() {
    let seats = [7, 2, 2, -11].map(|net| SeatResult { net, ..SeatResult::default() });
    let points = Vec::from_iter(scoring::by_seat(&[0, 1, 2, 3], &seats, None).iter().map(|it| it.points));
    assert_eq!(points, [6, 3, 3, 0]);
}

#[test]
fn a_round_game_is_cut_into_tables_and_the_house_fills_the_last() {
    let mut evening =
        Evening::started(json!({"game": "speculation", "seats": 3, "format": "swiss", "rounds": 2}), 7);
    let people = |evening: &Evening| {
        Vec::from_iter(evening.live().iter().map(|it| it.players.iter().flatten().count()))
    };
    assert_eq!(people(&evening), [3, 3, 1]);
    let firsts = Vec::from_iter(evening.live().iter().map(|table| table.players[0]));
    for table in evening.live() {
        evening
            .report(&table, Some([5, 0, -5].map(|net| SeatResult { net, ..SeatResult::default() }).into()));
    }
    evening.wait(BREAK_MS);
    assert_eq!((evening.live()[0].players.clone(), evening.shown().standings.len()), (firsts, 7));
}

#[test]
fn in_a_round_robin_each_meets_each_once() {
    for entrants in 2..=50 {
        let rounds = Vec::from_iter(
            (1..=round_robin::rounds(entrants)).map(|round| round_robin::pairs(entrants, round)),
        );
        for pairs in &rounds {
            let seated: HashSet<_> =
                pairs.iter().flat_map(|(one, other)| other.iter().chain([one])).collect();
            assert_eq!((seated.len(), pairs.len()), (entrants, entrants.div_ceil(2)));
        }
        let met: HashSet<_> = rounds
            .iter()
            .flatten()
            .filter_map(|&(one, other)| Some((one.min(other?), one.max(other?))))
            .collect();
        assert_eq!(met.len(), entrants * (entrants - 1) / 2);
    }
}

#[test]
fn in_a_round_robin_the_opponent_of_someone_who_has_withdrawn_has_a_walkover() {
    let mut evening = Evening::started(json!({"game": "cassino", "seats": 2, "format": "round_robin"}), 4);
    evening.ask(|it, _| it.withdraw(player(3))).unwrap();
    evening.finish();
    let outcomes = Vec::from_iter(
        evening.shown().standings.into_iter().flat_map(|row| row.results).map(|it| (it.outcome, it.points)),
    );
    let count = |wanted| outcomes.iter().filter(|outcome| **outcome == wanted).count();
    assert_eq!(
        (count((RoundOutcome::Walkover, 2)), count((RoundOutcome::Missed, 0)), outcomes.len()),
        (2, 2, 12)
    );
}
