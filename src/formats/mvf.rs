//! MVF, from Minesweeper Clone, in all its layouts. It stores the buttons' states, not events.

use super::builder::{self, Mouse, ReplayBuilder};
use super::bytes::Bytes;
use super::origin::{legacy_text, local_ms};
use super::{Credit, Origin, Read, cut_short};
use crate::board::Minefield;
use crate::language::{Msg, phrase};
use crate::replay::{BoardSource, MouseButton, Replay};

pub const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";
/// The mode of a game on a board that was played before.
const KNOWN_BOARD: u8 = 3;
const CHEAT: u8 = 4;

#[derive(Clone, Copy)]
struct Sample {
    ms: i64,
    at: (i64, i64),
    /// Left, right and middle.
    held: [bool; 3],
}

pub fn read(file: &[u8]) -> Read {
    if file.starts_with(&[0, 0]) {
        return read_shuffled(file, 7, false);
    } else if !file.starts_with(SIGNATURE) {
        return read_early(file);
    }
    match file.get(27).ok_or_else(|| cut_short(Msg::PartHeader))? {
        b'5' | b'8' => read_shuffled(file, 74, false),
        b'6' | b'7' => read_shuffled(file, 71, true),
        _ => Err(phrase!(ReplayMvfVersion)),
    }
}

fn game_of(field: Minefield, question_marks: bool, player: String, samples: impl Iterator<Item = Sample>) -> Read {
    let mut builder = ReplayBuilder::new(field, ReplayBuilder::CELL, ReplayBuilder::options(question_marks))?;
    let mut last_at = None;
    for Sample { ms, at, held } in samples {
        if last_at.replace(at) != Some(at) {
            builder.mouse(ms, Mouse::Move, at);
        }
        let buttons = [MouseButton::Left, MouseButton::Right, MouseButton::Middle].into_iter().zip(held);
        let mut changes: Vec<_> = buttons.filter(|&(button, held)| builder.is_held(button) != held).collect();
        changes.sort_by_key(|&(_, held)| !held);
        for (button, held) in changes {
            builder.mouse(ms, if held { Mouse::Down(button) } else { Mouse::Up(button) }, at);
        }
    }
    let (replay, origin) = builder.finish();
    let credit = Credit { player, program: "Minesweeper Clone".into(), ..Credit::default() };
    Ok((replay, Origin { credit, ..origin }))
}

/// For each bit of a decoded sample, the bit of the stored one that holds it.
pub fn bit_order(key: usize, sample_length: usize) -> Vec<usize> {
    let (a, b) = ((key as f64).sqrt(), (key as f64 + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let values = [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits: String =
        values.iter().map(|value| format!("{:08}", (value.abs() * 1e8).round() as u32 % 100_000_000)).collect();
    let mut order: Vec<usize> = (0..8 * sample_length).collect();
    order.sort_by_key(|&position| digits.as_bytes()[position]);
    order
}

/// 0.97, or with `is_late` 2006 and 2007.
fn read_shuffled(file: &[u8], body: usize, is_late: bool) -> Read {
    let mut bytes = Bytes::new(file, Msg::PartHeader);
    bytes.take(body)?;
    let (month, day, year) = (bytes.number(1)?, bytes.number(1)?, bytes.number(2)?);
    let started_at = local_ms([year, month, day.max(1), bytes.number(1)?, bytes.number(1)?, bytes.number(1)?]);
    // The level.
    bytes.take(1)?;
    let mode = bytes.byte()?;
    let source = if mode == KNOWN_BOARD { BoardSource::Replay } else { BoardSource::Dealt };
    // The time; in 0.97 the program's own counts too.
    bytes.take(3 + if is_late { 0 } else { 10 })?;
    let question_marks = bytes.byte()? != 0;
    let spec = builder::spec(&mut bytes)?;
    let field = builder::mine_list(&mut bytes, spec, |column, row| (column - 1, row - 1))?;
    bytes.part = Msg::PartPlayersName;
    let player = legacy_text(bytes.counted(1)?);

    bytes.part = Msg::PartSamples;
    let length = if is_late { 6 } else { 5 };
    let (order, count) = (bit_order(bytes.number(2)?, length), bytes.number(3)?);
    let samples = bytes.take(count * length)?.chunks(length).map(|stored| {
        let decoded: i64 =
            order.iter().enumerate().map(|(bit, &from)| i64::from(stored[from / 8] >> (from % 8) & 1) << bit).sum();
        let bits = |first: u32, count: u32| decoded >> first & ((1 << count) - 1);
        let held = [2, 0, 1].map(|bit| bits(bit, 1) == 1);
        match is_late {
            true => Sample { ms: bits(25, 22), at: (bits(14, 11) - 32, bits(3, 11) - 32), held },
            false => Sample { ms: bits(28, 10) * 1000 + bits(21, 7) * 10, at: (bits(12, 9), bits(3, 9)), held },
        }
    });
    let (replay, origin) = game_of(field, question_marks, player, samples)?;
    let credit = Credit { mode: mode.to_string(), ..origin.credit };
    Ok((Replay { source, ..replay }, Origin { credit, started_at, is_assisted: mode == CHEAT, ..origin }))
}

/// 0.96 and earlier.
fn read_early(file: &[u8]) -> Read {
    let mut bytes = Bytes::new(file, Msg::PartHeader);
    let spec = builder::spec(&mut bytes)?;
    let field = builder::mine_list(&mut bytes, spec, |column, row| (column, row))?;
    bytes.part = Msg::PartSamples;
    let question_marks = bytes.take(2)?[0] != 0;

    // The time and the name are found from the end, where the versions differ.
    let from_end = |back: usize| bytes.rest.len().checked_sub(back).map(|at| bytes.rest[at]);
    let (time_back, has_name) = if ![1, 22].iter().any(|&back| from_end(back).is_some_and(|byte| byte.is_ascii_digit()))
    {
        (125, true)
    } else if (11..=13).all(|back| from_end(back) == Some(b' ')) {
        (113, true)
    } else {
        (13, false)
    };
    let stored = bytes.take(bytes.rest.len().checked_sub(time_back).ok_or_else(|| cut_short(Msg::PartSamples))?)?;
    let end_ms = bytes.number(2)? as i64 * 1000 + i64::from(bytes.byte()?) * 10;
    let player = if has_name { legacy_text(bytes.take(100)?.trim_ascii()) } else { String::new() };

    let mut samples: Vec<Sample> = Vec::new();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in stored.as_chunks().0 {
        let ms = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        if ms > end_ms || samples.last().is_some_and(|last| ms < last.ms) {
            break;
        }
        let at = (u16::from_be_bytes([x_high, x_low]).into(), u16::from_be_bytes([y_high, y_low]).into());
        samples.push(Sample { ms, at, held: [1, 4, 2].map(|bit| buttons & bit != 0) });
    }
    let last = *samples.last().ok_or(phrase!(ReplayNoSamples))?;
    game_of(field, question_marks, player, samples.into_iter().chain([Sample { held: [false; 3], ..last }]))
}
