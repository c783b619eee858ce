//! The best games of a group, found by its indexes.

use super::connection::Database;
use super::listing::Group;
use super::row::number;
use crate::store::error::Result;
use crate::store::game::Listed;

/// What a game can be the best at.
#[derive(Clone, Copy)]
pub enum Merit {
    Time,
    TimeAtBbbv(usize),
    Speed,
    Efficiency,
}

impl Database {
    /// Offers a group's games, the best first, until `takes` has taken `count`. Equals come in the order of storing.
    pub fn take_best(
        &self,
        group: &Group,
        merit: Merit,
        mut count: usize,
        mut takes: impl FnMut(Listed) -> Result<bool>,
    ) -> Result<()> {
        // An index that is read backwards would give equals in the wrong order, so each value is asked for in turn.
        let (column, best, is_worse, bbbv) = match merit {
            Merit::Time => ("time", "min", "> ?2", None),
            Merit::TimeAtBbbv(bbbv) => ("time", "min", "> ?2", Some(bbbv as i64)),
            Merit::Speed => ("speed", "max", "< ?2", None),
            Merit::Efficiency => ("efficiency", "max", "< ?2", None),
        };
        let games =
            format!("sort_keys WHERE game_group = ?1 AND {}", if bbbv.is_some() { "bbbv = ?3" } else { "?3 IS NULL" });
        let mut select = self.0.prepare_cached(&format!(
            "SELECT {column}, game FROM {games}
            AND {column} = (SELECT {best}({column}) FROM {games} AND {column} {is_worse}) ORDER BY game"
        ))?;
        let mut offered = Some(if best == "min" { f64::NEG_INFINITY } else { f64::INFINITY });
        while let Some(value) = offered.take() {
            let mut rows = select.query((group.id, value, bbbv))?;
            while let Some(row) = rows.next()? {
                offered = Some(row.get(0)?);
                if let Some(game) = self.with_id(row.get(1)?)? {
                    count -= usize::from(takes(game)?);
                }
                if count == 0 {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Each 3BV that a group has, in order.
    pub fn bbbvs(&self, group: &Group) -> Result<Vec<usize>> {
        let select = "WITH RECURSIVE found (value) AS (SELECT -1 UNION ALL
            SELECT (SELECT min(bbbv) FROM sort_keys WHERE game_group = ? AND bbbv > value) FROM found WHERE value NOT NULL)
            SELECT value FROM found WHERE value >= 0";
        self.select(select, [group.id], |row| number(row, 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::database::writing::tests::steps;
    use crate::store::{Life, Outcome};
    use crate::testing::stored_game;

    #[test]
    fn the_best_cost_the_same_however_many_games_there_are() {
        let mut database = Database::in_memory().unwrap();
        let costs = [100, 900].map(|more| {
            for number in 0..more {
                let mut game = stored_game();
                (game.summary.life, game.summary.outcome) = (Life::Won, Outcome::Won);
                game.summary.started_at = Some(more as i64 * 1000 + number as i64);
                (game.summary.time_ms, game.summary.bbbv) = (5000 + number % 7, 10 + number as usize % 5);
                database.write(&game, None).unwrap();
            }
            let group = &database.groups().unwrap()[0];
            steps(&database);
            assert_eq!(database.bbbvs(group).unwrap(), [10, 11, 12, 13, 14]);
            let mut taken = Vec::new();
            for merit in [Merit::Time, Merit::TimeAtBbbv(11), Merit::Speed, Merit::Efficiency] {
                let takes = |Listed { game, .. }| {
                    taken.extend(game.started_at);
                    Ok(true)
                };
                database.take_best(group, merit, 2, takes).unwrap();
            }
            assert_eq!(taken[..4], [100_000, 100_007, 100_021, 100_056]);
            steps(&database)
        });
        assert!(costs[0] > 0 && costs[0] == costs[1], "{costs:?}");
    }
}
