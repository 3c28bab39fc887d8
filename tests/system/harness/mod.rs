//! What the tests stand on: a cluster of processes, players who call it, and ways to play and to wait.

mod client;
mod cluster;
mod daily;
mod evening;
mod events;
mod failover;
mod forms;
mod mail;
mod packing;
mod play;
mod pooler;
mod process;
mod proxy;
mod socket;
mod staff;

use std::time::Duration;

pub use client::{Answer, Client, Player};
pub use cluster::{Cluster, Plan};
pub use daily::DAY;
pub use evening::{Evening, quick, row, sure};
pub use events::{Event, Events};
pub use forms::*;
pub use mail::{MailServer, PASSWORD};
pub use mansfield_runtime::Role;
pub use play::*;
pub use process::{Process, command, free_port, mansfield, shipped};
pub use proxy::Proxy;
pub use socket::Socket;
use time::{OffsetDateTime, format_description::well_known::Rfc3339};
use tokio::time::{Instant, sleep};

/// Generous, so that a busy machine fails no test. Nothing here is a measure of speed.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Fails on a null, which would otherwise compare as earlier than any time.
#[track_caller]
pub fn moment(member: &serde_json::Value) -> OffsetDateTime {
    OffsetDateTime::parse(member.as_str().expect("a time"), &Rfc3339).unwrap()
}

/// Asks until there is an answer.
pub async fn eventually<Found>(what: &str, look: impl AsyncFnMut() -> Option<Found>) -> Found {
    within(PATIENCE, what, look).await
}

pub async fn within<Found>(
    patience: Duration,
    what: &str,
    mut look: impl AsyncFnMut() -> Option<Found>,
) -> Found {
    let give_up = Instant::now() + patience;
    loop {
        if let Some(found) = look().await {
            return found;
        }
        assert!(Instant::now() < give_up, "gave up waiting until {what}");
        sleep(Duration::from_millis(25)).await;
    }
}
