//! Why a game was slow: where its time went, which clicks were wasted, and what mattered most.
//!
//! `docs/speed.md` tells the method.

#[cfg(test)]
mod tests;
mod time;
mod waste;

use std::cmp::Reverse;

pub use time::TimeSplit;
use time::{Leg, legs};
pub use waste::{Waste, WasteKind};

use super::Reasoning;
use crate::replay::Replay;
use crate::work::CancelToken;

const MOST_FINDINGS: usize = 3;
/// Nobody can go from one move to the next without any wait. A pause is a wait of at least this long.
const PAUSE_MS: u64 = 400;
/// A finding is worth telling from this share of the time, and from this many milliseconds.
const LEAST_SHARE: u64 = 50;
const LEAST_MS: u64 = 100;

/// What a player loses time to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Pauses while this was the easiest way on.
    Pauses(Reasoning),
    /// The pointer went further than straight from click to click.
    Detours,
    Waste(WasteKind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub cause: Cause,
    /// The time at stake.
    pub ms: u64,
    pub count: usize,
    /// How many events lead up to its worst case, and the time at stake there.
    pub example: (usize, u64),
}

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    pub time: TimeSplit,
    pub wastes: Vec<Waste>,
    /// Each cause has at most one loss, and no time is counted under two of them.
    losses: Vec<Finding>,
}

/// Adds `finding` to the one with its cause. Says whether its example is now the worst.
fn add(losses: &mut Vec<Finding>, finding: Finding) -> bool {
    let Some(known) = losses.iter_mut().find(|known| known.cause == finding.cause) else {
        losses.push(finding);
        return true;
    };
    known.ms += finding.ms;
    known.count += finding.count;
    let is_worse = finding.example.1 > known.example.1;
    if is_worse {
        known.example = finding.example;
    }
    is_worse
}

fn largest(losses: &[Finding], total_ms: u64) -> Vec<Finding> {
    let least = LEAST_MS.max(total_ms / LEAST_SHARE);
    let mut findings: Vec<Finding> = losses.iter().copied().filter(|finding| finding.ms >= least).collect();
    findings.sort_by_key(|finding| Reverse(finding.ms));
    findings.truncate(MOST_FINDINGS);
    findings
}

impl Analysis {
    pub fn of(replay: &Replay, cancel: &CancelToken) -> Self {
        let mut analysis = Self { wastes: waste::wastes(replay), ..Self::default() };
        let legs = legs(replay, cancel);
        let mut note =
            |cause, ms, events| _ = add(&mut analysis.losses, Finding { cause, ms, count: 1, example: (events, ms) });
        let mut hand_ms = 0;
        for leg in &legs {
            analysis.time.add_leg(leg);
            if leg.waiting_ms >= PAUSE_MS && leg.offer != Reasoning::Unknown {
                note(Cause::Pauses(leg.offer), leg.waiting_ms, leg.first_event);
            }
            if leg.detour_ms() > 0 {
                note(Cause::Detours, leg.detour_ms(), leg.first_event);
            }
            hand_ms += leg.moving_ms + leg.clicking_ms - leg.detour_ms();
        }
        // A click costs the mean time that the hand took for one.
        let clicks: u64 = legs.iter().map(|leg: &Leg| leg.clicks).sum();
        for waste in &analysis.wastes {
            note(Cause::Waste(waste.kind), hand_ms / clicks.max(analysis.wastes.len() as u64), waste.events);
        }
        analysis
    }

    /// What cost the most, largest first.
    pub fn findings(&self) -> Vec<Finding> {
        largest(&self.losses, self.time.total_ms())
    }
}

/// The analyses of several games, each of which is known by a `G`.
#[derive(Clone, Debug)]
pub struct Summed<G> {
    pub games: usize,
    pub time: TimeSplit,
    /// Each finding comes with the game that its example is from.
    pub findings: Vec<(Finding, G)>,
}

impl<G: Copy> Summed<G> {
    pub fn of(analyses: impl Iterator<Item = (G, Analysis)>) -> Self {
        let (mut games, mut time) = (0, TimeSplit::default());
        let (mut losses, mut examples) = (Vec::new(), Vec::new());
        for (game, analysis) in analyses {
            games += 1;
            time.add(&analysis.time);
            for loss in analysis.losses {
                if add(&mut losses, loss) {
                    examples.push((loss.cause, game));
                }
            }
        }
        let with_game =
            |finding: Finding| Some((finding, examples.iter().rfind(|(cause, _)| *cause == finding.cause)?.1));
        Self { games, time, findings: largest(&losses, time.total_ms()).into_iter().filter_map(with_game).collect() }
    }
}
