//! Opening files in the window.

use std::fs::File;
use std::path::PathBuf;

use super::export::Export;
use super::state::App;
use crate::formats::document::{self, Document};
use crate::language::phrase;
use crate::play::{Command, Recording, import};
use crate::ui::event::{FileWanted, Request};
use crate::ui::notice::Notice;
use crate::ui::screens::{Effect, Watch};
use crate::words::Msg;

impl App {
    /// One file is opened. Many files, a folder or a games database are imported; a database's
    /// games become the player's own for good, so that waits for a yes.
    pub(super) fn take_dropped(&mut self) {
        let is_database =
            |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sqlite"));
        let paths = std::mem::take(&mut self.dropped);
        match &paths[..] {
            [] => {}
            [path] if !path.is_dir() && !is_database(path) => self.read(path.clone()),
            _ if paths.iter().any(is_database) => {
                self.notify_on_page(Notice::AskToImport(import::Request { paths, are_own: false }));
            }
            _ => self.play(Command::Import(import::Request { paths, are_own: false })),
        }
    }

    /// The player says that the games which the notice is about are their own.
    pub(super) fn claim_import(&mut self) {
        match self.shared.notices.pop_front() {
            Some(Notice::Imported(request, _)) => {
                self.play(Command::Import(import::Request { are_own: true, ..request }))
            }
            Some(Notice::AskToImport(request)) => self.play(Command::Import(request)),
            _ => {}
        }
    }

    fn read(&mut self, path: PathBuf) {
        let job = self.shared.jobs.spawn(move |cancel| {
            let read = || Document::read(&document::bytes(File::open(&path)?)?, &path, rand::random(), cancel);
            let name = path.file_name().unwrap_or(path.as_os_str()).display();
            read().map_err(|cause| phrase!(CannotOpen, file = name).because(cause))
        });
        self.reading = job.into();
    }

    pub(super) fn collect_file(&mut self) {
        let Some(answer) = self.reading.take() else { return };
        match answer {
            Ok(document) => {
                self.close_screens();
                self.show(document);
            }
            Err(error) => self.notify_on_page(Notice::Error(error)),
        }
    }

    pub(super) fn choose_file(&mut self, title: Msg, wanted: FileWanted) {
        if self.choosing.is_none() {
            self.choosing = Some(wanted.clone());
            self.hide_game_if_covered();
            self.requests.push(Request::ChooseFile { title: self.words().get(title), wanted });
        }
    }

    pub(super) fn file_chosen(&mut self, path: Option<PathBuf>) {
        match (self.end_choosing(), path) {
            (Some(FileWanted::ToSave(_)), Some(path)) => self.save_export(Some(path)),
            (Some(FileWanted::ToSave(_)), None) => self.export = Export::None,
            (_, Some(path)) => self.dropped.push(path),
            (_, None) => self.notify_on_page(Notice::Passing(Msg::NoFileChosen)),
        }
    }

    pub(super) fn no_file_dialog(&mut self) {
        match self.end_choosing() {
            Some(FileWanted::ToSave(_)) => self.save_export(None),
            _ => self.notify_on_page(Notice::Passing(Msg::NoFileDialog)),
        }
    }

    fn end_choosing(&mut self) -> Option<FileWanted> {
        let wanted = self.choosing.take();
        self.hide_game_if_covered();
        wanted
    }

    /// Closes the dialogs that would hide the notice, and no page.
    fn notify_on_page(&mut self, notice: Notice) {
        while !self.screen().is_page() {
            self.close_screen();
        }
        self.notify(notice);
    }

    pub(super) fn show(&mut self, document: Document) {
        match document {
            Document::Board(field) => self.play(Command::PlayBoard(field)),
            Document::Position(replay) => self.play(Command::Practise(replay)),
            Document::Replays(games, fault) => {
                for field in games.iter().filter_map(|(replay, _)| replay.field.clone()) {
                    self.play(Command::NoteSeen(field));
                }
                self.carry_out(
                    Watch::of_files(games.into_iter().map(Recording::foreign).collect(), 0).map(Effect::watch),
                );
                if let Some(fault) = fault {
                    self.notify(Notice::Error(fault));
                }
            }
        }
    }
}
