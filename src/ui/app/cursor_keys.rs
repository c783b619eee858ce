//! The keys that move the cursor, and those that read the board around it.

use super::state::App;
use crate::board::Cell;
use crate::game::Game;
use crate::ui::action::Action;
use crate::ui::kit::Appearance;
use crate::ui::screens::{ScreenKind, ShownGame};
use crate::ui::sound::Sound;
use crate::words::{Msg, clock, say};

/// The next number, in reading order and round the end, that touches a cell which is neither open nor flagged.
fn next_work(game: &Game, from: Cell, back: bool) -> Option<Cell> {
    let (size, start) = (game.size(), game.size().index(from));
    let cells =
        (1..=size.area()).map(|step| size.cell((start + if back { size.area() - step } else { step }) % size.area()));
    cells
        .filter(|&cell| game.tile(cell).number().is_some())
        .find(|&cell| size.neighbours(cell).any(|near| game.tile(near).can_open()))
}

/// The marked cell after `from`. The first is the one that the coach is most about.
fn next_mark(marks: &[(Cell, String)], from: Cell) -> Option<Cell> {
    let mut seen = std::collections::BTreeSet::new();
    let cells: Vec<Cell> = marks.iter().rev().map(|&(cell, _)| cell).filter(|&cell| seen.insert(cell)).collect();
    cells.iter().skip_while(|&&cell| cell != from).nth(1).or(cells.first()).copied()
}

impl App {
    pub(super) fn move_cursor(&mut self, dx: i8, dy: i8) {
        let layout = self.layout();
        self.stack.interaction.focus = None;
        let Some(view) = self.stack.board_view() else { return };
        if self.context.appearance.is_spoken {
            view.return_to_cursor(layout);
        }
        let before = view.keys_cell();
        view.move_cursor(layout, dx, dy);
        if view.keys_cell() == before && (dx, dy) != (0, 0) {
            self.sound(Sound::Edge);
            self.say(self.words().get(Msg::SpokenEdge));
        }
    }

    /// Carries out a key that looks at the board for the player. A paused board stays hidden from these too.
    pub(super) fn look_at_board(&mut self, action: Action) {
        // A drill tells no more by ear than it shows, and a sprint has a clock of its own.
        if action == Action::ReadStatus && self.screen() == ScreenKind::Practice {
            let Appearance { layout, words, .. } = &self.context.appearance;
            return self.narrator.iter_mut().for_each(|narrator| narrator.read_top_bar(layout.panel, words));
        }
        let (context, words) = (&self.context, self.words());
        let Some(ShownGame { timed, view, elapsed_ms, has_total, .. }) = self.stack.top().shown_game(context) else {
            return;
        };
        let (game, cell) = (timed.game(), view.keys_cell());
        let found = match action {
            _ if timed.is_paused() => Err(words.get(Msg::Paused)),
            Action::NextWork { back } => next_work(game, cell, back).ok_or(words.get(Msg::SpokenNoWork)),
            Action::NextMark => next_mark(&self.top_scene().marks, cell).ok_or(words.get(Msg::SpokenNoMarks)),
            Action::ReadAround => Err(words.around(game, cell)),
            _ => {
                let counts = [
                    say!(words, SpokenMinesLeft, count = game.mines_left()),
                    say!(words, SpokenToGo, count = game.remaining()),
                ];
                let time = (timed.has_started() && !self.settings().aids.hide_clock)
                    .then(|| say!(words, SpokenTime, time = clock(elapsed_ms)));
                Err(words.spoken(counts.into_iter().filter(|_| has_total).chain(time)))
            }
        };
        match (found, self.layout()) {
            (Ok(cell), layout) => {
                self.stack.interaction.focus = None;
                self.stack.board_view().into_iter().for_each(|view| view.put_cursor(layout, cell));
            }
            (Err(answer), _) => self.say(answer),
        }
    }

    fn say(&mut self, text: String) {
        self.narrator.iter_mut().for_each(|narrator| narrator.say(text.clone()));
    }
}
