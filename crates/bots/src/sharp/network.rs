//! A learnt score: a weighted sum of features and, where that is not enough, one hidden layer beside it.
//! The weights come from `training`.

use std::fmt;

pub const UNITS: usize = 32;
/// The first half of the hidden units add this much of their output to the score, and the rest subtract it.
/// A rectifier's scale can lie in its inputs, so these need no learning.
pub const VOICE: f32 = 0.25;
/// Weights are written as whole thousandths.
const WRITTEN_SCALE: f32 = 1000.0;
const HIDDEN_HEADING: &str = "hidden\n";

/// What is notable about a play, or a pair of hands.
#[derive(Clone, Copy, Default)]
pub struct Features<'a> {
    /// Each kind of decision has its own row of weights.
    pub row: usize,
    /// The first inputs. They are a multiple of four.
    pub amounts: &'a [f32],
    /// The places of the later inputs that are 1. The rest are 0.
    pub cells: &'a [usize],
}

/// A weight that is missing is 0.
#[derive(Clone, Default)]
pub struct Network {
    pub(super) rows: Vec<Vec<f32>>,
    /// By input. All the rows share it.
    pub(super) hidden: Vec<[f32; UNITS]>,
}

impl Network {
    /// Reads what `Display` wrote.
    pub fn read(text: &str) -> Self {
        let weight = |word: &str| word.parse::<f32>().unwrap_or_default() / WRITTEN_SCALE;
        let row = |line: &str| line.split_whitespace().map(weight).collect::<Vec<_>>();
        let (rows, hidden) = text.split_once(HIDDEN_HEADING).unwrap_or((text, ""));
        Self {
            rows: rows.lines().map(row).collect(),
            hidden: hidden.lines().map(|line| row(line).try_into().unwrap_or_default()).collect(),
        }
    }

    #[inline]
    pub fn score(&self, features: Features) -> f32 {
        let Some(row) = self.rows.get(features.row) else { return 0.0 };
        // Four sums at once, which the compiler may not arrange for itself.
        let mut sums = [0.0; 4];
        for (weights, amounts) in row.as_chunks::<4>().0.iter().zip(features.amounts.as_chunks::<4>().0) {
            sums = std::array::from_fn(|lane| sums[lane] + weights[lane] * amounts[lane]);
        }
        if !self.hidden.is_empty() {
            let units = self.units(features);
            let (raising, lowering) = units.as_chunks::<4>().0.split_at(UNITS / 8);
            for (up, down) in raising.iter().zip(lowering) {
                sums = std::array::from_fn(|lane| sums[lane] + VOICE * (up[lane] - down[lane]));
            }
        }
        sums.iter().chain(features.cells.iter().filter_map(|&cell| row.get(cell))).sum()
    }

    #[inline]
    pub(super) fn units(&self, features: Features) -> [f32; UNITS] {
        let mut units = [0.0; UNITS];
        for (weights, amount) in self.hidden.iter().zip(features.amounts) {
            units.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += weight * amount);
        }
        for weights in features.cells.iter().filter_map(|&cell| self.hidden.get(cell)) {
            units.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += weight);
        }
        units.map(|unit| if unit > 0.0 { unit } else { 0.0 })
    }
}

impl fmt::Display for Network {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |row: &[f32]| {
            let words = row.iter().map(|weight| ((weight * WRITTEN_SCALE).round() as i32).to_string());
            words.collect::<Vec<_>>().join(" ")
        };
        self.rows.iter().try_for_each(|row| writeln!(formatter, "{}", line(row)))?;
        formatter.write_str(HIDDEN_HEADING)?;
        self.hidden.iter().try_for_each(|row| writeln!(formatter, "{}", line(row)))
    }
}
