//! Sizes, cells, the hidden minefield and what the player sees of it.

mod board_file;
mod cell;
mod diagram;
mod marks;
mod measures;
mod minefield;
mod position;
mod position_file;
mod size;
mod spec;
mod symmetry;
mod tile;
mod typed_row;
mod zini;

pub use cell::Cell;
pub use diagram::Diagram;
pub use measures::{Measures, SolvedCount, islands};
pub use minefield::Minefield;
pub use position::Position;
pub use size::Size;
pub use spec::{Level, Spec};
pub use symmetry::Symmetry;
pub use tile::Tile;
pub use zini::{zini, zini_path};
