//! The thinking before each move, told apart from looking around.

use super::time::{Leg, Looking};
use super::waste::WasteKind;
use crate::coach::{Basis, Technique};

/// Nobody can go from one move to the next without any wait. A pause is a wait of at least this long.
pub const PAUSE_MS: u64 = 400;

#[derive(Clone, Debug)]
pub struct Thought {
    /// So many events lead up to the position, and to the move.
    pub events: std::ops::Range<usize>,
    pub basis: Basis,
    pub ms: u64,
    pub looking: Option<Looking>,
    pub looking_ms: u64,
    /// The short waits before wasted clicks, which are neither thinking nor looking.
    pub wasted_ms: u64,
    /// What the hand took for the move, without the way from another part of the board.
    hand_ms: u64,
}

impl Thought {
    /// The technique of the deduction that starts with this move.
    pub fn deduction(&self) -> Option<Technique> {
        if let Basis::Proven { technique, is_new: true } = self.basis { Some(technique) } else { None }
    }

    /// How long the deduction took. The hand's time is in it, because quick players think while they move.
    /// A single number that had to be looked for has none, since the search is all there is to it.
    pub fn pace_ms(&self) -> Option<u64> {
        (self.deduction()? != Technique::Single || self.looking.is_none()).then_some(self.ms + self.hand_ms)
    }
}

fn median(mut values: Vec<u64>) -> Option<u64> {
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}

pub fn thoughts(legs: &[Leg]) -> Vec<Thought> {
    let of_move = |legs: &[Leg]| {
        // A needless flag takes as much thought as any other, unless that came before some wasted click.
        let is_wasted = |leg: &&Leg| {
            leg.waiting_ms < PAUSE_MS && leg.waste.is_some_and(|kind| kind == WasteKind::Click || legs.len() > 1)
        };
        let (last, wasted_ms) = (legs.last()?, legs.iter().filter(is_wasted).map(|leg| leg.waiting_ms).sum());
        Some(Thought {
            events: legs[0].events.start..last.events.end,
            basis: last.basis?,
            ms: legs.iter().map(|leg| leg.waiting_ms).sum::<u64>() - wasted_ms,
            looking: last.looking,
            looking_ms: 0,
            wasted_ms,
            hand_ms: last.hand_ms(),
        })
    };
    let mut thoughts: Vec<Thought> = legs.split_inclusive(|leg| leg.basis.is_some()).filter_map(of_move).collect();

    // Single numbers show what looking costs this player: they take longer by just that much.
    let of_singles = |looking, ms: fn(&Thought) -> u64| {
        let fits = |thought: &&Thought| thought.looking == looking && thought.deduction() == Some(Technique::Single);
        median(thoughts.iter().filter(fits).map(ms).collect())
    };
    let near_ms = of_singles(None, |thought| thought.ms).unwrap_or(PAUSE_MS);
    let extra =
        |looking, ms| of_singles(Some(looking), ms).unwrap_or(0).saturating_sub(of_singles(None, ms).unwrap_or(0));
    let extras = [Looking::Reading, Looking::Travelling]
        .map(|looking| (extra(looking, |thought| thought.ms), extra(looking, |thought| thought.hand_ms)));
    for thought in &mut thoughts {
        let Some((looking_ms, hand_ms)) = thought.looking.map(|looking| extras[looking as usize]) else { continue };
        thought.looking_ms = match thought.basis {
            Basis::Unknown => 0,
            Basis::Proven { technique: Technique::Single, .. } | Basis::Proven { is_new: false, .. } => {
                thought.ms.saturating_sub(near_ms)
            }
            Basis::Proven { .. } | Basis::Guess => looking_ms.min(thought.ms),
        };
        thought.ms -= thought.looking_ms;
        thought.hand_ms = thought.hand_ms.saturating_sub(hand_ms);
    }
    thoughts
}
