//! Where an engine gets its luck.

use mansfield_api::Code;
use rand::{TryRng, rngs::SysRng};
use uuid::Uuid;

use crate::error::Error;

/// The shipped program has only [`SystemEntropy`]. Tests bring another, so that a failure can be repeated.
pub trait Entropy: Send + Sync {
    /// For a new room, or a day of the daily deal. None if the system has no randomness to give.
    fn shuffle_key(&self) -> Option<ShuffleKey>;

    /// For a bot's choice at a room's `seq`, or for a review at 0. It must owe nothing to a real shuffle.
    fn bot_seed(&self, seq: u32) -> u64;
}

/// With the players' seeds, this decides every pack and cut of a room.
pub struct ShuffleKey {
    pub secret: [u8; 32],
    /// Stands for the room's id in the shuffle.
    pub name: Option<Uuid>,
}

pub struct SystemEntropy;

impl Entropy for SystemEntropy {
    fn shuffle_key(&self) -> Option<ShuffleKey> {
        Some(ShuffleKey { secret: unguessable()?, name: None })
    }

    fn bot_seed(&self, _: u32) -> u64 {
        rand::random()
    }
}

pub fn unguessable<const BYTES: usize>() -> Option<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    SysRng.try_fill_bytes(&mut bytes).ok().map(|()| bytes)
}

pub fn no_randomness() -> Error {
    Error::new(Code::Unavailable, "The system gave no randomness.")
}
