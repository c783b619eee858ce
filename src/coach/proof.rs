use super::cases::ArgumentLine;
use super::count::Sum;
use super::pair::{Pair, Pattern};
use super::trio::Trio;
use crate::board::Cell;

/// Why `cell` is safe, or why it is a mine.
#[derive(Clone, Debug)]
pub struct Proof {
    pub cell: Cell,
    pub steps: Vec<ProofStep>,
}

/// A step follows from its numbers, from the earlier steps and, where it says so, from the mine total.
#[derive(Clone, Debug)]
pub struct ProofStep {
    pub numbers: Vec<Cell>,
    pub uses_mine_count: bool,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    pub reason: Reason,
}

#[derive(Clone, Debug)]
pub enum Reason {
    /// The number has all its mines already.
    Satisfied,
    /// The number needs every cell that it has left.
    Cornered,
    Pair {
        pair: Pair,
        pattern: Option<Pattern>,
    },
    Trio(Trio),
    /// The numbers take all the mines that are left, or leave exactly enough for every other cell. There may be no numbers.
    Count(Sum),
    /// The opposite leads to a contradiction.
    Cases(Vec<ArgumentLine>),
}
