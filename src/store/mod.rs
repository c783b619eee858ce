//! The player's settings.

mod settings;

pub use settings::Settings;
