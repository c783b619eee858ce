//! The figures of the moment, and a graph of the game's pace beside the player's best.

use crate::replay::{Playback, Point, Timeline};
use crate::ui::kit::{Align, Control, GAP, Role, Style, Ui};
use crate::ui::paint::{Pixel, Rect};
use crate::words::{Msg, Words, ratio, say};

const GRAPH_POINTS: usize = 200;

fn share(timeline: &Timeline, solved_bbbv: usize) -> f64 {
    solved_bbbv as f64 / timeline.bbbv.max(1) as f64
}

/// How the game stands beside the `best` at the same share of the board.
fn standing(words: &Words, cleared: f64, ms: u64, best: Option<&Timeline>) -> String {
    let Some(best) = best else { return words.get(Msg::PaceNoBest) };
    let reached = best.tallies.partition_point(|tally| share(best, tally.solved_bbbv) < cleared);
    let best_ms = best.tallies.get(reached).unwrap_or(&best.end()).ms;
    let time = words.rough_seconds(ms.abs_diff(best_ms));
    if ms > best_ms { say!(words, PaceBehind, time = time) } else { say!(words, PaceAhead, time = time) }
}

pub fn draw<M>(
    ui: &mut Ui<M>,
    mut room: Rect,
    playback: &Playback,
    timeline: &Timeline,
    best: Option<&Timeline>,
    shows_measures: bool,
) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    let whole = room;
    let (tally, ms) = (timeline.at(playback.applied()), playback.timed().elapsed_ms(playback.ms()));
    let measures = timeline.measures(tally);
    let figures = [
        (Msg::MeasureEstimate, measures.estimated_ms(ms).map_or("–".into(), |ms| words.rough_seconds(ms))),
        (Msg::MeasureEffective, tally.effective_clicks.to_string()),
        (Msg::MeasurePath, format!("{:.0}", tally.path / f64::from(Point::CELL))),
        (Msg::MeasureSpeed, ratio(measures.speed(ms))),
        (Msg::MeasureEfficiency, ratio(measures.efficiency(playback.timed().clicks().total()))),
        (Msg::MeasureStnb, measures.stnb(playback.replay().recipe.spec, ms).map_or("–".into(), ratio)),
    ];
    let figures = &figures[..if shows_measures { 6 } else { 3 }];
    for figures in figures.chunks(3) {
        let row = room.cut_top(ui.line_height(Style::Body) + ui.line_height(Style::Small) + gap / 2);
        for (place, (name, figure)) in row.columns(3, 0).zip(figures) {
            ui.labelled_help(figure, &words.get(*name), place);
        }
    }
    let standing = standing(words, share(timeline, tally.solved_bbbv), tally.ms, best);
    ui.caption(&standing, room.cut_bottom(ui.line_height(Style::Small)), Align::Centre);
    let told: Vec<String> = figures.iter().map(|(name, figure)| format!("{} {figure}", words.get(*name))).collect();
    ui.control(Control::passive("pace", Role::Card, format!("{} · {standing}", told.join(" · ")), whole));

    ui.rounded(room.pad(0, gap / 2), theme.control);
    let plot = room.inset(gap + gap / 2);
    let longest_ms = timeline.end().ms.max(best.map_or(0, |best| best.end().ms)).max(1);
    let line = ui.line_height(Style::Small);
    ui.caption(&say!(words, ResultCleared, percent = 100), plot.top(line), Align::Left);
    ui.caption(&words.rough_seconds(longest_ms), plot.foot(line), Align::Right);
    let x_of = |ms: u64| plot.x + (f64::from(plot.width) * ms as f64 / longest_ms as f64) as i32;
    ui.fill(Rect { x: x_of(ms), width: ui.px(1), ..plot }, theme.muted);
    for (timeline, colour) in best.map(|best| (best, theme.muted)).into_iter().chain([(timeline, theme.accent)]) {
        let sampled =
            timeline.tallies.iter().step_by(timeline.tallies.len() / GRAPH_POINTS + 1).chain(timeline.tallies.last());
        let height = |solved| (f64::from(plot.height) * share(timeline, solved)) as i32;
        let places: Vec<Pixel> =
            sampled.map(|tally| Pixel { x: x_of(tally.ms), y: plot.bottom() - height(tally.solved_bbbv) }).collect();
        ui.polyline(&places, 2, colour);
    }
}
