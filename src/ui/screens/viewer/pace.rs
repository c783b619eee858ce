//! The figures of the moment, and a graph of the game's pace beside the player's best.

use crate::replay::{Playback, Point, Timeline};
use crate::ui::kit::{Align, Control, GAP, Role, Style, Ui};
use crate::ui::paint::{Pixel, Rect};
use crate::words::{Msg, Words, ratio, say};

const GRAPH_POINTS: usize = 200;
/// A gap up to this would show as 0.0 s.
const LEVEL_MS: u64 = 50;

fn share(timeline: &Timeline, solved_bbbv: usize) -> f64 {
    solved_bbbv as f64 / timeline.bbbv.max(1) as f64
}

/// When the graph's line for `best` comes to this share of the board.
fn ms_at_share(best: &Timeline, cleared: f64) -> u64 {
    let reached = best.tallies.partition_point(|tally| share(best, tally.solved_bbbv) < cleared);
    let Some([before, after]) = reached.checked_sub(1).and_then(|before| best.tallies.get(before..=reached)) else {
        return best.tallies.get(reached).unwrap_or(&best.end()).ms;
    };
    let [from, to] = [before, after].map(|tally| share(best, tally.solved_bbbv));
    before.ms + (after.ms.saturating_sub(before.ms) as f64 * (cleared - from) / (to - from)) as u64
}

/// How the game stands beside the `best` at the same share of the board.
fn standing(words: &Words, cleared: f64, ms: u64, best: Option<&Timeline>) -> String {
    let Some(best) = best else { return words.get(Msg::PaceNoBest) };
    let best_ms = ms_at_share(best, cleared);
    match ms.abs_diff(best_ms) {
        ..=LEVEL_MS => words.get(Msg::PaceLevel),
        gap if ms > best_ms => say!(words, PaceBehind, time = words.rough_seconds(gap)),
        gap => say!(words, PaceAhead, time = words.rough_seconds(gap)),
    }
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
    ui.fill(Rect { x: x_of(ms), width: ui.px(1), ..plot.foot(plot.height - line) }, theme.muted);
    for (timeline, colour) in best.map(|best| (best, theme.muted)).into_iter().chain([(timeline, theme.accent)]) {
        let sampled =
            timeline.tallies.iter().step_by(timeline.tallies.len() / GRAPH_POINTS + 1).chain(timeline.tallies.last());
        let height = |solved| (f64::from(plot.height) * share(timeline, solved)) as i32;
        let places: Vec<Pixel> =
            sampled.map(|tally| Pixel { x: x_of(tally.ms), y: plot.bottom() - height(tally.solved_bbbv) }).collect();
        ui.polyline(&places, 2, colour);
    }
}

#[test]
fn the_caption_follows_the_line_of_the_best_game_between_its_moves() {
    let mut best = Timeline { tallies: vec![Default::default(); 3], bbbv: 10 };
    for (tally, moment) in best.tallies.iter_mut().zip([(0, 2), (4000, 6), (5000, 10)]) {
        (tally.ms, tally.solved_bbbv) = moment;
    }
    let words = Words::new(crate::language::Translation::english());
    let at = |cleared, ms| standing(&words, cleared, ms, Some(&best));
    assert_eq!(at(0.5, 3900), "0.9 s behind your best (grey)");
    assert_eq!(at(1.0, 4500), "0.5 s ahead of your best (grey)");
    assert_eq!(at(0.1, 20), "Level with your best (grey)");
}
