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
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Align, Button, DialogWidth, GAP, Style};
use crate::ui::paint::Svg;
use crate::words::{Msg, say};
use crate::work::Awaited;
use command::Command;
use list::List;
use places::Places;

const ROWS_A_WHEEL_STEP: isize = 3;

pub struct HistoryScreen {
    loading: Awaited<Option<Vec<Category>>>,
    /// `None` until it is loaded, and where it cannot be.
    categories: Option<Vec<Category>>,
    wanted: (Spec, Mode),
    list: List,
    is_confirming: bool,
    opening: Awaited<Option<Recording>>,
}

impl HistoryScreen {
    pub fn new(session: &Session) -> Self {
        let recipe = session.live().recipe();
        Self {
            loading: session.statistics().into(),
            categories: None,
            wanted: (recipe.spec, recipe.mode),
            list: List::default(),
            is_confirming: false,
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

    fn draw_confirmation(&self, ui: &mut ScreenUi<Command>) {
        let words = ui.words;
        let count: usize = self.all().iter().map(|category| category.games.len()).sum();
        ui.dialog(Msg::ClearHistory, DialogWidth::Narrow, Own(Command::Keep), |ui, room| {
            ui.paragraph(&say!(words, ClearQuestion, count = count), room, Style::Body, ui.theme.text);
            room.cut_top(ui.px(2 * GAP));
            let delete = Button::labelled("confirm", words.get(Msg::ClearConfirm), Own(Command::Clear));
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
        let clear =
            Button::icon("clear-history", Svg::IconTrash, words.get(Msg::ClearHistory), Own(Command::AskToClear));
        let buttons = vec![
            Button::icon("open-file", Svg::IconOpen, words.get(Msg::OpenFile), Action::OpenFile),
            clear.enabled(!self.all().is_empty()),
            Button::icon("close", Svg::IconClose, words.get(Msg::Close), Action::Back),
        ];
        ui.buttons_right(&mut room, buttons);
        if let Some(notice) = context.notice {
            notice.draw(ui);
        }
        if self.is_confirming {
            self.draw_confirmation(ui);
        }
    }

    fn command(&mut self, command: Command, context: &Context) -> Option<Effect> {
        self.is_confirming = false;
        let rows = Places::new(context).rows;
        match command {
            Command::Category(by) => self.step_category(by),
            Command::Show(tab) => self.list = List { tab, first: 0 },
            Command::Page(pages) => self.scroll(pages * rows as isize, rows),
            Command::Watch(id) => self.opening = context.session.stored_recording(id).into(),
            Command::AskToClear => self.is_confirming = true,
            Command::Clear => return Some(Effect::Play(play::Command::ClearHistory)),
            Command::Keep => {}
        }
        None
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Option<Effect> {
        match event {
            ScreenEvent::Wheel(steps) => {
                self.scroll((steps as isize).saturating_mul(-ROWS_A_WHEEL_STEP), Places::new(context).rows);
            }
            ScreenEvent::Changed(Change::History) => self.loading = context.session.statistics().into(),
            ScreenEvent::Update => {
                if let Some(loaded) = self.loading.take() {
                    self.categories = loaded;
                }
                // Where a game cannot be read, a notice says why.
                return self.opening.take().flatten().map(Effect::Watch);
            }
            _ => {}
        }
        None
    }

    fn command_for_key(&self, press: KeyPress) -> Option<Command> {
        match press.key.name.as_str() {
            "Escape" if self.is_confirming => Some(Command::Keep),
            _ if self.is_confirming => None,
            "Left" => Some(Command::Category(-1)),
            "Right" => Some(Command::Category(1)),
            "PageUp" => Some(Command::Page(-1)),
            "PageDown" => Some(Command::Page(1)),
            "Delete" if !self.all().is_empty() => Some(Command::AskToClear),
            _ => None,
        }
    }
}
