//! Slow work: budgets that bound it, and threads that keep it off the event loop.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// Lets whoever waits for some work watch it and call it off.
#[derive(Debug, Default)]
pub struct CancelToken {
    cancelled: AtomicBool,
    progress: AtomicU32,
}

impl CancelToken {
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
        self.left = self.left.checked_sub(steps).filter(|_| !self.cancel.is_cancelled()).ok_or(Exhausted)?;
        Ok(())
    }
}

static WAKER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Says how to wake the event loop. A process has only one.
pub fn set_waker(waker: impl Fn() + Send + Sync + 'static) {
    WAKER.get_or_init(|| Box::new(waker));
}

pub fn wake() {
    if let Some(waker) = WAKER.get() {
        waker();
    }
}

/// Work on a thread of its own. Dropping the job cancels it, so a stale answer has nowhere to arrive.
pub struct Job<T> {
    cancel: Arc<CancelToken>,
    answer: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&CancelToken) -> T + Send + 'static) -> Self {
        let (job, reply) = Self::promised();
        let cancel = job.cancel.clone();
        std::thread::spawn(move || reply(work(&cancel)));
        job
    }

    /// A job for a thread that is there already, and the function with which to answer it.
    pub fn promised() -> (Self, impl FnOnce(T) + Send) {
        let (sender, answer) = mpsc::channel();
        (Self { cancel: Arc::default(), answer }, move |answer| {
            if sender.send(answer).is_ok() {
                wake();
            }
        })
    }

    /// The answer, if it comes within `patience`.
    pub fn answer(&self, patience: Duration) -> Option<T> {
        self.answer.recv_timeout(patience).ok()
    }

    pub fn progress(&self) -> f32 {
        self.cancel.progress()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancelled.store(true, Ordering::Relaxed);
    }
}

/// An answer that may not have been asked for, or may not be there yet.
#[derive(Default)]
pub enum Awaited<T> {
    #[default]
    None,
    Working(Job<T>),
    Ready(T),
}

impl<T> From<Job<T>> for Awaited<T> {
    fn from(job: Job<T>) -> Self {
        Self::Working(job)
    }
}

impl<T: Send + 'static> Awaited<T> {
    /// Says whether the answer has just come, within `patience`.
    pub fn collect(&mut self, patience: Duration) -> bool {
        let Self::Working(job) = self else { return false };
        job.answer(patience).map(|answer| *self = Self::Ready(answer)).is_some()
    }

    pub fn get(&self) -> Option<&T> {
        if let Self::Ready(answer) = self { Some(answer) } else { None }
    }
}
