//! Opening files in the window.

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;

use super::App;
use crate::formats::document::{self, Document};
use crate::ui::notice::Notice;
use crate::ui::screens::{Outcome, Viewer};
use crate::words::say;
use crate::work::Job;

impl App {
    pub(super) fn read(&mut self, path: PathBuf) {
        self.reading = Some(Job::spawn(move |cancel| {
            let read = || Document::read(&document::bytes(File::open(&path)?)?, &path, rand::random(), cancel);
            read().with_context(|| path.file_name().unwrap_or(path.as_os_str()).display().to_string())
        }));
    }

    pub(super) fn collect_file(&mut self, patience: Duration) {
        let Some(answer) = self.reading.as_ref().and_then(|job| job.answer(patience)) else { return };
        self.reading = None;
        self.follow(Outcome::CloseAll);
        match answer {
            Ok(document) => self.show(document),
            Err(error) => self.desk.notify(Notice::warning(say!(
                self.desk.appearance.words,
                CannotOpen,
                cause = format!("{error:#}")
            ))),
        }
    }

    /// A dialog that was cancelled looks the same as one that the system lacks, so this names the other way.
    pub(super) fn no_file_chosen(&mut self) {
        self.follow(Outcome::CloseAll);
        self.desk.notify(Notice::passing(say!(self.desk.appearance.words, NoFileChosen)));
    }

    pub(super) fn show(&mut self, document: Document) {
        match document {
            Document::Board(field) => self.desk.play_board(field),
            Document::Position(replay) => self.desk.play(replay),
            Document::Replay(replay, origin) => self.open(Viewer::new(replay, origin, &self.desk)),
        }
    }
}
