//! Small positions in which a safe cell is to be found.

mod deal;
mod excerpt;
#[cfg(test)]
mod tests;

pub(super) use excerpt::excerpt;

use super::{Proof, Technique, prover};
use crate::board::{Cell, Position, Tile};
use crate::solver::{Deducer, Status, solve};
use crate::work::CancelToken;

#[derive(Clone, Debug)]
pub struct Drill {
    pub position: Position,
    /// Every cell that can be proven safe, by any reasoning. Each is a right answer.
    pub safe: Vec<Cell>,
    /// The easiest way to one of them.
    pub proof: Proof,
    pub technique: Technique,
}

impl Drill {
    /// `None` where no cell is safe.
    pub fn of(position: Position, cancel: &CancelToken) -> Option<Self> {
        let solution = solve(&position).ok().filter(|solution| solution.is_exact())?;
        let proof = prover::prove(&position, &solution, solution.safe(), position.size().centre(), cancel)?;
        Some(Self { technique: Technique::of(&proof, &position), safe: solution.safe().to_vec(), proof, position })
    }
}

/// All that single numbers prove.
fn by_single_numbers(position: &Position) -> Deducer {
    let mut board = Deducer::of(position);
    while board.advance_by_one_number() {}
    board
}

fn safe_cells(board: &Deducer) -> Vec<Cell> {
    board.safe.iter().map(|&site| board.cell(site)).collect()
}

/// With a flag on each mine that `board` knows and that `is_wanted`, and no other.
fn flagged(position: &Position, board: &Deducer, is_wanted: impl Fn(Cell) -> bool) -> Position {
    let tiles = position.size().cells().map(|cell| match board.status(board.site(cell)) {
        Status::Open => position.tile(cell),
        Status::Mine if is_wanted(cell) => Tile::FLAG,
        _ => Tile::COVERED,
    });
    Position::new(position.size(), position.mines(), tiles.collect())
}
