//! Where the game's time comes from.

use std::time::{Duration, Instant, SystemTime};

use crate::play::Now;

/// A turn of the event loop that takes this much longer than it meant to was no time of the player's.
const SUSPENSION: Duration = Duration::from_secs(3);

pub enum Clock {
    Real(RealClock),
    /// Milliseconds that move only by a script's `wait`.
    Scripted(u64),
}

impl Clock {
    pub fn real() -> Self {
        Self::Real(RealClock::new(Instant::now(), SystemTime::now()))
    }

    pub fn now_ms(&self) -> u64 {
        match self {
            Self::Real(clock) => clock.ms_at(Instant::now()),
            Self::Scripted(ms) => *ms,
        }
    }

    /// When a frame that is drawn now will be seen. In real time that is a moment later, so motion has begun.
    pub fn frame_ms(&self) -> u64 {
        self.now_ms() + u64::from(matches!(self, Self::Real(_)))
    }

    pub fn date(&self) -> Now {
        Now { clock: jiff::Timestamp::now(), skipped_ms: if let Self::Scripted(ms) = self { *ms } else { 0 } }
    }

    pub fn skip(&mut self, by_ms: u64) {
        if let Self::Scripted(ms) = self {
            *ms += by_ms;
        }
    }

    /// Called after each wait, which was to last `limit_ms` at most. Says whether the program was suspended.
    pub fn notice_suspension(&mut self, limit_ms: Option<u64>) -> bool {
        match self {
            Self::Real(clock) => clock.wake(limit_ms, Instant::now(), SystemTime::now()),
            Self::Scripted(_) => false,
        }
    }
}

/// The steady clock, without the times in which the program was suspended.
pub struct RealClock {
    started: Instant,
    woke: Instant,
    woke_by_calendar: SystemTime,
}

impl RealClock {
    fn new(now: Instant, calendar: SystemTime) -> Self {
        Self { started: now, woke: now, woke_by_calendar: calendar }
    }

    fn ms_at(&self, now: Instant) -> u64 {
        (now - self.started).as_millis() as u64
    }

    /// While the computer sleeps the steady clock stands still on some systems and runs on on others, and while the
    /// program is stopped it always runs on. The calendar's clock runs through all of these.
    fn wake(&mut self, limit_ms: Option<u64>, now: Instant, calendar: SystemTime) -> bool {
        let steady = now - self.woke;
        let by_calendar = calendar.duration_since(self.woke_by_calendar).unwrap_or_default();
        self.woke = now;
        self.woke_by_calendar = calendar;
        let Some(limit) = limit_ms.map(Duration::from_millis) else { return false };
        if steady > limit + SUSPENSION {
            self.started += steady - limit;
        }
        steady.max(by_calendar) > limit + SUSPENSION
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether a wait of up to a second counts as a suspension, and how much of it counts as time.
    fn after(steady_ms: u64, calendar_ms: u64) -> (bool, u64) {
        let (start, date) = (Instant::now(), SystemTime::now());
        let mut clock = RealClock::new(start, date);
        let now = start + Duration::from_millis(steady_ms);
        (clock.wake(Some(1000), now, date + Duration::from_millis(calendar_ms)), clock.ms_at(now))
    }

    #[test]
    fn a_suspension_is_noticed_whether_the_steady_clock_ran_or_not() {
        assert_eq!(after(1400, 1400), (false, 1400));
        assert_eq!(after(700, 3_600_000), (true, 700));
        assert_eq!(after(3_600_000, 3_600_000), (true, 1000));
    }
}
