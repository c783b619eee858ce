//! The date and time, as the platform hands them in.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// The computer's clock orders games, because other windows and other computers go by it too.
    pub clock: Timestamp,
    /// A script has waited for so long, which moves the calendar on.
    pub skipped_ms: u64,
}

/// When a day starts here, in milliseconds since 1970.
pub fn start_ms(date: Date) -> Option<i64> {
    Some(TimeZone::system().to_timestamp(date.at(0, 0, 0, 0)).ok()?.as_millisecond())
}

impl Now {
    fn by_calendar(self) -> Timestamp {
        self.clock.checked_add(SignedDuration::from_millis(self.skipped_ms as i64)).unwrap_or(Timestamp::MAX)
    }

    /// The milliseconds since 1970, by the calendar.
    pub fn ms(self) -> i64 {
        self.by_calendar().as_millisecond()
    }

    pub fn today(self) -> Date {
        TimeZone::system().to_datetime(self.by_calendar()).date()
    }

    pub fn last_midnight_ms(self) -> i64 {
        start_ms(self.today()).unwrap_or(0)
    }

    pub fn ms_until_midnight(self) -> Option<u64> {
        Some(start_ms(self.today().tomorrow().ok()?)?.abs_diff(self.ms()))
    }
}
