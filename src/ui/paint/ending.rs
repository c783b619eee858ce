//! The colours of a finished game. The overlay halves the backdrop and the cells' faces, and the signs stand above it.

use super::Sprite;
use super::colour::{Colour, rgb};
use super::theme::{DARK, HIGH_CONTRAST, Theme, digits};
use crate::board::Tile;

/// The faces and the backdrop hold the colours that are painted under the overlay.
pub struct EndingTheme {
    pub backdrop: Colour,
    pub faces: Theme,
    pub signs: Theme,
}

const SWEEP: [Colour; 3] = [rgb(0x3a2a7f), rgb(0x0f4f7f), rgb(0x006a66)];
const MINE_FACE: Colour = rgb(0x573a55);
const GLOW: Colour = rgb(0x6a6a7f);

static WON: EndingTheme = EndingTheme {
    backdrop: rgb(0x161f5c).under_overlay(),
    faces: Theme { grout: rgb(0x0e1440).under_overlay(), ..DARK },
    signs: Theme {
        has_coins: true,
        digits: digits([0xffffff, 0xa8f7cf, 0xffd3d6, 0xe6d9ff, 0xffdf9e, 0xa6f3f3, 0xf4f7fb, 0xd9dfe9]),
        ..DARK
    },
};

static LOST: EndingTheme = EndingTheme {
    backdrop: rgb(0x1b2130).under_overlay(),
    faces: Theme {
        grout: rgb(0x141a27).under_overlay(),
        open: rgb(0x1e283b).under_overlay(),
        covered: rgb(0x394b6e).under_overlay(),
        covered_edge: rgb(0x2f3e5c).under_overlay(),
        ..DARK
    },
    signs: Theme { mine: rgb(0xffdfe3), open: MINE_FACE, flag: rgb(0xffb9bc), ..DARK },
};

static LOST_IN_HIGH_CONTRAST: EndingTheme = EndingTheme {
    backdrop: Colour::BLACK,
    faces: Theme { covered: rgb(0xb0b0b0), covered_edge: rgb(0x808080), ..HIGH_CONTRAST },
    signs: Theme { pole: Colour::WHITE, flag: rgb(0xfff04d), ..HIGH_CONTRAST },
};

impl EndingTheme {
    pub const RAYS: Colour = rgb(0x1d2a75).under_overlay();
    /// Text beside the board has this colour, where it is not white or gold.
    pub const PALE: Colour = rgb(0xd5dcff);
    pub const CONFETTI: [Colour; 5] = [Colour::GOLD, Colour::WHITE, rgb(0xb9a0ff), rgb(0x8fbaff), rgb(0x7be3c8)];

    /// The Classic theme has none: its cells stay as they are, under the plain shade.
    pub fn of(theme: &Theme, is_won: bool) -> Option<&'static Self> {
        match is_won {
            _ if theme.bevelled => None,
            true => Some(&WON),
            false if *theme == HIGH_CONTRAST => Some(&LOST_IN_HIGH_CONTRAST),
            false => Some(&LOST),
        }
    }
}

pub(super) fn swept(step: u8) -> Colour {
    let along = 2.0 * f32::from(step) / f32::from(Sprite::SWEEPS - 1);
    let colour = if along < 1.0 { SWEEP[0].mix(SWEEP[1], along) } else { SWEEP[1].mix(SWEEP[2], along - 1.0) };
    colour.under_overlay()
}

/// Returns the colours of the face and of its lower edge.
pub(super) fn glowing(faces: &Theme, tile: Tile, step: u8) -> (Colour, Colour) {
    let lit = |colour: Colour, most: f32| {
        colour.mix(GLOW.under_overlay(), most * f32::from(step) / f32::from(Sprite::GLOWS - 1))
    };
    match tile {
        Tile::COVERED => (lit(faces.covered, 0.3), lit(faces.covered_edge, 0.3)),
        Tile::MINE => (lit(MINE_FACE.under_overlay(), 0.3), MINE_FACE.under_overlay().mix(Colour::BLACK, 0.2)),
        _ => (lit(faces.open, 0.12), faces.open),
    }
}

#[test]
fn every_sign_above_the_overlay_has_a_contrast_of_at_least_4_5() {
    let shaded = |colour: Colour| colour.mix(Colour::BLACK, 0.5);
    let mut pairs = Vec::new();
    for step in 0..Sprite::SWEEPS {
        pairs.extend(WON.signs.digits.map(|digit| (digit, shaded(swept(step)))));
    }
    for (EndingTheme { faces, signs, .. }, step) in
        [&LOST, &LOST_IN_HIGH_CONTRAST].into_iter().flat_map(|theme| (0..Sprite::GLOWS).map(move |step| (theme, step)))
    {
        let face = |tile| shaded(glowing(faces, tile, step).0);
        pairs.extend(signs.digits.map(|digit| (digit, face(Tile::open(0)))));
        pairs.extend([
            (signs.pole, face(Tile::COVERED)),
            (signs.flag, face(Tile::COVERED)),
            (signs.mine, face(Tile::MINE)),
        ]);
    }
    pairs.extend([EndingTheme::PALE, Colour::GOLD].map(|ink| (ink, shaded(EndingTheme::RAYS))));
    pairs.retain(|&(ink, fill)| ink.contrast(fill) < 4.5);
    assert_eq!(pairs.iter().map(|(ink, fill)| format!("{ink} on {fill}")).collect::<Vec<_>>(), [""; 0]);
}
