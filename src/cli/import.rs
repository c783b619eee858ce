//! `minesweeper import` and `minesweeper backup`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::args::{BackupArgs, ImportArgs};
use super::report::{AlreadyReported, print_error};
use super::{games, progress};
use crate::play::import::{Progress, Reader, Request};
use crate::store::{DatabaseError, Files, GamesFile, is_same_file};

pub fn run(args: ImportArgs, data_dir: Option<&Path>) -> Result<()> {
    let path = Files::locate(data_dir)?.games;
    let reader = Reader::new(&Request { paths: args.paths, are_own: args.mine }, Some(path.clone()));
    let bar = progress::bar("Importing, percent", Some(100));
    let mut done = Progress::default();
    let outcome = games::finish(GamesFile::new(Some(path.clone())), |games| -> Result<bool, DatabaseError> {
        for batch in reader {
            done.note_read(&batch);
            batch.failures.iter().for_each(|failure| bar.suspend(|| print_error(&failure.to_string())));
            done.note_written(games.with(|database| database.import(&batch.incoming))?);
            bar.set_position((100.0 * batch.share) as u64);
        }
        games.checkpoint()
    });
    drop(bar);
    outcome.with_context(|| path.display().to_string())?;
    let Progress { added, known, failed, .. } = done;
    let line = match args.json {
        true => json!({ "added": added, "known": known, "failed": failed }).to_string(),
        false => format!("{added} added, {known} known already, {failed} failed"),
    };
    writeln!(io::stdout().lock(), "{line}")?;
    if failed == 0 { Ok(()) } else { Err(AlreadyReported.into()) }
}

pub fn back_up(args: BackupArgs, data_dir: Option<&Path>) -> Result<()> {
    let out = &args.out;
    let games = Files::locate(data_dir)?.games;
    ensure!(games.parent().is_some_and(Path::exists), "there is no history at {}", games.display());
    ensure!(!is_same_file(out, &games), "{} is the history itself", out.display());
    ensure!(args.force || !out.exists(), "{} exists already; --force overwrites it", out.display());
    // The file gets its name only when it is whole.
    let beside = std::path::absolute(out)?.parent().context("a backup needs a file's name")?.to_owned();
    let folder = tempfile::tempdir_in(beside).with_context(|| out.display().to_string())?;
    let draft = folder.path().join("games.sqlite");
    games::read(data_dir, |database| {
        // A first attempt may have met damage.
        let _ = fs::remove_file(&draft);
        database.back_up(&draft)
    })?;
    let written = File::options().write(true).open(&draft).and_then(|file| file.sync_all());
    written.and_then(|()| fs::rename(&draft, out)).with_context(|| out.display().to_string())
}
