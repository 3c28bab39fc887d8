//! Wall-clock time as the contracts carry it: milliseconds since 1970.

use time::{OffsetDateTime, UtcDateTime};

pub fn now_ms() -> i64 {
    to_ms(OffsetDateTime::now_utc())
}

pub fn to_ms(time: OffsetDateTime) -> i64 {
    time.unix_timestamp() * 1000 + i64::from(time.millisecond())
}

pub fn from_ms(ms: i64) -> OffsetDateTime {
    UtcDateTime::from_unix_timestamp_nanos(i128::from(ms) * 1_000_000)
        .unwrap_or(UtcDateTime::UNIX_EPOCH)
        .into()
}
