//! Opening files in the window.

use std::fs::File;
use std::path::PathBuf;

use super::state::App;
use crate::formats::document::{self, Document};
use crate::language::phrase;
use crate::play::{Command, Recording};
use crate::ui::event::Request;
use crate::ui::notice::Notice;
use crate::ui::screens::Effect;
use crate::words::Msg;

impl App {
    pub(super) fn read(&mut self, path: PathBuf) {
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

    pub(super) fn choose_file(&mut self) {
        self.is_choosing_file = true;
        self.hide_game_if_covered();
        self.requests.push(Request::ChooseFile { title: self.words().get(Msg::OpenFileTitle) });
    }

    pub(super) fn file_chosen(&mut self, path: Option<PathBuf>) {
        let Some(path) = path else { return self.no_file_chosen(Msg::NoFileChosen) };
        self.end_choosing();
        self.read(path);
    }

    pub(super) fn no_file_chosen(&mut self, reason: Msg) {
        self.end_choosing();
        self.notify_on_page(Notice::Passing(reason));
    }

    fn end_choosing(&mut self) {
        self.is_choosing_file = false;
        self.hide_game_if_covered();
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
            Document::Replay(replay, origin) => {
                if let Some(field) = replay.field.clone() {
                    self.play(Command::NoteSeen(field));
                }
                self.carry_out(Some(Effect::Watch(Recording::foreign(replay, origin))));
            }
        }
    }
}
