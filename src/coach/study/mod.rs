//! What a game tells of its player: which techniques came up, which were missed, and what is worth a drill.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::drill::excerpt;
use super::offer::{Offer, Reasoning, STEPS_A_CELL};
use super::{Kind, Quality, Technique, Verdict, prover};
use crate::advise::Style;
use crate::board::{Cell, Position};
use crate::game::{Game, Move, Phase};
use crate::generate::fitting;
use crate::replay::{Input, Replay};
use crate::solver::{STEPS, solve_near};
use crate::work::{Budget, CancelToken};

/// A wait is long at so many times the game's median, within these bounds.
const LONG_WAIT_TIMES: u64 = 5;
const LONG_WAIT_MS: (u64, u64) = (3000, 10_000);
const MOST_WAITS: usize = 3;
/// A game keeps so many mistakes, and its loss in any case.
const MOST_MISTAKES: usize = 10;
/// Nobody thinks within this time, so a wrong click beside a safe cell was a slip of the hand.
const SLIP_MS: u64 = 500;

/// How often a technique was needed, and how that went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempts {
    pub count: u32,
    pub missed: u32,
    /// The attempts that were not missed took this long together.
    pub ms: u64,
}

impl Attempts {
    /// After this long the player was away.
    const LONGEST_MS: u64 = 60_000;

    pub fn one(is_right: bool, ms: u64) -> Self {
        Self { count: 1, missed: u32::from(!is_right), ms: if is_right { ms.min(Self::LONGEST_MS) } else { 0 } }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            count: self.count.saturating_add(other.count),
            missed: self.missed.saturating_add(other.missed),
            ms: self.ms.saturating_add(other.ms),
        }
    }

    pub fn share_missed(self) -> f64 {
        f64::from(self.missed) / f64::from(self.count.max(1))
    }

    pub fn mean_ms(self) -> Option<u64> {
        self.ms.checked_div(self.count.saturating_sub(self.missed).into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    Loss,
    NeedlessGuess,
    LongWait,
    /// A loss or a guess that was the hand's fault.
    Slip,
}

#[derive(Clone, Debug)]
pub struct Mistake {
    pub kind: MistakeKind,
    /// The safe cells that were still covered, which tells it from the others of its game.
    pub remaining: usize,
    pub position: Position,
}

#[derive(Clone, Debug, Default)]
pub struct Study {
    /// How often the player asked for a hint or the odds.
    pub hints: u32,
    pub attempts: BTreeMap<Technique, Attempts>,
    pub mistakes: Vec<Mistake>,
}

/// A turn lasts from one move that opens cells to the next.
#[derive(Default)]
struct Turn {
    started_ms: u64,
    ms: u64,
    longest_wait_ms: u64,
    is_long: bool,
    last_wait_ms: u64,
    had_help: bool,
}

/// The least wait between two changes of the board that is long for this game.
fn long_wait_ms(replay: &Replay) -> u64 {
    let mut play = replay.play_to(0);
    let changes: Vec<u64> = replay.events.iter().filter(|&&event| play.apply(event)).map(|event| event.ms).collect();
    let mut waits: Vec<u64> = changes.windows(2).map(|pair| pair[1] - pair[0]).collect();
    waits.sort_unstable_by(|a, b| b.cmp(a));
    let median = waits.get(waits.len() / 2).copied().unwrap_or(0);
    (LONG_WAIT_TIMES * median).clamp(LONG_WAIT_MS.0, LONG_WAIT_MS.1).max(waits.get(MOST_WAITS).map_or(0, |ms| ms + 1))
}

impl Study {
    pub fn of(replay: &Replay, cancel: &CancelToken) -> Self {
        let mut study = Self::default();
        let mut budget = Budget::new(STEPS / 4, cancel);
        let long_ms = long_wait_ms(replay);
        let end = replay.play_all();
        let to_continue = (end.game().phase() == Phase::Playing && !end.notes().assisted).then(|| end.game());
        let mut play = replay.play_to(0);
        let mut offer = Offer::new(&play.game().position());
        let mut easiest = None;
        let (mut turn, mut changed_ms) = (Turn::default(), 0);
        for &event in replay.events.iter().take_while(|_| !cancel.is_cancelled()) {
            if event.input == Input::Assist {
                study.hints += 1;
                turn.had_help = true;
            }
            if !play.apply(event) {
                continue;
            }
            let game = play.game();
            turn.last_wait_ms = event.ms - std::mem::replace(&mut changed_ms, event.ms);
            turn.longest_wait_ms = turn.longest_wait_ms.max(turn.last_wait_ms);
            if event.input == Input::Undo {
                if budget.spend(STEPS_A_CELL * game.size().area()).is_err() {
                    break;
                }
                // What comes straight after an undo is known to the player already.
                (offer, easiest) = (Offer::new(&game.position()), None);
            } else if game.last_move().is_some_and(Move::opens_cells) {
                (turn.ms, turn.is_long) = (event.ms - turn.started_ms, turn.longest_wait_ms >= long_ms);
                let is_plain = !turn.is_long && game.last_opened().iter().all(|&cell| offer.is_plainly_safe(cell));
                match easiest {
                    None => {}
                    Some(Reasoning::Single) if is_plain => study.note(Technique::Single, !turn.had_help, turn.ms),
                    Some(_) => _ = study.judge(game, &turn, to_continue, &mut budget),
                }
                offer.follow(game);
                easiest = (game.phase() == Phase::Playing).then(|| offer.easiest(game, &mut budget));
                turn = Turn { started_ms: event.ms, ..Turn::default() };
            }
        }
        study
    }

    fn note(&mut self, technique: Technique, is_right: bool, ms: u64) {
        let attempts = self.attempts.entry(technique).or_default();
        *attempts = attempts.plus(Attempts::one(is_right, ms));
    }

    /// Judges the last move of `game`, and stops early where it has no more to teach. `to_continue` is where the game
    /// ends, if it can be played on from there for a record.
    fn judge(&mut self, game: &Game, turn: &Turn, to_continue: Option<&Game>, budget: &mut Budget) -> Option<()> {
        let (is_lost, cancel) = (game.phase() == Phase::Lost, budget.cancel);
        // A loss is looked at even where a huge game has used up the steps.
        if budget.spend(4 * STEPS_A_CELL * game.size().area()).is_err() && !is_lost {
            return None;
        }
        let opened: Vec<Cell> = if is_lost { game.fatal_cells().collect() } else { game.last_opened() };
        let position = game.position_before();
        let budget = &mut Budget::new(STEPS / 100, cancel);
        let solution = solve_near(&position, *opened.first()?, budget).ok().filter(|solution| solution.is_exact())?;
        let verdict = Verdict::from_solution(&position, &solution, &opened, budget);
        let proof = match &verdict {
            Some(forced @ Verdict { kind: Kind::ForcedGuess, .. }) => {
                let choice = forced
                    .clone()
                    .compared(&position, Style::ENDGAMES_ONLY, cancel)
                    .choice
                    .filter(|choice| choice.wins.is_some())?;
                self.note(Technique::Endgame, choice.quality != Quality::Poor && !turn.had_help, turn.ms);
                return None;
            }
            &Some(Verdict { kind: Kind::ProvenMine, cell, .. }) => {
                prover::prove(&position, &solution, &[cell], cell, cancel)
            }
            _ => prover::prove(&position, &solution, solution.safe(), opened[0], cancel),
        }?;
        // A chord comes quickly after the thought that went into its flags.
        let thought_ms =
            if matches!(game.last_move(), Some(Move::Chord(_))) { turn.longest_wait_ms } else { turn.last_wait_ms };
        let is_slip =
            |wrong: &Verdict| thought_ms < SLIP_MS && solution.safe().iter().any(|safe| safe.distance(wrong.cell) == 1);
        let kind = match &verdict {
            Some(wrong) if is_slip(wrong) => Some(MistakeKind::Slip),
            Some(_) if is_lost => Some(MistakeKind::Loss),
            Some(_) => Some(MistakeKind::NeedlessGuess),
            None => turn.is_long.then_some(MistakeKind::LongWait),
        };
        if kind != Some(MistakeKind::Slip) {
            self.note(Technique::of(&proof, &position), verdict.is_none() && !turn.had_help, turn.ms);
        }
        let kind = kind?;
        if !is_lost && self.mistakes.len() >= MOST_MISTAKES {
            return None;
        }
        let remaining = position.tiles().iter().filter(|tile| tile.number().is_none()).count() - position.mines();
        // A drill must give away neither a cell that is still to be found, nor where the real mines are.
        let field = match to_continue {
            Some(end) if solution.safe().iter().any(|&cell| end.tile(cell).number().is_none()) => return None,
            Some(_) => &fitting(&position, 0, cancel).ok()?,
            None => &**game.field()?,
        };
        self.mistakes.push(Mistake { kind, remaining, position: excerpt(field, &position, &proof, cancel)? });
        Some(())
    }
}
