//! The calendar of the daily deal. A day's secret leaves the engines only once that day is over.

use mansfield_proto::engine::GetDayResponse;
use mansfield_room::{Day, limits::DAY_SECONDS};
use mansfield_runtime::clock;

use crate::{
    entropy::{Entropy, no_randomness},
    error::{Error, Result},
    store::Store,
};

const DAY_MS: i64 = DAY_SECONDS as i64 * 1000;

#[derive(Clone)]
pub struct Days {
    pub store: Store,
    pub entropy: &'static dyn Entropy,
}

impl Days {
    /// It sees that tomorrow is drawn too, so any commitment can be read for the whole of the day before.
    pub async fn today(&self, now: i64) -> Result<Day> {
        let mut coming = self.store.coming_days(now).await?;
        if coming.len() < 2 {
            for moment in [now, now + DAY_MS] {
                let secret = self.entropy.shuffle_key().ok_or_else(no_randomness)?.secret;
                self.store.add_day(&day_of(moment, secret)).await?;
            }
            coming = self.store.coming_days(now).await?;
        }
        coming.into_iter().next().ok_or(Error::NoDatabase)
    }

    /// What anyone may know of a day.
    pub async fn describe(&self, asked: Option<String>, now: i64) -> Result<GetDayResponse> {
        let today = self.today(now).await?.name;
        let day = asked.unwrap_or_else(|| today.clone());
        let mut found = self.store.days_up_to(&day).await?.into_iter().peekable();
        let drawn = found.next_if(|it| it.name == day);
        Ok(GetDayResponse {
            previous_day: found.next().map(|it| it.name).unwrap_or_default(),
            ends_at: drawn.as_ref().map(|it| it.ends_at),
            commitment: drawn.as_ref().map(|it| mansfield_games::commitment(&it.secret)).unwrap_or_default(),
            secret: drawn.filter(|it| it.ends_at <= now).map(|it| hex::encode(it.secret)).unwrap_or_default(),
            day,
            today,
        })
    }
}

fn day_of(moment: i64, secret: [u8; 32]) -> Day {
    let ends_at = (moment.div_euclid(DAY_MS) + 1) * DAY_MS;
    Day { name: clock::from_ms(moment).date().to_string(), ends_at, secret }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_runs_from_one_midnight_in_utc_to_just_before_the_next() {
        let new_year = 1_798_761_600_000;
        let days =
            [new_year - 1, new_year].map(|moment| day_of(moment, [0; 32])).map(|it| (it.name, it.ends_at));
        assert_eq!(days, [("2026-12-31".into(), new_year), ("2027-01-01".into(), new_year + DAY_MS)]);
    }
}
