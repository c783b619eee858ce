//! An error or a remark, kept as a message and its values until somebody reads it in their language.
//!
//! The values are kept as text, so such a message cannot choose a plural by them.

use std::{fmt, io};

use super::{Messages, Msg, Translation};

/// `phrase!(Message, name = value, …)` makes a [`Phrase`] of values that can be displayed.
macro_rules! phrase {
    ($message:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Phrase::new($crate::language::Msg::$message)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use phrase;

/// A phrase displays itself in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    message: Msg,
    values: Vec<(&'static str, String)>,
    /// The message calls this `$cause`.
    cause: Option<Box<Phrase>>,
}

impl Phrase {
    pub fn new(message: Msg) -> Self {
        Self { message, values: Vec::new(), cause: None }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    pub fn because(self, cause: impl Into<Phrase>) -> Self {
        Self { cause: Some(Box::new(cause.into())), ..self }
    }

    pub fn text(&self, messages: &Messages) -> String {
        let values = self.values.iter().map(|(name, value)| (*name, value.into()));
        let cause = self.cause.as_ref().map(|cause| ("cause", cause.text(messages).into()));
        messages.with(self.message, values.chain(cause).collect())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        thread_local!(static ENGLISH: Messages = Messages::new(Translation::english()));
        ENGLISH.with(|english| f.write_str(&self.text(english)))
    }
}

impl std::error::Error for Phrase {}

impl From<&io::Error> for Phrase {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => phrase!(IoNotFound),
            io::ErrorKind::PermissionDenied => phrase!(IoDenied),
            io::ErrorKind::IsADirectory => phrase!(IoFolder),
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => phrase!(IoFileInTheWay),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => phrase!(IoFull),
            io::ErrorKind::ReadOnlyFilesystem => phrase!(IoReadOnly),
            _ => phrase!(IoOther, report = error),
        }
    }
}

impl From<io::Error> for Phrase {
    fn from(error: io::Error) -> Self {
        Self::from(&error)
    }
}
