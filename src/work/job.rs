use std::cell::OnceCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::CancelToken;

/// Starts jobs, and notes when one has ended. The platform decides which kind the game gets.
#[derive(Clone)]
pub struct JobRunner(Arc<Shared>);

#[derive(Default)]
struct Shared {
    /// Wakes the event loop. Without one, whoever starts a job waits for its end.
    wake: Option<Box<dyn Fn() + Send + Sync>>,
    has_news: AtomicBool,
    has_failure: AtomicBool,
    /// Tests set this, to make answers come late.
    withholds_answers: AtomicBool,
}

impl JobRunner {
    /// Jobs run while the caller goes on, and call `wake` when they end.
    pub fn background(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(Shared { wake: Some(Box::new(wake)), ..Shared::default() }))
    }

    /// A job has ended by the time that it is returned, so the same input always has the same outcome.
    pub fn blocking() -> Self {
        Self(Arc::default())
    }

    #[cfg(test)]
    pub fn withhold_answers(&self, is_on: bool) {
        self.0.withholds_answers.store(is_on, Ordering::SeqCst);
    }

    /// Does `work` on a thread of its own.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&CancelToken) -> T + Send + 'static) -> Job<T> {
        self.try_spawn(|cancel| Ok(work(cancel)))
    }

    pub fn try_spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&CancelToken) -> Result<T, Failed> + Send + 'static,
    ) -> Job<T> {
        self.delegate(|reply| {
            // In a box, every job shares one copy of the code that starts a thread.
            std::thread::spawn::<Box<dyn FnOnce() + Send>, ()>(Box::new(move || {
                let outcome = work(&reply.cancel);
                reply.send(outcome);
            }));
        })
    }

    /// A job for a thread that is there already. `hand_over` gives that thread the means to answer.
    pub fn delegate<T>(&self, hand_over: impl FnOnce(Reply<T>)) -> Job<T> {
        let (sender, answered) = mpsc::channel();
        let (unended, ended) = mpsc::channel();
        let question = Question { cancel: Arc::default(), answer: Arc::default(), answered, runner: self.clone() };
        let (cancel, answer) = (question.cancel.clone(), question.answer.clone());
        hand_over(Reply { sender: Some(sender), answer, cancel, runner: self.clone(), _unended: unended });
        if self.0.wake.is_none() {
            // Nothing is ever sent: the channel closes when the reply is dropped.
            let _ = ended.recv();
        }
        Job { question: Some(question), outcome: OnceCell::new() }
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

/// An answer waits here, and a channel only says that it has come. A channel for each type of answer would add a
/// megabyte to the program.
type Answer<T> = Arc<Mutex<Option<Result<T, Failed>>>>;

/// The means to answer one job. Dropping it unused, as a panic does, fails the job, and the player is told.
pub struct Reply<T> {
    sender: Option<Sender<()>>,
    answer: Answer<T>,
    cancel: Arc<CancelToken>,
    runner: JobRunner,
    _unended: Sender<()>,
}

impl<T> Reply<T> {
    /// Whoever sends a failure has already told the player why.
    pub fn send(mut self, outcome: Result<T, Failed>) {
        *self.answer.lock().expect("nothing panics under the lock") = Some(outcome);
        if self.sender.take().is_some_and(|sender| sender.send(()).is_ok()) {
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

/// A job has ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failed;

/// A question for another thread, and its answer. It is idle, working, answered or failed, and finds out which when
/// it is looked at. Dropping or replacing it cancels the work, so a late answer has nowhere to arrive.
pub struct Job<T> {
    question: Option<Question<T>>,
    outcome: OnceCell<Result<T, Failed>>,
}

struct Question<T> {
    cancel: Arc<CancelToken>,
    answer: Answer<T>,
    answered: Receiver<()>,
    runner: JobRunner,
}

impl<T> Drop for Question<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { question: None, outcome: OnceCell::new() }
    }
}

impl<T> Job<T> {
    pub fn answered(answer: T) -> Self {
        Self { question: None, outcome: Ok(answer).into() }
    }

    /// Gives the work up to `limit` to end.
    pub fn wait(&self, limit: Duration) -> Option<&Result<T, Failed>> {
        if self.outcome.get().is_none()
            && let Some(question) = &self.question
            && (limit == Duration::MAX || !question.runner.0.withholds_answers.load(Ordering::SeqCst))
            && question.answered.recv_timeout(limit) != Err(RecvTimeoutError::Timeout)
        {
            let answer = question.answer.lock().expect("nothing panics under the lock").take();
            let _ = self.outcome.set(answer.unwrap_or(Err(Failed)));
        }
        self.outcome.get()
    }

    /// Blocks until the work ends.
    pub fn finish(mut self) -> Result<T, Failed> {
        self.wait(Duration::MAX);
        self.take().unwrap_or(Err(Failed))
    }

    /// Nothing has been asked, or the outcome has been taken.
    pub fn is_idle(&self) -> bool {
        self.question.is_none() && self.outcome.get().is_none()
    }

    pub fn is_working(&self) -> bool {
        self.question.is_some() && self.wait(Duration::ZERO).is_none()
    }

    pub fn get(&self) -> Option<&T> {
        self.wait(Duration::ZERO)?.as_ref().ok()
    }

    pub fn get_mut(&mut self) -> Option<&mut T> {
        self.wait(Duration::ZERO);
        self.outcome.get_mut()?.as_mut().ok()
    }

    /// Hands the outcome over once it is there, and leaves the job idle.
    pub fn take(&mut self) -> Option<Result<T, Failed>> {
        self.wait(Duration::ZERO)?;
        std::mem::take(self).outcome.into_inner()
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.question.as_ref().map_or(0.0, |question| question.cancel.progress())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_panics_has_failed_and_is_reported_once() {
        let runner = JobRunner::blocking();
        let mut job: Job<u8> = runner.spawn(|_| panic!("on purpose"));
        assert_eq!((job.is_working(), job.is_idle(), job.take()), (false, false, Some(Err(Failed))));
        assert_eq!([runner.take_news(), runner.take_failure(), runner.take_failure()], [true, true, false]);
    }

    #[test]
    fn a_background_job_lets_its_caller_go_on_and_wakes_it_at_the_end() {
        let (waker, woken) = mpsc::channel();
        let runner = JobRunner::background(move || waker.send(()).unwrap());
        let (go, gate) = mpsc::channel();
        let mut job = runner.spawn(move |_| gate.recv().unwrap());
        assert!(job.is_working());
        go.send(7).unwrap();
        woken.recv().unwrap();
        assert_eq!((job.take(), job.is_idle(), runner.take_failure()), (Some(Ok(7)), true, false));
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
