//! The list of games, with its filters and the dialogs that it opens.

use super::command::{Command, Deletion, HistoryUi, Menu, Question};
use super::table::{self, Table};
use crate::play::{Filter, Page, Query, Results, Source, Whose};
use crate::replay::Category;
use crate::store::Bounds;
use crate::ui::kit::{Align, Button, DialogWidth, GAP, Style};
use crate::ui::paint::{Rect, Svg};
use crate::ui::screens::screen::Own;
use crate::words::{Msg, Words, date, say};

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

fn draw_filters(ui: &mut HistoryUi, mut row: Rect, filter: &Filter, page: &Page) {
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
    let without_flags = button("filter-no-flags", Msg::WithoutFlags, without_flags).chosen(filter.is_without_flags);
    ui.buttons_left(&mut row, vec![without_flags]);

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

fn draw_foot(ui: &mut HistoryUi, mut row: Rect, filter: &Filter, page: &Page) {
    let words = ui.words;
    let is_bounded = filter.bounds != Bounds::default();
    let label = words.get(if is_bounded { Msg::BoundsOn } else { Msg::BoundsOpen });
    let bounds = Button::labelled("filter-bounds", label, Own(Command::SelectBound(0)));
    ui.buttons_left(&mut row, vec![bounds.chosen(is_bounded)]);
    if page.restarts > 0 {
        let message = if filter.shows_restarts { Msg::HideRestarts } else { Msg::ShowRestarts };
        let switched = Own(Command::Filter(Filter { shows_restarts: !filter.shows_restarts, ..filter.clone() }));
        let label = words.with(message, vec![("count", page.restarts.into())]);
        ui.buttons_left(&mut row, vec![Button::labelled("restarts", label, switched)]);
    }
    let shown = page.first..page.first + page.rows.len();
    ui.pager(row, shown, page.count, Own(Command::Page(-1)), Own(Command::Page(1)));
}

/// `rows` are as many as fit.
pub fn draw(ui: &mut HistoryUi, card: Rect, rows: usize, query: &Query, page: &Page, is_expert: bool) {
    ui.card(card);
    let mut room = card.inset(ui.px(GAP));
    draw_filters(ui, ui.control_row(&mut room), &query.filter, page);
    let foot = room.cut_bottom(ui.layout.row);
    if page.rows.is_empty() {
        ui.text(&ui.words.get(Msg::FilterEmpty), room, Align::Centre, Style::Body, ui.theme.muted);
    } else {
        let rows = &page.rows[..rows.min(page.rows.len())];
        Table { rows, listed: Some((query.order, page.first)), has_players: !page.players.is_empty(), is_expert }
            .draw(ui, room);
    }
    draw_foot(ui, foot, &query.filter, page);
}

/// The choices of a list, of which the `shown` page is drawn.
pub fn draw_menu(ui: &mut HistoryUi, menu: Menu, shown: usize, filter: &Filter, page: &Page) {
    let words = ui.words;
    let of_filter = |label, wanted: Filter| (label, wanted == *filter, Command::Filter(wanted));
    let (title, columns, choices): (_, _, Vec<(String, bool, Command)>) = match menu {
        Menu::Board => {
            let choice = |&category| (board_name(category, words), category == page.category, Command::Board(category));
            let (levels, custom): (Vec<&Category>, Vec<&Category>) =
                page.categories.iter().partition(|category| category.spec.level().is_some());
            (Msg::ChooseGame, 2, levels.into_iter().chain(custom).map(choice).collect())
        }
        Menu::Source => {
            let sources = [Source::Any].into_iter().chain(page.sources.iter().copied().skip(1));
            let choice = |source| of_filter(source_name(source, words), Filter { source, ..filter.clone() });
            (Msg::FilterSource, 3, sources.map(choice).collect())
        }
        Menu::Player => {
            let all = [Whose::Anyone, Whose::Own].into_iter().chain(page.players.iter().cloned().map(Whose::Named));
            let choice = |whose| of_filter(player_name(&whose, words), Filter { whose, ..filter.clone() });
            (Msg::ColumnPlayer, 3, all.map(choice).collect())
        }
    };
    ui.dialog(title, DialogWidth::Large, Own(Command::Keep), |ui, room| {
        let buttons = choices.iter().cloned().enumerate().map(|(index, (label, is_chosen, command))| {
            Button::labelled(format!("choice-{index}"), label, Own(command)).chosen(is_chosen)
        });
        ui.choices(room, columns, buttons.collect(), shown, |to| Own(Command::Ask(Question::Choose(menu, to))));
    });
}

pub fn draw_deletion(ui: &mut HistoryUi, deletion: Deletion, page: &Page) {
    let words = ui.words;
    let (title, question, confirm) = match deletion {
        Deletion::Everything => (Msg::ClearHistory, say!(words, ClearQuestion, count = page.stored), Msg::ClearConfirm),
        Deletion::Game(game) => {
            let (result, time) = (words.get(table::result(&game)), words.duration(game.time_ms));
            let question = say!(words, DeleteQuestion, date = date(game.started_at), result = result, time = time);
            (Msg::DeleteGame, question, Msg::DeleteConfirm)
        }
    };
    ui.dialog(title, DialogWidth::Narrow, Own(Command::Keep), |ui, room| {
        ui.paragraph(&question, room, Style::Body, ui.theme.text);
        room.cut_top(ui.px(2 * GAP));
        let delete = Button::labelled("confirm", words.get(confirm), Own(Command::Confirm(deletion)));
        let keep = Button::labelled("keep", words.get(Msg::ClearKeep), Own(Command::Keep)).main(true);
        ui.buttons_right(&mut ui.button_row(room), vec![delete, keep]);
    });
}

pub fn board_name(category: Category, words: &Words) -> String {
    words.board_in(category, words.variant(category.variant))
}
