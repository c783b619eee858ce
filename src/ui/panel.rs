//! The bar above the board.

use super::action::Action;
use super::draw::{Align, CONTROL, Colour, Control, GAP, Rect, Sketch, Style, Svg};
use super::words::Msg;
use crate::game::Phase;
use crate::generate::Mode;
use crate::replay::{Play, Round};

const COUNTER: i32 = 88;
const STATUS: i32 = 92;
const FACE: i32 = 44;

pub fn draw(sketch: &mut Sketch, round: &Round) {
    let (mut left, mut right) = bar(sketch, round.play(), round.elapsed_ms());
    let board = Control::label(sketch.words.board(round.game().spec()), Action::ChooseGame)
        .with_icon(Svg::IconDown)
        .with_tooltip(Msg::ChooseGame);
    let mode = round.recipe().mode;
    let switch = if mode == Mode::NoGuess { Msg::SwitchToClassic } else { Msg::SwitchToNoGuess };
    let mode = Control::label(sketch.words.mode(mode), Action::SwitchMode).with_tooltip(switch);
    let (gap, mode_width) = (sketch.px(GAP / 2), sketch.button_width(&mode));
    sketch.button(left.cut_left(sketch.button_width(&board).min(left.width - gap - mode_width)), board);
    left.cut_left(gap);
    sketch.button(left.cut_left(mode_width), mode);

    let face = sketch.look.layout.panel.centred(sketch.px(FACE), sketch.px(FACE));
    sketch.touchable(face, Action::NewGame, Some(sketch.words.get(Msg::NewGame)), sketch.theme.surface);
    draw_face(sketch, round.play());

    let buttons = vec![
        Control::icon(Svg::IconHistory, Msg::History, Action::History),
        Control::icon(Svg::IconSettings, Msg::Settings, Action::Settings),
        Control::icon(Svg::IconHelp, Msg::Help, Action::Help),
        Control::icon(Svg::IconFullscreen, Msg::Fullscreen, Action::Fullscreen),
    ];
    sketch.buttons_right(&mut right, buttons);
}

/// Returns the room on it.
pub fn background(sketch: &mut Sketch) -> Rect {
    let panel = sketch.look.layout.panel;
    sketch.fill(panel, sketch.theme.surface);
    sketch.fill({ panel }.cut_bottom(sketch.px(1)), sketch.theme.line);
    panel.centred(panel.width - sketch.px(2 * GAP), sketch.px(CONTROL))
}

/// The background, the counters and the status. Returns the room that is left on each side.
pub fn bar(sketch: &mut Sketch, play: &Play, elapsed_ms: u64) -> (Rect, Rect) {
    let (mut room, gap) = (background(sketch), sketch.px(GAP));
    let side = (room.width - sketch.px(FACE + GAP)) / 2;
    let (mut left, mut right) = (room.cut_left(side), room.cut_right(side));
    counter(sketch, left.cut_right(sketch.px(COUNTER)), Svg::IconFlag, &play.game().mines_left().to_string());
    counter(sketch, right.cut_left(sketch.px(COUNTER)), Svg::IconClock, &(elapsed_ms / 1000).to_string());
    left.cut_right(gap / 2);
    right.cut_left(gap);

    let (status, colour) = match play.game().phase() {
        Phase::Playing => (Msg::StatusPlaying, Colour::PLAYING),
        Phase::Lost => (Msg::StatusLost, Colour::LOST),
        Phase::Won => (Msg::StatusWon, Colour::WON),
    };
    let area = right.cut_left(sketch.px(STATUS));
    sketch.rounded(area, colour);
    sketch.text(&sketch.words.get(status), area, Align::Centre, Style::Strong, colour.ink());
    (left, right)
}

pub fn draw_face(sketch: &mut Sketch, play: &Play) {
    let face = match play.game().phase() {
        Phase::Playing if play.pressed().is_empty() => Svg::FacePlaying,
        Phase::Playing => Svg::FaceTense,
        Phase::Lost => Svg::FaceLost,
        Phase::Won => Svg::FaceWon,
    };
    sketch.art(face, sketch.look.layout.panel, sketch.px(CONTROL), sketch.theme.text);
}

fn counter(sketch: &mut Sketch, rect: Rect, icon: Svg, value: &str) {
    sketch.rounded(rect, sketch.theme.control);
    let mut inside = rect.pad(sketch.px(GAP), 0);
    sketch.art(icon, inside.cut_left(sketch.px(20)), sketch.px(18), sketch.theme.muted);
    sketch.text(value, inside, Align::Right, Style::Title, sketch.theme.text);
}
