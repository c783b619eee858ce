//! Winning times and their trend.

use crate::store::{Category, trend};
use crate::ui::draw::{Align, GAP, Item, Picture, Pixel, Rect, Sketch, Style};
use crate::ui::words::{Msg, say};

pub fn draw(sketch: &mut Sketch, card: Rect, category: &Category) {
    let (theme, words, gap) = (sketch.theme, sketch.words, sketch.px(GAP));
    sketch.card(card);
    let times = category.recent_times();
    let mut plot = card.pad(2 * gap, gap);
    if times.len() < 2 {
        return sketch.text(&words.get(Msg::ChartEmpty), plot, Align::Centre, Style::Body, theme.muted);
    }
    let title = say!(words, ChartTitle, count = times.len());
    sketch.text(&title, plot.cut_top(sketch.px(20)), Align::Left, Style::Small, theme.muted);
    let labels = plot.cut_left(sketch.px(40));
    let plot = plot.inset(gap);

    // An even number of whole seconds, so that the middle line has a whole label too.
    let low = times.iter().min().map_or(0, |ms| ms / 1000);
    let span = times.iter().max().map_or(2, |ms| (ms.div_ceil(1000) - low).max(1).next_multiple_of(2));
    let y = |ms: f64| plot.bottom() - ((ms / 1000.0 - low as f64) / span as f64 * f64::from(plot.height)) as i32;
    for second in [low, low + span / 2, low + span] {
        let line = Rect { y: y(second as f64 * 1000.0), height: sketch.px(1), ..plot };
        sketch.fill(line, theme.line);
        let label = Rect { x: labels.x, width: labels.width, ..line };
        sketch.text(&second.to_string(), label, Align::Right, Style::Small, theme.muted);
    }
    let at =
        |index: usize, ms: f64| Pixel { x: plot.x + plot.width * index as i32 / (times.len() as i32 - 1), y: y(ms) };
    for (index, &ms) in times.iter().enumerate() {
        let Pixel { x, y } = at(index, ms as f64);
        sketch.rounded(Rect::new(x, y, 0, 0).inset(-sketch.px(3)), theme.muted.mix(theme.surface, 0.3));
    }
    let corner = Pixel { x: plot.x - gap, y: plot.y - gap };
    let points = trend(&times).into_iter().enumerate().map(|(index, ms)| at(index, ms));
    let points = points.map(|Pixel { x, y }| (x - corner.x, y - corner.y)).collect();
    sketch.push(Item::Picture(corner, Picture::Line { points, thickness: sketch.px(3), colour: theme.accent }));
}
