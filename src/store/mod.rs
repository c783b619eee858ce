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
mod rescue;
mod settings;
mod settings_file;
mod unsaved;
mod worker;

#[cfg(test)]
pub use codec::{decode as decode_events, encode as encode_events};
pub use database::{
    Answer, Database, Group, Imported, Incoming, IncomingGame, Listed, ListedMistake, Order, Outcome, SortKey,
};
pub use error::{DatabaseError, SettingsFault, StoreWarning, sqlite_cause};
pub use files::{Files, is_same_file};
pub use game::{Ending, GameKey, StoredGame, Summary};
pub use games_file::GamesFile;
pub use handle::{SavedSettings, Store};
pub use names::StoredName;
pub use settings::{Aids, KeyLine, Learned, Settings, ThemeName};
#[cfg(test)]
pub use settings_file::read_text as read_settings;
pub use settings_file::same_name;
pub use worker::{Refusal, Report};
