use crate::board::{Cell, Position};
use crate::coach::{self, Hint, Proof, Verdict};
use crate::work::CancelToken;

/// What the coach has worked out about a position.
pub enum Advice {
    Hint(Option<Hint>),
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

fn hint(position: &Position, near: Option<Cell>, cancel: &CancelToken) -> Option<Hint> {
    coach::hint(position, near, true, cancel).ok().flatten()
}

impl Advice {
    pub fn hint(position: &Position, near: Option<Cell>, cancel: &CancelToken) -> Self {
        Self::Hint(hint(position, near, cancel))
    }

    pub fn hesitation(position: &Position, near: Option<Cell>, ms: u64, cancel: &CancelToken) -> Self {
        Self::Hesitation { ms, hint: hint(position, near, cancel) }
    }

    pub fn verdict(position: &Position, verdict: Verdict, survived: bool, cancel: &CancelToken) -> Self {
        Self::Verdict { proof: verdict.proof(position, cancel), verdict, survived }
    }
}
