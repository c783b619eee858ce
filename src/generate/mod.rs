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

/// How a board is dealt. Each mode has its own records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Mode {
    /// The whole board can be cleared by logic
    #[default]
    NoGuess,
    /// No-guess, with a grade that the player chose.
    #[value(skip)]
    Graded(Grade),
    /// No-guess, and the same for everyone that day.
    #[value(skip)]
    Daily,
    /// Mines fall at random, and a guess may be needed
    Classic,
}

impl Mode {
    pub const EVERY: [Self; 7] = {
        use Grade::{Easy, Evil, Hard, Medium};
        [
            Self::NoGuess,
            Self::Graded(Easy),
            Self::Graded(Medium),
            Self::Graded(Hard),
            Self::Graded(Evil),
            Self::Daily,
            Self::Classic,
        ]
    };

    /// No-guess or Classic, which is all that settings, codes, exports and JSON mean by a mode.
    pub fn plain(self) -> Self {
        if self == Self::Classic { Self::Classic } else { Self::NoGuess }
    }

    pub fn other(self) -> Self {
        if self == Self::Classic { Self::NoGuess } else { Self::Classic }
    }
}

impl serde::Serialize for Mode {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(if *self == Self::Classic { "classic" } else { "no-guess" })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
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
    /// For a board that came from elsewhere. Nobody has vouched that it needs no guess.
    pub fn laid(spec: Spec) -> Self {
        Self { spec, mode: Mode::Classic, first_click: FirstClick::Safe, seed: 0 }
    }

    pub fn deal(self, start: Cell, cancel: &CancelToken) -> Result<Minefield, NoBoard> {
        match self.mode {
            Mode::Graded(grade) => graded::deal(self.spec, start, grade, self.seed, cancel)
                .ok_or_else(|| NoBoard::of_grade(self.spec, start, grade, self.seed, cancel)),
            // A daily board is laid before its first click.
            Mode::NoGuess | Mode::Daily => no_guess::deal(self.spec, start, self.seed, Effort::Full, cancel)
                .ok_or_else(|| NoBoard::diagnose(self.spec, start, self.seed, cancel)),
            Mode::Classic => {
                let mut deck = random::Deck::new(self.spec, start, self.first_click);
                deck.deal(&mut Dice::new(self.seed));
                Ok(deck.minefield())
            }
        }
    }
}
