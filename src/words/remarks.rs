//! What the coach says. It is worded only when it is shown, so it follows the language and the flags.

use super::proofs::VisibleBoard;
use super::{Msg, Words, percent, say};
use crate::advise::Ground;
use crate::board::Cell;
use crate::coach::{BestGuess, Choice, Kind, Quality, Statement, Technique, Verdict};

pub enum Remark {
    Plain(Msg),
    /// This cell can be proven safe, but the remark does not point at it yet.
    SafeCellExists(Cell),
    Guess {
        probability: f64,
        exact: bool,
    },
    BestGuess(BestGuess),
    LookAt {
        numbers: usize,
        counts_mines: bool,
        technique: Technique,
    },
    Waited {
        ms: u64,
    },
    WaitedThoughSafe {
        ms: u64,
    },
    WaitedToGuess {
        ms: u64,
        probability: f64,
        exact: bool,
    },
    Verdict {
        verdict: Verdict,
        survived: bool,
    },
    Statement(Statement),
    /// These cells are proven safe, and the player is to open them.
    Open(Vec<Cell>),
}

fn tenths(ms: u64) -> String {
    format!("{:.1}", ms as f64 / 1000.0)
}

impl Remark {
    pub fn text(&self, words: &Words, board: VisibleBoard) -> String {
        match *self {
            Self::Plain(message) => words.get(message),
            Self::SafeCellExists(cell) if board.is_flagged(cell) => words.get(Msg::HintWrongFlag),
            Self::SafeCellExists(_) => words.get(Msg::HintExists),
            Self::Guess { probability, exact: true } => say!(words, HintGuess, percent = percent(probability)),
            Self::Guess { probability, exact: false } => say!(words, HintTangled, percent = percent(probability)),
            Self::BestGuess(guess) => words.best_guess(guess),
            Self::LookAt { numbers, counts_mines, technique } => {
                let look = if counts_mines { Msg::HintLookAndCount } else { Msg::HintLook };
                words.join([words.with(look, vec![("count", numbers.into())]), words.technique_used(technique)])
            }
            Self::Waited { ms } | Self::WaitedToGuess { ms, exact: false, .. } => {
                say!(words, MomentWaited, seconds = tenths(ms))
            }
            Self::WaitedThoughSafe { ms } => say!(words, WaitedSafe, seconds = tenths(ms)),
            Self::WaitedToGuess { ms, probability, exact: true } => {
                say!(words, WaitedGuess, seconds = tenths(ms), percent = percent(probability))
            }
            Self::Verdict { ref verdict, survived } => verdict_text(verdict, survived, words),
            Self::Statement(ref statement) => words.statement(statement, board),
            Self::Open(ref cells) if cells.iter().any(|&cell| board.is_flagged(cell)) => {
                words.get(Msg::HintUnflagAndOpen)
            }
            Self::Open(ref cells) => say!(words, HintOpen, count = cells.len()),
        }
    }
}

impl Words {
    pub fn best_guess(&self, guess: BestGuess) -> String {
        let (risk, least) = (percent(guess.probability), percent(guess.least_probability));
        let message = match guess.ground {
            Ground::Rough if risk == least => Msg::HintGuess,
            Ground::Rough => Msg::GuessRough,
            Ground::Unavoidable if risk == "50" && risk == least => Msg::GuessToss,
            _ if risk == least => Msg::GuessSafest,
            Ground::Unavoidable => Msg::GuessUnavoidable,
            Ground::FreeRisk => Msg::GuessFreeRisk,
            Ground::Safe | Ground::Telling => Msg::GuessTelling,
        };
        let told = self.with(message, vec![("percent", risk.into()), ("least", least.into())]);
        self.join([told].into_iter().chain(guess.win.map(|win| say!(self, GuessWins, percent = percent(win)))))
    }
}

fn choice_text(choice: Choice, risk: f64, survived: bool, words: &Words) -> String {
    let (risk, best) = (percent(risk), percent(choice.best.probability));
    let told = match (choice.quality, choice.wins) {
        (Quality::Best | Quality::Fair, None) => say!(words, ChoiceGood, percent = risk),
        (Quality::Best, _) => say!(words, ChoiceBest, percent = risk),
        (Quality::Fair, _) => say!(words, ChoiceFair, percent = risk),
        (Quality::Poor, Some((own, best))) => {
            say!(words, ChoicePoorExact, percent = risk, own = percent(own), best = percent(best))
        }
        (Quality::Poor, None) => say!(words, ChoicePoor, percent = risk, best = best),
    };
    let luck = match (choice.quality, survived) {
        (Quality::Poor, true) => Some(Msg::VerdictSurvived),
        (Quality::Best | Quality::Fair, false) => Some(Msg::ChoiceBadLuck),
        _ => None,
    };
    words.join([told].into_iter().chain(luck.map(|luck| words.get(luck))))
}

fn verdict_text(verdict: &Verdict, survived: bool, words: &Words) -> String {
    if verdict.misled_by.is_empty()
        && let Some(choice) = verdict.choice
    {
        return choice_text(choice, verdict.probability, survived, words);
    }
    let risk = percent(verdict.probability);
    let least_risk = percent(verdict.best.1);
    let message = match verdict.kind {
        Kind::ProvenMine => Msg::VerdictProven,
        Kind::NeedlessGuess if verdict.exact => Msg::VerdictNeedless,
        Kind::NeedlessGuess => Msg::VerdictNeedlessAbout,
        Kind::ForcedGuess if !verdict.exact => Msg::VerdictUnknown,
        Kind::ForcedGuess if !verdict.pocket.is_empty() => Msg::VerdictPocket,
        Kind::ForcedGuess if risk == least_risk => Msg::VerdictForcedBest,
        Kind::ForcedGuess => Msg::VerdictForced,
    };
    let mut sentences = Vec::new();
    if !verdict.misled_by.is_empty() {
        sentences.push(words.get(Msg::VerdictMisled));
    }
    sentences.push(words.with(message, vec![("percent", risk.into()), ("best", least_risk.into())]));
    if survived {
        sentences.push(words.get(Msg::VerdictSurvived));
    }
    words.join(sentences)
}
