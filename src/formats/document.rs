//! A file that a player opens, whatever it holds.

use std::io::{self, Read};
use std::path::Path;

use image::{RgbaImage, imageops};

use crate::board::{Diagram, Minefield};
use crate::formats::{self, Format, MAX_BYTES, Origin, SharedBoard};
use crate::generate::fitting;
use crate::language::{Phrase, phrase};
use crate::replay::Replay;
use crate::scan::{self, Picture, Reading};
use crate::text::decoded;
use crate::work::CancelToken;

/// A larger screenshot is shrunk once, so that fitting it to the window stays quick.
const PHOTO_SIDE: u32 = 2000;

pub enum Document {
    Board(Minefield),
    Code(SharedBoard),
    /// A position comes as a game that has got so far.
    Position(Replay),
    /// A position for the analysis board, with the picture that it was read from, if any.
    Diagram(Diagram, Option<Screenshot>),
    /// One game, or the good ones of a bundle, with the fault of its first bad one.
    Replays(Vec<(Replay, Origin)>, Option<Phrase>),
}

/// The board in a picture that has been read.
pub struct Screenshot {
    pub board: RgbaImage,
    /// Cells that look the same have the same value here.
    pub looks: Vec<u16>,
}

/// A picture may be larger than any other file.
pub fn bytes(mut source: impl Read) -> Result<Vec<u8>, Phrase> {
    let mut bytes = Vec::new();
    source.by_ref().take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    let most = if Picture::is_picture(&bytes) { scan::MAX_FILE_BYTES.max(MAX_BYTES) } else { MAX_BYTES };
    source.take(most - MAX_BYTES).read_to_end(&mut bytes)?;
    match bytes.len() as u64 {
        0 => Err(phrase!(FileEmpty)),
        length if length > most => Err(phrase!(FileTooLarge, most = most >> 20)),
        _ => Ok(bytes),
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
    /// Unless a position is wanted for `analysis`, `seed` lays the mines that it leaves open.
    pub fn read(bytes: &[u8], path: &Path, analysis: bool, seed: u64, cancel: &CancelToken) -> Result<Self, Phrase> {
        if Picture::is_picture(bytes) {
            return Self::of_picture(Picture::decode(bytes)?, cancel);
        }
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
        if Diagram::has_header(bytes) {
            let diagram = Diagram::read(bytes)?;
            // The analysis board shows what is wrong with a position that cannot be played.
            let game = if analysis { None } else { Self::of_position(&diagram, seed, cancel).ok() };
            return Ok(game.unwrap_or(Self::Diagram(diagram, None)));
        }
        let text = io::read_to_string(decoded(bytes))?;
        let has_numbers = text.contains(|mark| ('1'..='8').contains(&mark));
        match (Minefield::read(bytes), text.parse()) {
            (_, Ok(code)) => Ok(Self::Code(code)),
            // A board file's title may hold a number, but then it is no row of a position.
            (Ok(field), _)
                if !has_numbers
                    || !(analysis
                        || Diagram::read(bytes).is_ok_and(|diagram| diagram.size.height() > field.size().height())) =>
            {
                Ok(Self::Board(field))
            }
            (board, _) => match Diagram::read(bytes) {
                Ok(diagram) if diagram.has_numbers() && diagram.size.height() > 1 => Ok(Self::Diagram(diagram, None)),
                Err(fault) if has_numbers => Err(phrase!(FileUnknown).because(fault)),
                _ => board.map(Self::Board).map_err(|fault| phrase!(FileUnknown).because(fault)),
            },
        }
    }

    /// A game that goes on from the diagram, on mines that are made up to fit it.
    pub fn of_position(diagram: &Diagram, seed: u64, cancel: &CancelToken) -> Result<Self, Phrase> {
        let position = diagram.position().ok_or(phrase!(PositionNoTotal))?;
        Ok(Self::Position(Replay::of_position(&position, fitting(&position, seed, cancel)?)))
    }

    pub fn of_picture(picture: Picture, cancel: &CancelToken) -> Result<Self, Phrase> {
        let Reading { diagram, looks, area: [x, y, width, height] } = scan::read(&picture, cancel)?;
        let whole =
            RgbaImage::from_raw(picture.width, picture.height, picture.rgba).expect("it has a pixel for each place");
        let shrunk = |side: u32| (side / width.max(height).div_ceil(PHOTO_SIDE)).max(1);
        let board =
            imageops::thumbnail(&*imageops::crop_imm(&whole, x, y, width, height), shrunk(width), shrunk(height));
        Ok(Self::Diagram(diagram, Some(Screenshot { board, looks })))
    }
}
