//! How to play: a few small boards, with the same hints as any game.

use std::sync::Arc;

use super::screen::Message::Own;
use super::screen::{Effect, KeyPress, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::board::{Cell, Minefield};
use crate::game::Phase;
use crate::generate::{FirstClick, Mode, Recipe};
use crate::replay::{Input, LiveGame, Options, Replay};
use crate::ui::action::Action;
use crate::ui::board::{BoardView, Purpose};
use crate::ui::context::Context;
use crate::ui::kit::{Align, BAR, Button, DialogWidth, GAP, Layout, Style};
use crate::words::{Msg, say};
use crate::work::JobRunner;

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
const TEXT_HEIGHT: i32 = BAR + GAP;
/// The boards are tiny, and would otherwise get huge cells.
const BOARD_HEIGHT: i32 = 400;

pub struct Next;

pub struct TutorialScreen {
    index: usize,
    live: LiveGame,
    view: BoardView,
}

fn below_text(mut layout: Layout) -> Layout {
    layout.stage.cut_top(layout.px(TEXT_HEIGHT + GAP));
    layout.stage = layout.stage.centred(layout.stage.width, layout.stage.height.min(layout.px(BOARD_HEIGHT)));
    layout
}

impl TutorialScreen {
    pub fn new(context: &Context) -> Self {
        Self::at(0, context.settings().options, context.jobs)
    }

    fn at(index: usize, options: Options, jobs: &JobRunner) -> Self {
        let field = Minefield::read(EXERCISES[index].rows.as_bytes()).expect("the exercises are sound");
        let recipe = Recipe { spec: field.spec(), mode: Mode::NoGuess, first_click: FirstClick::Opening, seed: 0 };
        let mut live = LiveGame::new(Replay::new(recipe, Some(Arc::new(field)), options), jobs);
        live.input(Input::OpenKey(EXERCISES[index].start));
        live.take_changes();
        Self { index, view: BoardView::new(Purpose::Playing, live.timed(), below_text), live }
    }

    fn text(&self) -> Msg {
        match EXERCISES[self.index].text {
            Msg::TutorialFlags if !self.live.timed().options().left_click_chords => Msg::TutorialFlagsNoClickChords,
            text => text,
        }
    }

    fn is_last(&self) -> bool {
        self.index + 1 == EXERCISES.len()
    }

    fn is_won(&self) -> bool {
        self.live.game().phase() == Phase::Won
    }

    fn input(&mut self, input: Input, context: &Context) {
        self.live.input(input);
        for change in self.live.take_changes() {
            self.view.follow(change, self.live.timed(), context);
        }
    }

    fn draw_footer(&self, ui: &mut ScreenUi<Next>) {
        let words = ui.words;
        let (text, buttons) = if self.is_won() {
            let (text, label) = if self.is_last() {
                (Msg::TutorialDone, Msg::TutorialPlay)
            } else {
                (Msg::TutorialCleared, Msg::LessonNext)
            };
            (words.get(text), vec![Button::labelled("next", words.get(label), Own(Next)).accented(true)])
        } else {
            let hint = Button::labelled("hint", words.get(Msg::Hint), Action::Hint).accented(true);
            self.view.coaching(words, self.live.game()).unwrap_or((words.get(Msg::TutorialStuck), vec![hint]))
        };
        ui.footer(&text, ui.theme.text, buttons);
    }
}

impl Screen for TutorialScreen {
    type Command = Next;

    fn kind(&self) -> ScreenKind {
        ScreenKind::Tutorial
    }

    fn draw(&self, ui: &mut ScreenUi<Next>, _: &Context) {
        let (theme, words) = (ui.theme, ui.words);
        let stage = ui.layout.stage;
        let card =
            stage.centred(stage.width.min(ui.px(DialogWidth::Wide as i32)), stage.height).top(ui.px(TEXT_HEIGHT));
        ui.card(card);
        ui.message(&words.get(self.text()), card.pad(ui.px(2 * GAP), 0), Style::Body, theme.text);
        self.view.draw(ui, self.live.timed());
        self.draw_footer(ui);

        let mut room = ui.top_bar();
        let page = say!(words, TutorialPage, page = self.index + 1, count = EXERCISES.len());
        ui.text(&page, room, Align::Centre, Style::Body, theme.muted);
        ui.buttons_right(&mut room, vec![Button::labelled("skip", words.get(Msg::TutorialSkip), Action::CloseScreen)]);
        ui.text(&words.get(Msg::Tutorial), room.pad(ui.px(GAP), 0), Align::Left, Style::Title, theme.text);
    }

    fn command(&mut self, _: Next, context: &Context) -> Option<Effect> {
        if self.is_last() {
            return Some(Effect::Close);
        }
        *self = Self::at(self.index + 1, context.settings().options, context.jobs);
        None
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Option<Effect> {
        match event {
            ScreenEvent::Input(input) => self.input(input, context),
            ScreenEvent::Action(action) => {
                let input = self.view.act(action, self.live.timed(), context.jobs)?;
                self.input(input, context);
            }
            ScreenEvent::Update => self.view.update(context),
            _ => {}
        }
        None
    }

    fn command_for_key(&self, press: KeyPress) -> Option<Next> {
        (self.is_won() && matches!(press.key.name.as_str(), "Return" | "Space")).then_some(Next)
    }

    fn shown_game<'a>(&'a self, _: &Context<'a>) -> Option<ShownGame<'a>> {
        Some(ShownGame::of_live(&self.live, &self.view))
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::{Hint, hint};

    #[test]
    fn every_exercise_needs_moves_and_yields_to_hints() {
        for index in 0..EXERCISES.len() {
            let mut live = TutorialScreen::at(index, Options::default(), &JobRunner::blocking()).live;
            assert_eq!(live.game().phase(), Phase::Playing);
            while let Ok(Some(Hint::Safe(proof))) = hint(&live.game().position(), None, true, &Default::default()) {
                live.input(Input::OpenKey(proof.cell));
            }
            assert_eq!(live.game().phase(), Phase::Won, "exercise {index}");
        }
    }
}
