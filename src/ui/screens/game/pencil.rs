//! Undo for pencil marks. It takes back those written since the last move, which costs no record.

use crate::game::Phase;
use crate::replay::{Input, TimedGame};

/// Each step is the input that takes it back.
#[derive(Default)]
pub struct PencilUndo(Vec<Vec<Input>>);

impl PencilUndo {
    /// `timed` has not had `input` yet.
    pub fn note(&mut self, input: Input, timed: &TimedGame) {
        let back: Vec<Input> = match input {
            _ if timed.is_paused() || timed.game().phase() != Phase::Playing => return,
            Input::Pencil { cell, mine } if timed.game().tile(cell).can_open() => {
                vec![Input::Pencil { cell, mine: timed.pencil_mark(cell).unwrap_or(mine) }]
            }
            Input::ErasePencil => timed.pencil_marks().map(|(cell, mine)| Input::Pencil { cell, mine }).collect(),
            _ => return,
        };
        self.0.extend(Some(back).filter(|back| !back.is_empty()));
    }

    pub fn take_last(&mut self) -> Option<Vec<Input>> {
        self.0.pop()
    }
}
