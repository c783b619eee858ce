//! One thing that the coach says in a proof, and the cells that it is about.

use crate::board::Cell;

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

#[derive(Clone, Debug)]
pub struct SumClaim {
    /// Each group's mines.
    pub terms: Vec<i64>,
    /// Where the terms are the groups' most, this counts the cells in no group.
    pub elsewhere: Option<i64>,
    pub supposed: i64,
    pub left: i64,
}

#[derive(Clone, Debug)]
pub enum Claim {
    Satisfied {
        shown: u8,
        safe: usize,
    },
    Cornered(Need),
    /// Takes the known mines off a number.
    Reduction {
        label: Label,
        need: Need,
    },
    /// A pattern `is_reduced` where known mines must be taken off the numbers first.
    Pattern {
        name: &'static str,
        is_reduced: bool,
    },
    Pair(PairClaim),
    /// Two numbers in a line share cells on both sides of it.
    Hole,
    /// A 1-2-1 or a 1-2-2-1 works from both ends, and its mines face the numbers that show this.
    BothEnds {
        faced: u8,
    },
    /// The second half of a pair that finds both mines and safe cells.
    PairFills(PairClaim),
    /// So many mines are left, apart from those that the statement counts.
    MinesLeft(i64),
    /// What the cells of a group of one number hold.
    GroupOfOne {
        label: Label,
        need: Need,
    },
    GroupAtLeast {
        label: Label,
        mines: i64,
    },
    GroupAtMost {
        label: Label,
        mines: i64,
    },
    /// A number has too few other cells, so it puts at least so many mines into a group.
    PutsIn {
        label: Label,
        shown: u8,
        mines: usize,
    },
    /// A number that touches all the dotted cells needs so many more, which are in the striped ones.
    PassesOn(Need),
    /// The striped cells hold all that a number needs.
    EndsChain {
        shown: u8,
        safe: usize,
    },
    /// The two groups give the number between them at most `given` mines, and it needs so many more.
    NeedsMore {
        shown: u8,
        given: usize,
        mines: usize,
    },
    /// The number between the two groups takes all their mines.
    TakesAll {
        shown: u8,
    },
    /// The two groups fill the number between them.
    IsFilled {
        shown: u8,
        safe: usize,
    },
    /// The filled number leaves the outer ones no more in the groups.
    OuterMines,
    /// The sum comes out at the mines that are left, which settles every other cell.
    Count(SumClaim),
    Suppose {
        mine: bool,
    },
    Case {
        path: Vec<u8>,
    },
    EitherWay,
    ForcesMines(Need),
    ForcesSafe {
        shown: u8,
        safe: usize,
    },
    SupposedNeeds([Need; 2]),
    SupposedPair(PairClaim),
    TooMany {
        shown: u8,
        count: u8,
    },
    TooFew {
        shown: u8,
        count: u8,
    },
    CountFails(SumClaim),
    AndSoOn,
    Refuted {
        mine: bool,
    },
}
