//! The last cards of a deal for two, when each player knows the other's hand.

use mansfield_games::cassino::Tally;
use mansfield_games::{Game, Seat, Unheard};

/// A table crowded with small cards has too many captures to solve in good time. Listing them costs
/// about the square of their number, so that is what a position is charged.
const MOST_WORK: usize = 400_000;
const WORK_OF_A_POSITION: usize = 10;

/// Each move with the lead in round points that it ends on, if both then play their best.
pub fn solve<G: Game>(
    game: &G,
    seat: Seat,
    moves: &[G::Move],
    tallies: fn(&G) -> [Tally; 3],
) -> Option<Vec<(G::Move, f64)>> {
    let mut solver = Solver { tallies, work_left: MOST_WORK };
    let mut lead = |action| solver.lead(*game, seat, action, -i8::MAX, i8::MAX);
    moves.iter().map(|&action| Some((action, lead(action)?.into()))).collect()
}

/// Of equals the last, since large captures are listed last and leave least to go wrong.
pub fn best<M: Copy>(solved: &[(M, f64)]) -> Option<M> {
    solved.iter().max_by(|one, other| one.1.total_cmp(&other.1)).map(|&(action, _)| action)
}

struct Solver<G> {
    tallies: fn(&G) -> [Tally; 3],
    work_left: usize,
}

impl<G: Game> Solver<G> {
    /// Alpha-beta: a lead outside `least..most` is only a bound.
    fn lead(&mut self, mut game: G, seat: Seat, action: G::Move, least: i8, mut most: i8) -> Option<i8> {
        game.apply(seat, action, &mut Unheard);
        let Some(rival) = game.to_act().first() else {
            let tallies = (self.tallies)(&game);
            return Some(tallies[seat.index()].points as i8 - tallies[1 - seat.index()].points as i8);
        };
        let mut replies = Vec::new();
        game.legal(rival, &mut replies);
        self.work_left = self.work_left.checked_sub(WORK_OF_A_POSITION + replies.len().pow(2))?;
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
