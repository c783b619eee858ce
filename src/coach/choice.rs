//! The best guess, and how another compares with it.

use serde::Serialize;

use crate::advise::{Candidate, Ground, Style, advise};
use crate::board::{Cell, Position};
use crate::work::CancelToken;

/// A guess is poor where it is proven to win at least so much less often than the best.
const PROVEN_GAP: f64 = 0.02;
/// Estimates differ by a few percent from the truth, so they must fall below this share of the best.
const ESTIMATED_SHARE: f64 = 0.9;

#[derive(Clone, Copy, Debug)]
pub struct BestGuess {
    pub cell: Cell,
    pub probability: f64,
    pub ground: Ground,
    /// The chance to win is given only where it is exact.
    pub win: Option<f64>,
    /// The safest cell has this chance of a mine.
    pub least_probability: f64,
}

impl BestGuess {
    pub fn of(position: &Position, least_probability: f64, style: &Style, cancel: &CancelToken) -> Option<Self> {
        let ranking = advise(position, style, &[], cancel).ok()??;
        let Candidate { cell, probability, .. } = ranking.best();
        Some(Self { cell, probability, ground: ranking.ground, win: ranking.win, least_probability })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Best,
    /// The guess is too near the best to call a mistake.
    Fair,
    Poor,
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub quality: Quality,
    /// This is the player's own guess where none was better.
    pub best: Candidate,
    /// The exact chances to win after the player's guess, and after the best.
    pub wins: Option<(f64, f64)>,
}

impl Choice {
    /// Judges a guess at `cell` with nothing safe, if the engine can score it.
    pub fn of(position: &Position, cell: Cell, style: &Style, cancel: &CancelToken) -> Option<Self> {
        let ranking = advise(position, style, &[cell], cancel).ok()??;
        if ranking.ground == Ground::Rough {
            return None;
        }
        let (own, best) = (ranking.of_cell(cell)?, ranking.best());
        let quality = match ranking.win {
            _ if own.score >= best.score * (1.0 - 1e-6) => Quality::Best,
            Some(win) if own.score <= win - PROVEN_GAP => Quality::Poor,
            _ if own.score < best.score * ESTIMATED_SHARE => Quality::Poor,
            _ => Quality::Fair,
        };
        let best = if quality == Quality::Best { own } else { best };
        Some(Self { quality, best, wins: ranking.win.map(|win| (own.score, win)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_of_the_same_risk_can_be_the_best_guess_or_a_poor_one() {
        // One mine in three cells: an end tells where it is, and the middle tells nothing.
        let position: Position = "3x1x1\nHHH".parse().unwrap();
        let choice =
            |column| Choice::of(&position, Cell::new(column, 0), &Style::QUICK, &CancelToken::default()).unwrap();
        assert_eq!([0, 1, 2].map(|column| choice(column).quality), [Quality::Best, Quality::Poor, Quality::Best]);
        assert_eq!(choice(1).wins, Some((1.0 / 3.0, 2.0 / 3.0)));
    }

    #[test]
    fn to_leave_a_coin_toss_for_later_is_not_poor() {
        let rest = "HHHHHHHHHHHH\n".repeat(9);
        let position: Position = format!("12x12x40\nHHHHHHHHHHHH\n13HHHHHHHHHH\n133HHHHHHHHH\n{rest}").parse().unwrap();
        let choice = Choice::of(&position, Cell::new(3, 2), &Style::QUICK, &CancelToken::default()).unwrap();
        assert!(choice.quality != Quality::Poor && choice.best.probability < 0.5);
    }

    #[test]
    fn an_estimate_calls_only_a_large_gap_poor() {
        let position: Position = format!("9x9x10\n1HHHHHHHH\n{}", "HHHHHHHHH\n".repeat(8)).parse().unwrap();
        let choice = |cell| Choice::of(&position, cell, &Style::QUICK, &CancelToken::default()).unwrap();
        assert_eq!((choice(Cell::new(1, 1)).quality, choice(Cell::new(1, 1)).wins), (Quality::Poor, None));
        assert_ne!(choice(Cell::new(4, 0)).quality, Quality::Poor);
    }
}
