//! The last move's changes spreading outwards. The game itself has moved on already, so input never waits.

use crate::board::Cell;
use crate::game::{Game, Move, Phase};
use crate::ui::kit::Ui;
use crate::ui::paint::{Colour, Grid, Item, Rect, Sprite};

const CONFETTI: u32 = 70;
const CONFETTI_MS: u64 = 1400;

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
        let (pace, longest): (f32, f32) = if game.phase() == Phase::Playing { (14.0, 160.0) } else { (45.0, 520.0) };
        let ms_a_cell = pace.min(longest / f32::from(reach.max(1)));
        let spread_ms = (ms_a_cell * f32::from(reach)) as u64;
        let length_ms = if game.phase() == Phase::Won { CONFETTI_MS } else { spread_ms };
        (reach > 1 || game.phase() == Phase::Won).then_some(Self {
            started_ms: now_ms,
            age_ms: 0,
            origin,
            ms_a_cell,
            length_ms,
        })
    }

    /// Holds back the changes that the wave has not reached. The clicked cell's neighbours show at once.
    pub fn apply(&self, game: &Game, sprites: &mut [Sprite]) {
        let reached = (self.age_ms as f32 / self.ms_a_cell) as u16 + 1;
        for &(cell, before) in game.last_changes().iter().filter(|(cell, _)| cell.distance(self.origin) > reached) {
            let is_open = game.tile(cell).number().is_some();
            sprites[game.size().index(cell)] = if is_open { Sprite::PRESSED } else { before.into() };
        }
    }

    /// Paper thrown up from the foot of the board.
    pub fn draw_confetti<M>(&self, ui: &mut Ui<M>, grid: Grid) {
        let (time, area) = (self.age_ms as f32 / CONFETTI_MS as f32, grid.visible);
        for piece in 0..CONFETTI {
            // Square multiples of an irrational number scatter well, and need no dice.
            let scatter = |step: f32| ((piece * piece) as f32 * step).fract();
            let (drift, lift) = (scatter(0.618_034) - 0.5, 0.45 + 0.55 * scatter(0.754_878));
            let x = area.centre().x + (drift * area.width as f32 * (0.15 + time)) as i32;
            let y = area.bottom() - (4.0 * lift * time * (1.0 - time) * area.height as f32) as i32;
            let (side, turn) = (ui.px(10), (time * 14.0 + piece as f32).sin().abs());
            let rect = Rect::new(x, y, side, (side as f32 * (0.4 + 0.6 * turn)) as i32);
            let colour = [Colour::WHITE, Colour::of_risk(0), Colour::of_risk(3), Colour::of_risk(Sprite::SHADES - 1)]
                [piece as usize % 4];
            ui.push(Item::Box { rect, radius: ui.px(2), thickness: None, colour });
        }
    }
}
