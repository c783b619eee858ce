//! Hints, verdicts, reviews and drills: proofs as data, with no wording.

mod cases;
mod choice;
mod count;
mod drill;
mod explain;
mod knowledge;
mod offer;
mod pattern;
mod plan;
mod pocket;
mod proof;
#[cfg(test)]
mod properties;
mod prover;
mod review;
mod slowness;
mod statement;
mod study;
mod technique;
mod verdict;

pub use choice::{BestGuess, Choice, Quality};
pub use drill::Drill;
pub use explain::explain;
pub use offer::Reasoning;
pub use plan::Plan;
pub use proof::{Proof, ProofStep};
pub use review::{Moment, Occasion, Review, review};
pub use slowness::{Analysis, Cause, Finding, Summed, TimeSplit, Waste, WasteKind};
pub use statement::{CellRole, Claim, Label, Need, PairClaim, Statement, SumClaim};
#[cfg(test)]
pub use study::Mistake;
pub use study::{Attempts, MistakeKind, Study};
pub use technique::Technique;
pub use verdict::{Kind, Verdict};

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
    let goals = if wrong_flags.is_empty() { solution.safe() } else { &wrong_flags };
    if let Some(proof) = prover::prove(position, &solution, goals, focus, cancel) {
        return Ok(Some(Hint::Safe(proof)));
    }
    let exact = solution.is_exact() && goals.is_empty();
    Ok(safest(position, &solution, near).map(|(cell, probability)| Hint::Guess { cell, probability, exact }))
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
