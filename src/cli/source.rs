//! Files named on the command line, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::formats::Origin;
use crate::formats::document;
use crate::replay::Replay;

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path).with_context(|| name(path))?) })
}

/// Each game of a replay file, or what is wrong with it.
pub fn games(path: &Path) -> Vec<Result<(Replay, Origin)>> {
    match open(path) {
        Ok(source) => document::games(source, path).into_iter().map(|game| game.with_context(|| name(path))).collect(),
        Err(error) => vec![Err(error)],
    }
}

/// The game of a file that holds just one.
pub fn replay(path: &Path) -> Result<(Replay, Origin)> {
    let mut games = games(path);
    ensure!(games.len() == 1, "{} holds {} games: import it, and export one by its id", name(path), games.len());
    games.remove(0)
}
