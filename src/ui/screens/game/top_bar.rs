//! The panel above the game.

use super::GameUi;
use crate::game::Phase;
use crate::replay::{BoardSource, LiveGame};
use crate::ui::action::Action;
use crate::ui::board::{BoardView, counters};
use crate::ui::context::Context;
use crate::ui::kit::{Align, BAR, Button, Control, GAP, ICON, Role, Style};
use crate::ui::paint::{Colour, Font, Rect, Svg};
use crate::words::{Msg, say};

pub fn draw(ui: &mut GameUi, view: &BoardView, streak: usize, context: &Context) {
    let (words, live) = (ui.words, context.session.live());
    let hides_clock = context.settings().aids.hide_clock && live.game().phase() == Phase::Playing;
    let face = (Msg::NewGame, Action::NewGame.into());
    let elapsed_ms = (!hides_clock).then(|| live.elapsed_ms());
    let [left, mut right] = counters::draw(ui, live.timed(), elapsed_ms, Some(face), view.tutor.is_about_counter());
    draw_board_chooser(ui, left, live);

    let daily = Button::stacked("daily", Svg::IconCalendar, words.get(Msg::ModeDaily), Action::ChooseDaily);
    let daily_width = ui.button_width(&daily);
    let buttons = vec![
        if streak > 0 { daily.with_tooltip(say!(words, DailyStreak, count = streak)) } else { daily },
        Button::stacked("practice", Svg::IconPractice, words.get(Msg::Practice), Action::Practice),
        Button::stacked("history", Svg::IconHistory, words.get(Msg::History), Action::History),
        Button::stacked("menu", Svg::IconMenu, words.get(Msg::Menu), Action::Menu),
    ];
    ui.buttons_right(&mut right, buttons);
    if streak > 0 {
        draw_streak(ui, right.right() + daily_width / 2 + ui.layout.px_or(2 * GAP - 2, GAP + 2), streak);
    }
}

/// The board's name, with its mode under it.
fn draw_board_chooser(ui: &mut GameUi, mut room: Rect, live: &LiveGame) {
    let words = ui.words;
    let (name, mode) = match live.replay().source {
        BoardSource::Daily(daily) => (words.daily_board(daily), say!(words, DailyOf, day = words.day(daily.date))),
        _ => (words.board(live.game().spec()), words.rules(live.recipe().mode, live.recipe().is_strict)),
    };
    let margin = ui.px(GAP + GAP / 2);
    let name_width = ui.width(&name, Style::Heading).min(room.width - 2 * margin - ui.px(ICON + GAP));
    let width = (name_width + ui.px(ICON + GAP / 2)).max(ui.width(&mode, Style::Small)) + 2 * margin;
    let place = room.cut_left(width).centred(width, ui.px(BAR));
    let label = say!(words, Category, board = name.clone(), mode = mode.clone());
    let control = Control::new("choose-board", Role::Button, label, place, Action::ChooseGame);
    ui.filled_control(Control { tooltip: Some(words.get(Msg::ChooseGame)), ..control }, ui.theme.surface);
    let mut inside = place.pad(margin, ui.px(GAP / 2 + 2));
    ui.caption(&mode, inside.cut_bottom(ui.line_height(Style::Small)), Align::Left);
    ui.text(&name, inside.cut_left(name_width), Align::Left, Style::Heading, ui.theme.text);
    ui.art(Svg::IconDown, inside.cut_left(ui.px(ICON + GAP)), ui.px(ICON), ui.theme.muted);
}

/// A badge on the calendar's corner, from `x` on.
fn draw_streak(ui: &mut GameUi, x: i32, streak: usize) {
    let (count, font, height) = (streak.to_string(), Font { size: ui.px(12), bold: true }, ui.px(18));
    let mut badge = Rect::new(x, ui.px(GAP - 2), height + ui.fonts.width(&count, font) + ui.px(GAP - 2), height);
    ui.pill(badge, Colour::GOLD);
    ui.art(Svg::Flame, badge.cut_left(height), ui.px(13), Colour::ON_GOLD);
    ui.lettering(&count, badge, Align::Left, font, Colour::ON_GOLD);
}
