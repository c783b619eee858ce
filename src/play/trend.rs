//! Where a series of results is heading. It works on logarithms, since results differ by shares and not by amounts.

/// Fewer results than this have no trend.
pub const LEAST_FOR_TREND: usize = 10;
/// A change is told from so many standard errors of the slope on, and from this share.
const CLEAR_SLOPE: f64 = 2.3;
const LEAST_CHANGE: f64 = 0.02;
/// The curve follows the results within about this share of the series, or this many.
const REACH: (f64, f64) = (0.2, 5.0);

/// A freak result counts as if it were only so many times as far from the median as results usually are.
const FARTHEST: f64 = 3.0;

pub struct Trend {
    logs: Vec<f64>,
}

struct Line {
    /// Its height at the place that it was fitted around.
    level: f64,
    slope: f64,
    /// The weighted squares of the results' distances from their middle.
    spread: f64,
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

impl Trend {
    /// The oldest value comes first.
    pub fn of(values: &[f64]) -> Option<Self> {
        let logs: Vec<f64> = values.iter().map(|value| libm::log(value.max(1e-3))).collect();
        if logs.len() < LEAST_FOR_TREND {
            return None;
        }
        let middle = median(logs.clone());
        let reach = FARTHEST * median(logs.iter().map(|log| (log - middle).abs()).collect()).max(LEAST_CHANGE);
        Some(Self { logs: logs.into_iter().map(|log| log.clamp(middle - reach, middle + reach)).collect() })
    }

    /// Fits a line by least squares, in which results count the less the further they are from `place`.
    fn line(&self, place: f64, reach: f64) -> Line {
        let points = || (0..).zip(&self.logs).map(|(index, &log)| (f64::from(index) - place, log));
        let sum = |term: &dyn Fn(f64, f64) -> f64| {
            points().map(|(x, y)| libm::exp(-0.5 * (x / reach).powi(2)) * term(x, y)).sum::<f64>()
        };
        let (mean_x, mean_y) = (sum(&|x, _| x) / sum(&|_, _| 1.0), sum(&|_, y| y) / sum(&|_, _| 1.0));
        let spread = sum(&|x, _| (x - mean_x).powi(2));
        let slope = sum(&|x, y| (x - mean_x) * (y - mean_y)) / spread;
        Line { level: mean_y - slope * mean_x, slope, spread }
    }

    /// The typical value at this share of the way from the first result to the last.
    pub fn at(&self, share: f64) -> f64 {
        let count = self.logs.len() as f64;
        libm::exp(self.line(share * (count - 1.0), (REACH.0 * count).max(REACH.1)).level)
    }

    /// By how much the typical value has risen, if it has changed by more than noise.
    pub fn change(&self) -> Option<f64> {
        let Line { level, slope, spread } = self.line(0.0, f64::INFINITY);
        let misses = (0..).zip(&self.logs).map(|(index, log)| (log - level - slope * f64::from(index)).powi(2));
        let error = (misses.sum::<f64>() / (self.logs.len() - 2) as f64 / spread).sqrt();
        let first = self.at(0.0);
        let change = self.at(1.0) - first;
        (slope.abs() > CLEAR_SLOPE * error && change * slope.signum() >= LEAST_CHANGE * first).then_some(change)
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_few_wins_have_no_trend() {
        assert!(Trend::of(&[64.0, 98.0, 24.0]).is_none());
    }

    #[test]
    fn a_freak_result_does_not_bend_the_curve() {
        let trend = Trend::of(&[38.0, 45.0, 37.0, 44.0, 36.0, 47.0, 35.0, 41.0, 39.0, 43.0, 300.0]).unwrap();
        assert!(trend.at(1.0) < 48.0 && trend.change().is_none());
    }

    #[test]
    fn a_change_is_told_and_noise_is_not() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut changes = |gain: f64| -> Vec<f64> {
            let mut series = || {
                (0..40)
                    .map(|win| (120.0 - gain * f64::from(win) / 39.0) * dice.random_range(0.8..1.2))
                    .collect::<Vec<_>>()
            };
            (0..100).filter_map(|_| Trend::of(&series())?.change()).collect()
        };
        let (steady, faster) = (changes(0.0), changes(30.0));
        assert!(steady.len() <= 8 && faster.len() >= 95, "{} and {}", steady.len(), faster.len());
        assert!((faster.iter().sum::<f64>() / faster.len() as f64 + 30.0).abs() < 3.0);
    }
}
