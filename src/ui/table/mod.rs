//! The game on the table: the round, and how it is being looked at.

pub mod board;
mod result;
mod view;

use std::time::Duration;

use super::Layout;
use super::camera::{Camera, Grid};
use crate::game::Phase;
use crate::replay::{Input, Round};
use crate::store::{Standing, Store};
use crate::work::Awaited;

pub struct Table {
    pub round: Round,
    pub camera: Camera,
    /// The round's changes that have been followed up.
    followed: u64,
    /// It was paused for a screen above it, and goes on when that closes.
    is_held: bool,
    standing: Awaited<Option<Standing>>,
}

impl Table {
    pub fn new(round: Round) -> Self {
        let camera =
            Camera::new(round.game().size(), round.game().last_move().map(|last| last.cell()).or(round.replay().start));
        Self { camera, round, followed: 0, is_held: false, standing: Awaited::None }
    }

    pub fn grid(&self, layout: &Layout) -> Grid {
        self.camera.grid(layout)
    }

    pub fn input(&mut self, input: Input) {
        self.round.input(input);
    }

    pub fn hold(&mut self, held: bool) {
        if held != self.is_held && (self.is_held || self.round.is_running()) {
            self.is_held = held;
            self.input(Input::Pause(held));
        }
    }

    /// Starts and collects the work that the board's changes call for. Says whether there was a change.
    pub fn follow_round(&mut self, store: &Store, patience: Duration) -> bool {
        let changed = std::mem::replace(&mut self.followed, self.round.changes()) != self.round.changes();
        if changed && self.round.game().phase() == Phase::Won {
            self.standing = store.standing().into();
        }
        self.standing.collect(patience);
        changed
    }
}
