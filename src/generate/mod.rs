//! Dealing minefields.

mod daily;
mod dice;
mod fitting;
mod grade;
mod graded;
mod no_board;
mod no_guess;
#[cfg(test)]
mod properties;
mod random;
mod repair;
mod trial;

pub use daily::Daily;
pub use dice::{Dice, next_seed};
pub use fitting::fitting;
pub use grade::{Grade, Rounds};
pub use no_board::NoBoard;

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

    /// Mines fall at random, and a guess may be needed
    Classic,
}

impl Mode {
    pub const ALL: [Self; 6] = {
        use Grade::{Easy, Evil, Hard, Medium};
        [Self::NoGuess, Self::Graded(Easy), Self::Graded(Medium), Self::Graded(Hard), Self::Graded(Evil), Self::Classic]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::NoGuess => "no-guess",
            Self::Graded(grade) => grade.name(),
            Self::Classic => "classic",
        }
    }

    /// The mode without its grade, which is all that settings, codes and JSON mean by a mode.
    pub fn plain(self) -> Self {
        match self {
            Self::NoGuess | Self::Graded(_) => Self::NoGuess,
            Self::Classic => Self::Classic,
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
    pub seed: u64,
}

impl Recipe {
    /// The recipe of a board that came from elsewhere. Nobody has vouched that it needs no guess.
    pub fn laid(spec: Spec) -> Self {
        Self { spec, mode: Mode::Classic, first_click: FirstClick::Safe, seed: 0 }
    }

    pub fn deal(self, start: Cell, cancel: &CancelToken) -> Result<Minefield, NoBoard> {
        match self.mode {
            Mode::Graded(grade) => graded::deal(self.spec, start, grade, self.seed, cancel)
                .ok_or_else(|| NoBoard::of_grade(self.spec, start, grade, self.seed, cancel)),
            Mode::NoGuess => no_guess::deal(self.spec, start, self.seed, Effort::Full, cancel)
                .ok_or_else(|| NoBoard::diagnose(self.spec, start, self.seed, cancel)),
            Mode::Classic => {
                let mut deck = random::Deck::new(self.spec, start, self.first_click);
                deck.deal(&mut Dice::new(self.seed));
                Ok(deck.minefield())
            }
        }
    }
}
