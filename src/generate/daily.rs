//! The board of the day. It follows from the date alone, and a date's board never changes.

use jiff::civil::{Date, Weekday};

use super::{FirstClick, Grade, Mode, Recipe, graded, next_seed};
use crate::board::{Cell, Level, Minefield, Spec};
use crate::work::CancelToken;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily(pub Date);

impl Daily {
    pub fn kind(self) -> (Spec, Grade) {
        let large = Spec::of(30, 20, 130).expect("it is within the limits");
        match self.0.weekday() {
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
        let seed = u64::from(self.0.year().unsigned_abs()) * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64;
        Recipe { spec: self.kind().0, mode: Mode::NoGuess, first_click: FirstClick::Opening, seed }
    }

    pub fn start(self) -> Cell {
        self.kind().0.size().centre()
    }

    /// An evil board can take a good part of a second.
    pub fn field(self) -> Minefield {
        let (spec, grade) = self.kind();
        let mut seeds = std::iter::successors(Some(next_seed(self.recipe().seed)), |&seed| Some(next_seed(seed)));
        let field = seeds.find_map(|seed| graded::deal(spec, self.start(), grade, seed, &CancelToken::default()));
        field.expect("the seeds never run out")
    }
}
