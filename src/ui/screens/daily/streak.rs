//! The streak, and a month of days to choose from.

use jiff::ToSpan;
use jiff::civil::Date;

use super::Command;
use crate::generate::Daily;
use crate::play::{Calendar, Day};
use crate::ui::kit::{Align, Button, CONTROL, Control, GAP, Role, Style};
use crate::ui::paint::{Colour, Rect, Svg};
use crate::ui::screens::screen::{Own, ScreenUi};
use crate::words::{Msg, Words, say};

const WEEK: usize = 7;
/// Every month gets as many as the longest, so that the buttons stay put.
const WEEKS: i32 = 6;
const FLAME: i32 = 104;

fn pale_gold(ui: &ScreenUi<Command>) -> Colour {
    ui.theme.surface.mix(Colour::GOLD, 0.28)
}

fn encouragement(calendar: &Calendar, today: Date, words: &Words) -> String {
    let (streak, best) = (calendar.streak(today).count(), calendar.best_streak);
    let is_lost = |daily| !matches!(calendar.day(daily), None | Some(Day::Open(_)));
    let (is_small_lost, is_big_lost) = (is_lost(Daily::small(today)), is_lost(Daily::big(today)));
    let left = if is_small_lost {
        "big"
    } else if is_big_lost {
        "small"
    } else {
        "both"
    };
    match calendar.keeps_streak(today) {
        false if is_small_lost && is_big_lost => words.get(Msg::StreakTomorrow),
        false if streak == 0 => say!(words, StreakStart, left = left),
        false => say!(words, StreakKeep, left = left),
        true if best == 1 => words.get(Msg::StreakTomorrow),
        true if streak + 1 == best => words.get(Msg::StreakNearlyBest),
        true if streak == best => words.get(Msg::StreakIsBest),
        true => say!(words, StreakBest, count = best),
    }
}

pub fn draw(ui: &mut ScreenUi<Command>, card: Rect, calendar: &Calendar, today: Date, chosen: Date) {
    let (theme, words) = (ui.theme, ui.words);
    ui.card(card);
    let mut room = card.inset(ui.layout.px_or(2 * GAP + GAP / 2, GAP));
    let pitch = (room.height / 13).min(ui.px(42));
    let month = room.cut_bottom(ui.px(CONTROL) + ui.line_height(Style::Small) + WEEKS * pitch);

    let streak = calendar.streak(today).count();
    let title = if streak > 0 { say!(words, DailyStreak, count = streak) } else { words.get(Msg::StreakNone) };
    let note = encouragement(calendar, today, words);
    ui.control(Control::passive("streak", Role::Card, format!("{title} · {note}"), room));
    let lines = ui.line_height(Style::Figure) + ui.line_height(Style::Body);
    let side = (room.height - lines - ui.px(2 * GAP)).min(ui.px(FLAME));
    room = room.centred(room.width, side + ui.px(2 * GAP) + lines);
    let disc = room.cut_top(side + ui.px(GAP)).top(side).centred(side, side);
    let (fill, flame) = if streak > 0 {
        (pale_gold(ui), Colour::GOLD.mix(Colour::DEEP_GOLD, 0.4))
    } else {
        (theme.control, theme.muted.mix(theme.control, 0.5))
    };
    ui.pill(disc, fill);
    ui.art(Svg::Flame, disc, side * 2 / 3, flame);
    ui.centred_line(&title, &mut room, Style::Figure, theme.text);
    ui.centred_line(&note, &mut room, Style::Body, theme.muted);
    draw_month(ui, month, calendar, today, chosen);
}

fn draw_month(ui: &mut ScreenUi<Command>, mut room: Rect, calendar: &Calendar, today: Date, chosen: Date) {
    let (theme, words, first) = (ui.theme, ui.words, chosen.first_of_month());
    let mut row = ui.control_row(&mut room);
    let months_on = |by: i32| Own(Command::Choose(chosen.saturating_add(by.months())));
    let turn = |id, icon, label, by| Button::icon(id, icon, words.get(label), months_on(by));
    ui.buttons_left(&mut row, vec![turn("previous-month", Svg::IconLeft, Msg::PreviousMonth, -1)]);
    let next = turn("next-month", Svg::IconRight, Msg::NextMonth, 1).enabled(first < today.first_of_month());
    ui.buttons_right(&mut row, vec![next]);
    let month = say!(words, DailyMonth, month = words.month(first), year = first.year().to_string());
    ui.text(&month, row, Align::Centre, Style::Strong, theme.text);
    for (day, place) in (1..).zip(room.cut_top(ui.line_height(Style::Small)).columns(WEEK, 0)) {
        ui.caption(&say!(words, DailyWeekday, day = day), place, Align::Centre);
    }

    let pitch = room.height / WEEKS;
    let side = pitch.min(room.width / WEEK as i32) - ui.px(GAP / 2);
    let places = (0..WEEKS).flat_map(|week| Rect { y: room.y + week * pitch, height: pitch, ..room }.columns(WEEK, 0));
    let places = places.skip(first.weekday().to_monday_zero_offset() as usize).map(|place| place.centred(side, side));
    let days: Vec<(Rect, Date)> = places.zip(first.series(1.day()).take(first.days_in_month() as usize)).collect();
    let streak: Vec<Date> = calendar.streak(today).collect();

    for &(place, date) in days.iter().filter(|&&(_, date)| date <= today) {
        let label = words.get(if calendar.keeps_streak(date) { Msg::SharedSolved } else { Msg::DayNotSolved });
        let label = format!("{} · {label}", words.day(date));
        let control =
            Control::new(format!("day-{}", date.day()), Role::Button, label, place, Own(Command::Choose(date)));
        ui.filled_control(Control { is_on: Some(date == chosen), ..control }, theme.surface);
    }
    // Days in a row are joined into one band.
    let is_joined =
        |a: &(Rect, Date), b: &(Rect, Date)| a.0.y == b.0.y && calendar.keeps_streak(a.1) && calendar.keeps_streak(b.1);
    for run in days.chunk_by(is_joined).filter(|run| calendar.keeps_streak(run[0].1)) {
        let colour = if streak.contains(&run[0].1) { Colour::GOLD } else { pale_gold(ui) };
        ui.pill(run[0].0.union(run[run.len() - 1].0), colour);
    }
    for (place, date) in days {
        let is_solved = |daily| matches!(calendar.day(daily), Some(Day::Solved { .. } | Day::SolvedLater));
        let (style, ink) = match calendar.keeps_streak(date) {
            true => (Style::Strong, if streak.contains(&date) { Colour::ON_GOLD } else { theme.text }),
            false if date == today => (Style::Strong, theme.accent),
            false if date > today => (Style::Body, theme.muted.mix(theme.surface, 0.5)),
            false => (Style::Body, theme.muted),
        };
        // A day that was solved late, or with help, is marked though it is part of no streak.
        if !calendar.keeps_streak(date) && (is_solved(Daily::small(date)) || is_solved(Daily::big(date))) {
            ui.pill(place.foot(ui.px(GAP)).centred(ui.px(5), ui.px(5)), Colour::DEEP_GOLD);
        }
        ui.text(&date.day().to_string(), place, Align::Centre, style, ink);
        if date == chosen {
            ui.outline_by(place, CONTROL, 2, theme.text);
        }
    }
}
