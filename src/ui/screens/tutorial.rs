//! How to play: a few small boards, with the same hints as any game.

use std::sync::Arc;
use std::time::Duration;

use super::{Outcome, Screen};
use crate::board::{Cell, Minefield};
use crate::game::Phase;
use crate::generate::{FirstClick, Mode, Recipe};
use crate::replay::{Input, LiveGame, Options, Replay};
use crate::ui::action::Action;
use crate::ui::app::Desk;
use crate::ui::draw::{Align, Button, GAP, Style, Ui};
use crate::ui::table::{Shown, Table};
use crate::ui::{Key, Layout, footer, panel};
use crate::words::{Msg, say};

struct Exercise {
    text: Msg,
    rows: &'static str,
    /// Opened for the player.
    start: Cell,
}

const EXERCISES: [Exercise; 4] = [
    Exercise { text: Msg::TutorialNumbers, rows: ".....\n.....\n...*.", start: Cell::new(0, 0) },
    Exercise { text: Msg::TutorialFlags, rows: "......\n......\n...*..\n*....*", start: Cell::new(0, 0) },
    Exercise { text: Msg::TutorialPairs, rows: ".....\n.....\n.*.*.\n.....", start: Cell::new(2, 0) },
    Exercise {
        text: Msg::TutorialLast,
        rows: "...*....\n......*.\n...*...*\n*.*.....\n...*....",
        start: Cell::new(0, 0),
    },
];
const TEXT_HEIGHT: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Next;

const NEXT: Action = Action::Screen(super::Command::Tutorial(Next));

pub struct Tutorial {
    index: usize,
    table: Table,
}

impl Tutorial {
    pub fn new() -> Self {
        Self::at(0)
    }

    fn at(index: usize) -> Self {
        let field = Minefield::read(EXERCISES[index].rows.as_bytes()).expect("the exercises are sound");
        let recipe = Recipe { spec: field.spec(), mode: Mode::NoGuess, first_click: FirstClick::Opening, seed: 0 };
        let mut live = LiveGame::new(Replay::new(recipe, Some(Arc::new(field)), Options::default()));
        live.input(Input::OpenKey(EXERCISES[index].start));
        Self { index, table: Table::new(live) }
    }
}

fn layout(desk: &Desk) -> Layout {
    let mut layout = desk.appearance.layout;
    layout.stage.cut_top(layout.px(TEXT_HEIGHT + GAP));
    layout.stage = layout.stage.centred(layout.stage.width, layout.stage.height.min(layout.px(400)));
    layout
}

impl Screen for Tutorial {
    fn name(&self) -> &'static str {
        "tutorial"
    }

    fn is_page(&self) -> bool {
        true
    }

    fn table(&mut self, desk: &Desk) -> Option<(&mut Table, Layout)> {
        Some((&mut self.table, layout(desk)))
    }

    fn draw(&self, ui: &mut Ui, desk: &Desk) {
        let (theme, words, stage) = (ui.theme, ui.words, desk.appearance.layout.stage);
        let card = { stage.centred(stage.width.min(ui.px(744)), stage.height) }.cut_top(ui.px(TEXT_HEIGHT));
        ui.card(card);
        ui.message(&words.get(EXERCISES[self.index].text), card.pad(ui.px(2 * GAP), 0), theme.text);
        self.table.draw_board(ui, self.table.grid(&layout(desk)));

        if self.table.live.game().phase() == Phase::Won {
            let is_last = self.index + 1 == EXERCISES.len();
            let (text, label) =
                if is_last { (Msg::TutorialDone, Msg::TutorialPlay) } else { (Msg::TutorialCleared, Msg::LessonNext) };
            footer::draw(ui, &words.get(text), theme.text, vec![Button::label(words.get(label), NEXT).accented(true)]);
        } else {
            let (text, buttons) = self.table.coaching(ui).unwrap_or_else(|| {
                (words.get(Msg::TutorialStuck), vec![Button::label(words.get(Msg::Hint), Action::Hint).accented(true)])
            });
            footer::draw(ui, &text, theme.text, buttons);
        }

        let mut room = panel::background(ui);
        let page = say!(words, TutorialPage, page = self.index + 1, count = EXERCISES.len());
        ui.text(&page, room, Align::Centre, Style::Body, theme.muted);
        ui.buttons_right(&mut room, vec![Button::label(words.get(Msg::TutorialSkip), Action::CloseScreen)]);
        ui.text(&words.get(Msg::Tutorial), room.pad(ui.px(GAP), 0), Align::Left, Style::Title, theme.text);
    }

    fn command(&mut self, _: super::Command, _: &mut Desk) -> Outcome {
        if self.index + 1 == EXERCISES.len() {
            return Outcome::CloseAll;
        }
        *self = Self::at(self.index + 1);
        Outcome::Stay
    }

    fn key(&mut self, key: &Key, _: Option<Action>, desk: &mut Desk) -> Option<Outcome> {
        let is_won = self.table.live.game().phase() == Phase::Won;
        (is_won && matches!(key.name.as_str(), "Return" | "Space"))
            .then(|| self.command(super::Command::Tutorial(Next), desk))
    }

    fn shown(&self, desk: &Desk) -> Option<Shown<'_>> {
        Some(self.table.shown(&layout(desk)))
    }

    fn is_moving(&self) -> bool {
        self.table.is_moving()
    }

    fn update(&mut self, desk: &mut Desk, patience: Duration) -> Outcome {
        self.table.update(&layout(desk), &desk.appearance.words, desk.tick(patience));
        Outcome::Stay
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{Hint, hint};

    #[test]
    fn every_exercise_needs_moves_and_yields_to_hints() {
        for index in 0..EXERCISES.len() {
            let mut live = Tutorial::at(index).table.live;
            assert_eq!(live.game().phase(), Phase::Playing);
            while let Ok(Some(Hint::Safe(proof))) = hint(&live.game().position(), None, true, &Default::default()) {
                live.input(Input::OpenKey(proof.cell));
            }
            assert_eq!(live.game().phase(), Phase::Won, "exercise {index}");
        }
    }
}
