//! `minesweeper export`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::args::{ExportArgs, usage};
use super::{games, source};
use crate::play::Recording;
use crate::play::door::Export;
use crate::store::{Files, LedgerTime, Owner};

pub fn run(args: ExportArgs, data_dir: Option<&Path>) -> Result<()> {
    let (recording, out) = match (args.last || args.id.is_some(), args.files.as_slice()) {
        (false, [file, out]) => (Recording::of_file(source::replay(file)?), out),
        (true, [out]) => (stored(args.id, data_dir)?.signed(&games::player_name(data_dir)?), out),
        _ => bail!(usage("write `export FILE OUT.evf`, `export --last OUT.evf` or `export --id ID OUT.evf`")),
    };
    let files = Files::locate(data_dir).ok();
    let owner = Owner::Player { files: files.as_ref(), overwrites: args.force };
    if out != "-" {
        // An export that is refused must not cost the game its record.
        owner.check(out).with_context(|| out.display().to_string())?;
    }
    let export = Export::of(&recording)?.disclose(|board| match recording.summary {
        Some(_) => games::change(data_dir, |database| database.note_shown(board, LedgerTime::of(games::now().clock))),
        // Converting a file shows the player nothing that they did not have.
        None => Ok(()),
    })?;
    if out == "-" {
        return Ok(io::stdout().write_all(export.bytes())?);
    }
    export.save(out, owner).with_context(|| out.display().to_string())
}

/// The game with this id, or else the last one.
fn stored(id: Option<i64>, data_dir: Option<&Path>) -> Result<Recording> {
    let found = games::read(data_dir, |database| {
        let game = match id {
            Some(id) => database.with_id(id)?.map(|listed| listed.game),
            None => database.last_finished()?,
        };
        game.map_or(Ok(None), |game| Recording::stored(database, game.key))
    })?;
    found.with_context(|| match id {
        Some(id) => format!("the history has no game {id}; `minesweeper history` lists the ids"),
        None => "no game has been finished yet".into(),
    })
}
