//! Drills in which nothing is safe, and it matters which cell is guessed.

use super::{AnswerKey, Drill};
use crate::advise::{Candidate, Style, advise};
use crate::board::{Cell, Position, Tile};
use crate::coach::Technique;
use crate::solver::Solution;
use crate::work::CancelToken;

/// A player can think so few cells through.
const UNCERTAIN_CELLS: std::ops::RangeInclusive<usize> = 4..=10;
/// Every other guess wins at least so much less often than the best.
const CLEAR_GAP: f64 = 0.04;

/// A position is a drill only if the best guesses are few, clearly best, and not simply the safest ones.
pub fn endgame(position: &Position, solution: &Solution, cancel: &CancelToken) -> Option<Drill> {
    let size = position.size();
    let uncertain: Vec<Cell> =
        size.cells().filter(|&cell| solution.probability(cell).is_some_and(|risk| risk < 1.0)).collect();
    if !UNCERTAIN_CELLS.contains(&uncertain.len()) {
        return None;
    }
    let ranking = advise(position, &Style::ENDGAMES_ONLY, &uncertain, cancel).ok()??;
    let win = ranking.win?;
    let (best, others): (Vec<&Candidate>, Vec<&Candidate>) =
        ranking.candidates.iter().partition(|guess| guess.score == win);
    let is_tempting = |other: &&Candidate| best.iter().any(|best| other.probability <= best.probability + 1e-9);
    if best.len() > others.len() || others[0].score > win - CLEAR_GAP || !others.iter().any(is_tempting) {
        return None;
    }
    let tiles =
        size.cells().map(|cell| if solution.mines().contains(&cell) { Tile::FLAG } else { position.tile(cell) });
    Some(Drill {
        position: Position::new(size, position.mines(), tiles.collect()),
        answers: best.iter().map(|guess| guess.cell).collect(),
        key: AnswerKey::Guesses(ranking.candidates),
        technique: Technique::Endgame,
    })
}
