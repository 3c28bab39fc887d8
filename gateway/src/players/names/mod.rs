//! The rules for names.

use std::sync::LazyLock;

use mansfield_api::erasure::ERASED_NAME;
use rand::seq::IndexedRandom;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use self::forms::{is_blank, single_spaced, skeleton};
pub use self::{
    forms::{folded, folded_skeleton, login},
    store::{claim, fold_accounts, fold_new},
};
use crate::error::{Code, Error, Result};

mod forms;
mod store;

const LONGEST_NAME: usize = 40;
const LONGEST_TITLE: usize = 60;
/// Whoever had one of these could pass for the platform.
const RESERVED: [&str; 9] = [
    "Admin",
    "Administrator",
    ERASED_NAME,
    "House",
    "Mansfield",
    "Moderator",
    "Operator",
    "The House",
    "The Operator",
];

static RESERVED_LOOKS: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    let in_any_case = |name: &'static str| {
        let looks = [name, &name.to_lowercase(), &name.to_uppercase()].map(looks_of);
        looks.into_iter().flatten().map(move |look| (name, look))
    };
    RESERVED.into_iter().flat_map(in_any_case).collect()
});

/// A name that a player may take.
pub struct Name {
    pub shown: String,
    /// Of the name as it was typed, which is how 0.1.0 would look for it.
    pub login: String,
}

impl Name {
    pub fn check(typed: &str) -> Result<Self> {
        let shown = check_label(typed)?;
        let looks = looks_of(&shown);
        if let Some((reserved, _)) = RESERVED_LOOKS.iter().find(|(_, look)| looks.contains(look)) {
            let detail = format!("Choose another `name`: \"{reserved}\" is reserved.");
            return Err(Error::new(Code::InvalidName, detail));
        }
        Ok(Self { shown, login: login(typed) })
    }
}

/// Any name, an API key's too, as it will be shown: composed, trimmed, and with single spaces.
pub fn check_label(name: &str) -> Result<String> {
    check_within(name, LONGEST_NAME)
}

/// A club's name, or a tournament's.
pub fn check_title(name: &str) -> Result<String> {
    check_within(name, LONGEST_TITLE)
}

fn check_within(name: &str, longest: usize) -> Result<String> {
    if let Some(hidden) = name.chars().find(|sign| is_hidden(*sign)) {
        let detail = format!("Remove the invisible character U+{:04X} from `name`.", u32::from(hidden));
        return Err(Error::new(Code::InvalidName, detail));
    }
    let name: String = single_spaced(name).nfc().collect();
    let is_seen = |sign| !is_blank(sign) && !is_combining_mark(sign);
    if !name.chars().any(is_seen) || name.chars().count() > longest {
        let detail = format!("Make `name` 1 to {longest} characters long.");
        return Err(Error::new(Code::InvalidName, detail));
    }
    Ok(name)
}

pub fn invent_name() -> String {
    name_with(rand::random_range(10..100))
}

/// For an account, whose name must be its own.
pub fn invent_rare_name() -> String {
    name_with(rand::random_range(100_000..1_000_000))
}

fn name_with(number: u32) -> String {
    const TITLES: [&str; 6] = ["Miss", "Mr", "Mrs", "Captain", "Lady", "Colonel"];
    const FAMILIES: [&str; 16] = [
        "Allen", "Bates", "Benwick", "Bertram", "Croft", "Dashwood", "Fairfax", "Grant", "Harville",
        "Jennings", "Lucas", "Morland", "Musgrove", "Tilney", "Watson", "Weston",
    ];
    let pick = |words: &[&'static str]| words.choose(&mut rand::rng()).copied().unwrap_or_default();
    format!("{} {} {number}", pick(&TITLES), pick(&FAMILIES))
}

/// Without spaces and signs, so that `[the_house]` is `The House`.
fn looks_of(name: &str) -> [String; 2] {
    let letters = name.replace(|sign: char| !sign.is_alphanumeric(), "");
    [skeleton(&letters), folded_skeleton(&letters)]
}

/// Controls, line breaks, placeholders, and whatever shows nothing but is neither a space nor a joiner.
fn is_hidden(sign: char) -> bool {
    sign.is_control()
        || matches!(sign, '\u{2028}' | '\u{2029}' | '\u{FFF9}'..='\u{FFFC}' | '\u{1D159}')
        || (is_blank(sign) && !sign.is_whitespace() && !is_joiner(sign))
}

/// Persian and the Indian scripts need the first two; emoji, Mongolian and Japanese the selectors; flags the tags.
fn is_joiner(sign: char) -> bool {
    matches!(sign, '\u{200C}' | '\u{200D}' | '\u{E0020}'..='\u{E007F}')
        || matches!(sign, '\u{FE00}'..='\u{FE0F}' | '\u{180B}'..='\u{180F}' | '\u{E0100}'..='\u{E01EF}')
}
