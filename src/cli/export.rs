//! `minesweeper export`.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::args::{ExportArgs, usage};
use super::{games, source};
use crate::formats::write_evf;
use crate::play::Recording;

pub fn run(args: ExportArgs, data_dir: Option<&Path>) -> Result<()> {
    let (recording, out) = match (args.last || args.id.is_some(), args.files.as_slice()) {
        (false, [file, out]) => (Recording::foreign(source::replay(file)?), out),
        (true, [out]) => (stored(args.id, data_dir)?.signed(&games::player_name(data_dir)?), out),
        _ => {
            return Err(
                usage("write `export FILE OUT.evf`, `export --last OUT.evf` or `export --id ID OUT.evf`").into()
            );
        }
    };
    let bytes = write_evf(&recording.replay, &recording.origin)?;
    if out == "-" {
        return Ok(io::stdout().write_all(&bytes)?);
    }
    match if args.force { File::create(out) } else { File::create_new(out) } {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            bail!("{} exists already; --force overwrites it", out.display())
        }
        created => created.and_then(|mut file| file.write_all(&bytes)).with_context(|| out.display().to_string()),
    }
}

/// The game with this id, or else the last one.
fn stored(id: Option<i64>, data_dir: Option<&Path>) -> Result<Recording> {
    let found = games::read(data_dir, |database| {
        match id.map_or_else(|| database.last_finished(), |id| database.with_id(id))? {
            Some(game) => Recording::stored(database, game.key),
            None => Ok(None),
        }
    })?;
    found.with_context(|| match id {
        Some(id) => format!("the history has no game {id}; `minesweeper history` lists the ids"),
        None => "no game has been finished yet".into(),
    })
}
