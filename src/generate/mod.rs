//! Dealing minefields.

mod dice;
mod fitting;
mod no_board;
mod no_guess;
#[cfg(test)]
mod properties;
mod random;
mod repair;
mod trial;

pub use dice::next_seed;
pub use fitting::fitting;
pub use no_board::NoBoard;

use crate::board::{Cell, Minefield, Spec};
use crate::work::CancelToken;
use dice::Dice;
use no_guess::Effort;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// The whole board can be cleared by logic
    #[default]
    NoGuess,
    /// Mines fall at random, and a guess may be needed
    Classic,
}

impl Mode {
    pub fn other(self) -> Self {
        if self == Self::NoGuess { Self::Classic } else { Self::NoGuess }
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
