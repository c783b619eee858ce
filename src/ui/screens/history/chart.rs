//! Winning times and their trend.

use crate::play::{Category, trend};
use crate::ui::kit::{Align, GAP, Style, Ui};
use crate::ui::paint::{Item, Picture, Pixel, Rect};
use crate::words::{Msg, say};

pub fn draw<M>(ui: &mut Ui<M>, card: Rect, category: &Category) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    ui.card(card);
    let times = category.recent_times();
    let mut plot = card.pad(2 * gap, gap);
    if times.len() < 2 {
        return ui.text(&words.get(Msg::ChartEmpty), plot, Align::Centre, Style::Body, theme.muted);
    }
    let title = say!(words, ChartTitle, count = times.len());
    ui.text(&title, plot.cut_top(ui.line_height(Style::Small)), Align::Left, Style::Small, theme.muted);

    // An even number of whole seconds, so that the middle line has a whole label too.
    let low = times.iter().min().map_or(0, |ms| ms / 1000);
    let span = times.iter().max().map_or(2, |ms| (ms.div_ceil(1000) - low).max(1).next_multiple_of(2));
    let labels = plot.cut_left(ui.width(&(low + span).to_string(), Style::Small) + gap);
    let plot = plot.inset(gap);
    let y = |ms: f64| plot.bottom() - ((ms / 1000.0 - low as f64) / span as f64 * f64::from(plot.height)) as i32;
    for second in [low, low + span / 2, low + span] {
        let line = Rect { y: y(second as f64 * 1000.0), height: ui.px(1), ..plot };
        ui.fill(line, theme.line);
        let label = Rect { x: labels.x, width: labels.width, ..line };
        ui.text(&second.to_string(), label, Align::Right, Style::Small, theme.muted);
    }
    let at =
        |index: usize, ms: f64| Pixel { x: plot.x + plot.width * index as i32 / (times.len() as i32 - 1), y: y(ms) };
    for (index, &ms) in times.iter().enumerate() {
        let Pixel { x, y } = at(index, ms as f64);
        ui.rounded(Rect::new(x, y, 0, 0).inset(-ui.px(3)), theme.muted.mix(theme.surface, 0.3));
    }
    let corner = Pixel { x: plot.x - gap, y: plot.y - gap };
    let points = trend(&times).into_iter().enumerate().map(|(index, ms)| at(index, ms));
    let points = points.map(|Pixel { x, y }| (x - corner.x, y - corner.y)).collect();
    ui.push(Item::Picture(corner, Picture::Line { points, thickness: ui.px(3), colour: theme.accent }));
}
