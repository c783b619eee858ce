//! How the daily boards went.

use std::collections::BTreeMap;

use super::ledger::Judge;
use crate::generate::Daily;
use crate::replay::BoardSource;
use crate::store::{Database, DatabaseError, Ending, GameKey, Life};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    /// The first try won, without help. Its time is gone where it has been deleted.
    Solved {
        time_ms: Option<u64>,
    },
    /// It was won with help, before its day, or at a later try.
    SolvedLater,
    /// The only try so far can be continued.
    Open(GameKey),
    Missed,
}

#[derive(Clone, Debug, Default)]
pub struct Calendar(BTreeMap<Daily, Day>);

impl Calendar {
    pub(super) fn of(database: &Database) -> Result<Self, DatabaseError> {
        let (mut days, mut judge) = (BTreeMap::new(), Judge::for_few_games(database));
        for game in database.daily_games()? {
            let BoardSource::Daily(daily) = game.source else { continue };
            let day = match (days.get(&daily), game.life) {
                (Some(Day::Solved { .. } | Day::SolvedLater), _) => continue,
                (None, life) if judge.standing(&game)?.is_ranked => {
                    Day::Solved { time_ms: (life == Life::Won).then_some(game.time_ms) }
                }
                (_, life) if life.ending() == Ending::Won => Day::SolvedLater,
                (None, Life::Playing | Life::Abandoned) => Day::Open(game.key),
                _ => Day::Missed,
            };
            days.insert(daily, day);
        }
        Ok(Self(days))
    }

    pub fn day(&self, daily: Daily) -> Option<Day> {
        self.0.get(&daily).copied()
    }
}
