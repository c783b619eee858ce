//! The card that tells how a game ended.

use super::Table;
use crate::game::Phase;
use crate::replay::{GameNotes, LiveGame};
use crate::store::Standing;
use crate::ui::camera::Grid;
use crate::ui::draw::{Align, Colour, GAP, Rect, Style, Svg, Ui};
use crate::words::{Msg, Words, ratio, say, seconds};

/// It has no buttons: a click that was meant for the board must not land on one.
pub fn draw(ui: &mut Ui, grid: Grid, table: &Table) {
    let (theme, words, live) = (ui.theme, ui.words, &table.live);
    let lesson = table.tutor.lesson.as_ref();
    let Some(measures) = live.timed().final_measures().filter(|_| lesson.is_none_or(|lesson| lesson.shown == 0)) else {
        return;
    };
    let standing = table.standing.get().copied().flatten();
    let is_record = matches!(standing, Some(Standing::Record { .. }));
    let (title, bbbv) = match live.game().phase() {
        Phase::Playing => return,
        Phase::Lost => (Msg::ResultLost, format!("{}/{}", measures.solved_bbbv, measures.bbbv)),
        Phase::Won => (if is_record { Msg::ResultRecord } else { Msg::ResultWon }, measures.bbbv.to_string()),
    };
    let clicks = live.timed().clicks();
    let figures = [
        (Msg::MeasureTime, seconds(live.elapsed_ms())),
        (Msg::MeasureBbbv, bbbv),
        (Msg::MeasureSpeed, ratio(measures.speed(live.elapsed_ms()))),
        (Msg::MeasureEfficiency, ratio(measures.efficiency(clicks.total()))),
        (Msg::MeasureZini, table.zini.get().map_or("…".into(), usize::to_string)),
        (Msg::MeasureClicks, clicks.to_string()),
    ];

    let spoken_of = lesson.into_iter().flat_map(|lesson| lesson.cells());
    let avoid: Vec<Rect> = live.game().fatal_cells().chain(spoken_of).map(|cell| grid.rect(cell)).collect();
    let gap = ui.px(GAP);
    let width = |(label, value): &(Msg, String)| {
        ui.width(value, Style::Strong).max(ui.width(&words.get(*label), Style::Small)) + 2 * gap
    };
    let widths = figures.each_ref().map(width);
    let note = standing.map(|standing| note(standing, live, words));
    let height = ui.px(if live.game().phase() == Phase::Won { 116 } else { 92 });
    let across = widths.iter().sum::<i32>().max(ui.px(280));
    let Some(card) = place(ui, grid, (across + 2 * gap, height), &avoid) else { return };
    // The card steps aside for a player who points at the mines beneath it.
    if !avoid.is_empty() && ui.interaction.pointer.is_some_and(|at| card.contains(at)) {
        return;
    }
    ui.card(card);
    let mut room = card.inset(gap);
    let (title, heading) = (words.get(title), room.cut_top(ui.px(34)));
    ui.text(&title, heading, Align::Centre, Style::Title, theme.text);
    if is_record {
        ui.outline(card, 3, Colour::GOLD);
        let mut stars = heading.centred(ui.width(&title, Style::Title) + ui.px(72), heading.height);
        for room in [stars.cut_left(ui.px(28)), stars.cut_right(ui.px(28))] {
            ui.art(Svg::Star, room, ui.px(24), Colour::GOLD);
        }
    }
    if let Some(note) = note {
        ui.text(&note, room.cut_top(ui.px(24)), Align::Centre, Style::Small, theme.muted);
    }
    let mut row = room.cut_bottom(ui.px(40)).centred(widths.iter().sum(), ui.px(40));
    for (width, (label, value)) in widths.into_iter().zip(figures) {
        let mut column = row.cut_left(width);
        ui.text(&value, column.cut_top(ui.px(22)), Align::Centre, Style::Strong, theme.text);
        ui.text(&words.get(label), column, Align::Centre, Style::Small, theme.muted);
    }
}

fn note(standing: Standing, live: &LiveGame, words: &Words) -> String {
    let note = match standing {
        Standing::Record { previous_ms: None } => words.get(Msg::StandingFirst),
        Standing::Record { previous_ms: Some(ms) } => {
            say!(words, StandingRecord, seconds = seconds(ms.saturating_sub(live.elapsed_ms())))
        }
        Standing::Behind { best_ms } => say!(words, StandingBehind, seconds = seconds(best_ms)),
        Standing::Assisted => return words.get(Msg::StandingAssisted),
        Standing::Repeated => return words.get(Msg::StandingRepeated),
    };
    match live.timed().notes() {
        GameNotes { resumed: true, .. } => format!("{note} · {}", words.get(Msg::MarkResumed)),
        GameNotes { paused: true, .. } => format!("{note} · {}", words.get(Msg::MarkPaused)),
        _ => note,
    }
}

/// The middle of the board, or the first place at an edge that hides none of `avoid`.
fn place(ui: &Ui, grid: Grid, (width, height): (i32, i32), avoid: &[Rect]) -> Option<Rect> {
    let (stage, gap) = (ui.appearance.layout.stage, ui.px(GAP));
    let middle = grid.visible.centred(width, height);
    let Some(fatal) = avoid.first() else { return Some(middle.kept_within(stage)) };
    let mut ys =
        [grid.visible.y + gap, grid.visible.bottom() - gap - height, stage.y, stage.bottom() - height, middle.y];
    if fatal.centre().y < stage.centre().y {
        ys.swap(0, 1);
    }
    let places = [middle.x, stage.x, stage.right() - width]
        .into_iter()
        .flat_map(|x| ys.map(|y| Rect { x, y, ..middle }.kept_within(stage)));
    // Where cells are so large that none is free, the fatal one at least stays in sight.
    let hidden = |card: &Rect| (card.overlaps(*fatal), avoid.iter().filter(|cell| cell.overlaps(*card)).count());
    places.min_by_key(hidden)
}
