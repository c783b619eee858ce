//! Judging a move by what was visible before it.

use serde::Serialize;

use super::{Proof, pocket, prover, safest};
use crate::board::{Cell, Position, Tile};
use crate::game::{Game, Move, Phase};
use crate::solver::{STEPS, Solution, solve_within};
use crate::work::{Budget, CancelToken};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    ProvenMine,
    NeedlessGuess,
    ForcedGuess,
}

/// What it was to open a cell that was not provably safe.
#[derive(Clone, Debug, Serialize)]
pub struct Verdict {
    pub kind: Kind,
    pub cell: Cell,
    pub probability: f64,
    /// False where the solver's budget ran out, and the probability is an estimate.
    #[serde(skip)]
    pub exact: bool,
    /// The least risky cell at the time.
    #[serde(skip)]
    pub best: (Cell, f64),
    /// For a forced guess while other cells were safe, the cells that nothing could ever settle.
    #[serde(skip)]
    pub pocket: Vec<Cell>,
    /// The wrong flags that led a chord to the mine.
    #[serde(skip)]
    pub misled_by: Vec<Cell>,
}

impl Verdict {
    /// For a lost game, the position before its last move and the verdict on that move.
    /// An untouched board shows its `start`, which makes that cell known to be safe.
    pub fn of_loss(mut game: Game, start: Option<Cell>, cancel: &CancelToken) -> Option<(Position, Self)> {
        let fatal: Vec<Cell> = game.fatal_cells().collect();
        let misled_by = match game.last_move().filter(|_| game.phase() == Phase::Lost)? {
            Move::Chord(cell) => {
                game.size().neighbours(cell).filter(|&near| game.tile(near) == Tile::WRONG_FLAG).collect()
            }
            _ => Vec::new(),
        };
        game.take_back();
        let position = game.position();
        let mut verdict = Self { misled_by, ..Self::of(&position, &fatal, &mut Budget::new(STEPS, cancel))? };
        if let Some(start) =
            start.filter(|&start| !game.has_opened() && game.field().is_some_and(|field| !field.is_mine(start)))
        {
            (verdict.kind, verdict.best) = (Kind::NeedlessGuess, (start, 0.0));
        }
        Some((position, verdict))
    }

    /// On the riskiest of `opened`; `None` where all of them were provably safe.
    pub fn of(position: &Position, opened: &[Cell], budget: &mut Budget) -> Option<Self> {
        let solution = solve_within(position, budget).ok()?;
        let risks = opened.iter().rev().filter_map(|&cell| Some((cell, solution.probability(cell)?)));
        let (cell, probability) = risks.filter(|&(_, chance)| chance > 0.0).max_by(|a, b| a.1.total_cmp(&b.1))?;
        let (kind, pocket) = judge(position, &solution, cell, budget);
        let best = safest(position, &solution, Some(cell))?;
        Some(Self { kind, cell, probability, exact: solution.is_exact(), best, pocket, misled_by: Vec::new() })
    }

    /// That the cell was a mine, or that another was safe. A forced guess has none.
    pub fn proof(&self, position: &Position, cancel: &CancelToken) -> Option<Proof> {
        let goals = match self.kind {
            Kind::ProvenMine => vec![self.cell],
            Kind::NeedlessGuess => solve_within(position, &mut Budget::new(STEPS, cancel)).ok()?.safe().to_vec(),
            Kind::ForcedGuess => return None,
        };
        prover::prove(position, &goals, Some(self.cell), cancel)
    }
}

fn judge(position: &Position, solution: &Solution, cell: Cell, budget: &mut Budget) -> (Kind, Vec<Cell>) {
    if solution.probability(cell) == Some(1.0) {
        (Kind::ProvenMine, Vec::new())
    } else if solution.safe().is_empty() {
        (Kind::ForcedGuess, Vec::new())
    } else {
        let pocket = solution.is_exact().then(|| pocket::around(position, solution, cell, budget)).flatten();
        pocket.map_or((Kind::NeedlessGuess, Vec::new()), |pocket| (Kind::ForcedGuess, pocket))
    }
}
