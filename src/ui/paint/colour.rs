use std::fmt;

/// The bytes are red, green, blue and alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

pub(super) const fn rgb(hex: u32) -> Colour {
    Colour((hex << 8 | 0xff).to_be_bytes())
}

impl Colour {
    pub const BLACK: Self = rgb(0);
    pub const WHITE: Self = rgb(0xffffff);
    pub const GOLD: Self = rgb(0xffc83d);
    pub const DEEP_GOLD: Self = rgb(0xd9980b);
    pub const ON_GOLD: Self = rgb(0x3d2c00);
    pub const SAFE: Self = rgb(0x6fdca0);
    pub const MINE: Self = rgb(0xf7868c);
    pub const OVERLAY: Self = Self([0, 0, 0, 128]);
    pub const PLAYING: Self = Self([100, 100, 16, 255]);
    pub const LOST: Self = Self([150, 0, 16, 255]);
    pub const WON: Self = Self([200, 200, 0, 255]);

    /// The colour that the overlay turns into this one. No channel may be above 127.
    pub(super) const fn under_overlay(self) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red * 2, green * 2, blue * 2, alpha])
    }

    /// The same hue, with its strongest channel at the most.
    pub(super) fn at_full_brightness(self) -> Self {
        let [red, green, blue, alpha] = self.0;
        let scaled = |channel: u8| (u32::from(channel) * 255 / u32::from(red.max(green).max(blue).max(1))) as u8;
        Self([scaled(red), scaled(green), scaled(blue), alpha])
    }

    pub(super) fn is_dark(self) -> bool {
        self.0[..3].iter().all(|&channel| channel < 128)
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
