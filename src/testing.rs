//! What the property tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board::{Minefield, Size};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Minefields of every shape up to the given one, from empty to crowded.
pub fn minefields(max_width: usize, max_height: usize) -> impl Strategy<Value = Minefield> {
    (1..=max_width, 1..=max_height, 0.02..0.5).prop_flat_map(|(width, height, density)| {
        prop::collection::vec(prop::bool::weighted(density), width * height)
            .prop_filter_map("no safe cell", move |mines| Minefield::new(Size::new(width, height).ok()?, &mines).ok())
    })
}
