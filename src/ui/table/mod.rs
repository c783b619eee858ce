//! The game on the table: the round, and how it is being looked at.

mod board;
mod result;
mod view;

use super::Layout;
use super::camera::{Camera, Grid};
use crate::replay::{Input, Round};

pub struct Table {
    pub round: Round,
    pub camera: Camera,
}

impl Table {
    pub fn new(round: Round) -> Self {
        Self { camera: Camera::new(round.game().size()), round }
    }

    pub fn grid(&self, layout: &Layout) -> Grid {
        self.camera.grid(layout)
    }

    pub fn input(&mut self, input: Input) {
        self.round.input(input);
    }
}
