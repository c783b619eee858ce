//! EVFS, from Metasweeper: several EVF files in one.

use std::path::Path;

use super::bytes::Bytes;
use super::{Format, Read};
use crate::language::{Msg, Phrase, phrase};

pub fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("evfs"))
}

/// The games as far as the bundle is whole, and then what is wrong with it. The list is never empty.
pub fn read(file: &[u8]) -> Vec<Read> {
    let mut games = Vec::new();
    if let Err(fault) = read_into(&mut games, file) {
        games.push(Err(phrase!(ReplayUnreadable, format = "EVFS").because(fault)));
    }
    games
}

fn read_into(games: &mut Vec<Read>, file: &[u8]) -> Result<(), Phrase> {
    let mut bytes = Bytes::new(file, Msg::PartHeader);
    let version = bytes.byte()?;
    if version != 0 {
        return Err(phrase!(ReplayEvfsVersion, version = version));
    }
    let checksum_length = bytes.number(2)?;
    bytes.part = Msg::PartGames;
    loop {
        bytes.closed()?;
        let game = bytes.counted(4)?;
        // Zeros would read as millions of empty games.
        if game.is_empty() {
            return Err(phrase!(FileEmpty));
        }
        let number = games.len() + 1;
        games.push(Format::Evf.read(game).map_err(|fault| phrase!(InGame, number = number).because(fault)));
        bytes.take(checksum_length)?;
        if bytes.rest.is_empty() {
            return Ok(());
        }
    }
}
