//! The technique that costs a player most, beside what their general pace predicts. `docs/practice.md` tells the method.

use std::collections::BTreeMap;

use super::pace::{CLEAR_ERRORS, ms_of};
use super::{Attempts, Technique};

/// Nothing is said about the pace of a technique that came up less often, or in fewer games.
const LEAST_TIMED: u32 = 12;
const LEAST_GAMES: usize = 3;
/// A technique is slow from so many times what the player's pace predicts, and so many times what the other patterns do.
const SLOW_TIMES: f64 = 1.33;
const WORSE_TIMES: f64 = 1.2;
/// The patterns as a whole are slow from so many times what the single numbers predict.
const ALL_SLOW_TIMES: f64 = 2.0;
/// Players with no weakness still differ from the usual proportions by about this much, as a variance of logarithms.
const PERSONAL_VARIANCE: f64 = 0.015;
/// A technique's times are taken to have this variance, with the weight of so many of them.
const ASSUMED_VARIANCE: (f64, f64) = (0.25, 8.0);
/// Misses are a weakness from so many games or drills and this share on.
const LEAST_MISSED: (u32, f64) = (3, 0.05);
/// A miss often loses the game, so it weighs as much as a very long pause.
const MISS_MS: u64 = 20_000;

/// How each technique went in one game.
pub type GameAttempts = BTreeMap<Technique, Attempts>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weakness {
    pub technique: Technique,
    pub attempts: Attempts,
    /// It takes so many times as long as expected, unless it is only missed.
    pub times: Option<f64>,
    /// Its misses cost more than its slowness.
    pub is_missed: bool,
}

/// How much slower than the usual proportions a technique is within its games, as a logarithm.
#[derive(Clone, Copy)]
struct Lag {
    technique: Technique,
    mean: f64,
    /// The square of the mean's standard error.
    error: f64,
}

fn usual_log(technique: Technique) -> f64 {
    libm::log(technique.usual_times())
}

/// The logarithm of what a single number would take at the pace of the whole game.
fn pace_of(game: &GameAttempts) -> f64 {
    let logs = game.iter().map(|(&technique, its)| its.logs - f64::from(its.timed) * usual_log(technique));
    logs.sum::<f64>() / game.values().map(|its| f64::from(its.timed)).sum::<f64>()
}

impl Lag {
    fn of(technique: Technique, games: &[GameAttempts]) -> Option<Self> {
        let (mut timed, mut sum, mut squares) = (0.0, 0.0, 0.0);
        for (game, its) in games.iter().filter_map(|game| Some((game, game.get(&technique)?))) {
            if its.timed > 0 {
                let (count, expected) = (f64::from(its.timed), pace_of(game) + usual_log(technique));
                timed += count;
                sum += its.logs - count * expected;
                squares += its.squares - 2.0 * expected * its.logs + count * expected * expected;
            }
        }
        let (mean, (assumed, weight)) = (sum / timed, ASSUMED_VARIANCE);
        let variance = (squares - timed * mean * mean + weight * assumed) / (timed - 1.0 + weight);
        (timed > 0.0).then_some(Self { technique, mean, error: variance / timed })
    }

    /// Joins techniques into one pace, and names it `technique`. None counts for much more than another, however
    /// common it is, so that one slow technique cannot become the standard.
    fn joined(technique: Technique, lags: impl Iterator<Item = Self> + Clone) -> Option<Self> {
        let weight = |lag: Self| 1.0 / (lag.error + PERSONAL_VARIANCE);
        let total: f64 = lags.clone().map(weight).sum();
        let mean = lags.map(|lag| weight(lag) * lag.mean).sum::<f64>() / total;
        (total > 0.0).then_some(Self { technique, mean, error: 1.0 / total })
    }

    /// Returns how many times slower it is than `other`, if that is more than noise and at least `least`.
    fn times(self, other: Self, least: f64) -> Option<f64> {
        let gap = self.mean - other.mean;
        Some(libm::exp(gap)).filter(|&times| times >= least && gap >= CLEAR_ERRORS * (self.error + other.error).sqrt())
    }
}

impl Weakness {
    /// `misses` says how often each technique was tried and missed, as far as that still counts against the player.
    pub fn of(games: &[GameAttempts], misses: impl Fn(Technique) -> Attempts) -> Option<Self> {
        let lags: Vec<Lag> = Technique::proving().filter_map(|technique| Lag::of(technique, games)).collect();
        let lag_of = |technique| lags.iter().copied().find(|lag| lag.technique == technique);
        let all_but = |left_out: [Technique; 2]| {
            Lag::joined(left_out[0], lags.iter().copied().filter(move |lag| !left_out.contains(&lag.technique)))
        };
        let standing_out = |lag: Lag| {
            let other_patterns = all_but([lag.technique, Technique::Single]);
            let is_worst = other_patterns.is_none_or(|others| lag.mean - others.mean >= libm::log(WORSE_TIMES));
            lag.times(all_but([lag.technique; 2])?, SLOW_TIMES).filter(|_| is_worst)
        };
        // Whoever is slow at every pattern has none that stands out from the others.
        let among_slow_patterns = |lag: Lag| {
            let singles = lag_of(Technique::Single)?;
            all_but([Technique::Single; 2])?.times(singles, ALL_SLOW_TIMES).and(lag.times(singles, SLOW_TIMES))
        };
        let costliest = |times: &dyn Fn(Lag) -> Option<f64>| {
            let weaknesses = Technique::ALL
                .map(|technique| Self::weighed(technique, games, lag_of(technique).and_then(times), misses(technique)));
            weaknesses.into_iter().flatten().max_by_key(|&(ms, _)| ms).map(|(_, weakness)| weakness)
        };
        costliest(&standing_out).or_else(|| costliest(&among_slow_patterns))
    }

    /// Returns the time that it has cost, if any.
    fn weighed(
        technique: Technique,
        games: &[GameAttempts],
        times: Option<f64>,
        tried: Attempts,
    ) -> Option<(u64, Self)> {
        let played = || games.iter().filter_map(|game| game.get(&technique).copied());
        let timed = Attempts::sum(played());
        let times = times.filter(|_| timed.timed >= LEAST_TIMED && played().count() >= LEAST_GAMES);
        let slow_ms = times.map_or(0, |times| {
            let typical = timed.logs / f64::from(timed.timed);
            u64::from(timed.timed) * (ms_of(typical) - ms_of(typical - libm::log(times)))
        });
        // One game's blind clicks can miss a technique again and again, so each game or drill counts once as evidence.
        let occasions =
            tried.missed.saturating_sub(timed.missed) + played().filter(|game| game.missed > 0).count() as u32;
        let is_often_missed =
            occasions >= LEAST_MISSED.0 && f64::from(tried.missed) >= LEAST_MISSED.1 * f64::from(tried.count);
        let missed_ms = if is_often_missed { MISS_MS * u64::from(tried.missed) } else { 0 };
        let attempts = Attempts { count: tried.count, missed: tried.missed, ..timed };
        let weakness = Self { technique, attempts, times, is_missed: missed_ms > slow_ms };
        (slow_ms + missed_ms > 0).then_some((slow_ms + missed_ms, weakness))
    }
}
