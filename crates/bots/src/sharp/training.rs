//! Where the weights come from: self-play, from nothing. At each decision studied, every option is played
//! out in the same cards, and the scores move towards what the options brought.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::learner::{EXAMPLES_A_STEP, Learner};
use super::{Network, Sketch, casino, piquet, policy, whist};

/// The share of plays made at random, so that the policy also meets what worse players leave it.
const WANDERING: f64 = 0.05;
/// The attention that even the worst-looking option gets, beside the favourite's 1.
const CURIOSITY: f32 = 0.03;
/// An option that would get less attention than this gets this much now and then, which saves play-outs.
const LEAST_ATTENTION: f32 = 0.25;

/// The text of a game's weights after so many steps, or `None` if `sharp` learns nothing for it.
pub fn train(game: &str, steps: u32, seed: u64) -> Option<String> {
    let chance = &mut SmallRng::seed_from_u64(seed);
    let network = match game {
        "whist" => learn(whist::Deal::random, 0, steps, chance),
        "cassino" => learn(|chance| casino::Deal::random(false, chance), casino::INPUTS, steps, chance),
        "modern-casino" => learn(|chance| casino::Deal::random(true, chance), casino::INPUTS, steps, chance),
        "piquet" => piquet::learn(steps, chance),
        _ => return None,
    };
    Some(network.to_string())
}

fn learn<S: Sketch>(
    deal: impl Fn(&mut SmallRng) -> S,
    hidden_inputs: usize,
    steps: u32,
    chance: &mut SmallRng,
) -> Network {
    let (mut learner, mut world) = (Learner::new(hidden_inputs, chance), deal(chance));
    for step in 0..steps {
        let mut studied = 0;
        while studied < EXAMPLES_A_STEP {
            if world.is_over() {
                world = deal(chance);
            }
            world.shuffle_stock(chance);
            let options = policy::scored(&learner.network, &world);
            studied += usize::from(study(&mut learner, &world, &options, chance));
            let favourite = options.iter().max_by(|one, other| one.1.total_cmp(&other.1));
            match if chance.random_bool(WANDERING) { options.choose(chance) } else { favourite } {
                Some(&(play, _)) => world.play(play),
                None => world = deal(chance),
            }
        }
        learner.step(step, steps);
    }
    learner.network
}

/// Least squares on the differences between options, attending most to those that might be chosen.
/// False if there was nothing to compare.
fn study<S: Sketch>(
    learner: &mut Learner,
    world: &S,
    options: &[(S::Play, f32)],
    chance: &mut SmallRng,
) -> bool {
    let best = options.iter().fold(f32::MIN, |best, &(_, score)| best.max(score));
    let attend = |&(_, score): &(S::Play, f32)| {
        let attention = ((score - best) / S::LOOSENESS).exp() + CURIOSITY;
        if chance.random::<f32>() * LEAST_ATTENTION < attention {
            attention.max(LEAST_ATTENTION)
        } else {
            0.0
        }
    };
    let attentions: Vec<f32> = options.iter().map(attend).collect();
    if attentions.iter().filter(|&&attention| attention > 0.0).count() < 2 {
        return false;
    }
    let error = |(&(play, score), &attention): (&(S::Play, f32), &f32)| {
        if attention > 0.0 {
            policy::play_out(&learner.network, *world, play).lead(world.turn()) - score
        } else {
            0.0
        }
    };
    let errors: Vec<f32> = options.iter().zip(&attentions).map(error).collect();
    let all: f32 = attentions.iter().sum();
    let usual = attentions.iter().zip(&errors).map(|(attention, error)| attention * error).sum::<f32>() / all;
    let mut judged = attentions.iter().zip(errors);
    world.options(|_, features| {
        if let Some((attention, error)) = judged.next().filter(|&(&attention, _)| attention > 0.0) {
            learner.correct(features, attention / all * (error - usual));
        }
    });
    true
}
