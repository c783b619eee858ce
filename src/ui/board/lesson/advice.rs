//! What the coach says first about a position.

use super::highlight::{Highlight, Highlights, highlighted};
use crate::advise::Style;
use crate::board::{Cell, Position};
use crate::coach::{self, BestGuess, Hint, Kind, Proof, Quality, Verdict};
use crate::generate::Luck;
use crate::solver::{STEPS, solve_within};
use crate::words::{Msg, Remark, percent};
use crate::work::{Budget, CancelToken};

/// A lesson's first slide, and the proof that follows it.
pub struct Advice {
    pub(super) remark: Remark,
    pub(super) highlights: Highlights,
    pub(super) proof: Option<Proof>,
}

fn other_guess(position: &Position, exploded: &[Cell], cancel: &CancelToken) -> Option<Hint> {
    let solution = solve_within(position, &mut Budget::new(STEPS, cancel)).ok()?;
    let others = position.size().cells().filter(|cell| !exploded.contains(cell));
    let odds = others.filter_map(|cell| Some((cell, solution.probability(cell)?)));
    let (cell, probability) = odds.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(Hint::Guess { cell, probability, exact: solution.is_exact() })
}

impl Advice {
    fn pointing(remark: Remark, cell: Cell, highlight: Highlight) -> Self {
        Self { remark, highlights: vec![(cell, highlight)], proof: None }
    }

    /// Nothing is open. The board may have a `start` that is known to be safe.
    pub fn first_click(start: Option<Cell>) -> Self {
        let remark = Remark::Plain(if start.is_some() { Msg::TipStartCell } else { Msg::HintFirstClick });
        Self { remark, highlights: highlighted(start.as_slice(), Highlight::SAFE), proof: None }
    }

    pub fn safe_cell(proof: Proof) -> Self {
        Self { remark: Remark::SafeCellExists(proof.cell), highlights: Vec::new(), proof: Some(proof) }
    }

    /// A guess is never one of the `exploded` cells. The player has opened `undone` before an undo.
    pub fn hint(
        position: &Position,
        near: Option<Cell>,
        exploded: &[Cell],
        undone: Option<Cell>,
        luck: Luck,
        cancel: &CancelToken,
    ) -> Self {
        let hint = coach::hint(position, near, true, cancel).ok().flatten();
        if let Some(Hint::Guess { probability, exact: true, .. }) = hint
            && !luck.spares_guesses()
            && let Some(best) = BestGuess::of(position, probability, &Style::DEEP, cancel)
            && !exploded.contains(&best.cell)
        {
            return Self::pointing(Remark::BestGuess(best), best.cell, Highlight::BestGuess);
        }
        let hint = match hint {
            Some(Hint::Guess { cell, .. }) if exploded.contains(&cell) => other_guess(position, exploded, cancel),
            hint => hint,
        };
        match (hint, undone) {
            (None, _) => Self::first_click(None),
            (Some(Hint::Safe(proof)), _) => Self::safe_cell(proof),
            (Some(Hint::Guess { cell, probability, exact }), _) if !luck.spares_guesses() => {
                Self::pointing(Remark::guess(probability, exact), cell, Highlight::BestGuess)
            }
            // What that cell has shown may have fixed mines, which no rescue could then move.
            (Some(Hint::Guess { .. }), Some(cell)) => {
                Self::pointing(Remark::Plain(Msg::HintUndone), cell, Highlight::SAFE)
            }
            (Some(Hint::Guess { cell, .. }), None) => {
                Self::pointing(Remark::Plain(Msg::HintFreeGuess), cell, Highlight::BestGuess)
            }
        }
    }

    /// The player's next move was at `cell`.
    pub fn hesitation(position: &Position, cell: Cell, ms: u64, luck: Luck, cancel: &CancelToken) -> Self {
        let hint = coach::hint_for_move(position, cell, cancel).ok().flatten();
        // Where a forced guess is spared, no cell is safer than another.
        let hint = hint.filter(|hint| !luck.spares_guesses() || matches!(hint, Hint::Safe(_)));
        let remark = Remark::waited(ms, hint.as_ref());
        match hint {
            Some(Hint::Safe(proof)) => {
                Self { remark, highlights: vec![(proof.cell, Highlight::SAFE)], proof: Some(proof) }
            }
            Some(Hint::Guess { cell, .. }) => Self::pointing(remark, cell, Highlight::BestGuess),
            None => Self { remark, highlights: Vec::new(), proof: None },
        }
    }

    pub fn verdict(position: &Position, verdict: Verdict, survived: bool, cancel: &CancelToken) -> Self {
        let (proof, (best, least)) = (verdict.proof(position, cancel), verdict.best);
        let mut highlights = highlighted(&verdict.misled_by, Highlight::WrongFlag);
        highlights.extend(highlighted(&verdict.pocket, Highlight::DOTTED));
        let had_safer = verdict.exact && verdict.pocket.is_empty() && percent(least) != percent(verdict.probability);
        let had_better = verdict.choice.map_or(had_safer, |choice| choice.quality == Quality::Poor);
        highlights.extend(match verdict.kind {
            Kind::NeedlessGuess => Some((proof.as_ref().map_or(best, |proof| proof.cell), Highlight::SAFE)),
            Kind::ForcedGuess if had_better && !verdict.luck.spares_guesses() => Some((best, Highlight::BestGuess)),
            Kind::ForcedGuess | Kind::ProvenMine => None,
        });
        highlights.retain(|&(cell, _)| cell != verdict.cell);
        highlights.push((verdict.cell, Highlight::Clicked));
        Self { remark: Remark::Verdict { verdict, survived }, highlights, proof }
    }
}
