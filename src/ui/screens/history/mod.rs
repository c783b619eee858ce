//! Statistics and past games, for each size and mode.

mod chart;
mod command;
mod figures;
mod list;
mod places;

use super::screen::Message::Own;
use super::screen::{Effect, KeyPress, Screen, ScreenEvent, ScreenKind, ScreenUi};
use crate::board::Spec;
use crate::generate::Mode;
use crate::play::{self, Category, Change, Recording, Session};
use crate::store::Summary;
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Align, Button, DialogWidth, GAP, Style};
use crate::ui::notice::Notice;
use crate::ui::paint::Svg;
use crate::words::{Msg, date, say};
use crate::work::Awaited;
use command::{Command, Deletion};
use list::List;
use places::Places;

pub struct HistoryScreen {
    loading: Awaited<Option<Vec<Category>>>,
    /// `None` until it is loaded, and where it cannot be.
    categories: Option<Vec<Category>>,
    wanted: (Spec, Mode),
    list: List,
    asking: Option<Deletion>,
    opening: Awaited<Option<Option<Recording>>>,
}

impl HistoryScreen {
    pub fn new(session: &Session) -> Self {
        let recipe = session.live().recipe();
        Self {
            loading: session.statistics().into(),
            categories: None,
            wanted: (recipe.spec, recipe.mode),
            list: List::default(),
            asking: None,
            opening: Awaited::None,
        }
    }

    fn all(&self) -> &[Category] {
        self.categories.as_deref().unwrap_or_default()
    }

    /// Which category is shown: the wanted one, or else the one that was last played.
    fn shown(&self) -> Option<usize> {
        let all = self.all();
        let wanted = all.iter().position(|category| (category.spec, category.mode) == self.wanted);
        wanted.or_else(|| (0..all.len()).max_by_key(|&index| all[index].games.last().map(|game| game.id)))
    }

    fn step_category(&mut self, by: isize) {
        if let Some(shown) = self.shown() {
            let next = &self.all()[(shown as isize + by).rem_euclid(self.all().len() as isize) as usize];
            self.wanted = (next.spec, next.mode);
            self.list.first = 0;
        }
    }

    fn scroll(&mut self, by: isize, rows: usize) {
        if let (Some(shown), Some(all)) = (self.shown(), &self.categories) {
            self.list.scroll(by, &all[shown], rows);
        }
    }

    fn draw_body(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let Some(category) = self.shown().map(|shown| &self.all()[shown]) else {
            let note = match self.categories {
                _ if self.loading.is_working() => Msg::Loading,
                None => Msg::HistoryUnreadable,
                Some(_) => Msg::HistoryEmpty,
            };
            return ui.text(&ui.words.get(note), ui.layout.stage, Align::Centre, Style::Body, ui.theme.muted);
        };
        let places = Places::new(context);
        figures::draw_chooser(ui, self.all(), category);
        figures::draw(ui, places.figures, category);
        chart::draw(ui, places.chart, category);
        self.list.draw(ui, &places, category);
    }

    fn game(&self, id: i64) -> Option<&Summary> {
        self.all().iter().flat_map(|category| &category.games).find(|game| game.id == id)
    }

    fn has_games(&self) -> bool {
        self.all().iter().any(|category| !category.games.is_empty())
    }

    fn draw_question(&self, ui: &mut ScreenUi<Command>, deletion: Deletion) {
        let words = ui.words;
        let (title, question, confirm) = match deletion {
            Deletion::Everything => {
                let count: usize = self.all().iter().map(|category| category.games.len()).sum();
                (Msg::ClearHistory, say!(words, ClearQuestion, count = count), Msg::ClearConfirm)
            }
            Deletion::Game(id) => {
                let Some(game) = self.game(id) else { return };
                let result = words.get(list::result(game));
                let question = say!(
                    words,
                    DeleteQuestion,
                    date = date(game.started_at),
                    result = result,
                    time = words.duration(game.time_ms)
                );
                (Msg::DeleteGame, question, Msg::DeleteConfirm)
            }
        };
        ui.dialog(title, DialogWidth::Narrow, Own(Command::Keep), |ui, room| {
            ui.paragraph(&question, room, Style::Body, ui.theme.text);
            room.cut_top(ui.px(2 * GAP));
            let delete = Button::labelled("confirm", words.get(confirm), Own(Command::Confirm(deletion)));
            let keep = Button::labelled("keep", words.get(Msg::ClearKeep), Own(Command::Keep)).accented(true);
            ui.buttons_right(&mut ui.control_row(room), vec![delete, keep]);
        });
    }
}

impl Screen for HistoryScreen {
    type Command = Command;

    fn kind(&self) -> ScreenKind {
        ScreenKind::History
    }

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let words = ui.words;
        let mut room = ui.top_bar();
        ui.text(&words.get(Msg::History), room.pad(ui.px(GAP), 0), Align::Left, Style::Title, ui.theme.text);
        self.draw_body(ui, context);
        let clear = Button::icon(
            "clear-history",
            Svg::IconTrash,
            words.get(Msg::ClearHistory),
            Own(Command::Ask(Deletion::Everything)),
        );
        let buttons = vec![
            Button::icon("open-file", Svg::IconOpen, words.get(Msg::OpenFile), Action::OpenFile),
            clear.enabled(self.has_games()),
            Button::icon("close", Svg::IconClose, words.get(Msg::Close), Action::Back),
        ];
        ui.buttons_right(&mut room, buttons);
        if let Some(notice) = context.notice {
            notice.draw(ui);
        }
        if let Some(deletion) = self.asking {
            self.draw_question(ui, deletion);
        }
    }

    fn command(&mut self, command: Command, context: &Context) -> Option<Effect> {
        self.asking = None;
        let rows = Places::new(context).rows;
        match command {
            Command::Category(by) => self.step_category(by),
            Command::Show(tab) => self.list = List { tab, first: 0 },
            Command::Page(pages) => self.scroll(pages * rows as isize, rows),
            Command::Watch(key) => self.opening = context.session.stored_recording(key).into(),
            Command::Continue(key) => return Some(Effect::Play(play::Command::Continue(key))),
            Command::Ask(deletion) => self.asking = Some(deletion),
            Command::Confirm(Deletion::Game(id)) => {
                return Some(Effect::Play(play::Command::Delete { id, key: self.game(id)?.key }));
            }
            Command::Confirm(Deletion::Everything) => return Some(Effect::Play(play::Command::ClearHistory)),
            Command::Keep => {}
        }
        None
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Option<Effect> {
        match event {
            ScreenEvent::Scroll { rows } => self.scroll(rows as isize, Places::new(context).rows),
            ScreenEvent::Changed(Change::History) => self.loading = context.session.statistics().into(),
            ScreenEvent::Update => {
                if let Some(loaded) = self.loading.take() {
                    self.categories = loaded;
                }
                // Where a game cannot be read, the store's warning says why.
                let recording = self.opening.take()??;
                return Some(recording.map_or(Effect::Notify(Notice::Passing(Msg::GameGone)), Effect::Watch));
            }
            _ => {}
        }
        None
    }

    fn command_for_key(&self, press: KeyPress) -> Option<Command> {
        match press.key.name_if_bare() {
            "Escape" if self.asking.is_some() => Some(Command::Keep),
            _ if self.asking.is_some() => None,
            "Left" => Some(Command::Category(-1)),
            "Right" => Some(Command::Category(1)),
            "PageUp" => Some(Command::Page(-1)),
            "PageDown" => Some(Command::Page(1)),
            "Delete" => match press.focus.and_then(list::game_of_control) {
                Some(id) => self.game(id).map(|_| Command::Ask(Deletion::Game(id))),
                None => self.has_games().then_some(Command::Ask(Deletion::Everything)),
            },
            _ => None,
        }
    }
}
