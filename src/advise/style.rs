//! How hard the engine thinks.

use super::endgame::Breadth;
use super::shortlist::Length;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Effort {
    /// Some milliseconds a game
    Quick,
    /// Up to a second or two a guess
    Deep,
}

impl Effort {
    pub fn style(self) -> Style {
        match self {
            Self::Quick => Style::QUICK,
            Self::Deep => Style::DEEP,
        }
    }
}

/// The engine with its ideas added one at a time, to measure what each gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Stage {
    Lookahead,
    CoinTosses,
    Endgames,
    Weights,
    NarrowEndgames,
}

impl Stage {
    pub fn style(self) -> Style {
        let quick = Style::QUICK;
        Style {
            sees_tosses: self >= Self::CoinTosses,
            exact: if self >= Self::Endgames { quick.exact } else { Limit::NONE },
            uses_weights: self >= Self::Weights,
            narrow: if self >= Self::NarrowEndgames { quick.narrow } else { Limit::NONE },
            ..quick
        }
    }
}

/// An endgame is searched if it has no more layouts than this, and given up after so many steps.
#[derive(Clone, Copy)]
pub struct Limit {
    pub layouts: usize,
    pub steps: usize,
    pub breadth: Breadth,
}

impl Limit {
    const NONE: Self = Self::exact(0, 0);

    const fn exact(layouts: usize, steps: usize) -> Self {
        Self { layouts, steps, breadth: Breadth { first: usize::MAX, later: usize::MAX } }
    }

    const fn narrow(layouts: usize, steps: usize) -> Self {
        Self { layouts, steps, breadth: Breadth { first: 8, later: 2 } }
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    pub exact: Limit,
    /// With up to so many uncertain cells, every first move gets its exact chance, and not only the best.
    pub all_moves: usize,
    /// Beyond `exact`, only the most promising moves of an endgame are searched.
    pub narrow: Limit,
    /// Finding coin tosses, finding an island and looking ahead share these steps.
    pub steps: usize,
    pub sees_tosses: bool,
    pub shortlist: Length,
    /// Without the weights, Hill's score alone decides.
    pub uses_weights: bool,
}

impl Style {
    pub const QUICK: Self = Self {
        exact: Limit::exact(1000, 30_000_000),
        all_moves: 0,
        narrow: Limit::narrow(20_000, 50_000_000),
        steps: 100_000_000,
        sees_tosses: true,
        shortlist: Length { frontier: 20, beyond: 16, least_promise: 0.8 },
        uses_weights: true,
    };

    pub const DEEP: Self = Self {
        exact: Limit::exact(10_000, 1_000_000_000),
        all_moves: 14,
        narrow: Limit::narrow(100_000, 400_000_000),
        steps: 600_000_000,
        ..Self::QUICK
    };

    pub const ENDGAMES_ONLY: Self = Self { narrow: Limit::NONE, steps: 0, ..Self::QUICK };

    /// This style plays the games of the lessons, where speed counts for more than strength.
    pub const HASTY: Self = Self {
        exact: Limit::exact(300, 20_000_000),
        narrow: Limit::NONE,
        shortlist: Length { frontier: 4, beyond: 2, least_promise: 0.88 },
        uses_weights: false,
        ..Self::QUICK
    };
}
