//! The games of one category, a row each.

use std::ops::Range;

use super::command::{Command, Deletion, Tab};
use super::places::Places;
use crate::play::Category;
use crate::replay::BoardSource;
use crate::store::{Ending, Summary};
use crate::ui::kit::{Align, Button, Control, GAP, ROW, Role, Style};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::ui::screens::screen::Message::{self, Own};
use crate::ui::screens::screen::ScreenUi;
use crate::words::{Msg, Words, date, exact_clock, ratio, say};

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

pub fn result(game: &Summary) -> Msg {
    match game.ending {
        Ending::Won => Msg::EndingWon,
        Ending::Lost => Msg::EndingLost,
        Ending::Playing => Msg::EndingUnfinished,
        Ending::Abandoned | Ending::Practice => Msg::EndingAbandoned,
    }
}

/// The id of the game that a control of its row is about.
pub fn game_of_control(control: &str) -> Option<i64> {
    control.rsplit_once('-')?.1.parse().ok()
}

fn cells(game: &Summary, words: &Words) -> Cells {
    let bbbv =
        if game.ending == Ending::Won { game.bbbv.to_string() } else { format!("{}/{}", game.solved_bbbv, game.bbbv) };
    // A game is measured when it ends.
    let measured = |figure: String| if game.bbbv == 0 { "–".into() } else { figure };
    let notes = [
        (game.notes.assisted, Msg::MarkAssisted),
        (game.repeated, Msg::MarkRepeated),
        (!game.repeated && game.source != BoardSource::Dealt, Msg::MarkNotDealt),
        (game.notes.resumed, Msg::MarkResumed),
        (game.notes.paused, Msg::MarkPaused),
    ];
    let notes: Vec<String> = notes.into_iter().filter(|&(set, _)| set).map(|(_, note)| words.get(note)).collect();
    [
        date(game.started_at),
        words.get(result(game)),
        exact_clock(game.time_ms),
        measured(bbbv),
        measured(ratio(game.speed())),
        measured(ratio(game.efficiency())),
        game.zini.map_or("–".into(), |zini| zini.to_string()),
        game.clicks.to_string(),
        notes.join(" · "),
    ]
}

fn row_buttons(game: &Summary, words: &Words) -> Vec<Button<Message<Command>>> {
    let id = game.id;
    let mut buttons = Vec::new();
    if game.can_be_continued() {
        buttons.push(Button::labelled(
            format!("continue-{id}"),
            words.get(Msg::ContinueGame),
            Own(Command::Continue(game.key)),
        ));
    }
    let delete = Button::icon(
        format!("delete-{id}"),
        Svg::IconTrash,
        words.get(Msg::DeleteGame),
        Own(Command::Ask(Deletion::Game(id))),
    );
    buttons.push(delete.enabled(game.ending != Ending::Playing));
    buttons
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
        // The notes and the buttons get a third of the row, whatever they hold, so that they do not push the figures about.
        let spare = room * 2 / 3 - widths[..COLUMNS.len() - 1].iter().sum::<i32>();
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
            Tab::Recent => category.unfinished.len() + category.games.len(),
            Tab::Best => category.best.len(),
        }
    }

    fn game<'c>(&self, category: &'c Category, index: usize) -> &'c Summary {
        match self.tab {
            Tab::Recent if index < category.unfinished.len() => &category.unfinished[index],
            Tab::Recent => &category.games[self.count(category) - 1 - index],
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
        let mut beside_rows = Vec::new();
        for (game, cells) in games.iter().zip(&rows) {
            let mut row = room.cut_top(ui.px(ROW)).pad(0, ui.px(1));
            let buttons = row_buttons(game, words);
            let width = ui.buttons_width(&buttons);
            beside_rows.push((row.cut_right(width), buttons));
            let watch = Control::new(
                format!("game-{}", game.id),
                Role::Row,
                cells.join("  "),
                row,
                Own(Command::Watch(game.key)),
            );
            ui.filled_control(watch, theme.surface);
            columns.draw_row(ui, row, cells, if game.ending == Ending::Won { theme.text } else { theme.muted });
        }
        // After the rows, so that Tab goes down the list without stopping at each button.
        for (mut place, buttons) in beside_rows {
            ui.buttons_right(&mut place, buttons);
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
