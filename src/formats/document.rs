//! A file that a player opens, whatever it holds.

use std::io::Read;
use std::path::Path;

use crate::board::{Minefield, Position};
use crate::formats::{self, Format, MAX_BYTES, Origin};
use crate::generate::fitting;
use crate::language::{Phrase, phrase};
use crate::replay::Replay;
use crate::work::CancelToken;

pub enum Document {
    Board(Minefield),
    /// A position comes as a game that has got so far.
    Position(Replay),
    /// One game, or the good ones of a bundle, with the fault of its first bad one.
    Replays(Vec<(Replay, Origin)>, Option<Phrase>),
}

pub fn bytes(source: impl Read) -> Result<Vec<u8>, Phrase> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    match bytes.len() as u64 {
        0 => Err(phrase!(FileEmpty)),
        1..=MAX_BYTES => Ok(bytes),
        _ => Err(phrase!(FileTooLarge, most = MAX_BYTES >> 20)),
    }
}

/// The games of a replay file, each of which may be bad.
pub fn games(source: impl Read, path: &Path) -> Vec<formats::Read> {
    match bytes(source) {
        Ok(bytes) => formats::read_all(&bytes, path).unwrap_or_else(|| vec![Err(phrase!(FileNoReplay))]),
        Err(error) => vec![Err(error)],
    }
}

impl Document {
    /// `seed` lays the mines that a position leaves open.
    pub fn read(bytes: &[u8], path: &Path, seed: u64, cancel: &CancelToken) -> Result<Self, Phrase> {
        if let Some(games) = formats::read_all(bytes, path) {
            let fault = games.iter().find_map(|game| game.as_ref().err().cloned());
            let games: Vec<_> = games.into_iter().flatten().collect();
            return Ok(match &games[..] {
                [] => return Err(fault.unwrap_or(phrase!(FileNoReplay))),
                [(Replay { field: Some(field), .. }, Origin { format: Some(Format::Mbf), .. })] => {
                    Self::Board((**field).clone())
                }
                _ => Self::Replays(games, fault),
            });
        }
        if Position::has_header(bytes) {
            let (_, position) = Position::read_all(bytes, None).next().expect("there is a position or an error")?;
            return Ok(Self::Position(Replay::of_position(&position, fitting(&position, seed, cancel)?)));
        }
        Ok(Self::Board(Minefield::read(bytes).map_err(|fault| phrase!(FileUnknown).because(fault))?))
    }
}
