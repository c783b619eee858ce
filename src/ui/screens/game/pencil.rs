//! Undo for pencil marks. It takes back those written since the last move, which costs no record.

use crate::game::Phase;
use crate::replay::{Input, TimedGame};

#[derive(Default)]
pub struct PencilUndo {
    /// Each step is the input that takes it back.
    steps: Vec<Vec<Input>>,
    /// The next undo after the steps may still be meant for a mark, and must not cost the record unasked.
    warns: bool,
}

impl PencilUndo {
    /// A game that is taken up again has its marks, but not the way back through them.
    pub fn taking_up(timed: &TimedGame) -> Self {
        Self { steps: Vec::new(), warns: timed.pencil_marks().next().is_some() }
    }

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
        if !back.is_empty() {
            self.steps.push(back);
            self.warns = true;
        }
    }

    /// Returns the input that takes back a mark, or else a move. With `None` the player is to be warned first.
    pub fn undo(&mut self) -> Option<Vec<Input>> {
        self.steps.pop().or_else(|| (!std::mem::take(&mut self.warns)).then(|| vec![Input::Undo]))
    }
}
