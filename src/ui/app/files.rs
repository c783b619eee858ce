//! Opening and exporting files in the window.

use std::fs::File;
use std::path::PathBuf;

use super::export::EvfFile;
use crate::formats::document::{self, Document};
use crate::language::{Phrase, phrase};
use crate::play::{ImportCommand, Recording, import};
use crate::ui::context::Context;
use crate::ui::event::{FileWanted, Request};
use crate::ui::notice::Notice;
use crate::ui::screens::Effect;
use crate::words::Msg;
use crate::work::Job;

/// What the system's dialog is open for.
enum Choosing {
    ToOpen,
    ToSave(EvfFile),
}

#[derive(Default)]
pub struct FileWork {
    /// These have been dropped since the last frame.
    pub dropped: Vec<PathBuf>,
    choosing: Option<Choosing>,
    reading: Job<Result<Document, Phrase>>,
    /// An export is encoded first, so that nobody is asked where to put a game that EVF cannot hold.
    encoding: Job<Result<EvfFile, Phrase>>,
    writing: Job<Result<PathBuf, Phrase>>,
}

fn on_page(notice: Notice) -> Vec<Effect> {
    vec![Effect::CloseDialogs, Effect::Notify(notice)]
}

fn not_exported(cause: Phrase) -> Effect {
    Effect::Notify(Notice::Error(phrase!(NotExported).because(cause)))
}

impl FileWork {
    pub fn is_choosing(&self) -> bool {
        self.choosing.is_some()
    }

    /// The player has turned to another game, which a file that is still being read must not replace.
    pub fn stop_reading(&mut self) {
        self.reading = Job::default();
    }

    pub fn choose_to_open(&mut self, title: Msg, wanted: FileWanted, context: &Context) -> Option<Effect> {
        self.choose(Choosing::ToOpen, title, wanted, context)
    }

    fn choose(&mut self, choosing: Choosing, title: Msg, wanted: FileWanted, context: &Context) -> Option<Effect> {
        if self.is_choosing() {
            return None;
        }
        self.choosing = Some(choosing);
        Some(Effect::Request(Request::ChooseFile { title: context.appearance.words.get(title), wanted }))
    }

    pub fn export(&mut self, recording: Recording, context: &Context) {
        self.encoding = EvfFile::encode(recording, context);
    }

    pub fn chosen(&mut self, path: Option<PathBuf>, context: &Context) -> Vec<Effect> {
        match (self.choosing.take(), path) {
            (Some(Choosing::ToSave(file)), Some(path)) => self.writing = file.save(Some(path), context),
            (Some(Choosing::ToSave(_)), None) => {}
            (_, Some(path)) => self.dropped.push(path),
            (_, None) => return on_page(Notice::Passing(Msg::NoFileChosen)),
        }
        Vec::new()
    }

    pub fn found_no_dialog(&mut self, context: &Context) -> Vec<Effect> {
        let Some(Choosing::ToSave(file)) = self.choosing.take() else {
            return on_page(Notice::Passing(Msg::NoFileDialog));
        };
        self.writing = file.save(None, context);
        Vec::new()
    }

    /// Takes in what was dropped, and the work that has ended.
    pub fn update(&mut self, context: &Context) -> Vec<Effect> {
        let mut effects = self.take_dropped(context);
        match self.reading.take() {
            Some(Ok(Ok(document))) => effects.push(Effect::Show(Box::new(document))),
            Some(Ok(Err(error))) => effects.extend(on_page(Notice::Error(error))),
            _ => {}
        }
        match self.encoding.take() {
            Some(Ok(Ok(file))) => {
                let wanted = FileWanted::ToSave(format!("{}.evf", file.name));
                effects.extend(self.choose(Choosing::ToSave(file), Msg::ExportTitle, wanted, context));
            }
            Some(Ok(Err(cause))) => effects.push(not_exported(cause)),
            _ => {}
        }
        if let Some(Ok(written)) = self.writing.take() {
            let done = |path: PathBuf| Effect::Notify(Notice::Done(phrase!(Exported, file = path.display())));
            effects.push(written.map_or_else(not_exported, done));
        }
        effects
    }

    /// One file is opened. Many files, a folder or a games database are imported; a database's
    /// games become the player's own for good, so that waits for a yes.
    fn take_dropped(&mut self, context: &Context) -> Vec<Effect> {
        let is_database =
            |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sqlite"));
        let request = import::Request::of(std::mem::take(&mut self.dropped));
        match &request.paths[..] {
            [] => {}
            paths if paths.iter().any(is_database) => return on_page(Notice::AskToImport(request)),
            [path] if !path.is_dir() => self.read(path.clone(), context),
            _ => return vec![Effect::play(ImportCommand::Start(request))],
        }
        Vec::new()
    }

    fn read(&mut self, path: PathBuf, context: &Context) {
        let seed = context.session.seed() ^ context.now_ms;
        self.reading = context.jobs.spawn(move |cancel| {
            let read = || Document::read(&document::bytes(File::open(&path)?)?, &path, seed, cancel);
            let name = path.file_name().unwrap_or(path.as_os_str()).display();
            read().map_err(|cause| phrase!(CannotOpen, file = name).because(cause))
        });
    }
}
