//! The daily boards, their dates and their results.

use jiff::civil::Date;

use super::{Msg, Words, say};
use crate::generate::Daily;
use crate::play::Day;

impl Words {
    pub fn daily_board(&self, daily: Daily) -> String {
        self.get(if daily.is_small { Msg::DailySmall } else { Msg::DailyBig })
    }

    pub fn month(&self, date: Date) -> String {
        say!(self, Month, month = date.month())
    }

    /// A date without its year, such as `26 December`.
    pub fn day(&self, date: Date) -> String {
        say!(self, DayOfMonth, day = date.day(), month = self.month(date))
    }

    /// A few lines for a chat, on a board that was solved at the first try.
    pub fn daily_win(&self, daily: Daily, time_ms: u64, streak: usize) -> String {
        self.for_chat(daily, '🏅', say!(self, SharedSolvedIn, time = self.duration(time_ms)), streak)
    }

    /// A few lines for a chat, however the board went.
    pub fn daily_result(&self, daily: Daily, day: Option<Day>, streak: usize) -> String {
        let (sign, result) = match day {
            Some(Day::Solved { time_ms: Some(ms), .. }) => return self.daily_win(daily, ms, streak),
            Some(Day::Solved { .. }) => ('🏅', self.get(Msg::SharedSolved)),
            Some(Day::SolvedLater) => ('✅', self.get(Msg::SharedSolvedLater)),
            Some(Day::Missed | Day::Open(_)) | None => ('💥', self.get(Msg::SharedMissed)),
        };
        self.for_chat(daily, sign, result, streak)
    }

    /// It tells nothing of the board but its size.
    fn for_chat(&self, daily: Daily, sign: char, result: String, streak: usize) -> String {
        let board = say!(self, Category, board = self.daily_board(daily), mode = self.board_facts(daily.kind().0));
        let mut lines = vec![say!(self, SharedTitle, date = daily.date.to_string()), board, format!("{sign} {result}")];
        if streak > 0 {
            lines.push(format!("🔥 {}", say!(self, DailyStreak, count = streak)));
        }
        lines.join("\n")
    }
}

#[test]
fn a_result_for_a_chat_tells_nothing_of_the_mines() {
    let (words, date) = (Words::new(crate::language::Translation::english()), jiff::civil::date(2026, 3, 2));
    let text = words.daily_win(Daily::small(date), 38_200, 6);
    assert_eq!(
        text,
        "Minesweeper Daily 2026-03-02\nSmall board · 8 × 8, 10 mines\n🏅 Solved in 38.20 s, first try\n🔥 6-day streak"
    );
    assert!(words.daily_result(Daily::big(date), Some(Day::Missed), 0).ends_with("💥 Not this time"));
}
