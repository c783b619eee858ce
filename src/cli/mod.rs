//! The command line.

mod advise;
mod args;
mod drill;
mod export;
mod games;
mod generate;
mod hint;
mod history;
mod import;
mod play;
mod positions;
mod progress;
mod progress_bar;
mod reference;
mod report;
mod review;
mod scan;
mod simulate;
mod solve;
mod source;
mod stats;
mod train;

use std::io;
use std::process::ExitCode;

use crate::language::Language;
use crate::platform;
use crate::store::{Files, SavedSettings, Scratch};
use crate::text::printable;
use crate::words::Words;
use args::{Cli, Command};
use report::{AlreadyReported, print_error};

/// Runs the `minesweeper` program with this process's arguments.
pub fn run() -> ExitCode {
    platform::attach_console();
    let cli = Cli::read();
    let opens_window = cli.command.is_none() && cli.play.script.is_none();
    let data_dir = cli.data_dir.as_deref();
    if matches!(cli.command, Some(Command::Import(_) | Command::Review(_) | Command::Export(_))) {
        let saved = || Some(SavedSettings::load(Files::locate(data_dir).ok()?).settings.language);
        cli.lang.or_else(saved).unwrap_or(Language::System).adopt();
    }
    // In the window, SDL makes Ctrl+C an orderly quit. Where no handler can be set, the next command tidies up.
    if matches!(cli.command, Some(Command::Import(_) | Command::Backup(_) | Command::Export(_))) {
        let _ = ctrlc::set_handler(Scratch::remove_all_and_exit);
    }
    let outcome = match cli.command {
        None => play::run(cli.play, data_dir, cli.lang),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Hint(args)) => hint::run(args, &Words::new(cli.lang.unwrap_or(Language::System).translation())),
        Some(Command::Advise(args)) => advise::run(args),
        Some(Command::Scan(args)) => scan::run(args),
        Some(Command::Simulate(args)) => simulate::run(args),
        Some(Command::Train(args)) => train::run(args),
        Some(Command::Drill(args)) => drill::run(args, data_dir),
        Some(Command::Progress(args)) => progress::run(args, data_dir),
        Some(Command::Stats(args)) => stats::run(args, data_dir),
        Some(Command::History(args)) => history::list(args, data_dir),
        Some(Command::Delete(args)) => history::delete(args, data_dir),
        Some(Command::Import(args)) => import::run(args, data_dir),
        Some(Command::Backup(args)) => import::back_up(args, data_dir),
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
                let text = format!("{error:#}");
                print_error(&text);
                if opens_window {
                    platform::show_error(&printable(&text));
                }
                ExitCode::FAILURE
            }
        },
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>()).any(|io| io.kind() == io::ErrorKind::BrokenPipe)
}
