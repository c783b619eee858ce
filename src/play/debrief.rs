//! What is worked out about a game once it has ended.

use super::game_in_hand::GameInHand;
use super::ledger::{Judge, NoRecord};
use super::rank::Rank;
use super::services::Services;
use super::tally::Tally;
use crate::board::Level;
use crate::generate::Grade;
use crate::store::{Database, DatabaseError, Ending, Summary};
use crate::work::Job;

/// After so many wins on a level, the next is suggested.
const WINS_TO_MOVE_UP: usize = 3;

/// A finished game beside the player's others.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub(super) is_seen: bool,
    /// This is the record of its category, without the game itself.
    pub best_other_ms: Option<u64>,
    /// The mode has a record on this size with the other kind of first click.
    has_record_with_other_start: bool,
    /// The next level is suggested once, and only if the player has yet to win it.
    pub next_level: Option<Level>,
    /// The player has no other win on this size, in any mode.
    pub is_only_win: bool,
}

/// How a win compares with the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Record {
        previous_ms: Option<u64>,
    },
    /// It is the first win with this kind of first click, and is not set beside those with the other.
    FirstOfItsKind,
    Behind,
    NoRecord(NoRecord),
}

impl Comparison {
    fn of(game: &Summary, database: &Database) -> Result<Self, DatabaseError> {
        let wins = database.count_wins(game.spec, WINS_TO_MOVE_UP + 1)?;
        let next_level = match game.spec.level().and_then(Level::harder) {
            Some(level) if wins == WINS_TO_MOVE_UP => (database.count_wins(level.spec(), 1)? == 0).then_some(level),
            _ => None,
        };
        let mut judge = Judge::for_few_games(database);
        let other_best = game.category().with_other_first_click().map(|other| judge.best(other, None));
        // Only the stored game has its place in time.
        let stored = database.find(game.key)?.map_or(*game, |stored| stored.game);
        Ok(Self {
            is_seen: judge.standing(&stored)?.is_seen,
            best_other_ms: judge.best(game.category(), Some(game.key))?.map(|best| best.time_ms),
            has_record_with_other_start: other_best.transpose()?.flatten().is_some(),
            next_level,
            is_only_win: wins <= 1,
        })
    }

    /// The placing of a win that can set a record.
    pub(super) fn placing(&self, time_ms: u64) -> Placing {
        match self.best_other_ms {
            Some(best_ms) if best_ms <= time_ms => Placing::Behind,
            None if self.has_record_with_other_start => Placing::FirstOfItsKind,
            previous_ms => Placing::Record { previous_ms },
        }
    }
}

#[derive(Default)]
pub struct Debrief {
    pub comparison: Job<Comparison>,
    /// It may have many games to read, so the comparison does not wait for it.
    pub rank: Job<Rank>,
    /// Only a no-guess board has a grade.
    pub grade: Job<Option<Grade>>,
}

impl Debrief {
    pub fn of(game: &GameInHand, services: &Services) -> Self {
        let (summary, replay) = (game.as_played(), game.live().replay());
        let grade = match replay.field.clone().zip(game.live().timed().safe_start()) {
            Some((field, start)) if replay.recipe.mode.is_no_guess() => {
                services.jobs.spawn(move |cancel| Grade::of(&field, start, cancel))
            }
            _ => Job::answered(None),
        };
        let rank = if summary.ending() == Ending::Won {
            services.store.fill_cache(move |database| Tally::keep_next(database, summary.category()));
            services.store.read_if_complete(move |database| Rank::of(&summary, database))
        } else {
            Job::default()
        };
        Self {
            rank,
            comparison: services.store.read_if_complete(move |database| Comparison::of(&summary, database)),
            grade,
        }
    }
}
