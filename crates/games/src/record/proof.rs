//! Checking a record's packs against its shuffle proof.

use super::{Failure, Fault, InvalidRecord, Record};
use crate::shuffle::{OF_A_DAY, OF_A_ROOM};
use crate::{Shuffle, commitment};

/// Far above what a room's players can give. Every pack hashes the seeds again, so they are bounded.
const MAX_SEED_BYTES: usize = 64 * 1024;

impl Record {
    /// Checks the cut for dealer and the first `deals` packs. A record with no proof passes.
    pub(super) fn check_shuffle(&self, deals: usize) -> Result<(), Failure> {
        let Some(proof) = &self.shuffle else { return Ok(()) };
        let invalid = |cause: String| Failure::from(InvalidRecord::new(format!("in `shuffle`: {cause}")));
        let fault = |detail: String| Failure::from(Fault { index: None, code: "bad_shuffle", detail });
        match (proof.version, proof.day.as_deref().map(str::trim)) {
            (OF_A_ROOM, None) => {}
            (OF_A_ROOM, Some(_)) => return Err(invalid("only version 2 has a `day`".into())),
            (OF_A_DAY, Some(day)) if is_a_date(day) && proof.seeds.is_empty() => {}
            (OF_A_DAY, _) => {
                return Err(invalid("version 2 has a `day`, as YYYY-MM-DD, and no seeds".into()));
            }
            (other, _) => return Err(invalid(format!("this Mansfield knows versions 1 and 2, not {other}"))),
        }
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
        let shuffle = match &proof.day {
            Some(day) => Shuffle::of_day(secret, day.trim(), self.rules.name(), &proof.room),
            None => Shuffle::new(secret, &proof.room, &proof.seeds),
        };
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

fn is_a_date(text: &str) -> bool {
    text.chars().map(|sign| if sign.is_ascii_digit() { '0' } else { sign }).eq("0000-00-00".chars())
}
