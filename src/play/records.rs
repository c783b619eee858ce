//! The records of one category.

use std::collections::BTreeMap;

use super::ledger::{Judge, Judged, settled_at};
use crate::replay::Category;
use crate::store::{Database, DatabaseError, GameKey, Listed, Merit, Outcome, Summary};

const BEST_KEPT: usize = 10;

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

#[derive(Clone, Debug, Default)]
pub struct Records {
    /// The fastest comes first.
    pub best: Vec<Judged>,
    pub with_flags: Bests,
    pub without_flags: Bests,
    pub best_by_bbbv: BTreeMap<usize, Summary>,
}

impl Records {
    /// Reads only the wins that may hold a record, so that a long history costs no more than a short one.
    pub(super) fn of(
        database: &Database,
        categories: &[Category],
        except: Option<GameKey>,
    ) -> Result<Self, DatabaseError> {
        let (mut judge, mut holders) = (Judge::for_few_games(database), BTreeMap::new());
        let mut takes = |Listed { id, game, player }| {
            let standing = judge.standing(&game)?;
            let is_taken = standing.is_ranked && Some(game.key) != except;
            holders.extend(is_taken.then_some((id, Judged { id, game, player, standing })));
            Ok(is_taken)
        };
        let mut groups = database.groups()?;
        groups.retain(|group| categories.contains(&group.category) && group.is_own && group.outcome == Outcome::Won);
        for group in &groups {
            database.take_best(group, Merit::Time, BEST_KEPT, &mut takes)?;
            let at_each_bbbv = database.bbbvs(group)?.into_iter().map(Merit::TimeAtBbbv);
            for merit in [Merit::Speed, Merit::Efficiency].into_iter().chain(at_each_bbbv) {
                database.take_best(group, merit, 1, &mut takes)?;
            }
        }
        let mut holders: Vec<&Judged> = holders.values().collect();
        holders.sort_by_key(|judged| settled_at(&judged.game));
        Ok(Self::among(holders))
    }

    /// The `wins` can all set a record, and the oldest comes first.
    pub(super) fn among(mut wins: Vec<&Judged>) -> Self {
        let mut records = Self::default();
        for Judged { game, .. } in &wins {
            if game.is_without_flags() { &mut records.without_flags } else { &mut records.with_flags }.offer(game);
            let fastest = records.best_by_bbbv.entry(game.bbbv).or_insert(*game);
            if game.time_ms < fastest.time_ms {
                *fastest = *game;
            }
        }
        wins.sort_by_key(|judged| judged.game.time_ms);
        Self { best: wins.into_iter().take(BEST_KEPT).cloned().collect(), ..records }
    }
}
