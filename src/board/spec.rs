use std::fmt;
use std::str::FromStr;

use super::size::{Size, malformed};
use crate::language::{Phrase, phrase};

/// A size and a mine total that leaves at least one safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spec {
    size: Size,
    mines: usize,
}

impl Spec {
    pub fn new(size: Size, mines: usize) -> Result<Self, Phrase> {
        if mines >= size.area() {
            return Err(phrase!(SizeMines, size = size, most = size.area() - 1, mines = mines));
        }
        Ok(Self { size, mines })
    }

    pub fn of(width: usize, height: usize, mines: usize) -> Result<Self, Phrase> {
        Self::new(Size::new(width, height)?, mines)
    }

    #[inline]
    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> usize {
        self.mines
    }

    pub fn safe_cells(self) -> usize {
        self.size.area() - self.mines
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.spec() == self)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.size, self.mines)
    }
}

impl FromStr for Spec {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let (size, mines) = text.split_once('/').ok_or_else(malformed)?;
        Self::new(size.parse()?, mines.trim().parse().map_err(|_| malformed())?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    /// 9x9 with 10 mines
    Beginner,
    /// 16x16 with 40 mines
    Intermediate,
    /// 30x16 with 99 mines
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    pub fn harder(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn spec(self) -> Spec {
        let (width, height, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
        };
        Spec::of(width, height, mines).expect("the levels are legal")
    }
}
