//! How the player is coming along, and what to train next. Every screen and command that says so asks here.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{DAY_MS, Schedule, Skill};
use crate::coach::{GameAttempts, PaceChange, Technique, Weakness};
use crate::store::{Database, DatabaseError};

/// So many games are read. The recent ones are the latest with so many deductions, which is some 40 Expert wins.
const MOST_GAMES: usize = 1000;
const RECENT_DEDUCTIONS: u32 = 3500;
const WEEKS: usize = 8;
const TECHNIQUES_IN_SPRINT: usize = 3;

pub struct Progress {
    pub skills: Vec<Skill>,
    /// There is none until there is enough evidence.
    pub weakness: Option<Weakness>,
    /// Each week up to now has its hints in a game, unless it had no game.
    pub hints_a_game: [Option<f64>; WEEKS],
    pub schedule: Schedule,
    /// The best score of each technique's sprint, and under `None` of the mixed one.
    pub best_sprints: BTreeMap<Option<Technique>, usize>,
}

impl Progress {
    pub fn at(database: &Database, now: i64) -> Result<Self, DatabaseError> {
        let mut hints_a_game = [None; WEEKS];
        for (weeks_ago, hints_a_game) in (0..).zip(hints_a_game.iter_mut().rev()) {
            let end = now - weeks_ago * 7 * DAY_MS;
            let (games, hints) = database.count_hints(end - 7 * DAY_MS, end)?;
            *hints_a_game = (games > 0).then(|| f64::from(hints) / f64::from(games));
        }

        let games = database.latest_attempts(MOST_GAMES)?;
        let mut deductions = 0u32;
        let is_recent = |(_, game): &&(i64, GameAttempts)| {
            let so_far = game.values().fold(deductions, |sum, attempts| sum.saturating_add(attempts.count));
            std::mem::replace(&mut deductions, so_far) < RECENT_DEDUCTIONS
        };
        let recent = games.iter().take_while(is_recent).count();
        let skills = Technique::ALL.into_iter().map(|technique| Skill::of(database, technique, &games, recent));
        let skills: Vec<Skill> = skills.collect::<Result<_, _>>()?;
        // The slowness that training has mended is no longer held against a technique.
        let still_true = games[..recent].iter().map(|(at, game)| {
            let is_outdated =
                |technique: Technique| skills[technique as usize].gain.is_some_and(|(since, _)| *at <= since);
            game.clone().into_iter().filter(|&(technique, _)| !is_outdated(technique)).collect()
        });
        let weakness =
            Weakness::of(&Vec::from_iter(still_true), |technique| skills[technique as usize].still_counting());
        let (schedule, best_sprints) = (Schedule::at(database, now)?, database.best_sprints()?);
        Ok(Self { skills, weakness, hints_a_game, schedule, best_sprints })
    }

    /// The slowest beside the usual proportions comes first.
    fn by_slowness(&self) -> Vec<&Skill> {
        let mut skills: Vec<&Skill> = self.skills.iter().collect();
        let slowness = |skill: &Skill| skill.typical_ms().map(|ms| (ms as f64 / skill.technique.usual_times()) as u64);
        skills.sort_by_key(|skill| Reverse(slowness(skill)));
        skills
    }

    /// The weakness. Without one it is the first of the course that is not yet known, and after that the slowest.
    pub fn to_train(&self) -> &Skill {
        let weakest = self.weakness.map(|weakness| &self.skills[weakness.technique as usize]);
        weakest.or(self.skills.iter().find(|skill| !skill.is_known())).unwrap_or(self.by_slowness()[0])
    }

    /// The techniques of a mixed sprint: the one to train, and the slowest patterns that the player has met.
    pub fn to_sprint(&self) -> Vec<Technique> {
        let next = self.to_train().technique;
        let is_met =
            |skill: &&Skill| skill.in_both().count > 0 && ![next, Technique::Single].contains(&skill.technique);
        let slowest = self.by_slowness().into_iter().filter(is_met).map(|skill| skill.technique);
        let proving = [next].into_iter().chain(slowest).filter(|&technique| technique != Technique::Endgame);
        let techniques: Vec<Technique> = proving.take(TECHNIQUES_IN_SPRINT).collect();
        if techniques.is_empty() { vec![Technique::Single] } else { techniques }
    }

    /// What changed in real play for the technique that was taken up last, among those that got quicker.
    pub fn latest_gain(&self) -> Option<(Technique, PaceChange)> {
        let gains = self.skills.iter().filter_map(|skill| Some((skill.technique, skill.gain?)));
        gains.max_by_key(|(_, (at, _))| *at).map(|(technique, (_, change))| (technique, change))
    }
}
