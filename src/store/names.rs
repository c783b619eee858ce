//! How choices are spelled in the settings file and in the database. A released name never changes.

use super::game::{DisclosureKind, Ending, Outcome};
use crate::board::Level;
use crate::coach::{MistakeKind, Technique};
use crate::formats::Format;
use crate::generate::{FirstClick, Grade, Mode};
use crate::replay::Variant;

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
stored_names!(FirstClick { Opening = "opening", Safe = "safe" });
stored_names!(Ending { Playing = "playing", Won = "won", Lost = "lost", Abandoned = "abandoned" });
stored_names!(DisclosureKind { Shown = "shown", Helped = "helped" });
stored_names!(Format { Rmv = "rmv", Avf = "avf", Evf = "evf", Mvf = "mvf", Mbf = "mbf", Rawvf = "rawvf" });
stored_names!(Outcome { Won = "won", NearMiss = "near-miss", Lost = "lost", Abandoned = "abandoned", Restart = "restart" });

stored_names!(MistakeKind { Loss = "loss", NeedlessGuess = "needless-guess", LongWait = "long-wait", Slip = "slip" });

impl StoredName for Technique {
    const ALL: &[Self] = &Self::ALL;

    fn stored_name(self) -> &'static str {
        self.name()
    }
}

impl StoredName for Mode {
    const ALL: &[Self] = &Self::ALL;

    fn stored_name(self) -> &'static str {
        self.name()
    }
}

impl StoredName for Variant {
    const ALL: &[Self] = &Self::ALL;

    fn stored_name(self) -> &'static str {
        match self {
            Self::NoGuess(_) | Self::Fair(FirstClick::Safe) | Self::Classic(FirstClick::Safe) => self.mode().name(),
            Self::Daily => "daily",
            Self::Classic(FirstClick::Opening) => "classic-opening",
            Self::Fair(FirstClick::Opening) => "fair-opening",
            Self::StrictFair(FirstClick::Safe) => "strict-fair",
            Self::StrictFair(FirstClick::Opening) => "strict-fair-opening",
            Self::StrictNoGuess(None) => "strict-no-guess",
            Self::StrictNoGuess(Some(Grade::Easy)) => "strict-easy",
            Self::StrictNoGuess(Some(Grade::Medium)) => "strict-medium",
            Self::StrictNoGuess(Some(Grade::Hard)) => "strict-hard",
            Self::StrictNoGuess(Some(Grade::Evil)) => "strict-evil",
        }
    }
}

/// The grade that the player asks for, if any.
impl StoredName for Option<Grade> {
    const ALL: &[Self] = &[None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard), Some(Grade::Evil)];

    fn stored_name(self) -> &'static str {
        self.map_or("any", Grade::name)
    }
}
