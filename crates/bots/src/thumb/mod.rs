//! Rules of thumb: sensible play with no search, quick enough for rollouts.

pub(crate) mod cassino;
pub(crate) mod commerce;
mod cribbage;
pub(crate) mod loo;
mod modern_casino;
pub(crate) mod piquet;
pub(crate) mod quadrille;
mod speculation;
pub mod tricks;
mod vingt_un;
mod whist;

use mansfield_games::Game;

/// Whose fish are at stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purse {
    Own,
    /// An absent person's: nothing is bid or bought that need not be.
    Borrowed,
}

pub trait RuleOfThumb: Game {
    /// Chooses from the seat's `legal` moves, though it may raise a free amount, or make a move that a
    /// cut list leaves out. `None` only when there are none.
    fn rule_of_thumb(sight: &Self::Sight, legal: &[Self::Move], purse: Purse) -> Option<Self::Move>;
}
