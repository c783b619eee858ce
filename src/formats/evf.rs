//! EVF 0 to 4, from Metasweeper.

use super::builder::{MOUSE, Mouse, ReplayBuilder};
use super::bytes::Bytes;
use super::origin::{legacy_text, written_date_ms};
use super::{Credit, Origin, Read};
use crate::board::{Minefield, Spec};
use crate::generate::{FirstClick, Mode};
use crate::language::{Msg, Phrase, phrase};
use crate::replay::{BoardSource, MouseButton, Replay};

pub const FAIR_BIT: u8 = 0x20;
pub const CONVERTED: u8 = 0x08;
pub const CHEAT: usize = 2;
/// "UPK": the player could know the board beforehand.
pub const KNOWN_BOARD: usize = 1;
/// In this mode the first click opens an area.
pub const OPENING: usize = 4;
pub const NO_GUESS: usize = 5;
pub const STRICT_NO_GUESS: usize = 6;
pub const STRICT_FAIR: usize = 7;
pub const FAIR_MODE: usize = 8;
pub const PAUSE: u8 = 255;
/// Our exports say after this name, in brackets, what the one number for the mode leaves out.
pub const PROGRAM: &str = "minesweeper ";
pub const ALSO_KNOWN: &str = " (known board)";
pub const ALSO_STRICT: &str = " (strict)";
pub const WITH_OPENING: &str = " (opening)";
/// The fingerprint of the first layout follows in hexadecimal, then a space and the number of rescues.
pub const MOVED: &str = " (moved ";
/// The "fair" bit is clear only because the game was paused.
pub const ONLY_PAUSED: &str = " (paused)";

/// Gives `replay` the rules that a mode's number stands for, here and in RMV. Says whether the player had help.
pub fn follow_mode(number: usize, replay: &mut Replay) -> Result<bool, Phrase> {
    match number {
        0 | CHEAT | 3 | 10 | 65535 => {}
        STRICT_FAIR | FAIR_MODE => replay.recipe.mode = Mode::Fair,
        KNOWN_BOARD => replay.source = BoardSource::Replay,
        OPENING => replay.recipe.first_click = FirstClick::Opening,
        NO_GUESS | STRICT_NO_GUESS | 9 => replay.recipe.mode = Mode::NoGuess,
        11..=16 => return Err(phrase!(ReplayRecursive)),
        _ => replay.source = BoardSource::Elsewhere,
    }
    replay.recipe.is_strict = matches!(number, STRICT_NO_GUESS | STRICT_FAIR);
    // These are a cheat, the modes that spare any guess, and one without rules.
    Ok(matches!(number, CHEAT | 9 | 10 | 65535))
}

fn follow_own_notes(program: &str, replay: &mut Replay, origin: &mut Origin) {
    if let Some(mode) = Mode::ALL.into_iter().find(|mode| program.contains(&format!(" ({})", mode.name()))) {
        replay.recipe.mode = mode;
    }
    replay.recipe.is_strict |= program.contains(ALSO_STRICT) && replay.recipe.mode != Mode::Classic;
    if program.contains(WITH_OPENING) {
        replay.recipe.first_click = FirstClick::Opening;
    }
    let moved = || {
        let (dealt, rescues) = program.split_once(MOVED)?.1.split_once(')')?.0.split_once(' ')?;
        Some((Some(u64::from_str_radix(dealt, 16).ok()? as i64), rescues.parse::<u16>().ok()?.into()))
    };
    (origin.dealt_fingerprint, origin.rescues) = moved().unwrap_or((origin.dealt_fingerprint, origin.rescues));
    if program.contains(ALSO_KNOWN) {
        replay.source = BoardSource::Replay;
    }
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
    let (mut replay, mut origin) = match body(bytes) {
        Err(fault) if version == 0 => bytes.closed().and_then(|_| body(bytes)).or(Err(fault)),
        read => read,
    }?
    .finish();
    let has_help = follow_mode(mode_number, &mut replay)?;
    let text = |bytes: &[u8]| if version == 4 { String::from_utf8_lossy(bytes).into() } else { legacy_text(bytes) };
    let (country, started_at) = match fixed.get(8..16).and_then(|start| start.try_into().ok()) {
        Some(start) => (&fixed[6..8], Some(i64::from_be_bytes(start) / 1000)),
        None => (texts[6], written_date_ms(texts[4])),
    };
    let country = if country == b"XX" { String::new() } else { text(country) };
    let credit =
        Credit { player: text(texts[before]), program: text(texts[0]), country, mode: mode_number.to_string() };
    for program in texts[..before].iter().map(|program| text(program)).filter(|program| program.starts_with(PROGRAM)) {
        follow_own_notes(&program, &mut replay, &mut origin);
    }
    // A converter cannot know whether a game was fair, and the bit may be clear for a reason other than help.
    let is_unfair = summary & (FAIR_BIT | CONVERTED) == 0
        && replay.source != BoardSource::Replay
        && !credit.program.ends_with(ONLY_PAUSED);
    Ok((replay, Origin { credit, started_at, is_assisted: is_unfair || has_help, ..origin }))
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

/// Reads the events of versions 0 to 3.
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

/// Reads the events of version 4.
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
