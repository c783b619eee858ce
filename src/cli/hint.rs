//! `minesweeper hint`.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::json;

use super::args::PositionArgs;
use super::positions::answer_each;
use crate::board::{Cell, Position};
use crate::coach::{ArgumentLine, Hint, Inference, Proof, ProofStep, Reason, hint};
use crate::words::{Words, percent, step_sentences};
use crate::work::CancelToken;

pub fn run(args: PositionArgs, words: &Words) -> Result<()> {
    answer_each(&args, |position| {
        let started = Instant::now();
        let hint =
            hint(position, None, false, &CancelToken::default())?.context("no cell is covered, so there is no move")?;
        let hint_us = started.elapsed().as_nanos() as f64 / 1000.0;
        Ok(match hint {
            Hint::Safe(proof) if args.json => {
                let steps = proof.steps.iter().map(|step| {
                    json!({
                        "numbers": step.numbers,
                        "uses_mine_count": step.uses_mine_count,
                        "safe": step.safe,
                        "mines": step.mines,
                        "text": words.join(step_sentences(step, position, words).into_iter()),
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
            Hint::Guess { probability: 1.0, .. } => "Every safe cell is already open.\n".into(),
            Hint::Guess { cell, probability, exact } => {
                let finding =
                    if exact { "No cell is safe." } else { "This position is too tangled to search in full." };
                format!("{finding} The safest is {cell}, where the chance of a mine is {}%.\n", percent(probability))
            }
        })
    })
}

/// With no picture to point at, each sentence is followed by the cells that it speaks of.
fn for_people(proof: &Proof, position: &Position, words: &Words) -> Result<String> {
    let mut text = format!("Safe: {}.\n", proof.cell);
    for (number, step) in (1..).zip(&proof.steps) {
        let lines = if let Reason::Cases(lines) = &step.reason { lines.as_slice() } else { &[] };
        let places = lines.iter().map(line_cells).chain([step_cells(step)]);
        let mut label = format!("{number}.");
        for (sentence, cells) in step_sentences(step, position, words).into_iter().zip(places) {
            writeln!(text, "{:>4} {sentence}\n       {cells}", std::mem::take(&mut label))?;
        }
    }
    Ok(text)
}

fn listed(groups: &[(&str, &[Cell])]) -> String {
    let lists = groups.iter().filter(|(_, cells)| !cells.is_empty()).map(|(label, cells)| {
        let cells =
            cells.iter().collect::<BTreeSet<_>>().into_iter().map(|Cell { column, row }| format!(" ({column},{row})"));
        format!("{label}{}", cells.collect::<String>())
    });
    lists.collect::<Vec<_>>().join("; ")
}

fn step_cells(step: &ProofStep) -> String {
    let cited: &[(&str, &[Cell])] = match &step.reason {
        Reason::Pair { shared, .. } => &[("A", &step.numbers[..1]), ("B", &step.numbers[1..]), ("yellow", shared)],
        _ => &[("numbers", &step.numbers)],
    };
    listed(&[cited, &[("mines", &step.mines), ("safe", &step.safe)]].concat())
}

fn line_cells(line: &ArgumentLine) -> String {
    let new: Vec<Cell> = line.supposed[line.supposed.len() - line.new..].iter().map(|&(cell, _)| cell).collect();
    match &line.inference {
        Inference::Forces { number } | Inference::TooMany { number, .. } | Inference::TooFew { number, .. } => {
            listed(&[("number", &[*number]), ("cells", &new)])
        }
        Inference::Total(sum) => listed(&[("outlined", &sum.numbers), ("yellow", &sum.cells)]),
        _ => listed(&[("cell", &new)]),
    }
}
