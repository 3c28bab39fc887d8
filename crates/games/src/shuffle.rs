//! The verifiable shuffle. `docs/shuffle.md` specifies it byte for byte, and it must never change.

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::{Card, Rules, Seat};

pub(crate) const OF_A_ROOM: u32 = 1;
pub(crate) const OF_A_DAY: u32 = 2;

/// Every pack and cut of one room. It is not `Debug`, so that its secret reaches no log.
#[derive(Clone)]
pub struct Shuffle {
    secret: [u8; 32],
    room: String,
    key: Key,
}

/// What goes into every draw besides the secret.
#[derive(Clone)]
enum Key {
    Room { seeds: Vec<String> },
    Day { day: String, game: String },
}

/// What is shown when a match ends, so that anyone can check its packs.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ShuffleProof)]
pub struct Proof {
    /// 1, or 2 for a daily deal.
    pub version: u32,
    pub room: String,
    /// Only in version 2, where it and the game take the place of the room and the seeds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, format = Date)]
    pub day: Option<String>,
    /// 32 bytes, in hexadecimal.
    pub secret: String,
    /// The SHA-256 of the secret's bytes, published when the room was made, or before the day.
    pub commitment: String,
    /// One for each player in the order that they sat down; empty if they gave none.
    pub seeds: Vec<String>,
}

/// The SHA-256 of a secret, in hexadecimal.
pub fn commitment(secret: &[u8; 32]) -> String {
    hex::encode(Sha256::digest(secret))
}

impl Shuffle {
    pub fn new(secret: [u8; 32], room: &str, seeds: &[String]) -> Self {
        Self { secret, room: room.to_owned(), key: Key::Room { seeds: seeds.to_vec() } }
    }

    /// The same for every room that plays this game's daily deal. The room is only named in the proof.
    pub fn of_day(secret: [u8; 32], day: &str, game: &str, room: &str) -> Self {
        Self { secret, room: room.to_owned(), key: Key::Day { day: day.to_owned(), game: game.to_owned() } }
    }

    /// The pack for a deal, counting from 0, top card first.
    pub fn pack(&self, rules: &dyn Rules, deal: u32) -> Vec<Card> {
        self.stream("pack", deal).shuffled(rules.sorted_pack())
    }

    /// The cut for the first deal.
    pub fn dealer(&self, seats: u8) -> Seat {
        Seat(self.stream("dealer", 0).below(seats.max(1).into()) as u8)
    }

    /// The cut for seats that nobody chose: a permutation of `0..count`.
    pub fn seating(&self, count: usize) -> Vec<usize> {
        self.stream("seating", 0).shuffled((0..count).collect())
    }

    /// For the house's choice at a seat that has made `turn` moves. It tells nothing of any pack.
    pub fn house_seed(&self, seat: Seat, turn: u32) -> u64 {
        let mut stream = self.stream(&format!("house {}", seat.0), turn);
        u64::from(stream.word()) << 32 | u64::from(stream.word())
    }

    pub fn proof(&self) -> Proof {
        let (version, day, seeds) = match &self.key {
            Key::Room { seeds } => (OF_A_ROOM, None, seeds.clone()),
            Key::Day { day, .. } => (OF_A_DAY, Some(day.clone()), Vec::new()),
        };
        Proof {
            version,
            room: self.room.clone(),
            day,
            secret: hex::encode(self.secret),
            commitment: commitment(&self.secret),
            seeds,
        }
    }

    fn stream(&self, label: &str, number: u32) -> Stream {
        // HMAC pads a short key with zeros to one block; doing so here leaves nothing to fail.
        let mut key = [0; 64];
        key[..32].copy_from_slice(&self.secret);
        let mut mac = Hmac::<Sha256>::new(&key.into());
        let text = |mac: &mut Hmac<Sha256>, text: &str| {
            mac.update(&(text.len() as u32).to_be_bytes());
            mac.update(text.as_bytes());
        };
        match &self.key {
            Key::Room { seeds } => {
                ["mansfield-shuffle-1", &self.room, label].iter().for_each(|field| text(&mut mac, field));
                mac.update(&number.to_be_bytes());
                mac.update(&(seeds.len() as u32).to_be_bytes());
                seeds.iter().for_each(|seed| text(&mut mac, seed));
            }
            Key::Day { day, game } => {
                ["mansfield-shuffle-2", day, game, label].iter().for_each(|field| text(&mut mac, field));
                mac.update(&number.to_be_bytes());
            }
        }
        Stream { key: mac.finalize().into_bytes().into(), block: [0; 32], words_read: 0 }
    }
}

/// SHA-256 in counter mode, read as big-endian 32-bit words.
struct Stream {
    key: [u8; 32],
    block: [u8; 32],
    words_read: u32,
}

impl Stream {
    fn shuffled<T>(mut self, mut items: Vec<T>) -> Vec<T> {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
        items
    }

    /// Words past the last whole multiple of `bound` are rejected, since they would favour low numbers.
    fn below(&mut self, bound: u64) -> u64 {
        let limit = (1 << 32) / bound * bound;
        loop {
            let word = u64::from(self.word());
            if word < limit {
                return word % bound;
            }
        }
    }

    fn word(&mut self) -> u32 {
        let (counter, place) = (self.words_read / 8, self.words_read as usize % 8);
        if place == 0 {
            self.block =
                Sha256::new().chain_update(self.key).chain_update(counter.to_be_bytes()).finalize().into();
        }
        self.words_read += 1;
        u32::from_be_bytes(self.block.as_chunks::<4>().0[place])
    }
}
