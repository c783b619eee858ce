//! How choices are spelled in the settings file and in the database. A released name never changes.

use super::database::Outcome;
use super::game::Ending;
use crate::board::Level;
use crate::formats::Format;
use crate::generate::{FirstClick, Mode};
use crate::replay::BoardSource;

pub trait StoredName: Copy + 'static {
    const ALL: &[Self];

    fn stored_name(self) -> &'static str;

    fn from_stored_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.stored_name().eq_ignore_ascii_case(name))
    }
}

/// The `match` makes the compiler demand a name for every choice.
macro_rules! stored_names {
    ($type:ty { $($choice:ident = $name:literal),+ $(,)? }) => {
        impl StoredName for $type {
            const ALL: &[Self] = &[$(Self::$choice),+];

            fn stored_name(self) -> &'static str {
                match self {
                    $(Self::$choice => $name),+
                }
            }
        }
    };
}
pub(super) use stored_names;

stored_names!(Level { Beginner = "beginner", Intermediate = "intermediate", Expert = "expert" });
stored_names!(Mode { NoGuess = "no-guess", Classic = "classic" });
stored_names!(FirstClick { Opening = "opening", Safe = "safe" });
stored_names!(Ending { Playing = "playing", Won = "won", Lost = "lost", Abandoned = "abandoned", Practice = "practice" });
stored_names!(BoardSource { Dealt = "dealt", File = "file", Code = "code", Replay = "replay", Elsewhere = "elsewhere" });
stored_names!(Format { Rmv = "rmv", Avf = "avf", Evf = "evf", Mvf = "mvf", Mbf = "mbf", Rawvf = "rawvf" });
stored_names!(Outcome { Won = "won", NearMiss = "near-miss", Lost = "lost", Abandoned = "abandoned", Restart = "restart" });
