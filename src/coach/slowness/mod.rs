//! Why a game was slow: where its time went, which clicks were wasted, and what mattered most.
//!
//! `docs/speed.md` tells the method.

mod finding;
mod split;
mod summed;
#[cfg(test)]
mod tests;
mod thought;
mod time;
mod waste;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use finding::MOST_FINDINGS;
pub use finding::{Cause, Finding};
pub use split::{Reasoning, TimeSplit};
pub use summed::Summed;
use thought::PAUSE_MS;
pub use thought::Thought;
pub use time::Looking;
pub use waste::{Waste, WasteKind};

use super::pace::{log_of, ms_of};
use super::{Basis, Technique, Weakness};
use crate::replay::Replay;
use crate::work::CancelToken;

/// A pause is so many times as long as the game's pace predicts for its technique.
const PAUSE_TIMES: f64 = 2.5;
/// A game's pace is found as if it also had so many single numbers of this length, for the sake of the shortest games.
const ASSUMED_MOVES: (usize, u64) = (5, 250);

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    pub time: TimeSplit,
    pub wastes: Vec<Waste>,
    pub thoughts: Vec<Thought>,
    /// Each cause has at most one loss, and no time is counted under two of them.
    pub(super) losses: Vec<Finding>,
}

/// The logarithm of what a single number takes at the pace of these thoughts.
fn pace_of(thoughts: &[Thought]) -> f64 {
    let as_single =
        |thought: &Thought| Some(log_of(thought.pace_ms()?) - libm::log(thought.deduction()?.usual_times()));
    let assumed = std::iter::repeat_n(log_of(ASSUMED_MOVES.1), ASSUMED_MOVES.0);
    let mut logs: Vec<f64> = thoughts.iter().filter_map(as_single).chain(assumed).collect();
    logs.sort_by(f64::total_cmp);
    logs[logs.len() / 2]
}

impl Analysis {
    pub fn of(replay: &Replay, cancel: &CancelToken) -> Self {
        let wastes = waste::wastes(replay);
        let legs = time::legs(replay, &wastes, cancel);
        let (thoughts, mut time, mut losses) = (thought::thoughts(&legs), TimeSplit::default(), Vec::new());
        let mut note = |cause, ms, events| _ = Finding::one(cause, ms, events).add_to(&mut losses);
        for leg in &legs {
            time.moving_ms += leg.moving_ms;
            time.clicking_ms += leg.clicking_ms;
            if leg.detour_ms() > 0 {
                note(Cause::Detours, leg.detour_ms(), leg.events.start);
            }
            if let Some(kind) = leg.waste {
                let waiting_ms = if leg.waiting_ms < PAUSE_MS { leg.waiting_ms } else { 0 };
                note(Cause::Waste(kind), leg.hand_ms() + waiting_ms, leg.events.end);
            }
        }

        let pace = pace_of(&thoughts);
        let is_pause = |ms: u64, technique: Technique| {
            ms >= PAUSE_MS.max(ms_of(pace + libm::log(PAUSE_TIMES * technique.usual_times())))
        };
        for thought in &thoughts {
            let reasoning = Reasoning::of(thought.basis) as usize;
            time.waiting_ms[reasoning] += thought.ms + thought.looking_ms + thought.wasted_ms;
            time.looking_ms[reasoning] += thought.looking_ms;
            let events = thought.events.start;
            match thought.basis {
                Basis::Proven { technique, is_new } => {
                    if is_pause(thought.ms, if is_new { technique } else { Technique::Single }) {
                        note(Cause::Pauses(technique), thought.ms, events);
                    }
                }
                Basis::Guess if is_pause(thought.ms, Technique::Single) => note(Cause::Guesses, thought.ms, events),
                Basis::Guess | Basis::Unknown => {}
            }
            if let Some(looking) = thought.looking.filter(|_| is_pause(thought.looking_ms, Technique::Single)) {
                note(Cause::Looking(looking), thought.looking_ms, events);
            }
        }
        Self { time, wastes, thoughts, losses }
    }

    /// For each technique that a move needed: its deductions, and all the thinking that went into it.
    pub fn techniques(&self) -> BTreeMap<Technique, (usize, u64)> {
        let mut techniques: BTreeMap<Technique, (usize, u64)> = BTreeMap::new();
        for thought in &self.thoughts {
            if let Basis::Proven { technique, is_new } = thought.basis {
                let (deductions, ms) = techniques.entry(technique).or_default();
                *deductions += usize::from(is_new);
                *ms += thought.ms;
            }
        }
        techniques
    }

    /// What cost the most, largest first.
    pub fn findings(&self) -> Vec<Finding> {
        let is_pattern =
            |loss: &&Finding| matches!(loss.cause, Cause::Pauses(technique) if technique != Technique::Single);
        let worst_pattern = self.losses.iter().filter(is_pattern).max_by_key(|loss| loss.ms);
        let mut findings = Vec::new();
        for loss in &self.losses {
            let told_with = worst_pattern.filter(|_| is_pattern(&loss)).unwrap_or(loss);
            Finding { cause: told_with.cause, ..*loss }.add_to(&mut findings);
        }
        findings.retain(|finding| finding.is_worth_telling(self.time.total_ms()));
        findings.sort_by_key(|finding| Reverse(finding.ms));
        findings.truncate(MOST_FINDINGS);
        findings
    }

    /// The time that the technique would have saved here at the player's general pace.
    fn loss_to(&self, Weakness { technique, times, .. }: Weakness) -> Option<Finding> {
        let share = times.map_or(0.0, |times| 1.0 - 1.0 / times);
        let mut losses = Vec::new();
        for thought in self.thoughts.iter().filter(|thought| thought.deduction() == Some(technique)) {
            let ms = (share * thought.pace_ms().unwrap_or(0) as f64) as u64;
            let loss = Finding::one(Cause::Weakness(technique), thought.ms, thought.events.start);
            Finding { ms: ms.min(thought.ms), ..loss }.add_to(&mut losses);
        }
        losses.pop()
    }
}
