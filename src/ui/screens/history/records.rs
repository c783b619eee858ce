//! The records with and without flags, and the best time at each 3BV.

use super::chart::{Axis, Unit};
use super::command::{Command, HistoryUi};
use super::table::Table;
use crate::play::{Bests, Records};
use crate::store::Summary;
use crate::ui::kit::{Align, BAR, Control, GAP, Role, Style, dotted};
use crate::ui::paint::Rect;
use crate::ui::screens::screen::Own;
use crate::words::{Msg, date, ratio, say};

/// When a record was set, and where, if not here.
fn provenance(game: &Summary) -> String {
    dotted([&date(game.started_at), &game.format.map_or(String::new(), |format| format.name())])
}

/// Draws the records in the first few `measures`, of which time is the first.
fn draw_row(ui: &mut HistoryUi, row: Rect, id: &str, style: Msg, bests: &Bests, measures: usize) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    let records = [
        ("time", Msg::StatBest, bests.time, bests.time.map(|game| words.duration(game.time_ms))),
        ("speed", Msg::RecordSpeed, bests.speed, bests.speed.map(|game| ratio(game.speed()))),
        ("efficiency", Msg::RecordEfficiency, bests.efficiency, bests.efficiency.map(|game| ratio(game.efficiency()))),
    ];
    for (card, (measure, name, game, figure)) in row.columns(measures, gap).zip(records) {
        let name = say!(words, Category, board = words.get(name), mode = words.get(style));
        let figure = figure.unwrap_or("–".into());
        let source = game.as_ref().map_or(String::new(), provenance);
        ui.card(card);
        if let Some(game) = game {
            let (id, label) = (format!("record-{id}-{measure}"), format!("{name} · {figure} · {source}"));
            let watch = Own(Command::Watch(game.key, None));
            ui.filled_control(Control::new(id, Role::Row, label, card.inset(ui.px(1)), watch), theme.surface);
        }
        let mut inside = card.pad(gap, gap / 2);
        ui.caption(&name, inside.cut_top(ui.line_height(Style::Small)), Align::Centre);
        ui.caption(&source, inside.cut_bottom(ui.line_height(Style::Small)), Align::Centre);
        ui.text(&figure, inside, Align::Centre, Style::Title, theme.text);
    }
}

/// A bar for each 3BV that has been won, which leads to that game.
fn draw_by_bbbv(ui: &mut HistoryUi, card: Rect, records: &Records) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    ui.card(card);
    let mut plot = card.pad(2 * gap, gap);
    let bests = &records.best_by_bbbv;
    let Some((&least, &most)) = bests.keys().next().zip(bests.keys().last()) else {
        return ui.text(&words.get(Msg::RecordsEmpty), plot, Align::Centre, Style::Body, theme.muted);
    };
    let line = ui.line_height(Style::Small);
    ui.caption(&words.get(Msg::RecordsByBbbv), plot.cut_top(line), Align::Left);
    let labels = plot.cut_bottom(line);
    let axis = Axis::new(ui, plot, 0.0, bests.values().map(Summary::seconds).fold(0.0, f64::max), Unit::Seconds);
    axis.draw(ui);
    let (plot, slots) = (axis.plot, most - least + 1);
    let edge = |bbbv: usize| plot.x + (f64::from(plot.width) * (bbbv - least) as f64 / slots as f64) as i32;
    for bbbv in (least..=most).step_by(slots.div_ceil(8)) {
        let place = Rect { x: (edge(bbbv) + edge(bbbv + 1)) / 2, width: 0, ..labels };
        ui.caption(&bbbv.to_string(), place.pad(-4 * gap, 0), Align::Centre);
    }
    let mut taken_to = plot.x;
    for (&bbbv, game) in bests {
        // Where 3BVs outnumber pixels, the first of each pixel stands for the rest.
        let slot = Rect::new(edge(bbbv), plot.y, (edge(bbbv + 1) - edge(bbbv)).max(1), plot.height);
        if slot.x < std::mem::replace(&mut taken_to, slot.right()) {
            continue;
        }
        let bar = slot.foot((plot.bottom() - axis.y(game.seconds())).max(ui.px(2)));
        let bar = bar.centred((slot.width - slot.width / 4).min(3 * gap), bar.height);
        let is_hovered = ui.interaction.pointer.is_some_and(|at| slot.contains(at));
        ui.fill(bar, if is_hovered { theme.text } else { theme.accent });
        let label =
            format!("{} {bbbv} · {} · {}", words.get(Msg::MeasureBbbv), words.duration(game.time_ms), provenance(game));
        let watch = Own(Command::Watch(game.key, None));
        ui.control(Control::new(format!("best-at-{bbbv}"), Role::Row, label, slot, watch).with_tooltip());
    }
}

pub fn draw(ui: &mut HistoryUi, mut room: Rect, records: &Records, is_expert: bool) {
    let (gap, height) = (ui.px(GAP), ui.px(BAR + 3 * GAP));
    let styles =
        [("flags", Msg::WithFlags, &records.with_flags), ("no-flags", Msg::WithoutFlags, &records.without_flags)];
    if is_expert {
        for (id, style, bests) in styles {
            draw_row(ui, room.cut_top(height + gap).top(height), id, style, bests, 3);
        }
        return draw_by_bbbv(ui, room, records);
    }
    for (place, (id, style, bests)) in room.cut_top(height + gap).top(height).columns(2, gap).zip(styles) {
        draw_row(ui, place, id, style, bests, 1);
    }
    if records.best.is_empty() {
        return ui.text(&ui.words.get(Msg::RecordsEmpty), room, Align::Centre, Style::Body, ui.theme.muted);
    }
    draw_best_times(ui, room, records);
}

/// Draws as many as fit.
fn draw_best_times(ui: &mut HistoryUi, room: Rect, records: &Records) {
    let (gap, heading) = (ui.px(GAP), ui.px(2 * GAP) + ui.line_height(Style::Small) + ui.layout.row + ui.px(2));
    let rows = ((room.height - heading) / ui.layout.row).clamp(0, records.best.len() as i32);
    let card = room.top(heading + rows * ui.layout.row);
    ui.card(card);
    let mut inside = card.inset(gap);
    let title = inside.cut_top(ui.line_height(Style::Small)).pad(gap, 0);
    ui.caption(&ui.words.get(Msg::BestTimes), title, Align::Left);
    Table { rows: &records.best[..rows as usize], listed: None, has_players: false, is_expert: false }.draw(ui, inside);
}
