//! The list of games, keyed by name and version.

use std::sync::LazyLock;

use crate::hosted::Host;
use crate::{Refusal, Rules, code, refusal};

/// Every version of some games.
pub type Catalogue = &'static [&'static dyn Rules];

/// A version stays for ever, since rooms and records replay under the rules that they were played by.
static VERSIONS: Catalogue = &[
    &Host::<crate::cassino::Cassino>::NEW,
    &Host::<crate::speculation::Speculation>::NEW,
    &Host::<crate::whist::Whist>::NEW,
    &Host::<crate::cribbage::Cribbage>::NEW,
    &Host::<crate::vingt_un::VingtUn>::NEW,
    &Host::<crate::commerce::Commerce>::NEW,
    &Host::<crate::quadrille::Quadrille>::NEW,
    &Host::<crate::modern_casino::ModernCasino>::NEW,
    &Host::<crate::piquet::Piquet>::NEW,
    &Host::<crate::loo::Loo>::NEW,
];

/// Every version of every game.
pub fn catalogue() -> Catalogue {
    VERSIONS
}

/// The latest version of every game, in the order that a lobby shows them.
pub fn all() -> &'static [&'static dyn Rules] {
    static LATEST: LazyLock<Vec<&dyn Rules>> = LazyLock::new(|| latest(VERSIONS).collect());
    &LATEST
}

/// The latest version of the game of that name, whatever its case and however its words are joined.
pub fn find(name: &str) -> Result<&'static dyn Rules, Refusal> {
    find_among(VERSIONS, name)
}

pub fn find_among(catalogue: Catalogue, name: &str) -> Result<&'static dyn Rules, Refusal> {
    let letters =
        |text| str::chars(text).filter(|sign| !" -_\t".contains(*sign)).flat_map(char::to_lowercase);
    latest(catalogue).find(|rules| letters(rules.name()).eq(letters(name))).ok_or_else(|| {
        let names: Vec<_> = latest(catalogue).map(|rules| rules.name()).collect();
        let detail = format!("there is no game {}; choose from {}", refusal::quote(name), names.join(", "));
        Refusal::new(code::UNKNOWN_GAME, detail)
    })
}

pub fn find_version(catalogue: Catalogue, name: &str, version: u32) -> Option<&'static dyn Rules> {
    catalogue.iter().copied().find(|rules| rules.name() == name && rules.version() == version)
}

fn latest(catalogue: Catalogue) -> impl Iterator<Item = &'static dyn Rules> {
    let is_replaced = |old: &dyn Rules| {
        catalogue.iter().any(|new| new.name() == old.name() && new.version() > old.version())
    };
    catalogue.iter().copied().filter(move |rules| !is_replaced(*rules))
}

/// Every code that a [`Refusal`] can carry, sorted.
pub fn refusal_codes() -> Vec<&'static str> {
    let own = VERSIONS.iter().flat_map(|rules| rules.refusal_codes());
    let mut codes: Vec<_> = code::COMMON.iter().chain(own).copied().collect();
    codes.sort_unstable();
    codes.dedup();
    codes
}
