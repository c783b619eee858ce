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
    let ((replay, origin), out) = match (args.last, args.files.as_slice()) {
        (false, [file, out]) => (source::replay(file)?, out),
        (true, [out]) => {
            let last = games::read(data_dir, |database| match database.last_finished()? {
                Some(game) => Recording::stored(database, game.key),
                None => Ok(None),
            });
            let Recording { replay, origin, .. } = last?.context("no game has been finished yet")?;
            ((replay, origin), out)
        }
        _ => return Err(usage("write `export FILE OUT.evf` or `export --last OUT.evf`").into()),
    };
    let bytes = write_evf(&replay, &origin)?;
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
