//! What went wrong with a file, a code or a deal.

use super::{Msg, Words, say};
use crate::formats::CodeError;
use crate::generate::{Cure, NoBoard};
use crate::store::{DatabaseError, SettingsFault, StoreWarning};

impl Words {
    pub fn code_error(&self, error: CodeError) -> String {
        self.get(match error {
            CodeError::Character(_) => Msg::CodeCharacter,
            CodeError::Typo => Msg::CodeTypo,
            CodeError::Newer => Msg::CodeNewer,
            CodeError::Link => Msg::CodeLink,
        })
    }

    pub fn deal_failure(&self, cause: Option<NoBoard>) -> String {
        self.get(match cause.map(|cause| cause.cure) {
            Some(Cure::OtherGrade { .. }) => Msg::DealFailedGrade,
            Some(Cure::OtherStart(_)) => Msg::DealFailedStart,
            Some(Cure::FewerMines) => Msg::DealFailed,
            _ => Msg::DealFailedBoard,
        })
    }

    pub fn store_warning(&self, warning: &StoreWarning) -> String {
        match warning {
            StoreWarning::Games(path, error) => self.database_error(path.display().to_string(), error),
            StoreWarning::Settings(path, fault) => self.settings_fault(path.display().to_string(), fault),
            StoreWarning::Remade(path) => say!(self, GamesRemade, file = path.display().to_string()),
            StoreWarning::Salvaged { aside, games } => {
                say!(self, GamesSalvaged, count = *games, file = aside.display().to_string())
            }
            StoreWarning::ReadFromCopy { file, games } => {
                say!(self, GamesReadFromCopy, count = *games, file = file.display().to_string())
            }
            StoreWarning::KeptForLater(path) => say!(self, GamesKeptForLater, file = path.display().to_string()),
            StoreWarning::NotKept(path, cause) => {
                say!(self, GamesNotKept, file = path.display().to_string(), cause = self.phrase(cause))
            }
            StoreWarning::NotDeleted => self.get(Msg::NotDeleted),
            StoreWarning::Panicked => self.get(Msg::StoreFailed),
        }
    }

    fn database_error(&self, file: String, error: &DatabaseError) -> String {
        match error {
            DatabaseError::Newer => say!(self, GamesNewer, file = file),
            DatabaseError::Damaged => say!(self, GamesDamaged, file = file),
            DatabaseError::DamagedGame => say!(self, GameDamaged, file = file),
            DatabaseError::Busy => say!(self, GamesBusy, file = file),
            DatabaseError::Io(_) | DatabaseError::Sqlite(_) => {
                say!(self, GamesUnsaved, file = file, cause = self.phrase(&error.into()))
            }
        }
    }

    fn settings_fault(&self, file: String, fault: &SettingsFault) -> String {
        match fault {
            SettingsFault::Newer => say!(self, SettingsNewer, file = file),
            SettingsFault::Damaged => say!(self, SettingsDamaged, file = file),
            SettingsFault::NotSaved => say!(self, SettingsNotToml, file = file),
            SettingsFault::Io(cause) => say!(self, SettingsUnsaved, file = file, cause = self.phrase(cause)),
            SettingsFault::Line { line, cause } => {
                say!(self, SettingsLine, file = file, line = *line, cause = self.phrase(cause))
            }
        }
    }
}
