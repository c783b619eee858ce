//! `minesweeper import` and `minesweeper backup`.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::args::{BackupArgs, ImportArgs};
use super::report::{AlreadyReported, print_error};
use super::{games, progress_bar};
use crate::language::Phrase;
use crate::play::import::{ImportCount, Reader, Request};
use crate::store::{DatabaseError, Files, GamesFile, LedgerTime, Owner, Scratch, stream_whole, write_whole};

pub fn run(mut args: ImportArgs, data_dir: Option<&Path>) -> Result<()> {
    // SQLite reads only files, so standard input becomes one.
    let mut scratch = None;
    if let Some(piped) = args.paths.iter_mut().find(|path| *path == "-") {
        *piped = scratch.insert(Scratch::temporary()?).file("standard input");
        io::copy(&mut io::stdin(), &mut fs::File::create(piped)?)?;
    }
    let path = Files::locate(data_dir)?.games;
    let reader = Reader::new(&Request { are_own: args.mine, ..Request::of(args.paths) }, Some(path.clone()));
    let bar = progress_bar::bar("Importing, percent", Some(100));
    let mut done = ImportCount::default();
    let outcome = games::finish(GamesFile::new(Some(path.clone())), |games| -> Result<(), DatabaseError> {
        for batch in reader {
            done.note_read(&batch);
            batch.failures.iter().for_each(|failure| bar.suspend(|| print_error(&failure.to_string())));
            done.note_written(
                &games.with(|database| database.import(&batch.incoming, LedgerTime::of(games::now().clock)))?,
            );
            bar.set_position((100.0 * batch.share) as u64);
        }
        games::settle(games);
        Ok(())
    });
    drop(bar);
    let (ImportCount { added, known, left, .. }, failed) = (&done, done.failures.len() + done.left);
    let line = match args.json {
        true => json!({ "added": added, "known": known, "failed": failed }).to_string(),
        false => format!("{added} added, {known} known already, {failed} failed"),
    };
    writeln!(io::stdout().lock(), "{line}")?;
    outcome
        .with_context(|| format!("{left} of those were not imported, because {} cannot be written", path.display()))?;
    if failed == 0 { Ok(()) } else { Err(AlreadyReported.into()) }
}

pub fn back_up(args: BackupArgs, data_dir: Option<&Path>) -> Result<()> {
    let (out, files, player) = (&args.out, Files::locate(data_dir)?, games::player_name(data_dir)?);
    let history = || files.games.display().to_string();
    ensure!(files.games.parent().is_some_and(Path::exists), "there is no history at {}", history());
    ensure!(out != "-" || !io::stdout().is_terminal(), "a backup is no text: name a file, or send it into a pipe");
    games::finish(GamesFile::for_reading(&files.games).with_context(history)?, |games| {
        let fill = |draft: &Path| -> Result<(), Phrase> {
            Ok(games.with(|database| {
                // A first attempt may have met damage.
                let _ = fs::remove_file(draft);
                database.back_up(draft, &player)
            })?)
        };
        let owner = Owner::Player { files: Some(&files), overwrites: args.force };
        if out == "-" { stream_whole(io::stdout(), fill) } else { write_whole(out, owner, fill) }
    })
    .with_context(|| format!("no backup was written to {}", out.display()))
}
