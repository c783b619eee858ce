//! What the subcommands that read positions share.

use std::io::{self, Write};

use anyhow::{Context, Error, Result};

use super::args::PositionArgs;
use super::report::{AlreadyReported, report};
use super::{progress_bar, source};
use crate::board::Position;

/// Prints the `answer` for each position. One that has none is named, and the rest go on.
pub fn answer_each(args: &PositionArgs, answer: impl Fn(&Position) -> Result<String>) -> Result<()> {
    let (name, bar) = (source::name(&args.positions), progress_bar::bar("Solving", None));
    let mut outcome = Ok(());
    for read in Position::read_all(source::open(&args.positions)?, args.mines) {
        let (line, position) = read.with_context(|| name.clone())?;
        match answer(&position) {
            Ok(text) => progress_bar::print(&bar, || writeln!(io::stdout().lock(), "{text}"))?,
            Err(error) => {
                bar.suspend(|| report(&error.context(format!("{name}: line {line}"))));
                outcome = Err(Error::new(AlreadyReported));
            }
        }
    }
    outcome
}
