use std::fmt;

use super::Sprite;

/// The bytes are red, green, blue and alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

pub(super) const fn rgb(hex: u32) -> Colour {
    Colour((hex << 8 | 0xff).to_be_bytes())
}

impl Colour {
    pub const BLACK: Self = rgb(0);
    pub const WHITE: Self = rgb(0xffffff);
    pub const GOLD: Self = rgb(0xf2b01e);
    pub const SUPPOSED: Self = rgb(0x7a3fe0);
    pub const MINE: Self = rgb(0xe02d3c);
    pub const OVERLAY: Self = Self([0, 0, 0, 128]);
    pub const PLAYING: Self = Self([100, 100, 16, 255]);
    pub const LOST: Self = Self([150, 0, 16, 255]);
    pub const WON: Self = Self([200, 200, 0, 255]);

    /// Safe is green and a mine is red. In between it darkens steadily, so the scale also reads in grey.
    pub fn of_risk(shade: u8) -> Self {
        match shade {
            0 => rgb(0x6fdca4),
            _ if shade == Sprite::SHADES - 1 => rgb(0xf0606a),
            _ => rgb(0xfdf3b8).mix(rgb(0xf2803f), f32::from(shade - 1) / f32::from(Sprite::SHADES - 3)),
        }
    }

    /// These colours tell groups of cells apart. None of them means safe, mine or supposed.
    pub fn of_group(index: usize) -> Self {
        const COLOURS: [u32; 6] = [0xfdf3b8, 0xffb877, 0x8fe3ef, 0xffb3dc, 0xd4bfff, 0xd2b48c];
        rgb(COLOURS[index % COLOURS.len()])
    }

    pub fn with_alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share) as u8))
    }

    /// The contrast ratio of WCAG 2, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    /// Picks black or white, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        if self.contrast(Self::BLACK) > self.contrast(Self::WHITE) { Self::BLACK } else { Self::WHITE }
    }

    fn luminance(self) -> f32 {
        let linear = |channel: usize| match f32::from(self.0[channel]) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }
}
