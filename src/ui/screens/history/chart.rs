//! Results one after another, and the curve through them.

use crate::play::Trend;
use crate::ui::kit::{Align, GAP, ICON, Style, Ui};
use crate::ui::paint::{Colour, Pixel, Rect, Svg};
use crate::words::{clock, ratio};

const MOST_STEPS: f64 = 4.0;
const CURVE_POINTS: i32 = 48;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// Less is better.
    Seconds,
    Ratio,
}

impl Unit {
    pub fn text(self, value: f64) -> String {
        match self {
            Self::Seconds if value < 10.0 && value.fract() != 0.0 => format!("0:{value:04.1}"),
            Self::Seconds => clock(1000 * value.round() as u64),
            Self::Ratio => ratio(value),
        }
    }

    /// The distances at which an axis can have its lines.
    fn steps(self) -> impl Iterator<Item = f64> {
        let (small, large): (&[f64], f64) = match self {
            Self::Seconds => (&[1.0, 2.0, 5.0, 10.0, 15.0, 30.0], 60.0),
            Self::Ratio => (&[0.02, 0.05], 0.1),
        };
        let round = (0..).flat_map(move |power| [1.0, 2.0, 5.0].map(|digit| large * digit * 10f64.powi(power)));
        small.iter().copied().chain(round)
    }
}

/// Draws a dot for each of the finite `values`, a star for the best, and their curve if they have one.
/// Returns the plot, and the end of the curve.
pub fn draw<M>(ui: &mut Ui<M>, room: Rect, values: &[f64], unit: Unit) -> (Rect, Option<Pixel>) {
    let theme = ui.theme;
    let curve: Vec<f64> = Trend::of(values).map_or(Vec::new(), |trend| {
        (0..=CURVE_POINTS).map(|step| trend.at(f64::from(step) / f64::from(CURVE_POINTS))).collect()
    });
    let all = || values.iter().chain(&curve).copied();
    let axis = Axis::new(ui, room, all().fold(f64::MAX, f64::min), all().fold(0.0, f64::max), unit);
    let plot = axis.plot;
    let along = |all: &[f64]| -> Vec<Pixel> {
        let x = |index: i32| plot.x + plot.width * index / (all.len() as i32 - 1).max(1);
        (0..).zip(all).map(|(index, &value)| Pixel { x: x(index), y: axis.y(value) }).collect()
    };
    let (dots, curve) = (along(values), along(&curve));
    for pair in curve.windows(2) {
        let top = pair[0].y.midpoint(pair[1].y);
        let strip = Rect::new(pair[0].x, top, pair[1].x - pair[0].x, plot.bottom() - top);
        ui.fill(strip, theme.surface.mix(theme.accent, 0.07));
    }
    axis.draw(ui);
    let around = |at: Pixel, radius: i32| Rect::new(at.x, at.y, 0, 0).inset(-radius);
    // Too few results for a curve are joined up instead.
    let (radius, paleness) = if curve.is_empty() { (5, 0.0) } else { (3, 0.45) };
    if curve.is_empty() {
        ui.polyline(&dots, 2, theme.accent.mix(theme.surface, 0.6));
    }
    for &dot in &dots {
        ui.pill(around(dot, ui.px(radius)), theme.accent.mix(theme.surface, paleness));
    }
    // Whole pixels would make a line through every point wobble.
    ui.polyline(&curve.iter().copied().step_by(4).collect::<Vec<_>>(), 3, theme.accent);
    if let Some(&end) = curve.last() {
        ui.pill(around(end, ui.px(7)), theme.surface);
        ui.pill(around(end, ui.px(5)), theme.accent);
    }
    let merit = |value: f64| if unit == Unit::Seconds { -value } else { value };
    if let Some((_, &best)) = values.iter().zip(&dots).max_by(|a, b| merit(*a.0).total_cmp(&merit(*b.0))) {
        ui.pill(around(best, ui.px(radius + 1)), theme.surface);
        ui.art(Svg::Star, around(best, 0), ui.px(ICON - 2), Colour::DEEP_GOLD);
    }
    (plot, curve.last().copied())
}

/// Lines at round numbers, up the side of a chart.
pub struct Axis {
    /// The room that its labels leave.
    pub plot: Rect,
    labels: Rect,
    unit: Unit,
    low: f64,
    step: f64,
    steps: i32,
}

impl Axis {
    pub fn new<M>(ui: &Ui<M>, mut room: Rect, least: f64, most: f64, unit: Unit) -> Self {
        let lines = |step: f64| ((least / step).floor(), (most / step).ceil());
        let most_steps = MOST_STEPS.min(f64::from(room.height / ui.line_height(Style::Small) - 1)).max(2.0);
        let step = unit.steps().find(|&step| lines(step).1 - lines(step).0 <= most_steps).unwrap_or(1.0);
        let (first, last) = lines(step);
        let labels = room.cut_left(ui.width(&unit.text((last + 1.0) * step), Style::Small) + ui.px(GAP / 2));
        Self {
            plot: room.inset(ui.px(GAP)),
            labels,
            unit,
            low: first * step,
            step,
            steps: ((last - first) as i32).max(1),
        }
    }

    pub fn draw<M>(&self, ui: &mut Ui<M>) {
        for value in (0..=self.steps).map(|line| self.low + self.step * f64::from(line)) {
            let line = Rect { y: self.y(value), height: ui.px(1), ..self.plot };
            ui.fill(line, ui.theme.line);
            let label = Rect { x: self.labels.x, width: self.labels.width, ..line };
            ui.caption(&self.unit.text(value), label, Align::Right);
        }
    }

    pub fn y(&self, value: f64) -> i32 {
        let share = (value - self.low) / (self.step * f64::from(self.steps));
        self.plot.bottom() - (share * f64::from(self.plot.height)).round() as i32
    }
}
