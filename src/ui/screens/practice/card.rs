//! The card that opens or ends a round of drills.

use crate::coach::Technique;
use crate::store::ThemeName;
use crate::ui::board::{confetti, draw_medal};
use crate::ui::kit::{Align, BAR, BUTTON, Button, Control, GAP, Role, Style, Ui};
use crate::ui::paint::{Colour, EndingTheme, Item, Picture, Pixel, Rect, Theme};
use crate::ui::screens::examples::Example;

/// These sizes are in the interface's units.
const LARGEST: (i32, i32) = (506, 560);
const RADIUS: i32 = 24;
const BUTTON_WIDTH: i32 = 320;
const EMBLEM_CELL: i32 = 62;

pub struct Card {
    pub technique: Technique,
    pub title: String,
    pub note: String,
    /// It has a medal and confetti.
    pub is_reward: bool,
}

impl Card {
    pub fn draw<M>(&self, ui: &mut Ui<M>, buttons: Vec<Button<M>>) {
        let (theme, gap) = (ui.theme, ui.px(GAP));
        let page = ui.layout.page().inset(2 * gap);
        let card = page.centred(page.width.min(ui.px(LARGEST.0)), page.height.min(ui.px(LARGEST.1)));
        let text = |ui: &mut Ui<M>, room: &mut Rect| {
            room.cut_top(ui.layout.px_or(3 * GAP, 2 * GAP));
            ui.centred_line(&self.title, room, Style::Figure, theme.text);
            ui.aligned_paragraph(&self.note, room, Align::Centre, Style::Body, theme.muted);
            room.cut_top(ui.layout.px_or(3 * GAP, GAP + GAP / 2));
        };
        let buttons_height = buttons.len() as i32 * (ui.px(BUTTON) + gap) + ui.layout.px_or(3 * GAP, GAP);
        let mut room = card;
        let banner = room.cut_top(card.height - ui.height_of(card.width - 6 * gap, text) - buttons_height);
        ui.rounded_by(card, RADIUS, theme.surface);
        self.draw_banner(ui, banner);
        // The banner is a square picture, so the page is painted back over its corners.
        ui.outline_by(card.inset(-ui.px(RADIUS / 2)), RADIUS + RADIUS / 2, RADIUS / 2, theme.background);
        if theme.outlines_cards() {
            ui.outline_by(card, RADIUS, 1, theme.line);
        }
        ui.control(Control::passive("card", Role::Card, format!("{} · {}", self.title, self.note), card));
        room = room.pad(3 * gap, 0);
        text(ui, &mut room);
        for button in buttons {
            let row = ui.button_row(&mut room);
            ui.button(row.centred(ui.px(BUTTON_WIDTH), row.height), button);
            room.cut_top(gap);
        }
    }

    fn draw_banner<M>(&self, ui: &mut Ui<M>, banner: Rect) {
        let (gap, won) = (ui.px(GAP), EndingTheme::of(Theme::named(ThemeName::Light), true));
        let colours = [won.map_or(Colour::BLACK, |won| won.backdrop), EndingTheme::RAYS];
        let colours = colours.map(|colour| colour.mix(Colour::BLACK, 0.5));
        let rays = Picture::Rays { width: banner.width, height: banner.height, centre_y: banner.height / 2, colours };
        ui.push(Item::Picture(Pixel { x: banner.x, y: banner.y }, rays));
        let (emblem, room) = (Example::emblem_of(self.technique), banner.inset(5 * gap));
        let frame = emblem.place_within(ui, room, ui.px(EMBLEM_CELL)).inset(-gap);
        ui.rounded_by(frame, 2 * GAP, ui.theme.grout);
        ui.outline_by(frame.inset(-ui.px(2)), 2 * GAP + 2, 4, Colour::GOLD);
        emblem.draw(ui, frame.inset(gap));
        if self.is_reward {
            let medal = Rect::new(frame.right(), frame.y, 0, 0).centred(ui.px(BAR), ui.px(BAR));
            draw_medal(ui, medal, None);
            confetti::draw(ui, banner.inset(gap / 2), &[frame, medal], 1.0, true);
        }
    }
}
