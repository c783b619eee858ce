//! One of the day's boards: how it went, and the way to play it.

use super::{Command, DailyScreen};
use crate::board::{Position, Tile};
use crate::game::Game;
use crate::generate::Daily;
use crate::play::Day;
use crate::ui::board::{Highlight, draw_medal, draw_picture, draw_trophy};
use crate::ui::kit::{Align, BAR, BUTTON, Button, Control, GAP, PLATE, Role, Speech, Style};
use crate::ui::paint::{Rect, Svg};
use crate::ui::screens::screen::{Own, ScreenUi};
use crate::words::{Msg, say};

fn id(kind: &str, daily: Daily) -> String {
    format!("{kind}-{}", if daily.is_small { "small" } else { "big" })
}

impl DailyScreen {
    pub(super) fn draw_card(&self, ui: &mut ScreenUi<Command>, card: Rect, daily: Daily, trophy: Option<&Game>) {
        let (theme, words, margin) = (ui.theme, ui.words, ui.layout.px_or(3 * GAP - 2, GAP + GAP / 2));
        let (name, (spec, grade), day) = (words.daily_board(daily), daily.kind(), self.day(daily));
        let speech = Speech::headed(&match day {
            None => say!(words, DayNew, grade = words.grade(grade)),
            Some(Day::Solved { time_ms, .. }) => {
                format!("{}\n{}", time_ms.map_or("–".into(), |ms| words.duration(ms)), words.get(Msg::DaySolved))
            }
            Some(Day::SolvedLater) => words.get(Msg::DaySolvedLater),
            Some(Day::Open(_)) => words.get(Msg::DayOpen),
            Some(Day::Missed) => words.get(Msg::DayMissed),
        });
        ui.card(card);
        ui.control(Control::passive(id("board", daily), Role::Card, format!("{name} · {}", speech.label()), card));

        let mut room = card.inset(margin);
        let picture = room.cut_left(room.height.min(room.width * 9 / 20));
        match trophy {
            Some(game) => draw_trophy(ui, picture.inset(ui.px(PLATE)), game),
            // Any more of the board would give time to think while the clock stands still.
            None => {
                let covered = Position::new(spec.size(), spec.mines(), vec![Tile::COVERED; spec.size().area()]);
                draw_picture(ui, picture, &covered, &[(daily.start(), Highlight::SAFE)]);
            }
        }
        room.cut_left(margin);
        ui.text(&name, room.cut_top(ui.line_height(Style::Title)), Align::Left, Style::Title, theme.text);
        ui.caption(&words.board_facts(spec), room.cut_top(ui.line_height(Style::Small)), Align::Left);
        self.draw_buttons(ui, room.cut_bottom(ui.px(BUTTON)), daily, day);
        if let Some(Day::Solved { .. }) = day {
            let side = ui.px(BAR).min(room.height);
            room = room.centred(room.width, side);
            draw_medal(ui, room.cut_left(side), None);
            room.cut_left(ui.px(GAP));
            ui.text(&speech.body, room.cut_bottom(ui.line_height(Style::Body)), Align::Left, Style::Body, theme.muted);
            ui.text(&speech.heading, room, Align::Left, Style::Figure, theme.text);
        } else {
            ui.speak(&speech, room);
        }
    }

    fn draw_buttons(&self, ui: &mut ScreenUi<Command>, mut row: Rect, daily: Daily, day: Option<Day>) {
        let (words, is_next) = (ui.words, self.next_to_play() == Some(daily));
        let play = |label| {
            Button::labelled(id("play", daily), words.get(label), Own(Command::Play(daily)))
                .enabled(!self.calendar.is_working())
                .with_tooltip(words.daily_board(daily))
        };
        match day {
            None => ui.button(row, play(Msg::Play).main(is_next)),
            Some(Day::Open(_)) => ui.button(row, play(Msg::ContinueGame).main(is_next)),
            Some(Day::Solved { .. } | Day::SolvedLater | Day::Missed) => {
                ui.buttons_right(&mut row, vec![play(Msg::Again)]);
                let label = words.get(if self.copied == Some(daily) { Msg::Copied } else { Msg::CopyResult });
                let copy = Button::labelled(id("copy", daily), label, Own(Command::Copy(daily)));
                ui.button(row, copy.with_icon(Svg::IconCopy));
            }
        }
    }
}
