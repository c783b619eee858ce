//! Statistics, derived from the stored games.

use std::collections::BTreeMap;

use super::records::is_ranked;
use crate::board::Spec;
use crate::generate::Mode;
use crate::store::{Ending, Summary};

const BEST_KEPT: usize = 10;
const CHARTED: usize = 100;

/// The games of one size and mode.
#[derive(Clone, Debug)]
pub struct Category {
    pub spec: Spec,
    pub mode: Mode,
    /// Those that have ended, oldest first.
    pub games: Vec<Summary>,
    /// Those that are under way. They count for nothing yet.
    pub unfinished: Vec<Summary>,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// Fastest first.
    pub best: Vec<Summary>,
    /// Over the wins that could set a record; not finite where there is none.
    pub speed: f64,
    pub efficiency: f64,
}

impl Category {
    fn new(spec: Spec, mode: Mode, mut games: Vec<Summary>) -> Self {
        let unfinished = games.extract_if(.., |game| game.ending == Ending::Playing).collect();
        let mut won = 0;
        let mut streak = 0;
        let mut best_streak = 0;
        let mut best: Vec<Summary> = Vec::new();
        let mut bbbv = 0.0;
        let mut ms = 0.0;
        let mut clicks = 0.0;
        for game in in_order_of_ending(&games) {
            won += usize::from(game.ending == Ending::Won);
            if is_ranked(game) {
                streak += 1;
                best_streak = best_streak.max(streak);
                best.insert(best.partition_point(|better| better.time_ms <= game.time_ms), *game);
                best.truncate(BEST_KEPT);
                bbbv += game.bbbv as f64;
                ms += game.time_ms as f64;
                clicks += f64::from(game.clicks.total());
            } else if game.ending != Ending::Won || game.notes.assisted {
                streak = 0;
            }
        }
        Self {
            spec,
            mode,
            games,
            unfinished,
            won,
            streak,
            best_streak,
            best,
            speed: bbbv * 1000.0 / ms,
            efficiency: bbbv / clicks,
        }
    }

    pub fn best_ms(&self) -> Option<u64> {
        self.best.first().map(|game| game.time_ms)
    }

    /// The times of the last wins that could set a record, oldest first.
    pub fn recent_times(&self) -> Vec<u64> {
        let wins = in_order_of_ending(&self.games).rev().filter(|game| is_ranked(game));
        let mut times: Vec<u64> = wins.take(CHARTED).map(|game| game.time_ms).collect();
        times.reverse();
        times
    }
}

/// A game that was continued ends after others that started later.
fn in_order_of_ending(games: &[Summary]) -> impl DoubleEndedIterator<Item = &Summary> {
    let mut ordered: Vec<&Summary> = games.iter().collect();
    ordered.sort_by_key(|game| game.saved_at);
    ordered.into_iter()
}

/// Smallest board first.
pub fn categories(games: Vec<Summary>) -> Vec<Category> {
    let mut grouped: BTreeMap<_, Vec<Summary>> = BTreeMap::new();
    for game in games {
        grouped.entry((game.spec.size().area(), game.spec, game.mode)).or_default().push(game);
    }
    grouped.into_iter().map(|((_, spec, mode), games)| Category::new(spec, mode, games)).collect()
}

/// Each time's mean with those around it.
pub fn trend(times: &[u64]) -> Vec<f64> {
    let reach = (times.len() / 8).max(2);
    let mean = |near: &[u64]| near.iter().map(|&ms| ms as f64).sum::<f64>() / near.len() as f64;
    (0..times.len())
        .map(|index| mean(&times[index.saturating_sub(reach)..times.len().min(index + reach + 1)]))
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_trend_is_a_moving_mean() {
        assert_eq!(super::trend(&[10, 20, 30, 40, 100]), [20.0, 25.0, 40.0, 47.5, 170.0 / 3.0]);
    }
}
