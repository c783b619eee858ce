//! The middle of the bar above a board: the mines left, the face, the clock and the status.

use crate::game::Phase;
use crate::replay::TimedGame;
use crate::ui::kit::{Align, CONTROL, GAP, ICON, Style, Ui};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::words::Msg;

const STATUSES: [Msg; 3] = [Msg::StatusPlaying, Msg::StatusLost, Msg::StatusWon];

/// Where the face goes.
pub fn face_place<M>(ui: &Ui<M>) -> Rect {
    let side = ui.px(CONTROL + GAP);
    ui.layout.panel.centred(side, side)
}

/// The background, the counters and the status. Returns the room that is left on each side.
pub fn draw<M>(ui: &mut Ui<M>, timed: &TimedGame, elapsed_ms: u64) -> (Rect, Rect) {
    let gap = ui.px(GAP);
    let mut room = ui.top_bar();
    let side = (room.width - face_place(ui).width - gap) / 2;
    let mut left = room.cut_left(side);
    let mut right = room.cut_right(side);

    // Measured for four digits and for the longest status, so that nothing moves during a game.
    let counter = ui.width("0000", Style::Title) + ui.px(ICON + 2 * GAP);
    draw_counter(ui, left.cut_right(counter), Svg::IconFlag, &timed.game().mines_left().to_string());
    draw_counter(ui, right.cut_left(counter), Svg::IconClock, &(elapsed_ms / 1000).to_string());
    left.cut_right(gap / 2);
    right.cut_left(gap);

    let (status, colour) = match timed.game().phase() {
        Phase::Playing => (Msg::StatusPlaying, Colour::PLAYING),
        Phase::Lost => (Msg::StatusLost, Colour::LOST),
        Phase::Won => (Msg::StatusWon, Colour::WON),
    };
    let area = right.cut_left(ui.widest(STATUSES.map(|status| ui.words.get(status)), Style::Strong) + 2 * gap);
    ui.rounded(area, colour);
    ui.text(&ui.words.get(status), area, Align::Centre, Style::Strong, colour.ink());
    (left, right)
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

fn draw_counter<M>(ui: &mut Ui<M>, rect: Rect, icon: Svg, value: &str) {
    ui.rounded(rect, ui.theme.control);
    let mut inside = rect.pad(ui.px(GAP), 0);
    ui.art(icon, inside.cut_left(ui.px(ICON)), ui.px(ICON - 2), ui.theme.muted);
    ui.text(value, inside, Align::Right, Style::Title, ui.theme.text);
}
