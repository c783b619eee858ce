//! The two boards of a day. They follow from the date alone, and a date's boards never change.

use jiff::civil::{Date, Weekday};

use super::no_guess::Effort;
use super::{Grade, Mode, Recipe, graded, next_seed};
use crate::board::{Cell, Level, Minefield, Spec};
use crate::work::CancelToken;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily {
    pub date: Date,
    pub is_small: bool,
}

/// A small board's seed lies this far above that of its day's big one.
const SMALL_SEEDS: u64 = 100_000_000;

/// No big board has this size, so a stored game's size tells which of the two it is.
fn small_spec() -> Spec {
    Spec::of(8, 8, 10).expect("it is within the limits")
}

impl Daily {
    pub fn big(date: Date) -> Self {
        Self { date, is_small: false }
    }

    pub fn small(date: Date) -> Self {
        Self { date, is_small: true }
    }

    pub fn of_size(date: Date, spec: Spec) -> Self {
        Self { date, is_small: Self::is_small_size(spec) }
    }

    pub fn is_small_size(spec: Spec) -> bool {
        spec == small_spec()
    }

    pub fn kind(self) -> (Spec, Grade) {
        let large = Spec::of(30, 20, 130).expect("it is within the limits");
        match self.date.weekday() {
            Weekday::Monday | Weekday::Tuesday if self.is_small => (small_spec(), Grade::Easy),
            _ if self.is_small => (small_spec(), Grade::Medium),
            Weekday::Monday => (Level::Beginner.spec(), Grade::Easy),
            Weekday::Tuesday => (Level::Intermediate.spec(), Grade::Easy),
            Weekday::Wednesday => (Level::Intermediate.spec(), Grade::Medium),
            Weekday::Thursday => (Level::Expert.spec(), Grade::Medium),
            Weekday::Friday => (Level::Expert.spec(), Grade::Hard),
            Weekday::Saturday => (large, Grade::Hard),
            Weekday::Sunday => (large, Grade::Evil),
        }
    }

    pub fn recipe(self) -> Recipe {
        // The seed spells the date, as in 20261225.
        let Self { date, is_small } = self;
        let seed = u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64;
        let seed = if is_small { seed + SMALL_SEEDS } else { seed };
        Recipe::new(self.kind().0, Mode::NoGuess, seed)
    }

    pub fn start(self) -> Cell {
        self.kind().0.size().centre()
    }

    /// An evil board can take a good part of a second.
    pub fn field(self) -> Minefield {
        let (spec, grade) = self.kind();
        let mut seeds = std::iter::successors(Some(next_seed(self.recipe().seed)), |&seed| Some(next_seed(seed)));
        let field =
            seeds.find_map(|seed| graded::deal(spec, self.start(), grade, seed, Effort::Full, &CancelToken::default()));
        field.expect("the seeds never run out")
    }
}
