//! Other programs' replays and boards, one format a file; share codes; and telling which kind a file is.

mod avf;
mod builder;
mod bytes;
pub mod document;
mod evf;
mod evf_writer;
mod evfs;
pub mod folder;
mod link;
mod mbf;
mod mvf;
mod origin;
mod rawvf;
mod rmv;
#[cfg(test)]
pub mod samples;
mod share_code;
mod tournament_input;

use std::path::Path;

pub use evf_writer::write_evf;
pub use link::{SharedBoard, link_to};
pub use origin::{Credit, MAX_NAME_CHARS, Origin, tidy_name};
#[cfg(test)]
pub use share_code::mend_check;
pub use share_code::{Code, CodeError, MAX_SYMBOLS};

use crate::language::{Msg, Phrase, phrase};
use crate::replay::Replay;

/// An Expert game in the wordiest format takes a quarter of a MiB, and the largest board 1 MiB.
const MAX_BYTES: u64 = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Rmv,
    Avf,
    Evf,
    Mvf,
    Mbf,
    Rawvf,
}

/// The error for a file that ends in the middle of its `part`.
fn cut_short(part: Msg) -> Phrase {
    phrase!(ReplayCut).because(Phrase::new(part))
}

pub type Read = Result<(Replay, Origin), Phrase>;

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
        let (replay, origin) =
            read(bytes).map_err(|fault| phrase!(ReplayUnreadable, format = self.name()).because(fault))?;
        Ok((replay, origin.tidied(self)))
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

/// Like [`read`], for a file that may be a bundle of games. One of those that is bad costs no other.
pub fn read_all(bytes: &[u8], path: &Path) -> Option<Vec<Read>> {
    let is_named_bundle = evfs::has_extension(path);
    match read(bytes, path) {
        Some(Ok(game)) => Some(vec![Ok(game)]),
        _ if is_named_bundle => Some(evfs::read(bytes)),
        single => Some(evfs::read(bytes)).filter(|games| games[0].is_ok()).or(single.map(|error| vec![error])),
    }
}

/// Whether a file that is found in a folder is taken for a replay or a board of one of these formats.
pub fn has_known_extension(path: &Path) -> bool {
    Format::of_extension(path).is_some() || evfs::has_extension(path)
}
