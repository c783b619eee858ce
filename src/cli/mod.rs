//! The command line.

mod args;
mod play;
mod source;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::text::printable;
use args::Cli;

/// Runs the `minesweeper` program with this process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    match play::run(cli.play) {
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
