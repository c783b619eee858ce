//! Saving the game that is being watched as EVF.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::formats::{Origin, write_evf};
use crate::language::{Phrase, phrase};
use crate::replay::Replay;
use crate::words::seconds;

/// Returns the file's path.
pub fn export(replay: &Replay, origin: &Origin, folder: Option<&Path>) -> Result<PathBuf, Phrase> {
    let folder = folder.ok_or(phrase!(ExportNoFolder))?;
    let name = format!("{}-{}s", replay.recipe.spec, seconds(replay.clock_ms)).replace('/', "-");
    Ok(write_new(folder, &name, &write_evf(replay, origin)?)?)
}

/// Under `name`, or with a number after it where that is another game's. The same game is not written twice.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut path = folder.join(format!("{name}.evf"));
    let mut copy = 1;
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            created => return created?.write_all(bytes).map(|()| path),
        }
        if fs::read(&path).is_ok_and(|written| written == bytes) {
            return Ok(path);
        }
        path = folder.join(format!("{name}-{copy}.evf"));
    }
}
