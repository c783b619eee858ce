use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

/// Lets whoever waits for some work watch it and call it off.
#[derive(Debug, Default)]
pub struct CancelToken {
    cancelled: AtomicBool,
    progress: AtomicU32,
}

impl CancelToken {
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// `share` runs from 0 to 1.
    pub fn report(&self, share: f32) {
        self.progress.store(share.to_bits(), Ordering::Relaxed);
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Ordering::Relaxed))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

/// Counts steps, not seconds, so that an answer is the same on every machine.
pub struct Budget<'a> {
    left: usize,
    pub cancel: &'a CancelToken,
}

impl<'a> Budget<'a> {
    pub fn new(steps: usize, cancel: &'a CancelToken) -> Self {
        Self { left: steps, cancel }
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        if self.cancel.is_cancelled() {
            return Err(Exhausted);
        }
        self.left = self.left.checked_sub(steps).ok_or(Exhausted)?;
        Ok(())
    }
}
