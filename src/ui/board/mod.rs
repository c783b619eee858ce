//! One view of a board, for the game, the viewer and the tutorial.

mod camera;
mod cells;
mod coaching;
pub mod counters;
mod cursor;
mod drawing;
mod lesson;
mod minimap;
mod motion;
mod odds;
mod view;

pub use lesson::{Advice, Tutor};
pub use view::{BoardView, Purpose};
