//! What the coach has found, as slides: a sentence each, and marks on the board.

mod marks;
mod tutor;

pub use tutor::Tutor;

use crate::board::{Cell, Position, Tile};
use crate::coach::{self, Hint, Inference, Kind, Proof, ProofStep, Reason, Verdict};
use crate::words::{Msg, Words, percent, say};
use crate::work::CancelToken;

/// A longer proof has its early steps shown as one.
const MAX_STEPS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    /// A number to look at, with the letter that the sentence calls it by.
    Number(Option<char>),
    /// A number that the supposition breaks.
    Broken,
    /// A cell that matters, of which nothing is claimed.
    Involved,
    Proven {
        mine: bool,
    },
    /// Proven by an earlier step.
    Known {
        mine: bool,
    },
    Supposed {
        mine: bool,
        is_new: bool,
    },
    Odds(f64),
    /// The cell that the player opened.
    Opened,
}

pub struct Slide {
    pub text: String,
    pub marks: Vec<(Cell, Highlight)>,
    /// How many of the lesson's facts are known by now.
    known: usize,
}

/// What a worker hands back.
pub enum Advice {
    Hint(Option<Hint>),
    /// Nothing is open, and the board says where to start.
    Start(Cell),
    Verdict {
        verdict: Verdict,
        proof: Option<Proof>,
        survived: bool,
    },
    Hesitation {
        ms: u64,
        hint: Option<Hint>,
    },
}

impl Advice {
    pub fn hint(position: &Position, near: Option<Cell>, cancel: &CancelToken) -> Option<Hint> {
        coach::hint(position, near, true, cancel).ok().flatten()
    }

    pub fn verdict(position: &Position, verdict: Verdict, survived: bool, cancel: &CancelToken) -> Self {
        Self::Verdict { proof: verdict.proof(position, cancel), verdict, survived }
    }
}

pub struct Lesson {
    pub position: Position,
    pub verdict: Option<Verdict>,
    slides: Vec<Slide>,
    /// The slides before the proof's first step.
    opening: usize,
    facts: Vec<(Cell, bool)>,
    pub shown: usize,
}

impl Lesson {
    pub fn new(position: Position, advice: Advice, words: &Words) -> Self {
        let mut lesson = Self { position, verdict: None, slides: Vec::new(), opening: 0, facts: Vec::new(), shown: 0 };
        let proof = match advice {
            Advice::Hint(hint) => lesson.open_hint(hint, words),
            Advice::Start(cell) => {
                lesson.add(words.get(Msg::TipStartCell), vec![(cell, Highlight::Proven { mine: false })]);
                None
            }
            Advice::Hesitation { ms, hint } => lesson.open_hesitation(ms, hint, words),
            Advice::Verdict { verdict, proof, survived } => {
                lesson.open_verdict(&verdict, proof.as_ref(), survived, words);
                lesson.verdict = Some(verdict);
                proof
            }
        };
        lesson.opening = lesson.slides.len();
        if let Some(proof) = proof {
            lesson.add_proof(&proof, words);
        }
        lesson
    }

    pub fn slide(&self) -> &Slide {
        &self.slides[self.shown]
    }

    pub fn has_next(&self) -> bool {
        self.shown + 1 < self.slides.len()
    }

    pub fn turn(&mut self, onwards: bool) {
        self.shown = if onwards { self.shown + usize::from(self.has_next()) } else { self.shown.saturating_sub(1) };
    }

    /// Within a proof, which of its slides this is, and of how many.
    pub fn progress(&self) -> Option<(usize, usize)> {
        Some((self.shown.checked_sub(self.opening)? + 1, self.slides.len() - self.opening))
    }

    /// The slide's cells. The one that it is most about comes last.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.slide().marks.iter().map(|&(cell, _)| cell)
    }

    fn add(&mut self, text: String, marks: Vec<(Cell, Highlight)>) {
        self.slides.push(Slide { text, marks, known: self.facts.len() });
    }

    fn is_flagged(&self, cell: Cell) -> bool {
        self.position.tile(cell) == Tile::FLAG
    }

    /// The steps that tell the player something: not those that only confirm flags.
    fn news<'p>(&self, proof: &'p Proof) -> Vec<&'p ProofStep> {
        let is_news = |step: &ProofStep| !step.safe.is_empty() || step.mines.iter().any(|&cell| !self.is_flagged(cell));
        proof.steps.iter().filter(|step| is_news(step) || step.mines.contains(&proof.cell)).collect()
    }

    fn open_hint(&mut self, hint: Option<Hint>, words: &Words) -> Option<Proof> {
        match hint {
            None => self.add(words.get(Msg::HintFirstClick), Vec::new()),
            Some(Hint::Guess { cell, probability, exact }) => {
                let message = if exact { Msg::HintGuess } else { Msg::HintTangled };
                self.add(
                    words.with(message, vec![("percent", percent(probability).into())]),
                    vec![(cell, Highlight::Odds(probability))],
                );
            }
            Some(Hint::Safe(proof)) => {
                self.add(
                    words.get(if self.is_flagged(proof.cell) { Msg::HintWrongFlag } else { Msg::HintExists }),
                    Vec::new(),
                );
                let news = self.news(&proof);
                let shown = &news[if news.len() > MAX_STEPS { news.len() - 1 } else { 0 }..];
                let mut numbers: Vec<Cell> = shown.iter().flat_map(|step| step.numbers.clone()).collect();
                let last = numbers.last().copied();
                numbers.sort_by_key(|&cell| (Some(cell) == last, cell));
                numbers.dedup();
                let message =
                    if shown.iter().any(|step| step.uses_mine_count) { Msg::HintLookAndCount } else { Msg::HintLook };
                let text = words.with(message, vec![("count", numbers.len().into())]);
                self.add(text, numbers.into_iter().map(|cell| (cell, Highlight::Number(None))).collect());
                return Some(proof);
            }
        }
        None
    }

    fn open_hesitation(&mut self, ms: u64, hint: Option<Hint>, words: &Words) -> Option<Proof> {
        let seconds = format!("{:.1}", ms as f64 / 1000.0);
        match hint {
            Some(Hint::Safe(proof)) => {
                self.add(
                    say!(words, WaitedSafe, seconds = seconds),
                    vec![(proof.cell, Highlight::Proven { mine: false })],
                );
                return Some(proof);
            }
            Some(Hint::Guess { cell, probability, .. }) => {
                self.add(
                    say!(words, WaitedGuess, seconds = seconds, percent = percent(probability)),
                    vec![(cell, Highlight::Odds(probability))],
                );
            }
            None => self.add(say!(words, MomentWaited, seconds = seconds), Vec::new()),
        }
        None
    }

    fn open_verdict(&mut self, verdict: &Verdict, proof: Option<&Proof>, survived: bool, words: &Words) {
        let (best, least) = verdict.best;
        let (risk, least_risk) = (percent(verdict.probability), percent(least));
        let mut marks: Vec<(Cell, Highlight)> =
            verdict.misled_by.iter().chain(&verdict.pocket).map(|&cell| (cell, Highlight::Involved)).collect();
        let message = match verdict.kind {
            Kind::ProvenMine => Msg::VerdictProven,
            Kind::NeedlessGuess => {
                marks.push((proof.map_or(best, |proof| proof.cell), Highlight::Proven { mine: false }));
                Msg::VerdictNeedless
            }
            Kind::ForcedGuess if !verdict.pocket.is_empty() => Msg::VerdictPocket,
            Kind::ForcedGuess if risk == least_risk => Msg::VerdictForcedBest,
            Kind::ForcedGuess => {
                marks.push((best, Highlight::Odds(least)));
                Msg::VerdictForced
            }
        };
        marks.retain(|&(cell, _)| cell != verdict.cell);
        marks.push((verdict.cell, Highlight::Opened));
        let sentences = [
            (!verdict.misled_by.is_empty()).then(|| words.get(Msg::VerdictMisled)),
            Some(words.with(message, vec![("percent", risk.into()), ("best", least_risk.into())])),
            survived.then(|| words.get(Msg::VerdictSurvived)),
        ];
        self.add(words.join(sentences.into_iter().flatten()), marks);
    }

    fn add_proof(&mut self, proof: &Proof, words: &Words) {
        let news = self.news(proof);
        let merged = if news.len() > MAX_STEPS { news.len() - (MAX_STEPS - 4) } else { 0 };
        let (mut told, mut summed) = (0, Vec::new());
        for step in &proof.steps {
            let facts =
                || step.mines.iter().map(|&cell| (cell, true)).chain(step.safe.iter().map(|&cell| (cell, false)));
            if news.get(told).is_some_and(|next| std::ptr::eq(*next, step)) {
                told += 1;
                let proven = facts().map(|(cell, mine)| (cell, Highlight::Proven { mine }));
                if told > merged {
                    self.add_step(step, proven.collect(), words);
                } else {
                    summed.extend(proven);
                }
                if told == merged {
                    self.add(say!(words, StepMany, count = merged), std::mem::take(&mut summed));
                }
            }
            self.facts.extend(facts());
        }
    }

    fn add_step(&mut self, step: &ProofStep, proven: Vec<(Cell, Highlight)>, words: &Words) {
        let numbers = || step.numbers.iter().map(|&cell| (cell, Highlight::Number(None)));
        let mut marks: Vec<(Cell, Highlight)> = numbers().collect();
        match &step.reason {
            Reason::Pair { shared, .. } => {
                marks = step
                    .numbers
                    .iter()
                    .zip(['A', 'B'])
                    .map(|(&cell, letter)| (cell, Highlight::Number(Some(letter))))
                    .collect();
                marks.extend(shared.iter().map(|&cell| (cell, Highlight::Involved)));
            }
            Reason::Cases(lines) => {
                for line in lines {
                    let old = line.supposed.len() - line.new;
                    let supposed = line
                        .supposed
                        .iter()
                        .enumerate()
                        .map(|(at, &(cell, mine))| (cell, Highlight::Supposed { mine, is_new: at >= old }));
                    let marks = match line.inference {
                        Inference::Forces { number } => supposed.chain([(number, Highlight::Number(None))]).collect(),
                        Inference::TooMany { number, .. } | Inference::TooFew { number, .. } => {
                            supposed.chain([(number, Highlight::Broken)]).collect()
                        }
                        Inference::Total(ref sum) => sum
                            .cells
                            .iter()
                            .map(|&cell| (cell, Highlight::Involved))
                            .chain(sum.numbers.iter().map(|&cell| (cell, Highlight::Number(None))))
                            .chain(supposed)
                            .collect(),
                        _ => numbers().chain(supposed).collect(),
                    };
                    self.add(crate::words::proofs::line(line, &self.position, words), marks);
                }
            }
            _ => {}
        }
        marks.extend(proven);
        self.add(crate::words::proofs::conclusion(step, &self.position, words), marks);
    }
}
