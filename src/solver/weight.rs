//! Numbers for counting layouts.
//!
//! Counting only adds and multiplies what is positive, and neither type is used where it could
//! underflow. So a weight is zero exactly when there is no such layout, whatever the rounding.

use std::ops::{Add, Mul};

use rand::Rng;
use rand::seq::IndexedRandom;

pub trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> + From<f64> {
    fn is_zero(self) -> bool;
    /// This uses `libm`, which unlike the system's library rounds alike on every machine.
    fn log2(self) -> f64;
    fn over(self, whole: Self) -> f64;

    fn zero() -> Self {
        Self::from(0.0)
    }
}

/// A board of up to this many undecided cells has few enough layouts for an `f64`.
pub const F64_CELLS: usize = 960;

impl Weight for f64 {
    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn log2(self) -> f64 {
        libm::log2(self)
    }

    fn over(self, whole: Self) -> f64 {
        self / whole
    }
}

/// A float with an exponent that no board can overflow: `value` times 2^(256 `scale`).
#[derive(Clone, Copy, Debug)]
pub struct Wide {
    value: f64,
    scale: i32,
}

pub const fn two_to(power: i64) -> f64 {
    f64::from_bits(((1023 + power) as u64) << 52)
}

impl Wide {
    /// This weight is positive, and smaller than any count's share of another.
    pub const TRACE: Self = Self { value: 1.0, scale: -1 << 20 };
    const ZERO: Self = Self { value: 0.0, scale: i32::MIN / 4 };

    fn normal(value: f64, scale: i32) -> Self {
        if value >= two_to(128) {
            Self { value: value * two_to(-256), scale: scale + 1 }
        } else if value >= two_to(-128) {
            Self { value, scale }
        } else if value > 0.0 {
            Self { value: value * two_to(256), scale: scale - 1 }
        } else {
            Self::ZERO
        }
    }
}

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        Self::normal(value, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::normal(large.value + small.value, large.scale),
            1 => Self::normal(large.value + small.value * two_to(-256), large.scale),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::normal(self.value * other.value, self.scale + other.scale)
    }
}

impl Weight for Wide {
    fn is_zero(self) -> bool {
        self.value == 0.0
    }

    fn log2(self) -> f64 {
        libm::log2(self.value) + 256.0 * f64::from(self.scale)
    }

    fn over(self, whole: Self) -> f64 {
        self.value / whole.value * two_to(256).powi((self.scale - whole.scale).clamp(-5, 3))
    }
}

/// The chance of a mine, from the weights for and against. Only a weight of zero makes it 0 or 1.
pub fn chance<W: Weight>(mine: W, safe: W) -> f64 {
    match (mine.is_zero(), safe.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => uncertain(mine.over(mine + safe)),
    }
}

/// Picks one of the choices in proportion to its weight. Some weight must be above zero.
pub fn choose<T: Copy, W: Weight>(choices: impl Iterator<Item = (T, W)>, random: &mut impl Rng) -> T {
    let choices: Vec<(T, W)> = choices.filter(|(_, weight)| !weight.is_zero()).collect();
    let all = choices.iter().fold(W::zero(), |sum, &(_, weight)| sum + weight);
    choices.choose_weighted(random, |&(_, weight)| weight.over(all)).expect("some choice has weight").0
}

pub fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0f64.next_down())
}

/// Returns the log, to base 2, of the ways to put `mines` among `cells`.
pub fn log2_choices(cells: i64, mines: i64) -> f64 {
    let log_factorial = |number: i64| libm::lgamma(number as f64 + 1.0);
    (log_factorial(cells) - log_factorial(mines) - log_factorial(cells - mines)) * std::f64::consts::LOG2_E
}
