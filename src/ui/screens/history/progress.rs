//! A category's totals, its trend and its ten best times.

use super::chart;
use super::command::Command;
use super::table::Table;
use crate::play::Statistics;

use crate::ui::kit::{Align, BAR, Control, GAP, ROW, Role, Style};
use crate::ui::paint::Rect;
use crate::ui::screens::screen::ScreenUi;
use crate::words::{Msg, ratio, say};

pub fn draw(ui: &mut ScreenUi<Command>, mut room: Rect, statistics: &Statistics, is_expert: bool) {
    let gap = ui.px(GAP);
    draw_totals(ui, room.cut_top(ui.px(BAR + GAP)), statistics, is_expert);
    room.cut_top(gap);
    // The best times get what the chart can spare.
    if let Some(height) = best_times_height(ui, room.height - ui.px(2 * BAR + GAP), statistics) {
        draw_best_times(ui, room.cut_bottom(height), statistics, is_expert);
        room.cut_bottom(gap);
    }
    chart::draw(ui, room, statistics);
}

fn heading_height(ui: &ScreenUi<Command>) -> i32 {
    ui.px(2 * GAP) + ui.line_height(Style::Small) + ui.px(ROW + 2)
}

/// The height of a card with as many of the best times as fit in `most`, if any does.
pub fn best_times_height(ui: &ScreenUi<Command>, most: i32, statistics: &Statistics) -> Option<i32> {
    let rows = ((most - heading_height(ui)) / ui.px(ROW)).min(statistics.best.len() as i32);
    (rows > 0).then(|| heading_height(ui) + rows * ui.px(ROW))
}

pub fn draw_best_times(ui: &mut ScreenUi<Command>, card: Rect, statistics: &Statistics, is_expert: bool) {
    let (gap, rows) = (ui.px(GAP), (card.height - heading_height(ui)) / ui.px(ROW));
    ui.card(card);
    let mut inside = card.inset(gap);
    let title = inside.cut_top(ui.line_height(Style::Small)).pad(gap, 0);
    ui.text(&ui.words.get(Msg::BestTimes), title, Align::Left, Style::Small, ui.theme.muted);
    Table { rows: &statistics.best[..rows as usize], listed: None, has_players: false, is_expert }.draw(ui, inside);
}

fn draw_totals(ui: &mut ScreenUi<Command>, room: Rect, statistics: &Statistics, is_expert: bool) {
    let (theme, words) = (ui.theme, ui.words);
    let gap = ui.px(GAP);
    let score = statistics.played_here;
    let figures = [
        (words.get(Msg::StatPlayed), score.played.to_string()),
        (say!(words, StatWon, percent = score.percent().unwrap_or(0)), score.won.to_string()),
        (say!(words, StatStreak, best = statistics.best_streak), statistics.streak.to_string()),
        (words.get(Msg::StatMastery), statistics.mastery.to_string()),
        (words.get(Msg::StatMeanSpeed), ratio(statistics.speed)),
        (words.get(Msg::StatMeanEfficiency), ratio(statistics.efficiency)),
    ];
    let figures = &figures[..if is_expert { 6 } else { 4 }];
    let told: Vec<String> = figures.iter().map(|(label, value)| format!("{label} {value}")).collect();
    ui.control(Control::passive("totals", Role::Card, told.join(" · "), room));
    for (card, (label, value)) in room.columns(figures.len(), gap).zip(figures) {
        ui.card(card);
        let mut inside = card.pad(gap / 2, gap);
        ui.text(label, inside.cut_bottom(ui.line_height(Style::Small)), Align::Centre, Style::Small, theme.muted);
        ui.text(value, inside, Align::Centre, Style::Title, theme.text);
    }
}
