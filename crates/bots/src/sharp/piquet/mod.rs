//! `sharp` at Piquet. It weighs every discard by the chance of game that it leaves, and plays by solving the
//! hands that the declarations allow its rival.

mod exchange;
mod play;
mod solver;

use mansfield_games::piquet::{Move, Piquet};
use mansfield_games::{Game, Knowledge};
use rand::rngs::SmallRng;

use super::score::Pace;
use crate::position::Turn;
pub use exchange::learn;
pub use play::play;

const PACE: Pace = Pace { points: 24.0, spread: 27.0 };
/// Half of what the elder gains in a deal, since the advantage alternates.
const NEXT_ELDERS_START: f32 = 6.0;
const TRICKS: i8 = 12;
/// To reach this before the other has scored is a repique or a pique, and a pique adds as much again.
const PIQUE_POINTS: u8 = 30;

pub fn discard(turn: &Turn<Piquet>, effort_percent: usize, chance: &mut SmallRng) -> Option<Move> {
    let score = Score::of(&turn.knowledge, &turn.knowledge.sample(chance));
    exchange::choose(&turn.knowledge.sight(), &score, effort_percent, chance)
        .map(|cards| Move::Discard { cards })
}

/// The score as it stands. Each pair is this seat's figure and then its rival's.
struct Score {
    scores: [f32; 2],
    /// In this deal.
    points: [u8; 2],
    elder: bool,
    /// A rubicon match has none, and pays by the point.
    target: Option<f32>,
}

impl Score {
    fn of(knowledge: &Knowledge<Piquet>, world: &Piquet) -> Self {
        let seats = [0, 1].map(|other| knowledge.seat().index() ^ other);
        Self {
            scores: seats.map(|seat| knowledge.table().scores[seat].into()),
            points: seats.map(|seat| world.points()[seat]),
            elder: knowledge.sight().elder,
            target: world.view(None).target.map(f32::from),
        }
    }

    /// What it is worth, from 0 to 1, to make these points in turn.
    #[inline]
    fn worth(&self, stages: &[[f32; 2]]) -> f32 {
        let [mut ours, mut theirs] = self.scores;
        for &[own, other] in stages {
            (ours, theirs) = (ours + own, theirs + other);
            match self.target {
                Some(target) if ours.min(theirs) >= target => {
                    // Whoever needed the smaller share of its points was first.
                    return f32::from((ours - target) * other > (theirs - target) * own);
                }
                Some(target) if ours.max(theirs) >= target => return f32::from(ours > theirs),
                _ => {}
            }
        }
        let start = if self.elder { -NEXT_ELDERS_START } else { NEXT_ELDERS_START };
        match self.target {
            Some(target) => PACE.chance_from(ours + start - theirs, 2.0 * target - ours - theirs),
            None => 0.5 + (ours - theirs) / 200.0,
        }
    }
}

/// What a seat scores at the end of the play for so many tricks.
fn for_the_cards(tricks: i8) -> f32 {
    match tricks {
        TRICKS => 40.0,
        7.. => 10.0,
        _ => 0.0,
    }
}
