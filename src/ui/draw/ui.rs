//! Building a scene from boxes, text and art.

use std::rc::Rc;

use super::{Colour, Font, Fonts, Item, Picture, Pixel, Rect, Scene, Svg, Theme};
use crate::ui::Layout;
use crate::ui::action::Action;
use crate::ui::keys::Bindings;
use crate::words::Words;

/// The spacing unit, and the corner radius.
pub const GAP: i32 = 8;

/// What every screen needs in order to draw itself.
pub struct Appearance {
    pub layout: Layout,
    pub theme: &'static Theme,
    pub words: Words,
    pub fonts: Rc<Fonts>,
    pub bindings: Bindings,
}

/// Where the player's hands are.
#[derive(Clone, Copy, Debug, Default)]
pub struct Interaction {
    pub pointer: Option<Pixel>,
    pub pressed: Option<Action>,
    pub focus: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Small,
    Body,
    Strong,
    Title,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Ui<'a> {
    pub appearance: &'a Appearance,
    pub theme: &'static Theme,
    pub words: &'a Words,
    pub interaction: Interaction,
    pub scene: Scene,
}

impl<'a> Ui<'a> {
    pub fn new(appearance: &'a Appearance, interaction: Interaction) -> Self {
        Self { appearance, theme: appearance.theme, words: &appearance.words, interaction, scene: Scene::default() }
    }

    pub fn px(&self, units: i32) -> i32 {
        self.appearance.layout.px(units)
    }

    pub fn font(&self, style: Style) -> Font {
        let (size, bold) = match style {
            Style::Small => (13, false),
            Style::Body => (15, false),
            Style::Strong => (15, true),
            Style::Title => (22, true),
        };
        Font { size: self.px(size), bold }
    }

    pub fn width(&self, text: &str, style: Style) -> i32 {
        self.appearance.fonts.width(text, self.font(style))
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

    /// A raised surface.
    pub fn card(&mut self, rect: Rect) {
        self.rounded(rect, self.theme.surface);
        self.outline(rect, 1, self.theme.line);
    }

    /// Square art of `side` pixels in the middle of `room`.
    pub fn art(&mut self, svg: Svg, room: Rect, side: i32, colour: Colour) {
        let Rect { x, y, .. } = room.centred(side, side);
        self.push(Item::Picture(Pixel { x, y }, Picture::Art { svg, side, colour }));
    }

    /// One line, in the middle of `room`'s height. Where it is too wide it takes a smaller size.
    pub fn text(&mut self, text: &str, room: Rect, align: Align, style: Style, colour: Colour) {
        let fonts = &self.appearance.fonts;
        let mut font = self.font(style);
        for smaller in [Style::Body, Style::Small] {
            if fonts.width(text, font) > room.width {
                font.size = font.size.min(self.font(smaller).size);
            }
        }
        self.lettering(&fonts.shorten(text, font, room.width), room, align, font, colour);
    }

    pub fn lettering(&mut self, text: &str, room: Rect, align: Align, font: Font, colour: Colour) {
        let centred = room.centred(self.appearance.fonts.width(text, font), font.line_height());
        let x = match align {
            Align::Left => room.x,
            Align::Centre => centred.x,
            Align::Right => room.right() - centred.width,
        };
        self.push(Item::Picture(Pixel { x, y: centred.y }, Picture::Text { text: text.into(), font, colour }));
    }

    /// Wrapped text, taken off the top of `room`.
    pub fn paragraph(&mut self, text: &str, room: &mut Rect, style: Style, colour: Colour) {
        let font = self.font(style);
        for line in self.appearance.fonts.wrap(text, font, room.width) {
            self.lettering(line, room.cut_top(font.line_height()), Align::Left, font, colour);
        }
    }

    /// Wrapped text in the middle of `room`'s height, in a smaller size where it must be.
    pub fn message(&mut self, text: &str, room: Rect, colour: Colour) {
        self.message_in(text, room, Style::Body, colour);
    }

    pub fn message_in(&mut self, text: &str, room: Rect, style: Style, colour: Colour) {
        let fonts = &self.appearance.fonts;
        let pitch = |font: Font| font.size * 13 / 10;
        let fits = |&font: &Font| fonts.wrap(text, font, room.width).len() as i32 * pitch(font) <= room.height;
        let font = Some(self.font(style)).filter(fits).unwrap_or(self.font(Style::Small));
        let mut lines: Vec<String> = fonts.wrap(text, font, room.width).into_iter().map(String::from).collect();
        let last = (room.height / pitch(font)).max(1) as usize - 1;
        if lines.len() > last + 1 {
            let rest = lines.split_off(last).join(" ");
            lines.push(fonts.shorten(&rest, font, room.width));
        }
        let mut room = room.centred(room.width, lines.len() as i32 * pitch(font));
        for line in lines {
            self.lettering(&line, room.cut_top(pitch(font)), Align::Left, font, colour);
        }
    }
}
