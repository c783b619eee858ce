//! How to play, for someone who has never seen the game. No click can lose here.

mod pages;

use std::time::Duration;

use super::screen::{Effect, KeyPress, Own, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::board::Cell;
use crate::game::Phase;
use crate::replay::{BoardChange, Input, LiveGame, Playback};
use crate::ui::action::Action;
use crate::ui::board::{BoardView, Finish, Highlight, Purpose, counters};
use crate::ui::context::Context;
use crate::ui::kit::{Align, Button, GAP, Look, Speech};
use crate::ui::paint::Svg;
use crate::words::{Device, Msg, say};
use pages::{PAGES, Page, Task};

/// The boards are tiny, and would otherwise get huge cells.
const BOARD_HEIGHT: i32 = 400;

/// Starts the page with this index afresh. Beyond the last, the lesson closes.
pub struct TurnTo(usize);

pub struct TutorialScreen {
    index: usize,
    live: LiveGame,
    view: BoardView,
    /// What there is to say about a move that was taken back, and the mine that it opened.
    correction: Option<(Msg, Option<Cell>)>,
    /// The page speaks of the keys, and has shown their cursor.
    is_for_keys: bool,
}

impl TutorialScreen {
    pub fn new(context: &Context) -> Self {
        Self::at(0, context)
    }

    fn at(index: usize, context: &Context) -> Self {
        let live = LiveGame::new(PAGES[index].replay(context.settings().options), &context.jobs);
        let view = BoardView::new(Purpose::Learning, live.timed(), |layout| layout.with_stage_up_to(BOARD_HEIGHT));
        Self { index, view, live, correction: None, is_for_keys: false }
    }

    fn page(&self) -> &'static Page {
        &PAGES[self.index]
    }

    fn is_last(&self) -> bool {
        self.index + 1 == PAGES.len()
    }

    fn is_done(&self) -> bool {
        self.page().task.is_done(self.live.game())
    }

    fn text(&self, device: Device) -> Msg {
        match self.page().text {
            _ if self.is_done() => self.page().praise,
            Msg::TutorialChord if device != Device::Keys && !self.live.timed().options().left_click_chords => {
                Msg::TutorialMiddleChord
            }
            text => text,
        }
    }

    fn input(&mut self, input: Input, context: &Context) {
        // A finished page stays as its words describe it.
        if !self.is_done() {
            self.live.input(input);
            self.follow(context);
        }
    }

    fn follow(&mut self, context: &Context) {
        let Some(change) = self.live.take_changes().pop() else { return };
        let game = self.live.game();
        self.correction = match change {
            BoardChange::Lost => Some((Msg::TutorialMine, game.fatal_cells().next())),
            BoardChange::TookBack(_) => None,
            _ => game.last_move().and_then(|made| self.page().task.objection(made)).map(|message| (message, None)),
        };
        if self.correction.is_some() {
            self.take_back(context);
        } else {
            self.view.follow(change, self.live.timed(), context);
        }
    }

    /// Unlike undo, this takes back a winning move too.
    fn take_back(&mut self, context: &Context) {
        let mut playback = Playback::new(self.live.replay().clone());
        playback.seek(u64::MAX);
        playback.step_back();
        let kept = playback.applied().max(playback.replay().given_events());
        self.live = LiveGame::new(playback.replay().cut_to(kept), &context.jobs);
        self.live.input(Input::LetGo);
        self.view.close_lesson(Phase::Playing);
    }

    fn highlights(&self) -> Vec<(Cell, Highlight)> {
        let mut highlights = self.page().highlights.to_vec();
        highlights.extend(self.correction.and_then(|(_, mine)| mine).map(|mine| (mine, Highlight::MINE)));
        highlights
    }

    fn draw_top_bar(&self, ui: &mut ScreenUi<TurnTo>) {
        let words = ui.words;
        let face = (Msg::TutorialRestart, Own(TurnTo(self.index)));
        let has_just_flagged = matches!(self.page().task, Task::Flag(_)) && self.is_done();
        let rings_counter = has_just_flagged || self.view.tutor.is_about_counter();
        let [left, mut right] =
            counters::draw(ui, self.live.timed(), Some(self.live.elapsed_ms()), Some(face), rings_counter);
        let page = say!(words, TutorialPage, page = self.index + 1, count = PAGES.len());
        ui.titled(&words.get(Msg::Tutorial), &page, left.pad(ui.px(GAP + GAP / 2), 0), Align::Left);
        let back = Button::labelled("back", words.get(Msg::Back), Own(TurnTo(self.index.saturating_sub(1))))
            .with_icon(Svg::IconLeft)
            .with_look(Look::Quiet);
        let skip = Button::labelled("skip", words.get(Msg::TutorialSkip), Action::CloseScreen);
        ui.buttons_right(&mut right, vec![back.enabled(self.index > 0), skip]);
    }

    fn draw_footer(&self, ui: &mut ScreenUi<TurnTo>) {
        let (theme, words) = (ui.theme, ui.words);
        if let Some((speech, buttons)) = self.view.coaching(words, self.live.game()) {
            return ui.footer(speech, buttons);
        }
        let mut speech = Speech::headed(&words.get(self.text(words.device)));
        if let Some((message, _)) = self.correction {
            // A correction with no more to say leaves the explanation in sight.
            let Speech { heading, body, .. } = Speech::headed(&words.get(message));
            speech = Speech { heading, body: if body.is_empty() { speech.body } else { body }, ..speech }
                .coloured(theme.danger);
        }
        let mut buttons = Vec::new();
        if self.is_last() && !self.is_done() {
            buttons.push(Button::labelled("hint", words.get(Msg::Hint), Action::Hint).with_icon(Svg::IconHint));
        }
        let knows_flags = PAGES[..=self.index].iter().any(|page| matches!(page.task, Task::Flag(_)));
        if knows_flags && !self.is_done() {
            buttons.push(self.view.flag_mode_button(words));
        }
        let next = if self.is_last() { Msg::TutorialPlay } else { Msg::LessonNext };
        let next = Button::labelled("next", words.get(next), Own(TurnTo(self.index + 1)));
        buttons.push(next.main(true).enabled(self.is_done()));
        ui.footer(speech, buttons);
    }
}

impl Screen for TutorialScreen {
    type Command = TurnTo;
    const KIND: ScreenKind = ScreenKind::Tutorial;

    fn draw(&self, ui: &mut ScreenUi<TurnTo>, _: &Context) {
        ui.scene.title = ui.words.get(Msg::Tutorial);
        self.view.draw(ui, self.live.timed(), Default::default(), &self.highlights());
        if self.is_last() && self.is_done() {
            self.view.draw_confetti(ui, self.live.game(), &[]);
        }
        self.draw_footer(ui);
        self.draw_top_bar(ui);
    }

    fn command(&mut self, TurnTo(index): TurnTo, context: &Context) -> Vec<Effect> {
        if index == PAGES.len() {
            return vec![Effect::Close];
        }
        *self = Self::at(index, context);
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        match event {
            ScreenEvent::Input(input) => self.input(input, context),
            ScreenEvent::Action(action) if !self.is_done() && action != Action::Odds => {
                for input in self.view.act(action, self.live.timed(), context) {
                    self.input(input, context);
                }
            }
            ScreenEvent::Update => {
                self.live.collect_deal(Duration::ZERO);
                self.follow(context);
                let is_for_keys = context.appearance.words.device == Device::Keys;
                if is_for_keys && !self.is_for_keys {
                    self.view.return_to_cursor(context.layout());
                }
                self.is_for_keys = is_for_keys;
                self.view.update(context);
                // Only the last page is a whole game, and an earlier one must keep its marks in sight.
                self.view.finish = if self.is_last() { Finish::Shaded } else { Finish::Bare };
            }
            _ => {}
        }
        Vec::new()
    }

    fn command_for_key(&self, press: KeyPress) -> Option<TurnTo> {
        (self.is_done() && press.key.presses() && press.focus.is_none()).then_some(TurnTo(self.index + 1))
    }

    fn shown_game(&self, _: &Context) -> Option<ShownGame<'_>> {
        Some(ShownGame::of_live(&self.live, &self.view))
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }
}
