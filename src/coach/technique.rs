//! The kinds of reasoning that hints name and drills train.

use super::knowledge::{pair, partners};
use super::pair::{Pair, Pattern, pattern_of};
use super::proof::{Proof, ProofStep, Reason};
use crate::board::{Cell, Position, Tile};
use crate::solver::{Deducer, Rule};

/// The techniques stand in the order of the course, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    Single,
    /// Two equal numbers, of which one sees all the cells of the other.
    OneOne,
    /// Two numbers that differ by as many mines as the greater has cells to itself.
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// One of the patterns above shows once known mines are taken off.
    Reduction,
    /// Two numbers in a line, with shared cells on both sides of it.
    Hole,
    /// A number, and the two that stand beside it at a right angle.
    Corner,
    /// Any other three or more numbers.
    Chain,
    Counting,
    /// Nothing is safe, and the guess is to be found that wins most often.
    Endgame,
}

impl Technique {
    pub const ALL: [Self; 11] = [
        Self::Single,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::Hole,
        Self::Corner,
        Self::Chain,
        Self::Counting,
        Self::Endgame,
    ];

    /// Lists the techniques that find a safe cell.
    pub fn proving() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&technique| technique != Self::Endgame)
    }

    /// The step of the course after this one.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The flag, the JSON and the database all spell it so.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduction => "reduction",
            Self::Hole => "hole",
            Self::Corner => "corner",
            Self::Chain => "chain",
            Self::Counting => "counting",
            Self::Endgame => "endgame",
        }
    }

    /// A proof's technique is that of its hardest step.
    pub fn of(proof: &Proof, position: &Position) -> Self {
        proof.steps.iter().map(|step| Self::of_step(step, position)).max().unwrap_or(Self::Single)
    }

    pub(super) fn of_step(step: &ProofStep, position: &Position) -> Self {
        match (&step.reason, &step.numbers[..]) {
            _ if step.uses_mine_count => Self::Counting,
            (Reason::Satisfied | Reason::Cornered, _) => Self::Single,
            (Reason::Pair { pair, pattern }, _) => Self::of_pair(pair, pattern.as_ref(), |cell| position.tile(cell)),
            (_, &[a, b, c]) if is_corner(a, b, c) || is_corner(b, a, c) || is_corner(c, a, b) => Self::Corner,
            _ => Self::Chain,
        }
    }

    fn of_pair(pair: &Pair, row: Option<&Pattern>, tile: impl Fn(Cell) -> Tile) -> Self {
        let Pair { numbers: [a, b], needs, ref shared } = *pair;
        let has_both_sides = |of: fn(&Cell) -> u16| {
            of(&a) == of(&b)
                && shared.iter().any(|cell| of(cell) < of(&a))
                && shared.iter().any(|cell| of(cell) > of(&a))
        };
        let reads = |cells: &[Cell], numbers: &[u8]| {
            cells.iter().map(|&cell| tile(cell).number()).eq(numbers.iter().copied().map(Some))
        };
        let row = row.map_or(&[][..], |pattern| &pattern.numbers);
        if has_both_sides(|cell| cell.column) || has_both_sides(|cell| cell.row) {
            Self::Hole
        } else if reads(row, &[1, 2, 2, 1]) {
            Self::OneTwoTwoOne
        } else if reads(row, &[1, 2, 1]) {
            Self::OneTwoOne
        } else if !reads(&[a, b], &needs) || row.len() > 2 {
            Self::Reduction
        } else if needs[0] == needs[1] {
            Self::OneOne
        } else {
            Self::OneTwo
        }
    }

    /// Returns the easiest technique by which two numbers prove anything more than `board` holds.
    pub(super) fn easiest_pair(position: &Position, board: &Deducer) -> Option<Self> {
        let pairs = board.live_numbers().flat_map(|a| partners(board, a).into_iter().map(move |b| (a, b)));
        let proving = pairs.map(|(a, b)| (board.rule(a), board.rule(b))).filter(|(a, b)| !pair(a, b).is_empty());
        proving.map(|(a, b)| Self::of_rules(board, &a, &b, |cell| position.tile(cell))).min()
    }

    /// Names the deduction from two numbers, of which `greater` needs as many more mines as it has cells to itself.
    pub(super) fn of_rules(board: &Deducer, lesser: &Rule, greater: &Rule, tile: impl Fn(Cell) -> Tile) -> Self {
        Self::of_pair(&Pair::of(board, lesser, greater), pattern_of(board, lesser, greater).as_ref(), tile)
    }
}

fn is_corner(middle: Cell, a: Cell, b: Cell) -> bool {
    middle.is_beside(a) && middle.is_beside(b) && a.distance(b) == 1
}
