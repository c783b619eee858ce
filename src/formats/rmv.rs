//! RMV 1 and 2, from Viennasweeper.

use super::builder::{self, MOUSE, Mouse, ReplayBuilder};
use super::bytes::Bytes;
use super::origin::legacy_text;
use super::{Credit, Origin, Read, evf};
use crate::board::Cell;
use crate::language::{Msg, Phrase, phrase};
use crate::replay::{Input, MouseButton};

pub const SIGNATURE: &[u8] = b"*rmv";
/// Version 1 counts from the window's corner, where the board is this far in.
const BOARD_CORNER: (i64, i64) = (12, 56);

pub fn read(file: &[u8]) -> Read {
    let mut bytes = Bytes::new(file, Msg::PartHeader);
    if bytes.take(4)? != SIGNATURE {
        return Err(phrase!(ReplayRmvSignature));
    }
    let is_old = match bytes.number(2)? {
        version @ (1 | 2) => version == 1,
        version => return Err(phrase!(ReplayRmvVersion, version = version)),
    };
    // The stated file length is among these; real files get it wrong.
    bytes.take(if is_old { 4 } else { 6 })?;
    let parts = [
        (Msg::PartResult, if is_old { 2 } else { 0 }),
        (Msg::PartProgramsName, 2),
        (Msg::PartPlayersName, 2),
        (Msg::PartBoard, 2),
        (Msg::PartEarlyFlags, 2),
        (Msg::PartProperties, 2),
        (Msg::PartExtensions, if is_old { 0 } else { 2 }),
        (Msg::PartEvents, 4),
    ];
    let lengths = parts.iter().map(|&(_, size)| bytes.number(size)).collect::<Result<Vec<_>, _>>()?;
    bytes.take(2)?;
    let mut sections = [bytes; 8];
    for ((section, (part, _)), length) in sections.iter_mut().zip(parts).zip(lengths) {
        *section = bytes.section(length, part)?;
    }
    let [_, program, mut player, mut board, mut flags, properties, _, events] = sections;

    let started_at = Some(board.number(4)? as i64 * 1000);
    let spec = builder::spec(&mut board)?;
    let field = builder::mine_list(&mut board, spec, |column, row| (column, row))?;
    let property = |index: usize| properties.rest.get(index).copied().unwrap_or(0);
    let cell_size = if is_old || properties.rest.len() < 7 { ReplayBuilder::CELL } else { property(6).into() };
    let mut builder = ReplayBuilder::new(field, cell_size, ReplayBuilder::options(property(0) != 0))?;
    if !flags.rest.is_empty() {
        for _ in 0..flags.number(2)? {
            builder.push(0, Input::FlagKey(Cell::new(flags.byte()?.into(), flags.byte()?.into())));
        }
    }
    read_events(events, is_old, &mut builder)?;

    // The name, the nickname and the country. A tournament token may follow, and is left alone.
    let count = if player.rest.is_empty() { 0 } else { player.number(2)? };
    let name = if count == 0 { &[] } else { player.counted(1)? };
    let country = (1..count.min(3)).map_while(|_| player.counted(1).ok()).nth(1).unwrap_or_default();
    let text =
        |bytes| if is_old && property(4) == 0 { legacy_text(bytes) } else { String::from_utf8_lossy(bytes).into() };
    // The program's text goes on with its copyright.
    let program = text(program.rest).split(" Copyright").next().unwrap_or_default().into();
    let credit = Credit { player: text(name), program, country: text(country), mode: property(2).to_string() };
    let (mut replay, origin) = builder.finish();
    let is_assisted = evf::follow_mode(property(2).into(), &mut replay)?;
    Ok((replay, Origin { credit, started_at, is_assisted, ..origin }))
}

fn read_events(mut bytes: Bytes, is_old: bool, builder: &mut ReplayBuilder) -> Result<(), Phrase> {
    let (mut ms, mut at, mut is_first) = (0, (0, 0), true);
    loop {
        let mouse = match bytes.byte()? {
            0 if is_old => {
                bytes.take(4)?;
                continue;
            }
            code @ 1..=7 => {
                ms = bytes.number(3)? as i64;
                bytes.take(1)?;
                at = match is_old {
                    true => (bytes.number(2)? as i64 - BOARD_CORNER.0, bytes.number(2)? as i64 - BOARD_CORNER.1),
                    false => (bytes.signed()?, bytes.signed()?),
                };
                MOUSE[usize::from(code) - 1].1
            }
            28 if !is_old => {
                ms += i64::from(bytes.byte()?);
                let halves = bytes.byte()? as i8;
                at = (at.0 + i64::from(halves >> 4), at.1 + i64::from(halves << 4 >> 4));
                Mouse::Move
            }
            9..=14 | 18..=27 => {
                bytes.take(2)?;
                continue;
            }
            15..=17 => return Ok(()),
            code => return Err(phrase!(ReplayEvent, kind = code)),
        };
        // The press of the opening click is not stored.
        if std::mem::take(&mut is_first) && mouse == Mouse::Up(MouseButton::Left) {
            builder.mouse(ms, Mouse::Down(MouseButton::Left), at);
        }
        builder.mouse(ms, mouse, at);
    }
}
