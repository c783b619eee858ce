//! How hard the engine thinks.

use super::endgame::Breadth;
use super::merit::Weights;
use super::shortlist::Length;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Effort {
    /// Some milliseconds a game
    Quick,
    /// Up to some seconds a guess
    Deep,
}

impl Effort {
    pub fn style(self) -> Style<'static> {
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
    Depth,
}

impl Stage {
    pub fn style(self) -> Style<'static> {
        let quick = Style::QUICK;
        Style {
            sees_tosses: self >= Self::CoinTosses,
            exact: if self >= Self::Endgames { quick.exact } else { Limit::NONE },
            scoring: if self >= Self::Weights { quick.scoring } else { Scoring::Hill },
            narrow: if self >= Self::NarrowEndgames { quick.narrow } else { Limit::NONE },
            finalists: if self >= Self::Depth { quick.finalists } else { 0 },
            ..quick
        }
    }
}

#[derive(Clone, Copy)]
pub enum Scoring<'a> {
    /// David Hill's two-move score alone.
    Hill,
    /// The guesses that come near the best by that score are scored again, by the built-in weights or by others.
    Trained,
    Other(&'a Weights),
}

/// An endgame is searched if it has no more layouts than this, and given up after so many steps.
#[derive(Clone, Copy)]
pub struct Limit {
    pub layouts: usize,
    pub steps: usize,
}

impl Limit {
    const NONE: Self = Self { layouts: 0, steps: 0 };
}

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub exact: Limit,
    /// With up to so many uncertain cells, every first move gets its exact chance, and not only the best.
    pub all_moves: usize,
    /// Beyond `exact`, only the most promising moves of an endgame are searched.
    pub narrow: Limit,
    pub breadth: Breadth,
    /// For the lookahead.
    pub steps: usize,
    pub sees_tosses: bool,
    pub shortlist: Length,
    pub scoring: Scoring<'a>,
    /// Up to so many guesses, within this share of the best, get a deeper look.
    pub finalists: usize,
    pub margin: f64,
    /// That look follows every line of play that is at least this likely.
    pub least_chance: f64,
}

impl Style<'_> {
    pub const QUICK: Self = Self {
        exact: Limit { layouts: 1000, steps: 30_000_000 },
        all_moves: 0,
        narrow: Limit { layouts: 20_000, steps: 50_000_000 },
        breadth: Breadth { first: 8, later: 2 },
        steps: 100_000_000,
        sees_tosses: true,
        shortlist: Length { frontier: 8, beyond: 5 },
        scoring: Scoring::Trained,
        finalists: 3,
        margin: 0.01,
        least_chance: 0.15,
    };

    pub const DEEP: Self = Self {
        exact: Limit { layouts: 10_000, steps: 6_000_000_000 },
        all_moves: 14,
        narrow: Limit { layouts: 100_000, steps: 500_000_000 },
        steps: 600_000_000,
        shortlist: Length { frontier: 12, beyond: 8 },
        finalists: 4,
        margin: 0.015,
        ..Self::QUICK
    };

    /// It does not look ahead.
    pub const ENDGAMES_ONLY: Self = Self { narrow: Limit::NONE, steps: 0, ..Self::QUICK };

    /// Plays the games of the lessons, where speed counts for more than strength.
    pub const HASTY: Self = Self {
        exact: Limit { layouts: 300, steps: 20_000_000 },
        narrow: Limit::NONE,
        shortlist: Length { frontier: 4, beyond: 2 },
        scoring: Scoring::Hill,
        finalists: 0,
        ..Self::QUICK
    };
}
