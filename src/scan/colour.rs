//! Colours that can be mixed and compared.

use std::ops::{Add, Mul, Sub};

/// Brightness, blueness and redness. The last two count for less, because JPEG smears them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Colour([f32; 3]);

impl Colour {
    pub fn of([red, green, blue]: [f32; 3]) -> Self {
        let brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
        Self([brightness, 0.4 * (blue - brightness), 0.5 * (red - brightness)])
    }

    pub fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    pub fn mean(colours: impl Iterator<Item = Self>) -> Self {
        let (sum, count) = colours.fold((Self::default(), 0), |(sum, count), colour| (sum + colour, count + 1));
        sum * (1.0 / count.max(1) as f32)
    }

    /// The median of each channel. There must be at least one colour.
    pub fn median(colours: &mut [Self]) -> Self {
        Self([0, 1, 2].map(|channel| {
            colours.select_nth_unstable_by(colours.len() / 2, |a, b| a.0[channel].total_cmp(&b.0[channel])).1.0[channel]
        }))
    }
}

impl Add for Colour {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

impl Sub for Colour {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}
