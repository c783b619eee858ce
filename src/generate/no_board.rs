//! A no-guess deal that failed, and what would cure it.
//!
//! Counting cells cannot tell: a corner of 3x2 with one mine has room for an opening, and still always ends in a
//! guess. So a cure is named only after a brief deal with the same seed has shown that it works.

use std::fmt;

use super::no_guess::{self, Effort};
use super::random::has_room_for_opening;
use super::{Grade, graded};
use crate::board::{Cell, Spec};
use crate::work::CancelToken;

/// Up to this many cells, the start can decide the matter even where it has room for an opening.
const SMALL_AREA: usize = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NoBoard {
    spec: Spec,
    pub cure: Cure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cure {
    /// The same size and mines were dealt from this first click.
    OtherStart(Cell),
    FewerMines,
    FewerMinesAndOtherStart(Cell),
    OtherSize,
    OtherGrade {
        wanted: Grade,
        nearest: Grade,
    },
}

impl NoBoard {
    pub(super) fn of_grade(spec: Spec, start: Cell, wanted: Grade, seed: u64, cancel: &CancelToken) -> Self {
        let mut others: Vec<Grade> = Grade::ALL.into_iter().filter(|&other| other != wanted).collect();
        others.sort_by_key(|&other| (other as usize).abs_diff(wanted as usize));
        match others.into_iter().find(|&other| graded::deal(spec, start, other, seed, Effort::Brief, cancel).is_some())
        {
            Some(nearest) => Self { spec, cure: Cure::OtherGrade { wanted, nearest } },
            None => Self::diagnose(spec, start, seed, cancel),
        }
    }

    /// Returns the nearest grade that can be dealt, where only the grade stood in the way.
    pub fn nearest_grade(&self) -> Option<Grade> {
        if let Cure::OtherGrade { nearest, .. } = self.cure { Some(nearest) } else { None }
    }

    pub(super) fn diagnose(spec: Spec, start: Cell, seed: u64, cancel: &CancelToken) -> Self {
        let size = spec.size();
        let deals = |spec: Spec, start: Cell| {
            !cancel.is_cancelled()
                && has_room_for_opening(spec, start)
                && no_guess::deal(spec, start, seed, Effort::Brief, cancel).is_some()
        };
        // On a board two cells wide, one mine is nearly always a guess, and two need not be.
        let deals_with_fewer = |start: Cell| {
            (1..spec.mines().min(3)).any(|mines| Spec::new(size, mines).is_ok_and(|fewer| deals(fewer, start)))
        };

        let mut other_starts = Vec::new();
        if !has_room_for_opening(spec, start) || size.area() <= SMALL_AREA {
            let centre = size.centre();
            for other in [Cell::new(0, 0), Cell::new(centre.column, 0), Cell::new(0, centre.row), centre] {
                if other != start && !other_starts.contains(&other) {
                    other_starts.push(other);
                }
            }
        }
        let cure = if let Some(&other) = other_starts.iter().find(|&&other| deals(spec, other)) {
            Cure::OtherStart(other)
        } else if deals_with_fewer(start) {
            Cure::FewerMines
        } else if let Some(&other) = other_starts.iter().find(|&&other| deals_with_fewer(other)) {
            Cure::FewerMinesAndOtherStart(other)
        } else {
            Cure::OtherSize
        };
        Self { spec, cure }
    }
}

impl fmt::Display for NoBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { spec, cure } = self;
        match cure {
            Cure::OtherGrade { wanted, .. } => write!(f, "found no {} {spec} board: use {cure}", wanted.name()),
            _ => write!(f, "found no {spec} board that needs no guess: use {cure}, or `--mode classic`"),
        }
    }
}

impl fmt::Display for Cure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OtherStart(Cell { column, row }) => write!(f, "another start, such as `--start {column},{row}`"),
            Self::FewerMines => write!(f, "fewer mines"),
            Self::FewerMinesAndOtherStart(start) => write!(f, "fewer mines and {}", Self::OtherStart(*start)),
            Self::OtherSize => write!(f, "another size"),
            Self::OtherGrade { nearest, .. } => write!(f, "the nearest grade, `--logic {}`", nearest.name()),
        }
    }
}
