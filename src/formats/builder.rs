//! What the readers have in common: a list of mines, and mouse events in a file's own pixels.

use std::sync::Arc;

use super::Origin;
use super::bytes::Bytes;
use crate::board::{Cell, Minefield, Size, Spec};
use crate::game::Phase;
use crate::generate::Recipe;
use crate::language::{Msg, Phrase, phrase};
use crate::replay::{BoardSource, Event, Input, MouseButton, Options, PathLength, Point, Replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Move,
    Down(MouseButton),
    Up(MouseButton),
    ShiftDown,
    /// A flag that was there when the recording began.
    Flag,
}

/// RMV and EVF number these from 1, and RAWVF has the names.
pub const MOUSE: [(&str, Mouse); 7] = [
    ("mv", Mouse::Move),
    ("lc", Mouse::Down(MouseButton::Left)),
    ("lr", Mouse::Up(MouseButton::Left)),
    ("rc", Mouse::Down(MouseButton::Right)),
    ("rr", Mouse::Up(MouseButton::Right)),
    ("mc", Mouse::Down(MouseButton::Middle)),
    ("mr", Mouse::Up(MouseButton::Middle)),
];

/// Reads a width, a height and a mine total of one, one and two bytes.
pub fn spec(bytes: &mut Bytes) -> Result<Spec, Phrase> {
    Spec::of(bytes.number(1)?, bytes.number(1)?, bytes.number(2)?)
}

/// Reads two bytes a mine. `place` makes them a column and a row, counted from 0.
pub fn mine_list(bytes: &mut Bytes, spec: Spec, place: fn(i64, i64) -> (i64, i64)) -> Result<Minefield, Phrase> {
    let (size, list) = (spec.size(), bytes.section(2 * spec.mines(), Msg::PartListOfMines)?.rest);
    let mut mines = vec![false; size.area()];
    for &[first, second] in list.as_chunks().0 {
        let (column, row) = place(first.into(), second.into());
        let cell = size.cell_at(column, row).ok_or_else(|| phrase!(ReplayMineOffBoard, size = size))?;
        if std::mem::replace(&mut mines[size.index(cell)], true) {
            return Err(phrase!(ReplayMineTwice).because(cell));
        }
    }
    Minefield::new(size, &mines)
}

struct Recorded {
    ms: i64,
    input: Input,
    /// The mouse's place in the file's own pixels.
    pixels: Option<(i64, i64)>,
}

pub struct ReplayBuilder {
    field: Minefield,
    cell_size: i64,
    options: Options,
    events: Vec<Recorded>,
    held: [bool; 3],
}

impl ReplayBuilder {
    pub const CELL: usize = Point::CELL as usize;

    /// In the tournament programs a left click on a number does nothing.
    pub fn options(question_marks: bool) -> Options {
        Options { question_marks, left_click_chords: false, flag_by_click: false }
    }

    pub fn new(field: Minefield, cell_size: usize, options: Options) -> Result<Self, Phrase> {
        if !(1..=1000).contains(&cell_size) {
            return Err(phrase!(ReplayCellSize, pixels = cell_size));
        }
        Ok(Self { field, cell_size: cell_size as i64, options, events: Vec::new(), held: [false; 3] })
    }

    pub fn size(&self) -> Size {
        self.field.size()
    }

    pub fn is_held(&self, button: MouseButton) -> bool {
        self.held[button as usize]
    }

    pub fn push(&mut self, ms: i64, input: Input) {
        self.events.push(Recorded { ms, input, pixels: None });
    }

    pub fn mouse(&mut self, ms: i64, mouse: Mouse, (x, y): (i64, i64)) {
        let units =
            |pixels: i64| (pixels.clamp(-1 << 24, 1 << 24) * i64::from(Point::CELL)).div_euclid(self.cell_size) as i32;
        let point = Point { x: units(x), y: units(y) };
        if let Mouse::Down(button) | Mouse::Up(button) = mouse {
            self.held[button as usize] = mouse == Mouse::Down(button);
        }
        let input = match mouse {
            Mouse::Move => Input::Move(point),
            Mouse::Down(button) => Input::Down(button, point),
            Mouse::Up(button) => Input::Up(button, point),
            Mouse::ShiftDown => Input::ShiftDown(point),
            Mouse::Flag => Input::FlagKey(point.cell(self.size()).unwrap_or(Cell::new(u16::MAX, 0))),
        };
        self.events.push(Recorded { ms, input, pixels: Some((x, y)) });
    }

    /// As in our own games, time counts from the first opened cell, and nothing follows the end.
    pub fn finish(self) -> (Replay, Origin) {
        let size = self.size();
        let mut replay = Replay::new(Recipe::laid(self.field.spec()), Some(Arc::new(self.field)), self.options);
        // Its own program dealt it, unless the file says otherwise.
        replay.source = BoardSource::Dealt;
        let mut play = replay.play_to(0);
        let mut started = None;
        let mut path = PathLength::default();
        for Recorded { ms, input, pixels } in self.events {
            let since = started.map_or(0, |started| ms.saturating_sub(started).max(0) as u64);
            replay.clock_ms = replay.clock_ms.max(since);
            let event = Event { ms: replay.clock_ms, input };
            play.apply(event);
            replay.events.push(event);
            started = started.or(play.has_started().then_some(ms));
            let is_on_board = input.point().is_some_and(|point| point.cell(size).is_some());
            if let Some((x, y)) = pixels
                && play.has_started()
                && is_on_board
            {
                path.extend_to(x as f64, y as f64);
            }
            if play.game().phase() != Phase::Playing {
                break;
            }
        }
        let path = path.length * f64::from(Point::CELL) / self.cell_size as f64;
        (replay, Origin { path: Some(path), ..Origin::default() })
    }
}
