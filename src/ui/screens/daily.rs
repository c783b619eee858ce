//! The calendar of daily boards.

use jiff::ToSpan;

use super::screen::Message::Own;
use super::screen::{Effect, Screen, ScreenEvent, ScreenKind, ScreenUi};
use crate::generate::Daily;
use crate::play::{self, Calendar, Day, Session};
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::kit::{Align, Button, CONTROL, Control, DialogWidth, GAP, ICON, Role, Style};
use crate::ui::paint::{Rect, Svg};
use crate::words::{Msg, Words, say};
use crate::work::Job;

const WEEK: usize = 7;
/// Every month gets as many as the longest, so that the buttons stay put.
const WEEKS: usize = 6;

pub enum Command {
    Choose(Daily),
    Month(i32),
    Play,
}

pub struct DailyScreen {
    today: Daily,
    chosen: Daily,
    calendar: Job<Calendar>,
}

fn told(day: Option<Day>, words: &Words) -> String {
    match day {
        None => words.get(Msg::DayNew),
        Some(Day::Solved { time_ms: None }) => words.get(Msg::DaySolvedUntimed),
        Some(Day::Solved { time_ms: Some(time_ms) }) => say!(words, DaySolved, time = words.duration(time_ms)),
        Some(Day::SolvedLater) => words.get(Msg::DaySolvedLater),
        Some(Day::Open(_)) => words.get(Msg::DayOpen),
        Some(Day::Missed) => words.get(Msg::DayMissed),
    }
}

impl DailyScreen {
    pub fn new(session: &Session) -> Self {
        let today = session.now().today();
        Self { today, chosen: today, calendar: session.library().calendar() }
    }

    fn day(&self, daily: Daily) -> Option<Day> {
        self.calendar.get()?.day(daily)
    }

    fn draw_month(&self, ui: &mut ScreenUi<Command>, room: &mut Rect) {
        let (theme, words, gap) = (ui.theme, ui.words, ui.px(GAP / 2));
        let first = self.chosen.0.first_of_month();
        let mut row = ui.control_row(room);
        let previous =
            Button::icon("previous-month", Svg::IconLeft, words.get(Msg::PreviousMonth), Own(Command::Month(-1)));
        ui.buttons_left(&mut row, vec![previous]);
        let next = Button::icon("next-month", Svg::IconRight, words.get(Msg::NextMonth), Own(Command::Month(1)));
        ui.buttons_right(&mut row, vec![next.enabled(first < self.today.0.first_of_month())]);
        let month = say!(words, DailyMonth, month = first.month(), year = first.year().to_string());
        ui.text(&month, row, Align::Centre, Style::Strong, theme.text);

        for (day, place) in (1..).zip(room.cut_top(ui.line_height(Style::Small) + gap).columns(WEEK, gap)) {
            ui.text(&say!(words, DailyWeekday, day = day), place, Align::Centre, Style::Small, theme.muted);
        }
        let weeks: Vec<Rect> = (0..WEEKS).map(|_| room.cut_top(ui.px(CONTROL) + gap).top(ui.px(CONTROL))).collect();
        let places = weeks.into_iter().flat_map(|week| week.columns(WEEK, gap));
        let dates = first.series(1.day()).take(first.days_in_month() as usize);
        for (place, date) in places.skip(first.weekday().to_monday_zero_offset() as usize).zip(dates) {
            self.draw_day(ui, place, Daily(date));
        }
    }

    fn draw_day(&self, ui: &mut ScreenUi<Command>, place: Rect, daily: Daily) {
        let (theme, number, day) = (ui.theme, daily.0.day().to_string(), self.day(daily));
        if daily > self.today {
            return ui.text(&number, place, Align::Centre, Style::Body, theme.muted.mix(theme.surface, 0.4));
        }
        let (fill, ink, mark) = match day {
            Some(Day::Solved { .. }) => (theme.accent, theme.accent.ink(), Some(Svg::Star)),
            Some(Day::SolvedLater) => (theme.control.mix(theme.accent, 0.25), theme.text, Some(Svg::IconAgain)),
            Some(Day::Open(_)) => (theme.control, theme.text, Some(Svg::IconPause)),
            Some(Day::Missed) => (theme.control, theme.muted, Some(Svg::IconClose)),
            None => (theme.control, theme.text, None),
        };
        let id = format!("day-{number}");
        let control = Control::new(id, Role::Button, told(day, ui.words), place, Own(Command::Choose(daily)));
        ui.filled_control(control, fill);
        ui.text(&number, place, Align::Centre, Style::Body, ink);
        if let Some(mark) = mark {
            let side = ui.px(ICON * 2 / 3);
            ui.art(mark, place.pad(ui.px(GAP / 2), 0).cut_right(side), side, ink);
        }
        if daily == self.chosen {
            ui.outline(place, 2, theme.text);
        }
    }

    fn draw_chosen(&self, ui: &mut ScreenUi<Command>, room: &mut Rect) {
        let (words, day) = (ui.words, self.day(self.chosen));
        let mut row = room.cut_top(ui.px(CONTROL + GAP));
        let label = match day {
            None => Msg::Play,
            Some(Day::Open(_)) => Msg::ContinueGame,
            Some(_) => Msg::PlayAgain,
        };
        let play = Button::labelled("play", words.get(label), Own(Command::Play)).accented(true);
        ui.buttons_right(&mut row, vec![play.enabled(!self.calendar.is_working())]);
        let (spec, grade) = self.chosen.kind();
        let board = format!("{} · {}", self.chosen.0, words.category(spec, words.grade(grade)));
        ui.labelled_help(&board, &told(day, words), row);
    }
}

impl Screen for DailyScreen {
    type Command = Command;

    fn kind(&self) -> ScreenKind {
        ScreenKind::Daily
    }

    fn draw(&self, ui: &mut ScreenUi<Command>, _: &Context) {
        ui.dialog(Msg::DailyTitle, DialogWidth::Medium, Action::Back, |ui, room| {
            ui.paragraph(&ui.words.get(Msg::DailyAbout), room, Style::Small, ui.theme.muted);
            self.draw_month(ui, room);
            self.draw_chosen(ui, room);
        });
    }

    fn event(&mut self, _: ScreenEvent, context: &Context) -> Vec<Effect> {
        let today = context.session.now().today();
        if self.chosen == self.today || self.chosen > today {
            self.chosen = today;
        }
        self.today = today;
        Vec::new()
    }

    fn command(&mut self, command: Command, _: &Context) -> Vec<Effect> {
        match command {
            Command::Choose(daily) => self.chosen = daily,
            Command::Month(by) => self.chosen = Daily(self.chosen.0.saturating_add(by.months())).min(self.today),
            Command::Play => return vec![Effect::play(play::Start::Daily(self.chosen))],
        }
        Vec::new()
    }
}
