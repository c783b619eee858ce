//! The playing screen.

mod command;
mod details;
mod footer;
mod live_counters;
mod outcome;
mod placement;
mod result;
mod tips;
mod top_bar;

use super::screen::{Effect, Screen, ScreenEvent, ScreenKind, ShownGame};
use crate::game::Phase;
use crate::play::{self, Change, Placing, Session};
use crate::replay::{BoardChange, Input, MouseButton};
use crate::store::Settings;
use crate::ui::action::Action;
use crate::ui::board::{BoardView, Purpose};
use crate::ui::context::Context;
use crate::ui::kit::{Align, BAR, Control, Layout, Role, Style};
use crate::ui::paint::Svg;
use crate::words::Msg;
use command::{Command, GameUi};
use outcome::ResultText;

pub struct GameScreen {
    view: BoardView,
}

impl GameScreen {
    pub fn new(session: &Session) -> Self {
        Self {
            view: BoardView::new(Purpose::Playing, session.live().timed(), Self::room_for_board(session.settings())),
        }
    }

    /// Narrows a layout to what the live counters leave.
    pub fn room_for_board(settings: &Settings) -> fn(Layout) -> Layout {
        if settings.live_counters { live_counters::beside } else { |layout| layout }
    }

    /// It shows no cell at all, so it can be taken neither for a new game nor for a chance to think.
    fn draw_paused(&self, ui: &mut GameUi, session: &Session) {
        let (theme, words) = (ui.theme, ui.words);
        let board = self.view.grid(ui.layout).visible;
        let panel = board.centred(board.width.max(ui.px(5 * BAR)), board.height.max(ui.px(3 * BAR)));
        if session.is_paused_by_hiding() {
            return ui.card(panel);
        }
        ui.card(panel);
        ui.control(Control::new("paused-board", Role::Area, words.get(Msg::Unpause), panel, Action::Pause));
        let mut room =
            panel.centred(panel.width, ui.px(BAR) + ui.line_height(Style::Display) + ui.line_height(Style::Body));
        ui.art(Svg::IconPause, room.cut_top(ui.px(BAR)), ui.px(BAR), theme.accent);
        ui.text(
            &words.get(Msg::Paused),
            room.cut_top(ui.line_height(Style::Display)),
            Align::Centre,
            Style::Display,
            theme.text,
        );
        ui.text(&words.get(Msg::PausedHow), room, Align::Centre, Style::Body, theme.muted);
    }

    fn outcome(&self, context: &Context) -> Option<ResultText> {
        let is_shown = context.session.live().game().phase() != Phase::Playing
            && !self.view.is_lifted
            && self.view.tutor.is_at_start();
        is_shown.then(|| ResultText::of(context.session, self.view.tutor.lesson(), &context.appearance.words))
    }

    fn input(&mut self, input: Input, session: &Session) -> Effect {
        let game = session.live().game();
        if let Input::Down(MouseButton::Left, point) = input
            && game.phase() != Phase::Playing
            && point.cell(game.size()).is_some()
        {
            self.view.is_lifted = true;
        }
        Effect::play(play::GameCommand::Input(vec![input]))
    }

    fn follow(&mut self, change: BoardChange, context: &Context) -> Vec<Effect> {
        let live = context.session.live();
        self.view.follow(change, live.timed(), context);
        // Flags that a hint places teach nothing about placing them.
        if change == BoardChange::Marked && !self.view.tutor.is_idle() {
            return Vec::new();
        }
        let learned = tips::learn(context.settings().learned, change, live.game());
        let has_learned = learned != context.settings().learned;
        Vec::from_iter(has_learned.then(|| Effect::change_settings(context, |settings| settings.learned = learned)))
    }
}

impl Screen for GameScreen {
    type Command = Command;

    fn kind(&self) -> ScreenKind {
        ScreenKind::Game
    }

    fn draw(&self, ui: &mut GameUi, context: &Context) {
        let live = context.session.live();
        top_bar::draw(ui, &self.view, context);
        let mut without_card = None;
        if live.timed().is_paused() {
            self.draw_paused(ui, context.session);
        } else {
            self.view.draw(ui, live.timed(), context.settings().aids, &[]);
            let board = self.view.grid(ui.layout).visible;
            let counters = context.settings().live_counters.then(|| live_counters::draw(ui, board, live));
            if let Some(outcome) = self.outcome(context) {
                let has_card = result::draw(ui, &outcome, &self.view, counters, context.session);
                without_card = (!has_card).then_some(outcome);
            }
            self.view.draw_celebration(ui, live.game());
        }
        footer::draw(ui, &self.view, context, without_card.as_ref());
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        match command {
            Command::ShowResult => {
                self.view.is_lifted = false;
                Vec::new()
            }
            Command::ChooseGrade(grade) => {
                vec![Effect::change_settings(context, |settings| settings.logic = Some(grade))]
            }
            Command::SwitchDetails => vec![Effect::change_settings(context, |settings| settings.details ^= true)],
        }
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        let live = context.session.live();
        match event {
            ScreenEvent::Input(input) => return vec![self.input(input, context.session)],
            ScreenEvent::Action(Action::Autoplay) if live.game().phase() != Phase::Won => {
                let mut replay = live.replay().clone();
                // A daily board that has not been started stays unseen.
                replay.field.take_if(|_| context.session.can_set_record() && !live.timed().has_started());
                return vec![Effect::Autoplay(Box::new(replay))];
            }
            ScreenEvent::Action(action) if action == Action::Pause || live.dealing().is_none() => {
                return vec![Effect::play(play::GameCommand::Input(self.view.act(action, live.timed(), context)))];
            }
            ScreenEvent::Changed(Change::Board(change)) => return self.follow(*change, context),
            ScreenEvent::Changed(Change::GameReplaced) => self.view = self.view.for_next_game(live.timed()),
            ScreenEvent::Changed(Change::Settings { .. }) => {
                self.view.narrow = Self::room_for_board(context.settings())
            }
            ScreenEvent::Update => {
                if matches!(context.session.placing(), Some(Placing::Record { .. })) {
                    self.view.celebrate_record();
                }
                self.view.update(context);
            }
            _ => {}
        }
        Vec::new()
    }

    fn shown_game<'a>(&'a self, context: &Context<'a>) -> Option<ShownGame<'a>> {
        Some(ShownGame {
            can_set_record: context.session.can_set_record(),
            ..ShownGame::of_live(context.session.live(), &self.view)
        })
    }

    fn board_view(&mut self) -> Option<&mut BoardView> {
        Some(&mut self.view)
    }
}
