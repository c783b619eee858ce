//! The games of one category, a row each.

use std::ops::Range;

use super::command::{Command, Tab};
use super::places::Places;
use crate::play::Category;
use crate::store::{Ending, Summary};
use crate::ui::kit::{Align, Button, Control, GAP, ROW, Role, Style};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::ui::screens::screen::Message::Own;
use crate::ui::screens::screen::ScreenUi;
use crate::words::{Msg, Words, date, ratio, say, seconds};

/// The last one takes the room that the others leave.
const COLUMNS: [(Msg, Align); 9] = [
    (Msg::ColumnDate, Align::Left),
    (Msg::ColumnResult, Align::Left),
    (Msg::MeasureTime, Align::Right),
    (Msg::MeasureBbbv, Align::Right),
    (Msg::MeasureSpeed, Align::Right),
    (Msg::MeasureEfficiency, Align::Right),
    (Msg::MeasureZini, Align::Right),
    (Msg::MeasureClicks, Align::Right),
    (Msg::ColumnNotes, Align::Left),
];

type Cells = [String; COLUMNS.len()];

#[derive(Default)]
pub struct List {
    pub tab: Tab,
    pub first: usize,
}

fn cells(game: &Summary, words: &Words) -> Cells {
    let result = match game.ending {
        Ending::Won => Msg::EndingWon,
        Ending::Lost => Msg::EndingLost,
        _ => Msg::EndingAbandoned,
    };
    let bbbv =
        if game.ending == Ending::Won { game.bbbv.to_string() } else { format!("{}/{}", game.solved_bbbv, game.bbbv) };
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

/// The widths of the columns, and the gap between them.
struct Columns {
    widths: [i32; COLUMNS.len()],
    gap: i32,
}

impl Columns {
    fn measure(ui: &ScreenUi<Command>, headings: &Cells, rows: &[Cells], room: i32) -> Self {
        let widths = std::array::from_fn(|column| {
            ui.widest(rows.iter().chain([headings]).map(|row| &row[column]), Style::Small)
        });
        // The notes get a quarter of the row, whatever they hold, so that they do not push the figures about.
        let spare = room * 3 / 4 - widths[..COLUMNS.len() - 1].iter().sum::<i32>();
        Self { widths, gap: (spare / (COLUMNS.len() as i32 - 1)).max(ui.px(GAP)) }
    }

    fn draw_row(&self, ui: &mut ScreenUi<Command>, row: Rect, cells: &Cells, colour: Colour) {
        let mut rest = row.pad(ui.px(GAP), 0);
        for (index, (text, (_, align))) in cells.iter().zip(COLUMNS).enumerate() {
            let width = if index + 1 == COLUMNS.len() { rest.width } else { self.widths[index] };
            ui.text(text, rest.cut_left(width), align, Style::Small, colour);
            rest.cut_left(self.gap);
        }
    }
}

impl List {
    fn count(&self, category: &Category) -> usize {
        match self.tab {
            Tab::Recent => category.games.len(),
            Tab::Best => category.best.len(),
        }
    }

    fn game<'c>(&self, category: &'c Category, index: usize) -> &'c Summary {
        match self.tab {
            Tab::Recent => &category.games[category.games.len() - 1 - index],
            Tab::Best => &category.best[index],
        }
    }

    /// The games that show in so many rows.
    fn shown(&self, category: &Category, rows: usize) -> Range<usize> {
        let count = self.count(category);
        let first = self.first.min(count.saturating_sub(rows));
        first..count.min(first + rows)
    }

    pub fn scroll(&mut self, by: isize, category: &Category, rows: usize) {
        self.first = self.shown(category, rows).start.saturating_add_signed(by);
    }

    pub fn draw(&self, ui: &mut ScreenUi<Command>, places: &Places, category: &Category) {
        let (theme, words) = (ui.theme, ui.words);
        ui.card(places.list);
        let mut room = places.list.inset(ui.px(GAP));
        let mut top = ui.control_row(&mut room);
        let tabs = [("tab-recent", Msg::TabRecent, Tab::Recent), ("tab-best", Msg::TabBest, Tab::Best)].map(
            |(id, label, tab)| {
                Button::labelled(id, words.get(label), Own(Command::Show(tab))).accented(tab == self.tab)
            },
        );
        ui.buttons_left(&mut top, tabs.into());

        let shown = self.shown(category, places.rows);
        let games: Vec<&Summary> = shown.clone().map(|index| self.game(category, index)).collect();
        let rows: Vec<Cells> = games.iter().map(|game| cells(game, words)).collect();
        let headings = COLUMNS.map(|(heading, _)| words.get(heading));
        let columns = Columns::measure(ui, &headings, &rows, room.width);
        columns.draw_row(ui, room.cut_top(ui.px(ROW)), &headings, theme.muted);
        ui.fill(room.cut_top(ui.px(2)).top(ui.px(1)), theme.line);
        for (game, cells) in games.iter().zip(&rows) {
            let row = room.cut_top(ui.px(ROW)).pad(0, ui.px(1));
            let watch = Control::new(
                format!("game-{}", game.id),
                Role::Row,
                cells.join("  "),
                row,
                Own(Command::Watch(game.id)),
            );
            ui.filled_control(watch, theme.surface);
            columns.draw_row(ui, row, cells, if game.ending == Ending::Won { theme.text } else { theme.muted });
        }

        let count = self.count(category);
        let pages = vec![
            Button::icon("page-up", Svg::IconUp, words.get(Msg::PageUp), Own(Command::Page(-1)))
                .enabled(shown.start > 0),
            Button::icon("page-down", Svg::IconDown, words.get(Msg::PageDown), Own(Command::Page(1)))
                .enabled(shown.end < count),
        ];
        ui.buttons_right(&mut top, pages);
        if count > 0 {
            let range = say!(words, ListRange, first = shown.start + 1, last = shown.end, count = count);
            ui.text(&range, top, Align::Right, Style::Small, theme.muted);
        }
    }
}
