//! What the coach says. It is worded only when it is shown, so it follows the language and the flags.

use super::proofs::VisibleBoard;
use super::{Msg, Words, percent, say};
use crate::advise::Ground;
use crate::board::Cell;
use crate::coach::{BestGuess, Choice, Hint, Kind, Quality, Statement, Technique, Verdict};
use crate::generate::Luck;
use crate::language::{Phrase, phrase};

pub enum Remark {
    Plain(Msg),
    Phrase(Phrase),
    /// This cell can be proven safe, but the remark does not point at it yet.
    SafeCellExists(Cell),
    BestGuess(BestGuess),
    LookAt {
        numbers: usize,
        counts_mines: bool,
        technique: Technique,
    },
    Verdict {
        verdict: Verdict,
        survived: bool,
    },
    Statement(Statement),
    /// These cells are proven safe, and the player is to open them.
    Open(Vec<Cell>),
}

impl Remark {
    /// Nothing is safe, and the safest cell has this chance of a mine.
    pub fn guess(probability: f64, exact: bool) -> Self {
        let advice = if exact { phrase!(HintGuess) } else { phrase!(HintTangled) };
        Self::Phrase(advice.with("percent", percent(probability)))
    }

    /// The player paused for so long where this was the `hint`.
    pub fn waited(ms: u64, hint: Option<&Hint>) -> Self {
        let pause = match hint {
            Some(Hint::Safe(_)) => phrase!(WaitedSafe),
            Some(&Hint::Guess { probability, exact: true, .. }) => phrase!(WaitedGuess, percent = percent(probability)),
            _ => phrase!(MomentWaited),
        };
        Self::Phrase(pause.with("seconds", format!("{:.1}", ms as f64 / 1000.0)))
    }

    pub fn text(&self, words: &Words, board: VisibleBoard) -> String {
        match *self {
            Self::Plain(message) => words.get(message),
            Self::Phrase(ref phrase) => words.phrase(phrase),
            Self::SafeCellExists(cell) if board.is_flagged(cell) => words.get(Msg::HintWrongFlag),
            Self::SafeCellExists(_) => words.get(Msg::HintExists),
            Self::BestGuess(guess) => words.best_guess(guess),
            Self::LookAt { numbers, counts_mines, technique } => {
                let look = if counts_mines { Msg::HintLookAndCount } else { Msg::HintLook };
                // Reading one number is no technique to a newcomer.
                let name = (technique != Technique::Single).then(|| words.technique_used(technique));
                words.join([words.with(look, vec![("count", numbers.into())])].into_iter().chain(name))
            }
            Self::Verdict { ref verdict, survived } => words.join(words.verdict(verdict, survived)),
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

    /// Returns the point of a verdict, and then the figures behind it.
    pub fn verdict(&self, verdict: &Verdict, survived: bool) -> [String; 2] {
        let risk = if verdict.exact { Msg::VerdictRisk } else { Msg::VerdictRiskAbout };
        let risk = self.with(risk, vec![("percent", percent(verdict.probability).into())]);
        let against = |best| say!(self, ChoicePoor, percent = percent(verdict.probability), best = percent(best));
        let (heading, detail) = match (verdict.kind, verdict.choice) {
            (Kind::ForcedGuess, _) if verdict.is_rescue && verdict.exact => {
                (if verdict.pocket.is_empty() { Msg::VerdictRescued } else { Msg::VerdictRescuedPocket }, risk)
            }
            _ if verdict.is_rescue => (Msg::VerdictRescuedTangle, String::new()),
            (Kind::ForcedGuess, _) if verdict.luck.spares_guesses() && survived => (Msg::VerdictSpared, risk),
            // A click would have been spared, so this was a chord.
            (Kind::ForcedGuess, _) if verdict.luck.spares_guesses() => {
                (Msg::VerdictChord, self.get(Msg::VerdictChordAdvice))
            }
            (Kind::NeedlessGuess, _) if verdict.luck == Luck::Strict && !survived => {
                let heading = if verdict.misled_by.is_empty() { Msg::VerdictNeedless } else { Msg::VerdictStrictChord };
                (heading, self.get(Msg::VerdictStrict))
            }
            (Kind::ProvenMine, _) if !verdict.misled_by.is_empty() => {
                (Msg::VerdictMisled, self.get(Msg::VerdictProven))
            }
            _ if !verdict.misled_by.is_empty() => (Msg::VerdictMisled, risk),
            (Kind::ProvenMine, _) => (Msg::VerdictProven, String::new()),
            (Kind::NeedlessGuess, _) => (Msg::VerdictNeedless, risk),
            (Kind::ForcedGuess, _) if !verdict.exact => (Msg::VerdictUnknown, risk),
            (Kind::ForcedGuess, Some(Choice { quality: Quality::Poor, wins: Some((own, best)), .. })) => {
                (Msg::VerdictPoor, say!(self, ChoicePoorExact, own = percent(own), best = percent(best)))
            }
            (Kind::ForcedGuess, Some(Choice { quality: Quality::Poor, best, .. })) => {
                (Msg::VerdictPoor, against(best.probability))
            }
            (Kind::ForcedGuess, Some(choice)) => {
                let is_proven_best = choice.quality == Quality::Best && choice.wins.is_some();
                let praise = if is_proven_best { Msg::ChoiceBest } else { Msg::ChoiceGood };
                (if survived { Msg::VerdictForced } else { Msg::VerdictBadLuck }, self.join([self.get(praise), risk]))
            }
            (Kind::ForcedGuess, None) if !verdict.pocket.is_empty() => (Msg::VerdictPocket, risk),
            (Kind::ForcedGuess, None) if percent(verdict.probability) == percent(verdict.best.1) => {
                (Msg::VerdictForced, risk)
            }
            (Kind::ForcedGuess, None) => (Msg::VerdictForced, against(verdict.best.1)),
        };
        let was_lucky =
            survived && !verdict.is_rescue && (verdict.kind == Kind::NeedlessGuess || heading == Msg::VerdictPoor);
        [self.get(heading), self.join([detail].into_iter().chain(was_lucky.then(|| self.get(Msg::VerdictSurvived))))]
    }
}
