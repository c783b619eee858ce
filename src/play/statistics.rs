//! Statistics, derived from the stored games.

use std::collections::BTreeMap;

use super::records::is_ranked;
use crate::board::Spec;
use crate::generate::Mode;
use crate::store::{Ending, Summary};

const BEST_KEPT: usize = 10;
const CHARTED: usize = 100;
/// Mastery is the most wins in so many games in a row.
const MASTERY_GAMES: usize = 100;

/// The best of some wins, by each measure. The earlier of two equal ones keeps the record.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bests {
    pub time: Option<Summary>,
    pub speed: Option<Summary>,
    pub efficiency: Option<Summary>,
}

impl Bests {
    fn offer(&mut self, win: &Summary) {
        let keep_higher = |best: &mut Option<Summary>, measure: fn(&Summary) -> f64| {
            if measure(win).is_finite() && best.is_none_or(|best| measure(win) > measure(&best)) {
                *best = Some(*win);
            }
        };
        keep_higher(&mut self.time, |game| -(game.time_ms as f64));
        keep_higher(&mut self.speed, Summary::speed);
        keep_higher(&mut self.efficiency, Summary::efficiency);
    }
}

/// The player's own games of one size and mode.
#[derive(Clone, Debug)]
pub struct Category {
    pub spec: Spec,
    pub mode: Mode,
    /// Those that have ended, oldest first.
    pub games: Vec<Summary>,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// Fastest first.
    pub best: Vec<Summary>,
    pub with_flags: Bests,
    pub without_flags: Bests,
    /// The fastest win at each 3BV.
    pub best_by_bbbv: BTreeMap<usize, Summary>,
    /// The most wins in 100 games in a row.
    pub mastery: usize,
    /// Over the wins that could set a record; not finite where there is none.
    pub speed: f64,
    pub efficiency: f64,
}

impl Category {
    pub(super) fn new(spec: Spec, mode: Mode, games: Vec<Summary>) -> Self {
        let (mut with_flags, mut without_flags) = (Bests::default(), Bests::default());
        let mut best_by_bbbv: BTreeMap<usize, Summary> = BTreeMap::new();
        let mut won = 0;
        let mut best: Vec<Summary> = Vec::new();
        let mut bbbv = 0.0;
        let mut ms = 0.0;
        let mut clicks = 0.0;
        for game in in_order_of_ending(&games) {
            won += usize::from(game.ending == Ending::Won);
            if is_ranked(game) {
                if game.is_without_flags() { &mut without_flags } else { &mut with_flags }.offer(game);
                let fastest = best_by_bbbv.entry(game.bbbv).or_insert(*game);
                if game.time_ms < fastest.time_ms {
                    *fastest = *game;
                }
                best.insert(best.partition_point(|better| better.time_ms <= game.time_ms), *game);
                best.truncate(BEST_KEPT);
                bbbv += game.bbbv as f64;
                ms += game.time_ms as f64;
                clicks += f64::from(game.clicks.total());
            }
        }
        // People keep only their better games in files, so those say nothing of a run. Nor does a win on a known board.
        let counts = |game: &&Summary| {
            game.format.is_none() && (is_ranked(game) || game.ending != Ending::Won || game.notes.assisted)
        };
        let run: Vec<bool> = in_order_of_ending(&games).filter(counts).map(is_ranked).collect();
        let streak = run.iter().rev().take_while(|&&is_win| is_win).count();
        let best_streak = run.split(|&is_win| !is_win).map(<[bool]>::len).max().unwrap_or(0);
        Self {
            spec,
            mode,
            games,
            with_flags,
            without_flags,
            best_by_bbbv,
            mastery: mastery(&run),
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

fn mastery(run: &[bool]) -> usize {
    let mut wins = 0;
    let in_last_games = (0..run.len()).map(|index| {
        wins += usize::from(run[index]);
        wins -= usize::from(index >= MASTERY_GAMES && run[index - MASTERY_GAMES]);
        wins
    });
    in_last_games.max().unwrap_or(0)
}

/// A game that was continued ends after others that started later.
fn in_order_of_ending(games: &[Summary]) -> impl DoubleEndedIterator<Item = &Summary> {
    let mut ordered: Vec<&Summary> = games.iter().collect();
    // A file's game keeps its place by date. Those played here take the other places in the order of their ends.
    let mut played_here: Vec<&Summary> = games.iter().filter(|game| game.format.is_none()).collect();
    played_here.sort_by_key(|game| game.saved_at);
    for (place, game) in ordered.iter_mut().filter(|game| game.format.is_none()).zip(played_here) {
        *place = game;
    }
    ordered.into_iter()
}

/// Smallest board first.
pub fn categories(games: Vec<Summary>) -> Vec<Category> {
    let mut grouped: BTreeMap<_, Vec<Summary>> = BTreeMap::new();
    for game in games.into_iter().filter(|game| game.is_own) {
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
    fn mastery_is_the_best_hundred_in_a_row() {
        let run: Vec<bool> = (0..300).map(|game| (50..120).contains(&game) || game % 10 == 0).collect();
        assert_eq!([&run[..0], &run[..60], &run].map(super::mastery), [0, 15, 73]);
    }

    #[test]
    fn the_trend_is_a_moving_mean() {
        assert_eq!(super::trend(&[10, 20, 30, 40, 100]), [20.0, 25.0, 40.0, 47.5, 170.0 / 3.0]);
    }
}
