//! Saving a game as EVF, where the player says.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::formats::write_evf;
use crate::language::{Phrase, phrase};
use crate::play::Recording;
use crate::store::Files;
use crate::ui::context::Context;
use crate::words::{date, seconds};
use crate::work::Job;

pub struct EvfFile {
    /// The file's name lacks its extension.
    pub name: String,
    bytes: Vec<u8>,
}

impl EvfFile {
    pub fn encode(recording: Recording, context: &Context) -> Job<Result<Self, Phrase>> {
        let Recording { replay, origin, .. } = recording.signed(&context.settings().player);
        context.jobs.spawn(move |_| {
            let day = origin.started_at.map_or(String::new(), |ms| format!("{:.10}-", date(Some(ms))));
            let name = format!("{day}{}-{}s", replay.recipe.spec, seconds(replay.clock_ms)).replace('/', "-");
            Ok(Self { name, bytes: write_evf(&replay, &origin)? })
        })
    }

    /// Where the system has no dialog, there is no `path`, and the file goes into the data folder.
    pub fn save(self, path: Option<PathBuf>, context: &Context) -> Job<Result<PathBuf, Phrase>> {
        let folder = context.session.files().map(Files::exports_folder);
        context.jobs.spawn(move |_| match path {
            Some(path) => Ok(fs::write(&path, self.bytes).map(|()| path)?),
            None => Ok(write_new(&folder.ok_or(phrase!(ExportNoFolder))?, &self.name, &self.bytes)?),
        })
    }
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
