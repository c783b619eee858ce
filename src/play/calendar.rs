//! How the daily boards went.

use std::collections::BTreeMap;

use super::records::is_ranked;
use crate::generate::Daily;
use crate::store::{Ending, GameKey, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    /// At the first attempt, without help.
    Solved {
        time_ms: u64,
    },
    /// With help, or at a later attempt.
    SolvedLater,
    /// The only attempt so far can be continued.
    Open(GameKey),
    Missed,
}

#[derive(Clone, Debug, Default)]
pub struct Calendar(BTreeMap<Daily, Day>);

impl Calendar {
    /// Each game comes with its seed, and the earliest first.
    pub(super) fn of(games: Vec<(u64, Summary)>) -> Self {
        let mut days = BTreeMap::new();
        for (seed, game) in games {
            let Some(daily) = Daily::of_seed(seed) else { continue };
            let day = match (days.get(&daily), game.ending) {
                (Some(Day::Solved { .. } | Day::SolvedLater), _) => continue,
                (None, _) if is_ranked(&game) => Day::Solved { time_ms: game.time_ms },
                (_, Ending::Won) => Day::SolvedLater,
                (None, Ending::Playing | Ending::Abandoned) => Day::Open(game.key),
                _ => Day::Missed,
            };
            days.insert(daily, day);
        }
        Self(days)
    }

    pub fn day(&self, daily: Daily) -> Option<Day> {
        self.0.get(&daily).copied()
    }
}
