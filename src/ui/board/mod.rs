//! One view of a board, for the game, the viewer, the tutorial and drills.

mod aids;
mod camera;
mod cells;
mod coaching;
pub mod confetti;
pub mod counters;
mod drawing;
mod ending;
mod lesson;
mod medal;
mod minimap;
mod motion;
mod odds;
mod view;

pub use cells::{draw_one as draw_cell, plate};
pub use drawing::{draw_clicked, draw_emblem, draw_example, draw_picture, draw_plain, draw_sketch};
pub use ending::{Finish, draw_trophy};
pub use lesson::{Advice, Highlight, Lesson, Tutor};
pub use medal::draw_medal;
pub use odds::Odds;
pub use view::{BoardView, Purpose, Tool};
