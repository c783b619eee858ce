//! Two windows on one real store, with random commands, kills, restarts and file faults.
//!
//! The invariant: every started game is in hand, resumable or in the history, whole. Only the player's own deleting,
//! or damage to the very page that holds it, takes a game away. A few seeds are among the tests; many are
//!
//! `SEEDS=10000 TMPDIR=/dev/shm cargo test --lib simulate_at_length -- --ignored --nocapture`

mod faults;
mod model;
mod player;
mod world;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use world::World;

const STEPS: usize = 120;
/// Seeds that meet something rare: a rescue just after an abandoned game was continued.
const HARD_SEEDS: [u64; 1] = [315];

/// Returns how often each kind of thing happened.
fn simulate(seeds: impl Iterator<Item = u64>) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    for seed in seeds {
        let mut world = World::new(seed);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            for _ in 0..STEPS {
                world.step();
            }
            world.finish();
        }));
        assert!(outcome.is_ok(), "seed {seed}, after {:?}", world.log);
        for (_, happening) in world.log {
            *counts.entry(happening).or_default() += 1;
        }
    }
    counts
}

#[test]
fn no_game_is_lost_to_commands_kills_or_file_faults() {
    let counts = simulate((0..20).chain(HARD_SEEDS));
    for happening in ["went back", "continued", "kill", "quit", "folder deleted", "data page zeroed", "database held"] {
        assert!(counts.contains_key(happening), "no seed has met: {happening}");
    }
}

#[test]
#[ignore = "it runs for minutes"]
fn simulate_at_length() {
    let number = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let first = number("FIRST_SEED").unwrap_or(0);
    let counts = simulate(first..first + number("SEEDS").expect("SEEDS says how many"));
    println!("{counts:#?}");
    assert!(!counts.is_empty());
}
