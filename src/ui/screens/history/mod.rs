//! Past games, records and statistics, for each size and mode.

mod answers;
mod bounds;
mod chart;
mod command;
mod list;
mod overview;
mod patterns;
mod places;
mod progress;
mod records;
mod summed;
mod table;
mod today;

use super::live_progress::LiveProgress;
use super::screen::{Effect, KeyPress, Message, Own, Screen, ScreenEvent, ScreenKind};
use super::watch::{List, Place, Watch};
use crate::coach::Finding;
use crate::play::{self, Change, Page, Query, Recording, Session};
use crate::replay::Category;
use crate::store::{Ending, GameKey, Order, SortKey};
use crate::text::printable;
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Align, BAR, BUTTON, Button, Edit, GAP, Look, Style};
use crate::ui::notice::{Notice, cancel_import_button};
use crate::ui::paint::{Rect, Svg};
use crate::words::Msg;
use crate::work::Job;
use answers::Answers;
use command::{Command, Deletion, HistoryUi, Menu, Question, Tab};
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
    progress: LiveProgress,
    /// The bounds that are in force, as they were typed.
    bounds: bounds::Texts,
}

impl HistoryScreen {
    pub fn new(session: &Session) -> Self {
        Self {
            query: Query::new(session.live().replay().category()),
            first: 0,
            tab: Tab::Overview,
            answers: Answers::default(),
            question: None,
            opening: Opening::default(),
            progress: LiveProgress::new(session),
            bounds: Default::default(),
        }
    }

    /// There is no page while there are no games to show.
    fn page(&self) -> Option<&Page> {
        self.answers.page.as_ref().filter(|page| !page.categories.is_empty())
    }

    fn step_category(&mut self, by: isize) -> Option<()> {
        let Page { categories, category, .. } = self.page()?;
        let shown = categories.iter().position(|known| known == category)?;
        self.show_category(categories[(shown as isize + by).rem_euclid(categories.len() as isize) as usize]);
        Some(())
    }

    fn show_category(&mut self, category: Category) {
        (self.query.category, self.first) = (category, 0);
        self.answers.forget();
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

    fn draw_note(&self, ui: &mut HistoryUi, room: Rect, note: Msg) {
        let note = if self.answers.is_loading() { Msg::Loading } else { note };
        ui.text(&ui.words.get(note), room, Align::Centre, Style::Body, ui.theme.muted);
    }

    fn draw_header(&self, ui: &mut HistoryUi) {
        let (words, panel) = (ui.words, ui.layout.panel);
        let mut room = match self.page() {
            Some(page) if self.tab == Tab::Overview => {
                let mut room = ui.page_header(&words.get(Msg::History), Action::Back);
                let board = board_button(ui, page);
                return ui.button(room.cut_right(ui.button_width(&board).min(panel.width * 2 / 5)), board);
            }
            Some(page) => {
                let room = ui.page_header("", Own(Command::Show(Tab::Overview)));
                ui.scene.title = words.get(Msg::AllGames);
                let board = board_button(ui, page);
                ui.button(panel.centred(ui.button_width(&board).min(panel.width * 2 / 5), room.height), board);
                room
            }
            None => ui.page_header(&words.get(Msg::History), Action::Back),
        };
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
    }

    fn draw_body(&self, ui: &mut HistoryUi, context: &Context) {
        let Some(page) = self.page() else {
            return match self.answers.page {
                Some(_) if !self.answers.is_loading() => draw_empty(ui),
                _ => self.draw_note(ui, ui.layout.stage, Msg::HistoryUnreadable),
            };
        };
        let (words, places) = (ui.words, Places::new(context));
        if self.tab == Tab::Overview {
            let today = context.session.now().today();
            return overview::draw(ui, places.whole, page, self.answers.overview.get(), self.progress.get(), today);
        }
        ui.card(places.tabs);
        let (mut row, is_expert) = (places.tabs.inset(ui.px(GAP / 2)), context.settings().details);
        let flip = Message::setting(|settings| settings.details ^= true);
        let expert = Button::labelled("expert-stats", words.get(Msg::OptionDetails), flip);
        let expert = expert.with_look(Look::Quiet).chosen(is_expert).with_tooltip(words.get(Msg::AboutDetails));
        let place = row.cut_right(ui.button_width(&expert));
        row.cut_right(ui.px(GAP));
        ui.segments(row, ui.tabs(&TABS, self.tab, |tab| Own(Command::Show(tab))));
        ui.button(place, expert);
        match (self.tab, self.answers.statistics.get(), &self.answers.slowness) {
            (Tab::Games, ..) => {
                match self.answers.today.get() {
                    Some(today) => today::draw(ui, places.today, today),
                    None => ui.card(places.today),
                }
                list::draw(ui, places.list, places.rows, &self.query, page, is_expert);
            }
            (Tab::Progress, Some(category), _) => progress::draw(ui, places.body, category, is_expert),
            (Tab::Records, ..) if let Some(held) = self.answers.records.get() => {
                records::draw(ui, places.body, held, is_expert)
            }
            (Tab::Slowness, _, Some(summed)) if summed.games > 0 => summed::draw(ui, places.body, summed),
            (Tab::Slowness, _, Some(_)) => self.draw_note(ui, places.body, Msg::SlownessEmpty),
            _ => self.draw_note(ui, places.body, Msg::HistoryUnreadable),
        }
    }
}

fn draw_empty(ui: &mut HistoryUi) {
    let (stage, face) = (ui.layout.stage, ui.px(2 * BAR));
    let mut room = stage.centred(stage.width, face + ui.px(BAR + BUTTON));
    ui.art(Svg::FacePlaying, room.cut_top(face), face * 3 / 4, ui.theme.text);
    let line = room.cut_top(ui.px(BAR - GAP));
    ui.text(&ui.words.get(Msg::HistoryEmpty), line, Align::Centre, Style::Heading, ui.theme.text);
    let play = Button::labelled("play", ui.words.get(Msg::Play), Action::Back).main(true);
    ui.button(room.foot(ui.px(BUTTON)).centred(ui.px(3 * BAR), ui.px(BUTTON)), play);
}

fn board_button(ui: &HistoryUi, page: &Page) -> Button<Message<Command>> {
    let ask = Own(Command::Ask(Question::Choose(Menu::Board, 0)));
    Button::labelled("choose-board", list::board_name(page.category, ui.words), ask).with_icon(Svg::IconDown)
}

impl Screen for HistoryScreen {
    type Command = Command;
    const KIND: ScreenKind = ScreenKind::History;

    fn draw(&self, ui: &mut HistoryUi, context: &Context) {
        self.draw_header(ui);
        self.draw_body(ui, context);
        if let Some(progress) = context.session.import_under_way() {
            ui.footer(ui.words.import_progress(progress), vec![cancel_import_button(ui.words)]);
        } else if let Some(notice) = context.notices.shown() {
            notice.draw(ui);
        }
        match (&self.question, self.page()) {
            (Some(Question::Bounds(form)), _) => bounds::draw(ui, form, context.session.now().today()),
            (&Some(Question::Delete(deletion)), Some(page)) => list::draw_deletion(ui, deletion, page),
            (&Some(Question::Choose(menu, at)), Some(page)) => list::draw_menu(ui, menu, at, &self.query.filter, page),
            _ => {}
        }
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        let open = self.question.take();
        match command {
            Command::Category(by) => _ = self.step_category(by),
            Command::Board(category) => self.show_category(category),
            Command::SelectBound(field) => {
                let texts = if let Some(Question::Bounds(form)) = open { form.texts } else { self.bounds.clone() };
                self.question = Some(Question::Bounds(bounds::form(texts)));
                return vec![Effect::Focus(bounds::FIELDS[field].0)];
            }
            Command::Narrow(texts) => match bounds::parse(&texts) {
                Ok(bounds) => (self.query.filter.bounds, self.bounds, self.first) = (bounds, texts, 0),
                Err(_) => self.question = Some(Question::Bounds(bounds::form(texts))),
            },
            Command::Show(tab) => self.tab = tab,
            Command::Page(pages) => self.scroll(pages * Places::new(context).rows as isize),
            Command::Filter(filter) => (self.query.filter, self.first) = (filter, 0),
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
            Command::Keep => {}
        }
        Vec::new()
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        self.progress.follow(event, context);
        match event {
            ScreenEvent::FocusMoved if let Some(Question::Bounds(form)) = &mut self.question => form.typing = None,
            ScreenEvent::Pasted(text, focus)
                if let Some(Question::Bounds(form)) = &mut self.question
                    && let Some(field) = form.focused(focus) =>
            {
                form.edit(field, Edit::Insert(printable(text.trim())))
            }
            // The weakness that it names may have changed.
            ScreenEvent::Changed(Change::Studied) => self.answers.is_slowness_fresh = false,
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
            _ if let Some(Question::Bounds(form)) = &self.question => return bounds::command_for_key(form, press),
            "Escape" if self.tab != Tab::Overview && self.page().is_some() => {
                return Some(Command::Show(Tab::Overview));
            }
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
