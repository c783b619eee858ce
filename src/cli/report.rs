//! Telling of errors.

use std::io::{self, Write};

use crate::text::printable;

/// Ends the program with status 1, after the errors themselves have been printed.
#[derive(Debug, thiserror::Error)]
#[error("some input was bad")]
pub struct AlreadyReported;

/// Prints an error now, and returns the outcome with which the command is to end after the rest of its input.
pub fn report(error: &anyhow::Error) -> anyhow::Result<()> {
    print_error(&format!("{error:#}"));
    Err(AlreadyReported.into())
}

pub fn print_error(text: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "minesweeper: {}", printable(text));
}
