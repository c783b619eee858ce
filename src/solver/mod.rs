//! Deductions and exact odds. It is handed what the player sees, never the minefield.
//!
//! [`Deducer`] settles what one or two numbers prove. What is left falls into independent
//! components, whose layouts are counted, and the mine total then ties those together.

mod analysis;
mod component;
mod counts;
mod deducer;
mod graph;
mod memory;
#[cfg(test)]
pub mod properties;
mod totals;
mod weight;

pub use analysis::{Layouts, Rule, analyse};
pub use deducer::{Deducer, Site, Status};

use crate::board::{Cell, Position, Size};
use crate::work::{Budget, CancelToken};

/// Steps for one position: a few seconds at most, and a million times what an Expert game needs.
pub const STEPS: usize = 600_000_000;

/// Why no layout of mines fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// The number in this cell cannot be met, alone or together with the numbers around it.
    #[error("impossible position: no layout of mines fits the numbers at and around {0}")]
    Numbers(Cell),
    /// The numbers need more mines than there are.
    #[error("impossible position: the numbers need more mines than the total")]
    TooFewMines,
    /// The covered cells have no room for all the mines.
    #[error("impossible position: the numbers leave no room for all the mines of the total")]
    TooManyMines,
    /// The numbers allow more mines and fewer, but not this total.
    #[error("impossible position: no layout that fits the numbers has exactly this mine total")]
    Total,
}

/// The chance of a mine under each covered cell.
#[derive(Clone, Debug)]
pub struct Solution {
    size: Size,
    /// Row by row; NaN where the cell is open.
    chances: Vec<f64>,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    exact: bool,
}

impl Solution {
    /// The chance of a mine in `cell`, or `None` where it is open or off the board.
    ///
    /// It is exactly 0 or 1 only where that is proven, never by rounding.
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

    /// False where the work budget ran out. What is listed as proven still is, but there may be more,
    /// and the other probabilities are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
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
    let mut deducer = Deducer::of(position);
    deducer.settle();
    let analysis = deducer.analyse(position.mines(), budget)?;

    let size = position.size();
    let mut chances = Vec::with_capacity(size.area());
    let by_status = [analysis.free, 0.0, 1.0, f64::NAN, f64::NAN];
    for row in deducer.rows() {
        chances.extend(row.iter().map(|&status| by_status[status as usize]));
    }
    for &(site, chance) in &analysis.chances {
        chances[size.index(deducer.cell(site))] = chance;
    }
    let (mut safe, mut mines) = (Vec::new(), Vec::new());
    for (row, chances) in (0..).zip(chances.chunks(size.width())) {
        for (column, &chance) in (0..).zip(chances) {
            if chance == 0.0 {
                safe.push(Cell::new(column, row));
            } else if chance == 1.0 {
                mines.push(Cell::new(column, row));
            }
        }
    }
    Ok(Solution { size, chances, safe, mines, exact: analysis.exact })
}
