//! Confetti. It falls into place and stays, so a finished game costs no frames.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::ui::kit::Ui;
use crate::ui::paint::{Colour, EndingTheme, Rect, Svg};

/// Each piece has a square of this side to itself, in the interface's units.
const PITCH: i32 = 58;
const PIECE: i32 = 24;

/// `fallen` runs from 0 to 1. No piece is drawn over anything in `clear`. A record has more pieces, and stars among them.
pub fn draw<M>(ui: &mut Ui<M>, area: Rect, clear: &[Rect], fallen: f32, is_record: bool) {
    let (pitch, side) = (ui.px(PITCH), ui.px(PIECE));
    // The same seed gives each piece the same flight in every frame.
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    for (column, row) in
        (0..=area.width / pitch).flat_map(|column| (0..=area.height / pitch).map(move |row| (column, row)))
    {
        let (x, y) =
            (column * pitch + dice.random_range(0..pitch - side), row * pitch + dice.random_range(0..pitch - side));
        let above = dice.random_range(0.6..1.6) * area.height as f32 * (1.0 - fallen).powi(3);
        let colour = EndingTheme::CONFETTI[dice.random_range(0..EndingTheme::CONFETTI.len())];
        let piece = match dice.random_range(0..6) {
            0 => Some((Svg::ConfettiLeft, colour)),
            1 => Some((Svg::ConfettiRight, colour)),
            2 => Some((Svg::ConfettiDot, colour)),
            3 | 4 if is_record => Some((Svg::Sparkle, Colour::GOLD)),
            _ => None,
        };
        let place = Rect::new(area.x + x, area.y + y - above as i32, side, side);
        if let Some((svg, colour)) = piece
            && area.intersection(place) == place
            && !clear.iter().any(|&rect| rect.overlaps(place))
        {
            ui.art(svg, place, if svg == Svg::Sparkle { side * (2 + (column + row) % 3) / 4 } else { side }, colour);
        }
    }
}
