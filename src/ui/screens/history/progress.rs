//! A category's totals, its trend and its ten best times.

use super::chart;
use super::command::Command;
use super::table::Table;
use crate::play::Statistics;

use crate::ui::kit::{Align, BAR, Control, GAP, ROW, Role, Style};
use crate::ui::paint::Rect;
use crate::ui::screens::screen::ScreenUi;
use crate::words::{Msg, ratio, say};

pub fn draw(ui: &mut ScreenUi<Command>, mut room: Rect, statistics: &Statistics) {
    let gap = ui.px(GAP);
    draw_totals(ui, room.cut_top(ui.px(BAR + GAP)), statistics);
    room.cut_top(gap);
    // The best times get what the chart can spare.
    let heading = 2 * gap + ui.line_height(Style::Small) + ui.px(ROW + 2);
    let rows = ((room.height - ui.px(2 * BAR + GAP) - heading) / ui.px(ROW)).clamp(0, statistics.best.len() as i32);
    if rows > 0 {
        let card = room.cut_bottom(heading + rows * ui.px(ROW));
        room.cut_bottom(gap);
        ui.card(card);
        let mut inside = card.inset(gap);
        let title = inside.cut_top(ui.line_height(Style::Small)).pad(gap, 0);
        ui.text(&ui.words.get(Msg::BestTimes), title, Align::Left, Style::Small, ui.theme.muted);
        Table { rows: &statistics.best[..rows as usize], listed: None, has_players: false }.draw(ui, inside);
    }
    chart::draw(ui, room, statistics);
}

fn draw_totals(ui: &mut ScreenUi<Command>, room: Rect, statistics: &Statistics) {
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
    let told: Vec<String> = figures.iter().map(|(label, value)| format!("{label} {value}")).collect();
    ui.control(Control::passive("totals", Role::Card, told.join(" · "), room));
    for (card, (label, value)) in room.columns(figures.len(), gap).zip(figures) {
        ui.card(card);
        let mut inside = card.pad(gap / 2, gap);
        ui.text(&label, inside.cut_bottom(ui.line_height(Style::Small)), Align::Centre, Style::Small, theme.muted);
        ui.text(&value, inside, Align::Centre, Style::Title, theme.text);
    }
}
