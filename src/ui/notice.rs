//! Things to tell the player, under the board. They are worded only when shown, so they follow the language.

use std::rc::Rc;

use super::action::Action;
use super::kit::{Button, Ui};
use crate::formats::CodeError;
use crate::generate::Mode;
use crate::store::StoreWarning;
use crate::text::printable;
use crate::words::{Msg, Words, say};

#[derive(Clone, Debug)]
pub enum Notice {
    Passing(Msg),
    NextMode(Mode),
    BadCode(CodeError),
    Warning(Msg),
    CannotOpen(String),
    Store(Rc<StoreWarning>),
}

impl Notice {
    /// A warning stays until it is dismissed; anything else goes with the next move.
    pub fn is_warning(&self) -> bool {
        matches!(self, Self::Warning(_) | Self::CannotOpen(_) | Self::Store(_))
    }

    pub fn text(&self, words: &Words) -> String {
        printable(&match self {
            Self::Passing(message) | Self::Warning(message) => words.get(*message),
            Self::NextMode(mode) => say!(words, NextMode, mode = words.mode(*mode)),
            Self::BadCode(error) => words.code_error(*error),
            Self::CannotOpen(cause) => say!(words, CannotOpen, cause = cause.as_str()),
            Self::Store(warning) => words.store_warning(warning),
        })
    }

    pub fn draw<M: From<Action>>(&self, ui: &mut Ui<M>) {
        self.draw_beside(ui, None);
    }

    /// With a button that must stay within reach.
    pub fn draw_beside<M: From<Action>>(&self, ui: &mut Ui<M>, button: Option<Button<M>>) {
        let colour = if self.is_warning() { ui.theme.danger } else { ui.theme.text };
        let dismiss = Button::labelled("dismiss", ui.words.get(Msg::Dismiss), Action::Dismiss);
        ui.footer(&self.text(ui.words), colour, button.into_iter().chain([dismiss]).collect());
    }
}
