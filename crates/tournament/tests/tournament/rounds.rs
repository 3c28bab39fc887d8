//! When a tournament starts, and when its rounds begin and end.

use mansfield_api::tournaments::{RoundOutcome, TournamentStatus};
use mansfield_tournament::{Answer, Refusal, Step, Tournament, limits};
use serde_json::{Value, json};

use crate::support::*;

const HOUR_MS: i64 = 3_600_000;
const WEEK_MS: i64 = 168 * HOUR_MS;

fn at_one(more: Value) -> Value {
    let mut asked = swiss(1);
    asked["starts_at"] = "1970-01-01T01:00:00Z".into();
    asked.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    asked
}

#[test]
fn no_round_closes_while_one_of_its_rooms_is_live() {
    let mut evening = Evening::started(swiss(2), 4);
    for round in [1, 2] {
        let tables = evening.live();
        evening.report(&tables[0], Some(scores(2, 11, 3)));
        evening.report(&tables[0], Some(scores(2, 3, 11)));
        evening.wait(52 * WEEK_MS);
        let shown = evening.shown();
        assert_eq!(
            (shown.summary.status, shown.summary.round, shown.tables_playing),
            (TournamentStatus::Playing, round, 1)
        );
        assert_eq!(evening.row(tables[0].players[0].unwrap()).results[round as usize - 1].points, 2);
        evening.finish_round();
    }
    assert_eq!(evening.shown().summary.status, TournamentStatus::Finished);
}

#[test]
fn the_next_round_begins_after_the_break() {
    let mut evening = Evening::started(swiss(2), 2);
    evening.score(player(0), 11, 3);
    evening.wait(BREAK_MS - 1);
    assert_eq!((evening.shown().next_round_at.unwrap().to_ms(), evening.live().len()), (BREAK_MS, 0));
    evening.wait(1);
    assert_eq!((evening.shown().next_round_at, evening.live()[0].round), (None, 2));
}

#[test]
fn a_void_room_is_played_again_once_and_then_scored_as_a_draw() {
    let mut evening = Evening::started(swiss(1), 2);
    let first = evening.live().remove(0);
    evening.report(&first, None);
    evening.report(&first, None);
    let second = evening.live().remove(0);
    assert!(second.room != first.room && second.players == first.players);
    evening.report(&second, None);
    for row in evening.shown().standings {
        assert_eq!((row.results[0].outcome, row.points, row.prize), (RoundOutcome::Void, 1, 10));
    }
}

#[test]
fn a_room_that_stays_silent_is_asked_for_its_result() {
    let mut tournament = Evening::started(swiss(1), 2).tournament;
    tournament.advance(limits::SILENCE_MS - 1);
    assert_eq!(tournament.steps(), []);
    tournament.advance(limits::SILENCE_MS);
    let [step @ Step::Open(_)] = &tournament.steps()[..] else { panic!("nothing is asked") };
    tournament.hear(step, Answer::Ended(Some(scores(2, 11, 3))), limits::SILENCE_MS);
    tournament.advance(limits::SILENCE_MS);
    assert_eq!(show(&tournament).summary.status, TournamentStatus::Finished);
}

#[test]
fn it_starts_by_the_clock() {
    let mut evening = Evening::with(at_one(json!({})), 2);
    evening.wait(HOUR_MS - 1);
    assert!(evening.live().is_empty());
    evening.wait(1);
    assert_eq!(evening.live().len(), 1);
}

#[test]
fn with_too_few_the_clock_returns_every_fee_but_an_organiser_is_only_refused() {
    let mut evening = Evening::with(at_one(json!({})), 1);
    assert_eq!(evening.ask(Tournament::start), Err(Refusal::TooFew(2)));
    evening.wait(HOUR_MS);
    assert_eq!(
        (evening.shown().summary.status, evening.released()),
        (TournamentStatus::Cancelled, vec![player(0)])
    );
}

#[test]
fn one_whose_start_was_missed_or_never_came_returns_every_fee() {
    for (asked, wait) in [(at_one(json!({})), 3 * HOUR_MS), (swiss(1), limits::WAIT_FOR_ORGANISER_MS)] {
        let mut evening = Evening::with(asked, 2);
        evening.wait(wait);
        assert_eq!(
            (evening.shown().summary.status, evening.released().len()),
            (TournamentStatus::Cancelled, 2)
        );
    }
}

#[test]
fn each_date_makes_the_next_once_and_an_abandoned_series_ends() {
    let mut tournament = Evening::with(at_one(json!({"repeats": "weekly"})), 2).tournament;
    let mut dates = Vec::new();
    loop {
        let (now, mut replica) = (tournament.due_at().unwrap(), tournament.clone());
        dates.push((now - HOUR_MS) / WEEK_MS);
        tournament.advance(now);
        replica.advance(now);
        let Some(next) = tournament.take_news().next else { break };
        assert_eq!(
            (show(&tournament).next, replica.take_news().next.map(|it| it.id)),
            (Some(next.id), Some(next.id))
        );
        let _ = tournament.cancel(None, "", true, now);
        assert!(tournament.take_news().next.is_none());
        tournament = Tournament::of(next, Vec::new(), Vec::new());
    }
    assert_eq!(dates, [0, 1, 2, 3, 4]);
}

#[test]
fn cancelling_before_the_start_ends_a_series_unless_it_is_to_go_on() {
    for keep_repeating in [false, true] {
        let mut tournament = Evening::with(at_one(json!({"repeats": "weekly"})), 0).tournament;
        tournament.cancel(Some(ORGANISER), "", keep_repeating, 0).unwrap();
        let next = tournament.take_news().next.and_then(|it| it.terms.starts_at);
        assert_eq!(next, keep_repeating.then_some(HOUR_MS + WEEK_MS));
    }
}
