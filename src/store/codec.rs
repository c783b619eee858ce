//! Events as bytes. Each is a kind, the time since the last one, and two numbers, in postcard's varints.

use crate::board::Cell;
use crate::replay::{Event, Input, MineMoves, MouseButton, Options, Point};

const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
/// Some 35 years. A later time is damage, and would overflow what is worked out from it.
pub const MAX_MS: u64 = 1 << 40;

pub fn options_bits(options: Options) -> i32 {
    i32::from(options.question_marks)
        | i32::from(options.left_click_chords) << 1
        | i32::from(options.flag_by_click) << 2
}

pub fn options_from(bits: i32) -> Options {
    Options { question_marks: bits & 1 != 0, left_click_chords: bits & 2 != 0, flag_by_click: bits & 4 != 0 }
}

pub fn encode(events: &[Event]) -> Vec<u8> {
    let (mut ms, mut pointer) = (0, Point::default());
    events.iter().fold(Vec::new(), |bytes, event| {
        let mut moved = |kind: u8, to: Point| {
            let from = std::mem::replace(&mut pointer, to);
            (kind, to.x.wrapping_sub(from.x), to.y.wrapping_sub(from.y))
        };
        let (kind, a, b) = match event.input {
            Input::Move(to) => moved(0, to),
            Input::Down(button, to) => moved(1 + button as u8, to),
            Input::Up(button, to) => moved(4 + button as u8, to),
            Input::OpenKey(cell) => (7, cell.column.into(), cell.row.into()),
            Input::FlagKey(cell) => (8, cell.column.into(), cell.row.into()),
            Input::LetGo => (9, 0, 0),
            Input::Pause(on) => (10, on.into(), 0),
            Input::Reopen => (11, 0, 0),
            Input::Assist => (12, 0, 0),
            Input::Undo => (13, 0, 0),
            Input::Options(options) => (14, options_bits(options), 0),
            Input::ShiftDown(to) => moved(15, to),
            Input::Practice => (16, 0, 0),
            Input::TakeOver => (17, 0, 0),
            Input::MoveMines(MineMoves { block, cells }) => (18, block.into(), cells as i32),
            Input::Pencil { cell, mine } => (19 + u8::from(mine), cell.column.into(), cell.row.into()),
            Input::ErasePencil => (21, 0, 0),
        };
        let since = event.ms - std::mem::replace(&mut ms, event.ms);
        postcard::to_extend(&(kind, since, a, b), bytes).expect("a vector has room")
    })
}

/// Adds the events in `bytes` to `events`; `None` where the bytes are damaged.
pub fn decode(mut bytes: &[u8], events: &mut Vec<Event>) -> Option<()> {
    let (mut ms, mut pointer) = (0u64, Point::default());
    while !bytes.is_empty() {
        let ((kind, since, a, b), rest): ((u8, u64, i32, i32), _) = postcard::take_from_bytes(bytes).ok()?;
        bytes = rest;
        ms = ms.checked_add(since)?;
        if matches!(kind, 0..=6 | 15) {
            pointer = Point { x: pointer.x.wrapping_add(a), y: pointer.y.wrapping_add(b) };
        }
        let cell = || Some(Cell::new(a.try_into().ok()?, b.try_into().ok()?));
        let input = match kind {
            0 => Input::Move(pointer),
            1..=3 => Input::Down(BUTTONS[usize::from(kind - 1)], pointer),
            4..=6 => Input::Up(BUTTONS[usize::from(kind - 4)], pointer),
            7 => Input::OpenKey(cell()?),
            8 => Input::FlagKey(cell()?),
            9 => Input::LetGo,
            10 => Input::Pause(a != 0),
            11 => Input::Reopen,
            12 => Input::Assist,
            13 => Input::Undo,
            14 => Input::Options(options_from(a)),
            15 => Input::ShiftDown(pointer),
            16 => Input::Practice,
            17 => Input::TakeOver,
            18 => Input::MoveMines(MineMoves { block: a.try_into().ok()?, cells: b as u32 }),
            19 | 20 => Input::Pencil { cell: cell()?, mine: kind == 20 },
            21 => Input::ErasePencil,
            _ => return None,
        };
        if ms > MAX_MS || events.last().is_some_and(|last| last.ms > ms) {
            return None;
        }
        events.push(Event { ms, input });
    }
    Some(())
}
