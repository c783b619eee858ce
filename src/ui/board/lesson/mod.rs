//! What the coach has found, as slides: a sentence each, and highlights on the board.

mod advice;
mod highlight;
mod reader;
mod slides;
mod tutor;

pub use advice::Advice;
pub use highlight::{Highlight, draw_decoration, draw_highlights, draw_small_flag};
pub use reader::Lesson;
pub use tutor::Tutor;
