//! Pages of the history in any order, at a cost that does not grow with its length.

use std::cmp::Ordering;
use std::ops::Range;

use rusqlite::Row;

use super::connection::Database;
use super::row::{named, number, text};
use crate::board::Spec;
use crate::formats::{Format, tidy_name};
use crate::replay::Category;
use crate::store::error::Result;
use crate::store::game::{Listed, Outcome};

/// Games that no filter tells apart.
#[derive(Clone, Debug)]
pub struct Group {
    pub(super) id: i64,
    pub category: Category,
    pub outcome: Outcome,
    pub is_without_flags: bool,
    pub format: Option<Format>,
    pub is_own: bool,
    pub player: String,
    pub games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortKey {
    Date,
    Result,
    Time,
    Bbbv,
    Speed,
    Efficiency,
    Zini,
    Clicks,
    Player,
    Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub key: SortKey,
    pub is_descending: bool,
}

/// The earliest and the latest start of a game, and its least and most 3BV. All four are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub started_at: (i64, i64),
    pub bbbv: (i64, i64),
}

impl Default for Bounds {
    fn default() -> Self {
        Self { started_at: (i64::MIN, i64::MAX), bbbv: (0, i64::MAX) }
    }
}

impl Bounds {
    /// A part without bounds is left out, so that it cannot sway the choice of an index.
    fn condition(self) -> String {
        let parts =
            [("started", self.started_at, Self::default().started_at), ("bbbv", self.bbbv, Self::default().bbbv)];
        let bounded = parts.into_iter().filter(|(_, bounds, none)| bounds != none);
        bounded.map(|(column, (least, most), _)| format!("AND {column} BETWEEN {least} AND {most} ")).collect()
    }
}

impl Order {
    pub const NEWEST_FIRST: Self = Self { key: SortKey::Date, is_descending: true };
}

fn group(row: &Row) -> Option<Group> {
    Some(Group {
        id: number(row, 0)?,
        category: Category {
            spec: Spec::of(number(row, 1)?, number(row, 2)?, number(row, 3)?).ok()?,
            variant: named(row, 4)?,
        },
        outcome: named(row, 5)?,
        is_without_flags: number::<i64>(row, 6)? != 0,
        format: named(row, 7),
        is_own: number::<i64>(row, 8)? != 0,
        player: tidy_name(text(row, 9)?),
        games: number(row, 10)?,
    })
}

impl Database {
    pub fn groups(&self) -> Result<Vec<Group>> {
        let select =
            "SELECT id, width, height, mines, mode, outcome, no_flags, format, own, player, games FROM game_groups";
        self.select(select, [], group)
    }

    /// The games of `groups` that lie within `bounds`, and have these `places` in `order`.
    pub fn page(&self, groups: &[Group], bounds: Bounds, order: Order, places: Range<usize>) -> Result<Vec<Listed>> {
        // All games of a group have the same result, player and source. Among those the newest comes first.
        let (column, is_descending) = match order.key {
            SortKey::Result | SortKey::Player | SortKey::Source => ("started", true),
            SortKey::Date => ("started", order.is_descending),
            SortKey::Time => ("time", order.is_descending),
            SortKey::Bbbv => ("bbbv", order.is_descending),
            SortKey::Speed => ("speed", order.is_descending),
            SortKey::Efficiency => ("efficiency", order.is_descending),
            SortKey::Zini => ("zini", order.is_descending),
            SortKey::Clicks => ("clicks", order.is_descending),
        };
        let way = if is_descending { "DESC" } else { "ASC" };
        let select = format!(
            "SELECT {column}, game FROM sort_keys WHERE game_group = ? {} ORDER BY {column} {way}, game {way} LIMIT ?",
            bounds.condition()
        );

        let mut candidates: Vec<(&Group, f64, i64)> = Vec::new();
        for group in groups {
            let read = |row: &Row| Some((group, row.get(0).ok()?, number(row, 1)?));
            candidates.extend(self.select(&select, [group.id, places.end as i64], read)?);
        }
        let directed = |ordering: Ordering, is_descending| if is_descending { ordering.reverse() } else { ordering };
        candidates.sort_by(|(one_group, one_key, one_id), (group, key, id)| {
            let by_group = match order.key {
                SortKey::Result => one_group.outcome.cmp(&group.outcome),
                SortKey::Player => one_group.player.cmp(&group.player),
                SortKey::Source => one_group.format.map(Format::name).cmp(&group.format.map(Format::name)),
                _ => Ordering::Equal,
            };
            // A quick loss is no good time.
            let ranks = matches!(order.key, SortKey::Time | SortKey::Speed | SortKey::Efficiency);
            let is_behind = |group: &Group| ranks && group.outcome != Outcome::Won;
            is_behind(one_group)
                .cmp(&is_behind(group))
                .then(directed(by_group, order.is_descending))
                .then(directed(one_key.total_cmp(key).then(one_id.cmp(id)), is_descending))
        });
        let mut page = Vec::new();
        for (_, _, id) in candidates.into_iter().skip(places.start).take(places.len()) {
            page.extend(self.with_id(id)?);
        }
        Ok(page)
    }

    pub fn count_within(&self, bounds: Bounds, group: &Group) -> Result<usize> {
        let select = format!("SELECT count(*) FROM sort_keys WHERE game_group = ? {}", bounds.condition());
        Ok(self.select(&select, [group.id], |row| number(row, 0))?.pop().unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Life;
    use crate::store::database::writing::tests::steps;
    use crate::testing::stored_game;

    #[test]
    fn a_first_page_costs_the_same_however_many_games_there_are() {
        let mut database = Database::in_memory().unwrap();
        let costs = [100, 900].map(|more| {
            for number in 0..more {
                let mut game = stored_game();
                (game.summary.life, game.summary.outcome) =
                    if number % 2 == 0 { (Life::Won, Outcome::Won) } else { (Life::Lost, Outcome::Lost) };
                game.summary.started_at = Some(more as i64 * 1000 + number as i64);
                game.summary.time_ms = 5000 + number * 7919 % 1000;
                database.write(&game, None).unwrap();
            }
            steps(&database);
            let groups = database.groups().unwrap();
            for key in [SortKey::Date, SortKey::Time, SortKey::Speed, SortKey::Clicks, SortKey::Result] {
                let order = Order { key, is_descending: key == SortKey::Speed };
                assert_eq!(database.page(&groups, Bounds::default(), order, 0..10).unwrap().len(), 10);
            }
            steps(&database)
        });
        assert!(costs[0] > 0 && costs[0] == costs[1], "{costs:?}");
    }
}
