//! What went wrong with a file, a code or a deal.

use super::{Msg, Words, say};
use crate::formats::CodeError;
use crate::generate::{Cure, NoBoard};
use crate::store::{DatabaseError, StoreWarning};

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
            StoreWarning::Settings(path, fault) => self.phrase(&fault.clone().with("file", path.display())),
            StoreWarning::Salvaged { aside, games } => {
                say!(self, GamesSalvaged, count = *games, file = aside.display().to_string())
            }
            StoreWarning::Panicked => self.get(Msg::StoreFailed),
            StoreWarning::Other(phrase) => self.phrase(phrase),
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
}
