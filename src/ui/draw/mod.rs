//! The means of drawing: nothing here knows about a particular screen.

mod colour;
mod font;
mod geometry;
mod picture;
mod scene;
mod system_font;
mod theme;
mod ui;
mod widgets;

pub use colour::Colour;
pub use font::{Font, Fonts};
pub use geometry::{Pixel, Rect};
pub use picture::{Picture, Svg};
pub use scene::{Hotspot, Item, Scene};
pub use theme::Theme;
pub use ui::{Align, Appearance, GAP, Interaction, Style, Ui};
pub use widgets::{Button, CONTROL};
