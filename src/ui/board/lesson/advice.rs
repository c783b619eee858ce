use crate::advise::Style;
use crate::board::{Cell, Position};
use crate::coach::{self, BestGuess, Hint, Proof, Verdict};
use crate::generate::Luck;
use crate::solver::{STEPS, solve_within};
use crate::work::{Budget, CancelToken};

/// What the coach has worked out about a position.
pub enum Advice {
    Hint(Option<Hint>),
    BestGuess(BestGuess),
    /// No cell is safe, in a game that spares a forced guess. This one will do.
    FreeGuess(Cell),
    /// No cell is proven safe, but the player has opened this one before an undo.
    Undone(Cell),
    /// Nothing is open, and this cell is known to be safe.
    Start(Cell),
    Verdict {
        verdict: Verdict,
        proof: Option<Proof>,
        survived: bool,
    },
    Hesitation {
        ms: u64,
        hint: Option<Hint>,
    },
}

fn other_guess(position: &Position, exploded: &[Cell], cancel: &CancelToken) -> Option<Hint> {
    let solution = solve_within(position, &mut Budget::new(STEPS, cancel)).ok()?;
    let others = position.size().cells().filter(|cell| !exploded.contains(cell));
    let odds = others.filter_map(|cell| Some((cell, solution.probability(cell)?)));
    let (cell, probability) = odds.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(Hint::Guess { cell, probability, exact: solution.is_exact() })
}

impl Advice {
    /// A guess is never one of the `exploded` cells.
    pub fn hint(position: &Position, near: Option<Cell>, exploded: &[Cell], luck: Luck, cancel: &CancelToken) -> Self {
        let hint = coach::hint(position, near, true, cancel).ok().flatten();
        if let Some(Hint::Guess { probability, exact: true, .. }) = hint
            && !luck.spares_guesses()
            && let Some(best) = BestGuess::of(position, probability, &Style::DEEP, cancel)
            && !exploded.contains(&best.cell)
        {
            return Self::BestGuess(best);
        }
        let hint = match hint {
            Some(Hint::Guess { cell, .. }) if exploded.contains(&cell) => other_guess(position, exploded, cancel),
            hint => hint,
        };
        match hint {
            Some(Hint::Guess { cell, .. }) if luck.spares_guesses() => Self::FreeGuess(cell),
            hint => Self::Hint(hint),
        }
    }

    /// The player's next move was at `cell`.
    pub fn hesitation(position: &Position, cell: Cell, ms: u64, luck: Luck, cancel: &CancelToken) -> Self {
        let hint = coach::hint_for_move(position, cell, cancel).ok().flatten();
        // Where a forced guess is spared, no cell is safer than another.
        Self::Hesitation { ms, hint: hint.filter(|hint| !luck.spares_guesses() || matches!(hint, Hint::Safe(_))) }
    }

    pub fn verdict(position: &Position, verdict: Verdict, survived: bool, cancel: &CancelToken) -> Self {
        Self::Verdict { proof: verdict.proof(position, cancel), verdict, survived }
    }
}
