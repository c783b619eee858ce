//! What the subcommands that use the stored games share.

use std::path::Path;

use anyhow::{Context, Result};

use super::report::print_error;
use crate::language::Translation;
use crate::store::{Database, DatabaseError, Files, GamesFile, Summary};
use crate::words::Words;

/// Runs `query` on the stored games. Where there are none yet, it finds an empty database and makes no file.
pub fn read<T>(data_dir: Option<&Path>, query: impl Fn(&Database) -> Result<T, DatabaseError>) -> Result<T> {
    let path = Files::locate(data_dir)?.games;
    let outcome =
        GamesFile::for_reading(&path).and_then(|games| finish(games, |games| games.with(|database| query(database))));
    outcome.with_context(|| path.display().to_string())
}

pub fn change<T>(data_dir: Option<&Path>, change: impl FnMut(&mut Database) -> Result<T, DatabaseError>) -> Result<T> {
    let path = Files::locate(data_dir)?.games;
    let outcome = finish(GamesFile::for_writing(&path), |games| -> Result<T, DatabaseError> {
        let outcome = games.with(change)?;
        games.checkpoint()?;
        Ok(outcome)
    });
    outcome.with_context(|| path.display().to_string())
}

fn finish<T>(mut games: GamesFile, work: impl FnOnce(&mut GamesFile) -> T) -> T {
    let outcome = work(&mut games);
    for warning in games.take_warnings() {
        print_error(&Words::new(Translation::english()).store_warning(&warning));
    }
    games.close();
    outcome
}

/// When a game started, in UTC and to the second.
pub fn started(game: &Summary) -> String {
    let moment = game.started_at.and_then(|ms| jiff::Timestamp::from_millisecond(ms).ok()).unwrap_or_default();
    format!("{moment:.0}")
}
