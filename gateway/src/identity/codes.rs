//! The codes in links, and those that people write down. Only their hashes are kept.

use sha2::{Digest, Sha256};

use super::token::Hash;

/// Crockford's: no two of them look alike.
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const WRITTEN_LETTERS: usize = 24;
const LETTERS_IN_A_GROUP: usize = 4;

pub struct OneTimeCode {
    pub text: String,
    pub hash: Hash,
}

impl OneTimeCode {
    /// Only letters and digits, so that a mail reader takes all of it for the link.
    pub fn for_link() -> Self {
        Self::for_link_from(rand::random())
    }

    pub fn for_link_from(secret: [u8; 32]) -> Self {
        Self::of(hex::encode(&secret[..16]))
    }

    pub fn for_paper(secret: [u8; 32]) -> Self {
        let letter = |byte: &u8| char::from(LETTERS[usize::from(*byte) % LETTERS.len()]);
        let groups = secret[..WRITTEN_LETTERS].chunks(LETTERS_IN_A_GROUP);
        Self::of(Vec::from_iter(groups.map(|group| String::from_iter(group.iter().map(letter)))).join("-"))
    }

    /// The same for every way of copying one code.
    pub fn hash_of(typed: &str) -> Hash {
        let signs = typed.chars().filter(|sign| sign.is_alphanumeric());
        let meant = signs.map(|sign| match sign.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            sign => sign,
        });
        Sha256::digest(String::from_iter(meant)).into()
    }

    fn of(text: String) -> Self {
        Self { hash: Self::hash_of(&text), text }
    }
}
