//! Button presses become moves, as they do in the tournament programs.

use super::input::{Input, MouseButton, Options, Point};
use crate::board::Cell;
use crate::game::{Game, Move};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chord: u32,
}

impl Clicks {
    pub fn total(self) -> u32 {
        self.left + self.right + self.chord
    }
}

impl std::fmt::Display for Clicks {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}+{}+{}", self.left, self.right, self.chord)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gesture {
    pub pointer: Option<Point>,
    pub clicks: Clicks,
    left: bool,
    right: bool,
    middle: bool,
    /// The left press may still open a cell: no chord has used it up.
    armed: bool,
    shifted: bool,
    /// The right press changed nothing, so a chord that follows absorbs its click.
    idle_right: bool,
}

impl Gesture {
    pub fn interpret(&mut self, input: Input, game: &Game, options: Options) -> Option<Move> {
        match self.plain_move(input, game, options)? {
            Move::Open(cell) | Move::Chord(cell) if options.flag_by_click && !game.sure_mines(cell).is_empty() => {
                Some(Move::FlagAround(cell))
            }
            plain => Some(plain),
        }
    }

    fn plain_move(&mut self, input: Input, game: &Game, options: Options) -> Option<Move> {
        self.pointer = input.point().or(self.pointer);
        let cell = input.point().and_then(|point| point.cell(game.size()));
        let is_open = cell.is_some_and(|cell| game.tile(cell).number().is_some());
        match input {
            Input::Down(MouseButton::Left, _) | Input::ShiftDown(_) => {
                self.left = true;
                self.armed = true;
                self.shifted = matches!(input, Input::ShiftDown(_));
            }
            Input::Down(MouseButton::Middle, _) => self.middle = true,
            Input::Down(MouseButton::Right, _) => {
                self.right = true;
                if !self.left {
                    self.idle_right |= cell.is_none() || is_open;
                    return self.mark(cell, options);
                }
            }
            Input::Up(MouseButton::Left, _) => {
                self.left = false;
                if self.right {
                    return self.two_button_chord(cell);
                }
                if std::mem::take(&mut self.armed) {
                    return self.open_or_chord(cell, self.shifted || (is_open && options.left_click_chords));
                }
            }
            Input::Up(MouseButton::Right, _) => {
                self.right = false;
                if self.left {
                    return self.two_button_chord(cell);
                }
                self.idle_right = false;
            }
            Input::Up(MouseButton::Middle, _) => {
                self.middle = false;
                return self.open_or_chord(cell, true);
            }
            Input::OpenKey(_) => return self.open_or_chord(cell, is_open),
            Input::FlagKey(_) => return self.mark(cell, options),
            Input::LetGo => self.let_go(),
            _ => {}
        }
        None
    }

    pub fn is_held(&self, button: MouseButton) -> bool {
        [self.left, self.right, self.middle][button as usize]
    }

    pub fn let_go(&mut self) {
        *self = Self { pointer: self.pointer, clicks: self.clicks, ..Self::default() };
    }

    /// Clicks made while the board stays untouched are no part of the game.
    pub fn forget_clicks(&mut self) {
        self.clicks = Clicks::default();
        self.idle_right = false;
    }

    /// The cells that the held buttons press down.
    pub fn pressed(&self, game: &Game, options: Options) -> Vec<Cell> {
        let Some(cell) = self.pointer.and_then(|point| point.cell(game.size())) else { return Vec::new() };
        let on_number = options.left_click_chords && game.tile(cell).number().is_some();
        let mut cells = Vec::new();
        if self.middle || (self.left && self.right) || (self.armed && on_number) {
            cells.extend(game.size().neighbours(cell).chain([cell]));
        } else if self.armed {
            cells.push(cell);
        }
        cells.retain(|&cell| game.tile(cell).can_open());
        cells
    }

    fn mark(&mut self, cell: Option<Cell>, options: Options) -> Option<Move> {
        self.clicks.right += 1;
        cell.map(|cell| Move::Mark { cell, question: options.question_marks })
    }

    fn open_or_chord(&mut self, cell: Option<Cell>, chord: bool) -> Option<Move> {
        if chord {
            self.clicks.chord += 1;
            cell.map(Move::Chord)
        } else {
            self.clicks.left += 1;
            cell.map(Move::Open)
        }
    }

    fn two_button_chord(&mut self, cell: Option<Cell>) -> Option<Move> {
        self.clicks.right -= u32::from(std::mem::take(&mut self.idle_right));
        self.armed = false;
        self.open_or_chord(cell, true)
    }
}
