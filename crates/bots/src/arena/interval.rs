//! 95% confidence intervals.

use serde::Serialize;

/// Student's t at 97.5%, for 1 to 5 degrees of freedom.
const FEW_DEGREES: [f64; 5] = [12.706, 4.303, 3.182, 2.776, 2.571];

/// A mean, and the range that holds the true one nineteen times in twenty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Interval {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// By Student's t. `None` for fewer than two samples.
    pub fn of_mean(samples: &[f64]) -> Option<Self> {
        let (count, degrees) = (samples.len() as f64, samples.len() as f64 - 1.0);
        // Past the table, two terms of the Cornish-Fisher series are right to half a percent.
        let series = 1.96 + 2.372 / degrees + 2.823 / degrees.powi(2);
        let t = FEW_DEGREES.get(samples.len().checked_sub(2)?).copied().unwrap_or(series);
        let mean = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / degrees;
        let margin = t * (variance / count).sqrt();
        Some(Self { mean, low: mean - margin, high: mean + margin })
    }

    /// For samples from 0 to 1. All wins or all losses have no spread, so take the rule of three.
    pub fn of_share(samples: &[f64]) -> Option<Self> {
        let Self { mean, low, high } = Self::of_mean(samples)?;
        let unmet = if mean == 0.0 || mean == 1.0 { 3.0 / samples.len() as f64 } else { 0.0 };
        Some(Self { mean, low: (low - unmet).max(0.0), high: (high + unmet).min(1.0) })
    }
}
