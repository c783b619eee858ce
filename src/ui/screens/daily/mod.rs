//! The two boards of a day, the streak and the calendar.

mod card;
mod streak;

use jiff::civil::Date;

use super::screen::{Effect, KeyPress, Screen, ScreenEvent, ScreenKind, ScreenUi};
use crate::game::Game;
use crate::generate::Daily;
use crate::play::{self, Calendar, Change, Day, Recording, Session};
use crate::ui::action::Action;
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::kit::{Align, GAP, Style};
use crate::words::{Msg, say};
use crate::work::Job;

/// The page grows no larger than this, in the interface's units.
const LARGEST: (i32, i32) = (1000, 600);
const STREAK_WIDTH: i32 = 320;

pub enum Command {
    Choose(Date),
    Play(Daily),
    /// Plays the first board of the day that is still to be finished.
    PlayNext,
    Copy(Daily),
}

/// The won game of one of the day's boards, for its picture.
#[derive(Default)]
struct Trophy {
    recording: Job<Option<Recording>>,
    game: Option<Game>,
}

pub struct DailyScreen {
    today: Date,
    chosen: Date,
    calendar: Job<Calendar>,
    trophies: [Trophy; 2],
    copied: Option<Daily>,
}

impl DailyScreen {
    pub fn new(session: &Session) -> Self {
        let today = session.now().today();
        Self {
            today,
            chosen: today,
            calendar: session.library().calendar(),
            trophies: Default::default(),
            copied: None,
        }
    }

    fn boards(&self) -> [Daily; 2] {
        [Daily::small(self.chosen), Daily::big(self.chosen)]
    }

    fn day(&self, daily: Daily) -> Option<Day> {
        self.calendar.get()?.day(daily)
    }

    fn next_to_play(&self) -> Option<Daily> {
        self.boards().into_iter().find(|&daily| matches!(self.day(daily), None | Some(Day::Open(_))))
    }

    fn choose(&mut self, date: Date) {
        if date.min(self.today) != self.chosen {
            (self.chosen, self.trophies, self.copied) = (date.min(self.today), Default::default(), None);
        }
    }

    fn update(&mut self, context: &Context) {
        let yesterday = std::mem::replace(&mut self.today, context.session.now().today());
        self.choose(if self.chosen == yesterday { self.today } else { self.chosen });
        let days = self.boards().map(|daily| self.day(daily));
        for (trophy, day) in self.trophies.iter_mut().zip(days) {
            if let Some(Day::Solved { key, time_ms: Some(_), .. }) = day
                && trophy.recording.is_idle()
            {
                trophy.recording = context.session.library().recording(key);
            }
            if trophy.game.is_none()
                && let Some(Some(recording)) = trophy.recording.get()
            {
                trophy.game = Some(recording.replay.play_all().game().clone());
            }
        }
    }
}

impl Screen for DailyScreen {
    type Command = Command;
    const KIND: ScreenKind = ScreenKind::Daily;

    fn draw(&self, ui: &mut ScreenUi<Command>, context: &Context) {
        let (words, gap) = (ui.words, ui.layout.px_or(2 * GAP, GAP));
        let mut page = ui.layout.page().inset(gap + gap / 2);
        if context.notices.shown().is_some() {
            page.cut_bottom(ui.layout.footer.height);
        }
        let mut room = page.centred(page.width.min(ui.px(LARGEST.0)), page.height.min(ui.px(LARGEST.1)));
        let aside = room.cut_right(ui.layout.px_or(STREAK_WIDTH, STREAK_WIDTH - 5 * GAP));
        room.cut_right(gap);
        let height = (room.height - gap) / 2;
        let cards = [room.top(height), room.foot(height)];
        for ((daily, card), trophy) in self.boards().into_iter().zip(cards).zip(&self.trophies) {
            self.draw_card(ui, card, daily, trophy.game.as_ref());
        }
        streak::draw(ui, aside, self.calendar.get().unwrap_or(&Calendar::default()), self.today, self.chosen);

        let bar = ui.page_header(&words.get(Msg::ModeDaily), Action::Back);
        let weekday = self.chosen.weekday().to_monday_one_offset();
        let date = say!(words, DailyDate, weekday = weekday, day = words.day(self.chosen));
        ui.text(&date, bar.pad(ui.px(GAP + GAP / 2), 0), Align::Right, Style::Body, ui.theme.muted);
        if let Some(notice) = context.notices.shown() {
            notice.draw(ui);
        }
    }

    fn event(&mut self, event: ScreenEvent, context: &Context) -> Vec<Effect> {
        match event {
            ScreenEvent::Changed(Change::History) => self.calendar = context.session.library().calendar(),
            _ => self.update(context),
        }
        Vec::new()
    }

    fn command(&mut self, command: Command, context: &Context) -> Vec<Effect> {
        match command {
            Command::Choose(date) => self.choose(date),
            Command::Play(daily) => return vec![Effect::play(play::Start::Daily(daily))],
            Command::PlayNext => return Vec::from_iter(self.next_to_play().map(play::Start::Daily).map(Effect::play)),
            Command::Copy(daily) => {
                self.copied = Some(daily);
                let streak = self.calendar.get().map_or(0, |calendar| calendar.streak_with(daily.date, self.today));
                let text = context.appearance.words.daily_result(daily, self.day(daily), streak);
                return vec![Effect::Request(Request::Copy(text))];
            }
        }
        Vec::new()
    }

    fn command_for_key(&self, press: KeyPress) -> Option<Command> {
        (press.key.presses() && press.focus.is_none() && !self.calendar.is_working()).then_some(Command::PlayNext)
    }
}
