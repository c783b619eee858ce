//! Fair and Strict: what becomes of a guess, and the mines that are laid again for it.
//!
//! Mines move only where the cell's content must change, and then to a layout drawn evenly from all that fit. The
//! hidden layout therefore stays as random as it was dealt, and the odds stay exact.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::next_seed;
use crate::board::{Cell, Minefield, Position, Tile};
use crate::solver::{
    Deducer, NoLayout, Pocket, STEPS, Status, draw_layout, is_local_mine, pocket_around, solve_exactly,
};
use crate::work::{Budget, CancelToken};

/// A click waits for its ruling. Judging, drawing and a tangle each get so many steps, which take about a tenth of a second.
const RULING_STEPS: usize = STEPS / 20;
/// In a tangle, the mines move only so far from the cells that have to change.
const TANGLE_REACHES: [u16; 5] = [2, 3, 5, 8, 13];

/// What decides whether a guess survives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Luck {
    /// The mines stay where they were dealt.
    #[default]
    Plain,
    /// A forced guess is spared, and a needless one takes its chance.
    Fair,
    /// A forced guess is spared, and a needless one loses.
    Strict,
}

/// A move that is about to open cells.
pub struct Attempt<'a> {
    pub position: &'a Position,
    pub field: &'a Minefield,
    pub cells: &'a [Cell],
    pub is_chord: bool,
    /// These cells have shown their numbers and were covered again by an undo. They must not change.
    pub undone: &'a [Cell],
    /// This is the seed of the game.
    pub seed: u64,
}

#[derive(Debug, PartialEq)]
pub enum Ruling {
    Stands,
    /// The move is played on this layout.
    Moved(Minefield),
    /// The guess is to be spared, but no layout was found for that, so nothing opens.
    Refused,
}

impl Luck {
    /// Fair and Strict are offered up to this size, where a ruling and a stored layout still cost next to nothing.
    pub const MAX_CELLS: usize = 10_000;

    pub fn spares_guesses(self) -> bool {
        self != Self::Plain
    }

    /// Whether opening these cells can move mines. Most moves cannot, and are not worth an [`Attempt`].
    pub fn judges(self, field: &Minefield, cells: &[Cell], is_chord: bool) -> bool {
        if cells.iter().any(|&cell| field.is_mine(cell)) {
            self.spares_guesses() && !is_chord
        } else {
            self == Self::Strict && !cells.is_empty()
        }
    }

    pub fn rule(self, attempt: &Attempt) -> Ruling {
        if !self.judges(attempt.field, attempt.cells, attempt.is_chord) {
            return Ruling::Stands;
        }
        let plain = Deducer::settled(attempt.position);
        let cells = attempt.cells.iter().copied();
        let unproven: Vec<Cell> = cells.filter(|&cell| plain.status(plain.site(cell)) == Status::Undecided).collect();
        let cancel = CancelToken::default();
        match unproven[..] {
            [] => Ruling::Stands,
            [cell] if attempt.field.is_mine(cell) => attempt.spare(cell, &cancel),
            _ => attempt.punish(&unproven, &cancel).map_or(Ruling::Stands, Ruling::Moved),
        }
    }
}

impl Attempt<'_> {
    /// Only a proof lets the mine stay: that it is one, or that the guess was needless.
    fn spare(&self, cell: Cell, cancel: &CancelToken) -> Ruling {
        let budget = &mut Budget::new(RULING_STEPS, cancel);
        let Some(solution) = solve_exactly(self.position, budget) else { return self.spare_in_tangle(cell, cancel) };
        if solution.probability(cell) == Some(1.0) {
            return Ruling::Stands;
        }
        let mut board = self.board_with(cell, false);
        match pocket_around(self.position, &solution, cell, budget) {
            Pocket::Absent if !solution.safe().is_empty() => return Ruling::Stands,
            Pocket::Found(pocket) => self.keep(&mut board, |other| !pocket.contains(&other)),
            Pocket::Absent | Pocket::Unknown => {}
        }
        match self.draw(board, &mut Budget::new(RULING_STEPS, cancel)) {
            Ok(field) => Ruling::Moved(field),
            Err(NoLayout::Tangled) => self.spare_in_tangle(cell, cancel),
            Err(NoLayout::Impossible) => Ruling::Refused,
        }
    }

    /// The layouts cannot all be counted, so the mines beside the numbers stay, but for those near the change.
    fn spare_in_tangle(&self, cell: Cell, cancel: &CancelToken) -> Ruling {
        if is_local_mine(Deducer::settled(self.position), cell, &mut Budget::new(RULING_STEPS / 3, cancel)) {
            return Ruling::Stands;
        }
        let budget = &mut Budget::new(RULING_STEPS, cancel);
        let mut board = self.board_with(cell, false);
        board.settle();
        let has_changed = |&other: &Cell| match board.status(board.site(other)) {
            Status::Safe => self.field.is_mine(other),
            Status::Mine => !self.field.is_mine(other),
            Status::Undecided | Status::Open | Status::Outside => false,
        };
        let changed: Vec<Cell> = self.field.size().cells().filter(has_changed).collect();
        for reach in TANGLE_REACHES {
            let mut near = board.clone();
            let is_far = |other: Cell| changed.iter().all(|changed| changed.distance(other) > reach);
            self.keep(&mut near, |other| board.is_on_frontier(board.site(other)) && is_far(other));
            if let Ok(field) = self.draw(near, budget) {
                return Ruling::Moved(field);
            }
        }
        Ruling::Refused
    }

    /// A layout with a mine under one of the safe `cells`, if opening that one is proven to be a needless guess.
    fn punish(&self, cells: &[Cell], cancel: &CancelToken) -> Option<Minefield> {
        let budget = &mut Budget::new(RULING_STEPS, cancel);
        let solution = solve_exactly(self.position, budget).filter(|solution| !solution.safe().is_empty())?;
        let guesses =
            cells.iter().filter(|&&cell| solution.probability(cell) > Some(0.0) && !self.undone.contains(&cell));
        guesses
            .filter(|&&cell| matches!(pocket_around(self.position, &solution, cell, budget), Pocket::Absent))
            .find_map(|&cell| self.draw(self.board_with(cell, true), &mut Budget::new(RULING_STEPS, cancel)).ok())
    }

    /// Every number that has been shown, with `cell` decided.
    fn board_with(&self, cell: Cell, is_mine: bool) -> Deducer {
        let (size, mut tiles) = (self.field.size(), self.position.tiles().to_vec());
        for &undone in self.undone {
            tiles[size.index(undone)] = Tile::open(self.field.number(undone).expect("a number that was shown stays"));
        }
        let mut board = Deducer::of(&Position::new(size, self.position.mines(), tiles));
        board.decide(board.site(cell), is_mine);
        board
    }

    /// Decides the cells that are to `stay` as they are now.
    fn keep(&self, board: &mut Deducer, stays: impl Fn(Cell) -> bool) {
        for cell in self.field.size().cells().filter(|&cell| stays(cell)) {
            board.decide(board.site(cell), self.field.is_mine(cell));
        }
    }

    fn draw(&self, board: Deducer, budget: &mut Budget) -> Result<Minefield, NoLayout> {
        // The same click on the same position draws the same layout, so even a move that a kill has lost keeps its number.
        let opened = self.position.tiles().iter().filter(|tile| tile.number().is_some()).count();
        let which_move = (opened as u64) << 32 | self.field.size().index(self.cells[0]) as u64;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(next_seed(!self.seed) ^ which_move);
        let mines = draw_layout(board, self.position.mines(), &mut random, budget)?;
        Ok(Minefield::new(self.field.size(), &mines).expect("it has as many mines as before"))
    }
}
