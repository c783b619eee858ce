//! How each technique is coming along, in games and in drills.

use super::{DAY_MS, Schedule};
use crate::coach::{Attempts, Technique};
use crate::store::{Database, DatabaseError};

/// So many right answers complete a step of the course.
pub const RIGHT_TO_LEARN: usize = 5;
/// Whoever has found a technique so often, in so many games, needs no course in it.
const FOUND_TO_KNOW: u32 = 20;
const GAMES_TO_KNOW: usize = 3;
/// The figures are of so many games, or drills, and the trend is against as many before them.
const RECENT: usize = 20;
const LEAST_FOR_TREND: usize = 6;
/// A smaller change in the share missed, or in the time, is no trend.
const CLEAR_SHARE: f64 = 0.1;
const CLEAR_TIMES: f64 = 1.2;
/// A technique that is missed this often is trained before the course goes on.
const WEAK_SHARE: f64 = 0.15;
const WEEKS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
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
    /// The trend goes by games where there are enough of them, and else by drills.
    pub trend: Option<Trend>,
    /// The count stops at [`RIGHT_TO_LEARN`].
    pub right_answers: usize,
    /// Its last drills were all right, and came after its last miss in a game.
    is_mended: bool,
}

pub struct Progress {
    pub skills: Vec<Skill>,
    /// Each week up to now has its hints in a game, unless it had no game.
    pub hints_a_game: [Option<f64>; WEEKS],
    pub schedule: Schedule,
}

fn sum(attempts: &[Attempts]) -> Attempts {
    attempts.iter().copied().fold(Attempts::default(), Attempts::plus)
}

fn trend(newest_first: &[Attempts]) -> Option<Trend> {
    if newest_first.len() < LEAST_FOR_TREND {
        return None;
    }
    let (now, before) = newest_first.split_at(newest_first.len() / 2);
    let (now, before) = (sum(now), sum(before));
    let change = now.share_missed() - before.share_missed();
    let times = now.mean_ms().zip(before.mean_ms()).map_or(1.0, |(now, before)| (now + 1) as f64 / (before + 1) as f64);
    Some(match (change, times) {
        _ if change <= -CLEAR_SHARE => Trend::Better,
        _ if change >= CLEAR_SHARE || times >= CLEAR_TIMES => Trend::Worse,
        _ if times <= 1.0 / CLEAR_TIMES => Trend::Better,
        _ => Trend::Steady,
    })
}

impl Skill {
    fn of(database: &Database, technique: Technique) -> Result<Self, DatabaseError> {
        let dated = database.latest_attempts(technique, 2 * RECENT)?;
        let games: Vec<Attempts> = dated.iter().map(|&(_, attempts)| attempts).collect();
        let answers = database.latest_answers(technique, 2 * RECENT)?;
        let drills: Vec<Attempts> = answers.iter().map(|answer| Attempts::one(answer.is_right, answer.ms)).collect();
        let missed_at = dated.iter().find(|(_, attempts)| attempts.missed > 0).map(|&(at, _)| at);
        let since_miss = answers.iter().take_while(|answer| answer.is_right && Some(answer.at) > missed_at);
        Ok(Self {
            technique,
            in_games: sum(&games[..games.len().min(RECENT)]),
            games: games.len(),
            in_drills: sum(&drills[..drills.len().min(RECENT)]),
            trend: trend(&games).or(trend(&drills)),
            right_answers: database.count_right_answers(technique, RIGHT_TO_LEARN)?,
            is_mended: since_miss.count() >= RIGHT_TO_LEARN,
        })
    }

    /// The share missed, which a few attempts cannot make large.
    pub fn weakness(&self) -> f64 {
        let both = self.in_games.plus(self.in_drills);
        if self.is_mended { 0.0 } else { f64::from(both.missed) / (f64::from(both.count) + 6.0) }
    }

    pub fn is_weak(&self) -> bool {
        self.weakness() >= WEAK_SHARE
    }

    pub fn is_known(&self) -> bool {
        let found = self.in_games.count.saturating_sub(self.in_games.missed);
        self.right_answers >= RIGHT_TO_LEARN || (found >= FOUND_TO_KNOW && self.games >= GAMES_TO_KNOW)
    }
}

impl Progress {
    pub fn at(database: &Database, now: i64) -> Result<Self, DatabaseError> {
        let mut hints_a_game = [None; WEEKS];
        for (weeks_ago, hints_a_game) in (0..).zip(hints_a_game.iter_mut().rev()) {
            let end = now - weeks_ago * 7 * DAY_MS;
            let (games, hints) = database.count_hints(end - 7 * DAY_MS, end)?;
            *hints_a_game = (games > 0).then(|| f64::from(hints) / f64::from(games));
        }
        let skills = Technique::ALL.into_iter().map(|technique| Skill::of(database, technique));
        Ok(Self { skills: skills.collect::<Result<_, _>>()?, hints_a_game, schedule: Schedule::at(database, now)? })
    }

    /// The first of the course that is weak or not yet known; after that, the most missed, and then the slowest.
    pub fn to_train(&self) -> &Skill {
        let slowness = |skill: &Skill| skill.in_drills.mean_ms().or(skill.in_games.mean_ms());
        let weakest = || {
            self.skills.iter().max_by(|a, b| a.weakness().total_cmp(&b.weakness()).then(slowness(a).cmp(&slowness(b))))
        };
        self.skills
            .iter()
            .find(|skill| skill.is_weak() || !skill.is_known())
            .or_else(weakest)
            .expect("there are techniques")
    }
}
