//! A win beside all the player's others of its category.

use super::records::Records;
use super::statistics::{MASTERY_GAMES, Statistics};
use super::tally::Tally;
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
    Speed(Among),
    Efficiency(Among),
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
        let mut tally = Tally::of(database, &[category])?;
        let now = Statistics::new(category, &tally);
        // Only the stored game has its place in time.
        let ended = database.find(game.key)?.map(|stored| stored.game.ended);
        tally.run.retain(|&(at, _)| Some(at) != ended);
        tally.wins.retain(|win| Some(win.settled_at) != ended);
        let before = Statistics::new(category, &tally);
        let place = 1 + tally.wins.iter().filter(|other| other.time_ms <= game.time_ms).count();

        let held = Records::of(database, &[category], Some(game.key))?;
        let (kind, bests, others) = match game.is_without_flags() {
            true => (Among::WithoutFlags, held.without_flags, held.with_flags),
            false => (Among::WithFlags, held.with_flags, held.without_flags),
        };
        // The best time of all says as much as any lesser one.
        let is_faster = |best: Option<Summary>| place > 1 && best.is_some_and(|best| game.time_ms < best.time_ms);
        let by_measure = |best: Option<Summary>,
                          other: Option<Summary>,
                          measure: fn(&Summary) -> f64,
                          record: fn(Among) -> Record| {
            let beats = |best: Summary| measure(game).is_finite() && measure(game) > measure(&best);
            let among = if other.is_none_or(beats) { Among::All } else { kind };
            (best.or(other.filter(|_| among == Among::All)).is_some_and(beats), record(among))
        };
        let has_run = category.variant != Variant::Daily;
        let records = [
            (is_faster(bests.time), Record::Time(kind)),
            by_measure(bests.speed, others.speed, Summary::speed, Record::Speed),
            by_measure(bests.efficiency, others.efficiency, Summary::efficiency, Record::Efficiency),
            (has_run && now.best_streak > before.best_streak && now.streak >= LEAST_STREAK, Record::Streak(now.streak)),
            (
                has_run && now.mastery > before.mastery && now.played_here.played > MASTERY_GAMES,
                Record::Mastery(now.mastery),
            ),
            (is_faster(held.best_by_bbbv.get(&game.bbbv).copied()), Record::TimeAtBbbv(game.bbbv)),
        ];
        let records = records.into_iter().filter_map(|(is_set, record)| is_set.then_some(record)).collect();
        Ok(Self { place, wins: tally.wins.len() + 1, records })
    }
}
