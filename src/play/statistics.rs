//! Statistics, derived from the stored games and their standing.

use std::collections::BTreeMap;

use super::ledger::{Judge, Judged, settled_at};
use super::records::Records;
use crate::generate::FirstClick;
use crate::replay::Category;
use crate::store::{Database, DatabaseError, Ending, Summary};

const ROUND_TIMES: usize = 3;
pub(super) const CHARTED: usize = 100;
/// Mastery is the most wins in so many games in a row.
pub(super) const MASTERY_GAMES: usize = 100;

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub played: usize,
    pub won: usize,
}

impl Score {
    fn add(&mut self, game: &Summary) {
        self.played += 1;
        self.won += usize::from(game.ending() == Ending::Won);
    }

    pub fn percent(self) -> Option<usize> {
        (100 * self.won).checked_div(self.played)
    }
}

/// What the player's own games of one category add up to.
#[derive(Clone, Debug)]
pub struct Statistics {
    pub category: Category,
    pub with_imports: Score,
    /// People keep only their better games in files, so a win rate leaves those out.
    pub played_here: Score,
    pub streak: usize,
    pub best_streak: usize,
    pub records: Records,
    pub mastery: usize,
    /// The last wins that could set a record, the oldest first.
    pub recent: Vec<Summary>,
    /// The first round times above the best, each with the wins that were under it.
    pub under: Vec<(u64, usize)>,
    /// The two averages cover the wins that could set a record, and are not finite where there is none.
    pub speed: f64,
    pub efficiency: f64,
}

impl Statistics {
    pub(super) fn of(database: &Database, category: Category) -> Result<Self, DatabaseError> {
        Ok(Self::new(category, &Judge::for_many_games(database)?.all(database.own_games(Some(category))?)?))
    }

    /// The statistics of each size and mode that has games, smallest board first. A mode has one, whatever its first click.
    pub fn of_every_mode(database: &Database) -> Result<Vec<Self>, DatabaseError> {
        let mut grouped: BTreeMap<_, Vec<Judged>> = BTreeMap::new();
        for judged in Judge::for_many_games(database)?.all(database.own_games(None)?)? {
            let variant = judged.game.variant.with_first_click(FirstClick::Safe);
            grouped.entry(Category { spec: judged.game.spec, variant }.order()).or_default().push(judged);
        }
        grouped.retain(|_, games| games.iter().any(|judged| !judged.game.life.is_deleted()));
        Ok(grouped.into_iter().map(|((_, category), games)| Self::new(category, &games)).collect())
    }

    pub(super) fn new(category: Category, games: &[Judged]) -> Self {
        let mut games: Vec<&Judged> = games.iter().collect();
        games.sort_by_cached_key(|judged| (settled_at(&judged.game), judged.game.time_ms));
        let run: Vec<bool> = games.iter().filter_map(|judged| judged.standing.streak).collect();
        games.retain(|judged| judged.standing.counts && !judged.game.life.is_deleted());
        let (mut with_imports, mut played_here) = (Score::default(), Score::default());
        games.iter().for_each(|judged| with_imports.add(&judged.game));
        games.iter().filter(|judged| !judged.game.is_from_file()).for_each(|judged| played_here.add(&judged.game));

        games.retain(|judged| judged.standing.is_ranked);
        let total = |figure: fn(&Summary) -> f64| games.iter().map(|judged| figure(&judged.game)).sum::<f64>();
        let speed = 1000.0 * total(|game| game.bbbv as f64) / total(|game| game.time_ms as f64);
        let efficiency = total(|game| game.bbbv as f64) / total(|game| game.clicks.total().into());
        let recent = games[games.len().saturating_sub(CHARTED)..].iter().map(|judged| judged.game).collect();
        let under = round_times_ms().map(|ms| (ms, games.iter().filter(|judged| judged.game.time_ms < ms).count()));
        let under = under.filter(|&(_, wins)| wins > 0).take(ROUND_TIMES).collect();
        Self {
            category,
            with_imports,
            played_here,
            streak: run.iter().rev().take_while(|&&is_win| is_win).count(),
            best_streak: run.split(|&is_win| !is_win).map(<[bool]>::len).max().unwrap_or(0),
            records: Records::among(games),
            mastery: mastery(&run),
            recent,
            under,
            speed,
            efficiency,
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
