//! Deductions and exact odds. It is handed what the player sees, never the minefield.
//!
//! A cell's chance is the share of the layouts that fit the position in which it is a mine. There are far too
//! many layouts to list, so they are counted. [`Deducer`] first settles what one or two numbers prove, which is
//! most of a played game. The numbers that remain fall into components with no cell in common. A component is
//! swept from one end to the other, and all that the cells behind the sweep can mean to those ahead is how many
//! mines each half-decided number has had. Layouts that agree on that are counted together, so the work grows
//! with the width of the sweep, and only in proportion to its length. A frontier is a thin line, and cheap.
//! Components depend on each other through the mine total alone, so each is counted by its number of mines, and
//! weighed by the ways in which the others and the untouched cells can hold the rest.
//!
//! Numbers scattered over an area make the sweep wide, and no method is fast on all such positions. Steps and
//! memory are therefore bounded. Past either bound the odds are estimates, but a certainty never is: it comes
//! from a component that was swept, or from a window of numbers small enough to sweep alone.

mod analysis;
mod any_total;
mod component;
mod counts;
mod deducer;
mod draw;
mod graph;
mod local;
mod memory;
mod pocket;
#[cfg(test)]
pub mod properties;
mod totals;
mod weight;

pub use analysis::{Analysis, Layouts, Rule, analyse};
pub use any_total::{clashing_numbers, solve_for_any_total};
pub use deducer::{Deducer, Site, Status, bits};
pub use draw::{NoLayout, draw_layout};
pub use local::{LOCAL_STEPS, LocalProof, Window, is_local_mine};
pub use pocket::{Pocket, pocket_around};

use crate::board::{Cell, Position, Size};
use crate::language::{Phrase, phrase};
use crate::work::{Budget, CancelToken};

/// Steps for one position: a few seconds at most, and a million times what an Expert game needs.
pub const STEPS: usize = 600_000_000;

/// Why no layout of mines fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", Phrase::from(*self))]
pub enum Impossible {
    /// The number in this cell cannot be met, alone or together with the numbers around it.
    Numbers(Cell),
    /// The numbers need more mines than there are.
    TooFewMines,
    /// The covered cells have no room for all the mines.
    TooManyMines,
    /// The numbers allow more mines and fewer, but not this total.
    Total,
}

impl From<Impossible> for Phrase {
    fn from(error: Impossible) -> Self {
        match error {
            Impossible::Numbers(cell) => phrase!(ImpossibleNumbers).because(cell),
            Impossible::TooFewMines => phrase!(ImpossibleTooFew),
            Impossible::TooManyMines => phrase!(ImpossibleTooMany),
            Impossible::Total => phrase!(ImpossibleTotal),
        }
    }
}

/// The chance of a mine under each covered cell.
#[derive(Clone, Debug)]
pub struct Solution {
    size: Size,
    /// The chances go row by row, with NaN for an open cell.
    chances: Vec<f64>,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    exact: bool,
    local_proofs: Vec<LocalProof>,
}

impl Solution {
    /// The chance of a mine in `cell`, or `None` where it is open or off the board.
    ///
    /// It is exactly 0 or 1 only where that is proven, never by rounding.
    #[inline]
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        self.size.contains(cell).then(|| self.chances[self.size.index(cell)]).filter(|chance| !chance.is_nan())
    }

    /// The covered cells that are proven safe, row by row.
    pub fn safe(&self) -> &[Cell] {
        &self.safe
    }

    /// The covered cells that are proven to be mines, row by row.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    /// A solution is inexact where the steps or the memory ran out. What is listed as proven still is, but there may
    /// be more, and the other probabilities are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Returns the way to what is proven. The list is empty where the position could be counted at once.
    pub(crate) fn local_proofs(&self) -> &[LocalProof] {
        &self.local_proofs
    }
}

/// The exact chance of a mine under every covered cell. Flags count as covered cells.
///
/// ```
/// use minesweeper::{Cell, Position, solve};
///
/// let position: Position = "4x2x2\n121H\nHHHH".parse()?;
/// let solution = solve(&position)?;
/// assert_eq!(solution.mines(), [Cell::new(0, 1), Cell::new(2, 1)]);
/// assert_eq!(solution.probability(Cell::new(1, 1)), Some(0.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position) -> Result<Solution, Impossible> {
    solve_within(position, &mut Budget::new(STEPS, &CancelToken::default()))
}

pub fn solve_within(position: &Position, budget: &mut Budget) -> Result<Solution, Impossible> {
    solve_near(position, position.size().centre(), budget)
}

/// Gives up as soon as the position turns out too tangled to count within the budget.
pub fn solve_exactly(position: &Position, budget: &mut Budget) -> Option<Solution> {
    let deducer = Deducer::settled(position);
    let analysis = deducer.analyse(position.mines(), budget).ok()?;
    analysis.exact.then(|| Solution::new(&deducer, &analysis, Vec::new()))
}

/// Where the position is too tangled to count, the search for local proofs starts at `focus`.
/// That search takes up to [`LOCAL_STEPS`] besides the budget.
pub fn solve_near(position: &Position, focus: Cell, budget: &mut Budget) -> Result<Solution, Impossible> {
    let deducer = Deducer::settled(position);
    let analysis = deducer.analyse(position.mines(), budget)?;
    finish_solving(deducer, analysis, position.mines(), focus, budget)
}

/// The rest of [`solve_near`], for a caller who has analysed a board of `total` mines already.
pub fn finish_solving(
    mut deducer: Deducer,
    mut analysis: Analysis,
    total: usize,
    focus: Cell,
    budget: &mut Budget,
) -> Result<Solution, Impossible> {
    let mut local_proofs = Vec::new();
    if !analysis.exact {
        for (site, mine) in analysis.certain() {
            local_proofs.push(LocalProof { site, mine, window: Window::WHOLE_BOARD });
            deducer.decide(site, mine);
        }
        let local = local::search(&mut deducer, &analysis.tangled, focus, budget.cancel)?;
        if !local.is_empty() {
            // The cells that are now decided may have cut the tangle into parts that can be counted.
            let second = deducer.analyse(total, budget)?;
            if second.exact {
                analysis = second;
            }
        }
        local_proofs.extend(local);
    }
    Ok(Solution::new(&deducer, &analysis, local_proofs))
}

impl Solution {
    /// What `deducer` has decided stands, and `analysis` gives the rest.
    fn new(deducer: &Deducer, analysis: &Analysis, local_proofs: Vec<LocalProof>) -> Self {
        let size = deducer.size();
        let mut statuses = Vec::with_capacity(size.area());
        deducer.rows().for_each(|row| statuses.extend_from_slice(row));
        // The table is in the order of `Status`, and has no branch to mispredict.
        let by_status = [analysis.free, 0.0, 1.0, f64::NAN, f64::NAN];
        let mut chances: Vec<f64> = statuses.iter().map(|&status| by_status[status as usize]).collect();
        // Proven cells are few, so one search finds both kinds.
        let is_free_certain = [0.0, 1.0].contains(&analysis.free);
        let certain = |status| (status != Status::Open) & ((status != Status::Undecided) | is_free_certain);
        let mut is_certain: Vec<u8> = statuses.into_iter().map(|status| u8::from(certain(status))).collect();
        for &(site, chance) in &analysis.chances {
            if deducer.status(site) == Status::Undecided {
                let index = size.index(deducer.cell(site));
                (chances[index], is_certain[index]) = (chance, u8::from((chance == 0.0) | (chance == 1.0)));
            }
        }
        let (mut safe, mut mines) =
            (Vec::with_capacity(deducer.safe.len() + 8), Vec::with_capacity(deducer.mines() + 8));
        deducer::nonzero(&is_certain).for_each(|index| {
            if chances[index] == 1.0 { mines.push(size.cell(index)) } else { safe.push(size.cell(index)) }
        });
        Self { size, chances, safe, mines, exact: analysis.exact, local_proofs }
    }
}
