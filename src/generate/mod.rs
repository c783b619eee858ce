//! Dealing minefields.

mod dice;
mod random;

pub use dice::next_seed;

use crate::board::{Cell, Minefield, Spec};
use dice::Dice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Mines fall at random, and a guess may be needed
    #[default]
    Classic,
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
    pub fn deal(self, start: Cell) -> Minefield {
        let mut deck = random::Deck::new(self.spec, start, self.first_click);
        deck.deal(&mut Dice::new(self.seed));
        deck.minefield()
    }
}
