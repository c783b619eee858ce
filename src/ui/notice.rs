//! Things to tell the player, under the board. They are worded only when shown, so they follow the language.

use std::collections::VecDeque;
use std::rc::Rc;

use super::action::Action;
use super::kit::{Button, Speech, Ui};
use crate::formats::CodeError;
use crate::generate::Mode;
use crate::language::Phrase;
use crate::play::import;
use crate::store::{DatabaseError, StoreWarning};
use crate::text::printable;
use crate::words::{Msg, Words, say};

#[derive(Clone, Debug)]
pub enum Notice {
    Passing(Msg),
    NextMode(Mode),
    BadCode(CodeError),
    Warning(Phrase),
    Done(Phrase),
    Error(Phrase),
    /// It would make the games of another database the player's own.
    AskToImport(import::Request),
    Imported(import::Request, import::ImportCount),
    Store(Rc<StoreWarning>),
}

impl Notice {
    /// It stays until it is dismissed. Any other goes with the next move, file or notice.
    pub fn is_lasting(&self) -> bool {
        matches!(self, Self::Warning(_) | Self::Store(_) | Self::AskToImport(_) | Self::Imported(..))
    }

    /// It answers what the player has just done, and so does not wait behind older news.
    pub fn is_answer(&self) -> bool {
        !matches!(self, Self::Warning(_) | Self::Store(_))
    }

    /// Whoever watches the terminal is told too.
    pub fn is_logged(&self) -> bool {
        self.is_lasting() || matches!(self, Self::Error(_))
    }

    pub fn is_about_failed_saving(&self) -> bool {
        let Self::Store(warning) = self else { return false };
        matches!(&**warning, StoreWarning::Games(_, error) if !matches!(error, DatabaseError::DamagedGame))
    }

    pub fn text(&self, words: &Words) -> String {
        printable(&match self {
            Self::Passing(message) => words.get(*message),
            Self::NextMode(mode) => say!(words, NextMode, mode = words.mode(*mode)),
            Self::BadCode(error) => words.code_error(*error),
            Self::Warning(phrase) | Self::Done(phrase) | Self::Error(phrase) => words.phrase(phrase),
            Self::AskToImport(_) => words.get(Msg::ImportAsk),
            Self::Imported(request, tally) => imported(request, tally, words),
            Self::Store(warning) => words.store_warning(warning),
        })
    }

    pub fn speech<M>(&self, ui: &Ui<M>) -> Speech {
        let is_trouble = matches!(self, Self::Warning(_) | Self::Error(_) | Self::Store(_));
        Speech::from(self.text(ui.words)).coloured(if is_trouble { ui.theme.danger } else { ui.theme.text })
    }

    pub fn buttons<M: From<Action>>(&self, words: &Words) -> Vec<Button<M>> {
        let can_be_claimed = matches!(
            self,
            Self::AskToImport(_) | Self::Imported(_, import::ImportCount { has_others_games: true, .. })
        );
        let claim = can_be_claimed.then(|| Button::labelled("mine", words.get(Msg::ImportMine), Action::ClaimImport));
        let has_bad_files = matches!(self, Self::Imported(_, tally) if tally.failures.len() > 1);
        let list =
            has_bad_files.then(|| Button::labelled("bad-files", words.get(Msg::ImportWhich), Action::ListBadFiles));
        let dismiss = Button::labelled("dismiss", words.get(Msg::Dismiss), Action::Dismiss);
        list.into_iter().chain(claim).chain([dismiss]).collect()
    }

    pub fn draw<M: From<Action>>(&self, ui: &mut Ui<M>) {
        ui.footer(self.speech(ui), self.buttons(ui.words));
    }
}

fn imported(request: &import::Request, tally: &import::ImportCount, words: &Words) -> String {
    let mut sentences = vec![match (request.are_own, tally.added) {
        (true, 0) => say!(words, ImportedClaimed, count = tally.games.len()),
        _ => say!(words, Imported, added = tally.added, known = tally.known),
    }];
    if request.are_own && tally.added > 0 {
        sentences.push(words.get(Msg::ImportedAsOwn));
    }
    if tally.has_others_games && tally.names.len() > 1 {
        sentences.push(say!(words, ImportedNames, count = tally.names.len()));
    }
    match &tally.failures[..] {
        [] => {}
        [only] => sentences.push(say!(words, ImportFailed, count = 1, cause = words.phrase(only))),
        many => sentences.push(say!(words, ImportFailedMany, count = many.len())),
    }
    sentences.extend(tally.stop.map(|stop| match stop {
        import::Stop::Cancelled => say!(words, ImportCancelled, count = tally.left),
        import::Stop::CannotWrite => say!(words, ImportCannotWrite, count = tally.left),
    }));
    words.join(sentences)
}

pub fn cancel_import_button<M: From<Action>>(words: &Words) -> Button<M> {
    Button::labelled("cancel-import", words.get(Msg::Cancel), Action::CancelImport)
}

/// The notices that wait to be read. The first is the one that shows.
#[derive(Default)]
pub struct Notices(VecDeque<Notice>);

impl Notices {
    pub fn shown(&self) -> Option<&Notice> {
        self.0.front()
    }

    pub fn add(&mut self, notice: Notice, words: &Words) {
        let text = notice.text(words);
        let is_outdated = |earlier: &Notice| notice.is_lasting() && notice.is_answer() && earlier.is_answer();
        self.0.retain(|earlier| earlier.is_lasting() && !is_outdated(earlier) && earlier.text(words) != text);
        if notice.is_answer() { self.0.push_front(notice) } else { self.0.push_back(notice) }
    }

    pub fn dismiss(&mut self) -> Option<Notice> {
        self.0.pop_front()
    }

    pub fn drop_passing(&mut self) {
        self.0.retain(Notice::is_lasting);
    }

    pub fn drop_failed_saving(&mut self) {
        self.0.retain(|notice| !notice.is_about_failed_saving());
    }
}
