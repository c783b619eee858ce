//! `minesweeper hint`.

use std::fmt::Write;
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::json;

use super::args::PositionArgs;
use super::positions::answer_each;
use crate::board::{Cell, Position};
use crate::coach::{Hint, Proof, hint};
use crate::ui::{Words, percent, step_text};
use crate::work::Control;

pub fn run(args: PositionArgs, words: &Words) -> Result<()> {
    answer_each(&args, |position| {
        let started = Instant::now();
        let hint =
            hint(position, None, false, &Control::default())?.context("no cell is covered, so there is no move")?;
        let hint_us = started.elapsed().as_nanos() as f64 / 1000.0;
        Ok(match hint {
            Hint::Safe(proof) if args.json => {
                let steps = proof.steps.iter().map(|step| {
                    json!({
                        "numbers": step.numbers,
                        "uses_mine_count": step.uses_mine_count,
                        "safe": step.safe,
                        "mines": step.mines,
                        "text": step_text(step, position, words),
                    })
                });
                json!({"kind": "safe", "cell": proof.cell, "steps": steps.collect::<Vec<_>>(), "hint_us": hint_us})
                    .to_string()
            }
            Hint::Safe(proof) => for_people(&proof, position, words)?,
            Hint::Guess { cell, probability, exact } if args.json => {
                json!({"kind": "guess", "cell": cell, "probability": probability, "exact": exact, "hint_us": hint_us})
                    .to_string()
            }
            Hint::Guess { cell, probability, exact } => {
                let finding =
                    if exact { "No cell is safe." } else { "This position is too tangled to search in full." };
                format!("{finding} The safest is {cell}, with a {}% chance of a mine.\n", percent(probability))
            }
        })
    })
}

fn for_people(proof: &Proof, position: &Position, words: &Words) -> Result<String> {
    let mut text = format!("Safe: {}.\n", proof.cell);
    for (number, step) in (1..).zip(&proof.steps) {
        writeln!(text, "{number:>3}. {}", step_text(step, position, words))?;
        let labelled = [("numbers", &step.numbers), ("mines", &step.mines), ("safe", &step.safe)];
        let lists = labelled.into_iter().filter(|(_, cells)| !cells.is_empty()).map(|(label, cells)| {
            let cells: Vec<String> = cells.iter().map(|Cell { column, row }| format!("({column},{row})")).collect();
            format!("{label} {}", cells.join(" "))
        });
        writeln!(text, "     {}", lists.collect::<Vec<_>>().join("; "))?;
    }
    Ok(text)
}
