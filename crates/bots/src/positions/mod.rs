//! Each game as a [`Position`](crate::position::Position).

use mansfield_games::{Game, Knowledge};
use rand::rngs::SmallRng;

use crate::position::{Budget, Position, roll_out};
use crate::{RuleOfThumb, Unit};

/// Calls a function that is generic over a position, for the game of that name.
macro_rules! in_game {
    ($game:expr, $function:ident($($argument:expr),*)) => {{
        use mansfield_games::*;
        use $crate::positions::Plain;
        match $game {
            "cassino" => $function::<Plain<cassino::Cassino>>($($argument),*),
            "speculation" => $function::<Plain<speculation::Speculation>>($($argument),*),
            "whist" => $function::<Plain<whist::Whist>>($($argument),*),
            "cribbage" => $function::<Plain<cribbage::Cribbage>>($($argument),*),
            "vingt-un" => $function::<Plain<vingt_un::VingtUn>>($($argument),*),
            "commerce" => $function::<Plain<commerce::Commerce>>($($argument),*),
            "quadrille" => $function::<Plain<quadrille::Quadrille>>($($argument),*),
            other => Err(Refusal::new("unknown_game", format!("the house does not play {other}"))),
        }
    }};
}
pub(crate) use in_game;

/// Any game, judged by the stakes and points that a deal brings.
pub struct Plain<G>(Knowledge<G>);

impl<G: RuleOfThumb> Position for Plain<G> {
    type Game = G;
    type World = G;

    const UNIT: Unit = Unit::Points;
    const BUDGET: Budget = Budget { steady: 200, sharp: 1000 };

    fn read(knowledge: Knowledge<G>, _: &[&<G as Game>::Event]) -> Self {
        Self(knowledge)
    }

    fn mistake(&self) -> f64 {
        0.2
    }

    fn imagine(&self, chance: &mut SmallRng) -> G {
        self.0.sample(chance)
    }

    fn play_out(&self, world: &G, action: G::Move) -> f64 {
        let seat = self.0.seat();
        let standing = |game: &G| {
            let table = game.table();
            f64::from(table.scores[seat.index()] - table.scores[table.after(seat).index()])
                + table.net[seat.index()].0 as f64 / table.stake.0 as f64
        };
        standing(&roll_out(*world, seat, action)) - standing(world)
    }

    fn name(&self, action: G::Move) -> String {
        format!("{action:?}")
    }

    fn reason(&self, _: G::Move, worth: f64) -> String {
        format!("it brings {} on average", Self::UNIT.amount(worth))
    }
}
