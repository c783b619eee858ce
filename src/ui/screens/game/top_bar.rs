//! The bar above the game.

use super::command::GameUi;
use crate::game::Phase;
use crate::replay::Variant;
use crate::ui::action::Action;
use crate::ui::board::BoardView;
use crate::ui::board::counters::{self, TopBar};
use crate::ui::context::Context;
use crate::ui::kit::{Button, Control, GAP, Role};
use crate::ui::paint::Svg;
use crate::words::Msg;

pub fn draw(ui: &mut GameUi, view: &BoardView, context: &Context) {
    let words = ui.words;
    let live = context.session.live();
    let hides_clock = context.settings().aids.hide_clock && live.game().phase() == Phase::Playing;
    let TopBar { mut left, mut right, counter, face } =
        counters::draw(ui, live.timed(), (!hides_clock).then(|| live.elapsed_ms()));
    if view.tutor.is_about_counter() {
        counters::point_out(ui, counter);
    }

    let board = Button::labelled("choose-board", words.board(live.game().spec()), Action::ChooseGame)
        .with_icon(Svg::IconDown)
        .with_tooltip(words.get(Msg::ChooseGame));
    // It opens the choice rather than make it: a click here may only be a question.
    let mode = live.recipe().mode;
    let mode = if live.replay().category().variant == Variant::Daily {
        Button::labelled("mode", words.get(Msg::ModeDaily), Action::ChooseDaily)
            .with_tooltip(words.get(Msg::MeaningDaily))
    } else {
        Button::labelled("mode", words.mode(mode), Action::ChooseGame).with_tooltip(words.mode_meaning(mode))
    };
    let gap = ui.px(GAP / 2);
    let board_width = ui.button_width(&board).min(left.width - gap - ui.button_width(&mode));
    ui.button(left.cut_left(board_width), board);
    left.cut_left(gap);
    ui.buttons_left(&mut left, vec![mode]);

    ui.filled_control(
        Control::new("face", Role::Button, words.get(Msg::NewGame), face, Action::NewGame).with_tooltip(),
        ui.theme.surface,
    );
    counters::draw_face(ui, live.timed());

    let buttons = vec![
        Button::icon("practice", Svg::IconPractice, words.get(Msg::Practice), Action::Practice),
        Button::icon("history", Svg::IconHistory, words.get(Msg::History), Action::History),
        Button::icon("settings", Svg::IconSettings, words.get(Msg::Settings), Action::Settings),
        Button::icon("help", Svg::IconHelp, words.get(Msg::Help), Action::Help),
        Button::icon("fullscreen", Svg::IconFullscreen, words.get(Msg::Fullscreen), Action::Fullscreen),
    ];
    // In the smallest window they move closer together.
    ui.buttons_across(right.cut_right(right.width.min(ui.buttons_width(&buttons) - gap)), buttons);
}
