//! Starting the game.

use anyhow::{Context, Result};

use super::args::PlayArgs;
use super::source;
use crate::board::Minefield;
use crate::platform::{self, Script};
use crate::store::Settings;
use crate::ui::Launch;

pub fn run(args: PlayArgs) -> Result<()> {
    let mut settings = Settings::default();
    args.deal.apply(&mut settings)?;
    settings.fullscreen |= args.fullscreen;
    let board_file = match &args.board {
        Some(path) => Some(Minefield::read(source::open(path)?).with_context(|| source::name(path))?),
        None => None,
    };
    let script = match &args.script {
        Some(path) => Some(Script::new(source::name(path), source::open(path)?)),
        None => None,
    };
    platform::run(Launch { settings, seed: args.deal.seed(), board_file }, script, args.headless)
}
