//! Two computers with two windows each, on the real store. Players give every command at random, pass backups and
//! replays around, and meet kills, late answers, clocks that jump and faults in their files.
//!
//! The invariants are in `model` and `checks`: no game is lost, a standing is what the pure function makes of all the
//! facts and what really happened allows, and computers that have exchanged their games agree.
//! A few seeds are among the tests; many are
//!
//! `SEEDS=10000 TMPDIR=/dev/shm cargo test --lib simulate_at_length -- --ignored --nocapture`
//!
//! `FIRST_SEED` says where to start, and `STEPS` how long each seed is.

mod checks;
mod computer;
mod faults;
mod model;
mod player;
mod world;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use world::World;

const STEPS: u64 = 150;

/// Returns how often each kind of thing happened.
fn simulate(seeds: impl Iterator<Item = u64>, steps: u64) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    for seed in seeds {
        let mut world = World::new(seed);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            for _ in 0..steps {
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
fn games_and_records_stay_true_whatever_happens() {
    let counts = simulate(0..24, STEPS);
    let faults =
        ["kill", "folder deleted", "page zeroed", "database held", "backup restored", "clock jumped", "late answers"];
    let commands = player::COMMANDS.iter().map(|&(name, ..)| name);
    for happening in commands.chain(faults).chain(["exchange", "export", "record", "no record"]) {
        assert!(counts.contains_key(happening), "no seed has met: {happening}");
    }
}

/// In the first two, a damaged game meets the trace of its deletion. In the last, a file holds another win from one start.
#[test]
fn computers_agree_in_the_rarest_cases() {
    assert!(simulate([841, 3496, 3277].into_iter(), 100).contains_key("page zeroed"));
}

#[test]
#[ignore = "it runs for as long as it is told to"]
fn simulate_at_length() {
    let number = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let first = number("FIRST_SEED").unwrap_or(0);
    let counts =
        simulate(first..first + number("SEEDS").expect("SEEDS says how many"), number("STEPS").unwrap_or(STEPS));
    println!("{counts:#?}");
    assert!(!counts.is_empty());
}
