//! The moments of a game that are worth a second look.

use std::cmp::Reverse;

use super::basis::{STEPS_A_CELL, follow, opening_hunt};
use super::{Kind, Verdict};
use crate::advise::Style;
use crate::game::Phase;
use crate::replay::{Input, Replay, TimedGame};
use crate::solver::{Deducer, LOCAL_STEPS, STEPS, Status, solve_near};
use crate::work::{Budget, CancelToken, Exhausted};

const HESITATIONS: usize = 3;
/// On a larger board, or after so many others, only a fatal guess is compared with the best.
const MOST_COMPARISONS: usize = 40;
const COMPARED_CELLS: usize = 2500;
const SHORTEST_HESITATION_MS: u64 = 750;

#[derive(Clone, Debug)]
pub struct Moment {
    /// How many events lead up to the position in question.
    pub events: usize,
    /// When the player moved on from it, in the events' time.
    pub ms: u64,
    pub occasion: Occasion,
}

#[derive(Clone, Debug)]
pub enum Occasion {
    Risk { verdict: Verdict, survived: bool },
    Hesitation { ms: u64 },
}

pub struct Review {
    /// Every risk that the player took, and the longest hesitations, in the order of play.
    pub moments: Vec<Moment>,
    /// Where the budget ran out, the later guesses are missing, all but a fatal one.
    pub is_complete: bool,
}

pub fn review(replay: &Replay, cancel: &CancelToken) -> Review {
    let mut budget = Budget::new(2 * STEPS, cancel);
    let mut is_complete = true;
    let mut comparisons = MOST_COMPARISONS;
    let mut moments = Vec::new();
    let mut hesitations = Vec::new();
    // In practice, the moves that led to the position were not the player's.
    let given = replay.given_events();
    let mut play = replay.play_to(given);
    // Most moves are plainly safe, and this spares them a full solve.
    let mut plain = Deducer::of(&play.game().position());
    let (mut last_ms, hunt) = (None, opening_hunt(replay));
    for (events, &event) in replay.events.iter().enumerate().skip(given).take_while(|_| !cancel.is_cancelled()) {
        let (is_first, rescues) = (!play.game().has_opened(), play.notes().rescues);
        if !play.apply(event) {
            continue;
        }
        let game = play.game();
        let ms = event.ms;
        let waited = last_ms.map_or(0, |last| ms - last);
        if waited >= SHORTEST_HESITATION_MS && event.input != Input::Undo {
            hesitations.push((Reverse(waited), events, ms));
        }
        last_ms = game.has_opened().then_some(ms);
        if event.input == Input::Undo {
            plain = Deducer::of(&game.position());
            continue;
        }
        plain.settle();
        let is_rescue = play.notes().rescues > rescues;
        let verdict = match game.phase() {
            Phase::Lost => Verdict::of_loss(&play, cancel).map(|(_, verdict)| verdict),
            _ if !is_complete || ((is_first || events < hunt) && !is_rescue) => None,
            _ => match survived_risk(&play, &plain, &mut comparisons, &mut budget) {
                Ok(verdict) => verdict,
                Err(Exhausted) => {
                    is_complete = false;
                    None
                }
            },
        };
        // A rescue is a fact of the game, and is marked even where it could not be judged.
        let verdict = match game.last_move() {
            Some(played) if is_rescue => Some(Verdict::of_rescue(verdict, played.cell(), play.luck())),
            _ => verdict,
        };
        if let Some(verdict) = verdict {
            let survived = game.phase() != Phase::Lost;
            moments.push(Moment { events, ms, occasion: Occasion::Risk { verdict, survived } });
        }
        follow(&mut plain, game);
    }
    hesitations.sort_unstable();
    for (Reverse(waited), events, ms) in hesitations.into_iter().take(HESITATIONS) {
        moments.push(Moment { events, ms: ms - waited / 2, occasion: Occasion::Hesitation { ms: waited } });
    }
    moments.sort_by_key(|moment| (moment.events, moment.ms));
    Review { moments, is_complete }
}

/// The verdict on the last move, unless `plain` knew its cells to be safe.
fn survived_risk(
    play: &TimedGame,
    plain: &Deducer,
    comparisons: &mut usize,
    budget: &mut Budget,
) -> Result<Option<Verdict>, Exhausted> {
    let (game, opened) = (play.game(), play.game().last_opened());
    if opened.iter().all(|&cell| plain.status(plain.site(cell)) == Status::Safe) {
        return Ok(None);
    }
    budget.spend(STEPS_A_CELL * game.size().area())?;
    let position = game.position_before();
    let Ok(solution) = solve_near(&position, opened[0], budget) else { return Ok(None) };
    let mut verdict = Verdict::from_solution(&position, &solution, &opened, budget);
    verdict.iter_mut().for_each(|verdict| verdict.luck = play.luck());
    if !solution.is_exact() && verdict.is_some() {
        return Err(Exhausted);
    }
    if !solution.is_exact() || !solution.local_proofs().is_empty() {
        budget.spend(LOCAL_STEPS)?;
    }
    match verdict {
        Some(verdict)
            if verdict.kind == Kind::ForcedGuess && position.size().area() <= COMPARED_CELLS && *comparisons > 0 =>
        {
            *comparisons -= 1;
            Ok(Some(verdict.compared(&position, Style::QUICK, budget.cancel)))
        }
        verdict => Ok(verdict),
    }
}
