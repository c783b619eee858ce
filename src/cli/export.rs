//! `minesweeper export`.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::args::{ExportArgs, usage};
use super::{source, stats};
use crate::formats::{Origin, write_evf};

pub fn run(args: ExportArgs, data_dir: Option<&Path>) -> Result<()> {
    let ((replay, origin), out) = match (args.last, args.files.as_slice()) {
        (false, [file, out]) => (source::replay(file)?, out),
        (true, [out]) => {
            let none = "no game has been finished yet";
            let mut database = stats::database(data_dir)?.context(none)?;
            let id = database.last_finished()?.context(none)?;
            ((database.replay(id)?, Origin { started_at: database.summary(id)?.started_at, ..Origin::default() }), out)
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
