//! Boards that logic alone can clear.

use super::random::Deck;
use super::repair::{Repair, most_blockages};
use super::trial::Trial;
use super::{Dice, FirstClick};
use crate::board::{Cell, Minefield, Spec};
use crate::work::{Budget, CancelToken};

/// Solver steps for one draw. An Expert deal uses a few thousand.
pub const DRAW_STEPS: usize = 2_000_000;
/// Cells that the repair may play through, over all its passes.
const LEAST_REPAIR_STEPS: usize = 4_000_000;
const MOST_REPAIR_STEPS: usize = 40_000_000;

/// A brief deal is the start of a full one, so where it finds a board, the full one finds the same.
#[derive(Clone, Copy)]
pub enum Effort {
    Brief,
    Full,
}

/// How many random deals to try. Keeping the first that can be cleared is uniform, but only pays
/// on boards that are small or no harder than Expert.
fn draws(spec: Spec) -> usize {
    let (area, mines) = (spec.size().area(), spec.mines());
    match area {
        ..=36 => 20_000,
        ..=100 if mines * 100 <= area * 32 => 5_000,
        ..=1000 if mines * 100 <= area * 21 => 2_000,
        _ => 0,
    }
}

pub fn deal(spec: Spec, start: Cell, seed: u64, effort: Effort, cancel: &CancelToken) -> Option<Minefield> {
    deal_within(spec, start, seed, effort, &mut most_blockages(spec, effort), cancel)
}

pub fn deal_within(
    spec: Spec,
    start: Cell,
    seed: u64,
    effort: Effort,
    blockages_left: &mut usize,
    cancel: &CancelToken,
) -> Option<Minefield> {
    let dice = &mut Dice::new(seed);
    let mut deck = Deck::new(spec, start, FirstClick::Opening);
    let mut trial = Trial::new(spec.size(), start);
    for _ in 0..draws(spec) {
        deck.deal(dice);
        trial.lay(deck.mines());
        if trial.can_be_cleared(&mut Budget::new(DRAW_STEPS, cancel)) {
            return Some(trial.minefield());
        }
    }
    let steps = match effort {
        Effort::Brief => LEAST_REPAIR_STEPS,
        Effort::Full => (spec.size().area() * 3000).clamp(LEAST_REPAIR_STEPS, MOST_REPAIR_STEPS),
    };
    let mut budget = Budget::new(steps, cancel);
    loop {
        deck.deal(dice);
        trial.lay(deck.mines());
        let mut repair =
            Repair { spec, deck: &deck, trial: &mut trial, dice, uses_pairs: true, doomed: Vec::new(), blockages_left };
        if repair.run(&mut budget).ok()? {
            return Some(trial.minefield());
        }
    }
}
