//! The cache behind the statistics. `play` says what a tally holds, and triggers drop those that a change may outdate.

use super::connection::Database;
use super::reading::{OF_CATEGORY, category_values};
use super::row::number;
use crate::replay::Category;
use crate::store::error::Result;
use crate::store::game::Listed;

fn name(category: Category) -> String {
    let (width, height, mines, mode) = category_values(category);
    format!("{width}x{height}/{mines} {mode}")
}

impl Database {
    /// A category's tallies, the oldest first.
    pub fn tallies(&self, category: Category) -> Result<Vec<Vec<u8>>> {
        let select = "SELECT tally FROM tallies WHERE category = ? ORDER BY ended, game";
        self.select(select, [name(category)], |row| row.get(0).ok())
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

    /// Keeps a tally of the next `count` games, if there are so many. Says whether there were.
    pub fn add_tally(
        &mut self,
        category: Category,
        count: usize,
        tally: impl Fn(&Self, Vec<Listed>) -> Result<Vec<u8>>,
    ) -> Result<bool> {
        // Most calls end here, without waiting for any other writer.
        if self.untallied_games(category, count)?.len() < count {
            return Ok(false);
        }
        self.transaction(|database| {
            let games = database.untallied_games(category, count)?;
            let Some(last) = games.last() else { return Ok(false) };
            let values = (name(category), last.game.ended.0, last.id, tally(database, games)?);
            Ok(database.run("INSERT INTO tallies VALUES (?, ?, ?, ?)", values)? > 0)
        })
    }
}
