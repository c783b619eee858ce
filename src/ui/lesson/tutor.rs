//! Asks the coach on a worker, and holds the lesson that comes of it.

use std::time::Duration;

use super::{Advice, Lesson};
use crate::board::Position;
use crate::words::Words;
use crate::work::{CancelToken, Job};

#[derive(Default)]
pub struct Tutor {
    job: Option<Job<Option<(Position, Advice)>>>,
    /// Slides that were asked for before the lesson was there.
    skipped: usize,
    pub lesson: Option<Lesson>,
    /// The slide has changed, and its cells are still to be brought into view.
    is_fresh: bool,
}

impl Tutor {
    pub fn ask(question: impl FnOnce(&CancelToken) -> Option<(Position, Advice)> + Send + 'static) -> Self {
        Self { job: Some(Job::spawn(question)), ..Self::default() }
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_idle(&self) -> bool {
        self.job.is_none() && self.lesson.is_none()
    }

    pub fn caption(&self) -> Option<&str> {
        self.lesson.as_ref().map(|lesson| lesson.slide().text.as_str())
    }

    pub fn turn(&mut self, onwards: bool) {
        match &mut self.lesson {
            Some(lesson) => lesson.turn(onwards),
            None => self.skipped += usize::from(onwards),
        }
        self.is_fresh = true;
    }

    /// Returns the lesson if it has a slide that was not there at the last call.
    pub fn collect(&mut self, words: &Words, patience: Duration) -> Option<&Lesson> {
        if let Some(answer) = self.job.as_ref().and_then(|job| job.answer(patience)) {
            self.job = None;
            self.lesson = answer.map(|(position, advice)| Lesson::new(position, advice, words));
            (0..std::mem::take(&mut self.skipped)).for_each(|_| self.turn(true));
            self.is_fresh = true;
        }
        self.lesson.as_ref().filter(|_| std::mem::take(&mut self.is_fresh))
    }
}
