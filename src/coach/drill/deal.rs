//! Drills of one technique. Small random games are played by logic until one of them stops at it, so the positions
//! are those of real play, in every orientation.

use std::sync::Arc;

use super::endgame::endgame;
use super::{Drill, by_single_numbers, flagged, safe_cells};
use crate::board::{Cell, Position, Spec, Tile};
use crate::coach::Technique;
use crate::coach::proof::{ProofStep, Reason};
use crate::coach::trio::Shape;
use crate::game::{Game, Move, Phase};
use crate::generate::{Dice, Mode, Recipe, next_seed};
use crate::solver::{Deducer, solve};
use crate::work::CancelToken;

const SIDE: usize = 8;
const MINES: usize = 12;
const LEAST_OPEN: usize = 14;
/// With fewer cells to go wrong on, a blind click would too often be right.
const LEAST_WRONG_CELLS: usize = 4;

impl Drill {
    /// Deals a drill in which `technique` is the easiest way to a safe cell. It fails only where it is cancelled.
    pub fn deal(technique: Technique, seed: u64, cancel: &CancelToken) -> Option<Self> {
        let spec = Spec::of(SIDE, SIDE, MINES).expect("it is a legal board");
        let mut dice = Dice::new(seed);
        while !cancel.is_cancelled() {
            let start = spec.size().cell(dice.below(spec.size().area()));
            let seed = next_seed(dice.below(u32::MAX as usize) as u64);
            let recipe = Recipe::new(spec, Mode::Classic, seed);
            let mut game = Game::undealt(spec);
            game.lay(Arc::new(recipe.deal(start, cancel).ok()?));
            game.play(Move::Open(start));
            if let Some(drill) = find_in(game, technique, &mut dice, cancel) {
                return Some(drill);
            }
        }
        None
    }
}

fn find_in(mut game: Game, technique: Technique, dice: &mut Dice, cancel: &CancelToken) -> Option<Drill> {
    while game.phase() == Phase::Playing {
        let position = game.position();
        let board = by_single_numbers(&position);
        let mut safe = safe_cells(&board);
        if game.spec().safe_cells() - game.remaining() >= LEAST_OPEN && may_need(technique, &position, &board) {
            // Half of the first drills leave it to the learner to find the mine as well.
            let hides_near_flags = technique == Technique::Single && dice.below(2) == 0;
            let is_shown = |mine: Cell| !hides_near_flags || safe.iter().all(|cell| cell.distance(mine) > 2);
            let drill = Drill::of(flagged(&position, &board, is_shown), cancel);
            if let Some(drill) = drill.filter(|drill| drill.technique == technique && is_clear(drill) && is_fair(drill))
            {
                return Some(drill);
            }
        }
        if safe.is_empty() {
            let solution = solve(&position).ok()?;
            if solution.safe().is_empty() && technique == Technique::Endgame {
                return endgame(&position, &solution, cancel);
            }
            safe.push(*solution.safe().get(dice.below(solution.safe().len()))?);
        }
        for cell in safe {
            game.play(Move::Open(cell));
        }
    }
    None
}

/// Whether nothing easier proves anything beyond what single numbers have, in `board`.
fn may_need(technique: Technique, position: &Position, board: &Deducer) -> bool {
    if matches!(technique, Technique::Single | Technique::Endgame) || !board.safe.is_empty() {
        return technique == Technique::Single && !board.safe.is_empty();
    }
    Technique::easiest_pair(position, board) == Some(technique).filter(|&wanted| wanted < Technique::Corner)
}

/// Whether its proof takes one step beyond single numbers, which looks as the course has drawn it.
fn is_clear(drill: &Drill) -> bool {
    let is_hard = |step: &&ProofStep| Technique::of_step(step, &drill.position) != Technique::Single;
    let hard: Vec<&ProofStep> = drill.proof().into_iter().flat_map(|proof| &proof.steps).filter(is_hard).collect();
    let [step] = hard[..] else { return hard.is_empty() };
    let mut around = step.numbers.iter().flat_map(|&number| drill.position.size().neighbours(number));
    let is_reduced = around.any(|cell| drill.position.tile(cell) == Tile::FLAG);
    match (drill.technique, &step.reason) {
        // A hole has three cells behind it.
        (Technique::Hole, _) => !is_reduced && step.safe.len() == 3 && step.mines.is_empty(),
        (Technique::Corner, Reason::Trio(trio)) => !is_reduced && trio.shape != Shape::Chain,
        (Technique::Chain, Reason::Trio(trio)) => trio.shape == Shape::Chain,
        (_, Reason::Pair { pattern, .. }) => pattern.is_some(),
        (Technique::Counting, Reason::Count(sum)) => !sum.groups.is_empty() && sum.groups.len() == step.numbers.len(),
        _ => false,
    }
}

fn is_fair(drill: &Drill) -> bool {
    let covered = drill.position.tiles().iter().filter(|&&tile| tile == Tile::COVERED).count();
    let times = if drill.technique == Technique::Single { 4 } else { 1 };
    covered - drill.answers.len() >= (times * drill.answers.len()).max(LEAST_WRONG_CELLS)
}
