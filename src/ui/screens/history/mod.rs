//! Past games, records and statistics, for each size and mode.

mod answers;
mod chart;
mod command;
mod dialogs;
mod list;
mod places;
mod progress;
mod records;
mod table;
mod today;

use super::screen::Message::Own;
use super::screen::{Effect, KeyPress, Screen, ScreenEvent, ScreenKind, ScreenUi};
use super::slowness;
use super::watch::{List, Place, Watch};
use crate::coach::{Finding, Summed};
use crate::play::{self, Change, Page, Query, Recording, Session};
use crate::replay::Category;
use crate::store::{Ending, GameKey, Order, SortKey};
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Align, BAR, Button, CONTROL, GAP, Look, Style};
use crate::ui::notice::{Notice, cancel_import_button};
use crate::ui::paint::{Rect, Svg};
use crate::words::{Msg, say};
use crate::work::Job;
use answers::Answers;
use command::{Command, Deletion, Question, Tab};
use places::Places;

const TABS: [(&str, Msg, Tab); 4] = [
    ("tab-games", Msg::TabGames, Tab::Games),
    ("tab-progress", Msg::TabProgress, Tab::Progress),
    ("tab-records", Msg::TabRecords, Tab::Records),
    ("tab-slowness", Msg::Analysis, Tab::Slowness),
];

/// A game that is being fetched for the viewer.
#[derive(Default)]
struct Opening {
    recording: Job<Option<Recording>>,
    place: Option<Place>,
    example: Option<Finding>,
}

pub struct HistoryScreen {
    query: Query,
    first: usize,
    tab: Tab,
    answers: Answers,
    question: Option<Question>,
    opening: Opening,
}

impl HistoryScreen {
    pub fn new(session: &Session) -> Self {
        Self {
            query: Query::new(session.live().replay().category()),
            first: 0,
            tab: Tab::Games,
            answers: Answers::default(),
            question: None,
            opening: Opening::default(),
        }
    }

    pub fn at_records(self) -> Self {
        Self { tab: Tab::Records, ..self }
    }

    /// There is no page while there are no games to show.
    fn page(&self) -> Option<&Page> {
        self.answers.page.as_ref().filter(|page| !page.categories.is_empty())
    }

    fn step_category(&mut self, by: isize) -> Option<()> {
        let Page { categories, category, .. } = self.page()?;
        let shown = categories.iter().position(|known| known == category)?;
        self.query.category = categories[(shown as isize + by).rem_euclid(categories.len() as isize) as usize];
        self.first = 0;
        self.answers.forget();
        Some(())
    }

    fn scroll(&mut self, by: isize) {
        if let Some(page) = self.page()
            && self.tab == Tab::Games
            && self.question.is_none()
        {
            let last_first = page.count - page.rows.len();
            self.first = self.first.min(last_first).saturating_add_signed(by).min(last_first);
        }
    }

    /// A column's first click puts its best first, and the next turns that round.
    fn sort(&mut self, key: SortKey) {
        let is_more_better = matches!(key, SortKey::Date | SortKey::Bbbv | SortKey::Speed | SortKey::Efficiency);
        let order = self.query.order;
        self.query.order =
            Order { key, is_descending: if order.key == key { !order.is_descending } else { is_more_better } };
        self.first = 0;
    }

    fn watch(&mut self, key: GameKey, index: Option<usize>, example: Option<Finding>, context: &Context) {
        let place = self.page().zip(index).map(|(page, index)| Place {
            list: List::Stored(Query { category: page.category, ..self.query.clone() }),
            index,
            count: page.count,
        });
        self.opening = Opening { recording: context.session.library().recording(key), place, example };
    }

    fn draw_note(&self, ui: &mut ScreenUi<Command>, room: Rect, note: Msg) {
        let note = if self.answers.is_loading() { Msg::Loading } else { note };
        ui.text(&ui.words.get(note), room, Align::Centre, Style::Body, ui.theme.muted);
    }

    fn draw_body(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let Some(page) = self.page() else {
            let note = if self.answers.page.is_some() { Msg::HistoryEmpty } else { Msg::HistoryUnreadable };
            return self.draw_note(ui, ui.layout.stage, note);
        };
        let (words, places) = (ui.words, Places::new(context));
        draw_chooser(ui, page);
        let tabs = TABS.map(|(id, label, tab)| {
            Button::labelled(id, words.get(label), Own(Command::Show(tab))).chosen(tab == self.tab)
        });
        ui.card(places.tabs);
        let (mut row, is_expert) = (places.tabs.inset(ui.px(GAP / 2)), context.settings().details);
        let expert = Button::labelled("expert-stats", words.get(Msg::OptionDetails), Own(Command::SwitchMeasures));
        let expert = expert.with_look(Look::Quiet).chosen(is_expert).with_tooltip(words.get(Msg::AboutDetails));
        let place = row.cut_right(ui.button_width(&expert));
        row.cut_right(ui.px(GAP));
        ui.segments(row, tabs.into());
        ui.button(place, expert);
        match (self.tab, self.answers.statistics.get(), self.answers.slowness.get()) {
            (Tab::Games, ..) => {
                match self.answers.today.get() {
                    Some(today) => today::draw(ui, places.today, today),
                    None => ui.card(places.today),
                }
                list::draw(ui, places.list, places.rows, &self.query, page, is_expert);
            }
            (Tab::Progress, Some(category), _) => progress::draw(ui, places.body, category, is_expert),
            (Tab::Records, Some(category), _) => records::draw(ui, places.body, category, is_expert),
            (Tab::Slowness, _, Some(summed)) if summed.games > 0 => draw_slowness(ui, places.body, summed),
            (Tab::Slowness, _, Some(_)) => self.draw_note(ui, places.body, Msg::SlownessEmpty),
            _ => self.draw_note(ui, places.body, Msg::HistoryUnreadable),
        }
    }
}

fn draw_chooser(ui: &mut ScreenUi<Command>, page: &Page) {
    let words = ui.words;
    let name = |category: &Category| words.category(category.spec, words.variant(category.variant));
    // As wide as the longest name, so that the arrows stay under the pointer.
    let width = ui.widest(page.categories.iter().map(name), Style::Heading) + ui.px(2 * CONTROL + 4 * GAP);
    let width = width.min(ui.layout.panel.width - ui.px(2 * 3 * BAR + 2 * GAP));
    let mut chooser = ui.layout.panel.centred(width, ui.px(CONTROL));
    let has_others = page.categories.len() > 1;
    let previous =
        Button::icon("previous-board", Svg::IconLeft, words.get(Msg::PreviousBoard), Own(Command::Category(-1)));
    ui.buttons_left(&mut chooser, vec![previous.enabled(has_others)]);
    let next = Button::icon("next-board", Svg::IconRight, words.get(Msg::NextBoard), Own(Command::Category(1)));
    ui.buttons_right(&mut chooser, vec![next.enabled(has_others)]);
    ui.text(&name(&page.category), chooser, Align::Centre, Style::Heading, ui.theme.text);
}

fn draw_slowness(ui: &mut ScreenUi<Command>, room: Rect, summed: &Summed<GameKey>) {
    let (words, gap) = (ui.words, ui.px(GAP));
    let findings = |ui: &mut ScreenUi<Command>, room: &mut Rect| {
        ui.heading(&words.get(Msg::SlownessFindings), room);
        let findings = summed.findings.iter().map(|&(finding, key)| {
            let share = say!(words, FindingShare, percent = 100 * finding.ms / summed.time.total_ms().max(1));
            (words.join([words.finding(&finding), share]), Own(Command::Example(key, finding)))
        });
        slowness::draw_findings(ui, room, Style::Body, findings.collect());
    };
    let time = |ui: &mut ScreenUi<Command>, room: &mut Rect| {
        let time = words.rough_seconds(summed.time.total_ms());
        ui.heading(&say!(words, SlownessTime, count = summed.games, time = time), room);
        slowness::draw_time(ui, room, &summed.time);
    };
    let width = (room.width - gap) / 2 - 4 * gap;
    let height = ui.height_of(width, findings).max(ui.height_of(width, time)) + 3 * gap;
    let mut room = room.top(height.min(room.height));
    let cards = [room.cut_left(width + 4 * gap), room.cut_right(width + 4 * gap)];
    cards.into_iter().for_each(|card| ui.card(card));
    findings(ui, &mut cards[0].pad(2 * gap, gap));
    time(ui, &mut cards[1].pad(2 * gap, gap));
}

impl Screen for HistoryScreen {
    type Command = Command;

    fn kind(&self) -> ScreenKind {
        ScreenKind::History
    }

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let words = ui.words;
        // Where there are games, the choice of their board takes the title's place.
        let title = if self.page().is_some() { String::new() } else { words.get(Msg::History) };
        let mut room = ui.page_header(&title, Action::Back);
        self.draw_body(ui, context);
        let clear = Own(Command::Ask(Question::Delete(Deletion::Everything)));
        let clear = Button::stacked("clear-history", Svg::IconTrash, words.get(Msg::Clear), clear)
            .with_tooltip(words.get(Msg::ClearHistory));
        let buttons = vec![
            Button::stacked("open-file", Svg::IconOpen, words.get(Msg::Open), Action::OpenFile)
                .with_tooltip(words.get(Msg::OpenFileTitle)),
            Button::stacked("import", Svg::IconImport, words.get(Msg::Import), Action::ImportFolder)
                .with_tooltip(words.get(Msg::ImportFolder)),
            clear.enabled(self.page().is_some_and(|page| page.stored > 0)),
        ];
        ui.buttons_right(&mut room, buttons);
        if let Some(progress) = context.session.import_under_way() {
            ui.footer(words.import_progress(progress), vec![cancel_import_button(words)]);
        } else if let Some(notice) = context.notice {
            notice.draw(ui);
        }
        match self.question.zip(self.page()) {
            Some((Question::Delete(deletion), page)) => dialogs::draw_deletion(ui, deletion, page),
            Some((Question::Choose(menu, shown), page)) => list::draw_menu(ui, menu, shown, &self.query.filter, page),
            None => {}
        }
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        self.question = None;
        match command {
            Command::Category(by) => _ = self.step_category(by),
            Command::Show(tab) => self.tab = tab,
            Command::Page(pages) => self.scroll(pages * Places::new(context).rows as isize),
            Command::Filter(filter) => {
                self.query.filter = filter;
                self.first = 0;
            }
            Command::Sort(key) => self.sort(key),
            Command::Watch(key, index) => self.watch(key, index, None, context),
            Command::Example(key, finding) => self.watch(key, None, Some(finding), context),
            Command::Continue(key) => return vec![Effect::play(play::Start::Continue(key))],
            Command::SetOwn(key, is_own) => return vec![Effect::play(play::HistoryCommand::SetOwn(key, is_own))],
            Command::Ask(question) => self.question = Some(question),
            Command::Confirm(Deletion::Game(game)) => {
                return vec![Effect::play(play::HistoryCommand::Delete(game.key))];
            }
            Command::Confirm(Deletion::Everything) => return vec![Effect::play(play::HistoryCommand::Clear)],
            Command::SwitchMeasures => {
                return vec![Effect::change_settings(context, |settings| settings.details ^= true)];
            }
            Command::Keep => {}
        }
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        match event {
            ScreenEvent::Scroll { rows } => self.scroll(rows as isize),
            ScreenEvent::Changed(Change::History) => self.answers.forget(),
            ScreenEvent::Update => {
                self.answers.update(&self.query, self.first, Places::new(context).rows, self.tab, context);
                // Where a game cannot be read, the store's warning says why.
                if let Some(Ok(found)) = self.opening.recording.take() {
                    let Opening { place, example, .. } = std::mem::take(&mut self.opening);
                    let watch = |recording| Effect::watch(Watch { recording, place, example });
                    return vec![found.map_or(Effect::Notify(Notice::Passing(Msg::GameGone)), watch)];
                }
            }
            _ => {}
        }
        Vec::new()
    }

    fn command_for_key(&self, press: KeyPress) -> Option<Command> {
        let deletion = match press.key.name_if_bare() {
            "Escape" if self.question.is_some() => return Some(Command::Keep),
            _ if self.question.is_some() => return None,
            "Left" => return Some(Command::Category(-1)),
            "Right" => return Some(Command::Category(1)),
            "PageUp" => return Some(Command::Page(-1)),
            "PageDown" => return Some(Command::Page(1)),
            "Delete" => match press.focus {
                Some(focus) => (self.page()?.rows.iter())
                    .find(|row| row.game.ending() != Ending::Playing && table::is_in_row(row.id, focus))
                    .map(|row| Deletion::Game(row.game)),
                None => (self.page()?.stored > 0).then_some(Deletion::Everything),
            },
            _ => None,
        };
        deletion.map(|deletion| Command::Ask(Question::Delete(deletion)))
    }
}
