//! What a frame is made of: colours, text, art and cell sprites. The platform draws a list of [`Item`]s.

mod cell_picture;
mod colour;
pub mod damage;
mod ending;
mod font;
mod geometry;
mod grid;
mod item;
mod picture;
mod shaper;
mod sprite;
mod theme;

pub use colour::Colour;
pub use ending::EndingTheme;
pub use font::{Font, Fonts};
pub use geometry::{Pixel, Rect};
pub use grid::{Grid, Zoom};
pub use item::{Board, Item};
pub use picture::{Photo, Picture, Svg};
pub use sprite::{Face, Layer, Sprite};
pub use theme::Theme;
