//! Judging a move by what was visible before it.

use serde::Serialize;

use super::{Choice, Proof, prover, safest};
use crate::advise::Style;
use crate::board::{Cell, Position, Tile};
use crate::game::{Move, Phase};
use crate::generate::Luck;
use crate::replay::TimedGame;
use crate::solver::{Pocket, STEPS, Solution, pocket_around, solve_near};
use crate::work::{Budget, CancelToken};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    ProvenMine,
    NeedlessGuess,
    #[default]
    ForcedGuess,
}

/// What it was to open a cell that was not provably safe.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Verdict {
    pub kind: Kind,
    pub cell: Cell,
    pub probability: f64,
    /// Says whether the kind and the probability are proven. If not, a forced guess means only that no safe cell
    /// was found, and a needless one only that another cell was safe. A proven mine is always exact.
    #[serde(skip_serializing_if = "is_true")]
    pub exact: bool,
    /// The best guess where there is a `choice`, and else the least risky cell.
    #[serde(skip)]
    pub best: (Cell, f64),
    /// How a guess with nothing safe compares with the best.
    #[serde(skip)]
    pub choice: Option<Choice>,
    /// Nothing could ever settle these cells, which made the guess forced although others were safe.
    #[serde(skip)]
    pub pocket: Vec<Cell>,
    /// The wrong flags that led a chord to the mine.
    #[serde(skip)]
    pub misled_by: Vec<Cell>,
    #[serde(skip)]
    pub luck: Luck,
    /// The cell held a mine, which was moved.
    #[serde(skip)]
    pub is_rescue: bool,
    /// The search for local proofs started here. From here, [`Self::proof`] finds the same ones again.
    #[serde(skip)]
    focus: Cell,
}

fn is_true(value: &bool) -> bool {
    *value
}

impl Verdict {
    /// Returns the position before a lost game's last move, and the verdict on that move.
    pub fn of_loss(timed: &TimedGame, cancel: &CancelToken) -> Option<(Position, Self)> {
        let game = timed.game();
        if game.phase() != Phase::Lost {
            return None;
        }
        let fatal: Vec<Cell> = game.fatal_cells().collect();
        let misled_by = match game.last_move()? {
            Move::Chord(cell) => {
                game.size().neighbours(cell).filter(|&near| game.tile(near) == Tile::WRONG_FLAG).collect()
            }
            _ => Vec::new(),
        };
        let position = game.position_before();
        let mut verdict =
            Self { misled_by, luck: timed.luck(), ..Self::of(&position, &fatal, &mut Budget::new(STEPS, cancel))? };
        // An untouched board shows its start, which makes that cell known to be safe.
        if let Some(start) = timed.safe_start()
            && position.tiles().iter().all(|tile| tile.number().is_none())
        {
            verdict.kind = Kind::NeedlessGuess;
            verdict.best = (start, 0.0);
        }
        let verdict = verdict.compared(&position, Style::QUICK, cancel);
        Some((position, verdict))
    }

    /// Adds the `choice`, if nothing was safe. Where a forced guess is spared, none is better than another.
    pub fn compared(mut self, position: &Position, style: Style, cancel: &CancelToken) -> Self {
        if self.kind == Kind::ForcedGuess && self.exact && self.pocket.is_empty() && !self.luck.spares_guesses() {
            self.choice = Choice::of(position, self.cell, &style, cancel);
            self.best = self.choice.map_or(self.best, |choice| (choice.best.cell, choice.best.probability));
        }
        self
    }

    /// A rescued guess counts as forced unless it is `judged` exactly.
    pub(super) fn of_rescue(judged: Option<Self>, cell: Cell, luck: Luck) -> Self {
        let (kind, best) = (Kind::ForcedGuess, (cell, 0.5));
        let unjudged = || Self { kind, cell, probability: 0.5, best, luck, focus: cell, ..Self::default() };
        Self { is_rescue: true, ..judged.filter(|verdict| verdict.exact).unwrap_or_else(unjudged) }
    }

    /// Judges the riskiest of `opened`. There is no verdict where all of them were provably safe.
    pub fn of(position: &Position, opened: &[Cell], budget: &mut Budget) -> Option<Self> {
        let solution = solve_near(position, *opened.first()?, budget).ok()?;
        Self::from_solution(position, &solution, opened, budget)
    }

    /// `solution` was solved near the first of `opened`.
    pub(super) fn from_solution(
        position: &Position,
        solution: &Solution,
        opened: &[Cell],
        budget: &mut Budget,
    ) -> Option<Self> {
        let risks = opened.iter().rev().filter_map(|&cell| Some((cell, solution.probability(cell)?)));
        let (cell, probability) = risks.filter(|&(_, chance)| chance > 0.0).max_by(|a, b| a.1.total_cmp(&b.1))?;
        let (best, exact) = (safest(position, solution, Some(cell))?, solution.is_exact());
        let mut verdict =
            Self { kind: Kind::NeedlessGuess, cell, probability, exact, best, focus: opened[0], ..Self::default() };
        if probability == 1.0 {
            verdict.kind = Kind::ProvenMine;
            verdict.exact = true;
        } else if solution.safe().is_empty() {
            verdict.kind = Kind::ForcedGuess;
        } else if solution.is_exact() {
            match pocket_around(position, solution, cell, budget) {
                Pocket::Found(cells) => {
                    verdict.kind = Kind::ForcedGuess;
                    verdict.pocket = cells;
                }
                Pocket::Absent => {}
                Pocket::Unknown => verdict.exact = false,
            }
        }
        Some(verdict)
    }

    /// Proves that the cell was a mine, or that another was safe. A forced guess has no proof.
    pub fn proof(&self, position: &Position, cancel: &CancelToken) -> Option<Proof> {
        if self.kind == Kind::ForcedGuess {
            return None;
        }
        let solution = solve_near(position, self.focus, &mut Budget::new(STEPS, cancel)).ok()?;
        let goals = if self.kind == Kind::ProvenMine { &[self.cell] } else { solution.safe() };
        prover::prove(position, &solution, goals, self.cell, cancel)
    }
}
