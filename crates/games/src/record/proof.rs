//! Checking a record's packs against its shuffle proof.

use super::{Failure, Fault, InvalidRecord, Record};
use crate::{Shuffle, commitment, shuffle};

/// Far above what a room's players can give. Every pack hashes the seeds again, so they are bounded.
const MAX_SEED_BYTES: usize = 64 * 1024;

impl Record {
    /// Checks the cut for dealer and the first `deals` packs. A record with no proof passes.
    pub(super) fn check_shuffle(&self, deals: usize) -> Result<(), Failure> {
        let Some(proof) = &self.shuffle else { return Ok(()) };
        let invalid = |cause: String| Failure::from(InvalidRecord::new(format!("in `shuffle`: {cause}")));
        let fault = |detail: String| Failure::from(Fault { index: None, code: "bad_shuffle", detail });
        require!(
            proof.version == shuffle::VERSION,
            invalid(format!("this Mansfield knows version {}, not {}", shuffle::VERSION, proof.version))
        );
        let hashed = proof.room.len() + proof.seeds.iter().map(|seed| seed.len() + 4).sum::<usize>();
        require!(
            hashed <= MAX_SEED_BYTES,
            invalid(format!("the room and seeds may take at most {MAX_SEED_BYTES} bytes"))
        );
        let mut secret = [0; 32];
        hex::decode_to_slice(proof.secret.trim(), &mut secret)
            .map_err(|_| invalid("`secret` must be 64 hexadecimal digits".into()))?;

        let committed = commitment(&secret).eq_ignore_ascii_case(proof.commitment.trim());
        require!(committed, fault("the secret is not the one that was committed to".into()));
        let shuffle = Shuffle::new(secret, &proof.room, &proof.seeds);
        for (deal, pack) in (0..).zip(self.packs.iter().take(deals)) {
            require!(
                *pack == shuffle.pack(self.rules, deal),
                fault(format!("`packs[{deal}]` does not follow from the shuffle proof"))
            );
        }
        let dealer = shuffle.dealer(self.terms.seats);
        require!(
            deals == 0 || dealer == self.dealer,
            fault(format!("the shuffle proof cuts {dealer} to deal, not {}", self.dealer))
        );
        Ok(())
    }
}
