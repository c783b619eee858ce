//! A proof's steps in words.

use crate::board::{Cell, Position, Tile};
use crate::coach::{ArgumentLine, Inference, ProofStep, Reason, Sum};
use crate::words::{Msg, Words, say};

/// What a cell shows now.
pub type TileAt<'a> = &'a dyn Fn(Cell) -> Tile;

fn number(tile_at: TileAt, cell: Cell) -> u8 {
    tile_at(cell).number().unwrap_or_default()
}

/// A step's slides in order: one for each line of its argument, and the conclusion.
pub fn step_sentences(step: &ProofStep, position: &Position, words: &Words) -> Vec<String> {
    let lines = if let Reason::Cases(lines) = &step.reason { lines.as_slice() } else { &[] };
    let tile_at = &|cell| position.tile(cell);
    lines.iter().map(|line| argument_line(line, tile_at, words)).chain([conclusion(step, tile_at, words)]).collect()
}

pub fn conclusion(step: &ProofStep, tile_at: TileAt, words: &Words) -> String {
    let cited = |index: usize| number(tile_at, step.numbers[index]);
    let (safe, mines) = (step.safe.len(), step.mines.len());
    let mut sentences = Vec::new();
    let sentence = match step.reason {
        Reason::Satisfied => say!(words, StepSatisfied, number = cited(0), count = safe),
        Reason::Cornered => say!(words, StepCornered, number = cited(0), count = mines),
        Reason::Pair { needs, pattern, .. } => {
            if let Some(pattern) = pattern {
                let message = if pattern.reduced { Msg::PatternReduced } else { Msg::Pattern };
                sentences.push(words.with(message, vec![("name", pattern.name.into())]));
            }
            let message = match (safe, mines) {
                (_, 0) if needs[0] == needs[1] => Msg::StepInside,
                (0, _) => Msg::StepOverflow,
                _ => Msg::StepOverflowAndFill,
            };
            words.with(
                message,
                vec![
                    ("a", needs[0].into()),
                    ("b", needs[1].into()),
                    ("safe", safe.into()),
                    ("mines", (needs[1] - needs[0]).into()),
                ],
            )
        }
        Reason::Total { left: 0 } => words.get(Msg::StepNoneLeft),
        Reason::Total { left } => say!(words, StepAllLeft, count = left),
        Reason::Cases(_) => words.get(if safe > 0 { Msg::StepSoSafe } else { Msg::StepSoMine }),
    };
    sentences.push(sentence);
    let wrong = step.safe.iter().filter(|&&cell| tile_at(cell) == Tile::FLAG).count();
    if wrong > 0 {
        sentences.push(say!(words, StepWrongFlag, count = wrong));
    }
    words.join(sentences.into_iter())
}

pub fn argument_line(line: &ArgumentLine, tile_at: TileAt, words: &Words) -> String {
    let mine = line.supposed.last().is_some_and(|&(_, mine)| mine);
    match line.inference {
        Inference::Suppose => words.get(if mine { Msg::BeatSupposeMine } else { Msg::BeatSupposeSafe }),
        Inference::Case { ref path } => {
            let label = path.iter().map(u8::to_string).collect::<Vec<_>>().join(".");
            words.with(if mine { Msg::BeatFirstCase } else { Msg::BeatSecondCase }, vec![("case", label.into())])
        }
        Inference::Forces { number: cell } => {
            let values = vec![("number", number(tile_at, cell).into()), ("count", line.new.into())];
            words.with(if mine { Msg::BeatForcesMines } else { Msg::BeatForcesSafe }, values)
        }
        Inference::TooMany { number: cell, excess } => {
            say!(words, BeatTooMany, number = number(tile_at, cell), count = number(tile_at, cell) + excess)
        }
        Inference::TooFew { number: cell, lacking } => {
            say!(words, BeatTooFew, number = number(tile_at, cell), count = number(tile_at, cell) - lacking)
        }
        Inference::Total(ref sum) => total(sum, words),
        Inference::AndSoOn => words.get(Msg::BeatAndSoOn),
    }
}

fn total(sum: &Sum, words: &Words) -> String {
    let Sum { terms, supposed, left, .. } = sum;
    let under_numbers: i64 = terms.iter().sum();
    let written = if terms.len() > 6 {
        under_numbers.to_string()
    } else {
        terms.iter().map(i64::to_string).collect::<Vec<_>>().join(" + ")
    };
    let bound = match sum.elsewhere {
        Some(_) => say!(words, BeatTakeAtMost, sum = written),
        None if sum.numbers.len() > terms.len() => say!(words, BeatNeedSharing, sum = written),
        None => say!(words, BeatNeedAtLeast, sum = written),
    };
    let count = under_numbers + supposed + sum.elsewhere.unwrap_or(0);
    let outcome = match sum.elsewhere {
        Some(others) => say!(words, BeatTotalUnmet, supposed = *supposed, others = others, count = count, left = *left),
        None => say!(words, BeatTotalExceeded, supposed = *supposed, count = count, left = *left),
    };
    words.join((!terms.is_empty()).then_some(bound).into_iter().chain([outcome]))
}
