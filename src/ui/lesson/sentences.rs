//! A proof's steps in words.

use crate::board::{Cell, Position, Tile};
use crate::coach::{Beat, Reason, Step, Turn};
use crate::ui::words::{Msg, Words, say};

fn number(position: &Position, cell: Cell) -> u8 {
    position.tile(cell).number().unwrap_or_default()
}

/// The whole of a step, for where it cannot be shown a slide at a time.
pub fn step_text(step: &Step, position: &Position, words: &Words) -> String {
    let beats = if let Reason::Cases(beats) = &step.reason { beats.as_slice() } else { &[] };
    words.join(beats.iter().map(|each| beat(each, position, words)).chain([conclusion(step, position, words)]))
}

pub fn conclusion(step: &Step, position: &Position, words: &Words) -> String {
    let cited = |index: usize| number(position, step.numbers[index]);
    let (safe, mines) = (step.safe.len(), step.mines.len());
    let mut sentences = Vec::new();
    let sentence = match step.reason {
        Reason::Satisfied => say!(words, StepSatisfied, number = cited(0), count = safe),
        Reason::Cornered => say!(words, StepCornered, number = cited(0), count = mines),
        Reason::Pair { needs, pattern, .. } => {
            sentences.extend(pattern.map(|pattern| {
                words.with(
                    if pattern.reduced { Msg::PatternReduced } else { Msg::Pattern },
                    vec![("name", pattern.name.into())],
                )
            }));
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
    let wrong = step.safe.iter().filter(|&&cell| position.tile(cell) == Tile::FLAG).count();
    sentences.extend((wrong > 0).then(|| say!(words, StepWrongFlag, count = wrong)));
    words.join(sentences.into_iter())
}

pub fn beat(beat: &Beat, position: &Position, words: &Words) -> String {
    let mine = beat.supposed.last().is_some_and(|&(_, mine)| mine);
    match beat.turn {
        Turn::Suppose => words.get(if mine { Msg::BeatSupposeMine } else { Msg::BeatSupposeSafe }),
        Turn::Case { second } => words.get(if second { Msg::BeatSecondCase } else { Msg::BeatFirstCase }),
        Turn::Forces { number: cell } => {
            let values = vec![("number", number(position, cell).into()), ("count", beat.new.into())];
            words.with(if mine { Msg::BeatForcesMines } else { Msg::BeatForcesSafe }, values)
        }
        Turn::TooMany { number: cell, excess } => {
            say!(words, BeatTooMany, number = number(position, cell), count = number(position, cell) + excess)
        }
        Turn::TooFew { number: cell, lacking } => {
            say!(words, BeatTooFew, number = number(position, cell), count = number(position, cell) - lacking)
        }
        Turn::TotalExceeded { needed, left } => say!(words, BeatTotalExceeded, needed = needed, left = left),
        Turn::TotalUnmet { room, left } => say!(words, BeatTotalUnmet, room = room, left = left),
        Turn::AndSoOn => words.get(Msg::BeatAndSoOn),
    }
}
