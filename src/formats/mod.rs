//! Other programs' replays and boards, one format a file; share codes; and telling which kind a file is.

mod avf;
mod builder;
mod bytes;
pub mod document;
mod evf;
mod evf_writer;
mod mbf;
mod mvf;
mod rawvf;
mod rmv;
#[cfg(test)]
pub mod samples;
mod share_code;
mod tournament_input;

use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use evf_writer::write_evf;
#[cfg(test)]
pub use share_code::mend_check;
pub use share_code::{Code, CodeError, MAX_SYMBOLS};

use crate::language::{Msg, Phrase, phrase};
use crate::replay::Replay;
use crate::text::printable;

/// An Expert game in the wordiest format takes a quarter of a MiB, and the largest board 1 MiB.
const MAX_BYTES: u64 = 16 << 20;

/// Who played a game, and when.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    /// Safe to print.
    pub player: String,
    /// The format of another program's file; `None` for a game played here.
    pub format: Option<Format>,
    /// Milliseconds since 1970.
    pub started_at: Option<i64>,
    /// The player has had the same minefield in another game.
    pub is_repeated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rmv,
    Avf,
    Evf,
    Mvf,
    Mbf,
    Rawvf,
}

/// Of a file that ends in the middle of its `part`.
fn cut_short(part: Msg) -> Phrase {
    phrase!(ReplayCut).because(Phrase::new(part))
}

/// A game, and its player's name.
type Read = Result<(Replay, String), Phrase>;

impl Format {
    pub const ALL: [Self; 6] = [Self::Rmv, Self::Avf, Self::Evf, Self::Mvf, Self::Mbf, Self::Rawvf];

    pub fn name(self) -> String {
        format!("{self:?}").to_uppercase()
    }

    pub fn of_extension(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_uppercase().replace("ABF", "MBF");
        Self::ALL.into_iter().find(|format| format.name() == extension)
    }

    fn is_signed(self, bytes: &[u8]) -> bool {
        match self {
            Self::Rmv => bytes.starts_with(rmv::SIGNATURE),
            Self::Mvf => bytes.starts_with(mvf::SIGNATURE),
            Self::Rawvf => rawvf::has_board_line(bytes),
            Self::Avf | Self::Evf | Self::Mbf => false,
        }
    }

    /// Whether a file that names no format could be of this one. The oldest MVF has nothing to tell it by.
    fn could_be(self, bytes: &[u8]) -> bool {
        matches!(self, Self::Avf | Self::Evf | Self::Mbf) || (self == Self::Mvf && bytes.starts_with(&[0, 0]))
    }

    pub fn read(self, bytes: &[u8]) -> Result<(Replay, Origin), Phrase> {
        let read = match self {
            Self::Rmv => rmv::read,
            Self::Avf => avf::read,
            Self::Evf => evf::read,
            Self::Mvf => mvf::read,
            Self::Mbf => mbf::read,
            Self::Rawvf => rawvf::read,
        };
        let (replay, player) =
            read(bytes).map_err(|fault| phrase!(ReplayUnreadable, format = self.name()).because(fault))?;
        let player: String = player.trim_matches(|c: char| c.is_whitespace() || c == '\0').chars().take(100).collect();
        Ok((replay, Origin { player: printable(&player), format: Some(self), ..Origin::default() }))
    }
}

/// Goes by the signature, else by the extension, else by what fits. `None` where it is none of these formats.
pub fn read(bytes: &[u8], path: &Path) -> Option<Result<(Replay, Origin), Phrase>> {
    if let Some(signed) = Format::ALL.into_iter().find(|format| format.is_signed(bytes)) {
        return Some(signed.read(bytes));
    }
    let fitting =
        || Format::ALL.into_iter().filter(|format| format.could_be(bytes)).find_map(|format| format.read(bytes).ok());
    match Format::of_extension(path) {
        Some(named) => Some(named.read(bytes).or_else(|error| fitting().ok_or(error))),
        None => fitting().map(Ok),
    }
}

/// A name in the code page of the computer that recorded it, which the file does not tell.
fn legacy_name(bytes: &[u8]) -> String {
    guessed_name(bytes, Utf8Detection::Deny)
}

fn guessed_name(bytes: &[u8], utf8: Utf8Detection) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A name is too short to tell much by, and most that are not ASCII are Chinese.
    detector.guess(Some(b"cn"), utf8).decode(bytes).0.into()
}
