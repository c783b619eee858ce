//! The parts of a game's time.

use crate::coach::{Basis, Technique};

/// The kinds of reasoning that a wait is listed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reasoning {
    Single,
    Pair,
    /// More numbers were needed together, or the mine total.
    Harder,
    Guess,
    Unknown,
}

impl Reasoning {
    pub(super) fn of(basis: Basis) -> Self {
        match basis {
            Basis::Proven { technique: Technique::Single, .. } => Self::Single,
            Basis::Proven { technique, .. } if technique < Technique::Corner => Self::Pair,
            Basis::Proven { .. } => Self::Harder,
            Basis::Guess => Self::Guess,
            Basis::Unknown => Self::Unknown,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeSplit {
    pub moving_ms: u64,
    pub clicking_ms: u64,
    /// The waits go by the reasoning of the move after them, and so do the parts of them that were spent looking.
    pub(super) waiting_ms: [u64; 5],
    pub(super) looking_ms: [u64; 5],
}

impl TimeSplit {
    pub fn waiting_ms(&self, reasoning: Reasoning) -> u64 {
        self.waiting_ms[reasoning as usize]
    }

    pub fn thinking_ms(&self, reasoning: Reasoning) -> u64 {
        self.waiting_ms(reasoning) - self.looking_ms[reasoning as usize]
    }

    pub fn looking_ms(&self) -> u64 {
        self.looking_ms.iter().sum()
    }

    pub fn total_ms(&self) -> u64 {
        self.moving_ms + self.clicking_ms + self.waiting_ms.iter().sum::<u64>()
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.moving_ms += other.moving_ms;
        self.clicking_ms += other.clicking_ms;
        for index in 0..self.waiting_ms.len() {
            self.waiting_ms[index] += other.waiting_ms[index];
            self.looking_ms[index] += other.looking_ms[index];
        }
    }
}
