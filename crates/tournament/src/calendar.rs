//! Dates in a named time zone. Times are in milliseconds since 1970.

use jiff::{Span, Timestamp, civil::Date, tz::TimeZone};
use mansfield_api::tournaments::Repeats;
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;

/// Of one series: a century of weeks.
const MOST_DATES: i64 = 5_300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub repeats: Repeats,
    pub time_zone: String,
    /// Every date is counted from this, so that neither February nor a missing hour shifts those after it.
    pub first_at: i64,
}

impl Series {
    pub fn new(repeats: Repeats, time_zone: Option<&str>, first_at: i64) -> Result<Self, Refusal> {
        let time_zone = zone(time_zone)?.iana_name().unwrap_or("UTC").to_owned();
        Ok(Self { repeats, time_zone, first_at })
    }

    pub fn next_after(&self, time: i64) -> Option<i64> {
        let zone = zone(Some(&self.time_zone)).ok()?;
        let first = zone.to_datetime(Timestamp::from_millisecond(self.first_at).ok()?);
        let date = |number: i64| {
            let span = match self.repeats {
                Repeats::Weekly => Span::new().try_weeks(number),
                Repeats::Monthly => Span::new().try_months(number),
            };
            Some(zone.to_timestamp(first.checked_add(span.ok()?).ok()?).ok()?.as_millisecond())
        };
        (1..MOST_DATES).map_while(date).find(|date| *date > time)
    }
}

/// From the first moment of `from` until, and without, the first after `to`. Each is a day or a time.
pub fn span(
    from: Option<&str>,
    to: Option<&str>,
    time_zone: Option<&str>,
) -> Result<(Option<i64>, Option<i64>), Refusal> {
    let zone = zone(time_zone)?;
    let bound = |name, typed: Option<&str>, is_end: bool| {
        let Some(typed) = typed.map(str::trim).filter(|typed| !typed.is_empty()) else { return Ok(None) };
        // A `+` that was not escaped in a query arrives as a space.
        if let Ok(time) = typed.parse().or_else(|_| typed.replace(' ', "+").parse::<Timestamp>()) {
            return Ok(Some(time.as_millisecond() + i64::from(is_end)));
        }
        let day = typed.parse::<Date>().ok().filter(|_| typed.len() == "2026-10-01".len());
        let day = if is_end { day.and_then(|day| day.tomorrow().ok()) } else { day };
        let midnight = day.and_then(|day| zone.to_timestamp(day.into()).ok());
        midnight.map(|time| Some(time.as_millisecond())).ok_or(Refusal::BadDate(name))
    };
    Ok((bound("from", from, false)?, bound("to", to, true)?))
}

pub(crate) fn zone(name: Option<&str>) -> Result<TimeZone, Refusal> {
    let name = name.map(str::trim).filter(|name| !name.is_empty()).unwrap_or("UTC").replace(' ', "_");
    TimeZone::get(&name).ok().filter(|zone| !zone.is_unknown()).ok_or(Refusal::BadTimeZone)
}
