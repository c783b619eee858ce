//! `minesweeper hint`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::json;

use super::args::PositionArgs;
use super::positions::answer_each_diagram;
use crate::board::{Cell, Diagram, Position};
use crate::coach::{Assessment, CellRole, Claim, Clash, Hint, Label, Proof, Statement, Technique, explain, hint};
use crate::language::phrase;
use crate::solver::Impossible;
use crate::words::{VisibleBoard, Words, percent};
use crate::work::CancelToken;

pub fn run(args: PositionArgs, words: &Words) -> Result<()> {
    answer_each_diagram(&args, |diagram| {
        let started = Instant::now();
        let (position, hint) = &hint_on(diagram)?;
        let hint_us = started.elapsed().as_nanos() as f64 / 1000.0;
        Ok(match *hint {
            Hint::Safe(ref proof) if args.json => {
                let board = VisibleBoard::of_position(position);
                let steps = proof.steps.iter().zip(explain(proof, position)).map(|(step, statements)| {
                    json!({
                        "numbers": step.numbers,
                        "uses_mine_count": step.uses_mine_count,
                        "safe": step.safe,
                        "mines": step.mines,
                        "text": words.join(statements.iter().map(|statement| words.statement(statement, board))),
                    })
                });
                let (steps, technique) = (steps.collect::<Vec<_>>(), Technique::of(proof, position).name());
                json!({"kind": "safe", "cell": proof.cell, "steps": steps, "technique": technique, "hint_us": hint_us})
                    .to_string()
            }
            Hint::Safe(ref proof) => for_people(proof, position, words)?,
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

/// Without a mine total, the only hint is a cell that is safe for any.
fn hint_on(diagram: &Diagram) -> Result<(Position, Hint)> {
    let cancel = &CancelToken::default();
    if let Some(position) = diagram.position() {
        let hint = hint(&position, None, false, cancel)?.context("no cell is covered, so there is no move")?;
        return Ok((position, hint));
    }
    let assessment = Assessment::of(diagram, cancel)
        .map_err(|Clash(cells)| Impossible::Numbers(cells.first().copied().unwrap_or_default()))?;
    let proof = assessment
        .proof(None, cancel)
        .ok_or(phrase!(PositionNoTotal))
        .context("no cell is safe for every mine total")?;
    Ok((assessment.position, Hint::Safe(proof)))
}

/// With no picture to point at, each sentence is followed by the cells that it speaks of.
fn for_people(proof: &Proof, position: &Position, words: &Words) -> Result<String> {
    let board = VisibleBoard::of_position(position);
    let mut text = format!("Safe: {}. {}\n", proof.cell, words.technique_used(Technique::of(proof, position)));
    for (number, statements) in (1..).zip(explain(proof, position)) {
        let mut label = format!("{number}.");
        for statement in statements {
            writeln!(text, "{:>4} {}", std::mem::take(&mut label), words.statement(&statement, board))?;
            let cells = listed(&statement, board);
            if !cells.is_empty() {
                writeln!(text, "       {cells}")?;
            }
        }
    }
    Ok(text)
}

/// What the list calls the cells of a role; `None` for those that an earlier line has listed.
fn role_name(role: CellRole) -> Option<String> {
    Some(match role {
        CellRole::Number(Label::Second) => "hexagon".into(),
        CellRole::Number(_) => "circled".into(),
        CellRole::Broken => "starburst".into(),
        CellRole::Counted => "known mines".into(),
        CellRole::Grouped(Label::First) => "dotted".into(),
        CellRole::Shared | CellRole::Grouped(Label::Second) => "striped".into(),
        CellRole::Grouped(Label::Letter(letter)) => format!("marked {letter}"),
        CellRole::Assumed { .. } => "dashed".into(),
        CellRole::Follows { is_new: false, .. } => return None,
        CellRole::Follows { mine: true, .. } | CellRole::Proven { mine: true } => "mines".into(),
        CellRole::Follows { mine: false, .. } | CellRole::Proven { mine: false } => "safe".into(),
    })
}

fn listed(statement: &Statement, board: VisibleBoard) -> String {
    let is_about_counter = matches!(statement.claim, Claim::MinesLeft(_));
    let mut by_role: BTreeMap<CellRole, BTreeSet<Cell>> = BTreeMap::new();
    for &(cell, role) in statement.cells.iter().filter(|&&(cell, _)| !is_about_counter || !board.is_flagged(cell)) {
        by_role.entry(role).or_default().insert(cell);
    }
    let lists = by_role.into_iter().filter_map(|(role, cells)| {
        let places: String = cells.into_iter().map(|Cell { column, row }| format!(" ({column},{row})")).collect();
        Some(role_name(role)? + &places)
    });
    lists.collect::<Vec<_>>().join("; ")
}
