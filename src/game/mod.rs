//! The rules: the only code that changes a game.

#[cfg(test)]
mod properties;
mod rules;

use std::sync::Arc;

use crate::board::{Cell, Diagram, Measures, Minefield, Position, Size, Spec, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Playing,
    Lost,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Cell),
    Chord(Cell),
    /// Flags a number's covered neighbours, where they can only be mines.
    FlagAround(Cell),
    /// Steps a cell from covered to flagged and back, through a question mark if asked.
    Mark {
        cell: Cell,
        question: bool,
    },
}

impl Move {
    pub fn opens_cells(self) -> bool {
        matches!(self, Self::Open(_) | Self::Chord(_))
    }

    pub fn cell(self) -> Cell {
        match self {
            Self::Open(cell) | Self::Chord(cell) | Self::FlagAround(cell) | Self::Mark { cell, .. } => cell,
        }
    }
}

/// A move that changed something, and where its changes start.
#[derive(Clone, Copy, Debug)]
struct PlayedMove {
    played: Move,
    first_change: usize,
}

#[derive(Clone, Debug)]
pub struct Game {
    spec: Spec,
    /// There is no field until the first click deals the mines.
    field: Option<Arc<Minefield>>,
    tiles: Vec<Tile>,
    phase: Phase,
    opened: usize,
    flags: usize,
    question_marks: usize,
    history: Vec<PlayedMove>,
    /// Each cell that changed, with what it showed before.
    changes: Vec<(Cell, Tile)>,
}

impl Game {
    pub fn undealt(spec: Spec) -> Self {
        Self {
            spec,
            field: None,
            tiles: vec![Tile::COVERED; spec.size().area()],
            phase: Phase::Playing,
            opened: 0,
            flags: 0,
            question_marks: 0,
            history: Vec::new(),
            changes: Vec::new(),
        }
    }

    /// A game that only shows a diagram. It has no mines, so nothing opens on it.
    pub fn showing(diagram: &Diagram) -> Self {
        let mines = diagram.mines.unwrap_or(0).min(diagram.size.area() - 1);
        let mut game = Self::undealt(Spec::new(diagram.size, mines).expect("a cell is left"));
        diagram.size.cells().for_each(|cell| _ = game.replace(cell, diagram.tile(cell)));
        game
    }

    pub fn lay(&mut self, field: Arc<Minefield>) {
        assert!(self.field.is_none() && field.spec() == self.spec);
        self.field = Some(field);
    }

    /// Puts the mines elsewhere, unless that would make an open number untrue. Says whether it has.
    pub fn lay_again(&mut self, field: Arc<Minefield>) -> bool {
        let stays_true = |cell| self.tile(cell).number().is_none_or(|number| field.number(cell) == Some(number));
        let fits = field.spec() == self.spec && self.size().cells().all(stays_true);
        if fits {
            self.field = Some(field);
        }
        fits
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn field(&self) -> Option<&Arc<Minefield>> {
        self.field.as_ref()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size().index(cell)]
    }

    /// What the solver may know.
    pub fn position(&self) -> Position {
        Position::new(self.size(), self.spec.mines(), self.tiles.clone())
    }

    pub fn position_before(&self) -> Position {
        let mut tiles = self.tiles.clone();
        for &(cell, before) in self.last_changes() {
            tiles[self.size().index(cell)] = before;
        }
        Position::new(self.size(), self.spec.mines(), tiles)
    }

    /// Safe cells still covered.
    pub fn remaining(&self) -> usize {
        self.spec.safe_cells().saturating_sub(self.opened)
    }

    pub fn mines_left(&self) -> i64 {
        self.spec.mines() as i64 - self.flags as i64
    }

    pub fn has_opened(&self) -> bool {
        self.opened > 0 || self.phase == Phase::Lost
    }

    /// Nothing is open, flagged or marked.
    pub fn is_untouched(&self) -> bool {
        !self.has_opened() && self.flags + self.question_marks == 0
    }

    /// The moves that have changed the board, and were not taken back.
    pub fn move_count(&self) -> usize {
        self.history.len()
    }

    pub fn last_move(&self) -> Option<Move> {
        self.history.last().map(|last| last.played)
    }

    /// The cells that the last move changed, with what they showed before.
    pub fn last_changes(&self) -> &[(Cell, Tile)] {
        self.history.last().map_or(&[], |last| &self.changes[last.first_change..])
    }

    /// The cells whose numbers the last move has shown.
    pub fn last_uncovered(&self) -> impl Iterator<Item = Cell> {
        self.last_changes().iter().map(|&(cell, _)| cell).filter(|&cell| self.tile(cell).number().is_some())
    }

    /// The cells that the last move opened by itself, before any flood.
    pub fn last_opened(&self) -> Vec<Cell> {
        let Some(played) = self.last_move() else { return Vec::new() };
        let reach = u16::from(matches!(played, Move::Chord(_)));
        let is_open = |&cell: &Cell| self.tile(cell).number().is_some() || self.tile(cell) == Tile::EXPLODED;
        let changed = self.last_changes().iter().map(|&(cell, _)| cell);
        changed.filter(|cell| cell.distance(played.cell()) <= reach).filter(is_open).collect()
    }

    /// The mines that the losing move opened.
    pub fn fatal_cells(&self) -> impl Iterator<Item = Cell> {
        self.mistakes().filter(|&cell| self.tile(cell) == Tile::EXPLODED)
    }

    /// The mines that the losing move opened, and the flags that it showed to be wrong.
    pub fn mistakes(&self) -> impl Iterator<Item = Cell> {
        let changes = if self.phase == Phase::Lost { self.last_changes() } else { &[] };
        let cells = changes.iter().map(|&(cell, _)| cell);
        cells.filter(|&cell| matches!(self.tile(cell), Tile::EXPLODED | Tile::WRONG_FLAG))
    }

    pub fn measures(&self) -> Option<Measures> {
        Some(Measures::new(self.field.as_ref()?, |cell| self.tile(cell).number().is_some()))
    }
}
