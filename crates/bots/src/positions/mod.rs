//! Each game as a [`Position`](crate::position::Position).

pub mod cassino;
pub mod commerce;
pub mod cribbage;
pub mod loo;
pub mod modern_casino;
pub mod piquet;
pub mod quadrille;
pub mod speculation;
mod tricks;
pub mod vingt_un;
pub mod whist;

/// Calls a function that is generic over a position, for the game of that name.
macro_rules! in_game {
    ($game:expr, $function:ident($($argument:expr),*)) => {{
        use $crate::positions::*;
        match $game {
            "cassino" => $function::<cassino::CassinoPosition>($($argument),*),
            "speculation" => $function::<speculation::SpeculationPosition>($($argument),*),
            "whist" => $function::<whist::WhistPosition>($($argument),*),
            "cribbage" => $function::<cribbage::CribbagePosition>($($argument),*),
            "vingt-un" => $function::<vingt_un::VingtUnPosition>($($argument),*),
            "commerce" => $function::<commerce::CommercePosition>($($argument),*),
            "quadrille" => $function::<quadrille::QuadrillePosition>($($argument),*),
            "modern-casino" => $function::<modern_casino::ModernCasinoPosition>($($argument),*),
            "piquet" => $function::<piquet::PiquetPosition>($($argument),*),
            "loo" => $function::<loo::LooPosition>($($argument),*),
            other => Err(Refusal::new(mansfield_games::code::UNKNOWN_GAME, format!("the house does not play {other}"))),
        }
    }};
}
pub(crate) use in_game;
