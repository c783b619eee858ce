//! EVF 0 to 4, from Metasweeper.

use super::builder::{MOUSE, Mouse, ReplayBuilder};
use super::bytes::Bytes;
use super::origin::{legacy_text, written_date_ms};
use super::{Credit, Origin, Read};
use crate::board::{Minefield, Spec};
use crate::generate::Mode;
use crate::language::{Msg, Phrase, phrase};
use crate::replay::{BoardSource, MouseButton};

pub const FAIR: u8 = 0x20;
pub const CONVERTED: u8 = 0x08;
pub const CHEAT: usize = 2;
/// "UPK": the player could know the board beforehand.
pub const KNOWN_BOARD: usize = 1;
pub const NO_GUESS: usize = 5;
pub const PAUSE: u8 = 255;
/// Ends the program's name in an export whose "fair" bit is clear only because the game was paused.
pub const ONLY_PAUSED: &str = " (paused)";

/// RMV numbers its modes in the same way.
pub fn mode(number: usize) -> Result<Mode, Phrase> {
    match number {
        NO_GUESS | 6 | 9 => Ok(Mode::NoGuess),
        11..=16 => Err(phrase!(ReplayRecursive)),
        _ => Ok(Mode::Classic),
    }
}

/// A cheat, a mode that spares a guess, or one without rules.
pub fn is_assisted(mode: usize) -> bool {
    matches!(mode, CHEAT | 7..=10 | 65535)
}

pub fn source(mode: usize) -> BoardSource {
    if mode == KNOWN_BOARD { BoardSource::Replay } else { BoardSource::Dealt }
}

pub fn read(file: &[u8]) -> Read {
    let mut bytes = Bytes::new(file, Msg::PartHeader);
    let (version, summary) = (bytes.byte()?, bytes.byte()?);
    if version > 4 {
        return Err(phrase!(ReplayEvfVersion, version = version));
    }
    // The settings' bit for question marks is used both ways round, so it is not trusted.
    bytes.take(usize::from(version >= 3))?;
    let (height, width) = (bytes.number(1)?, bytes.number(1)?);
    let spec = Spec::of(width, height, bytes.number(2)?)?;
    let cell_size = bytes.number(1)?;
    let mode_number = bytes.number(2)?;
    let mode = mode(mode_number)?;
    let fixed = bytes.take(if version == 4 { 2 + 4 + 2 + 16 } else { 2 + 3 })?;

    // Some of the texts hold tokens and device ids, and are not kept.
    let (before, after) = match version {
        4 => (if summary & CONVERTED != 0 { 3 } else { 1 }, 2),
        2 | 3 => (1, 6),
        _ => (1, 5),
    };
    let texts = (0..before + 1 + after).map(|_| bytes.closed()).collect::<Result<Vec<_>, _>>()?;
    if version == 4 {
        bytes.counted(2)?;
    }
    let body = |mut bytes: Bytes| {
        let field =
            Minefield::from_bits(spec, bytes.section(spec.size().area().div_ceil(8), Msg::PartMapOfMines)?.rest);
        let field = field.ok_or_else(|| phrase!(ReplayMap, mines = spec.mines()))?;
        let mut builder = ReplayBuilder::new(field, cell_size, ReplayBuilder::options(false))?;
        bytes.part = Msg::PartEvents;
        if version == 4 { read_deltas(&mut bytes, &mut builder) } else { read_records(&mut bytes, &mut builder) }?;
        if bytes.rest.is_empty() { Ok(builder) } else { Err(phrase!(ReplayMoreAfterEnd)) }
    };
    // The reference library writes version 2, which has one more text, under the number 0.
    let (mut replay, origin) = match body(bytes) {
        Err(fault) if version == 0 => bytes.closed().and_then(|_| body(bytes)).or(Err(fault)),
        read => read,
    }?
    .finish();
    replay.recipe.mode = mode;
    replay.source = source(mode_number);
    let text = |bytes: &[u8]| if version == 4 { String::from_utf8_lossy(bytes).into() } else { legacy_text(bytes) };
    let (country, started_at) = match fixed.get(8..16).and_then(|start| start.try_into().ok()) {
        Some(start) => (&fixed[6..8], Some(i64::from_be_bytes(start) / 1000)),
        None => (texts[6], written_date_ms(texts[4])),
    };
    let country = if country == b"XX" { String::new() } else { text(country) };
    let credit = Credit { player: text(texts[before]), program: text(texts[0]), country };
    // A converter cannot know whether a game was fair, and the bit may be clear for a reason other than help.
    let is_unfair =
        summary & (FAIR | CONVERTED) == 0 && mode_number != KNOWN_BOARD && !credit.program.ends_with(ONLY_PAUSED);
    Ok((replay, Origin { credit, started_at, is_assisted: is_unfair || is_assisted(mode_number), ..origin }))
}

fn mouse(code: u8, builder: &ReplayBuilder) -> Option<Mouse> {
    let toggle = |button| if builder.is_held(button) { Mouse::Up(button) } else { Mouse::Down(button) };
    Some(match code {
        1..=7 => MOUSE[usize::from(code) - 1].1,
        8 => Mouse::Flag,
        9 => Mouse::Down(if builder.is_held(MouseButton::Left) { MouseButton::Right } else { MouseButton::Left }),
        10 => toggle(MouseButton::Left),
        11 => toggle(MouseButton::Right),
        12 => toggle(MouseButton::Middle),
        _ => return None,
    })
}

fn unknown(code: u8) -> Phrase {
    phrase!(ReplayEvent, kind = code)
}

/// Versions 0 to 3.
fn read_records(bytes: &mut Bytes, builder: &mut ReplayBuilder) -> Result<(), Phrase> {
    loop {
        match bytes.byte()? {
            0 => return bytes.section(32, Msg::PartChecksum).map(drop),
            255 => return Ok(()),
            code => {
                let mouse = mouse(code, builder).ok_or_else(|| unknown(code))?;
                builder.mouse(bytes.number(3)? as i64, mouse, (bytes.number(2)? as i64, bytes.number(2)? as i64));
            }
        }
    }
}

/// Version 4.
fn read_deltas(bytes: &mut Bytes, builder: &mut ReplayBuilder) -> Result<(), Phrase> {
    for _ in 0..bytes.number(2)? {
        bytes.closed()?;
    }
    let (mut ms, mut at) = (0, (0, 0));
    loop {
        let code = bytes.byte()?;
        if code == 0 {
            bytes.part = Msg::PartChecksum;
            return bytes.counted(2).map(drop);
        }
        ms += bytes.number(if code == PAUSE { 2 } else { 1 })? as i64;
        match (code, mouse(code, builder)) {
            (_, Some(mouse)) => {
                at = (at.0 + bytes.signed()?, at.1 + bytes.signed()?);
                builder.mouse(ms, mouse, at);
            }
            (81..=83 | 99 | PAUSE, _) => {}
            (100..=121, _) => _ = bytes.take(2)?,
            (200, _) => _ = bytes.take(10)?,
            (201, _) => _ = bytes.take(2).and_then(|_| bytes.closed())?,
            _ => return Err(unknown(code)),
        }
    }
}
