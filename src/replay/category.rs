//! Which games' records can be compared.

use super::BoardSource;
use crate::board::Spec;
use crate::generate::{FirstClick, Grade, Mode, Recipe};

/// What sets records on one size apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variant {
    /// It holds the grade that was asked for, if any.
    NoGuess(Option<Grade>),
    StrictNoGuess(Option<Grade>),
    Daily,
    Fair(FirstClick),
    StrictFair(FirstClick),
    /// A first click that always opens an area makes for faster games.
    Classic(FirstClick),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub spec: Spec,
    pub variant: Variant,
}

impl Variant {
    pub const ALL: [Self; 17] = {
        use FirstClick::{Opening, Safe};
        use Grade::{Easy, Evil, Hard, Medium};
        [
            Self::NoGuess(None),
            Self::NoGuess(Some(Easy)),
            Self::NoGuess(Some(Medium)),
            Self::NoGuess(Some(Hard)),
            Self::NoGuess(Some(Evil)),
            Self::StrictNoGuess(None),
            Self::StrictNoGuess(Some(Easy)),
            Self::StrictNoGuess(Some(Medium)),
            Self::StrictNoGuess(Some(Hard)),
            Self::StrictNoGuess(Some(Evil)),
            Self::Daily,
            Self::Fair(Opening),
            Self::Fair(Safe),
            Self::StrictFair(Opening),
            Self::StrictFair(Safe),
            Self::Classic(Opening),
            Self::Classic(Safe),
        ]
    };

    pub fn mode(self) -> Mode {
        match self {
            Self::NoGuess(grade) | Self::StrictNoGuess(grade) => grade.map_or(Mode::NoGuess, Mode::Graded),
            Self::Daily => Mode::NoGuess,
            Self::Fair(_) | Self::StrictFair(_) => Mode::Fair,
            Self::Classic(_) => Mode::Classic,
        }
    }

    pub fn is_strict(self) -> bool {
        matches!(self, Self::StrictNoGuess(_) | Self::StrictFair(_))
    }

    /// The first click always opens an area.
    pub fn has_opening(self) -> bool {
        self == self.with_first_click(FirstClick::Opening)
    }

    /// The same rules with this kind of first click. A no-guess board has only the one kind.
    pub fn with_first_click(self, first_click: FirstClick) -> Self {
        match self {
            Self::Fair(_) => Self::Fair(first_click),
            Self::StrictFair(_) => Self::StrictFair(first_click),
            Self::Classic(_) => Self::Classic(first_click),
            Self::NoGuess(_) | Self::StrictNoGuess(_) | Self::Daily => self,
        }
    }
}

impl Category {
    pub fn of(recipe: Recipe, source: BoardSource) -> Self {
        let no_guess = if recipe.is_strict { Variant::StrictNoGuess } else { Variant::NoGuess };
        let variant = match recipe.mode {
            _ if matches!(source, BoardSource::Daily(_)) => Variant::Daily,
            Mode::NoGuess => no_guess(None),
            Mode::Graded(grade) => no_guess(Some(grade)),
            Mode::Fair if recipe.is_strict => Variant::StrictFair(recipe.first_click),
            Mode::Fair => Variant::Fair(recipe.first_click),
            Mode::Classic => Variant::Classic(recipe.first_click),
        };
        Self { spec: recipe.spec, variant }
    }

    /// The same board and rules with the other kind of first click, where there are two.
    pub fn with_other_first_click(self) -> Option<Self> {
        [FirstClick::Opening, FirstClick::Safe]
            .map(|kind| Self { variant: self.variant.with_first_click(kind), ..self })
            .into_iter()
            .find(|&other| other != self)
    }

    /// Lists put the smallest board first.
    pub fn order(self) -> (usize, Self) {
        (self.spec.size().area(), self)
    }
}
