//! Where the game's time comes from.

use std::time::Instant;

pub enum Clock {
    Real(Instant),
    /// Milliseconds that move only by a script's `wait`.
    Scripted(u64),
}

impl Clock {
    pub fn now_ms(&self) -> u64 {
        match self {
            Self::Real(started) => started.elapsed().as_millis() as u64,
            Self::Scripted(ms) => *ms,
        }
    }

    /// When a frame that is drawn now will be seen. In real time that is a moment later, so motion has begun.
    pub fn frame_ms(&self) -> u64 {
        self.now_ms() + u64::from(matches!(self, Self::Real(_)))
    }

    pub fn skip(&mut self, by_ms: u64) {
        if let Self::Scripted(ms) = self {
            *ms += by_ms;
        }
    }
}
