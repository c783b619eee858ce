use clap::ValueEnum;

use crate::board::{Measures, Spec};
use crate::game::Phase;
use crate::generate::Mode;
use crate::replay::{Clicks, GameNotes};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Ending {
    /// It has none yet.
    Playing,
    Won,
    Lost,
    Abandoned,
    /// However it ended, it is left out of the history.
    Practice,
}

impl From<Phase> for Ending {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Playing => Self::Playing,
            Phase::Lost => Self::Lost,
            Phase::Won => Self::Won,
        }
    }
}

/// The figures of one stored game. All of them can be worked out again from its replay and its predecessors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub id: i64,
    pub spec: Spec,
    pub mode: Mode,
    pub ending: Ending,
    /// Milliseconds since 1970; `None` before the first cell is opened.
    pub started_at: Option<i64>,
    pub time_ms: u64,
    pub bbbv: usize,
    pub solved_bbbv: usize,
    pub zini: usize,
    pub clicks: Clicks,
    pub notes: GameNotes,
    /// An earlier game had the same minefield.
    pub repeated: bool,
}

impl Summary {
    pub fn can_set_record(&self) -> bool {
        self.ending == Ending::Won && !self.notes.assisted && !self.repeated
    }

    fn measures(&self) -> Measures {
        Measures { bbbv: self.bbbv, solved_bbbv: self.solved_bbbv, ..Measures::default() }
    }

    pub fn speed(&self) -> f64 {
        self.measures().speed(self.time_ms)
    }

    pub fn efficiency(&self) -> f64 {
        self.measures().efficiency(self.clicks.total())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Record { previous_ms: Option<u64> },
    Behind { best_ms: u64 },
    Assisted,
    Repeated,
}
