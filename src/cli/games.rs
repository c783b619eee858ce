//! What the subcommands that use the stored games share.

use std::path::Path;

use anyhow::{Context, Result};

use super::progress_bar;
use super::report::print_error;
use crate::generate::{FirstClick, Mode};
use crate::language::Translation;
use crate::play::Now;
use crate::play::practice::{next_to_study, study};
use crate::replay::Variant;
use crate::store::{Database, DatabaseError, Files, GamesFile, SavedSettings, StoredName};
use crate::words::Words;
use crate::work::CancelToken;

/// Runs `query` on the stored games. Where there are none yet, it finds an empty database and makes no file.
pub fn read<T>(data_dir: Option<&Path>, query: impl Fn(&Database) -> Result<T, DatabaseError>) -> Result<T> {
    open(data_dir, |games| games.with(|database| query(database)))
}

/// Like [`read`], after going through the games that no window has studied yet.
pub fn read_studied<T>(data_dir: Option<&Path>, query: impl Fn(&Database) -> Result<T, DatabaseError>) -> Result<T> {
    let bar = progress_bar::bar("Looking through games", None);
    open(data_dir, |games| {
        loop {
            let studies = study(games.with(|database| next_to_study(database))?, &CancelToken::default());
            if studies.is_empty() {
                return games.with(|database| query(database));
            }
            games.with(|database| database.add_studies(&studies))?;
            bar.inc(studies.len() as u64);
        }
    })
}

pub fn open<T>(data_dir: Option<&Path>, work: impl FnOnce(&mut GamesFile) -> Result<T, DatabaseError>) -> Result<T> {
    let path = Files::locate(data_dir)?.games;
    GamesFile::for_reading(&path).and_then(|games| finish(games, work)).with_context(|| path.display().to_string())
}

pub fn change<T>(data_dir: Option<&Path>, change: impl FnMut(&mut Database) -> Result<T, DatabaseError>) -> Result<T> {
    let path = Files::locate(data_dir)?.games;
    let outcome = finish(GamesFile::for_writing(&path), |games| games.with(change).inspect(|_| settle(games)));
    outcome.with_context(|| path.display().to_string())
}

/// A change stands once it is in the log. Where a full disk leaves it there, the next start moves it into the file.
pub fn settle(games: &mut GamesFile) {
    let _ = games.checkpoint();
}

pub fn now() -> Now {
    Now { clock: jiff::Timestamp::now(), skipped_ms: 0 }
}

pub fn finish<T>(mut games: GamesFile, work: impl FnOnce(&mut GamesFile) -> T) -> T {
    let outcome = work(&mut games);
    for warning in games.take_warnings() {
        print_error(&Words::new(Translation::english()).store_warning(&warning));
    }
    games.close();
    outcome
}

/// The name that the player has chosen for their games.
pub fn player_name(data_dir: Option<&Path>) -> Result<String> {
    Ok(SavedSettings::load(Files::locate(data_dir)?).settings.player)
}

/// Milliseconds since 1970 as a date in UTC, to the second.
pub fn utc(ms: Option<i64>) -> Option<String> {
    Some(format!("{:.0}", jiff::Timestamp::from_millisecond(ms?).ok()?))
}

/// What was asked of a no-guess board: `any`, a grade, or `daily`.
pub fn logic(variant: Variant) -> Option<&'static str> {
    match variant.mode() {
        _ if variant == Variant::Daily => Some("daily"),
        Mode::NoGuess => Some("any"),
        Mode::Graded(grade) => Some(grade.name()),
        Mode::Fair | Mode::Classic => None,
    }
}

pub fn mode_name(variant: Variant) -> &'static str {
    variant.with_first_click(FirstClick::Safe).stored_name()
}
