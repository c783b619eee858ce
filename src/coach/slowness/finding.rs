//! What a player loses time to.

use super::{Looking, WasteKind};
use crate::coach::Technique;

/// A finding is worth telling from this share of the time, and from this many milliseconds.
const LEAST_SHARE: u64 = 50;
const LEAST_MS: u64 = 100;
pub const MOST_FINDINGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Pauses before deductions. Those on patterns are told together, under the one that took the most.
    Pauses(Technique),
    Guesses,
    Looking(Looking),
    /// The pointer went further than straight from click to click.
    Detours,
    Waste(WasteKind),
    /// Over many games, this technique took longer than the player's general pace predicts.
    Weakness(Technique),
}

impl Cause {
    /// It takes this share of strong players' time too. `docs/speed.md` tells the method.
    pub fn usual_share(self) -> f64 {
        match self {
            Self::Detours => 0.04,
            Self::Waste(WasteKind::Click) => 0.13,
            Self::Waste(WasteKind::Flag) => 0.12,
            Self::Pauses(_) | Self::Guesses | Self::Looking(_) | Self::Weakness(_) => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub cause: Cause,
    /// The time at stake.
    pub ms: u64,
    pub count: usize,
    /// How many events lead up to its worst case, and the time at stake there.
    pub example: (usize, u64),
}

impl Finding {
    pub(super) fn one(cause: Cause, ms: u64, events: usize) -> Self {
        Self { cause, ms, count: 1, example: (events, ms) }
    }

    pub(super) fn is_worth_telling(&self, total_ms: u64) -> bool {
        self.ms >= LEAST_MS.max(total_ms / LEAST_SHARE)
    }

    /// Adds it to the one with its cause. Says whether its example is now the worst.
    pub(super) fn add_to(self, findings: &mut Vec<Self>) -> bool {
        let Some(known) = findings.iter_mut().find(|known| known.cause == self.cause) else {
            findings.push(self);
            return true;
        };
        known.ms += self.ms;
        known.count += self.count;
        let is_worse = self.example.1 > known.example.1;
        if is_worse {
            known.example = self.example;
        }
        is_worse
    }
}
