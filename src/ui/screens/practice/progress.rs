//! A table of the techniques, and the hints that the player has needed week by week.

use super::Tab;
use crate::coach::Attempts;
use crate::play::practice::{Progress, Skill, Tendency};
use crate::ui::action::Action;
use crate::ui::kit::{Align, Control, GAP, ROW, Role, Style};
use crate::ui::paint::Rect;
use crate::ui::screens::screen::ScreenUi;
use crate::words::{Msg, Words, say};

/// The figures' columns: missed and time in games, the same in drills, and the trend.
const FIGURES: usize = 5;

pub fn draw(ui: &mut ScreenUi<Tab>, mut room: Rect, progress: &Progress) {
    let chart = room.cut_right(room.width / 4);
    room.cut_right(ui.px(GAP));
    draw_table(ui, room, progress);
    draw_hints(ui, chart, &progress.hints_a_game);
}

fn figures(skill: &Skill, words: &Words) -> [String; FIGURES] {
    let missed = |attempts: Attempts| match attempts.count {
        0 => "–".into(),
        count => say!(words, ProgressMissedOf, missed = attempts.missed, count = count),
    };
    let time = |ms: Option<u64>| ms.map_or("–".into(), |ms| words.rough_seconds(ms));
    let trend = skill.tendency.map(|tendency| match tendency {
        Tendency::Better => Msg::TrendBetter,
        Tendency::Steady => Msg::TrendSteady,
        Tendency::Worse => Msg::TrendWorse,
    });
    let trend = trend.map_or("–".into(), |trend| words.get(trend));
    [
        missed(skill.in_games),
        time(skill.ms_in_games()),
        missed(skill.in_drills),
        time(skill.in_drills.typical_ms()),
        trend,
    ]
}

/// The room for a row's name, and for each of its figures.
fn split(mut row: Rect, gap: i32) -> (Rect, Vec<Rect>) {
    row = row.pad(gap, 0);
    (row.cut_left(row.width * 3 / 11), row.columns(FIGURES, gap / 2).collect())
}

fn draw_table(ui: &mut ScreenUi<Tab>, card: Rect, progress: &Progress) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    ui.card(card);
    let mut room = card.inset(gap);
    let (_, places) = split(room.cut_top(ui.line_height(Style::Strong)), gap);
    for (heading, first) in [(Msg::ProgressInGames, 0), (Msg::ProgressInDrills, 2)] {
        ui.text(&words.get(heading), places[first].union(places[first + 1]), Align::Centre, Style::Strong, theme.text);
    }
    let (_, places) = split(room.cut_top(ui.px(ROW - GAP / 2)), gap);
    let headings = [Msg::ProgressMissed, Msg::ProgressTime, Msg::ProgressMissed, Msg::ProgressTime, Msg::ProgressTrend];
    for (heading, place) in headings.into_iter().zip(places) {
        ui.caption(&words.get(heading), place, Align::Centre);
    }
    ui.fill(room.cut_top(ui.px(1)), theme.line);
    room.cut_top(gap / 2);

    let height = room.height / progress.skills.len() as i32;
    let next = progress.to_train().technique;
    for skill in &progress.skills {
        let (row, technique) = (room.cut_top(height), skill.technique);
        let (name, figures) = (words.technique(technique), figures(skill, words));
        let label = format!("{name} · {}", figures.join(" · "));
        let control =
            Control::new(format!("technique-{}", technique.name()), Role::Row, label, row, Action::Drill(technique));
        let tooltip = if technique == next { words.train_next(technique) } else { words.drill_offer(technique) };
        let fill = if technique == next { theme.surface.mix(theme.accent, 0.12) } else { theme.surface };
        ui.filled_control(Control { tooltip: Some(tooltip), ..control }, fill);
        let (place, places) = split(row, gap);
        ui.text(&name, place, Align::Left, if technique == next { Style::Strong } else { Style::Body }, theme.text);
        for (figure, place) in figures.iter().zip(places) {
            ui.text(figure, place, Align::Centre, Style::Small, theme.text);
        }
    }
}

/// A bar for each week, the latest on top.
fn draw_hints(ui: &mut ScreenUi<Tab>, card: Rect, weeks: &[Option<f64>]) {
    let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP));
    ui.card(card);
    let mut room = card.pad(gap + gap / 2, gap);
    ui.heading(&words.get(Msg::ProgressHints), &mut room);
    let most = weeks.iter().flatten().copied().fold(1.0, f64::max);
    let height = room.height / weeks.len() as i32;
    let mut told = Vec::new();
    for (weeks_ago, hints) in weeks.iter().rev().enumerate() {
        let mut row = room.cut_top(height).centred(room.width, ui.line_height(Style::Small) + gap + gap / 2);
        let mut line = row.cut_top(ui.line_height(Style::Small));
        let figure = hints.map_or("–".into(), |hints| format!("{hints:.1}"));
        ui.text(&figure, line.cut_right(ui.width(&figure, Style::Small)), Align::Right, Style::Small, theme.text);
        ui.caption(&say!(words, ProgressWeek, count = weeks_ago), line, Align::Left);
        let bar = row.top(gap);
        ui.rounded(bar, theme.control);
        ui.rounded(Rect { width: (f64::from(bar.width) * hints.unwrap_or(0.0) / most) as i32, ..bar }, theme.accent);
        told.push(figure);
    }
    ui.control(Control::passive("hints-a-game", Role::Card, told.join(" · "), card));
}
