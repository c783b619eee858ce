//! The bar above the board.

use super::action::Action;
use super::draw::{Align, Button, CONTROL, Colour, GAP, Rect, Style, Svg, Ui};
use crate::game::Phase;
use crate::generate::Mode;
use crate::replay::{LiveGame, TimedGame};
use crate::words::Msg;

const COUNTER: i32 = 88;
const STATUS: i32 = 92;
const FACE: i32 = 44;

pub fn draw(ui: &mut Ui, live: &LiveGame) {
    let (mut left, mut right) = bar(ui, live.timed(), live.elapsed_ms());
    let board = Button::label(ui.words.board(live.game().spec()), Action::ChooseGame)
        .with_icon(Svg::IconDown)
        .with_tooltip(Msg::ChooseGame);
    let mode = live.recipe().mode;
    let switch = if mode == Mode::NoGuess { Msg::SwitchToClassic } else { Msg::SwitchToNoGuess };
    let mode = Button::label(ui.words.mode(mode), Action::SwitchMode).with_tooltip(switch);
    let (gap, mode_width) = (ui.px(GAP / 2), ui.button_width(&mode));
    ui.button(left.cut_left(ui.button_width(&board).min(left.width - gap - mode_width)), board);
    left.cut_left(gap);
    ui.button(left.cut_left(mode_width), mode);

    let face = ui.appearance.layout.panel.centred(ui.px(FACE), ui.px(FACE));
    ui.touchable(face, Action::NewGame, Some(ui.words.get(Msg::NewGame)), ui.theme.surface);
    draw_face(ui, live.timed());

    let buttons = vec![
        Button::icon(Svg::IconHistory, Msg::History, Action::History),
        Button::icon(Svg::IconSettings, Msg::Settings, Action::Settings),
        Button::icon(Svg::IconHelp, Msg::Help, Action::Help),
        Button::icon(Svg::IconFullscreen, Msg::Fullscreen, Action::Fullscreen),
    ];
    ui.buttons_right(&mut right, buttons);
}

/// Returns the room on it.
pub fn background(ui: &mut Ui) -> Rect {
    let panel = ui.appearance.layout.panel;
    ui.fill(panel, ui.theme.surface);
    ui.fill({ panel }.cut_bottom(ui.px(1)), ui.theme.line);
    panel.centred(panel.width - ui.px(2 * GAP), ui.px(CONTROL))
}

/// The background, the counters and the status. Returns the room that is left on each side.
pub fn bar(ui: &mut Ui, play: &TimedGame, elapsed_ms: u64) -> (Rect, Rect) {
    let (mut room, gap) = (background(ui), ui.px(GAP));
    let side = (room.width - ui.px(FACE + GAP)) / 2;
    let (mut left, mut right) = (room.cut_left(side), room.cut_right(side));
    counter(ui, left.cut_right(ui.px(COUNTER)), Svg::IconFlag, &play.game().mines_left().to_string());
    counter(ui, right.cut_left(ui.px(COUNTER)), Svg::IconClock, &(elapsed_ms / 1000).to_string());
    left.cut_right(gap / 2);
    right.cut_left(gap);

    let (status, colour) = match play.game().phase() {
        Phase::Playing => (Msg::StatusPlaying, Colour::PLAYING),
        Phase::Lost => (Msg::StatusLost, Colour::LOST),
        Phase::Won => (Msg::StatusWon, Colour::WON),
    };
    let area = right.cut_left(ui.px(STATUS));
    ui.rounded(area, colour);
    ui.text(&ui.words.get(status), area, Align::Centre, Style::Strong, colour.ink());
    (left, right)
}

pub fn draw_face(ui: &mut Ui, play: &TimedGame) {
    let face = match play.game().phase() {
        Phase::Playing if play.pressed().is_empty() => Svg::FacePlaying,
        Phase::Playing => Svg::FaceTense,
        Phase::Lost => Svg::FaceLost,
        Phase::Won => Svg::FaceWon,
    };
    ui.art(face, ui.appearance.layout.panel, ui.px(CONTROL), ui.theme.text);
}

fn counter(ui: &mut Ui, rect: Rect, icon: Svg, value: &str) {
    ui.rounded(rect, ui.theme.control);
    let mut inside = rect.pad(ui.px(GAP), 0);
    ui.art(icon, inside.cut_left(ui.px(20)), ui.px(18), ui.theme.muted);
    ui.text(value, inside, Align::Right, Style::Title, ui.theme.text);
}
