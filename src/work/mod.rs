//! Slow work: budgets that bound it, and threads that keep it off the event loop.

mod budget;
mod job;

pub use budget::{Budget, CancelToken, Exhausted};
pub use job::{Failed, Job, JobRunner};
