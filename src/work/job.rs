use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::CancelToken;

/// Starts jobs, and notes when one has ended. The platform decides which kind the game gets.
#[derive(Clone)]
pub struct JobRunner(Arc<Shared>);

struct Shared {
    /// Wakes the event loop. Without one, whoever starts a job waits for its end.
    wake: Option<Box<dyn Fn() + Send + Sync>>,
    has_news: AtomicBool,
    has_failure: AtomicBool,
}

impl JobRunner {
    /// Jobs run while the caller goes on, and call `wake` when they end.
    pub fn background(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::new(Some(Box::new(wake)))
    }

    /// A job has ended by the time that it is returned, so the same input always has the same outcome.
    pub fn blocking() -> Self {
        Self::new(None)
    }

    fn new(wake: Option<Box<dyn Fn() + Send + Sync>>) -> Self {
        Self(Arc::new(Shared { wake, has_news: AtomicBool::new(false), has_failure: AtomicBool::new(false) }))
    }

    /// Does `work` on a thread of its own.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&CancelToken) -> T + Send + 'static) -> Job<T> {
        self.delegate(|reply| {
            std::thread::spawn(move || {
                let answer = work(&reply.cancel);
                reply.send(answer);
            });
        })
    }

    /// A job for a thread that is there already. `hand_over` gives that thread the means to answer.
    pub fn delegate<T>(&self, hand_over: impl FnOnce(Reply<T>)) -> Job<T> {
        let (sender, answer) = mpsc::channel();
        let (unended, ended) = mpsc::channel();
        let cancel = Arc::new(CancelToken::default());
        hand_over(Reply { sender: Some(sender), cancel: cancel.clone(), runner: self.clone(), _unended: unended });
        if self.0.wake.is_none() {
            // Nothing is ever sent: the channel closes when the reply is dropped.
            let _ = ended.recv();
        }
        Job { cancel, answer }
    }

    /// Tells the event loop that there is something to collect.
    pub fn announce(&self) {
        self.0.has_news.store(true, Ordering::SeqCst);
        if let Some(wake) = &self.0.wake {
            wake();
        }
    }

    /// Whether anything was announced since the last call.
    pub fn take_news(&self) -> bool {
        self.0.has_news.swap(false, Ordering::SeqCst)
    }

    /// Whether a job has ended without an answer since the last call.
    pub fn take_failure(&self) -> bool {
        self.0.has_failure.swap(false, Ordering::SeqCst)
    }
}

/// The means to answer one job. Dropping it unused, as a panic does, fails the job.
pub struct Reply<T> {
    sender: Option<Sender<T>>,
    cancel: Arc<CancelToken>,
    runner: JobRunner,
    _unended: Sender<()>,
}

impl<T> Reply<T> {
    pub fn send(mut self, answer: T) {
        if self.sender.take().is_some_and(|sender| sender.send(answer).is_ok()) {
            self.runner.announce();
        }
    }
}

impl<T> Drop for Reply<T> {
    fn drop(&mut self) {
        if let Some(sender) = self.sender.take() {
            drop(sender);
            self.runner.0.has_failure.store(true, Ordering::SeqCst);
            self.runner.announce();
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoAnswer {
    NotYet,
    Failed,
}

/// Work on another thread. Dropping the job cancels it, so a stale answer has nowhere to arrive.
pub struct Job<T> {
    cancel: Arc<CancelToken>,
    answer: Receiver<T>,
}

impl<T> Job<T> {
    /// The answer, if it comes within `limit`. It is handed out once.
    pub fn wait(&self, limit: Duration) -> Result<T, NoAnswer> {
        self.answer.recv_timeout(limit).map_err(|error| match error {
            RecvTimeoutError::Timeout => NoAnswer::NotYet,
            RecvTimeoutError::Disconnected => NoAnswer::Failed,
        })
    }

    pub fn progress(&self) -> f32 {
        self.cancel.progress()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// An answer that may not have been asked for, or may not be there yet. A job that fails leaves none.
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

impl<T> Awaited<T> {
    /// Takes the answer in, if it comes within `limit`.
    pub fn wait(&mut self, limit: Duration) {
        let Self::Working(job) = self else { return };
        match job.wait(limit) {
            Ok(answer) => *self = Self::Ready(answer),
            Err(NoAnswer::Failed) => *self = Self::None,
            Err(NoAnswer::NotYet) => {}
        }
    }

    pub fn collect(&mut self) {
        self.wait(Duration::ZERO);
    }

    pub fn is_working(&self) -> bool {
        matches!(self, Self::Working(_))
    }

    pub fn get(&self) -> Option<&T> {
        if let Self::Ready(answer) = self { Some(answer) } else { None }
    }

    /// Hands the answer over, once it is there.
    pub fn take(&mut self) -> Option<T> {
        self.collect();
        match std::mem::take(self) {
            Self::Ready(answer) => Some(answer),
            unready => {
                *self = unready;
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_panics_stops_being_awaited_and_is_reported_once() {
        let runner = JobRunner::blocking();
        let mut answer: Awaited<u8> = runner.spawn(|_| panic!("on purpose")).into();
        answer.collect();
        assert!(!answer.is_working() && answer.get().is_none());
        assert_eq!([runner.take_news(), runner.take_failure(), runner.take_failure()], [true, true, false]);
    }

    #[test]
    fn a_background_job_lets_its_caller_go_on_and_wakes_it_at_the_end() {
        let (waker, woken) = mpsc::channel();
        let runner = JobRunner::background(move || waker.send(()).unwrap());
        let (go, gate) = mpsc::channel();
        let job = runner.spawn(move |_| gate.recv().unwrap());
        assert_eq!(job.wait(Duration::ZERO), Err(NoAnswer::NotYet));
        go.send(7).unwrap();
        woken.recv().unwrap();
        assert_eq!((job.wait(Duration::ZERO), runner.take_failure()), (Ok(7), false));
    }

    #[test]
    fn dropping_a_job_cancels_it() {
        let mut kept = None;
        let job: Job<()> = JobRunner::background(|| {}).delegate(|reply| kept = Some(reply));
        assert!(!kept.as_ref().unwrap().cancel.is_cancelled());
        drop(job);
        assert!(kept.unwrap().cancel.is_cancelled());
    }
}
