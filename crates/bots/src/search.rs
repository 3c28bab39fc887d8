//! The information-set Monte Carlo search that all games share.
//!
//! Every move is tried in the same imagined worlds, so the luck of a world cancels when two moves are
//! compared, and a move leaves the race as soon as it can hardly be the best.

use rand::rngs::SmallRng;

use crate::position::{Move, Position};

/// The first look at the moves takes this share of the budget, and each later one as many worlds.
const LOOKS: usize = 8;
const FEWEST_WORLDS: usize = 4;
/// A move stays in the race while it is within this many standard errors of the leader.
const PATIENCE: f64 = 2.0;

/// A move, and what it is expected to bring.
#[derive(Clone, Copy, Debug)]
pub struct Weighed<M> {
    pub action: M,
    pub worth: f64,
    /// The standard error of its distance from the first move of its list; 0 if that is exact.
    pub doubt: f64,
}

/// Orders `moves`, best first, in about `simulations` play-outs at most. The first of them is the
/// habit, which another must beat by more than a trifle.
pub fn race<P: Position>(
    position: &P,
    moves: &[Move<P>],
    simulations: usize,
    chance: &mut SmallRng,
) -> Vec<Weighed<Move<P>>> {
    let trifle = position.mistake() / 20.0;
    let mut trials = Trials::new(position, moves);
    let mut running: Vec<usize> = (0..moves.len()).collect();
    let worlds = (simulations / LOOKS / moves.len().max(1)).max(FEWEST_WORLDS);
    let mut left = simulations;
    loop {
        trials.run(&running, worlds, chance);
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
    let mut trials = Trials::new(position, moves);
    let all: Vec<usize> = (0..moves.len()).collect();
    trials.run(&all, (simulations / moves.len().max(1)).max(FEWEST_WORLDS), chance);
    trials.weighed(0)
}

/// Best first; equals keep their order.
pub fn sort<M>(weighed: &mut [Weighed<M>]) {
    weighed.sort_by(|one, other| other.worth.total_cmp(&one.worth));
}

struct Trials<'a, P: Position> {
    position: &'a P,
    moves: &'a [Move<P>],
    /// By move, then by world.
    outcomes: Vec<Vec<f64>>,
}

impl<'a, P: Position> Trials<'a, P> {
    fn new(position: &'a P, moves: &'a [Move<P>]) -> Self {
        Self { position, moves, outcomes: vec![Vec::new(); moves.len()] }
    }

    fn run(&mut self, running: &[usize], worlds: usize, chance: &mut SmallRng) {
        for _ in 0..worlds {
            let world = self.position.imagine(chance);
            for &index in running {
                self.outcomes[index].push(self.position.play_out(&world, self.moves[index]));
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

    fn weighed(&self, leader: usize) -> Vec<Weighed<Move<P>>> {
        let weigh = |(index, &action)| {
            let (gap, doubt) = self.gap(leader, index);
            Weighed { action, worth: self.mean(leader) - gap, doubt }
        };
        self.moves.iter().enumerate().map(weigh).collect()
    }
}
