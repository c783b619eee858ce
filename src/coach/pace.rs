//! How long deductions take. Times are compared by their logarithms, so that one long think does not outweigh the rest.

use super::Technique;

/// It is added to every time, since a recording's clock cannot tell the very shortest ones apart.
const FLOOR_MS: f64 = 50.0;
/// After this long the player was away.
const LONGEST_MS: u64 = 60_000;
/// A difference is more than noise from so many standard errors on.
pub const CLEAR_ERRORS: f64 = 2.0;
/// A change is told only from this ratio on, and only where each side has so many games and deductions.
const LEAST_CHANGE: f64 = 1.15;
const LEAST_GAMES: usize = 5;
const LEAST_TIMED: u32 = 10;
/// People's times are never taken to spread less than this, as a variance of their logarithms.
const LEAST_VARIANCE: f64 = 0.1;

pub fn log_of(ms: u64) -> f64 {
    libm::log(ms.min(LONGEST_MS) as f64 + FLOOR_MS)
}

pub fn ms_of(log: f64) -> u64 {
    (libm::exp(log) - FLOOR_MS).round() as u64
}

impl Technique {
    /// So many times as long as a single number it takes strong players. `docs/practice.md` tells the method.
    pub fn usual_times(self) -> f64 {
        match self {
            Self::Single => 1.0,
            Self::OneOne | Self::OneTwoOne => 1.2,
            Self::OneTwo | Self::OneTwoTwoOne | Self::Hole => 1.25,
            Self::Reduction => 1.35,
            Self::Corner | Self::Chain | Self::Endgame => 1.6,
            Self::Counting => 1.75,
        }
    }
}

/// How often a technique was needed, and how that went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attempts {
    pub count: u32,
    pub missed: u32,
    /// All of them took this long together.
    pub ms: u64,
    /// So many show the player's pace. The two sums are of their times' logarithms, and of the squares of those.
    pub timed: u32,
    pub logs: f64,
    pub squares: f64,
}

impl Attempts {
    pub fn one(is_right: bool, ms: u64) -> Self {
        let log = log_of(ms);
        let untimed = Self::untimed(is_right, ms);
        if is_right { Self { timed: 1, logs: log, squares: log * log, ..untimed } } else { untimed }
    }

    pub fn untimed(is_right: bool, ms: u64) -> Self {
        Self { count: 1, missed: u32::from(!is_right), ms: ms.min(LONGEST_MS), ..Self::default() }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            count: self.count.saturating_add(other.count),
            missed: self.missed.saturating_add(other.missed),
            ms: self.ms.saturating_add(other.ms),
            timed: self.timed.saturating_add(other.timed),
            logs: self.logs + other.logs,
            squares: self.squares + other.squares,
        }
    }

    pub fn sum(all: impl IntoIterator<Item = Self>) -> Self {
        all.into_iter().fold(Self::default(), Self::plus)
    }

    pub fn typical_ms(self) -> Option<u64> {
        (self.timed > 0).then(|| ms_of(self.logs / f64::from(self.timed)))
    }
}

/// A technique's typical time in some games, and in later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaceChange {
    pub before_ms: u64,
    pub now_ms: u64,
    /// The difference is more than noise.
    pub is_clear: bool,
}

/// The mean logarithm and its squared error. A game counts as one measurement, since its moves share a good or a bad day.
fn mean_and_error(games: &[Attempts]) -> Option<(f64, f64)> {
    let (all, count) = (Attempts::sum(games.iter().copied()), games.iter().filter(|game| game.timed > 0).count());
    let timed = f64::from(all.timed);
    let mean = all.logs / timed;
    let spread: f64 = games.iter().map(|game| (game.logs - mean * f64::from(game.timed)).powi(2)).sum();
    let by_games = spread / timed.powi(2) * count as f64 / (count as f64 - 1.0);
    let by_moves = (all.squares / timed - mean * mean).max(LEAST_VARIANCE) / timed;
    (count >= LEAST_GAMES && all.timed >= LEAST_TIMED).then_some((mean, by_games.max(by_moves)))
}

impl PaceChange {
    /// There is none where either side has too little to go by.
    pub fn between(before: &[Attempts], now: &[Attempts]) -> Option<Self> {
        let ((before, before_error), (now, now_error)) = (mean_and_error(before)?, mean_and_error(now)?);
        let least = libm::log(LEAST_CHANGE).max(CLEAR_ERRORS * (before_error + now_error).sqrt());
        Some(Self { before_ms: ms_of(before), now_ms: ms_of(now), is_clear: (before - now).abs() >= least })
    }

    pub fn is_gain(self) -> bool {
        self.is_clear && self.now_ms < self.before_ms
    }
}
