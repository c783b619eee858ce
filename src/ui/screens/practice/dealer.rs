//! A stream of drills. The next is dealt while the player works on the last.

use crate::coach::{Drill, Technique};
use crate::generate::next_seed;
use crate::ui::context::Context;
use crate::work::Job;

pub struct Dealer {
    seed: u64,
    next: Job<Option<Drill>>,
}

impl Dealer {
    pub fn new(context: &Context) -> Self {
        Self { seed: context.session.seed() ^ context.now_ms, next: Job::default() }
    }

    /// Starts on a drill of one of `techniques`, unless one is under way or ready.
    pub fn prepare(&mut self, techniques: &[Technique], context: &Context) {
        if self.next.is_idle() {
            self.seed = next_seed(self.seed);
            let (seed, technique) = (self.seed, techniques[(self.seed % techniques.len() as u64) as usize]);
            self.next = context.jobs.spawn(move |cancel| Drill::deal(technique, seed, cancel));
        }
    }

    pub fn take(&mut self) -> Option<Drill> {
        self.next.take()?.ok()?
    }
}
