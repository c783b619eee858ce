//! Telling of errors.

pub use crate::platform::print_error;

/// Ends the program with status 1, after the errors themselves have been printed.
#[derive(Debug, thiserror::Error)]
#[error("some input was bad")]
pub struct AlreadyReported;

/// Prints an error now, and returns the outcome with which the command is to end after the rest of its input.
pub fn report(error: &anyhow::Error) -> anyhow::Result<()> {
    print_error(&format!("{error:#}"));
    Err(AlreadyReported.into())
}
