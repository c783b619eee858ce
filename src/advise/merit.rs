//! What self-play has taught about which of several good guesses is the best. `tuning/train.py` fits the weights.

use std::sync::LazyLock;

use super::features::{FEATURES, features};
use super::lookahead::Move;
use super::prospect::Prospect;

const TERMS: usize = 5;
/// Below this lateness, an Expert game has hardly begun.
const START: f64 = 0.15;
const OWN: usize = 11;
pub const TRAITS: usize = OWN + FEATURES;

/// A trait's weight depends on the position. It is a sum of terms: one that is constant, and one each for the lateness,
/// for being at the very start, for the log of the best guess's safety, and for the trait itself.
pub struct Weights(Vec<[f64; TERMS]>);

pub static TRAINED: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(include_str!("../../assets/guess-weights.txt")).expect("a test reads them"));

/// From near 0 on a new Expert board to 1 at the end.
pub fn lateness(prospect: &Prospect) -> f64 {
    80.0 / (80.0 + prospect.board.undecided() as f64)
}

/// Those of the cell itself, and then the mean features of what it leaves.
pub fn traits(prospect: &Prospect, guess: &Move) -> [f64; TRAITS] {
    let (site, view) = (guess.site, prospect.view_from(guess.site));
    let safety = 1.0 - prospect.chance(site);
    let all: f64 = guess.outcomes.iter().map(|outcome| outcome.chance).sum();
    let mean = |term: &dyn Fn(&Prospect) -> f64| {
        guess.outcomes.iter().map(|outcome| outcome.chance * term(&outcome.prospect)).sum::<f64>() / all
    };
    let on_board = prospect.board.size().neighbours(prospect.board.cell(site)).count();
    let own: [f64; OWN] = [
        libm::log(safety),
        libm::log(guess.value() / safety),
        libm::log(guess.score() / guess.value()),
        (prospect.layout_bits - mean(&|next| next.layout_bits)) / 2.0,
        f64::from(prospect.is_on_frontier(site)),
        f64::from(on_board < 8),
        f64::from(on_board < 5),
        view.free_cells as f64 / 5.0,
        (view.cells - view.free_cells) as f64 / 5.0,
        view.all_safe,
        2.0 * view.sharpness(),
    ];
    let mut traits = [0.0; TRAITS];
    traits[..OWN].copy_from_slice(&own);
    for outcome in &guess.outcomes {
        for (sum, feature) in traits[OWN..].iter_mut().zip(features(&outcome.prospect)) {
            *sum += outcome.chance / all * f64::from(feature);
        }
    }
    traits
}

impl Weights {
    /// A line for each trait.
    pub fn read(text: &str) -> Option<Self> {
        let numbers: Vec<f64> = text.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>()?;
        (numbers.len() == TERMS * TRAITS).then(|| Self(numbers.as_chunks().0.to_vec()))
    }

    /// The log of the chance to win, but for a term that all guesses in the position share. `best` is that by Hill's score.
    pub fn merit(&self, prospect: &Prospect, best: &Move, guess: &Move) -> f64 {
        let (late, safety) = (lateness(prospect), libm::log(1.0 - prospect.chance(best.site)).max(-1.0));
        let term = |(value, weights): (f64, &[f64; TERMS])| {
            let factors = [1.0, late, f64::from(late < START), safety, value];
            value * weights.iter().zip(factors).map(|(weight, factor)| weight * factor).sum::<f64>()
        };
        traits(prospect, guess).into_iter().zip(&self.0).map(term).sum()
    }
}
