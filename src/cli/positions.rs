//! What the subcommands that read positions share.

use std::io::{self, Write};

use anyhow::{Context, Result};

use super::args::PositionArgs;
use super::report::report;
use super::{progress_bar, source};
use crate::board::{Diagram, Position};
use crate::language::phrase;

/// Prints the `answer` for each position. One that has none is named, and the rest go on.
pub fn answer_each(args: &PositionArgs, answer: impl Fn(&Position) -> Result<String>) -> Result<()> {
    answer_each_diagram(args, |diagram| answer(&diagram.position().ok_or(phrase!(PositionNoTotal))?))
}

/// Like [`answer_each`], for an answer that can do without the mine total.
pub fn answer_each_diagram(args: &PositionArgs, answer: impl Fn(&Diagram) -> Result<String>) -> Result<()> {
    let (name, bar) = (source::name(&args.positions), progress_bar::bar("Solving", None));
    let mut outcome = Ok(());
    for read in Diagram::read_all(source::open(&args.positions)?, args.mines) {
        let (line, diagram) = read.with_context(|| name.clone())?;
        match answer(&diagram) {
            Ok(text) => progress_bar::print(&bar, || writeln!(io::stdout().lock(), "{text}"))?,
            Err(error) => outcome = bar.suspend(|| report(&error.context(format!("{name}: line {line}")))),
        }
    }
    outcome
}
