//! Things to tell the player, under the board. They are worded only when shown, so they follow the language.

use std::rc::Rc;

use super::action::Action;
use super::kit::{Button, Ui};
use super::paint::{Colour, Theme};
use crate::formats::CodeError;
use crate::generate::Mode;
use crate::language::Phrase;
use crate::store::{DatabaseError, StoreWarning};
use crate::text::printable;
use crate::words::{Msg, Words, say};

#[derive(Clone, Debug)]
pub enum Notice {
    Passing(Msg),
    NextMode(Mode),
    BadCode(CodeError),
    Warning(Msg),
    Error(Phrase),
    Store(Rc<StoreWarning>),
}

impl Notice {
    /// A warning stays until it is dismissed; anything else goes with the next move.
    pub fn is_warning(&self) -> bool {
        matches!(self, Self::Warning(_) | Self::Error(_) | Self::Store(_))
    }

    pub fn is_about_failed_saving(&self) -> bool {
        let Self::Store(warning) = self else { return false };
        matches!(&**warning, StoreWarning::Games(_, error) if !matches!(error, DatabaseError::DamagedGame))
    }

    pub fn text(&self, words: &Words) -> String {
        printable(&match self {
            Self::Passing(message) | Self::Warning(message) => words.get(*message),
            Self::NextMode(mode) => say!(words, NextMode, mode = words.mode(*mode)),
            Self::BadCode(error) => words.code_error(*error),
            Self::Error(error) => words.phrase(error),
            Self::Store(warning) => words.store_warning(warning),
        })
    }

    pub fn colour(&self, theme: &Theme) -> Colour {
        if self.is_warning() { theme.danger } else { theme.text }
    }

    pub fn dismiss_button<M: From<Action>>(&self, words: &Words) -> Button<M> {
        Button::labelled("dismiss", words.get(Msg::Dismiss), Action::Dismiss)
    }

    pub fn draw<M: From<Action>>(&self, ui: &mut Ui<M>) {
        ui.footer(&self.text(ui.words), self.colour(ui.theme), vec![self.dismiss_button(ui.words)]);
    }
}
