//! The languages and their messages, from the files in `assets/locales`.

mod choice;
mod messages;
mod phrase;

pub use choice::{Language, Translation};
pub use messages::{Messages, Msg};
pub use phrase::Phrase;
pub(crate) use phrase::phrase;
