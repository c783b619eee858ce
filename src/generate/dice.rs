//! Randomness that gives a seed the same meaning on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// `rand` may change its range sampling, so this is spelled out. Its bias is below 2^-44.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }
}

/// The seed of the board after this one. Neighbouring seeds start unrelated series.
pub fn next_seed(seed: u64) -> u64 {
    Dice::new(!seed).0.next_u64()
}
