//! Figures beside the board. While the game is on they show nothing that depends on where the mines are.

use super::GameUi;
use crate::replay::LiveGame;
use crate::ui::kit::{Align, Control, GAP, Layout, PLATE, Role, Style};
use crate::ui::paint::Rect;
use crate::words::{Msg, ratio};

/// The column is so wide, in the interface's units.
const WIDTH: i32 = 136;
/// A rate over less time than this says nothing.
const LEAST_RATE_MS: u64 = 1000;

/// Leaves room for them.
pub fn beside(mut layout: Layout) -> Layout {
    layout.stage.cut_left(layout.px(WIDTH + GAP));
    layout
}

/// Returns their card.
pub fn draw(ui: &mut GameUi, board: Rect, live: &LiveGame) -> Rect {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    let (game, clicks, ms) = (live.game(), live.timed().clicks(), live.elapsed_ms());
    let safe = game.spec().safe_cells();
    let ended = live.timed().final_measures();
    let or_dash = |figure: Option<String>| figure.unwrap_or("–".into());
    let has_click_rate = ended.is_some() || ms >= LEAST_RATE_MS;
    let click_rate = or_dash(has_click_rate.then(|| ratio(f64::from(clicks.total()) * 1000.0 / ms as f64)));
    let rows = [
        (Msg::CounterLeftClicks, clicks.left.to_string()),
        (Msg::CounterRightClicks, clicks.right.to_string()),
        (Msg::CounterChords, clicks.chord.to_string()),
        (Msg::CounterClickRate, click_rate),
        (Msg::CounterCleared, format!("{}%", 100 * (safe - game.remaining()) / safe)),
        (Msg::MeasureBbbv, or_dash(ended.map(|measures| format!("{}/{}", measures.solved_bbbv, measures.bbbv)))),
        (Msg::MeasureSpeed, or_dash(ended.map(|measures| ratio(measures.speed(ms))))),
        (Msg::MeasureEfficiency, or_dash(ended.map(|measures| ratio(measures.efficiency(clicks.total()))))),
    ];
    let pitch = ui.line_height(Style::Body) + gap / 2;
    let width = ui.px(WIDTH);
    let card = Rect::new(board.x - gap - width, board.y, width, rows.len() as i32 * pitch + 2 * gap)
        .kept_within(ui.layout.stage.inset(-ui.px(PLATE)));
    ui.card(card);
    let mut room = card.inset(gap);
    let mut told = Vec::new();
    for (name, figure) in rows {
        let mut row = room.cut_top(pitch);
        let name = words.get(name);
        ui.caption(&name, row.cut_left(ui.width(&name, Style::Small)), Align::Left);
        ui.text(&figure, row, Align::Right, Style::Strong, theme.text);
        told.push(format!("{name} {figure}"));
    }
    ui.control(Control { is_ticking: true, ..Control::passive("live-counters", Role::Card, told.join(" · "), card) });
    card
}
