//! One of the day's boards: how it went, and the way to play it.

use super::Command;
use crate::board::{Position, Tile};
use crate::game::Game;
use crate::generate::Daily;
use crate::play::Day;
use crate::ui::board::{Highlight, draw_medal, draw_picture, draw_trophy};
use crate::ui::kit::{Align, BAR, BUTTON, Button, Control, GAP, PLATE, Role, Speech, Style};
use crate::ui::paint::{Rect, Svg};
use crate::ui::screens::screen::Message::Own;
use crate::ui::screens::screen::ScreenUi;
use crate::words::{Msg, say};

pub struct Card<'a> {
    pub daily: Daily,
    pub day: Option<Day>,
    pub trophy: Option<&'a Game>,
    /// The store has said how the day went.
    pub is_known: bool,
    /// It is the board to play next.
    pub is_next: bool,
    pub is_copied: bool,
}

impl Card<'_> {
    pub fn draw(&self, ui: &mut ScreenUi<Command>, card: Rect) {
        let (theme, words, margin) = (ui.theme, ui.words, ui.layout.px_or(3 * GAP - 2, GAP + GAP / 2));
        let (name, (spec, grade)) = (words.daily_board(self.daily), self.daily.kind());
        let speech = Speech::headed(&match self.day {
            None => say!(words, DayNew, grade = words.grade(grade)),
            Some(Day::Solved { time_ms, .. }) => {
                format!("{}\n{}", time_ms.map_or("–".into(), |ms| words.duration(ms)), words.get(Msg::DaySolved))
            }
            Some(Day::SolvedLater) => words.get(Msg::DaySolvedLater),
            Some(Day::Open(_)) => words.get(Msg::DayOpen),
            Some(Day::Missed) => words.get(Msg::DayMissed),
        });
        ui.card(card);
        ui.control(Control::passive(self.id("board"), Role::Card, format!("{name} · {}", speech.label()), card));

        let mut room = card.inset(margin);
        let picture = room.cut_left(room.height.min(room.width * 9 / 20));
        match self.trophy {
            Some(game) => draw_trophy(ui, picture.inset(ui.px(PLATE)), game),
            // Any more of the board would give time to think while the clock stands still.
            None => {
                let covered = Position::new(spec.size(), spec.mines(), vec![Tile::COVERED; spec.size().area()]);
                draw_picture(ui, picture, &covered, &[(self.daily.start(), Highlight::SAFE)]);
            }
        }
        room.cut_left(margin);
        ui.text(&name, room.cut_top(ui.line_height(Style::Title)), Align::Left, Style::Title, theme.text);
        ui.caption(&words.board_facts(spec), room.cut_top(ui.line_height(Style::Small)), Align::Left);
        self.draw_buttons(ui, room.cut_bottom(ui.px(BUTTON)));
        if let Some(Day::Solved { .. }) = self.day {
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

    fn id(&self, kind: &str) -> String {
        format!("{kind}-{}", if self.daily.is_small { "small" } else { "big" })
    }

    fn draw_buttons(&self, ui: &mut ScreenUi<Command>, mut row: Rect) {
        let words = ui.words;
        let play = |label| {
            Button::labelled(self.id("play"), words.get(label), Own(Command::Play(self.daily)))
                .enabled(self.is_known)
                .with_tooltip(words.daily_board(self.daily))
        };
        match self.day {
            None => ui.button(row, play(Msg::Play).main(self.is_next)),
            Some(Day::Open(_)) => ui.button(row, play(Msg::ContinueGame).main(self.is_next)),
            Some(Day::Solved { .. } | Day::SolvedLater | Day::Missed) => {
                ui.buttons_right(&mut row, vec![play(Msg::Again)]);
                let label = words.get(if self.is_copied { Msg::Copied } else { Msg::CopyResult });
                let copy = Button::labelled(self.id("copy"), label, Own(Command::Copy(self.daily)));
                ui.button(row, copy.with_icon(Svg::IconCopy));
            }
        }
    }
}
