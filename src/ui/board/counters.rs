//! The middle of the panel above a board: the mines left, the face with its ribbon, and the clock.

use crate::game::Phase;
use crate::replay::TimedGame;
use crate::ui::kit::{Align, Control, GAP, Role, Style, Ui};
use crate::ui::paint::{Colour, Font, Rect, Svg};
use crate::words::{Msg, clock, say};

/// These sizes are in the interface's units.
const FACE: i32 = 48;
const RIBBON: (i32, i32) = (112, 22);
const SYMBOL: i32 = 30;

fn style<M>(ui: &Ui<M>) -> Style {
    if ui.layout.is_compact { Style::Title } else { Style::Figure }
}

/// Draws the panel and its middle. Without `elapsed_ms` the clock is hidden. With a label and a message, the face is a button.
/// Returns the room that is left on each side.
pub fn draw<M>(
    ui: &mut Ui<M>,
    timed: &TimedGame,
    elapsed_ms: Option<u64>,
    face: Option<(Msg, M)>,
    rings_counter: bool,
) -> [Rect; 2] {
    let mut room = ui.top_bar();
    let side = room.width / 2 - ui.layout.px_or(RIBBON.0 / 2 + 2 * GAP, RIBBON.0 / 2 + 2);
    let (mut left, mut right) = (room.cut_left(side), room.cut_right(side));
    // The places are measured for the longest usual texts, so that nothing moves during a game.
    let mut slot = left.cut_right(ui.px(SYMBOL) + ui.width("000", style(ui)));
    let counter = slot.cut_right(
        ui.px(SYMBOL) + ui.width(&timed.game().mines_left().to_string(), style(ui)).max(ui.width("00", style(ui))),
    );
    draw_counter(ui, counter, timed.game().mines_left(), rings_counter);
    let mut watch = right.cut_left(ui.px(SYMBOL) + ui.width("00:00", style(ui)));
    let (icon, reading) = if timed.is_paused() {
        (Svg::IconPause, ui.words.get(Msg::Paused))
    } else {
        (Svg::IconClock, elapsed_ms.map_or("–".into(), clock))
    };
    ui.art(icon, watch.cut_left(ui.px(SYMBOL)), ui.px(20), ui.theme.muted);
    ui.text(&reading, watch, Align::Left, style(ui), ui.theme.text);
    ui.tell_instead(|words| say!(words, SpokenTime, time = reading), watch);
    draw_face(ui, timed, face);
    [left, right]
}

/// A ring draws the eye to the counter, as the circle does to a number.
fn draw_counter<M>(ui: &mut Ui<M>, mut place: Rect, mines_left: i64, is_ringed: bool) {
    if is_ringed {
        ui.outline_by(place.pad(-ui.px(GAP / 2), 0), 20, 2, ui.theme.marks.first);
    }
    ui.art(Svg::Flag, place.cut_left(ui.px(SYMBOL)).cut_left(ui.px(SYMBOL - GAP)), ui.px(SYMBOL + 2), ui.theme.text);
    ui.text(&mines_left.to_string(), place, Align::Left, style(ui), ui.theme.text);
    ui.tell_instead(|words| say!(words, SpokenMinesLeft, count = mines_left), place);
}

/// Draws the mines left alone, and takes them off the right of `room`.
pub fn draw_mines_left<M>(ui: &mut Ui<M>, room: &mut Rect, mines_left: i64, is_ringed: bool) {
    let counter = room.cut_right(ui.px(SYMBOL + GAP) + ui.width("000", style(ui)));
    draw_counter(ui, counter, mines_left, is_ringed);
}

fn draw_face<M>(ui: &mut Ui<M>, timed: &TimedGame, button: Option<(Msg, M)>) {
    let (face, status, colour) = match timed.game().phase() {
        Phase::Playing if timed.pressed().is_empty() => (Svg::FacePlaying, Msg::StatusPlaying, Colour::PLAYING),
        Phase::Playing => (Svg::FaceTense, Msg::StatusPlaying, Colour::PLAYING),
        Phase::Lost => (Svg::FaceLost, Msg::StatusLost, Colour::LOST),
        Phase::Won => (Svg::FaceWon, Msg::StatusWon, Colour::WON),
    };
    let place = ui.layout.panel.pad(0, ui.px(3));
    if let Some((label, message)) = button {
        let rect = place.centred(ui.px(FACE + 2 * GAP), place.height);
        let control = Control::new("face", Role::Button, ui.words.get(label), rect, message);
        ui.filled_control(control.with_tooltip(), ui.theme.surface);
    }
    ui.art(face, place.top(ui.px(FACE)), ui.px(FACE), ui.theme.text);
    let ribbon = place.pad(0, ui.px(2)).foot(ui.px(RIBBON.1));
    ui.art(Svg::Ribbon, ribbon, ui.px(RIBBON.0), colour);
    ui.lettering(&ui.words.get(status), ribbon, Align::Centre, Font { size: ui.px(13), bold: true }, colour.ink());
}
