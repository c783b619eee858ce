//! The playing screen.

mod footer;
mod result;

use super::screen::{Effect, Screen, ScreenEvent, ScreenKind, ScreenUi, ShownGame};
use crate::generate::Mode;
use crate::play::{Change, Command, Session};
use crate::replay::LiveGame;
use crate::ui::action::Action;
use crate::ui::board::{BoardView, Purpose, counters};
use crate::ui::context::Context;
use crate::ui::kit::{Align, BAR, Button, Control, GAP, Role, Style};
use crate::ui::paint::Svg;
use crate::words::Msg;

pub struct GameScreen {
    view: BoardView,
}

impl GameScreen {
    pub fn new(session: &Session) -> Self {
        Self { view: BoardView::new(Purpose::Playing, session.live().timed(), |layout| layout) }
    }

    fn draw_paused(&self, ui: &mut ScreenUi<()>, session: &Session) {
        self.view.draw_hidden(ui);
        if !session.is_paused_by_hiding() {
            let text = ui.words.get(Msg::Paused);
            let width = ui.width(&text, Style::Title) + ui.px(2 * BAR);
            let card = self.view.grid(ui.layout).visible.centred(width, ui.px(BAR + GAP));
            ui.card(card);
            ui.text(&text, card, Align::Centre, Style::Title, ui.theme.text);
        }
    }
}

impl Screen for GameScreen {
    type Command = ();

    fn kind(&self) -> ScreenKind {
        ScreenKind::Game
    }

    fn draw(&self, ui: &mut ScreenUi<()>, context: &Context) {
        let live = context.session.live();
        if live.timed().is_paused() {
            self.draw_paused(ui, context.session);
        } else {
            self.view.draw(ui, live.timed());
            result::draw(ui, &self.view, context.session);
        }
        draw_top_bar(ui, live);
        footer::draw(ui, &self.view, context);
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Option<Effect> {
        let live = context.session.live();
        let mut input = None;
        match event {
            ScreenEvent::Input(made) => input = Some(made),
            ScreenEvent::Action(action) if action == Action::Pause || live.dealing().is_none() => {
                input = self.view.act(action, live.timed(), context.jobs);
            }
            ScreenEvent::Changed(Change::Board(change)) => self.view.follow(*change, live.timed(), context),
            ScreenEvent::Changed(Change::GameReplaced) => self.view = self.view.for_next_game(live.timed()),
            ScreenEvent::Update => self.view.update(context),
            _ => {}
        }
        input.map(|input| Effect::Play(Command::Input(input)))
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

fn draw_top_bar(ui: &mut ScreenUi<()>, live: &LiveGame) {
    let words = ui.words;
    let (mut left, mut right) = counters::draw(ui, live.timed(), live.elapsed_ms());
    let board = Button::labelled("choose-board", words.board(live.game().spec()), Action::ChooseGame)
        .with_icon(Svg::IconDown)
        .with_tooltip(words.get(Msg::ChooseGame));
    let mode = live.recipe().mode;
    let switch = if mode == Mode::NoGuess { Msg::SwitchToClassic } else { Msg::SwitchToNoGuess };
    let mode = Button::labelled("mode", words.mode(mode), Action::SwitchMode).with_tooltip(words.get(switch));
    let gap = ui.px(GAP / 2);
    let board_width = ui.button_width(&board).min(left.width - gap - ui.button_width(&mode));
    ui.button(left.cut_left(board_width), board);
    left.cut_left(gap);
    ui.buttons_left(&mut left, vec![mode]);

    let face = Control::new("face", Role::Button, words.get(Msg::NewGame), counters::face_place(ui), Action::NewGame);
    ui.filled_control(face.with_tooltip(), ui.theme.surface);
    counters::draw_face(ui, live.timed());

    let buttons = vec![
        Button::icon("history", Svg::IconHistory, words.get(Msg::History), Action::History),
        Button::icon("settings", Svg::IconSettings, words.get(Msg::Settings), Action::Settings),
        Button::icon("help", Svg::IconHelp, words.get(Msg::Help), Action::Help),
        Button::icon("fullscreen", Svg::IconFullscreen, words.get(Msg::Fullscreen), Action::Fullscreen),
    ];
    ui.buttons_right(&mut right, buttons);
}
