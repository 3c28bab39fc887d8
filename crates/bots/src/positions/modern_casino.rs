//! Modern Casino: play for the lead in round points, with every seat following the rule of thumb afterwards.

use mansfield_games::Knowledge;
use mansfield_games::modern_casino::{Event, ModernCasino, Move};
use rand::rngs::SmallRng;

use crate::Unit;
use crate::position::{Budget, Position, roll_out};
use crate::words::{card_name, card_names, prospect};

pub struct ModernCasinoPosition {
    knowledge: Knowledge<ModernCasino>,
    side: usize,
}

impl Position for ModernCasinoPosition {
    type Game = ModernCasino;
    type World = ModernCasino;

    const UNIT: Unit = Unit::Points;
    const BUDGET: Budget = Budget::searched(600);

    fn read(knowledge: Knowledge<ModernCasino>, _: &[&Event]) -> Self {
        Self { knowledge, side: knowledge.sight().side.into() }
    }

    fn mistake(&self) -> f64 {
        0.4
    }

    fn imagine(&self, chance: &mut SmallRng) -> ModernCasino {
        self.knowledge.sample(chance)
    }

    fn play_out(&self, world: &ModernCasino, action: Move) -> f64 {
        let mut points = roll_out(*world, self.knowledge.seat(), action).tallies().map(|tally| tally.points);
        let own = std::mem::take(&mut points[self.side]);
        f64::from(own) - f64::from(points.into_iter().max().unwrap_or(0))
    }

    fn name(&self, action: Move) -> String {
        match action {
            Move::Trail { card } => format!("trail {}", card_name(card)),
            Move::Capture { card, take } => format!("take {} with {}", card_names(take), card_name(card)),
            Move::Build { card, value, with } => {
                format!("build {value} with {} on {}", card_name(card), card_names(with))
            }
        }
    }

    fn reason(&self, _: Move, worth: f64) -> String {
        format!("over the deal {}", prospect(Self::UNIT, worth))
    }
}
