//! The manual page and the shell completions, made from the same definitions as `--help`.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;

/// One page for the program and all its subcommands.
pub fn manual() -> Result<()> {
    let (mut command, mut page) = (Cli::command().disable_help_subcommand(true), Vec::new());
    command.build();
    let man = Man::new(command.clone()).section("6");
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set()) {
        let (man, mut part) = (Man::new(subcommand.clone()), Vec::new());
        man.render_synopsis_section(&mut part)?;
        man.render_options_section(&mut part)?;
        writeln!(page, ".SH \"MINESWEEPER {}\"", subcommand.get_name().to_uppercase())?;
        writeln!(page, "{}.", subcommand.get_about().unwrap_or_default())?;
        page.extend(String::from_utf8(part)?.replace(".SH ", ".SS ").bytes());
    }
    page.extend(include_bytes!("../../assets/manual-end.roff"));
    Ok(io::stdout().write_all(&page)?)
}

pub fn completions(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "minesweeper", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
