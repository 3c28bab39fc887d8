//! What one player or one address may ask of the gateway.

use std::time::Duration;

use nix::sys::resource::{Resource, getrlimit};

pub use self::{
    address::{Address, Network},
    places::Places,
    policy::{Override, Policy},
    rates::Limits,
    streams::{StreamPermit, Streams},
    turns::Turns,
};
use crate::error::{Code, Error, Result};

mod address;
mod local;
mod places;
mod policy;
mod rates;
mod streams;
mod turns;

const LONGEST_WAIT_SECONDS: u32 = 300;

/// Past the system's limit on open files nobody could connect, nor the gateway reach its stores. So a tenth of
/// those is kept back.
pub fn most_connections(wanted: u32) -> u32 {
    let files = getrlimit(Resource::RLIMIT_NOFILE).map_or(u64::MAX, |(soft, _)| soft);
    let most = u32::try_from(files - files / 10).unwrap_or(u32::MAX).min(wanted);
    if most < wanted {
        tracing::info!(
            most,
            "the limit on open files allows fewer connections than MANSFIELD_MOST_CONNECTIONS"
        );
    }
    most
}

pub fn check_stake(stake: i64, highest: i64) -> Result<()> {
    if stake > highest {
        return Err(Error::new(Code::StakeTooHigh, format!("The highest `stake` here is {highest} fish.")));
    }
    Ok(())
}

/// Of an answer that is held until something changes.
pub fn check_wait(seconds: u32) -> Result<Duration> {
    if seconds > LONGEST_WAIT_SECONDS {
        return Err(Error::new(
            Code::InvalidQuery,
            format!("`wait` may be at most {LONGEST_WAIT_SECONDS} seconds."),
        ));
    }
    Ok(Duration::from_secs(seconds.into()))
}
