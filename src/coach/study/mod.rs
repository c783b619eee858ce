//! What a game tells of its player: which techniques came up, which were missed, and what is worth a drill.

#[cfg(test)]
mod tests;

use super::basis::{STEPS_A_CELL, opening_hunt};
use super::drill::excerpt;
use super::slowness::Thought;
use super::{Analysis, Attempts, Basis, GameAttempts, Kind, Quality, Technique, Verdict, nearest_safe, prover};
use crate::advise::Style;
use crate::board::{Cell, Position};
use crate::game::{Game, Move, Phase};
use crate::generate::fitting;
use crate::replay::{Input, Replay, TimedGame};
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
    pub attempts: GameAttempts,
    pub mistakes: Vec<Mistake>,
}

/// A turn lasts from one move that opens cells to the next. Its times are from move to move.
#[derive(Default)]
struct Turn {
    last_ms: u64,
    longest_ms: u64,
    is_long: bool,
    had_help: bool,
    is_hunting: bool,
}

/// The least thought that is long for this game.
fn long_wait_ms(thoughts: &[Thought]) -> u64 {
    let mut waits: Vec<u64> = thoughts.iter().map(|thought| thought.ms).collect();
    waits.sort_unstable_by(|a, b| b.cmp(a));
    let median = waits.get(waits.len() / 2).copied().unwrap_or(0);
    (LONG_WAIT_TIMES * median).clamp(LONG_WAIT_MS.0, LONG_WAIT_MS.1).max(waits.get(MOST_WAITS).map_or(0, |ms| ms + 1))
}

impl Study {
    pub fn of(replay: &Replay, cancel: &CancelToken) -> Self {
        let mut study = Self::default();
        let mut budget = Budget::new(STEPS / 4, cancel);
        let thoughts = Analysis::of(replay, cancel).thoughts;
        let (long_ms, hunt) = (long_wait_ms(&thoughts), opening_hunt(replay));
        let end = replay.play_all();
        let to_continue = (end.game().phase() == Phase::Playing && !end.notes().assisted).then(|| end.game());
        let mut thoughts = thoughts.iter().peekable();
        let mut play = replay.play_to(0);
        let (mut turn, mut changed_ms, mut has_undone) = (Turn::default(), 0, false);
        for (events, &event) in (1..).zip(&replay.events).take_while(|_| !cancel.is_cancelled()) {
            if event.input == Input::Assist {
                study.hints += 1;
                turn.had_help = true;
            }
            play.apply(event);
            let Some(thought) = thoughts.next_if(|thought| thought.events.end == events) else { continue };
            turn.last_ms = event.ms - std::mem::replace(&mut changed_ms, event.ms);
            turn.longest_ms = turn.longest_ms.max(turn.last_ms);
            turn.is_long |= thought.ms >= long_ms;
            // What comes straight after an undo is known to the player already.
            if std::mem::replace(&mut has_undone, event.input == Input::Undo) || has_undone {
                turn = Turn::default();
                continue;
            }
            if let Some(technique) = thought.deduction() {
                let is_right = !std::mem::take(&mut turn.had_help);
                let untimed = Attempts::untimed(is_right, thought.ms);
                study.note(technique, thought.pace_ms().map_or(untimed, |ms| Attempts::one(is_right, ms)));
            }
            if play.game().last_move().is_some_and(Move::opens_cells) {
                turn.is_hunting = events <= hunt;
                if turn.is_long || thought.basis == Basis::Guess || play.game().phase() == Phase::Lost {
                    study.judge(&play, &turn, to_continue, &mut budget);
                }
                turn = Turn::default();
            }
        }
        study
    }

    fn note(&mut self, technique: Technique, attempt: Attempts) {
        let attempts = self.attempts.entry(technique).or_default();
        *attempts = attempts.plus(attempt);
    }

    /// Judges the last move of `play`, which was a guess or came after a long wait, and stops early where it has no more
    /// to teach. `to_continue` is where the game ends, if it can be played on from there for a record.
    fn judge(&mut self, play: &TimedGame, turn: &Turn, to_continue: Option<&Game>, budget: &mut Budget) -> Option<()> {
        let game = play.game();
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
        let at_hand = match &verdict {
            Some(guess) if turn.is_hunting && guess.kind != Kind::ProvenMine => return None,
            Some(Verdict { kind: Kind::ForcedGuess, .. }) if play.luck().spares_guesses() => return None,
            Some(forced @ Verdict { kind: Kind::ForcedGuess, .. }) => {
                let choice = forced.clone().compared(&position, Style::ENDGAMES_ONLY, cancel).choice?;
                let is_right = choice.wins.map(|_| choice.quality != Quality::Poor && !turn.had_help)?;
                self.note(Technique::Endgame, Attempts::one(is_right, turn.last_ms));
                return None;
            }
            Some(Verdict { kind: Kind::ProvenMine, cell, .. }) => vec![*cell],
            Some(Verdict { cell, .. }) => nearest_safe(&solution, *cell),
            None => opened.clone(),
        };
        let goals = if at_hand.is_empty() { solution.safe() } else { &at_hand };
        let proof = prover::prove(&position, &solution, goals, opened[0], cancel)?;
        // A chord comes quickly after the thought that went into its flags.
        let thought_ms = if matches!(game.last_move(), Some(Move::Chord(_))) { turn.longest_ms } else { turn.last_ms };
        let is_slip =
            |wrong: &Verdict| thought_ms < SLIP_MS && solution.safe().iter().any(|safe| safe.distance(wrong.cell) == 1);
        let kind = match &verdict {
            Some(wrong) if is_slip(wrong) => MistakeKind::Slip,
            Some(_) if is_lost => MistakeKind::Loss,
            Some(_) => MistakeKind::NeedlessGuess,
            None => turn.is_long.then_some(MistakeKind::LongWait)?,
        };
        // A safe cell in another part of the board was overlooked, which says nothing about its technique.
        if matches!(kind, MistakeKind::Loss | MistakeKind::NeedlessGuess) && !at_hand.is_empty() {
            self.note(Technique::of(&proof, &position), Attempts::one(false, thought_ms));
        }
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
