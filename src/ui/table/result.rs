//! The card that tells how a game ended.

use crate::board::Measures;
use crate::game::Phase;
use crate::replay::Round;
use crate::ui::camera::Grid;
use crate::ui::draw::{Align, GAP, Rect, Sketch, Style};
use crate::ui::words::{Msg, ratio, seconds};

/// It has no buttons: a click that was meant for the board must not land on one.
pub fn draw(sketch: &mut Sketch, grid: Grid, round: &Round, measures: Measures) {
    let (theme, words) = (sketch.theme, sketch.words);
    let (title, bbbv) = match round.game().phase() {
        Phase::Playing => return,
        Phase::Lost => (Msg::ResultLost, format!("{}/{}", measures.solved_bbbv, measures.bbbv)),
        Phase::Won => (Msg::ResultWon, measures.bbbv.to_string()),
    };
    let speed = measures.solved_bbbv as f64 * 1000.0 / round.elapsed_ms() as f64;
    let figures =
        [(Msg::MeasureTime, seconds(round.elapsed_ms())), (Msg::MeasureBbbv, bbbv), (Msg::MeasureSpeed, ratio(speed))];

    let fatal = round.game().fatal_cells().next().map(|cell| grid.rect(cell));
    let card = place(sketch, grid, (sketch.px(288), sketch.px(104)), fatal);
    // The card steps aside for a player who points at the mines beneath it.
    if fatal.is_some() && sketch.attention.pointer.is_some_and(|at| card.contains(at)) {
        return;
    }
    sketch.card(card);
    let mut room = card.inset(sketch.px(GAP + GAP / 2));
    sketch.text(&words.get(title), room.cut_top(sketch.px(36)), Align::Centre, Style::Title, theme.text);
    for (mut column, (label, value)) in room.columns(figures.len(), 0).zip(figures) {
        sketch.text(&value, column.cut_top(sketch.px(24)), Align::Centre, Style::Strong, theme.text);
        sketch.text(&words.get(label), column.cut_top(sketch.px(18)), Align::Centre, Style::Small, theme.muted);
    }
}

/// The middle of the board, or the edge that is further from a cell that must stay in sight.
fn place(sketch: &Sketch, grid: Grid, (width, height): (i32, i32), avoid: Option<Rect>) -> Rect {
    let (stage, gap) = (sketch.look.layout.stage, sketch.px(GAP));
    let middle = grid.visible.centred(width, height);
    let y = match avoid {
        None => middle.y,
        Some(cell) if cell.centre().y > stage.centre().y => (grid.visible.y + gap).min(cell.y - gap - height),
        Some(cell) => (grid.visible.bottom() - gap - height).max(cell.bottom() + gap),
    };
    Rect { y, ..middle }.kept_within(stage)
}
