//! The middle of the bar above a board: the mines left, the face, the clock and the status.

use crate::game::Phase;
use crate::replay::TimedGame;
use crate::ui::kit::{Align, CONTROL, GAP, ICON, Style, Ui};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::words::{Msg, clock};

/// How many icons stand at the right end of the bar.
const BUTTONS: i32 = 5;
const STATUSES: [Msg; 3] = [Msg::StatusPlaying, Msg::StatusLost, Msg::StatusWon];

/// The parts of the bar.
pub struct TopBar {
    /// The room that is left on each side.
    pub left: Rect,
    pub right: Rect,
    pub counter: Rect,
    /// The face is drawn apart, because it may need a button under it.
    pub face: Rect,
}

pub fn status_colour(phase: Phase) -> Colour {
    match phase {
        Phase::Playing => Colour::PLAYING,
        Phase::Lost => Colour::LOST,
        Phase::Won => Colour::WON,
    }
}

/// Draws the background, the counters and the status. Without `elapsed_ms` the clock is hidden.
pub fn draw<M>(ui: &mut Ui<M>, timed: &TimedGame, elapsed_ms: Option<u64>) -> TopBar {
    let gap = ui.px(GAP);
    let mut room = ui.top_bar();
    let face = ui.layout.panel.centred(ui.px(CONTROL + GAP), ui.px(CONTROL + GAP));
    let side = (room.width - face.width - gap) / 2;
    let mut left = room.cut_left(side);
    let mut right = room.cut_right(side);

    let width = counter_width(ui);
    let counter = left.cut_right(width);
    draw_counter(ui, counter, Svg::IconFlag, &timed.game().mines_left().to_string());
    draw_counter(ui, right.cut_left(width), Svg::IconClock, &elapsed_ms.map_or("–".into(), clock));
    left.cut_right(gap / 2);
    right.cut_left(gap);
    draw_status(ui, &mut right, timed.game().phase());
    TopBar { left, right, counter, face }
}

/// Measured for the longest usual text, so that nothing moves during a game.
fn counter_width<M>(ui: &Ui<M>) -> i32 {
    ui.width("00:00", Style::Title) + ui.px(ICON + 2 * GAP)
}

/// The mines left alone, in the middle of `bar`. Returns their place.
pub fn draw_mines_left<M>(ui: &mut Ui<M>, bar: Rect, timed: &TimedGame) -> Rect {
    let counter = bar.centred(counter_width(ui), bar.height);
    draw_counter(ui, counter, Svg::IconFlag, &timed.game().mines_left().to_string());
    counter
}

/// A lamp with its word, and a line of the same colour along the whole bar.
fn draw_status<M>(ui: &mut Ui<M>, room: &mut Rect, phase: Phase) {
    let status = match phase {
        Phase::Playing => Msg::StatusPlaying,
        Phase::Lost => Msg::StatusLost,
        Phase::Won => Msg::StatusWon,
    };
    ui.fill(ui.layout.panel.foot(ui.px(GAP / 2)), status_colour(phase));
    let side = ui.px(GAP + GAP / 2);
    let lamp = room.cut_left(side + ui.px(GAP / 2)).centred(side, side);
    ui.rounded(lamp.inset(-ui.px(1)), ui.theme.line);
    ui.rounded(lamp, status_colour(phase));
    room.cut_left(ui.px(GAP / 2));
    let widest = |style| ui.widest(STATUSES.map(|status| ui.words.get(status)), style);
    let is_roomy = widest(Style::Body) + ui.px(BUTTONS * (CONTROL + GAP / 2)) <= room.width;
    let style = if is_roomy { Style::Body } else { Style::Small };
    let word = room.cut_left(widest(style));
    ui.text(&ui.words.get(status), word, Align::Left, style, ui.theme.muted);
}

pub fn draw_face<M>(ui: &mut Ui<M>, timed: &TimedGame) {
    let face = match timed.game().phase() {
        Phase::Playing if timed.pressed().is_empty() => Svg::FacePlaying,
        Phase::Playing => Svg::FaceTense,
        Phase::Lost => Svg::FaceLost,
        Phase::Won => Svg::FaceWon,
    };
    ui.art(face, ui.layout.panel, ui.px(CONTROL), ui.theme.text);
}

/// Draws the eye to a part of the bar that a sentence speaks of.
pub fn point_out<M>(ui: &mut Ui<M>, part: Rect) {
    ui.outline(part.inset(-ui.px(2)), 3, Colour::MINE);
}

fn draw_counter<M>(ui: &mut Ui<M>, rect: Rect, icon: Svg, value: &str) {
    ui.rounded(rect, ui.theme.control);
    let mut inside = rect.pad(ui.px(GAP), 0);
    ui.art(icon, inside.cut_left(ui.px(ICON)), ui.px(ICON - 2), ui.theme.muted);
    ui.text(value, inside, Align::Right, Style::Title, ui.theme.text);
}
