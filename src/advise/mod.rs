//! The best guess, and self-play. Like the solver, it is handed only what the player sees.
//!
//! `docs/methods.md` tells the method.

mod coin_toss;
mod endgame;
mod features;
mod lookahead;
mod merit;
#[cfg(test)]
mod properties;
mod prospect;
mod self_play;
mod shortlist;
mod steps;
mod style;
pub mod training;

pub use self_play::{PlayedGame, Playout, SelfPlay};
pub use style::{Effort, Stage, Style};

use crate::board::{Cell, Position};
use crate::solver::{Deducer, Impossible, STEPS, Site, Solution, finish_solving};
use crate::work::{Budget, CancelToken};
use prospect::Prospect;
use steps::Question;

/// Cells with their scores, the best first.
type Scores = Vec<(Site, f64)>;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Candidate {
    pub cell: Cell,
    /// This is the chance of a mine.
    pub probability: f64,
    /// The score is in proportion to the estimated chance to win, and is that very chance where `win` is known.
    pub score: f64,
}

/// Why the best cell is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Safe,
    /// Nothing can ever settle the cell, so waiting gains nothing.
    Unavoidable,
    /// Much of the cell's risk is that of a coin toss which would come anyway.
    FreeRisk,
    /// The cell's number is likely to help.
    Telling,
    /// The position is too large or too tangled to look ahead.
    Rough,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// There is at least one candidate, and the best comes first.
    pub candidates: Vec<Candidate>,
    /// The chance to win is known where play was searched to its end. The scores are then exact too.
    pub win: Option<f64>,
    pub ground: Ground,
}

impl Ranking {
    pub fn best(&self) -> Candidate {
        self.candidates[0]
    }

    pub fn of_cell(&self, cell: Cell) -> Option<Candidate> {
        self.candidates.iter().copied().find(|candidate| candidate.cell == cell)
    }
}

/// The best cell to open; `None` where every covered cell is a mine. The `wanted` cells are scored too, where that can
/// be done in the same way.
pub fn advise(
    position: &Position,
    style: &Style,
    wanted: &[Cell],
    cancel: &CancelToken,
) -> Result<Option<Ranking>, Impossible> {
    let (mut board, budget) = (Deducer::of(position), &mut Budget::new(STEPS, cancel));
    board.settle();
    let analysis = board.analyse(position.mines(), budget)?;
    if !analysis.exact {
        let solution = finish_solving(board, analysis, position.mines(), position.size().centre(), budget)?;
        return Ok(safest_in_tangle(position, &solution));
    }
    let prospect = &Prospect::of_analysis(board, analysis, position.mines());
    let wanted = wanted.iter().map(|&cell| prospect.board.site(cell)).filter(|&site| prospect.is_undecided(site));
    let has_move = prospect.board.undecided() > 0 || !prospect.board.safe.is_empty();
    Ok(has_move.then(|| Question { prospect, style, wanted: wanted.collect(), cancel }.answer()))
}

fn safest_in_tangle(position: &Position, solution: &Solution) -> Option<Ranking> {
    let chances = position.size().cells().filter_map(|cell| Some((cell, solution.probability(cell)?)));
    chances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, probability)| Ranking {
        candidates: vec![Candidate { cell, probability, score: 1.0 - probability }],
        win: None,
        ground: if probability == 0.0 { Ground::Safe } else { Ground::Rough },
    })
}
