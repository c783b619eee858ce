//! Saving a game as EVF, where the player says.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::state::App;
use crate::formats::write_evf;
use crate::language::{Phrase, phrase};
use crate::play::Recording;
use crate::store::Files;
use crate::ui::event::FileWanted;
use crate::ui::notice::Notice;
use crate::words::{Msg, date, seconds};
use crate::work::Awaited;

pub struct EvfFile {
    /// Without its extension.
    name: String,
    bytes: Vec<u8>,
}

pub enum Export {
    None,
    /// It comes first, so that nobody is asked where to put a game that EVF cannot hold.
    Encoding(Awaited<Result<EvfFile, Phrase>>),
    Choosing(EvfFile),
    Writing(Awaited<Result<PathBuf, Phrase>>),
}

impl App {
    pub(super) fn start_export(&mut self, recording: Recording) {
        if self.choosing.is_some() {
            return;
        }
        let Recording { replay, origin, .. } = recording.signed(&self.settings().player);
        let job = self.shared.jobs.spawn(move |_| {
            let day = origin.started_at.map_or(String::new(), |ms| format!("{:.10}-", date(Some(ms))));
            let name = format!("{day}{}-{}s", replay.recipe.spec, seconds(replay.clock_ms)).replace('/', "-");
            Ok(EvfFile { name, bytes: write_evf(&replay, &origin)? })
        });
        self.export = Export::Encoding(job.into());
    }

    pub(super) fn advance_export(&mut self) {
        let outcome = match &mut self.export {
            Export::Encoding(job) => job.take().map(|file| {
                let file = file?;
                self.choose_file(Msg::ExportTitle, FileWanted::ToSave(format!("{}.evf", file.name)));
                self.export = Export::Choosing(file);
                Ok(())
            }),
            Export::Writing(job) => job.take().map(|path| {
                self.notify(Notice::Done(phrase!(Exported, file = path?.display())));
                Ok(())
            }),
            Export::None | Export::Choosing(_) => None,
        };
        if let Some(Err::<(), Phrase>(cause)) = outcome {
            self.notify(Notice::Error(phrase!(NotExported).because(cause)));
        }
    }

    /// Where the system has no dialog, there is no `path`, and the file goes beside the games database.
    pub(super) fn save_export(&mut self, path: Option<PathBuf>) {
        let Export::Choosing(EvfFile { name, bytes }) = std::mem::replace(&mut self.export, Export::None) else {
            return;
        };
        let folder = self.session().files().map(Files::exports_folder);
        let job = self.shared.jobs.spawn(move |_| match path {
            Some(path) => Ok(fs::write(&path, bytes).map(|()| path)?),
            None => Ok(write_new(&folder.ok_or(phrase!(ExportNoFolder))?, &name, &bytes)?),
        });
        self.export = Export::Writing(job.into());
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
