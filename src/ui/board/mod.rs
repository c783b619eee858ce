//! One view of a board, for the game, the viewer, the tutorial and drills.

mod aids;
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
mod purpose;
mod view;

pub use cells::ring;
pub use drawing::{draw_picture, draw_plain};
pub use lesson::{Advice, Highlight, Lesson, Tutor};
pub use purpose::Purpose;
pub use view::BoardView;
