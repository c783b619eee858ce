//! The player's settings and games, as files. It stores what it is given, and decides no rule of the game.

mod codec;
mod database;
mod error;
mod files;
mod game;
mod games_file;
mod handle;
mod lock;
mod names;
mod salvage;
mod scratch;
mod settings;
mod settings_file;
mod unsaved;
mod whole_file;
mod worker;

#[cfg(test)]
pub use codec::{decode as decode_events, encode as encode_events};
pub use database::schema::is_our_header;
pub use database::{
    Answer, Arrival, Bounds, Database, Facts, Group, Incoming, ListedMistake, Merit, Note, Order, SortKey, Sprint,
    TallyEnd, while_advancing,
};
pub use error::{DatabaseError, StoreWarning};
pub use files::{Files, is_same_file};
pub use game::{
    BoardHash, Delta, Disclosure, DisclosureKind, Ending, GameKey, LedgerTime, Life, Listed, Outcome, StoredGame,
    Summary,
};
pub use games_file::GamesFile;
pub use handle::{SavedSettings, Store};
pub use names::StoredName;
pub use scratch::Scratch;
pub use settings::{Aids, KeyLine, Learned, Settings, ThemeName};
#[cfg(test)]
pub use settings_file::read_text as read_settings;
pub use settings_file::same_name;
pub use whole_file::{Owner, stream_whole, write_whole};
pub use worker::{Refusal, Report};
