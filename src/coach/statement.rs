//! One thing that the coach says in a proof, and the cells that it is about.

use super::Sum;
use crate::board::Cell;
use crate::language::Msg;

/// Every figure in a statement can be seen on the board, or is worked out from those that can.
#[derive(Clone, Debug)]
pub struct Statement {
    pub claim: Claim,
    /// The cell that it is most about comes last.
    pub cells: Vec<(Cell, CellRole)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellRole {
    /// A number to look at. Of a pair, the second has a mark of its own.
    Number(Label),
    /// A number that the supposition breaks.
    Broken,
    /// A known mine that the claim takes off a number or off the counter.
    Counted,
    /// A cell that two numbers share.
    Shared,
    Grouped(Label),
    Assumed {
        mine: bool,
        is_new: bool,
    },
    /// The cell follows from what is assumed.
    Follows {
        mine: bool,
        is_new: bool,
    },
    Proven {
        mine: bool,
    },
}

/// What a claim calls a number or a group of cells by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// The number is circled, and its cells are dotted.
    First,
    /// The number is in a hexagon, and its cells are striped.
    Second,
    /// Groups get letters only where there are more than two.
    Letter(char),
}

impl Label {
    pub(super) fn of_groups(count: usize) -> Vec<Self> {
        if count <= 2 { vec![Self::First, Self::Second] } else { ('A'..).take(count).map(Self::Letter).collect() }
    }
}

/// A number as it shows, and the mines that it still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    pub shown: u8,
    pub needed: u8,
}

/// Two numbers, of which the second needs as many more mines as it has cells to itself.
#[derive(Clone, Copy, Debug)]
pub struct PairClaim {
    pub needs: [Need; 2],
    /// How many cells that settles.
    pub safe: usize,
    pub mines: usize,
}

/// A message and the figures that it is filled with. The last few have messages of their own, which `words` picks.
#[derive(Clone, Debug)]
pub enum Claim {
    Plain(Msg),
    /// A number as it shows, and how many cells or mines are said of it.
    Number(Msg, u8, usize),
    /// What the number with this label still needs.
    Need(Msg, Need, Label),
    /// The mines that the group with this label holds at least, or at most.
    Group(Msg, Label, i64),
    Pair(Msg, PairClaim),
    /// A pattern's name.
    Pattern(Msg, &'static str),
    /// The two groups give the number between them at most `given` mines, and it needs so many more.
    NeedsMore {
        shown: u8,
        given: usize,
        mines: usize,
    },
    /// So many mines are left, apart from those that the statement counts.
    MinesLeft(i64),
    /// The sum comes out at the mines that are left, which settles every other cell.
    Count(Sum),
    CountFails(Sum),
    Case(Vec<u8>),
    SupposedNeeds([Need; 2]),
}
