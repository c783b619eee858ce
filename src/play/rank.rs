//! A win beside all the player's others of its category.

use super::ledger::Judge;
use super::statistics::{MASTERY_GAMES, Statistics};
use crate::replay::Variant;
use crate::store::{Database, DatabaseError, Summary};

/// A shorter streak is no news.
const LEAST_STREAK: usize = 3;

/// Games with flags and without have their own records, and a game may beat only those of its kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Among {
    All,
    WithFlags,
    WithoutFlags,
}

/// A record besides the best time. Each has beaten an earlier one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Record {
    Time(Among),
    Speed(f64, Among),
    Efficiency(f64, Among),
    TimeAtBbbv(usize),
    Streak(usize),
    /// So many wins in a hundred games.
    Mastery(usize),
}

#[derive(Clone, Debug)]
pub struct Rank {
    /// Its place among the wins that could set a record, from 1 for the fastest.
    pub place: usize,
    pub wins: usize,
    pub records: Vec<Record>,
}

impl Rank {
    pub(super) fn of(game: &Summary, database: &Database) -> Result<Self, DatabaseError> {
        let category = game.category();
        let mut games = Judge::for_many_games(database)?.all(database.own_games(Some(category))?)?;
        let now = Statistics::new(category, &games);
        games.retain(|other| other.game.key != game.key);
        let before = Statistics::new(category, &games);
        games.retain(|other| other.standing.is_ranked && !other.game.life.is_deleted());
        let place = 1 + games.iter().filter(|other| other.game.time_ms <= game.time_ms).count();

        let (kind, bests, others) = match game.is_without_flags() {
            true => (Among::WithoutFlags, before.records.without_flags, before.records.with_flags),
            false => (Among::WithFlags, before.records.with_flags, before.records.without_flags),
        };
        // The best time of all says as much as any lesser one.
        let is_faster = |best: Option<Summary>| place > 1 && best.is_some_and(|best| game.time_ms < best.time_ms);
        let by_measure = |best: Option<Summary>,
                          other: Option<Summary>,
                          measure: fn(&Summary) -> f64,
                          record: fn(f64, Among) -> Record| {
            let beats = |best: Summary| measure(game).is_finite() && measure(game) > measure(&best);
            let among = if other.is_none_or(beats) { Among::All } else { kind };
            (best.or(other.filter(|_| among == Among::All)).is_some_and(beats), record(measure(game), among))
        };
        let has_run = category.variant != Variant::Daily;
        let records = [
            (is_faster(bests.time), Record::Time(kind)),
            by_measure(bests.speed, others.speed, Summary::speed, Record::Speed),
            by_measure(bests.efficiency, others.efficiency, Summary::efficiency, Record::Efficiency),
            (has_run && now.best_streak > before.best_streak && now.streak >= LEAST_STREAK, Record::Streak(now.streak)),
            (
                has_run && now.mastery > before.mastery && before.played_here.played >= MASTERY_GAMES,
                Record::Mastery(now.mastery),
            ),
            (is_faster(before.records.best_by_bbbv.get(&game.bbbv).copied()), Record::TimeAtBbbv(game.bbbv)),
        ];
        let records = records.into_iter().filter_map(|(is_set, record)| is_set.then_some(record)).collect();
        Ok(Self { place, wins: games.len() + 1, records })
    }
}
