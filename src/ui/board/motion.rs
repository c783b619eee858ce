//! The last move's changes spreading outwards. The game itself has moved on already, so input never waits.

use crate::board::Cell;
use crate::game::{Game, Move, Phase};
use crate::ui::paint::{Face, Sprite};

const CELEBRATION_MS: u64 = 1400;

#[derive(Clone, Copy)]
pub struct Motion {
    pub started_ms: u64,
    pub age_ms: u64,
    origin: Cell,
    ms_a_cell: f32,
    pub length_ms: u64,
}

impl Motion {
    /// `None` where the last move changed too little to show.
    pub fn of(game: &Game, now_ms: u64) -> Option<Self> {
        let origin = game.last_move().map(Move::cell)?;
        let reach = game.last_changes().iter().map(|&(cell, _)| cell.distance(origin)).max()?;
        if reach <= 1 && game.phase() != Phase::Won {
            return None;
        }
        let (pace, longest): (f32, f32) = if game.phase() == Phase::Playing { (14.0, 160.0) } else { (45.0, 520.0) };
        let ms_a_cell = pace.min(longest / f32::from(reach.max(1)));
        let spread_ms = (ms_a_cell * f32::from(reach)) as u64;
        let length_ms = if game.phase() == Phase::Won { CELEBRATION_MS } else { spread_ms };
        Some(Self { started_ms: now_ms, age_ms: 0, origin, ms_a_cell, length_ms })
    }

    /// Holds back the changes that the wave has not reached. The clicked cell's neighbours show at once.
    pub fn apply(&self, game: &Game, sprites: &mut [Sprite]) {
        let reached = (self.age_ms as f32 / self.ms_a_cell) as u16 + 1;
        for &(cell, before) in game.last_changes().iter().filter(|(cell, _)| cell.distance(self.origin) > reached) {
            let is_open = game.tile(cell).number().is_some();
            sprites[game.size().index(cell)] = if is_open { Face::Pressed.into() } else { before.into() };
        }
    }

    /// How far it has run, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.age_ms as f32 / self.length_ms.max(1) as f32
    }
}
