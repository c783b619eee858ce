//! Opening and exporting files in the window.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::export::EvfFile;
use crate::board::Diagram;
use crate::formats::CodeError;
use crate::formats::document::{self, Document};
use crate::language::{Phrase, phrase};
use crate::play::{ImportCommand, Recording, Start, import};
use crate::scan::Picture;
use crate::ui::context::Context;
use crate::ui::event::{FileWanted, Request};
use crate::ui::notice::Notice;
use crate::ui::screens::Effect;
use crate::words::Msg;
use crate::work::{CancelToken, Job};

/// No position uses so many different letters.
const LETTERS_OF_A_CODE: usize = 7;

/// What the system's dialog is open for.
pub enum Choosing {
    ToOpen,
    ToSave(EvfFile),
}

#[derive(Default)]
pub struct FileWork {
    /// These have been dropped since the last frame.
    pub dropped: Vec<PathBuf>,
    pub dropped_text: String,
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

    pub fn choose(&mut self, choosing: Choosing, title: Msg, wanted: FileWanted, context: &Context) -> Option<Effect> {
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

    /// The text may be a code, a link, a position, a board, or the name of a file that was copied.
    pub fn paste_text(&mut self, text: String, context: &Context) -> Vec<Effect> {
        let name = text.trim().strip_prefix("file://").map(|name| percent_decode_str(name).decode_utf8_lossy());
        let path = PathBuf::from(name.as_deref().unwrap_or(text.trim().trim_matches('"')));
        // A code that a chat has wrapped has several lines too, but of all kinds of letters.
        let letters: BTreeSet<char> =
            text.to_uppercase().lines().skip(1).flat_map(str::chars).filter(char::is_ascii_alphabetic).collect();
        let is_grid = text.trim().contains(['\n', '\r'])
            && (letters.len() < LETTERS_OF_A_CODE || Diagram::has_header(text.as_bytes()) || text.contains(' '));
        match text.parse() {
            Ok(code) => return vec![Effect::play(Start::Code(code))],
            _ if path.is_absolute() && path.is_file() => self.dropped.push(path),
            _ if is_grid => self.read_pasted(context, move |cancel| {
                Document::read(&document::bytes(text.as_bytes())?, Path::new(""), true, 0, cancel)
            }),
            Err(error) if matches!(error, CodeError::Character(_)) || !text.contains(|c: char| c.is_ascii_digit()) => {
                return vec![Effect::Notify(Notice::Passing(Msg::NothingToPaste))];
            }
            Err(error) => return vec![Effect::Notify(Notice::BadCode(error))],
        }
        Vec::new()
    }

    pub fn paste_picture(&mut self, fetch: fn() -> Option<Picture>, context: &Context) {
        self.read_pasted(context, move |cancel| Document::of_picture(fetch().ok_or(phrase!(ClipboardEmpty))?, cancel));
    }

    fn read_pasted(
        &mut self,
        context: &Context,
        read: impl FnOnce(&CancelToken) -> Result<Document, Phrase> + Send + 'static,
    ) {
        self.reading = context.jobs.spawn(|cancel| read(cancel).map_err(|cause| phrase!(CannotPaste).because(cause)));
    }

    /// Takes in what was dropped, and the work that has ended. On the analysis board, a position is for `analysis`.
    pub fn update(&mut self, analysis: bool, context: &Context) -> Vec<Effect> {
        let text = std::mem::take(&mut self.dropped_text);
        let mut effects = if text.is_empty() { Vec::new() } else { self.paste_text(text, context) };
        effects.extend(self.take_dropped(analysis, context));
        match self.reading.take() {
            Some(Ok(Ok(document))) => effects.push(Effect::Show(Box::new(document))),
            Some(Ok(Err(error))) => effects.extend(on_page(Notice::Error(error))),
            _ => {}
        }
        // An export waits for a dialog that opens a file. Beside one that saves, it is a double click, and is dropped.
        let is_opening = matches!(self.choosing, Some(Choosing::ToOpen));
        match if is_opening { None } else { self.encoding.take() } {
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
    fn take_dropped(&mut self, analysis: bool, context: &Context) -> Vec<Effect> {
        let is_database =
            |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sqlite"));
        let request = import::Request::of(std::mem::take(&mut self.dropped));
        match &request.paths[..] {
            [] => {}
            paths if paths.iter().any(is_database) => return on_page(Notice::AskToImport(request)),
            [path] if !path.is_dir() => self.read(path.clone(), analysis, context),
            _ => return vec![Effect::play(ImportCommand::Start(request))],
        }
        Vec::new()
    }

    fn read(&mut self, path: PathBuf, analysis: bool, context: &Context) {
        let seed = context.session.seed() ^ context.now_ms;
        self.reading = context.jobs.spawn(move |cancel| {
            let read = || Document::read(&document::bytes(File::open(&path)?)?, &path, analysis, seed, cancel);
            let name = path.file_name().unwrap_or(path.as_os_str()).display();
            read().map_err(|cause| phrase!(CannotOpen, file = name).because(cause))
        });
    }
}
