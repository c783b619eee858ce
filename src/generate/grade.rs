//! How hard the logic is that a board needs.
//!
//! The board is played with the easiest reasoning that still proves something. A *round* is a stop at which the easier
//! kinds have run out. All that the next kind proves there is taken together, so the order of play does not matter.

use super::no_guess::DRAW_STEPS;
use super::patchwork::Patchwork;
use crate::board::{Cell, Minefield};
use crate::work::{Budget, CancelToken, Exhausted};

/// What a full analysis of an ordinary position costs, beside the opening of one cell.
const ANALYSIS_STEPS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Single numbers are enough.
    Easy,
    /// The board needs pairs of numbers.
    Medium,
    /// Once or twice the board needs more numbers together, or the mine total.
    Hard,
    Evil,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];
    pub(super) const EVIL_ROUNDS: usize = 3;

    pub fn of(field: &Minefield, start: Cell, cancel: &CancelToken) -> Option<Self> {
        Rounds::of(field, start, cancel).map(Rounds::grade)
    }

    /// The flag, the JSON and the settings all spell it so.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rounds {
    pub pair: usize,
    pub hard: usize,
}

impl Rounds {
    /// A board has no rounds where it needs a guess, or is too tangled to tell.
    pub fn of(field: &Minefield, start: Cell, cancel: &CancelToken) -> Option<Self> {
        let size = field.size();
        field.number(start)?;
        let mut board = Patchwork::new(size);
        board.lay(size.cells().filter(|&cell| field.is_mine(cell)));
        let run = Run::of(&mut board, start, Grade::Evil, &mut Budget::new(usize::MAX, cancel)).ok()?;
        run.is_cleared.then_some(run.rounds)
    }

    pub fn grade(self) -> Grade {
        match self {
            Self { hard: Grade::EVIL_ROUNDS.., .. } => Grade::Evil,
            Self { hard: 1.., .. } => Grade::Hard,
            Self { pair: 1.., .. } => Grade::Medium,
            _ => Grade::Easy,
        }
    }
}

/// How far a layout can be played within a grade.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    pub rounds: Rounds,
    pub is_cleared: bool,
    pub opened: usize,
    /// How many cells were open at the first hard round, and at the last.
    pub hard_at: Option<(usize, usize)>,
}

impl Run {
    pub fn of(board: &mut Patchwork, start: Cell, hardest: Grade, budget: &mut Budget) -> Result<Self, Exhausted> {
        let area = board.size().area();
        let mut analysis_budget = Budget::new(DRAW_STEPS + 100 * area, budget.cancel);
        let mut run = Self::default();
        board.restart(start);
        loop {
            while board.advance_by_singles() {}
            (run.opened, run.is_cleared) = (board.opened(), board.is_cleared());
            if run.is_cleared || hardest == Grade::Easy {
                break;
            }
            if board.advance_by_all_pairs() {
                run.rounds.pair += 1;
                continue;
            }
            let rounds = Rounds { hard: run.rounds.hard + 1, ..run.rounds };
            if rounds.grade() > hardest {
                break;
            }
            budget.spend(ANALYSIS_STEPS)?;
            if analysis_budget.spend(area / 8).is_err() || !board.advance_by_everything(&mut analysis_budget) {
                break;
            }
            run.rounds = rounds;
            run.hard_at = Some((run.hard_at.map_or(run.opened, |(first, _)| first), run.opened));
        }
        budget.spend(run.opened + area / 4 + 1)?;
        Ok(run)
    }

    pub fn has_grade(&self, grade: Grade) -> bool {
        self.is_cleared && self.rounds.grade() == grade
    }
}
