//! The reward for a win.

use crate::ui::kit::{Align, Ui};
use crate::ui::paint::{Colour, Font, Rect, Svg};

/// Draws a medal that fills the square `place`. It bears a rank such as `2nd`, or else a star.
pub fn draw_medal<M>(ui: &mut Ui<M>, place: Rect, rank: Option<usize>) {
    let side = place.height;
    ui.art(Svg::Medal, place, side, Colour::GOLD);
    let Some(rank) = rank else { return ui.art(Svg::Star, place, side * 2 / 5, Colour::ON_GOLD) };
    let text = ui.words.ordinal(rank);
    let mut font = Font { size: side * 3 / 10, bold: true };
    font.size = font.size.min(font.size * (side * 11 / 20) / ui.fonts.width(&text, font).max(1));
    ui.lettering(&text, place, Align::Centre, font, Colour::ON_GOLD);
}
