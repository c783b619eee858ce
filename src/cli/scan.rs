//! `minesweeper scan`.

use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;

use super::args::ScanArgs;
use super::report::{print_error, report};
use super::source;
use crate::board::{Cell, Diagram};
use crate::scan::{self, MAX_FILE_BYTES, Picture, Reading};
use crate::work::CancelToken;

pub fn run(args: ScanArgs) -> Result<()> {
    let mut outcome = Ok(());
    for path in &args.pictures {
        match read(path) {
            Ok(reading) => print(&reading, args.mines, &source::name(path), args.json)?,
            Err(error) => outcome = report(&error),
        }
    }
    outcome
}

fn read(path: &Path) -> Result<Reading> {
    let (name, mut bytes) = (|| source::name(path), Vec::new());
    source::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).with_context(name)?;
    Picture::decode(&bytes).and_then(|picture| scan::read(&picture, &CancelToken::default())).with_context(name)
}

fn print(reading: &Reading, mines: Option<usize>, name: &str, json: bool) -> Result<()> {
    let Diagram { size, tiles, unsure, .. } = &reading.diagram;
    let rows: Vec<String> =
        tiles.chunks(size.width()).map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect();
    let unsure: Vec<Cell> = size.cells().filter(|cell| unsure.contains(cell)).collect();
    if let Some(misfit) = mines.and_then(|mines| reading.misfit(mines)) {
        print_error(&format!("{name}: {misfit}"));
    }
    if json {
        let line =
            json!({ "width": size.width(), "height": size.height(), "mines": mines, "rows": rows, "unsure": unsure });
        return Ok(writeln!(io::stdout(), "{line}")?);
    }
    if !unsure.is_empty() {
        let cells: Vec<String> = unsure.iter().map(|cell| format!("{} {}", cell.column, cell.row)).collect();
        print_error(&format!("{name}: please check these cells (column, then row, from 0): {}", cells.join(", ")));
    }
    let assumed = || {
        let say = |mines: &usize| {
            print_error(&format!("{name}: assuming the usual {mines} mines; --mines sets another total"))
        };
        reading.likely_mines().inspect(say)
    };
    let total = mines.or_else(assumed).map_or("?".into(), |mines| mines.to_string());
    Ok(writeln!(io::stdout(), "{size}x{total}\n{}", rows.join("\n"))?)
}
