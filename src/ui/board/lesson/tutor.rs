//! Asks the coach on a worker, and holds the lesson that comes of it.

use std::time::Duration;

use super::{Advice, Lesson};
use crate::board::Position;
use crate::game::Game;
use crate::ui::board::Purpose;
use crate::work::{CancelToken, Job, JobRunner};

#[derive(Default)]
pub struct Tutor {
    question: Job<Option<Lesson>>,
    /// Slides that were asked for before the lesson was there.
    skipped: isize,
    lesson: Option<Lesson>,
    /// The slide has changed, and its cells are still to be brought into view.
    is_fresh: bool,
}

impl Tutor {
    pub fn ask(
        jobs: &JobRunner,
        purpose: Purpose,
        question: impl FnOnce(&CancelToken) -> Option<(Position, Advice)> + Send + 'static,
    ) -> Self {
        let job =
            jobs.spawn(move |cancel| question(cancel).map(|(position, advice)| Lesson::new(position, advice, purpose)));
        Self { question: job, ..Self::default() }
    }

    /// Waits for the lesson, for no longer than `limit`.
    pub fn wait(&mut self, limit: Duration) {
        self.question.wait(limit);
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    pub fn is_thinking(&self) -> bool {
        !self.question.is_idle()
    }

    pub fn is_idle(&self) -> bool {
        !self.is_thinking() && self.lesson.is_none()
    }

    pub fn is_about_counter(&self) -> bool {
        self.lesson().is_some_and(Lesson::is_about_counter)
    }

    /// After a move: keeps a hint's last slide while it has cells left to click. Says whether it has.
    pub fn keep_what_to_click(&mut self, game: &Game) -> bool {
        self.lesson.as_mut().is_some_and(|lesson| lesson.keep_what_to_click(game))
    }

    /// No slide but the first is shown.
    pub fn is_at_start(&self) -> bool {
        self.lesson().is_none_or(Lesson::is_at_start)
    }

    pub fn next(&mut self) {
        match &mut self.lesson {
            Some(lesson) => lesson.turn(1),
            None => self.skipped += 1,
        }
        self.is_fresh = true;
    }

    pub fn back(&mut self) {
        if let Some(lesson) = &mut self.lesson {
            lesson.turn(-1);
            self.is_fresh = true;
        }
    }

    /// Goes back to the first slide. Says whether another one was shown.
    pub fn rewind(&mut self) -> bool {
        self.lesson.as_mut().is_some_and(Lesson::rewind)
    }

    /// Returns the lesson if it shows a slide that it did not show at the last call.
    pub fn collect(&mut self) -> Option<&Lesson> {
        if let Some(Ok(Some(mut lesson))) = self.question.take() {
            lesson.turn(self.skipped);
            self.lesson = Some(lesson);
            self.is_fresh = true;
        }
        if std::mem::take(&mut self.is_fresh) { self.lesson() } else { None }
    }
}
