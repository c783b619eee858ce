//! Hints, verdicts, reviews and drills: proofs as data, which `words` puts into sentences.

mod assessment;
mod basis;
mod cases;
mod choice;
mod count;
mod drill;
mod explain;
mod knowledge;
mod pace;
mod pair;
mod plan;
mod proof;
#[cfg(test)]
mod properties;
mod prover;
mod review;
#[cfg(test)]
mod simulated;
mod slowness;
mod statement;
mod study;
mod technique;
mod trio;
mod verdict;
mod weakness;

pub use assessment::{Assessment, Clash, Total};
use basis::Basis;
pub use choice::{BestGuess, Choice, Quality};
pub use count::Sum;
pub use drill::{Drill, Insight};
pub use explain::explain;
pub use pace::{Attempts, CLEAR_ERRORS, PaceChange};
pub use plan::Plan;
pub use proof::{Proof, ProofStep};
pub use review::{Moment, Occasion, Review, review};
pub use slowness::{Analysis, Cause, Finding, Looking, Reasoning, Summed, TimeSplit, Waste, WasteKind};
pub use statement::{CellRole, Claim, Label, Need, PairClaim, Statement};
#[cfg(test)]
pub use study::Mistake;
pub use study::{MistakeKind, Study};
pub use technique::Technique;
pub use verdict::{Kind, Verdict};
pub use weakness::{GameAttempts, Weakness};

use crate::board::{Cell, Position, Tile};
use crate::solver::{Impossible, STEPS, Solution, solve_near};
use crate::work::{Budget, CancelToken};

#[derive(Clone, Debug)]
pub enum Hint {
    Safe(Proof),
    /// No cell is safe, and this one is the least risky. Unless `exact`, one may be after all.
    Guess {
        cell: Cell,
        probability: f64,
        exact: bool,
    },
}

/// The easiest safe move, near `near` if there is a choice; `None` where no cell is covered.
///
/// With `flags_first`, a flag that can be proven wrong comes before any easier move.
pub fn hint(
    position: &Position,
    near: Option<Cell>,
    flags_first: bool,
    cancel: &CancelToken,
) -> Result<Option<Hint>, Impossible> {
    let focus = near.unwrap_or(position.size().centre());
    let solution = solve_near(position, focus, &mut Budget::new(STEPS, cancel))?;
    let flagged = solution.safe().iter().copied().filter(|&cell| flags_first && position.tile(cell) == Tile::FLAG);
    let wrong_flags: Vec<Cell> = flagged.collect();
    if let Some(proof) = prove_safe(position, &solution, &wrong_flags, near, cancel) {
        return Ok(Some(Hint::Safe(proof)));
    }
    let exact = solution.is_exact() && solution.safe().is_empty();
    Ok(safest(position, &solution, near).map(|(cell, probability)| Hint::Guess { cell, probability, exact }))
}

/// Proves one of the `preferred` cells safe, or any cell where there is none of those.
fn prove_safe(
    position: &Position,
    solution: &Solution,
    preferred: &[Cell],
    near: Option<Cell>,
    cancel: &CancelToken,
) -> Option<Proof> {
    let goals = if preferred.is_empty() { solution.safe() } else { preferred };
    prover::prove(position, solution, goals, near.unwrap_or(position.size().centre()), cancel)
}

/// The hint that leads to the move that a player made at `cell`, or to a safe cell beside it, or else any.
pub fn hint_for_move(position: &Position, cell: Cell, cancel: &CancelToken) -> Result<Option<Hint>, Impossible> {
    let solution = solve_near(position, cell, &mut Budget::new(STEPS, cancel))?;
    match prover::prove(position, &solution, &nearest_safe(&solution, cell), cell, cancel) {
        Some(proof) => Ok(Some(Hint::Safe(proof))),
        None => hint(position, Some(cell), false, cancel),
    }
}

/// The safe cells that are nearest to `cell`, if any is within a glance of it.
fn nearest_safe(solution: &Solution, cell: Cell) -> Vec<Cell> {
    let within = |reach| solution.safe().iter().copied().filter(move |safe| safe.distance(cell) <= reach).collect();
    (0..=2).map(within).find(|cells: &Vec<Cell>| !cells.is_empty()).unwrap_or_default()
}

/// Picks a least risky cell with few covered neighbours, since that is the likeliest to open an area.
fn safest(position: &Position, solution: &Solution, near: Option<Cell>) -> Option<(Cell, f64)> {
    let size = position.size();
    let chances = || size.cells().filter_map(|cell| Some((cell, solution.probability(cell)?)));
    let least = chances().map(|(_, chance)| chance).min_by(f64::total_cmp)?;
    chances().filter(|&(_, chance)| chance <= least * (1.0 + 1e-12)).min_by_key(|&(cell, _)| {
        let unknown =
            size.neighbours(cell).filter(|&near| solution.probability(near).is_some_and(|chance| chance < 1.0));
        (unknown.count(), near.map(|near| near.distance(cell)))
    })
}
