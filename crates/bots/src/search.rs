//! The information-set Monte Carlo search that all games share.
//!
//! Every move is tried in the same imagined worlds, so the luck of a world cancels when two moves are
//! compared, and a move leaves the race as soon as it can hardly be the best.

use rand::rngs::SmallRng;

use crate::position::{Move, Position, Turn};

/// The first look at the moves takes this share of the budget, and each later one as many worlds.
const LOOKS: usize = 8;
const FEWEST_WORLDS: usize = 4;
/// A move stays in the race while it is within this many standard errors of the leader.
const PATIENCE: f64 = 2.0;
/// A search with fewer play-outs for each move does worse than the rule of thumb.
const FEWEST_SIMULATIONS_A_MOVE: usize = 8;

/// A move, and what it is expected to bring.
#[derive(Clone, Copy, Debug)]
pub struct Weighed<M> {
    pub action: M,
    pub worth: f64,
    /// The standard error of its distance from the first move of its list; 0 if that is exact.
    pub doubt: f64,
}

/// The winner of a race among a turn's moves. `None` if `simulations` are too few to better the habit.
pub fn best<P: Position>(turn: &Turn<P::Game>, simulations: usize, chance: &mut SmallRng) -> Option<Move<P>> {
    let (position, moves) = turn.study::<P>();
    if let [only] = moves[..] {
        return Some(only);
    }
    race(&position, &moves, enough(simulations, &moves)?, chance).first().map(|best| best.action)
}

/// `simulations`, unless they are too few to better the habit.
pub fn enough<M>(simulations: usize, moves: &[M]) -> Option<usize> {
    Some(simulations).filter(|&simulations| simulations >= FEWEST_SIMULATIONS_A_MOVE * moves.len())
}

/// A gain that is not worth leaving the habit for.
pub fn trifle(position: &impl Position) -> f64 {
    position.mistake() / 20.0
}

/// Orders `moves`, best first, in about `simulations` play-outs at most. The first of them is the
/// habit, which another must beat by more than a trifle.
pub fn race<P: Position>(
    position: &P,
    moves: &[Move<P>],
    simulations: usize,
    chance: &mut SmallRng,
) -> Vec<Weighed<Move<P>>> {
    let play_out = |world: &P::World, action| position.play_out(world, action);
    race_by(moves, simulations, trifle(position), || position.imagine(chance), play_out)
}

/// The same race, in worlds and with play-outs of the caller's own.
pub fn race_by<M: Copy, W>(
    moves: &[M],
    simulations: usize,
    trifle: f64,
    mut imagine: impl FnMut() -> W,
    mut play_out: impl FnMut(&W, M) -> f64,
) -> Vec<Weighed<M>> {
    let mut trials = Trials::new(moves);
    let mut running: Vec<usize> = (0..moves.len()).collect();
    let worlds = (simulations / LOOKS / moves.len().max(1)).max(FEWEST_WORLDS);
    let mut left = simulations;
    loop {
        trials.run(&running, worlds, &mut imagine, &mut play_out);
        left = left.saturating_sub(worlds * running.len());
        let merit = |index: usize| trials.mean(index) + if index == 0 { trifle } else { 0.0 };
        running.sort_by(|&one, &other| merit(other).total_cmp(&merit(one)));
        let Some(&leader) = running.first() else { return Vec::new() };
        running.retain(|&index| {
            let (gap, doubt) = trials.gap(leader, index);
            index == leader || gap - PATIENCE * doubt < -trifle
        });
        if running.len() == 1 || left < worlds * running.len() {
            let mut weighed = trials.weighed(leader);
            weighed[..=leader].rotate_right(1);
            sort(&mut weighed[1..]);
            return weighed;
        }
    }
}

/// Weighs each of `moves` in as many worlds as the rest, and keeps their order.
pub fn measure<P: Position>(
    position: &P,
    moves: &[Move<P>],
    simulations: usize,
    chance: &mut SmallRng,
) -> Vec<Weighed<Move<P>>> {
    let mut trials = Trials::new(moves);
    let all: Vec<usize> = (0..moves.len()).collect();
    let worlds = (simulations / moves.len().max(1)).max(FEWEST_WORLDS);
    trials.run(&all, worlds, || position.imagine(chance), |world, action| position.play_out(world, action));
    trials.weighed(0)
}

/// The mean worth of each of `moves` over so many worlds.
pub fn worths<P: Position>(
    position: &P,
    moves: &[Move<P>],
    worlds: usize,
    chance: &mut SmallRng,
) -> Vec<f64> {
    worths_by(moves, worlds, || position.imagine(chance), |world, action| position.play_out(world, action))
}

/// The same, in worlds and with play-outs of the caller's own.
pub fn worths_by<M: Copy, W>(
    moves: &[M],
    worlds: usize,
    imagine: impl FnMut() -> W,
    play_out: impl FnMut(&W, M) -> f64,
) -> Vec<f64> {
    let (mut trials, all) = (Trials::new(moves), Vec::from_iter(0..moves.len()));
    trials.run(&all, worlds.max(FEWEST_WORLDS), imagine, play_out);
    trials.weighed(0).iter().map(|weighed| weighed.worth).collect()
}

/// Best first; equals keep their order.
pub fn sort<M>(weighed: &mut [Weighed<M>]) {
    weighed.sort_by(|one, other| other.worth.total_cmp(&one.worth));
}

struct Trials<'a, M> {
    moves: &'a [M],
    /// By move, then by world.
    outcomes: Vec<Vec<f64>>,
}

impl<'a, M: Copy> Trials<'a, M> {
    fn new(moves: &'a [M]) -> Self {
        Self { moves, outcomes: vec![Vec::new(); moves.len()] }
    }

    fn run<W>(
        &mut self,
        running: &[usize],
        worlds: usize,
        mut imagine: impl FnMut() -> W,
        mut play_out: impl FnMut(&W, M) -> f64,
    ) {
        for _ in 0..worlds {
            let world = imagine();
            for &index in running {
                self.outcomes[index].push(play_out(&world, self.moves[index]));
            }
        }
    }

    fn mean(&self, index: usize) -> f64 {
        self.outcomes[index].iter().sum::<f64>() / self.outcomes[index].len() as f64
    }

    /// How far `other` is behind `leader` in the worlds that both were tried in, with its standard error.
    fn gap(&self, leader: usize, other: usize) -> (f64, f64) {
        let gaps = self.outcomes[leader].iter().zip(&self.outcomes[other]).map(|(one, other)| one - other);
        let worlds = gaps.len() as f64;
        let mean = gaps.clone().sum::<f64>() / worlds;
        let variance = gaps.map(|gap| (gap - mean).powi(2)).sum::<f64>() / (worlds - 1.0).max(1.0);
        (mean, (variance / worlds).sqrt())
    }

    fn weighed(&self, leader: usize) -> Vec<Weighed<M>> {
        let weigh = |(index, &action)| {
            let (gap, doubt) = self.gap(leader, index);
            Weighed { action, worth: self.mean(leader) - gap, doubt }
        };
        self.moves.iter().enumerate().map(weigh).collect()
    }
}
