//! A drill from a moment of a real game.
//!
//! A large board is cut down to the cells around the proof. The mines outside are dropped, so the numbers along the
//! cut change, and may give away easy cells. Those are opened, and the cut is kept if the same technique is still
//! needed in the same place. Otherwise a wider one is tried.

use std::sync::Arc;

use super::{Drill, by_single_numbers, flagged, safe_cells};
use crate::board::{Cell, Minefield, Position, Size, Tile};
use crate::coach::{Proof, Technique};
use crate::game::{Game, Move};
use crate::work::CancelToken;

/// A board of up to so many cells is never cut.
const SMALL_AREA: usize = 144;
/// No drill is larger.
const LARGEST_AREA: usize = 720;
const MARGINS: [u16; 4] = [3, 4, 6, Size::MAX_SIDE as u16];
/// The drill's proof must lie this near to the game's.
const SAME_PLACE: u16 = 2;

/// `proof` is what the player missed in `position`. Where no cut keeps it, the drill is another safe cell near it.
pub fn excerpt(field: &Minefield, position: &Position, proof: &Proof, cancel: &CancelToken) -> Option<Position> {
    let wanted = Technique::of(proof, position);
    let hardest = proof.steps.iter().rfind(|step| Technique::of_step(step, position) == wanted)?;
    let core: Vec<Cell> = hardest.numbers.iter().copied().chain([proof.cell]).collect();
    let is_small = field.size().area() <= SMALL_AREA;
    let margins = &MARGINS[if is_small { MARGINS.len() - 1 } else { 0 }..];
    let cuts = || margins.iter().filter_map(|&margin| Cut::around(&core, margin, field.size()));
    let same = cuts().find_map(|cut| {
        let drill = cut.drill(field, position, wanted, cancel).filter(|drill| drill.technique == wanted)?;
        let is_in_place = |&cell: &Cell| core.iter().any(|near| near.distance(cut.on_board(cell)) <= SAME_PLACE);
        drill.answers.iter().any(is_in_place).then_some(drill)
    });
    let drill = same.or_else(|| cuts().find_map(|cut| cut.drill(field, position, Technique::Single, cancel)))?;
    Some(drill.position)
}

struct Cut {
    corner: Cell,
    size: Size,
}

impl Cut {
    fn around(cells: &[Cell], margin: u16, board: Size) -> Option<Self> {
        let span = |of: fn(&Cell) -> u16, side: usize| {
            let first = cells.iter().map(of).min()?.saturating_sub(margin);
            Some((first, usize::from(cells.iter().map(of).max()? + margin + 1).min(side) - usize::from(first)))
        };
        let (column, width) = span(|cell| cell.column, board.width())?;
        let (row, height) = span(|cell| cell.row, board.height())?;
        let size = Size::new(width, height).ok().filter(|size| size.area() <= LARGEST_AREA)?;
        Some(Self { corner: Cell::new(column, row), size })
    }

    fn on_board(&self, cell: Cell) -> Cell {
        Cell::new(self.corner.column + cell.column, self.corner.row + cell.row)
    }

    /// Makes the drill, after opening all that anything easier than `least` proves.
    fn drill(&self, field: &Minefield, position: &Position, least: Technique, cancel: &CancelToken) -> Option<Drill> {
        let mines: Vec<bool> = self.size.cells().map(|cell| field.is_mine(self.on_board(cell))).collect();
        let part = Minefield::new(self.size, &mines).ok()?;
        let mut game = Game::undealt(part.spec());
        game.lay(Arc::new(part));
        let shown = |cell| position.tile(self.on_board(cell));
        let mut to_open: Vec<Cell> = self.size.cells().filter(|&cell| shown(cell).number().is_some()).collect();
        loop {
            for cell in to_open {
                game.play(Move::Open(cell));
            }
            let now = game.position();
            let board = by_single_numbers(&now);
            to_open = safe_cells(&board);
            if to_open.is_empty() || least == Technique::Single {
                // Where single numbers are the task, only the player's own flags help with it.
                let is_shown = |cell| to_open.is_empty() || shown(cell) == Tile::FLAG;
                let drill = Drill::of(flagged(&now, &board, is_shown), cancel)?;
                if drill.technique >= least {
                    return Some(drill);
                }
                to_open = vec![drill.proof()?.cell];
            }
        }
    }
}
