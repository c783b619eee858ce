//! `minesweeper solve`.

use std::fmt::Write;
use std::time::Instant;

use anyhow::Result;
use serde::Serialize;

use super::args::PositionArgs;
use super::positions::answer_each;
use crate::board::{Cell, Position};
use crate::solver::{Solution, solve};
use crate::words::percent;

#[derive(Serialize)]
struct Line<'a> {
    probabilities: Vec<Vec<Option<f64>>>,
    safe: &'a [Cell],
    mines: &'a [Cell],
    exact: bool,
    solve_us: f64,
}

pub fn run(args: PositionArgs) -> Result<()> {
    answer_each(&args, |position| {
        let started = Instant::now();
        let solution = solve(position)?;
        let solve_us = started.elapsed().as_nanos() as f64 / 1000.0;
        if !args.json {
            return grid(position, &solution);
        }
        let row =
            |row| (0..position.width() as u16).map(|column| solution.probability(Cell::new(column, row))).collect();
        let probabilities = (0..position.height() as u16).map(row).collect();
        let (safe, mines, exact) = (solution.safe(), solution.mines(), solution.is_exact());
        Ok(serde_json::to_string(&Line { probabilities, safe, mines, exact, solve_us })?)
    })
}

fn grid(position: &Position, solution: &Solution) -> Result<String> {
    let (size, safe, mines) = (position.size(), solution.safe().len(), solution.mines().len());
    let mut text = format!("{size}, mines: {}. Proven safe: {safe}. Proven mines: {mines}.\n", position.mines());
    if !solution.is_exact() {
        text += "Too tangled to count in full: the percentages are estimates, and more may be provable.\n";
    }
    text += "    ";
    (0..size.width()).try_for_each(|column| write!(text, "{column:>5}"))?;
    for cell in size.cells() {
        if cell.column == 0 {
            write!(text, "\n{:>3} ", cell.row)?;
        }
        let shown = match solution.probability(cell) {
            None => position.tile(cell).symbol().to_string().replace('0', "."),
            Some(0.0) => "safe".into(),
            Some(1.0) => "MINE".into(),
            Some(chance) => percent(chance) + "%",
        };
        write!(text, "{shown:>5}")?;
    }
    Ok(text + "\n")
}
