//! The means of drawing: nothing here knows about a particular screen.

mod font;
mod geometry;
mod picture;
mod scene;
mod sketch;
mod theme;
mod widgets;

pub use font::{Font, Fonts};
pub use geometry::{Pixel, Rect};
pub use picture::{Picture, Svg};
pub use scene::{Hotspot, Item, Scene};
pub use sketch::{Align, Attention, GAP, Look, Sketch, Style};
pub use theme::{Colour, Theme};
pub use widgets::{CONTROL, Control};
