//! Dealing minefields.

mod daily;
mod dice;
mod fitting;
mod grade;
mod graded;
mod luck;
#[cfg(test)]
mod luck_tests;
mod no_board;
mod no_guess;
mod patchwork;
#[cfg(test)]
mod properties;
mod random;
mod repair;
mod trial;

pub use daily::Daily;
pub use dice::{Dice, next_seed};
pub use fitting::fitting;
pub use grade::{Grade, Rounds};
pub use luck::{Attempt, Luck, Ruling};
pub use no_board::{Cure, NoBoard};

use crate::board::{Cell, Minefield, Spec};
use crate::work::CancelToken;
use no_guess::Effort;

/// How mines are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Mode {
    /// The whole board can be cleared by logic
    #[default]
    NoGuess,
    /// No-guess, with a grade that the player chose.
    #[value(skip)]
    Graded(Grade),

    /// Mines fall at random, but a forced guess is always safe
    Fair,
    /// Mines fall at random, and a guess may be needed
    Classic,
}

impl Mode {
    /// A player chooses among these.
    pub const PLAIN: [Self; 3] = [Self::NoGuess, Self::Fair, Self::Classic];

    pub const ALL: [Self; 7] = {
        use Grade::{Easy, Evil, Hard, Medium};
        [
            Self::NoGuess,
            Self::Graded(Easy),
            Self::Graded(Medium),
            Self::Graded(Hard),
            Self::Graded(Evil),
            Self::Fair,
            Self::Classic,
        ]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::NoGuess => "no-guess",
            Self::Graded(grade) => grade.name(),
            Self::Fair => "fair",
            Self::Classic => "classic",
        }
    }

    /// The mode without its grade, which is all that settings, codes and JSON mean by a mode.
    pub fn plain(self) -> Self {
        match self {
            Self::NoGuess | Self::Graded(_) => Self::NoGuess,
            Self::Fair | Self::Classic => self,
        }
    }

    pub fn is_no_guess(self) -> bool {
        self.plain() == Self::NoGuess
    }

    /// The mode that the switch key changes to.
    pub fn other(self) -> Self {
        if self.is_no_guess() { Self::Classic } else { Self::NoGuess }
    }
}

impl serde::Serialize for Mode {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.plain().name())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum FirstClick {
    /// The first cell is a 0, where there is room for that
    #[default]
    Opening,
    /// The first cell is no mine
    Safe,
}

/// All that decides a board, but for the first click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub spec: Spec,
    pub mode: Mode,
    pub first_click: FirstClick,
    /// A needless guess always loses. Classic is never strict.
    pub is_strict: bool,
    pub seed: u64,
}

impl Recipe {
    pub fn new(spec: Spec, mode: Mode, seed: u64) -> Self {
        Self { spec, mode, first_click: FirstClick::Opening, is_strict: false, seed }
    }

    pub fn luck(self) -> Luck {
        match self.mode {
            _ if self.is_strict => Luck::Strict,
            Mode::Fair => Luck::Fair,
            Mode::NoGuess | Mode::Graded(_) | Mode::Classic => Luck::Plain,
        }
    }

    /// The recipe of a board that came from elsewhere. Nobody has vouched that it needs no guess.
    pub fn laid(spec: Spec) -> Self {
        Self { first_click: FirstClick::Safe, ..Self::new(spec, Mode::Classic, 0) }
    }

    pub fn deal(self, start: Cell, cancel: &CancelToken) -> Result<Minefield, NoBoard> {
        match self.mode {
            Mode::Graded(grade) => graded::deal(self.spec, start, grade, self.seed, Effort::Full, cancel)
                .ok_or_else(|| NoBoard::of_grade(self.spec, start, grade, self.seed, cancel)),
            Mode::NoGuess => no_guess::deal(self.spec, start, self.seed, Effort::Full, cancel)
                .ok_or_else(|| NoBoard::diagnose(self.spec, start, self.seed, cancel)),
            Mode::Fair | Mode::Classic => {
                let mut deck = random::Deck::new(self.spec, start, self.first_click);
                deck.deal(&mut Dice::new(self.seed));
                Ok(deck.minefield())
            }
        }
    }
}
