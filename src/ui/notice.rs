//! Things to tell the player, under the board.

use crate::formats::CodeError;
use crate::store::{DatabaseError, SettingsFault, StoreWarning};
use crate::text::printable;
use crate::words::{Words, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    /// A warning stays until it is dismissed; anything else goes with the next move.
    pub is_warning: bool,
}

impl Notice {
    pub fn passing(text: String) -> Self {
        Self { text, is_warning: false }
    }

    pub fn warning(text: String) -> Self {
        Self { text: printable(&text), is_warning: true }
    }

    pub fn of(warning: &StoreWarning, words: &Words) -> Self {
        let (StoreWarning::Settings(path, _) | StoreWarning::Games(path, _)) = warning;
        let file = path.display().to_string();
        Self::warning(match warning {
            StoreWarning::Games(_, DatabaseError::Newer) => say!(words, GamesNewer, file = file),
            StoreWarning::Games(_, DatabaseError::Damaged) => say!(words, GamesDamaged, file = file),
            StoreWarning::Games(_, DatabaseError::DamagedGame) => say!(words, GameDamaged, file = file),
            StoreWarning::Games(_, cause) => say!(words, GamesUnsaved, file = file, cause = cause.to_string()),
            StoreWarning::Settings(_, SettingsFault::Newer) => say!(words, SettingsNewer, file = file),
            StoreWarning::Settings(_, SettingsFault::Damaged) => say!(words, SettingsDamaged, file = file),
            StoreWarning::Settings(_, SettingsFault::NotSaved) => say!(words, SettingsNotToml, file = file),
            StoreWarning::Settings(_, SettingsFault::Io(cause)) => {
                say!(words, SettingsUnsaved, file = file, cause = cause.to_string())
            }
            StoreWarning::Settings(_, SettingsFault::Line { line, cause }) => {
                say!(words, SettingsLine, file = file, line = *line, cause = cause.as_str())
            }
        })
    }
}

pub fn code_error(error: CodeError, words: &Words) -> String {
    match error {
        CodeError::Character(_) => say!(words, CodeCharacter),
        CodeError::Typo => say!(words, CodeTypo),
        CodeError::Newer => say!(words, CodeNewer),
    }
}
