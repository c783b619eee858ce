//! What the engine does next, when it plays for someone to watch.

use super::{BestGuess, safest};
use crate::advise::{Ground, Style};
use crate::board::{Cell, Position, Tile};
use crate::solver::{STEPS, solve_within};
use crate::work::{Budget, CancelToken};

pub enum Plan {
    /// Each cell that is certain and does not show it yet, the nearest last, and whether it is a mine.
    Certain(Vec<(Cell, bool)>),
    Guess(BestGuess),
}

impl Plan {
    pub fn of(position: &Position, near: Cell, cancel: &CancelToken) -> Option<Self> {
        let solution = solve_within(position, &mut Budget::new(STEPS, cancel)).ok()?;
        let unflagged = solution.mines().iter().filter(|&&cell| position.tile(cell) != Tile::FLAG);
        let mut cells: Vec<(Cell, bool)> =
            solution.safe().iter().map(|&cell| (cell, false)).chain(unflagged.map(|&cell| (cell, true))).collect();
        cells.sort_by_key(|&(cell, is_mine)| std::cmp::Reverse((cell.distance(near), !is_mine)));
        if !cells.is_empty() {
            return Some(Self::Certain(cells));
        }
        let (cell, probability) = safest(position, &solution, Some(near))?;
        let safest = BestGuess { cell, probability, ground: Ground::Rough, win: None, least_probability: probability };
        let best = solution.is_exact().then(|| BestGuess::of(position, probability, &Style::QUICK, cancel)).flatten();
        Some(Self::Guess(best.unwrap_or(safest)))
    }
}
