//! Games that could not be written before a window closed. They wait in a small database beside the real one.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::database::{Database, Written};
use super::error::{DatabaseError, Result};
use super::game::{Ending, StoredGame};
use super::lock::GameLock;

const PREFIX: &str = "games-unsaved-";

/// Returns the new file, which appears only when it is whole.
pub fn keep<'g>(games: impl Iterator<Item = &'g StoredGame>, database: &Path) -> Result<PathBuf> {
    let folder = tempfile::Builder::new().prefix(".unsaved-").tempdir_in(database.parent().unwrap_or(database))?;
    let draft = folder.path().join("games.sqlite");
    let mut waiting = Database::open(&draft, Duration::ZERO)?;
    for game in games {
        waiting.write(game, Written::default())?;
    }
    waiting.close()?;
    let file = database.with_file_name(format!("{PREFIX}{}.sqlite", jiff::Timestamp::now().as_microsecond()));
    fs::rename(draft, &file)?;
    Ok(file)
}

/// Oldest first.
pub fn files_beside(database: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(database.parent().unwrap_or(database)).into_iter().flatten().flatten();
    let is_ours = |name: &str| name.starts_with(PREFIX) && name.ends_with(".sqlite");
    let mut files: Vec<PathBuf> =
        entries.filter(|entry| entry.file_name().to_str().is_some_and(is_ours)).map(|entry| entry.path()).collect();
    files.sort();
    files
}

fn read(file: &Path) -> Result<Vec<StoredGame>> {
    let waiting = Database::open(file, Duration::ZERO)?;
    let games = waiting.all()?.iter().filter_map(|summary| waiting.game(summary.key).transpose()).collect();
    waiting.close()?;
    games
}

/// The games of `file`, but for those that have since been played further from where the database had them.
pub fn newer_games(file: &Path, database: &Database) -> Result<Vec<StoredGame>> {
    let mut newer = Vec::new();
    // Whatever is wrong with that file must not be taken for damage to the real one.
    for game in read(file).map_err(|_| DatabaseError::DamagedGame)? {
        match database.game(game.summary.key) {
            Ok(Some(stored)) if progress(&stored) > progress(&game) => {}
            Ok(_) | Err(DatabaseError::DamagedGame) => newer.push(game),
            Err(error) => return Err(error),
        }
    }
    Ok(newer)
}

/// Writes the games of `file` to the database at `path`, and removes the file.
pub fn take_in(file: &Path, path: &Path, database: &mut Database) -> Result<()> {
    for game in newer_games(file, database)? {
        let _lock = GameLock::take(path, game.summary.key)?.ok_or(DatabaseError::Busy)?;
        database.write(&game, Written::default())?;
    }
    Ok(fs::remove_file(file)?)
}

fn progress(game: &StoredGame) -> impl Ord {
    (matches!(game.summary.ending, Ending::Won | Ending::Lost), game.replay.events.len())
}
