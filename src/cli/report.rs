//! Telling of errors.

use std::io::{self, Write};

use crate::text::printable;

/// Ends the program with status 1, after the errors themselves have been printed.
#[derive(Debug, thiserror::Error)]
#[error("some input was bad")]
pub struct AlreadyReported;

pub fn report(error: &anyhow::Error) {
    print_error(&format!("{error:#}"));
}

pub fn print_error(text: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "minesweeper: {}", printable(text));
}
