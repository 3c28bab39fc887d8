//! The methods of `sharp`. At Whist and the two Casinos one learnt policy does three jobs: it judges which
//! hidden hands explain the others' play, it plays every seat in the play-outs, and its own opinion steadies
//! their noise.

pub mod casino;
mod learner;
mod network;
pub mod piquet;
pub mod policy;
mod reading;
mod score;
pub mod training;
pub mod whist;

use mansfield_games::Cards;
use rand::rngs::SmallRng;

use crate::search::race_by;
use network::{Features, Network};
use reading::Reading;

/// No more moves than this are played out.
const CANDIDATES: usize = 5;
/// With fewer, the policy alone does better.
const FEWEST_SIMULATIONS_A_MOVE: usize = 24;

/// A small, quick model of a deal. It knows only the plays that are worth considering.
pub trait Sketch: Copy {
    type Play: Copy;

    /// A play that looks this much worse than another is made about a third as often.
    const LOOSENESS: f32;
    /// One that looks this much worse is not played out.
    const HOPELESS: f32;
    /// The share of a move's worth that is the policy's opinion, and not the play-outs'.
    const TRUST: f32;
    /// What each play-out is charged for the reading of the hands, in plays.
    const COST_OF_A_WORLD: usize;

    fn turn(&self) -> usize;

    fn is_over(&self) -> bool;

    /// By seat.
    fn hands(&mut self) -> &mut [Cards; 4];

    /// Chooses the cards that will be dealt next, from those in no hand.
    fn shuffle_stock(&mut self, _chance: &mut SmallRng) {}

    /// Each play of the seat to act. Neither the plays nor their features may depend on another hand.
    fn options(&self, each: impl FnMut(Self::Play, Features));

    /// How likely a seat that chose `option` is to have made it as `made`, which may be any legal play.
    fn resemblance(&self, option: Self::Play, made: Self::Play) -> f32;

    fn play(&mut self, play: Self::Play);

    /// How many plays are worth looking ahead.
    fn horizon(&self) -> usize;

    /// How well a seat's side stands, in the unit of the policy's scores.
    fn lead(&self, seat: usize) -> f32;

    /// Makes a play, and then those of `choose` as far as the horizon.
    #[inline]
    fn play_out(mut self, play: Self::Play, choose: impl Fn(&Self) -> Option<Self::Play>) -> Self {
        let horizon = self.horizon();
        self.play(play);
        for _ in 1..horizon {
            let next = if self.is_over() { None } else { choose(&self) };
            let Some(play) = next else { break };
            self.play(play);
        }
        self
    }
}

#[derive(Clone, Copy)]
struct Candidate<M, P> {
    action: M,
    play: P,
    /// The policy's score.
    opinion: f32,
}

/// The best of `moves`, in play-outs of about `plays` cards in all. `now` has no hand but that of the seat
/// to act, and `worth` judges a world by how it ends.
fn decide<S: Sketch, M: Copy>(
    now: S,
    mut reading: Reading<S>,
    mut moves: Vec<Candidate<M, S::Play>>,
    plays: usize,
    worth: impl Fn(&S, &S) -> f32,
    chance: &mut SmallRng,
) -> Option<M> {
    shortlist::<S, M>(&mut moves, 1.0);
    let (favourite, network) = (*moves.first()?, reading.network);
    let simulations = plays / (now.horizon() + S::COST_OF_A_WORLD);
    if moves.len() < 2 || simulations < FEWEST_SIMULATIONS_A_MOVE * moves.len() {
        return Some(favourite.action);
    }
    let imagine = || {
        let mut world = now;
        *world.hands() = reading.next_hands(chance);
        world.shuffle_stock(chance);
        world
    };
    let play_out = |world: &S, Candidate { play, opinion, .. }: Candidate<M, S::Play>| {
        f64::from(
            S::TRUST * opinion + (1.0 - S::TRUST) * worth(world, &policy::play_out(network, *world, play)),
        )
    };
    let trifle = f64::from(S::LOOSENESS) / 20.0;
    race_by(&moves, simulations, trifle, imagine, play_out).first().map(|best| best.action.action)
}

/// Keeps the likeliest moves, best first. `lenience` scales how much worse than the best one may look.
fn shortlist<S: Sketch, M>(moves: &mut Vec<Candidate<M, S::Play>>, lenience: f32) {
    moves.sort_by(|one, other| other.opinion.total_cmp(&one.opinion));
    let least = moves.first().map_or(0.0, |best| best.opinion - lenience * S::HOPELESS);
    moves.retain(|candidate| candidate.opinion > least);
    moves.truncate(CANDIDATES);
}
