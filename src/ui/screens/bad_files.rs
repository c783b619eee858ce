//! The files that an import skipped, and why.

use super::screen::{Effect, Own, Screen, ScreenKind, ScreenUi};
use crate::language::Phrase;
use crate::text::printable;
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Control, DialogWidth, Role, Style};
use crate::words::Msg;

const FILES_A_PAGE: usize = 5;
/// A path and its fault get so many lines, so that the buttons stay put from page to page.
const LINES_A_FILE: i32 = 3;

pub struct BadFilesScreen {
    failures: Vec<Phrase>,
    first: usize,
}

impl BadFilesScreen {
    pub fn new(failures: Vec<Phrase>) -> Self {
        Self { failures, first: 0 }
    }
}

impl Screen for BadFilesScreen {
    /// The command is the place of the first file to show.
    type Command = usize;
    const KIND: ScreenKind = ScreenKind::BadFiles;

    fn draw(&self, ui: &mut ScreenUi<usize>, _: &Context) {
        let (words, count) = (ui.words, self.failures.len());
        let end = count.min(self.first + FILES_A_PAGE);
        ui.dialog(Msg::ImportBadFiles, DialogWidth::Wide, Action::Back, |ui, room| {
            for index in self.first..self.first + FILES_A_PAGE.min(count) {
                let row = room.cut_top(LINES_A_FILE * ui.line_height(Style::Small));
                if let Some(failure) = self.failures.get(index) {
                    let text = printable(&words.phrase(failure));
                    ui.message(&text, row, Style::Small, ui.theme.text);
                    ui.control(Control::passive(format!("file-{}", index + 1), Role::Card, text, row));
                }
            }
            if count > FILES_A_PAGE {
                let earlier = self.first.saturating_sub(FILES_A_PAGE);
                ui.pager(ui.control_row(room), self.first..end, count, Own(earlier), Own(end));
            }
        });
    }

    fn command(&mut self, first: usize, _: &Context) -> Vec<Effect> {
        self.first = first;
        Vec::new()
    }
}
