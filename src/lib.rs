//! A desktop Minesweeper, and the exact solver behind it.
//!
//! Parse a [`Position`] and [`solve`] it for the chance of a mine under every covered cell.
#![warn(missing_docs)]

mod advise;
mod board;
mod cli;
mod coach;
mod formats;
#[cfg(test)]
mod fuzzing;
mod game;
mod generate;
mod language;
mod platform;
mod play;
mod replay;
mod scan;
mod solver;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod ui;
mod words;
mod work;

pub use board::{Cell, Position};
pub use cli::run;
pub use solver::{Impossible, Solution, solve};
pub use text::TextError;
