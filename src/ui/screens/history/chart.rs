//! Winning times and their trend.

use crate::play::{Statistics, trend};
use crate::ui::kit::{Align, GAP, Style, Ui};
use crate::ui::paint::{Pixel, Rect};
use crate::words::{Msg, say};

const MOST_STEPS: u64 = 4;

pub fn draw<M>(ui: &mut Ui<M>, card: Rect, statistics: &Statistics) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    ui.card(card);
    let times = &statistics.recent_times;
    let mut plot = card.pad(2 * gap, gap);
    if times.len() < 2 {
        return ui.text(&words.get(Msg::ChartEmpty), plot, Align::Centre, Style::Body, theme.muted);
    }
    let title = say!(words, ChartTitle, count = times.len());
    ui.text(&title, plot.cut_top(ui.line_height(Style::Small)), Align::Left, Style::Small, theme.muted);

    let axis = Axis::draw(ui, plot, times.iter().copied().min().unwrap_or(0), times.iter().copied().max().unwrap_or(0));
    let plot = axis.plot;
    let at = |index: usize, ms: f64| Pixel {
        x: plot.x + plot.width * index as i32 / (times.len() as i32 - 1),
        y: axis.y(ms),
    };
    for (index, &ms) in times.iter().enumerate() {
        let Pixel { x, y } = at(index, ms as f64);
        ui.rounded(Rect::new(x, y, 0, 0).inset(-ui.px(3)), theme.muted.mix(theme.surface, 0.3));
    }
    let places: Vec<Pixel> = trend(times).into_iter().enumerate().map(|(index, ms)| at(index, ms)).collect();
    ui.polyline(&places, 3, theme.accent);
}

/// Seconds, up the side of a chart.
pub struct Axis {
    /// The room that its labels leave.
    pub plot: Rect,
    low: u64,
    span: u64,
}

impl Axis {
    /// Labelled lines at round numbers, which take in the times from `least_ms` to `most_ms`.
    pub fn draw<M>(ui: &mut Ui<M>, mut room: Rect, least_ms: u64, most_ms: u64) -> Self {
        let gap = ui.px(GAP);
        let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let lines = |step: u64| (least_ms / 1000 / step, most_ms.div_ceil(1000 * step));
        let step = steps.find(|&step| lines(step).1 - lines(step).0 <= MOST_STEPS).unwrap_or(1);
        let (first, last) = lines(step);
        let (low, span) = (first * step, (last - first).max(1) * step);
        let labels = room.cut_left(ui.width(&(low + span).to_string(), Style::Small) + gap);
        let axis = Self { plot: room.inset(gap), low, span };
        for second in (low..=low + span).step_by(step as usize) {
            let line = Rect { y: axis.y(second as f64 * 1000.0), height: ui.px(1), ..axis.plot };
            ui.fill(line, ui.theme.line);
            let label = Rect { x: labels.x, width: labels.width, ..line };
            ui.text(&second.to_string(), label, Align::Right, Style::Small, ui.theme.muted);
        }
        axis
    }

    pub fn y(&self, ms: f64) -> i32 {
        self.plot.bottom() - ((ms / 1000.0 - self.low as f64) / self.span as f64 * f64::from(self.plot.height)) as i32
    }
}
