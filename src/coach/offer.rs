//! The easiest reasoning that would have found a safe cell, followed through a game.

use crate::board::{Cell, Position};
use crate::game::Game;
use crate::solver::{Deducer, Status, solve_within};
use crate::work::Budget;

/// What it costs to go over the board, apart from the counting.
pub const STEPS_A_CELL: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reasoning {
    /// One number at a time was enough.
    Single,
    Pair,
    /// More numbers were needed together, or the mine total.
    Harder,
    /// No cell was safe.
    Guess,
    /// The position was too large or too tangled to tell.
    Unknown,
}

impl Reasoning {
    pub const ALL: [Self; 5] = [Self::Single, Self::Pair, Self::Harder, Self::Guess, Self::Unknown];
}

/// Two players who see every opened cell: one reads single numbers only, and the other pairs too.
pub struct Offer {
    singles: Deducer,
    pairs: Deducer,
}

fn has_safe_cell(deducer: &mut Deducer) -> bool {
    while deducer.safe.last().is_some_and(|&site| deducer.status(site) != Status::Safe) {
        deducer.safe.pop();
    }
    !deducer.safe.is_empty()
}

/// Tells `deducer` the cells that the last move of `game` has opened.
pub fn follow(deducer: &mut Deducer, game: &Game) {
    for &(cell, _) in game.last_changes() {
        if let Some(number) = game.tile(cell).number() {
            deducer.decide(deducer.site(cell), false);
            deducer.open(deducer.site(cell), number);
        }
    }
}

impl Offer {
    pub fn new(position: &Position) -> Self {
        Self { singles: Deducer::of(position), pairs: Deducer::of(position) }
    }

    pub fn follow(&mut self, game: &Game) {
        follow(&mut self.singles, game);
        follow(&mut self.pairs, game);
    }

    /// Whether single numbers had proven `cell` safe at the last call of [`Self::easiest`].
    pub fn is_plainly_safe(&self, cell: Cell) -> bool {
        self.singles.status(self.singles.site(cell)) == Status::Safe
    }

    pub fn easiest(&mut self, game: &Game, budget: &mut Budget) -> Reasoning {
        while self.singles.advance_by_one_number() {}
        if has_safe_cell(&mut self.singles) {
            return Reasoning::Single;
        }
        self.pairs.settle();
        if has_safe_cell(&mut self.pairs) {
            return Reasoning::Pair;
        }
        if budget.spend(STEPS_A_CELL * game.size().area()).is_err() {
            return Reasoning::Unknown;
        }
        match solve_within(&game.position(), budget).ok() {
            Some(solution) if !solution.safe().is_empty() => Reasoning::Harder,
            Some(solution) if solution.is_exact() => Reasoning::Guess,
            _ => Reasoning::Unknown,
        }
    }
}
