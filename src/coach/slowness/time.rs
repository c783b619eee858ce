//! Splitting a game's time into moving, clicking and waiting.

use crate::coach::offer::{Offer, Reasoning, STEPS_A_CELL};
use crate::game::{Move, Phase};
use crate::replay::{Event, Input, Point, Replay, TimedGame};
use crate::solver::STEPS;
use crate::work::{Budget, CancelToken};

/// A pointer that is slower than this, in cells a second, only drifts while its player thinks.
const LEAST_SPEED: f64 = 3.0;
/// A moving pointer is recorded far more often than this, so after a longer gap it has been at rest.
const LONGEST_STEP_MS: u64 = 100;
/// A button that is held still for longer than this is no click any more, but a wait.
const LONGEST_PRESS_MS: u64 = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeSplit {
    pub moving_ms: u64,
    pub clicking_ms: u64,
    /// The waits are in the order of [`Reasoning::ALL`].
    waiting_ms: [u64; Reasoning::ALL.len()],
}

impl TimeSplit {
    /// Returns the time waited while `offer` was the easiest way to a safe cell.
    pub fn waiting_ms(&self, offer: Reasoning) -> u64 {
        self.waiting_ms[offer as usize]
    }

    pub fn total_ms(&self) -> u64 {
        self.moving_ms + self.clicking_ms + self.waiting_ms.iter().sum::<u64>()
    }

    pub(super) fn add_leg(&mut self, leg: &Leg) {
        self.moving_ms += leg.moving_ms;
        self.clicking_ms += leg.clicking_ms;
        self.waiting_ms[leg.offer as usize] += leg.waiting_ms;
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.moving_ms += other.moving_ms;
        self.clicking_ms += other.clicking_ms;
        for (sum, ms) in self.waiting_ms.iter_mut().zip(other.waiting_ms) {
            *sum += ms;
        }
    }
}

/// The time from one change of the board to the next.
pub struct Leg {
    /// So many events lead up to the leg.
    pub first_event: usize,
    pub offer: Reasoning,
    pub moving_ms: u64,
    pub clicking_ms: u64,
    pub waiting_ms: u64,
    pub clicks: u64,
    /// The pointer's way, and the straight lines between its clicks, in cells.
    way: f64,
    straight: f64,
}

impl Leg {
    fn new(first_event: usize, offer: Reasoning) -> Self {
        Self { first_event, offer, moving_ms: 0, clicking_ms: 0, waiting_ms: 0, clicks: 0, way: 0.0, straight: 0.0 }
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

/// The legs' times add up to the game's.
pub fn legs(replay: &Replay, cancel: &CancelToken) -> Vec<Leg> {
    let mut budget = Budget::new(2 * STEPS, cancel);
    let given = replay.given_events();
    let mut play = replay.play_to(given);
    let mut offer = Some(Offer::new(&play.game().position()));
    let mut easiest = |offer: &mut Option<Offer>, play: &TimedGame, has_undone: bool| {
        let game = play.game();
        // Starting over goes over every cell, which a long run of undos on a huge board cannot afford.
        if has_undone {
            *offer = budget.spend(STEPS_A_CELL * game.size().area()).ok().map(|()| Offer::new(&game.position()));
        }
        match offer {
            Some(offer) if game.phase() == Phase::Playing && game.has_opened() => offer.easiest(game, &mut budget),
            _ => Reasoning::Unknown,
        }
    };
    let mut legs = Vec::new();
    let mut leg = Leg::new(given, easiest(&mut offer, &play, false));
    let (mut counted_ms, mut pressed_ms) = (0, 0);
    let mut clicked_at = None;
    for (events, &event) in (1..).zip(&replay.events).skip(given).take_while(|_| !cancel.is_cancelled()) {
        let (from, was_held, clicks) = (play.pointer(), play.is_button_held(), play.clicks());
        let has_changed = play.apply(event);
        let step_ms = play.elapsed_ms(event.ms).saturating_sub(counted_ms);
        counted_ms += step_ms;

        leg.way += if is_key(event.input) || !play.has_started() { 0.0 } else { cells_between(from, play.pointer()) };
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
            leg.clicks += u64::from(play.clicks().total().saturating_sub(clicks.total()));
            leg.straight += cells_between(std::mem::replace(&mut clicked_at, play.pointer()), play.pointer());
        }

        if has_changed {
            let has_undone = event.input == Input::Undo;
            let mut next = leg.offer;
            if has_undone || play.game().last_move().is_some_and(Move::opens_cells) {
                if !has_undone && let Some(offer) = &mut offer {
                    offer.follow(play.game());
                }
                next = easiest(&mut offer, &play, has_undone);
            }
            legs.push(std::mem::replace(&mut leg, Leg::new(events, next)));
        }
    }
    leg.waiting_ms += play.elapsed_ms(replay.clock_ms).saturating_sub(counted_ms);
    legs.push(leg);
    legs
}
