//! The games of one category, a row each.

use super::{Command, action, parts};
use crate::store::{Category, Ending, Summary};
use crate::ui::Layout;
use crate::ui::draw::{Align, Button, CONTROL, Colour, GAP, Rect, Style, Svg, Ui};
use crate::words::{Msg, Words, date, ratio, say, seconds};

const ROW: i32 = 28;
/// Each column's heading, its share of the width, and its alignment.
const COLUMNS: [(Msg, i32, Align); 9] = [
    (Msg::ColumnDate, 17, Align::Left),
    (Msg::ColumnResult, 11, Align::Left),
    (Msg::MeasureTime, 9, Align::Right),
    (Msg::MeasureBbbv, 9, Align::Right),
    (Msg::MeasureSpeed, 7, Align::Right),
    (Msg::MeasureEfficiency, 6, Align::Right),
    (Msg::MeasureZini, 6, Align::Right),
    (Msg::MeasureClicks, 13, Align::Right),
    (Msg::ColumnNotes, 22, Align::Right),
];

#[derive(Default)]
pub struct List {
    pub shows_best: bool,
    pub first: usize,
}

/// How many rows fit.
pub fn rows(layout: &Layout) -> usize {
    ((parts(layout).2.height - layout.px(2 * GAP + CONTROL + ROW)) / layout.px(ROW)).max(1) as usize
}

fn cells(game: &Summary, words: &Words) -> [String; COLUMNS.len()] {
    let (result, bbbv) = match game.ending {
        Ending::Won => (Msg::EndingWon, game.bbbv.to_string()),
        Ending::Lost => (Msg::EndingLost, format!("{}/{}", game.solved_bbbv, game.bbbv)),
        _ => (Msg::EndingAbandoned, format!("{}/{}", game.solved_bbbv, game.bbbv)),
    };
    let notes = [
        (game.notes.assisted, Msg::MarkAssisted),
        (game.repeated, Msg::MarkRepeated),
        (game.notes.resumed, Msg::MarkResumed),
        (game.notes.paused, Msg::MarkPaused),
    ];
    let notes: Vec<String> = notes.into_iter().filter(|&(set, _)| set).map(|(_, note)| words.get(note)).collect();
    [
        date(game.started_at),
        words.get(result),
        seconds(game.time_ms),
        bbbv,
        ratio(game.speed()),
        ratio(game.efficiency()),
        game.zini.to_string(),
        game.clicks.to_string(),
        notes.join(" · "),
    ]
}

fn draw_row(ui: &mut Ui, row: Rect, cells: [String; COLUMNS.len()], colour: Colour) {
    let mut rest = row.pad(ui.px(GAP), 0);
    let whole = rest.width;
    for (text, (_, share, align)) in cells.iter().zip(COLUMNS) {
        ui.text(text, rest.cut_left(whole * share / 100), align, Style::Small, colour);
    }
}

impl List {
    pub fn count(&self, category: &Category) -> usize {
        if self.shows_best { category.best.len() } else { category.games.len() }
    }

    pub fn scroll(&mut self, by: isize, count: usize, layout: &Layout) {
        self.first = self.first.saturating_add_signed(by).min(count.saturating_sub(rows(layout)));
    }

    pub fn draw(&self, ui: &mut Ui, card: Rect, category: &Category) {
        let (theme, words) = (ui.theme, ui.words);
        ui.card(card);
        let mut room = card.inset(ui.px(GAP));
        let mut top = room.cut_top(ui.px(CONTROL));
        let tab = |label, best| {
            Button::label(words.get(label), action(Command::ShowBest(best))).accented(best == self.shows_best)
        };
        ui.buttons_across(top.cut_left(ui.px(240)), vec![tab(Msg::TabRecent, false), tab(Msg::TabBest, true)]);
        top.cut_left(ui.px(2 * GAP));

        draw_row(ui, room.cut_top(ui.px(ROW)), COLUMNS.map(|(heading, ..)| words.get(heading)), theme.muted);
        ui.fill(Rect { height: ui.px(1), ..room }, theme.line);
        room.cut_top(ui.px(2));
        let count = self.count(category);
        let shown = self.first..count.min(self.first + rows(&ui.appearance.layout));
        for index in shown.clone() {
            let game = if self.shows_best { &category.best[index] } else { &category.games[count - 1 - index] };
            let row = room.cut_top(ui.px(ROW));
            ui.touchable(
                row.pad(0, ui.px(1)),
                action(Command::Watch { id: game.id, started_at: game.started_at }),
                None,
                theme.surface,
            );
            draw_row(ui, row, cells(game, words), if game.ending == Ending::Won { theme.text } else { theme.muted });
        }
        let earlier = Button::icon(Svg::IconUp, Msg::PageUp, action(Command::Page(-1))).enabled(shown.start > 0);
        let later = Button::icon(Svg::IconDown, Msg::PageDown, action(Command::Page(1))).enabled(shown.end < count);
        ui.buttons_right(&mut top, vec![earlier, later]);
        if count > 0 {
            let range = say!(words, ListRange, first = shown.start + 1, last = shown.end, count = count);
            ui.text(&range, top, Align::Right, Style::Small, theme.muted);
        }
    }
}
