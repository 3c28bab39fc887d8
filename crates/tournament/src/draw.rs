//! All that is left to chance, which follows from a tournament's secret seed.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::{Builder, Uuid};

/// Not `Debug`: whoever knew it could choose their place in the draw.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Seed(pub Uuid);

impl Seed {
    /// The draw is in order of these.
    pub fn lot(self, player: Uuid) -> u128 {
        self.derive("lot", player.as_bytes())
    }

    /// `play` counts from 0 the rooms that one table has had.
    pub fn room(self, at: i64, round: u32, table: u32, play: usize) -> Uuid {
        by_time(at, self.derive("room", format!("{round}/{table}/{play}").as_bytes()))
    }

    pub fn invite(self) -> String {
        format!("{:032x}", self.derive("invite", b""))
    }

    /// The id and the seed of the next date's tournament.
    pub fn next(self, at: i64) -> (Uuid, Self) {
        (by_time(at, self.derive("next id", b"")), Self(Uuid::from_u128(self.derive("next seed", b""))))
    }

    fn derive(self, purpose: &str, of: &[u8]) -> u128 {
        let digest = Sha256::new_with_prefix(self.0).chain_update(purpose).chain_update(of).finalize();
        digest.first_chunk().copied().map_or(0, u128::from_be_bytes)
    }
}

/// Lists are in order of id.
fn by_time(at: i64, random: u128) -> Uuid {
    let bytes = random.to_be_bytes().first_chunk().copied().unwrap_or_default();
    Builder::from_unix_timestamp_millis(at.cast_unsigned(), &bytes).into_uuid()
}
