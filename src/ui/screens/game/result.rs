//! The card that tells how a game ended.

use crate::board::Measures;
use crate::game::Phase;
use crate::play::{NoRecord, Session, Standing};
use crate::replay::{BoardSource, GameNotes, LiveGame};
use crate::ui::board::BoardView;
use crate::ui::kit::{Align, CONTROL, Control, GAP, ROW, Role, Style, Ui};
use crate::ui::paint::{Colour, Grid, Rect, Svg};
use crate::words::{Msg, Words, ratio, say, seconds};

/// Each measure's name and value.
fn figures(session: &Session, measures: Measures, words: &Words) -> [(String, String); 6] {
    let live = session.live();
    let clicks = live.timed().clicks();
    let bbbv = match live.game().phase() {
        Phase::Won => measures.bbbv.to_string(),
        _ => format!("{}/{}", measures.solved_bbbv, measures.bbbv),
    };
    // ZiNi is the whole board's, of which practice plays only a part.
    let no_zini = if live.timed().notes().practice { "–" } else { "…" };
    let figures = [
        (Msg::MeasureTime, seconds(live.elapsed_ms())),
        (Msg::MeasureBbbv, bbbv),
        (Msg::MeasureSpeed, ratio(measures.speed(live.elapsed_ms()))),
        (Msg::MeasureEfficiency, ratio(measures.efficiency(clicks.total()))),
        (Msg::MeasureZini, session.zini().map_or(no_zini.into(), |zini| zini.to_string())),
        (Msg::MeasureClicks, clicks.to_string()),
    ];
    figures.map(|(name, value)| (words.get(name), value))
}

/// It has no buttons: a click that was meant for the board must not land on one.
pub fn draw<M>(ui: &mut Ui<M>, view: &BoardView, session: &Session) {
    let (theme, words) = (ui.theme, ui.words);
    let live = session.live();
    let Some(measures) = live.timed().final_measures().filter(|_| view.tutor.is_at_start()) else { return };
    let is_won = live.game().phase() == Phase::Won;
    let is_record = matches!(session.standing(), Some(Standing::Record { .. }));
    let title = words.get(match (is_won, is_record) {
        (false, _) => Msg::ResultLost,
        (true, false) => Msg::ResultWon,
        (true, true) => Msg::ResultRecord,
    });
    let note = session.standing().map(|standing| note(standing, live, words)).unwrap_or_default();
    let figures = figures(session, measures, words);

    let gap = ui.px(GAP);
    let widths = figures
        .each_ref()
        .map(|(name, value)| ui.width(value, Style::Strong).max(ui.width(name, Style::Small)) + 2 * gap);
    let figures_height = ui.line_height(Style::Strong) + ui.line_height(Style::Small);
    let note_height = if is_won { ui.line_height(Style::Small) + gap / 2 } else { 0 };
    let width = widths.iter().sum::<i32>().max(ui.width(&note, Style::Small) + 2 * gap) + 2 * gap;
    let height = ui.px(CONTROL) + note_height + figures_height + 2 * gap;

    let grid = view.grid(ui.layout);
    let spoken_of = view.tutor.lesson().into_iter().flat_map(|lesson| lesson.cells());
    let avoid: Vec<Rect> = live.game().fatal_cells().chain(spoken_of).map(|cell| grid.rect(cell)).collect();
    let Some(card) = place(ui, grid, (width, height), &avoid) else { return };
    // The card steps aside for a player who points at the mines beneath it.
    if !avoid.is_empty() && ui.interaction.pointer.is_some_and(|at| card.contains(at)) {
        return;
    }
    ui.card(card);
    let told = figures.iter().map(|(name, value)| format!("{name} {value}"));
    let label: Vec<String> =
        [title.clone(), note.clone()].into_iter().chain(told).filter(|part| !part.is_empty()).collect();
    ui.control(Control::passive("result", Role::Card, label.join(" · "), card));

    let mut room = card.inset(gap);
    let heading = ui.control_row(&mut room);
    ui.text(&title, heading, Align::Centre, Style::Title, theme.text);
    if is_record {
        ui.outline(card, 3, Colour::GOLD);
        let mut stars = heading.centred(ui.width(&title, Style::Title) + ui.px(2 * CONTROL), heading.height);
        for room in [stars.cut_left(ui.px(ROW)), stars.cut_right(ui.px(ROW))] {
            ui.art(Svg::Star, room, ui.px(3 * GAP), Colour::GOLD);
        }
    }
    ui.text(&note, room.top(ui.line_height(Style::Small)), Align::Centre, Style::Small, theme.muted);
    let mut row = room.foot(figures_height).centred(widths.iter().sum(), figures_height);
    for (width, (name, value)) in widths.into_iter().zip(figures) {
        let mut column = row.cut_left(width);
        ui.text(&value, column.cut_top(ui.line_height(Style::Strong)), Align::Centre, Style::Strong, theme.text);
        ui.text(&name, column, Align::Centre, Style::Small, theme.muted);
    }
}

fn no_record(reason: NoRecord) -> Msg {
    match reason {
        NoRecord::Practice => Msg::StandingPractice,
        NoRecord::Assisted => Msg::StandingAssisted,
        NoRecord::Repeated => Msg::StandingRepeated,
        NoRecord::NotDealt(BoardSource::File) => Msg::StandingFile,
        NoRecord::NotDealt(BoardSource::Code) => Msg::StandingCode,
        NoRecord::NotDealt(BoardSource::Replay) => Msg::StandingReplay,
        NoRecord::NotDealt(_) => Msg::StandingElsewhere,
    }
}

fn note(standing: Standing, live: &LiveGame, words: &Words) -> String {
    let note = match standing {
        Standing::Record { previous_ms: None } => words.get(Msg::StandingFirst),
        Standing::Record { previous_ms: Some(ms) } => {
            say!(words, StandingRecord, seconds = seconds(ms.saturating_sub(live.elapsed_ms())))
        }
        Standing::Behind { best_ms } => say!(words, StandingBehind, seconds = seconds(best_ms)),
        Standing::NoRecord(reason) => return words.get(no_record(reason)),
    };
    match live.timed().notes() {
        GameNotes { resumed: true, .. } => format!("{note} · {}", words.get(Msg::MarkResumed)),
        GameNotes { paused: true, .. } => format!("{note} · {}", words.get(Msg::MarkPaused)),
        _ => note,
    }
}

/// The middle of the board, or the first place at an edge that hides none of `avoid`.
fn place<M>(ui: &Ui<M>, grid: Grid, (width, height): (i32, i32), avoid: &[Rect]) -> Option<Rect> {
    let (stage, gap) = (ui.layout.stage, ui.px(GAP));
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
