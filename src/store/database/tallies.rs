//! The cache behind the statistics. `play` says what a tally holds, and triggers drop those that a change may outdate.

use std::time::Duration;

use super::connection::Database;
use super::reading::{OF_CATEGORY, category_values};
use super::row::number;
use crate::replay::Category;
use crate::store::error::Result;
use crate::store::game::Listed;

/// When the last game of a tally ended, and its id.
pub type TallyEnd = (i64, i64);

/// Tallies until there is no more to do, or until a game in play drops what was made, as it may do at every move.
pub fn while_advancing(mut tally_more: impl FnMut() -> Option<TallyEnd>) {
    let mut reached = None;
    while let Some(end) = tally_more().filter(|&end| Some(end) > reached) {
        reached = Some(end);
    }
}

fn name(category: Category) -> String {
    let (width, height, mines, mode) = category_values(category);
    format!("{width}x{height}/{mines} {mode}")
}

impl Database {
    /// Hands `take` a category's tallies, the oldest first.
    pub fn read_tallies(&self, category: Category, mut take: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        let mut select = self.0.prepare_cached("SELECT tally FROM tallies WHERE category = ? ORDER BY ended, game")?;
        let mut rows = select.query([name(category)])?;
        while let Some(row) = rows.next()? {
            take(row.get_ref(0)?.as_blob().unwrap_or_default())?;
        }
        Ok(())
    }

    /// The first of the player's own games that no tally covers, deleted ones too, in the order of their ends.
    pub fn untallied_games(&self, category: Category, most: usize) -> Result<Vec<Listed>> {
        let select = "SELECT ended, game FROM tallies WHERE category = ? ORDER BY ended DESC, game DESC LIMIT 1";
        let last = self.select(select, [name(category)], |row| number(row, 0).zip(number(row, 1)))?.pop();
        let (ended, id) = last.unwrap_or((i64::MIN, 0_i64));
        let (width, height, mines, mode) = category_values(category);
        let condition = format!(
            "{OF_CATEGORY} AND own AND ending IN ('won', 'lost', 'abandoned', 'deleted') AND (ended, id) > (?5, ?6)
            ORDER BY ended, id LIMIT ?7"
        );
        self.select_games(&condition, (width, height, mines, mode, ended, id, i64::try_from(most).unwrap_or(-1)))
    }

    /// Keeps a tally of the next `count` games, if there are so many. It waits for no other writer.
    pub fn add_tally(
        &mut self,
        category: Category,
        count: usize,
        tally: impl Fn(&Self, Vec<Listed>) -> Result<Vec<u8>>,
    ) -> Result<Option<TallyEnd>> {
        if self.untallied_games(category, count)?.len() < count {
            return Ok(None);
        }
        // `GamesFile` sets the usual wait again before the next piece of work.
        self.set_busy_wait(Duration::ZERO)?;
        self.transaction(|database| {
            let games = database.untallied_games(category, count)?;
            let Some((ended, id)) = games.last().map(|last| (last.game.ended.0, last.id)) else { return Ok(None) };
            let values = (name(category), ended, id, tally(database, games)?);
            database.run("INSERT INTO tallies VALUES (?, ?, ?, ?)", values)?;
            Ok(Some((ended, id)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tallying_stops_once_it_is_set_back() {
        let mut ends = [(1, 1), (1, 2), (2, 3), (1, 2), (2, 3)].into_iter();
        while_advancing(|| ends.next());
        assert_eq!(ends.len(), 1);
    }
}
