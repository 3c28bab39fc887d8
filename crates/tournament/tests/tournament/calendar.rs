//! Dates in a named time zone.

use mansfield_api::{Time, tournaments::Repeats};
use mansfield_tournament::{
    Refusal,
    calendar::{Series, span},
};

fn ms(time: &str) -> i64 {
    serde_json::from_value::<Time>(format!("{time}:00Z").into()).unwrap().to_ms()
}

fn assert_dates(repeats: Repeats, zone: &str, dates: &[&str]) {
    let series = Series::new(repeats, Some(zone), ms(dates[0])).unwrap();
    for pair in dates.windows(2) {
        assert_eq!(series.next_after(ms(pair[0])), Some(ms(pair[1])), "after {}", pair[0]);
    }
}

#[test]
fn seven_in_the_evening_stays_seven_across_summer_time() {
    assert_dates(
        Repeats::Weekly,
        "Europe/London",
        &["2026-03-20T19:00", "2026-03-27T19:00", "2026-04-03T18:00"],
    );
    assert_dates(Repeats::Monthly, " america/new york ", &["2026-10-15T23:00", "2026-11-16T00:00"]);
}

#[test]
fn neither_a_short_month_nor_a_missing_hour_shifts_the_dates_after_it() {
    assert_dates(Repeats::Monthly, "UTC", &["2027-01-31T19:00", "2027-02-28T19:00", "2027-03-31T19:00"]);
    assert_dates(
        Repeats::Weekly,
        "Europe/London",
        &["2026-03-22T01:30", "2026-03-29T01:30", "2026-04-05T00:30"],
    );
}

#[test]
fn a_zone_may_have_the_old_name_that_browsers_give() {
    assert!(Series::new(Repeats::Weekly, Some("Asia/Calcutta"), 0).is_ok());
    assert_eq!(Series::new(Repeats::Weekly, Some("Highbury"), 0), Err(Refusal::BadTimeZone));
}

#[test]
fn a_span_takes_in_the_whole_of_its_last_day() {
    let days = span(Some("2026-06-01"), Some("2026-06-30"), Some("Europe/London"));
    assert_eq!(days, Ok((Some(ms("2026-05-31T23:00")), Some(ms("2026-06-30T23:00")))));
    assert_eq!(
        span(Some("2026-06-01T19:00:00 01:00"), Some(""), None),
        Ok((Some(ms("2026-06-01T18:00")), None))
    );
    assert_eq!(span(None, Some("30/06/2026"), None), Err(Refusal::BadDate("to")));
}
