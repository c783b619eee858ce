//! Statistics and past games, for each size and mode.

mod chart;
mod list;

use std::time::Duration;

use super::{Outcome, Screen, Viewer};
use crate::board::Spec;
use crate::formats::Origin;
use crate::generate::Mode;
use crate::replay::Replay;
use crate::store::Category;
use crate::ui::action::Action;
use crate::ui::app::Desk;
use crate::ui::draw::{Align, Button, CONTROL, GAP, Rect, Style, Svg, Ui};
use crate::ui::{Key, Layout, panel};
use crate::words::{Msg, ratio, say, seconds};
use crate::work::{Awaited, Job};
use list::List;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Category(isize),
    ShowBest(bool),
    Page(isize),
    Watch { id: i64, started_at: Option<i64> },
    AskToClear,
    Clear,
    Keep,
}

fn action(command: Command) -> Action {
    Action::Screen(super::Command::History(command))
}

pub struct History {
    games: Awaited<Option<Vec<Category>>>,
    shown: (Spec, Mode),
    list: List,
    is_confirming: bool,
    opening: Option<(Job<Option<Replay>>, Origin)>,
}

impl History {
    pub fn new(desk: &Desk) -> Self {
        let recipe = desk.table.live.recipe();
        let games = desk.store.statistics().into();
        Self { games, shown: (recipe.spec, recipe.mode), list: List::default(), is_confirming: false, opening: None }
    }

    /// The categories, and which of them is shown.
    fn categories(&self) -> (&[Category], usize) {
        let Some(Some(all)) = self.games.get() else { return (&[], 0) };
        let shown = all.iter().position(|category| (category.spec, category.mode) == self.shown);
        let latest = || (0..all.len()).max_by_key(|&index| all[index].games.last().map(|game| game.id));
        (all, shown.or_else(latest).unwrap_or(0))
    }

    fn scroll(&mut self, rows: isize, desk: &Desk) {
        let (all, shown) = self.categories();
        let count = all.get(shown).map_or(0, |category| self.list.count(category));
        self.list.scroll(rows, count, &desk.appearance.layout);
    }

    fn draw_category(&self, ui: &mut Ui, category: &Category, has_others: bool) {
        let (theme, words, layout, gap) = (ui.theme, ui.words, ui.appearance.layout, ui.px(GAP));
        let mut chooser = layout.panel.centred(ui.px(340), ui.px(CONTROL));
        let previous = Button::icon(Svg::IconLeft, Msg::PreviousBoard, action(Command::Category(-1)));
        ui.button(chooser.cut_left(ui.px(CONTROL)), previous.enabled(has_others));
        let next = Button::icon(Svg::IconRight, Msg::NextBoard, action(Command::Category(1)));
        ui.button(chooser.cut_right(ui.px(CONTROL)), next.enabled(has_others));
        let name = say!(words, Category, board = words.board(category.spec), mode = words.mode(category.mode));
        ui.text(&name, chooser, Align::Centre, Style::Strong, theme.text);

        let (tiles, chart, list) = parts(&layout);
        let played = category.games.len();
        let figures = [
            (words.get(Msg::StatPlayed), played.to_string()),
            (say!(words, StatWon, percent = 100 * category.won / played), category.won.to_string()),
            (say!(words, StatStreak, best = category.best_streak), category.streak.to_string()),
            (words.get(Msg::StatBest), category.best_ms().map_or("–".into(), seconds)),
            (words.get(Msg::MeasureSpeed), ratio(category.speed)),
            (words.get(Msg::StatEfficiency), ratio(category.efficiency)),
        ];
        for (tile, (label, value)) in tiles.columns(figures.len(), gap).zip(figures) {
            ui.card(tile);
            let mut inside = tile.pad(gap / 2, gap);
            ui.text(&label, inside.cut_bottom(ui.px(18)), Align::Centre, Style::Small, theme.muted);
            ui.text(&value, inside, Align::Centre, Style::Title, theme.text);
        }
        chart::draw(ui, chart, category);
        self.list.draw(ui, list, category);
    }

    fn draw_confirmation(&self, ui: &mut Ui) {
        let (theme, words) = (ui.theme, ui.words);
        let count: usize = self.categories().0.iter().map(|category| category.games.len()).sum();
        ui.dialog_closed_by(Msg::ClearHistory, 420, action(Command::Keep), |ui, room| {
            ui.paragraph(&say!(words, ClearQuestion, count = count), room, Style::Body, theme.text);
            room.cut_top(ui.px(2 * GAP));
            let keep = Button::label(words.get(Msg::ClearKeep), action(Command::Keep)).accented(true);
            let clear = Button::label(words.get(Msg::ClearConfirm), action(Command::Clear));
            ui.buttons_right(&mut room.cut_top(ui.px(CONTROL)), vec![clear, keep]);
        });
    }
}

/// The places of the figures, the chart and the list.
fn parts(layout: &Layout) -> (Rect, Rect, Rect) {
    let (gap, mut body) = (layout.px(GAP), layout.window);
    body.cut_top(layout.panel.height);
    let mut body = body.centred(body.width.min(layout.px(1200)), body.height).inset(gap);
    let tiles = body.cut_top(layout.px(64));
    body.cut_top(gap);
    let chart = body.cut_top((body.height * 3 / 10).max(layout.px(120)));
    body.cut_top(gap);
    (tiles, chart, body)
}

impl Screen for History {
    fn name(&self) -> &'static str {
        "history"
    }

    fn is_page(&self) -> bool {
        true
    }

    fn draw(&self, ui: &mut Ui, desk: &Desk) {
        let (all, shown) = self.categories();
        let mut room = panel::background(ui);
        let title = room.cut_left(ui.px(180)).pad(ui.px(GAP), 0);
        ui.text(&ui.words.get(Msg::History), title, Align::Left, Style::Title, ui.theme.text);
        if let Some(category) = all.get(shown) {
            self.draw_category(ui, category, all.len() > 1);
        } else {
            let note = match self.games.get() {
                None => Msg::Loading,
                Some(None) => Msg::HistoryUnreadable,
                Some(Some(_)) => Msg::HistoryEmpty,
            };
            ui.text(&ui.words.get(note), desk.appearance.layout.stage, Align::Centre, Style::Body, ui.theme.muted);
        }
        let clear =
            Button::icon(Svg::IconTrash, Msg::ClearHistory, action(Command::AskToClear)).enabled(!all.is_empty());
        ui.buttons_right(
            &mut room,
            vec![
                Button::icon(Svg::IconOpen, Msg::OpenFile, Action::OpenFile),
                clear,
                Button::icon(Svg::IconClose, Msg::Close, Action::Back),
            ],
        );
        if self.is_confirming {
            self.draw_confirmation(ui);
        }
    }

    fn command(&mut self, command: super::Command, desk: &mut Desk) -> Outcome {
        let super::Command::History(command) = command else { return Outcome::Stay };
        self.is_confirming = command == Command::AskToClear;
        match command {
            Command::Category(step) => {
                let (all, shown) = self.categories();
                if let Some(next) = all.get((shown as isize + step).rem_euclid(all.len().max(1) as isize) as usize) {
                    (self.shown, self.list.first) = ((next.spec, next.mode), 0);
                }
            }
            Command::ShowBest(shows_best) => self.list = List { shows_best, first: 0 },
            Command::Page(pages) => self.scroll(pages * list::rows(&desk.appearance.layout) as isize, desk),
            Command::Watch { id, started_at } => {
                self.opening = Some((desk.store.replay(id), Origin { started_at, ..Origin::default() }))
            }
            Command::Clear => {
                desk.store.clear_history();
                *self = Self::new(desk);
            }
            Command::AskToClear | Command::Keep => {}
        }
        Outcome::Stay
    }

    fn key(&mut self, key: &Key, _: Option<Action>, desk: &mut Desk) -> Option<Outcome> {
        let command = match (key.name.as_str(), self.is_confirming) {
            ("Escape", true) => Command::Keep,
            ("Left", false) => Command::Category(-1),
            ("Right", false) => Command::Category(1),
            ("PageUp", false) => Command::Page(-1),
            ("PageDown", false) => Command::Page(1),
            ("Delete", false) if !self.categories().0.is_empty() => Command::AskToClear,
            _ => return None,
        };
        Some(self.command(super::Command::History(command), desk))
    }

    fn wheel(&mut self, steps: i32, desk: &Desk) {
        self.scroll((steps as isize).saturating_mul(-3), desk);
    }

    fn update(&mut self, desk: &mut Desk, patience: Duration) -> Outcome {
        self.games.collect(patience);
        let Some(answer) = self.opening.as_ref().and_then(|(job, _)| job.answer(patience)) else {
            return Outcome::Stay;
        };
        let origin = self.opening.take().map(|(_, origin)| origin).unwrap_or_default();
        // Where it cannot be read, the notice under the board says why.
        answer.map_or(Outcome::CloseAll, |replay| Outcome::Open(Box::new(Viewer::new(replay, origin, desk))))
    }
}
