//! Turning the coach's advice into slides.

use super::advice::Advice;
use super::highlight::{Highlight, Highlights, highlighted};
use crate::board::{Cell, Position, Tile};
use crate::coach::{Proof, ProofStep, Technique, explain};
use crate::ui::board::Purpose;
use crate::words::{Msg, Remark};

/// A longer proof has its early steps shown as one.
const MAX_STEPS: usize = 7;
/// The steps of such a proof that still get slides of their own.
const LAST_STEPS: usize = 3;

pub struct Slide {
    pub remark: Remark,
    /// The cell that it is most about comes last.
    pub highlights: Highlights,
    /// How many of the facts are known by now.
    pub known: usize,
}

#[derive(Default)]
pub struct Slides {
    pub all: Vec<Slide>,
    /// How many come before the proof's first step.
    pub introduction: usize,
    /// The proof uses this technique.
    pub technique: Option<Technique>,
    /// Each cell that the proof settles, in order, and whether it is a mine.
    pub facts: Vec<(Cell, bool)>,
}

/// Whether a step tells the player something, rather than only confirm flags.
fn is_news(step: &ProofStep, proof: &Proof, position: &Position) -> bool {
    let finds_mine = step.mines.iter().any(|&cell| position.tile(cell) != Tile::FLAG || cell == proof.cell);
    finds_mine || !step.safe.is_empty()
}

fn news<'p>(proof: &'p Proof, position: &Position) -> Vec<&'p ProofStep> {
    proof.steps.iter().filter(|step| is_news(step, proof, position)).collect()
}

impl Slides {
    pub fn new(position: &Position, Advice { remark, highlights, proof }: Advice, purpose: Purpose) -> Self {
        let is_hint = matches!(remark, Remark::SafeCellExists(_));
        let mut slides = Self { introduction: 1 + usize::from(is_hint), ..Self::default() };
        slides.add(remark, highlights);
        let Some(proof) = &proof else { return slides };
        slides.technique = Some(Technique::of(proof, position));
        if is_hint {
            slides.add_where_to_look(position, proof);
        }
        slides.add_proof(position, proof);
        if is_hint && purpose.takes_input() {
            slides.add_what_to_click();
        }
        slides
    }

    fn add(&mut self, remark: Remark, highlights: Highlights) {
        self.all.push(Slide { remark, highlights, known: self.facts.len() });
    }

    fn add_where_to_look(&mut self, position: &Position, proof: &Proof) {
        let news = news(proof, position);
        let shown = &news[if news.len() > MAX_STEPS { news.len() - 1 } else { 0 }..];
        let mut numbers: Vec<Cell> = shown.iter().flat_map(|step| step.numbers.clone()).collect();
        let last = numbers.last().copied();
        numbers.sort_by_key(|&cell| (Some(cell) == last, cell));
        numbers.dedup();
        let counts_mines = shown.iter().any(|step| step.uses_mine_count);
        let technique = Technique::of(proof, position);
        let remark = Remark::LookAt { numbers: numbers.len(), counts_mines, technique };
        self.add(remark, highlighted(&numbers, Highlight::CIRCLED));
    }

    fn add_proof(&mut self, position: &Position, proof: &Proof) {
        let count = news(proof, position).len();
        // A count rests on every mine that is known, and none of those matters more than another.
        let last_steps = if proof.steps.last().is_some_and(|step| step.uses_mine_count) { 1 } else { LAST_STEPS };
        let merged = if count > MAX_STEPS { count - last_steps } else { 0 };
        let mut told = 0;
        let mut merged_highlights = Vec::new();
        for (step, statements) in proof.steps.iter().zip(explain(proof, position)) {
            if is_news(step, proof, position) {
                told += 1;
                // The first is told in full, as an example of the others.
                if told == 1 || told > merged {
                    for statement in statements {
                        let highlights =
                            statement.cells.iter().map(|&(cell, role)| (cell, Highlight::Role(role))).collect();
                        self.add(Remark::Statement(statement), highlights);
                    }
                } else {
                    merged_highlights.extend(highlighted(&step.mines, Highlight::MINE));
                    merged_highlights.extend(highlighted(&step.safe, Highlight::SAFE));
                }
                if told == merged {
                    self.add(Remark::Plain(Msg::StepMany), std::mem::take(&mut merged_highlights));
                }
            }
            self.facts.extend(step.mines.iter().map(|&cell| (cell, true)));
            self.facts.extend(step.safe.iter().map(|&cell| (cell, false)));
        }
    }

    pub fn keep_only_what_to_click(&mut self) {
        self.all.clear();
        self.introduction = 0;
        self.add_what_to_click();
    }

    fn add_what_to_click(&mut self) {
        let safe: Vec<Cell> = self.facts.iter().filter(|&&(_, mine)| !mine).map(|&(cell, _)| cell).collect();
        self.add(Remark::Open(safe.clone()), highlighted(&safe, Highlight::SAFE));
    }
}
