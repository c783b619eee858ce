//! A category's totals, its averages and its trends.

use super::chart::{self, Unit};
use crate::play::{RankedWin, Statistics};
use crate::ui::kit::{Align, BAR, Control, GAP, Role, Style, Ui};
use crate::ui::paint::Rect;
use crate::words::{Msg, ratio, say};

/// Speed players compare their averages of so many wins.
const AVERAGES: [usize; 3] = [5, 12, 100];

type Measure = fn(&RankedWin) -> f64;

pub fn draw<M>(ui: &mut Ui<M>, mut room: Rect, statistics: &Statistics, is_expert: bool) {
    let (words, gap, score) = (ui.words, ui.px(GAP), statistics.played_here);
    let totals = [
        (words.get(Msg::StatPlayed), score.played.to_string()),
        (say!(words, StatWon, percent = score.percent().unwrap_or(0)), score.won.to_string()),
        (say!(words, StatStreak, best = statistics.best_streak), statistics.streak.to_string()),
        (words.get(Msg::StatMastery), statistics.mastery.to_string()),
        (words.get(Msg::StatMeanSpeed), ratio(statistics.speed)),
        (words.get(Msg::StatMeanEfficiency), ratio(statistics.efficiency)),
    ];
    draw_figures(ui, &mut room, "totals", &totals[..if is_expert { 6 } else { 4 }]);
    let average = |count| statistics.average_ms(count).map_or("–".into(), |ms| words.duration(ms));
    let mut averages = AVERAGES.map(|count| (say!(words, StatAverage, count = count), average(count))).to_vec();
    for &(ms, wins) in &statistics.under {
        averages.push((say!(words, StatUnder, time = words.whole_seconds(ms)), wins.to_string()));
    }
    draw_figures(ui, &mut room, "averages", &averages);

    let charts: [(&str, Msg, Measure, Unit); 3] = [
        ("chart-time", Msg::MeasureTime, RankedWin::seconds, Unit::Seconds),
        ("chart-speed", Msg::MeasureSpeed, RankedWin::speed, Unit::Ratio),
        ("chart-efficiency", Msg::MeasureEfficiency, RankedWin::efficiency, Unit::Ratio),
    ];
    for (card, (id, name, measure, unit)) in room.columns(if is_expert { 3 } else { 1 }, gap).zip(charts) {
        ui.card(card);
        let values: Vec<f64> = statistics.recent.iter().map(measure).filter(|value| value.is_finite()).collect();
        let mut room = card.pad(2 * gap, gap);
        if values.len() < 2 {
            ui.message(&words.get(Msg::ChartEmpty), room, Style::Body, ui.theme.muted);
            continue;
        }
        let title = say!(words, ChartTitle, measure = words.get(name), count = values.len());
        ui.caption(&title, room.cut_top(ui.line_height(Style::Small) + gap / 2), Align::Left);
        chart::draw(ui, room, &values, unit);
        ui.control(Control::passive(id, Role::Card, title, card));
    }
}

/// Draws a row of labelled figures, and takes it off the top of `room`.
fn draw_figures<M>(ui: &mut Ui<M>, room: &mut Rect, id: &'static str, figures: &[(String, String)]) {
    let (theme, gap) = (ui.theme, ui.px(GAP));
    let row = room.cut_top(ui.px(BAR + GAP));
    room.cut_top(gap);
    let told: Vec<String> = figures.iter().map(|(label, value)| format!("{label} {value}")).collect();
    ui.control(Control::passive(id, Role::Card, told.join(" · "), row));
    for (card, (label, value)) in row.columns(figures.len(), gap).zip(figures) {
        ui.card(card);
        let mut inside = card.pad(gap / 2, gap);
        ui.caption(label, inside.cut_bottom(ui.line_height(Style::Small)), Align::Centre);
        ui.text(value, inside, Align::Centre, Style::Title, theme.text);
    }
}
