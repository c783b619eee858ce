//! How the daily boards went.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::ledger::Judge;
use super::now::start_ms;
use crate::generate::Daily;
use crate::replay::BoardSource;
use crate::store::{Database, DatabaseError, Ending, GameKey, Life};

/// A board is on time until noon of the next day, so that a change of time zone breaks no streak.
const ON_TIME_MS: i64 = 36 * 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    /// The first try won, without help. Its time is gone where it has been deleted.
    Solved {
        key: GameKey,
        time_ms: Option<u64>,
        is_on_time: bool,
    },
    /// It was won with help, before its day, or at a later try.
    SolvedLater,
    /// The only try so far can be continued.
    Open(GameKey),
    Missed,
}

#[derive(Clone, Debug, Default)]
pub struct Calendar {
    days: BTreeMap<Daily, Day>,
    pub best_streak: usize,
}

impl Calendar {
    pub(super) fn of(database: &Database) -> Result<Self, DatabaseError> {
        let (mut days, mut judge) = (BTreeMap::new(), Judge::for_few_games(database));
        for game in database.daily_games()? {
            let BoardSource::Daily(daily) = game.source else { continue };
            let day = match (days.get(&daily), game.life) {
                (Some(Day::Solved { .. } | Day::SolvedLater), _) => continue,
                (None, life) if judge.standing(&game)?.is_ranked => {
                    let is_on_time = game
                        .started_at
                        .zip(start_ms(daily.date))
                        .is_some_and(|(started, day)| started < day + ON_TIME_MS);
                    Day::Solved { key: game.key, time_ms: (life == Life::Won).then_some(game.time_ms), is_on_time }
                }
                (_, life) if life.ending() == Ending::Won => Day::SolvedLater,
                (None, Life::Playing | Life::Abandoned) => Day::Open(game.key),
                _ => Day::Missed,
            };
            days.insert(daily, day);
        }
        let calendar = Self { days, best_streak: 0 };
        Ok(Self { best_streak: calendar.longest_run(), ..calendar })
    }

    pub fn day(&self, daily: Daily) -> Option<Day> {
        self.days.get(&daily).copied()
    }

    /// Either board keeps the streak, if its first try solved it on time.
    pub fn keeps_streak(&self, date: Date) -> bool {
        [Daily::small(date), Daily::big(date)]
            .into_iter()
            .any(|daily| matches!(self.day(daily), Some(Day::Solved { is_on_time: true, .. })))
    }

    /// The days in a row that end with `last`, latest first.
    fn run_to(&self, last: Date) -> impl Iterator<Item = Date> {
        std::iter::successors(Some(last), |date| date.yesterday().ok()).take_while(|&date| self.keeps_streak(date))
    }

    /// The days of the streak, latest first. It lives on while today is still to be solved.
    pub fn streak(&self, today: Date) -> impl Iterator<Item = Date> {
        self.run_to(if self.keeps_streak(today) { today } else { today.yesterday().unwrap_or(today) })
    }

    /// The length of the streak, if `date` is one of its days, and else 0.
    pub fn streak_with(&self, date: Date, today: Date) -> usize {
        if self.streak(today).any(|day| day == date) { self.streak(today).count() } else { 0 }
    }

    fn longest_run(&self) -> usize {
        let is_last = |date: &Date| !date.tomorrow().is_ok_and(|next| self.keeps_streak(next));
        let ends = self.days.keys().map(|daily| daily.date).filter(is_last);
        ends.map(|last| self.run_to(last).count()).max().unwrap_or(0)
    }
}
