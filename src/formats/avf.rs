//! AVF, from Minesweeper Arbiter.

use super::builder::{self, Mouse, ReplayBuilder};
use super::bytes::Bytes;
use super::origin::{legacy_text, written_date_ms};
use super::{Credit, Origin, Read, cut_short};
use crate::board::Spec;
use crate::language::{Msg, Phrase, phrase};
use crate::replay::MouseButton;

/// After `cs=` come sixteen bytes of any value, and a line end.
const CHECKSUM: usize = 3 + 17;

pub fn read(file: &[u8]) -> Read {
    let mut bytes = Bytes::new(file, Msg::PartHeader);
    bytes.take(5)?;
    let spec = match bytes.byte()? {
        3 => Spec::of(8, 8, 10),
        4 => Spec::of(16, 16, 40),
        5 => Spec::of(30, 16, 99),
        6 => Spec::of(bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)?),
        level => return Err(phrase!(ReplayLevel, level = level)),
    }?;
    let field = builder::mine_list(&mut bytes, spec, |row, column| (column - 1, row - 1))?;

    let cut = || cut_short(Msg::PartDescription);
    let opening = bytes.rest.windows(3).position(|three| matches!(three, [b'[', b'0'..=b'3', b'|'])).ok_or_else(cut)?;
    let question_marks = file[file.len() - bytes.rest.len() + opening - 2] == 17;
    bytes.take(opening)?;
    let description = bytes.take(bytes.rest.iter().position(|&byte| byte == b']').ok_or_else(cut)? + 1)?;
    let started_at = description.split(|&byte| byte == b'|').find_map(written_date_ms);

    bytes.part = Msg::PartEvents;
    let mut builder = ReplayBuilder::new(field, ReplayBuilder::CELL, ReplayBuilder::options(question_marks))?;
    let first_record = bytes.rest.windows(3).position(|three| matches!(three, [_, 0 | 1, 1]));
    bytes.take(first_record.ok_or_else(|| cut_short(Msg::PartEvents))?)?;
    loop {
        let record = bytes.take(8)?;
        let pair = |high: usize, low: usize| i64::from(record[high]) << 8 | i64::from(record[low]);
        let seconds = pair(6, 2);
        if seconds == 0 {
            break;
        }
        // Arbiter's clock starts at 1.
        builder.mouse((seconds - 1) * 1000 + i64::from(record[4]) * 10, mouse(record[0])?, (pair(1, 3), pair(5, 7)));
    }

    // The closing record can run into the trailer.
    let trailer = &file[file.len() - bytes.rest.len() - 8..];
    let text = trailer.windows(3).position(|three| three == b"cs=").and_then(|at| trailer.get(at + CHECKSUM..));
    let mut lines = text.ok_or_else(|| cut_short(Msg::PartTrailer))?.trim_ascii_end().rsplit(|&byte| byte == b'\r');
    // A trailer that was cut has another line in the name's place.
    let (last, before) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    let is_whole = !before.is_empty() && !before.starts_with(b"Skin:") && !before.starts_with(b"RealTime:");
    let player = if is_whole { legacy_text(before) } else { String::new() };
    // The program's line goes on with its copyright.
    let program =
        legacy_text(last).split(". ").next().filter(|name| name.contains("Arbiter")).unwrap_or_default().into();
    let (replay, origin) = builder.finish();
    Ok((replay, Origin { credit: Credit { player, program, ..Credit::default() }, started_at, ..origin }))
}

fn mouse(kind: u8) -> Result<Mouse, Phrase> {
    Ok(match kind {
        1 => Mouse::Move,
        3 => Mouse::Down(MouseButton::Left),
        5 | 21 => Mouse::Up(MouseButton::Left),
        9 => Mouse::Down(MouseButton::Right),
        17 | 145 => Mouse::Up(MouseButton::Right),
        33 => Mouse::Down(MouseButton::Middle),
        65 | 193 => Mouse::Up(MouseButton::Middle),
        11 => Mouse::ShiftDown,
        _ => return Err(phrase!(ReplayEvent, kind = kind)),
    })
}
