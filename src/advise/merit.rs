//! What self-play has taught about which of several good guesses is the best.
//!
//! [`TERMS`] and [`traits`] name the weights. `tuning/train.py` takes the names from `minesweeper train`.

use std::cell::LazyCell;
use std::sync::LazyLock;

use super::Scores;
use super::coin_toss::FreeRisks;
use super::lookahead::{WeighedGuess, weigh_guesses};
use super::prospect::Prospect;
use crate::board::Size;
use crate::solver::{Deducer, STEPS, Site};
use crate::work::{Budget, CancelToken};

/// The weights know only the guesses within this share of the best by Hill's score.
pub const MARGIN: f64 = 0.05;
/// Below this lateness, an Expert game has hardly begun.
const START: f64 = 0.15;

/// A trait's weight is a sum of terms: a constant, one for each of the [`circumstances`], and one for the trait itself.
pub const TERMS: [&str; 5] = ["constant", "lateness", "start", "best_safety", "itself"];

static WEIGHTS: LazyLock<Vec<[f64; TERMS.len()]>> = LazyLock::new(|| {
    read_weights(include_str!("../../assets/guess-weights.txt")).expect("the weights fit the traits and the terms")
});

/// Names and measures the traits of the cell itself, and then the mean features of its sequels. The traits whose names
/// start with `hill_` add up to the log of Hill's score.
pub fn traits(prospect: &Prospect, guess: &WeighedGuess) -> impl Iterator<Item = (&'static str, f64)> + use<> {
    let WeighedGuess { site, safety, view, features, bits_left, value, .. } = *guess;
    let (size, cell) = (prospect.board.size(), prospect.board.cell(site));
    let distance = |other: Site| prospect.board.cell(other).distance(cell);
    let to_corner = prospect.corners().map(distance).into_iter().min().unwrap_or(0);
    let to_frontier = prospect.frontier.iter().copied().map(distance).min().unwrap_or(0);
    let own = [
        ("hill_safety", libm::log(safety)),
        ("hill_sequels", libm::log(value / safety)),
        ("hill_bonus", libm::log(guess.score() / value)),
        ("bits_learnt", (prospect.layout_bits - bits_left) / 2.0),
        ("on_frontier", f64::from(prospect.is_on_frontier(site))),
        ("on_edge", f64::from(size.neighbours(cell).count() < 8)),
        // Distances count only up to the longest on an Expert board.
        ("corner_distance", f64::from(to_corner.min(14)) / 14.0),
        ("frontier_distance", f64::from(to_frontier.min(29)) / 29.0),
        ("free_neighbours", view.free_cells as f64 / 5.0),
        ("frontier_neighbours", (view.cells - view.free_cells) as f64 / 5.0),
        ("opening", view.all_safe),
    ];
    own.into_iter().chain(features)
}

/// Every guess has the same traits, so the names are read off one on the smallest board that needs a guess.
pub fn trait_names() -> impl Iterator<Item = &'static str> {
    let cancel = CancelToken::default();
    let budget = &mut Budget::new(STEPS, &cancel);
    let board = Deducer::new(Size::new(2, 1).expect("it is a legal size"));
    let prospect = Prospect::new(board, 1, budget).ok().flatten().expect("one mine fits");
    let guesses = weigh_guesses(&prospect, &FreeRisks::default(), &prospect.corners(), &[], MARGIN, budget);
    traits(&prospect, &guesses[0]).map(|(name, _)| name)
}

/// Returns what all guesses in a position share, in the order of [`TERMS`]. `best` is the best by Hill's score.
pub fn circumstances(prospect: &Prospect, best: &WeighedGuess) -> [f64; TERMS.len() - 2] {
    let lateness = 80.0 / (80.0 + prospect.board.undecided() as f64);
    [lateness, f64::from(lateness < START), libm::log(best.safety).max(-1.0)]
}

/// Reads a heading of terms and a line for each trait. The error names the first line that does not fit.
fn read_weights(text: &str) -> Result<Vec<[f64; TERMS.len()]>, &'static str> {
    let mut lines = text.lines().map(str::split_whitespace);
    if !lines.next().is_some_and(|heading| heading.skip(1).eq(TERMS)) {
        return Err("the heading");
    }
    let mut row = |name| {
        let mut words = lines.next()?;
        let label = words.next()?;
        let numbers: Vec<f64> = words.map(|number| number.parse().ok()).collect::<Option<_>>()?;
        if label == name { numbers.try_into().ok() } else { None }
    };
    let weights = trait_names().map(|name| row(name).ok_or(name)).collect::<Result<_, _>>()?;
    if lines.next().is_none() { Ok(weights) } else { Err("a line after the last trait") }
}

/// Estimates the log of the chance to win, but for a term that all guesses in the position share.
fn merit(prospect: &Prospect, best: &WeighedGuess, guess: &WeighedGuess) -> f64 {
    let [lateness, start, best_safety] = circumstances(prospect, best);
    let weighted = |((_, value), weights): ((_, f64), &[f64; TERMS.len()])| {
        let factors = [1.0, lateness, start, best_safety, value];
        value * weights.iter().zip(factors).map(|(weight, factor)| weight * factor).sum::<f64>()
    };
    traits(prospect, guess).zip(&*WEIGHTS).map(weighted).sum()
}

/// Scores anew those of `guesses` that are near the first, which is the best by Hill's score. The best comes first.
pub fn rescore(prospect: &Prospect, guesses: &[WeighedGuess]) -> Scores {
    let mut scores: Scores = guesses.iter().map(|guess| (guess.site, guess.score())).collect();
    if let [best, rivals @ ..] = guesses {
        let best_merit = LazyCell::new(|| merit(prospect, best, best));
        for (rival, (_, score)) in rivals.iter().zip(&mut scores[1..]) {
            if *score >= best.score() * (1.0 - MARGIN) {
                *score = best.score() * libm::exp(merit(prospect, best, rival) - *best_merit);
            }
        }
    }
    scores.sort_by(|a, b| b.1.total_cmp(&a.1));
    scores
}

#[test]
fn weights_that_do_not_fit_their_names_are_refused() {
    let text = include_str!("../../assets/guess-weights.txt");
    assert!(read_weights(text).is_ok());
    assert_eq!(read_weights(&text.replacen("start", "end", 1)), Err("the heading"));
    assert_eq!(read_weights(&text.replace("on_edge", "opening")), Err("on_edge"));
    assert_eq!(read_weights(&text.replace("on_edge", "on_edge 1")), Err("on_edge"));
    assert_eq!(read_weights(&format!("{text}more 1 2 3 4 5")), Err("a line after the last trait"));
}
