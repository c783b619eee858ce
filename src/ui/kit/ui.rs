//! Building a scene from boxes and art.

use std::rc::Rc;

use super::{CARD_RADIUS, CONTROL_RADIUS, Interaction, Layout, Scene};
use crate::ui::paint::{Colour, Fonts, Item, Picture, Pixel, Rect, Svg, Theme};
use crate::words::Words;

/// What every screen needs in order to draw itself.
pub struct Appearance {
    pub layout: Layout,
    pub theme: &'static Theme,
    pub words: Words,
    pub fonts: Rc<Fonts>,
    /// A screen reader listens.
    pub is_spoken: bool,
}

/// A scene that is being built. Its controls send messages of the type `M`.
pub struct Ui<'a, M> {
    pub layout: Layout,
    pub theme: &'static Theme,
    pub words: &'a Words,
    pub fonts: &'a Fonts,
    pub interaction: &'a Interaction,
    pub is_spoken: bool,
    pub scene: Scene<M>,
}

impl<'a, M> Ui<'a, M> {
    pub fn new(appearance: &'a Appearance, interaction: &'a Interaction) -> Self {
        let Appearance { layout, theme, words, fonts, is_spoken } = appearance;
        Self { layout: *layout, theme, words, fonts, interaction, is_spoken: *is_spoken, scene: Scene::default() }
    }

    /// Adds a part whose controls send the type `N`, and whose code therefore need not be compiled for each `M`.
    pub fn part<N: Into<M>>(&mut self, draw: impl FnOnce(&mut Ui<N>)) {
        let Self { layout, theme, words, fonts, interaction, is_spoken, .. } = *self;
        let mut part = Ui { layout, theme, words, fonts, interaction, is_spoken, scene: Scene::default() };
        draw(&mut part);
        let Scene { items, controls, texts, marks, .. } = part.scene.map(N::into);
        self.scene.items.extend(items);
        self.scene.controls.extend(controls);
        self.scene.texts.extend(texts);
        self.scene.marks.extend(marks);
    }

    /// Converts interface units to pixels.
    pub fn px(&self, units: i32) -> i32 {
        self.layout.px(units)
    }

    pub fn push(&mut self, item: Item) {
        self.scene.items.push(item);
    }

    /// Gives a screen reader `text` for what is drawn in `rect`.
    pub fn tell(&mut self, text: &str, rect: Rect) {
        if self.is_spoken && !text.is_empty() {
            self.scene.texts.push((text.into(), rect));
        }
    }

    /// Like [`Self::tell`], in place of the texts that are drawn there already.
    pub fn tell_instead(&mut self, text: impl FnOnce(&Words) -> String, rect: Rect) {
        if self.is_spoken {
            self.scene.texts.retain(|(_, place)| !rect.contains(place.centre()));
            self.tell(&text(self.words), rect);
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.push(Item::Fill(rect, colour));
    }

    /// Fills a box whose corners have a radius of so many units.
    pub fn rounded_by(&mut self, rect: Rect, radius: i32, colour: Colour) {
        self.push(Item::Box { rect, radius: self.px(radius), thickness: None, colour });
    }

    pub fn rounded(&mut self, rect: Rect, colour: Colour) {
        self.rounded_by(rect, CONTROL_RADIUS, colour);
    }

    pub fn pill(&mut self, rect: Rect, colour: Colour) {
        self.push(Item::Box { rect, radius: rect.height / 2, thickness: None, colour });
    }

    pub fn outline_by(&mut self, rect: Rect, radius: i32, thickness: i32, colour: Colour) {
        self.push(Item::Box { rect, radius: self.px(radius), thickness: Some(self.px(thickness)), colour });
    }

    pub fn outline(&mut self, rect: Rect, thickness: i32, colour: Colour) {
        self.outline_by(rect, CONTROL_RADIUS, thickness, colour);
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
        self.raised(rect, CARD_RADIUS, self.theme.surface);
    }

    /// Draws a box with a shadow. The shadow lets a dark page through as well as a light one.
    pub fn raised(&mut self, rect: Rect, radius: i32, fill: Colour) {
        let shadow = Rect { y: rect.y + self.px(2), ..rect }.foot(self.px(2 * radius + 2).min(rect.height));
        self.rounded_by(shadow, radius, Colour::BLACK.with_alpha(20));
        self.rounded_by(rect, radius, fill);
        if self.theme.outlines_cards() {
            self.outline_by(rect, radius, 1, self.theme.line);
        }
    }

    /// Draws square art of `side` pixels in the middle of `room`.
    pub fn art(&mut self, svg: Svg, room: Rect, side: i32, colour: Colour) {
        let Rect { x, y, .. } = room.centred(side, side);
        self.push(Item::Picture(Pixel { x, y }, Picture::Art { svg, side, colour }));
    }
}
