//! What each move does, and the Playing / Lost / Won state machine.

use super::{Game, Move, Phase, PlayedMove};
use crate::board::{Cell, Minefield, Tile};

impl Game {
    /// Plays a move, and says whether it changed anything. Nothing opens on an undealt board.
    pub fn play(&mut self, played: Move) -> bool {
        let last = PlayedMove { played, first_change: self.changes.len() };
        self.phase = match self.phase {
            Phase::Playing => self.play_on(played),
            locked @ (Phase::Lost | Phase::Won) => locked,
        };
        let changed = self.changes.len() > last.first_change;
        if changed {
            self.history.push(last);
        }
        changed
    }

    /// A win stands; any other move can be taken back.
    pub fn can_undo(&self) -> bool {
        self.phase != Phase::Won && !self.history.is_empty()
    }

    /// Reverses the last move, even a winning one.
    pub fn take_back(&mut self) {
        let Some(last) = self.history.pop() else { return };
        for (cell, before) in self.changes.split_off(last.first_change).into_iter().rev() {
            self.replace(cell, before);
        }
        self.phase = Phase::Playing;
    }

    /// The cells that a move opens by itself, before any flood.
    pub fn targets(&self, played: Move) -> Vec<Cell> {
        let mut cells = match played {
            Move::Open(cell) => vec![cell],
            Move::Chord(cell) if self.can_chord(cell) => self.size().neighbours(cell).collect(),
            _ => Vec::new(),
        };
        cells.retain(|&cell| self.tile(cell).can_open());
        cells
    }

    /// The unflagged neighbours of a number that has as many covered neighbours as mines.
    pub fn sure_mines(&self, cell: Cell) -> Vec<Cell> {
        let covered = self.size().neighbours(cell).filter(|&near| self.tile(near).number().is_none());
        let is_cornered = self.tile(cell).number() == Some(covered.clone().count() as u8);
        covered.filter(|&near| is_cornered && self.tile(near).can_open()).collect()
    }

    fn can_chord(&self, cell: Cell) -> bool {
        let flags = self.size().neighbours(cell).filter(|&near| self.tile(near) == Tile::FLAG).count();
        self.tile(cell).number().is_some_and(|number| number == 0 || usize::from(number) == flags)
    }

    fn play_on(&mut self, played: Move) -> Phase {
        match played {
            Move::Mark { cell, question } => self.mark(cell, question),
            Move::FlagAround(cell) => self.sure_mines(cell).into_iter().for_each(|near| self.show(near, Tile::FLAG)),
            Move::Open(_) | Move::Chord(_) => return self.open_all(self.targets(played)),
        }
        Phase::Playing
    }

    fn mark(&mut self, cell: Cell, question: bool) {
        match self.tile(cell) {
            Tile::COVERED => self.show(cell, Tile::FLAG),
            Tile::FLAG if question => self.show(cell, Tile::QUESTION),
            Tile::FLAG | Tile::QUESTION => self.show(cell, Tile::COVERED),
            _ => {}
        }
    }

    fn open_all(&mut self, targets: Vec<Cell>) -> Phase {
        let Some(field) = self.field.clone() else { return Phase::Playing };
        let mut zeros = Vec::new();
        for &cell in &targets {
            self.open(&field, cell, &mut zeros);
        }
        while let Some(zero) = zeros.pop() {
            for near in field.size().neighbours(zero) {
                if self.tile(near).can_open() {
                    self.open(&field, near, &mut zeros);
                }
            }
        }
        if targets.iter().any(|&cell| field.is_mine(cell)) {
            self.show_loss(&field);
            Phase::Lost
        } else if self.remaining() == 0 {
            self.show_win(&field);
            Phase::Won
        } else {
            Phase::Playing
        }
    }

    fn open(&mut self, field: &Minefield, cell: Cell, zeros: &mut Vec<Cell>) {
        let Some(number) = field.number(cell) else { return self.show(cell, Tile::EXPLODED) };
        self.show(cell, Tile::open(number));
        if number == 0 {
            zeros.push(cell);
        }
    }

    fn show_loss(&mut self, field: &Minefield) {
        for cell in field.size().cells() {
            match (self.tile(cell), field.is_mine(cell)) {
                (Tile::FLAG, true) => self.show(cell, Tile::FLAGGED_MINE),
                (Tile::FLAG, false) => self.show(cell, Tile::WRONG_FLAG),
                (Tile::COVERED | Tile::QUESTION, true) => self.show(cell, Tile::MINE),
                _ => {}
            }
        }
    }

    fn show_win(&mut self, field: &Minefield) {
        for cell in field.size().cells() {
            if self.tile(cell).can_open() {
                self.show(cell, Tile::FLAG);
            }
        }
    }

    fn show(&mut self, cell: Cell, tile: Tile) {
        let before = self.replace(cell, tile);
        self.changes.push((cell, before));
    }

    /// Every change of a tile goes through here, which keeps the counters true.
    pub(super) fn replace(&mut self, cell: Cell, tile: Tile) -> Tile {
        let before = std::mem::replace(&mut self.tiles[self.spec.size().index(cell)], tile);
        for (tile, change) in [(before, -1), (tile, 1)] {
            let counter = match tile {
                Tile::FLAG | Tile::FLAGGED_MINE | Tile::WRONG_FLAG => &mut self.flags,
                Tile::QUESTION => &mut self.question_marks,
                Tile::COVERED | Tile::MINE | Tile::EXPLODED => continue,
                _ => &mut self.opened,
            };
            *counter = counter.wrapping_add_signed(change);
        }
        before
    }
}
