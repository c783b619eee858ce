//! Saving a game as EVF, where the player says.

use std::fs;
use std::path::{Path, PathBuf};

use crate::language::{Phrase, phrase};
use crate::play::Recording;
use crate::play::door::Export;
use crate::store::Owner;
use crate::ui::context::Context;
use crate::words::{date, seconds};
use crate::work::Job;

pub struct EvfFile {
    /// The file's name lacks its extension.
    pub name: String,
    export: Export,
}

impl EvfFile {
    pub fn encode(recording: Recording, context: &Context) -> Job<Result<Self, Phrase>> {
        let recording = recording.signed(&context.settings().player);
        context.jobs.spawn(move |_| {
            let Recording { replay, origin, .. } = &recording;
            let day = origin.started_at.map_or(String::new(), |ms| format!("{:.10}-", date(Some(ms))));
            let name = format!("{day}{}-{}s", replay.recipe.spec, seconds(replay.clock_ms)).replace('/', "-");
            Ok(Self { name, export: Export::of(&recording)? })
        })
    }

    /// Where the system has no dialog, there is no `path`, and the file goes into the data folder.
    pub fn save(self, path: Option<PathBuf>, context: &Context) -> Job<Result<PathBuf, Phrase>> {
        let files = context.session.files().cloned();
        // An export that is refused must not cost the game its record.
        if let Some(Err(refusal)) =
            path.as_ref().map(|path| Owner::Player { files: files.as_ref(), overwrites: true }.check(path))
        {
            return context.jobs.spawn(|_| Err(refusal));
        }
        let export = context.session.door().export(self.export);
        context.jobs.spawn(move |_| {
            let path = match (path, &files) {
                (Some(path), _) => path,
                (None, Some(files)) => free_name(&files.exports, &self.name, export.bytes())?,
                (None, None) => return Err(phrase!(ExportNoFolder)),
            };
            // The system's dialog has asked before it gave the name of a file that exists.
            export.save(&path, Owner::Player { files: files.as_ref(), overwrites: true }).map(|()| path)
        })
    }
}

/// The file gets `name`, with a number after it where that is another game's.
fn free_name(folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf, Phrase> {
    fs::create_dir_all(folder)?;
    let numbered = (2..).map(|copy| format!("{name}-{copy}.evf"));
    let mut paths = [format!("{name}.evf")].into_iter().chain(numbered).map(|name| folder.join(name));
    Ok(paths
        .find(|path| !path.exists() || fs::read(path).is_ok_and(|old| old == bytes))
        .expect("the numbers do not run out"))
}
