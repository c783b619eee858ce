//! What could not be written before a window closed. It waits in a small database beside the real one.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::database::{Database, Note};
use super::error::{DatabaseError, Result};
use super::files::folder_of;
use super::game::{Ending, StoredGame};
use super::lock::FileLock;
use super::whole_file::{Owner, StoreOnly, write_whole};
use crate::language::Phrase;

const PREFIX: &str = "games-unsaved-";

/// Returns the new file.
pub fn keep(games: &[&StoredGame], notes: &[Note], database: &Path) -> std::result::Result<PathBuf, Phrase> {
    let file = database.with_file_name(format!("{PREFIX}{}.sqlite", jiff::Timestamp::now().as_microsecond()));
    write_whole(&file, Owner::Store(StoreOnly(())), |draft| {
        let mut waiting = Database::open(draft, Duration::ZERO)?;
        games.iter().try_for_each(|game| waiting.write(game, None).map(drop))?;
        waiting.add_notes(notes)?;
        // What stayed in the draft's log would not come along.
        waiting.checkpoint()?;
        Ok(waiting.close()?)
    })?;
    Ok(file)
}

/// The oldest comes first.
pub fn files_beside(database: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder_of(database)).into_iter().flatten().flatten();
    let is_ours = |name: &str| name.starts_with(PREFIX) && name.ends_with(".sqlite");
    let mut files: Vec<PathBuf> =
        entries.filter(|entry| entry.file_name().to_str().is_some_and(is_ours)).map(|entry| entry.path()).collect();
    files.sort();
    files
}

fn read(file: &Path) -> Result<(Vec<StoredGame>, Vec<Note>)> {
    let waiting = Database::open(file, Duration::ZERO)?;
    let games: Result<_> = waiting.all()?.iter().filter_map(|summary| waiting.game(summary.key).transpose()).collect();
    let notes = waiting.notes()?;
    waiting.close()?;
    Ok((games?, notes))
}

type LockedGames = Vec<(StoredGame, FileLock)>;

/// The notes of `file`, and its games with their locks, but for those that have since been played further.
pub fn claim(file: &Path, path: &Path, database: &Database) -> Result<(LockedGames, Vec<Note>)> {
    // Whatever is wrong with that file must not be taken for damage to the real one.
    let (games, notes) = read(file).map_err(|_| DatabaseError::DamagedGame)?;
    let mut newer = Vec::new();
    for game in games {
        let key = game.summary.key;
        if database.readable_game(key)?.is_none_or(|stored| progress(&stored) <= progress(&game)) {
            newer.push((game, FileLock::on_game(path, key)?.ok_or(DatabaseError::Busy)?));
        }
    }
    Ok((newer, notes))
}

/// Writes what `file` holds to the database at `path`, and removes the file.
pub fn take_in(file: &Path, path: &Path, database: &mut Database) -> Result<()> {
    let (games, notes) = claim(file, path, database)?;
    games.iter().try_for_each(|(game, _)| database.write(game, None).map(drop))?;
    database.add_notes(&notes)?;
    Ok(fs::remove_file(file)?)
}

fn progress(game: &StoredGame) -> impl Ord {
    (matches!(game.summary.ending(), Ending::Won | Ending::Lost), game.replay.events.len())
}
