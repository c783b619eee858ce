//! Which games' records can be compared.

use super::BoardSource;
use crate::board::Spec;
use crate::generate::{FirstClick, Grade, Mode, Recipe};

/// What sets records on one size apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variant {
    /// It holds the grade that was asked for, if any.
    NoGuess(Option<Grade>),
    Daily,
    /// A first click that always opens an area makes for faster games.
    Classic(FirstClick),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub spec: Spec,
    pub variant: Variant,
}

impl Variant {
    pub const ALL: [Self; 8] = [
        Self::NoGuess(None),
        Self::NoGuess(Some(Grade::Easy)),
        Self::NoGuess(Some(Grade::Medium)),
        Self::NoGuess(Some(Grade::Hard)),
        Self::NoGuess(Some(Grade::Evil)),
        Self::Daily,
        Self::Classic(FirstClick::Opening),
        Self::Classic(FirstClick::Safe),
    ];

    pub fn mode(self) -> Mode {
        match self {
            Self::NoGuess(None) | Self::Daily => Mode::NoGuess,
            Self::NoGuess(Some(grade)) => Mode::Graded(grade),
            Self::Classic(_) => Mode::Classic,
        }
    }
}

impl Category {
    pub fn of(recipe: Recipe, source: BoardSource) -> Self {
        let variant = match recipe.mode {
            _ if matches!(source, BoardSource::Daily(_)) => Variant::Daily,
            Mode::NoGuess => Variant::NoGuess(None),
            Mode::Graded(grade) => Variant::NoGuess(Some(grade)),
            Mode::Classic => Variant::Classic(recipe.first_click),
        };
        Self { spec: recipe.spec, variant }
    }

    /// Lists put the smallest board first.
    pub fn order(self) -> (usize, Self) {
        (self.spec.size().area(), self)
    }
}
