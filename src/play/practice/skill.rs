//! How one technique is coming along, in games and in drills.

use super::DAY_MS;
use crate::coach::{Attempts, CLEAR_ERRORS, GameAttempts, PaceChange, Technique};
use crate::store::{Database, DatabaseError};

/// So many right answers complete a step of the course.
pub const RIGHT_TO_LEARN: usize = 5;
/// Whoever has found a technique so often, in so many games, needs no course in it.
const FOUND_TO_KNOW: u32 = 5;
const GAMES_TO_KNOW: usize = 3;
const RECENT_DRILLS: usize = 100;
/// Each side of a change is of at most so many games in which the technique came up.
const GAMES_A_SIDE: usize = 30;
/// A spell of training has so many right answers, and ends with a rest of this length. So many answers are looked through.
const LEAST_IN_SPELL: usize = 3;
const REST_MS: i64 = 7 * DAY_MS;
const MOST_TRAINED: usize = 2000;

/// Games with their starts, the newest first.
pub type DatedGames = [(i64, GameAttempts)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tendency {
    Better,
    Steady,
    Worse,
}

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub technique: Technique,
    pub in_games: Attempts,
    games: usize,
    pub in_drills: Attempts,
    /// It goes by games where there are enough of them, and else by drills.
    pub tendency: Option<Tendency>,
    /// When training began, and the pace in real games before and since, if that is clearly quicker.
    pub gain: Option<(i64, PaceChange)>,
    /// The count stops at [`RIGHT_TO_LEARN`].
    pub right_answers: usize,
    /// Its last drills were all right, and came after its last miss in a game.
    is_mended: bool,
}

fn tendency(newest_first: &[Attempts]) -> Option<Tendency> {
    let latest = &newest_first[..newest_first.len().min(2 * GAMES_A_SIDE)];
    let (now, before) = latest.split_at(latest.len() / 2);
    let pace = PaceChange::between(before, now);
    let [now, before, both] = [now, before, latest].map(|side| Attempts::sum(side.iter().copied()));
    let share = |side: Attempts| f64::from(side.missed) / f64::from(side.count);
    let variance = share(both) * (1.0 - share(both)) * (1.0 / f64::from(now.count) + 1.0 / f64::from(before.count));
    match (share(now) - share(before)) / variance.sqrt() {
        errors if errors <= -CLEAR_ERRORS => Some(Tendency::Better),
        errors if errors >= CLEAR_ERRORS => Some(Tendency::Worse),
        _ => pace.map(|pace| match pace.is_clear {
            true if pace.is_gain() => Tendency::Better,
            true => Tendency::Worse,
            false => Tendency::Steady,
        }),
    }
}

/// It goes by the latest spell of training that has enough games before its start and since. All lists have the newest first.
fn gain(trained: &[i64], starts: &[i64], played: &[Attempts]) -> Option<(i64, PaceChange)> {
    let spells = trained.chunk_by(|later, earlier| later.saturating_sub(*earlier) < REST_MS);
    let change = spells.filter(|spell| spell.len() >= LEAST_IN_SPELL).find_map(|spell| {
        let began = *spell.last()?;
        let (since, before) = played.split_at(starts.partition_point(|&at| at > began));
        let [since, before] = [since, before].map(|side| &side[..side.len().min(GAMES_A_SIDE)]);
        Some((began, PaceChange::between(before, since)?))
    });
    change.filter(|(_, change)| change.is_gain())
}

impl Skill {
    /// Its figures are of the first `recent` of the `games`.
    pub(super) fn of(
        database: &Database,
        technique: Technique,
        games: &DatedGames,
        recent: usize,
    ) -> Result<Self, DatabaseError> {
        let (starts, played): (Vec<i64>, Vec<Attempts>) =
            games.iter().filter_map(|(at, game)| Some((*at, *game.get(&technique)?))).unzip();
        let answers = database.latest_answers(technique, RECENT_DRILLS)?;
        let drills: Vec<Attempts> = answers.iter().map(|answer| Attempts::one(answer.is_right, answer.ms)).collect();
        let missed_at = played.iter().position(|game| game.missed > 0).map(|index| starts[index]);
        let since_miss = answers.iter().take_while(|answer| answer.is_right && Some(answer.at) > missed_at);
        Ok(Self {
            technique,
            in_games: Attempts::sum(games[..recent].iter().filter_map(|(_, game)| game.get(&technique).copied())),
            games: played.len(),
            in_drills: Attempts::sum(drills.iter().copied()),
            tendency: tendency(&played).or(tendency(&drills)),
            gain: gain(&database.times_trained(technique, MOST_TRAINED)?, &starts, &played),
            right_answers: database.count_right_answers(technique, RIGHT_TO_LEARN)?,
            is_mended: since_miss.count() >= RIGHT_TO_LEARN,
        })
    }

    pub fn in_both(&self) -> Attempts {
        self.in_games.plus(self.in_drills)
    }

    /// The attempts whose misses still count against the player.
    pub(super) fn still_counting(&self) -> Attempts {
        if self.is_mended { Attempts::default() } else { self.in_both() }
    }

    /// Its time in real games as it is now, which after a gain leaves out the games before the training.
    pub fn ms_in_games(&self) -> Option<u64> {
        self.gain.map(|(_, change)| change.now_ms).or(self.in_games.typical_ms())
    }

    /// It goes by real games where it can. Where every attempt was a miss, it is their mean time.
    pub fn typical_ms(&self) -> Option<u64> {
        let both = self.in_both();
        self.ms_in_games().or(both.typical_ms()).or(both.ms.checked_div(both.count.into()))
    }

    pub fn is_known(&self) -> bool {
        let found = self.in_games.count.saturating_sub(self.in_games.missed);
        self.right_answers >= RIGHT_TO_LEARN || (found >= FOUND_TO_KNOW && self.games >= GAMES_TO_KNOW)
    }
}
