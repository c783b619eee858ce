//! Files named on the command line, where `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

use crate::formats::document;
use crate::formats::{self, Origin};
use crate::replay::Replay;

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path).with_context(|| name(path))?) })
}

pub fn replay(path: &Path) -> Result<(Replay, Origin)> {
    let read =
        |bytes: Vec<u8>| Ok(formats::read(&bytes, path).context("it is no replay in AVF, RMV, MVF, EVF or RAWVF")??);
    document::bytes(open(path)?).map_err(anyhow::Error::from).and_then(read).with_context(|| name(path))
}
