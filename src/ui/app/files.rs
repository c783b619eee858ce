//! Opening files in the window.

use std::fs::File;
use std::path::PathBuf;

use anyhow::Context;

use super::state::App;
use crate::formats::document::{self, Document};
use crate::play::{Command, Recording};
use crate::ui::notice::Notice;
use crate::ui::screens::Effect;
use crate::words::Msg;

impl App {
    pub(super) fn read(&mut self, path: PathBuf) {
        let job = self.shared.jobs.spawn(move |cancel| {
            let read = || Document::read(&document::bytes(File::open(&path)?)?, &path, rand::random(), cancel);
            read().with_context(|| path.file_name().unwrap_or(path.as_os_str()).display().to_string())
        });
        self.reading = job.into();
    }

    pub(super) fn collect_file(&mut self) {
        let Some(answer) = self.reading.take() else { return };
        self.close_screens();
        match answer {
            Ok(document) => self.show(document),
            Err(error) => self.notify(Notice::CannotOpen(format!("{error:#}"))),
        }
    }

    /// A dialog that was cancelled looks the same as one that the system lacks, so this names the other way.
    pub(super) fn no_file_chosen(&mut self) {
        self.close_screens();
        self.notify(Notice::Passing(Msg::NoFileChosen));
    }

    pub(super) fn show(&mut self, document: Document) {
        match document {
            Document::Board(field) => self.play(Command::PlayBoard(field)),
            Document::Position(replay) => self.play(Command::Practise(replay)),
            Document::Replay(replay, origin) => self.carry_out(Some(Effect::Watch(Recording { replay, origin }))),
        }
    }
}
