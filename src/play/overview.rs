//! The first page of a category's statistics. It reads wins only until it has found those that it shows.

use super::ledger::{Judge, Judged, settled_at};
use super::statistics::CHARTED;
use crate::replay::Category;
use crate::store::{Bounds, Database, DatabaseError, Order, Outcome, SortKey, Summary};

const BEST_TIMES: usize = 5;

/// Both lists are of the wins that could set a record.
pub struct Overview {
    /// The fastest comes first.
    pub best: Vec<Judged>,
    /// The oldest comes first.
    pub recent: Vec<Summary>,
    /// The category has imported wins that are not the player's.
    pub has_wins_of_others: bool,
}

impl Overview {
    pub(super) fn of(database: &Database, category: Category) -> Result<Self, DatabaseError> {
        let mut groups = database.groups()?;
        groups.retain(|group| group.category == category && group.outcome == Outcome::Won);
        let has_wins_of_others = groups.iter().any(|group| !group.is_own && group.games > 0);
        groups.retain(|group| group.is_own);
        let mut judge = Judge::for_few_games(database);
        let mut first_ranked = |order, count: usize| {
            let mut ranked = Vec::new();
            let (mut read, all) = (0, groups.iter().map(|group| group.games).sum());
            while ranked.len() < count && read < all {
                let more = count.max(read);
                let judged = judge.all(database.page(&groups, Bounds::default(), order, read..read + more)?)?;
                ranked.extend(judged.into_iter().filter(|judged| judged.standing.is_ranked));
                read += more;
            }
            ranked.truncate(count);
            Ok::<_, DatabaseError>(ranked)
        };
        let mut best = first_ranked(Order { key: SortKey::Time, is_descending: false }, BEST_TIMES)?;
        best.sort_by_key(|judged| (judged.game.time_ms, settled_at(&judged.game)));
        let recent = first_ranked(Order::NEWEST_FIRST, CHARTED)?.into_iter().rev().map(|judged| judged.game).collect();
        Ok(Self { best, recent, has_wins_of_others })
    }
}
