//! A category's name and its totals.

use super::command::Command;
use crate::play::Category;
use crate::ui::kit::{Align, Button, CONTROL, GAP, Style};
use crate::ui::paint::{Rect, Svg};
use crate::ui::screens::screen::Message::Own;
use crate::ui::screens::screen::ScreenUi;
use crate::words::{Msg, exact_clock, ratio, say};

pub fn draw_chooser(ui: &mut ScreenUi<Command>, all: &[Category], shown: &Category) {
    let words = ui.words;
    let name = |category: &Category| words.category(category.spec, words.mode(category.mode));
    // As wide as the longest name, so that the arrows stay under the pointer.
    let width = ui.widest(all.iter().map(name), Style::Strong) + ui.px(2 * CONTROL + 4 * GAP);
    let mut chooser = ui.layout.panel.centred(width, ui.px(CONTROL));
    let previous =
        Button::icon("previous-board", Svg::IconLeft, words.get(Msg::PreviousBoard), Own(Command::Category(-1)));
    ui.buttons_left(&mut chooser, vec![previous.enabled(all.len() > 1)]);
    let next = Button::icon("next-board", Svg::IconRight, words.get(Msg::NextBoard), Own(Command::Category(1)));
    ui.buttons_right(&mut chooser, vec![next.enabled(all.len() > 1)]);
    ui.text(&name(shown), chooser, Align::Centre, Style::Strong, ui.theme.text);
}

pub fn draw(ui: &mut ScreenUi<Command>, room: Rect, category: &Category) {
    let (theme, words) = (ui.theme, ui.words);
    let gap = ui.px(GAP);
    let played = category.games.len();
    let figures = [
        (words.get(Msg::StatPlayed), played.to_string()),
        (say!(words, StatWon, percent = 100 * category.won / played.max(1)), category.won.to_string()),
        (say!(words, StatStreak, best = category.best_streak), category.streak.to_string()),
        (words.get(Msg::StatBest), category.best_ms().map_or("–".into(), exact_clock)),
        (words.get(Msg::MeasureSpeed), ratio(category.speed)),
        (words.get(Msg::StatEfficiency), ratio(category.efficiency)),
    ];
    for (card, (label, value)) in room.columns(figures.len(), gap).zip(figures) {
        ui.card(card);
        let mut inside = card.pad(gap / 2, gap);
        ui.text(&label, inside.cut_bottom(ui.line_height(Style::Small)), Align::Centre, Style::Small, theme.muted);
        ui.text(&value, inside, Align::Centre, Style::Title, theme.text);
    }
}
