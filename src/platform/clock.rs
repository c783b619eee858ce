//! Where the game's time comes from.

use std::time::{Duration, Instant};

use crate::play::Now;

/// The system's two clocks are coarse on Windows, so a smaller difference between them is no sleep.
const LEAST_SLEEP: Duration = Duration::from_millis(250);

pub enum Clock {
    Real(RealClock),
    /// These milliseconds move only by a script's `wait`.
    Scripted(u64),
}

impl Clock {
    pub fn real() -> Self {
        Self::Real(RealClock::new(Instant::now(), Uptime::now()))
    }

    pub fn now_ms(&self) -> u64 {
        match self {
            Self::Real(clock) => clock.ms_at(Instant::now()),
            Self::Scripted(ms) => *ms,
        }
    }

    /// Tells when a frame that is drawn now will be seen. In real time that is a moment later, so motion has begun.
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

    /// Says whether the computer has slept since the last call, and leaves that sleep out of the time.
    pub fn notice_sleep(&mut self) -> bool {
        match self {
            Self::Real(clock) => clock.notice_sleep(Instant::now(), Uptime::now()),
            Self::Scripted(_) => false,
        }
    }
}

/// How long the computer has been on. Neither a stalled process nor a calendar that is set affects these times.
#[derive(Clone, Copy)]
struct Uptime {
    awake: Duration,
    asleep: Duration,
}

impl Uptime {
    fn now() -> Self {
        // In this order, a stall between the two readings cannot pass for sleep.
        let (whole, awake) = whole_and_awake();
        Self { awake, asleep: whole.saturating_sub(awake) }
    }
}

#[cfg(unix)]
fn whole_and_awake() -> (Duration, Duration) {
    #[cfg(not(target_os = "macos"))]
    use libc::{CLOCK_BOOTTIME as WHOLE, CLOCK_MONOTONIC as AWAKE};
    #[cfg(target_os = "macos")]
    use libc::{CLOCK_MONOTONIC_RAW as WHOLE, CLOCK_UPTIME_RAW as AWAKE};

    let read = |clock| {
        let mut time = libc::timespec::default();
        // SAFETY: it writes only to `time`.
        unsafe { libc::clock_gettime(clock, &mut time) };
        Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
    };
    (read(WHOLE), read(AWAKE))
}

#[cfg(windows)]
fn whole_and_awake() -> (Duration, Duration) {
    use windows_sys::Win32::System::SystemInformation::GetTickCount64;
    use windows_sys::Win32::System::WindowsProgramming::QueryUnbiasedInterruptTime;

    let mut awake_100_ns = 0;
    // SAFETY: the first call takes nothing, and the second writes only to `awake_100_ns`.
    let (whole_ms, _) = unsafe { (GetTickCount64(), QueryUnbiasedInterruptTime(&mut awake_100_ns)) };
    (Duration::from_millis(whole_ms), Duration::from_micros(awake_100_ns / 10))
}

/// The time for which the computer has been awake since the game started.
pub struct RealClock {
    /// The time was `elapsed` at the moment `checked`, when the system's clocks showed `uptime`.
    elapsed: Duration,
    checked: Instant,
    uptime: Uptime,
}

impl RealClock {
    fn new(now: Instant, uptime: Uptime) -> Self {
        Self { elapsed: Duration::ZERO, checked: now, uptime }
    }

    fn ms_at(&self, now: Instant) -> u64 {
        (self.elapsed + (now - self.checked)).as_millis() as u64
    }

    fn notice_sleep(&mut self, now: Instant, uptime: Uptime) -> bool {
        let has_slept = uptime.asleep > self.uptime.asleep + LEAST_SLEEP;
        // `Instant` is the finer clock, but on Windows it runs on through sleep.
        self.elapsed += if has_slept { uptime.awake - self.uptime.awake } else { now - self.checked };
        self.checked = now;
        self.uptime = Uptime { asleep: uptime.asleep.max(self.uptime.asleep), ..uptime };
        has_slept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each turn gives the milliseconds since the start by `Instant`, awake and asleep. Returns whether sleep was
    /// noticed at each, and the game's time then.
    fn after<const N: usize>(turns: [[u64; 3]; N]) -> [(bool, u64); N] {
        let (start, hour) = (Instant::now(), Duration::from_secs(3600));
        let mut clock = RealClock::new(start, Uptime { awake: hour, asleep: hour });
        turns.map(|turn| {
            let [steady, awake, asleep] = turn.map(Duration::from_millis);
            let uptime = Uptime { awake: hour + awake, asleep: hour + asleep };
            (clock.notice_sleep(start + steady, uptime), clock.ms_at(start + steady))
        })
    }

    #[test]
    fn a_stall_counts_in_full() {
        assert_eq!(after([[10_003, 10_000, 15], [10_500, 10_500, 0]]), [(false, 10_003), (false, 10_500)]);
    }

    #[test]
    fn sleep_is_noticed_once_and_left_out_whether_the_steady_clock_ran_or_not() {
        let expected = [(true, 700), (false, 900)];
        assert_eq!(after([[700, 700, 60_000], [900, 900, 60_000]]), expected);
        assert_eq!(after([[60_700, 700, 60_000], [60_900, 900, 60_000]]), expected);
    }

    #[test]
    fn a_stall_between_the_two_readings_is_no_sleep() {
        let turns = [[100, 100, 60_000], [10_100, 10_100, 50_000], [10_200, 10_200, 60_000]];
        assert_eq!(after(turns), [(true, 100), (false, 10_100), (false, 10_200)]);
    }
}
