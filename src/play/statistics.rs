//! Statistics, derived from the stored games and their standing.

use std::collections::BTreeSet;

use super::records::Records;
use super::tally::{RankedWin, Score, Tally};
use crate::generate::FirstClick;
use crate::replay::Category;
use crate::store::{Database, DatabaseError};

const ROUND_TIMES: usize = 3;
pub(super) const CHARTED: usize = 100;
/// Mastery is the most wins in so many games in a row.
pub(super) const MASTERY_GAMES: usize = 100;

/// What the player's own games of one category add up to.
#[derive(Clone, Debug)]
pub struct Statistics {
    pub category: Category,
    pub with_imports: Score,
    /// People keep only their better games in files, so a win rate leaves those out.
    pub played_here: Score,
    pub streak: usize,
    pub best_streak: usize,
    pub mastery: usize,
    /// The last wins that could set a record, the oldest first.
    pub recent: Vec<RankedWin>,
    /// The first round times above the best, each with the wins that were under it.
    pub under: Vec<(u64, usize)>,
    /// The two averages cover the wins that could set a record, and are not finite where there is none.
    pub speed: f64,
    pub efficiency: f64,
}

impl Statistics {
    pub(super) fn of(database: &Database, category: Category) -> Result<Self, DatabaseError> {
        Ok(Self::new(category, &Tally::of(database, &[category])?))
    }

    /// The figures of each size and mode that has games, smallest board first. A mode has one, whatever its first click.
    pub fn of_every_mode(database: &Database) -> Result<Vec<(Self, Records)>, DatabaseError> {
        let own = database.groups()?.into_iter().filter(|group| group.is_own).map(|group| group.category);
        let modes = own.map(|own| Category { variant: own.variant.with_first_click(FirstClick::Safe), ..own }.order());
        let figures = |(_, mode): (_, Category)| {
            let both = Vec::from_iter([mode].into_iter().chain(mode.with_other_first_click()));
            Ok((Self::new(mode, &Tally::of(database, &both)?), Records::of(database, &both, None)?))
        };
        BTreeSet::from_iter(modes).into_iter().map(figures).collect()
    }

    pub(super) fn new(category: Category, Tally { with_imports, played_here, run, wins }: &Tally) -> Self {
        let run: Vec<bool> = run.iter().map(|&(_, is_win)| is_win).collect();
        let total = |figure: fn(&RankedWin) -> f64| wins.iter().map(figure).sum::<f64>();
        let bbbv = total(|win| win.bbbv as f64);
        let best_ms = wins.iter().map(|win| win.time_ms).min().unwrap_or(u64::MAX);
        let goals = round_times_ms().filter(|&ms| ms > best_ms).take(ROUND_TIMES);
        Self {
            category,
            with_imports: *with_imports,
            played_here: *played_here,
            streak: run.iter().rev().take_while(|&&is_win| is_win).count(),
            best_streak: run.split(|&is_win| !is_win).map(<[bool]>::len).max().unwrap_or(0),
            mastery: mastery(&run),
            recent: wins[wins.len().saturating_sub(CHARTED)..].to_vec(),
            under: goals.map(|ms| (ms, wins.iter().filter(|win| win.time_ms < ms).count())).collect(),
            speed: 1000.0 * bbbv / total(|win| win.time_ms as f64),
            efficiency: bbbv / total(|win| win.clicks.into()),
        }
    }

    pub fn recent_times(&self) -> Vec<u64> {
        self.recent.iter().map(|game| game.time_ms).collect()
    }

    /// The mean time of the last `count` wins, if there are so many.
    pub fn average_ms(&self, count: usize) -> Option<u64> {
        let last = &self.recent[self.recent.len().checked_sub(count)?..];
        Some(last.iter().map(|game| game.time_ms).sum::<u64>() / count as u64)
    }
}

/// The times that players set themselves as goals.
fn round_times_ms() -> impl Iterator<Item = u64> {
    let seconds = [(1..10, 1), (10..30, 5), (30..120, 10), (120..300, 30), (300..1200, 60), (1200..7200, 600)];
    seconds.into_iter().flat_map(|(range, step)| range.step_by(step)).map(|seconds| 1000 * seconds)
}

fn mastery(run: &[bool]) -> usize {
    let mut wins = 0;
    let in_last_games = (0..run.len()).map(|index| {
        wins += usize::from(run[index]);
        wins -= usize::from(index >= MASTERY_GAMES && run[index - MASTERY_GAMES]);
        wins
    });
    in_last_games.max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn mastery_is_the_best_hundred_in_a_row() {
        let run: Vec<bool> = (0..300).map(|game| (50..120).contains(&game) || game % 10 == 0).collect();
        assert_eq!([&run[..0], &run[..60], &run].map(super::mastery), [0, 15, 73]);
    }
}
