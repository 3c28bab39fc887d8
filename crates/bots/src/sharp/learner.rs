//! Moves a network's weights towards less error, by Adam.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::network::{Features, Network, UNITS, VOICE};

pub const EXAMPLES_A_STEP: usize = 500;
/// Adam's rate at the first step. It falls evenly to nothing at the last.
const RATE: f32 = 0.01;
/// Draws the weights of rare features towards 0.
const DECAY: f32 = 2e-5;
/// Hidden units that began alike would stay alike.
const FIRST_SPREAD: f32 = 0.2;

pub struct Learner {
    pub network: Network,
    /// One for each weight.
    row_slopes: Vec<Vec<Slope>>,
    hidden_slopes: Vec<[Slope; UNITS]>,
}

#[derive(Clone, Copy, Default)]
struct Slope {
    in_step: f32,
    mean: f32,
    mean_square: f32,
}

impl Learner {
    /// With no `hidden_inputs`, the score is a plain weighted sum.
    pub fn new(hidden_inputs: usize, chance: &mut SmallRng) -> Self {
        let input = |_| std::array::from_fn(|_| chance.random_range(-FIRST_SPREAD..FIRST_SPREAD));
        Self {
            network: Network { rows: Vec::new(), hidden: (0..hidden_inputs).map(input).collect() },
            row_slopes: Vec::new(),
            hidden_slopes: vec![Default::default(); hidden_inputs],
        }
    }

    /// Notes that these features should have scored `error` more.
    pub fn correct(&mut self, features: Features, error: f32) {
        let units = self.network.units(features);
        let voice = |unit| if unit < UNITS / 2 { VOICE } else { -VOICE };
        let blame: [f32; UNITS] =
            std::array::from_fn(|unit| f32::from(units[unit] > 0.0) * voice(unit) * error);
        let amounts = features.amounts.iter().copied().enumerate().filter(|&(_, amount)| amount != 0.0);
        for (input, amount) in amounts.chain(features.cells.iter().map(|&cell| (cell, 1.0))) {
            grown(grown(&mut self.row_slopes, features.row), input).in_step += error * amount;
            if let Some(slopes) = self.hidden_slopes.get_mut(input) {
                slopes.iter_mut().zip(blame).for_each(|(slope, blame)| slope.in_step += blame * amount);
            }
        }
    }

    /// Acts on the corrections since the last step.
    pub fn step(&mut self, step: u32, steps: u32) {
        let rate = RATE * (1.0 - step as f32 / steps as f32);
        for (row, slopes) in self.row_slopes.iter_mut().enumerate() {
            let weights = grown(&mut self.network.rows, row);
            weights.resize(slopes.len().next_multiple_of(4), 0.0);
            slopes.iter_mut().zip(weights).for_each(|(slope, weight)| slope.follow(weight, rate));
        }
        let hidden =
            self.hidden_slopes.as_flattened_mut().iter_mut().zip(self.network.hidden.as_flattened_mut());
        hidden.for_each(|(slope, weight)| slope.follow(weight, rate));
    }
}

impl Slope {
    fn follow(&mut self, weight: &mut f32, rate: f32) {
        let now = std::mem::take(&mut self.in_step) / EXAMPLES_A_STEP as f32 - DECAY * *weight;
        // The trace keeps an unused weight's means from sinking into subnormal numbers, which are very slow.
        self.mean += 0.1 * (now + 1e-15 - self.mean);
        self.mean_square += 0.01 * (now * now + 1e-15 - self.mean_square);
        *weight += rate * self.mean / (self.mean_square.sqrt() + 1e-4);
    }
}

fn grown<T: Clone + Default>(items: &mut Vec<T>, index: usize) -> &mut T {
    if items.len() <= index {
        items.resize(index + 1, T::default());
    }
    &mut items[index]
}
