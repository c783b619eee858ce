//! The list of games, with its filters.

use super::command::{Command, Menu, Question};
use super::table::Table;
use crate::play::{Filter, Page, Query, Results, Source, Whose};
use crate::ui::kit::{Align, Button, DialogWidth, GAP, ROW, Style};
use crate::ui::paint::{Rect, Svg};
use crate::ui::screens::screen::Message::Own;
use crate::ui::screens::screen::ScreenUi;
use crate::words::{Msg, Words, say};

const MENU_COLUMNS: usize = 3;
const MENU_CHOICES: usize = 6 * MENU_COLUMNS;
/// A longer name is cut on its filter's button.
const NAME_WIDTH: i32 = 112;

fn source_name(source: Source, words: &Words) -> String {
    match source {
        Source::Any => words.get(Msg::SourceAny),
        Source::PlayedHere => words.get(Msg::SourceHere),
        Source::Imported => words.get(Msg::SourceImported),
        Source::File(format) => format.name(),
    }
}

fn player_name(whose: &Whose, words: &Words) -> String {
    match whose {
        Whose::Anyone => words.get(Msg::PlayerAny),
        Whose::Own => words.get(Msg::PlayerOwn),
        Whose::Named(name) => name.clone(),
    }
}

fn draw_filters(ui: &mut ScreenUi<Command>, mut row: Rect, filter: &Filter, page: &Page) {
    let words = ui.words;
    let button = |id, label, wanted: Filter| Button::labelled(id, words.get(label), Own(Command::Filter(wanted)));
    let results = [
        ("filter-all", Msg::FilterAll, Results::All),
        ("filter-wins", Msg::FilterWins, Results::Wins),
        ("filter-near-misses", Msg::FilterNearMisses, Results::NearMisses),
    ];
    let results = results.map(|(id, label, results)| {
        let choice = button(id, label, Filter { results, ..filter.clone() }).chosen(results == filter.results);
        if results == Results::NearMisses { choice.with_tooltip(words.get(Msg::AboutNearMisses)) } else { choice }
    });
    ui.buttons_left(&mut row, results.into());
    row.cut_left(ui.px(GAP));
    let without_flags = Filter { is_without_flags: !filter.is_without_flags, ..filter.clone() };
    ui.buttons_left(
        &mut row,
        vec![button("filter-no-flags", Msg::WithoutFlags, without_flags).chosen(filter.is_without_flags)],
    );

    // Until something is imported there is nothing to choose.
    if !page.sources.is_empty() || filter.source != Source::Any || filter.whose != Whose::Anyone {
        let menu = |id, label, menu| {
            Button::labelled(id, label, Own(Command::Ask(Question::Choose(menu, 0)))).with_icon(Svg::IconDown)
        };
        let player = ui.fonts.shorten(&player_name(&filter.whose, words), ui.font(Style::Strong), ui.px(NAME_WIDTH));
        let menus = vec![
            menu("filter-source", source_name(filter.source, words), Menu::Source).chosen(filter.source != Source::Any),
            menu("filter-player", player, Menu::Player).chosen(filter.whose != Whose::Anyone),
        ];
        ui.buttons_right(&mut row, menus);
    }
}

fn draw_foot(ui: &mut ScreenUi<Command>, mut row: Rect, filter: &Filter, page: &Page) {
    let words = ui.words;
    if page.restarts > 0 {
        let message = if filter.shows_restarts { Msg::HideRestarts } else { Msg::ShowRestarts };
        let switched = Own(Command::Filter(Filter { shows_restarts: !filter.shows_restarts, ..filter.clone() }));
        ui.buttons_left(
            &mut row,
            vec![Button::labelled("restarts", words.with(message, vec![("count", page.restarts.into())]), switched)],
        );
    }
    let end = page.first + page.rows.len();
    let pages = vec![
        Button::icon("page-up", Svg::IconUp, words.get(Msg::PageUp), Own(Command::Page(-1))).enabled(page.first > 0),
        Button::icon("page-down", Svg::IconDown, words.get(Msg::PageDown), Own(Command::Page(1)))
            .enabled(end < page.count),
    ];
    ui.buttons_right(&mut row, pages);
    if page.count > 0 {
        let range = say!(words, ListRange, first = page.first + 1, last = end, count = page.count);
        ui.text(&range, row, Align::Right, Style::Small, ui.theme.muted);
    }
}

/// `rows` are as many as fit.
pub fn draw(ui: &mut ScreenUi<Command>, card: Rect, rows: usize, query: &Query, page: &Page, is_expert: bool) {
    ui.card(card);
    let mut room = card.inset(ui.px(GAP));
    draw_filters(ui, ui.control_row(&mut room), &query.filter, page);
    let foot = room.cut_bottom(ui.px(ROW));
    if page.rows.is_empty() {
        ui.text(&ui.words.get(Msg::FilterEmpty), room, Align::Centre, Style::Body, ui.theme.muted);
    } else {
        let rows = &page.rows[..rows.min(page.rows.len())];
        Table { rows, listed: Some((query.order, page.first)), has_players: !page.players.is_empty(), is_expert }
            .draw(ui, room);
    }
    draw_foot(ui, foot, &query.filter, page);
}

/// The choices of a filter, of which the `shown` page is drawn.
pub fn draw_menu(ui: &mut ScreenUi<Command>, menu: Menu, shown: usize, filter: &Filter, page: &Page) {
    let words = ui.words;
    let (title, choices): (_, Vec<(String, Filter)>) = match menu {
        Menu::Source => {
            let sources = [Source::Any].into_iter().chain(page.sources.iter().copied().skip(1));
            (
                Msg::FilterSource,
                sources.map(|source| (source_name(source, words), Filter { source, ..filter.clone() })).collect(),
            )
        }
        Menu::Player => {
            let all = [Whose::Anyone, Whose::Own].into_iter().chain(page.players.iter().cloned().map(Whose::Named));
            (
                Msg::ColumnPlayer,
                all.map(|whose| (player_name(&whose, words), Filter { whose, ..filter.clone() })).collect(),
            )
        }
    };
    ui.dialog(title, DialogWidth::Medium, Own(Command::Keep), |ui, room| {
        let numbered: Vec<_> = choices.iter().enumerate().skip(shown * MENU_CHOICES).take(MENU_CHOICES).collect();
        for choices in numbered.chunks(MENU_COLUMNS) {
            for (place, (index, (label, wanted))) in ui.control_row(room).columns(MENU_COLUMNS, ui.px(GAP)).zip(choices)
            {
                let choice =
                    Button::labelled(format!("choice-{index}"), label.clone(), Own(Command::Filter(wanted.clone())));
                ui.button(place, choice.chosen(wanted == filter));
            }
            room.cut_top(ui.px(GAP));
        }
        if choices.len() > MENU_CHOICES {
            let turn = |id, icon, label, to| {
                Button::icon(id, icon, words.get(label), Own(Command::Ask(Question::Choose(menu, to))))
            };
            let back = turn("choices-back", Svg::IconLeft, Msg::LessonBack, shown.saturating_sub(1)).enabled(shown > 0);
            let on = turn("choices-on", Svg::IconRight, Msg::LessonNext, shown + 1)
                .enabled((shown + 1) * MENU_CHOICES < choices.len());
            ui.buttons_right(&mut ui.control_row(room), vec![back, on]);
        }
    });
}
