//! Trends and days, as Stats tells them.

use jiff::civil::Date;

use super::{MINUTE_MS, Msg, Words, clock, local_time, say};
use crate::play::Trend;
use crate::store::Summary;

fn local_day(ms: Option<i64>) -> Option<Date> {
    Some(local_time(ms)?.date())
}

impl Words {
    /// A time without the digits that do not matter: `4.5 s`, `45 s` or `1:28`.
    pub fn whole_seconds(&self, ms: u64) -> String {
        match (ms + 500) / 1000 {
            seconds @ ..10 if ms.abs_diff(1000 * seconds) >= 50 => self.rough_seconds(ms),
            seconds if 1000 * seconds < MINUTE_MS => say!(self, Seconds, seconds = seconds.to_string()),
            seconds => clock(1000 * seconds),
        }
    }

    /// The day of a moment, as briefly as a person would say it.
    pub fn short_day(&self, ms: Option<i64>, today: Date) -> String {
        match local_day(ms) {
            None => String::new(),
            Some(day) if day == today => self.get(Msg::Today),
            Some(day) if day.tomorrow().is_ok_and(|next| next == today) => self.get(Msg::Yesterday),
            Some(day) if day.year() != today.year() && (today - day).get_days().abs() > 180 => day.to_string(),
            Some(day) => say!(self, DayOfMonth, day = day.day(), month = say!(self, MonthShort, month = day.month())),
        }
    }

    /// `wins` are the games of the trend, the oldest first.
    pub fn trend(&self, trend: &Trend, wins: &[Summary], today: Date) -> String {
        let Some(change) = trend.change() else { return say!(self, TrendSteadyAt, count = wins.len()) };
        let since = match local_day(wins[0].started_at).map(|first| (today - first).get_days()) {
            Some(days @ 2..13) => say!(self, DaysAgo, count = days),
            Some(days @ 13..26) => say!(self, WeeksAgo, count = (days + 3) / 7),
            Some(days @ 26..700) => say!(self, MonthsAgo, count = (days + 15) / 30),
            _ => say!(self, WinsAgo, count = wins.len()),
        };
        let time = self.whole_seconds(((1000.0 * change.abs()) as u64).max(100));
        let message = if change < 0.0 { Msg::TrendFaster } else { Msg::TrendSlower };
        self.with(message, vec![("time", time.into()), ("since", since.into())])
    }
}
