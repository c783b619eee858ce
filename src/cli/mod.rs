//! The command line.

mod args;
mod export;
mod generate;
mod hint;
mod play;
mod positions;
mod progress;
mod reference;
mod review;
mod solve;
mod source;
mod stats;

use std::io;
use std::process::ExitCode;

use crate::store::Language;
use crate::text::printable;
use crate::words::Words;
use args::{Cli, Command};

/// Ends the program with status 1, after the errors themselves have been printed.
#[derive(Debug, thiserror::Error)]
#[error("some input was bad")]
struct AlreadyReported;

/// Runs the `minesweeper` program with this process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::read();
    let data_dir = cli.data_dir.as_deref();
    let outcome = match cli.command {
        None => play::run(cli.play, data_dir, cli.lang),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Hint(args)) => hint::run(args, &Words::new(cli.lang.unwrap_or(Language::System))),
        Some(Command::Stats(args)) => stats::run(args, data_dir),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::Export(args)) => export::run(args, data_dir),
        Some(Command::Manual) => reference::manual(),
        Some(Command::Completions { shell }) => reference::completions(shell),
    };
    match outcome {
        Err(error) if error.is::<AlreadyReported>() => ExitCode::FAILURE,
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => match error.downcast::<clap::Error>() {
            Ok(usage) => usage.exit(),
            Err(error) => {
                report(&error);
                ExitCode::FAILURE
            }
        },
    }
}

fn report(error: &anyhow::Error) {
    use io::Write;
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "minesweeper: {}", printable(&format!("{error:#}")));
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>()).any(|io| io.kind() == io::ErrorKind::BrokenPipe)
}
