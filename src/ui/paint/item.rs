use super::{Colour, Grid, Layer, Picture, Pixel, Rect, Sprite, Theme};

/// One thing to draw. Equal lists make equal frames, so only what differs is drawn again.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Fill(Rect, Colour),
    /// A rounded box: filled, or outlined where it has a thickness.
    Box {
        rect: Rect,
        radius: i32,
        thickness: Option<i32>,
        colour: Colour,
    },
    Picture(Pixel, Picture),
    Board(Board),
    /// Confines the items that follow.
    Clip(Option<Rect>),
}

/// One layer of a board's cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub grid: Grid,
    pub sprites: Vec<Sprite>,
    pub theme: &'static Theme,
    pub layer: Layer,
}
