//! Building a scene from boxes and art.

use std::rc::Rc;

use super::{GAP, Interaction, Layout, Scene};
use crate::ui::paint::{Colour, Fonts, Item, Picture, Pixel, Rect, Svg, Theme};
use crate::words::Words;

/// What every screen needs in order to draw itself.
pub struct Appearance {
    pub layout: Layout,
    pub theme: &'static Theme,
    pub words: Words,
    pub fonts: Rc<Fonts>,
}

/// A scene that is being built. Its controls send messages of the type `M`.
pub struct Ui<'a, M> {
    pub layout: Layout,
    pub theme: &'static Theme,
    pub words: &'a Words,
    pub fonts: &'a Fonts,
    pub interaction: &'a Interaction,
    pub scene: Scene<M>,
}

impl<'a, M> Ui<'a, M> {
    pub fn new(appearance: &'a Appearance, interaction: &'a Interaction) -> Self {
        let Appearance { layout, theme, words, fonts } = appearance;
        Self { layout: *layout, theme, words, fonts, interaction, scene: Scene::default() }
    }

    /// Converts interface units to pixels.
    pub fn px(&self, units: i32) -> i32 {
        self.layout.px(units)
    }

    pub fn push(&mut self, item: Item) {
        self.scene.items.push(item);
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.push(Item::Fill(rect, colour));
    }

    pub fn rounded(&mut self, rect: Rect, colour: Colour) {
        self.push(Item::Box { rect, radius: self.px(GAP), thickness: None, colour });
    }

    pub fn outline(&mut self, rect: Rect, thickness: i32, colour: Colour) {
        self.push(Item::Box { rect, radius: self.px(GAP), thickness: Some(self.px(thickness)), colour });
    }

    pub fn polyline(&mut self, places: &[Pixel], thickness: i32, colour: Colour) {
        let thickness = self.px(thickness);
        let least = |of: fn(&Pixel) -> i32| places.iter().map(of).min().unwrap_or(0) - thickness;
        let corner = Pixel { x: least(|at| at.x), y: least(|at| at.y) };
        let points = places.iter().map(|at| (at.x - corner.x, at.y - corner.y)).collect();
        if places.len() > 1 {
            self.push(Item::Picture(corner, Picture::Line { points, thickness, colour }));
        }
    }

    /// Draws a raised surface.
    pub fn card(&mut self, rect: Rect) {
        self.rounded(rect, self.theme.surface);
        self.outline(rect, 1, self.theme.line);
    }

    /// Draws square art of `side` pixels in the middle of `room`.
    pub fn art(&mut self, svg: Svg, room: Rect, side: i32, colour: Colour) {
        let Rect { x, y, .. } = room.centred(side, side);
        self.push(Item::Picture(Pixel { x, y }, Picture::Art { svg, side, colour }));
    }
}
