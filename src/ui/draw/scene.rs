use super::{Colour, Picture, Pixel, Rect, Theme};
use crate::board::Tile;
use crate::ui::action::Action;
use crate::ui::camera::Grid;

/// One thing to draw. Equal lists make equal frames, so an unchanged frame is not drawn again.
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
    Board {
        grid: Grid,
        tiles: Vec<Tile>,
        theme: &'static Theme,
    },
    /// Confines the items that follow.
    Clip(Option<Rect>),
}

/// A place that answers to the pointer and takes the keyboard's focus.
#[derive(Clone, Debug)]
pub struct Hotspot {
    pub rect: Rect,
    pub action: Action,
    pub tooltip: Option<String>,
}

#[derive(Default)]
pub struct Scene {
    pub items: Vec<Item>,
    pub hotspots: Vec<Hotspot>,
}

impl Scene {
    pub fn hotspot_at(&self, at: Pixel) -> Option<&Hotspot> {
        self.hotspots.iter().rfind(|hotspot| hotspot.rect.contains(at))
    }
}
