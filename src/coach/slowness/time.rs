//! Splitting a game's time into moving, clicking and waiting.

use super::waste::{Waste, WasteKind};
use crate::coach::basis::{Basis, MoveJudge, STEPS_A_CELL, opening_hunt};
use crate::replay::{Event, Input, Point, Replay};
use crate::solver::STEPS;
use crate::work::{Budget, CancelToken};

/// A pointer that is slower than this, in cells a second, only drifts while its player thinks.
const LEAST_SPEED: f64 = 3.0;
/// A moving pointer is recorded far more often than this, so after a longer gap it has been at rest.
const LONGEST_STEP_MS: u64 = 100;
/// A button that is held still for longer than this is no click any more, but a wait.
const LONGEST_PRESS_MS: u64 = 200;
/// A move that is further than this from the last is in another part of the board.
const NEAR_CELLS: u16 = 4;
/// A move that opens so many cells leaves something to read.
const OPENING_CELLS: usize = 9;

/// Why a player has to look before they can think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Looking {
    /// The last move made an opening.
    Reading,
    /// The move is in another part of the board.
    Travelling,
}

/// The time up to a change of the board or a wasted click, from the one before.
#[derive(Default)]
pub struct Leg {
    /// So many events lead up to its start, and to its end.
    pub events: std::ops::Range<usize>,
    /// A leg that ends with no move to judge leaves its wait to the next.
    pub basis: Option<Basis>,
    pub looking: Option<Looking>,
    pub waste: Option<WasteKind>,
    pub moving_ms: u64,
    pub clicking_ms: u64,
    pub waiting_ms: u64,
    /// The pointer's way, and the straight lines between its clicks, in cells.
    way: f64,
    straight: f64,
}

impl Leg {
    /// The time that the hand needed, without its detours.
    pub fn hand_ms(&self) -> u64 {
        self.moving_ms + self.clicking_ms - self.detour_ms()
    }

    /// The share of the moving that a straight way would have saved. A cell's worth is forgiven, for aiming.
    pub fn detour_ms(&self) -> u64 {
        let extra = self.way - self.straight - 1.0;
        if extra > 0.0 { (self.moving_ms as f64 * extra / self.way) as u64 } else { 0 }
    }
}

fn cells_between(from: Option<Point>, to: Option<Point>) -> f64 {
    let across =
        |from: Point, to: Point| (f64::from(to.x) - f64::from(from.x)).hypot(f64::from(to.y) - f64::from(from.y));
    from.zip(to).map_or(0.0, |(from, to)| across(from, to) / f64::from(Point::CELL))
}

/// A key acts at a cell without the pointer going there.
fn is_key(input: Input) -> bool {
    matches!(input, Input::OpenKey(_) | Input::FlagKey(_))
}

/// The pointer's way over the first of `events` and all that share its time. A coarse clock gives many the same.
fn way_at_once(mut from: Option<Point>, events: &[Event]) -> f64 {
    let inputs = events.iter().take_while(|event| event.ms == events[0].ms).map(|event| event.input);
    let places = inputs.filter(|&input| !is_key(input)).filter_map(Input::point);
    places.map(|to| cells_between(from.replace(to), Some(to))).sum()
}

/// The legs' times add up to the game's. The last one has a basis.
pub fn legs(replay: &Replay, wastes: &[Waste], cancel: &CancelToken) -> Vec<Leg> {
    let mut budget = Budget::new(STEPS / 2, cancel);
    let (given, hunt) = (replay.given_events(), opening_hunt(replay));
    let mut play = replay.play_to(given);
    let mut judge = Some(MoveJudge::new(&play.game().position()));
    let mut wastes = wastes.iter().peekable();

    let mut legs = Vec::new();
    let mut leg = Leg { events: given..given, ..Leg::default() };
    let (mut counted_ms, mut pressed_ms) = (0, 0);
    let (mut clicked_at, mut last_cell, mut has_opening) = (None, None, false);
    for (events, &event) in (1..).zip(&replay.events).skip(given).take_while(|_| !cancel.is_cancelled()) {
        let (from, was_held, clicks) = (play.pointer(), play.is_button_held(), play.clicks());
        let had_started = play.has_started();
        let has_changed = play.apply(event);
        let step_ms = play.elapsed_ms(event.ms).saturating_sub(counted_ms);
        counted_ms += step_ms;
        leg.way += if is_key(event.input) || !had_started { 0.0 } else { cells_between(from, play.pointer()) };
        let is_quick = || way_at_once(from, &replay.events[events - 1..]) * 1000.0 >= LEAST_SPEED * step_ms as f64;
        if step_ms == 0 || (step_ms <= LONGEST_STEP_MS && is_quick()) {
            leg.moving_ms += step_ms;
        } else {
            let clicking_ms = if was_held { step_ms.min(LONGEST_PRESS_MS - pressed_ms) } else { 0 };
            pressed_ms += clicking_ms;
            leg.clicking_ms += clicking_ms;
            leg.waiting_ms += step_ms - clicking_ms;
        }
        if matches!(event.input, Input::Down(..) | Input::ShiftDown(_)) {
            pressed_ms = 0;
        }
        if play.clicks() != clicks {
            leg.straight += cells_between(std::mem::replace(&mut clicked_at, play.pointer()), play.pointer());
        }

        let game = play.game();
        if has_changed && event.input == Input::Undo {
            // Starting over goes over every cell, which a long run of undos on a huge board cannot afford.
            judge = budget.spend(STEPS_A_CELL * game.size().area()).ok().map(|()| MoveJudge::new(&game.position()));
            leg.basis = Some(Basis::Unknown);
        } else if let Some(played) = game.last_move().filter(|_| has_changed) {
            leg.basis = judge.as_mut().map_or(Some(Basis::Unknown), |judge| judge.judge(game, &mut budget));
            if !had_started || (events <= hunt && leg.basis == Some(Basis::Guess)) {
                leg.basis = Some(Basis::Unknown);
            }
            let is_far = last_cell.replace(played.cell()).is_some_and(|last| last.distance(played.cell()) > NEAR_CELLS);
            leg.looking = if has_opening { Some(Looking::Reading) } else { is_far.then_some(Looking::Travelling) };
            has_opening = game.last_changes().len() >= OPENING_CELLS;
        }
        leg.waste = wastes.next_if(|waste| waste.events <= events).map(|waste| waste.kind);
        if has_changed || leg.waste.is_some() {
            leg.events.end = events;
            legs.push(std::mem::replace(&mut leg, Leg { events: events..events, ..Leg::default() }));
        }
    }
    leg.waiting_ms += play.elapsed_ms(replay.clock_ms).saturating_sub(counted_ms);
    legs.push(Leg { basis: Some(Basis::Unknown), ..leg });
    legs
}
