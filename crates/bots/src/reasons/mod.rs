//! What a player can see in the cards that speaks for a move. The figures are each position's own.

pub mod cassino;
pub mod commerce;
pub mod cribbage;
pub mod loo;
pub mod piquet;
pub mod quadrille;
pub mod tricks;
