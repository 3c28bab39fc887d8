//! The last cards of a deal for two, when each player knows the other's hand.

use mansfield_games::cassino::{Cassino, Move};
use mansfield_games::{Game, Seat, Unheard};

/// A table crowded with small cards has too many captures to solve in good time.
const MOST_POSITIONS: u32 = 40_000;

/// Each move with the lead in round points that it ends on, if both then play their best.
pub fn solve(game: &Cassino, seat: Seat, moves: &[Move]) -> Option<Vec<(Move, f64)>> {
    let mut solver = Solver { positions_left: MOST_POSITIONS };
    let mut lead = |action| solver.lead(*game, seat, action, -i8::MAX, i8::MAX);
    moves.iter().map(|&action| Some((action, lead(action)?.into()))).collect()
}

struct Solver {
    positions_left: u32,
}

impl Solver {
    /// Alpha-beta: a lead outside `least..most` is only a bound.
    fn lead(&mut self, mut game: Cassino, seat: Seat, action: Move, least: i8, mut most: i8) -> Option<i8> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        game.apply(seat, action, &mut Unheard);
        let Some(rival) = game.to_act().first() else {
            let tallies = game.tallies();
            return Some(tallies[seat.index()].points as i8 - tallies[1 - seat.index()].points as i8);
        };
        let mut replies = Vec::new();
        game.legal(rival, &mut replies);
        // The large captures are listed last, and cut off most.
        for &reply in replies.iter().rev() {
            most = most.min(-self.lead(game, rival, reply, -most, -least)?);
            if most <= least {
                break;
            }
        }
        Some(most)
    }
}
