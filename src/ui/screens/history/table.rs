//! Games, a row each.

use super::command::{Command, Deletion, HistoryUi, Question};
use crate::play::Judged;
use crate::store::{Ending, Order, SortKey, Summary};
use crate::ui::kit::{Align, Button, Control, GAP, Role, Style};
use crate::ui::paint::{Rect, Svg};
use crate::ui::screens::screen::{Message, Own};
use crate::words::{Msg, Words, date, ratio};

/// The last one takes the room that the others leave.
const COLUMNS: [(&str, Msg, SortKey, Align); 10] = [
    ("sort-date", Msg::ColumnDate, SortKey::Date, Align::Left),
    ("sort-result", Msg::ColumnResult, SortKey::Result, Align::Left),
    ("sort-time", Msg::MeasureTime, SortKey::Time, Align::Right),
    ("sort-3bv", Msg::MeasureBbbv, SortKey::Bbbv, Align::Right),
    ("sort-speed", Msg::MeasureSpeed, SortKey::Speed, Align::Right),
    ("sort-efficiency", Msg::MeasureEfficiency, SortKey::Efficiency, Align::Right),
    ("sort-zini", Msg::MeasureZini, SortKey::Zini, Align::Right),
    ("sort-clicks", Msg::MeasureClicks, SortKey::Clicks, Align::Right),
    ("sort-player", Msg::ColumnPlayer, SortKey::Player, Align::Left),
    ("sort-source", Msg::ColumnNotes, SortKey::Source, Align::Left),
];
const RESULT: usize = 1;
const MEASURES: std::ops::Range<usize> = 3..8;
const PLAYER: usize = 8;
/// The side of the arrow that marks the order, in the interface's units.
const ARROW: i32 = 12;

type Cells = [String; COLUMNS.len()];

pub fn result(game: &Summary) -> Msg {
    match game.ending() {
        Ending::Won => Msg::EndingWon,
        Ending::Lost => Msg::EndingLost,
        Ending::Playing => Msg::EndingUnfinished,
        Ending::Abandoned => Msg::EndingAbandoned,
    }
}

pub fn is_in_row(id: i64, control: &str) -> bool {
    ["game", "continue", "own", "delete"].iter().any(|kind| control == format!("{kind}-{id}"))
}

fn cells(Judged { game, player, standing, .. }: &Judged, words: &Words) -> Cells {
    let bbbv = if game.ending() == Ending::Won {
        game.bbbv.to_string()
    } else {
        format!("{}/{}", game.solved_bbbv, game.bbbv)
    };
    // A game is measured when it ends.
    let measured = |figure: String| if game.bbbv == 0 { "–".into() } else { figure };
    let notes = [
        (game.notes.assisted, Msg::MarkAssisted),
        (standing.is_seen, Msg::MarkRepeated),
        (!standing.is_seen && !game.source.is_unknown_to_player(), Msg::MarkNotDealt),
        (game.is_early, Msg::MarkEarly),
        (game.notes.resumed, Msg::MarkResumed),
        (game.notes.paused, Msg::MarkPaused),
    ];
    let notes = notes.into_iter().filter(|&(set, _)| set).map(|(_, note)| words.get(note));
    let notes: Vec<String> = game.format.map(|format| format.name()).into_iter().chain(notes).collect();
    [
        date(game.started_at),
        words.get(result(game)),
        words.duration(game.time_ms),
        measured(bbbv),
        measured(ratio(game.speed())),
        measured(ratio(game.efficiency())),
        game.zini.map_or("–".into(), |zini| zini.to_string()),
        game.clicks.to_string(),
        player.clone(),
        notes.join(" · "),
    ]
}

fn row_buttons(id: i64, game: &Summary, words: &Words) -> Vec<Button<Message<Command>>> {
    let mut buttons = Vec::new();
    if game.can_be_continued() {
        let label = words.get(Msg::ContinueGame);
        buttons.push(Button::labelled(format!("continue-{id}"), label, Own(Command::Continue(game.key))));
    }
    if game.format.is_some() {
        let label = words.get(if game.is_own { Msg::OwnGame } else { Msg::OthersGame });
        let switch = Own(Command::SetOwn(game.key, !game.is_own));
        buttons.push(Button::icon(format!("own-{id}"), Svg::IconPerson, label, switch).chosen(game.is_own));
    }
    let ask = Own(Command::Ask(Question::Delete(Deletion::Game(*game))));
    let delete = Button::icon(format!("delete-{id}"), Svg::IconTrash, words.get(Msg::DeleteGame), ask)
        .with_tooltip(format!("{} · {}", words.get(Msg::DeleteGame), words.duration(game.time_ms)));
    buttons.push(delete.enabled(game.ending() != Ending::Playing));
    buttons
}

pub struct Table<'t> {
    pub rows: &'t [Judged],
    /// A page of the list, whose headings sort it, has its order and the place of its first row.
    pub listed: Option<(Order, usize)>,
    pub has_players: bool,
    /// The columns of measures show only for a player who has asked for them.
    pub is_expert: bool,
}

impl Table<'_> {
    fn shows(&self, column: usize) -> bool {
        if column == PLAYER { self.has_players } else { self.is_expert || !MEASURES.contains(&column) }
    }

    /// The columns that are shown, each with its place in `row`.
    fn columns(&self, ui: &HistoryUi, row: Rect, cells: &[Cells]) -> Vec<(usize, Rect)> {
        let measured = |column: usize| {
            let heading = ui.width(&ui.words.get(COLUMNS[column].1), Style::Small);
            let widest = ui.widest(cells.iter().map(|row| &row[column]), Style::Small).max(heading);
            (column, if column == PLAYER { widest.min(row.width / 7) } else { widest })
        };
        let widths: Vec<(usize, i32)> = (0..COLUMNS.len()).filter(|&column| self.shows(column)).map(measured).collect();
        // What follows the figures gets a fixed share of the row, whatever it holds, so that it does not push them about.
        let for_figures = match (self.is_expert, self.has_players) {
            (true, true) => row.width * 3 / 5,
            (true, false) => row.width * 2 / 3,
            (false, _) => row.width * 9 / 20,
        };
        let figures = || widths.iter().filter(|&&(column, _)| column < PLAYER).map(|&(_, width)| width);
        let gap = ((for_figures - figures().sum::<i32>()) / figures().count() as i32).max(ui.px(ARROW));
        let mut rest = row.pad(ui.px(GAP), 0);
        widths.iter().map(|&(column, width)| (column, rest.cut_left(width + gap).cut_left(width))).collect()
    }

    fn draw_headings(&self, ui: &mut HistoryUi, columns: &[(usize, Rect)]) {
        let (theme, arrow) = (ui.theme, ui.px(ARROW));
        for &(column, place) in columns {
            let (id, heading, key, align) = COLUMNS[column];
            let heading =
                ui.words.get(if self.listed.is_none() && key == SortKey::Result { Msg::ColumnRank } else { heading });
            let order = self.listed.map(|(order, _)| order).filter(|order| order.key == key);
            if self.listed.is_some() {
                let control =
                    Control::new(id, Role::Button, heading.clone(), place.pad(-arrow / 3, 0), Own(Command::Sort(key)));
                ui.filled_control(control, theme.surface);
            }
            ui.text(&heading, place, align, Style::Small, if order.is_some() { theme.accent } else { theme.muted });
            if let Some(order) = order {
                let x = if align == Align::Left { place.x + ui.width(&heading, Style::Small) } else { place.right() };
                let icon = if order.is_descending { Svg::IconDown } else { Svg::IconUp };
                ui.art(icon, Rect { x, width: arrow, ..place }, arrow, theme.accent);
            }
        }
    }

    pub fn draw(&self, ui: &mut HistoryUi, mut room: Rect) {
        let (theme, words) = (ui.theme, ui.words);
        let mut cells: Vec<Cells> = self.rows.iter().map(|listed| cells(listed, words)).collect();
        // The best times are all wins, so they have their ranks for a result, and the latest stands out.
        let is_ranking = self.listed.is_none();
        if is_ranking {
            (1..).zip(&mut cells).for_each(|(place, row)| row[RESULT] = words.ordinal(place));
        }
        let latest = self.rows.iter().map(|row| row.game.ended).max().filter(|_| is_ranking && self.rows.len() > 1);
        let columns = self.columns(ui, room.cut_top(ui.layout.row), &cells);
        self.draw_headings(ui, &columns);
        ui.fill(room.cut_top(ui.px(2)).top(ui.px(1)), theme.line);
        let mut beside_rows = Vec::new();
        for (index, (Judged { id, game, .. }, cells)) in self.rows.iter().zip(&cells).enumerate() {
            let mut row = room.cut_top(ui.layout.row).pad(0, ui.px(1));
            let buttons = if self.listed.is_some() { row_buttons(*id, game, words) } else { Vec::new() };
            beside_rows.push((row.cut_right(ui.buttons_width(&buttons)), buttons));
            let watch = Own(Command::Watch(game.key, self.listed.map(|(_, first)| first + index)));
            let shown: Vec<&str> = columns.iter().map(|&(column, _)| cells[column].as_str()).collect();
            let fill = if latest == Some(game.ended) { theme.chosen() } else { theme.surface };
            ui.filled_control(Control::new(format!("game-{id}"), Role::Row, shown.join("  "), row, watch), fill);
            let colour = if game.ending() == Ending::Won { theme.text } else { theme.muted };
            for &(column, Rect { x, width, .. }) in columns.iter().filter(|&&(column, _)| !cells[column].is_empty()) {
                let (.., key, align) = COLUMNS[column];
                let width = if key == SortKey::Source { row.right() - x } else { width };
                ui.text(&cells[column], Rect::new(x, row.y, width, row.height), align, Style::Small, colour);
            }
        }
        // After the rows, so that Tab goes down the list without stopping at each button.
        for (mut place, buttons) in beside_rows {
            ui.buttons_right(&mut place, buttons);
        }
    }
}
