//! The last move's changes spreading outwards. The game itself has moved on already, so input never waits.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::board::Cell;
use crate::game::{Game, Move, Phase};
use crate::ui::kit::Ui;
use crate::ui::paint::{Colour, Item, Rect, Sprite, Svg};

const PIECES: u32 = 70;
const BURST_MS: u64 = 1400;
/// A record gets so many more bursts.
const RECORD_BURSTS: u64 = 4;
const BURST_EVERY_MS: u64 = 300;

#[derive(Clone, Copy)]
pub struct Motion {
    pub started_ms: u64,
    pub age_ms: u64,
    origin: Cell,
    ms_a_cell: f32,
    pub length_ms: u64,
    is_record: bool,
}

impl Motion {
    /// `None` where the last move changed too little to show.
    pub fn of(game: &Game, now_ms: u64) -> Option<Self> {
        let origin = game.last_move().map(Move::cell)?;
        let reach = game.last_changes().iter().map(|&(cell, _)| cell.distance(origin)).max()?;
        let (pace, longest): (f32, f32) = if game.phase() == Phase::Playing { (14.0, 160.0) } else { (45.0, 520.0) };
        let ms_a_cell = pace.min(longest / f32::from(reach.max(1)));
        let spread_ms = (ms_a_cell * f32::from(reach)) as u64;
        let length_ms = if game.phase() == Phase::Won { BURST_MS } else { spread_ms };
        (reach > 1 || game.phase() == Phase::Won).then_some(Self {
            started_ms: now_ms,
            age_ms: 0,
            origin,
            ms_a_cell,
            length_ms,
            is_record: false,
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

    pub fn celebrate_record(&mut self) {
        self.is_record = true;
        self.length_ms = RECORD_BURSTS * BURST_EVERY_MS + BURST_MS;
    }

    /// A win throws up paper once. A record throws it from side to side, again and again, with stars.
    pub fn draw_confetti<M>(&self, ui: &mut Ui<M>, board: Rect) {
        if !self.is_record {
            return draw_burst(ui, board, self.age_ms, Burst::Paper);
        }
        let stage = ui.layout.stage;
        for burst in 0..=RECORD_BURSTS {
            let area = Rect { x: stage.x + stage.width / 4 * [0, -1, 1][burst as usize % 3], ..stage };
            if let Some(age_ms) = self.age_ms.checked_sub(burst * BURST_EVERY_MS) {
                draw_burst(ui, area, age_ms, Burst::Stars);
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Burst {
    Paper,
    Stars,
}

/// Thrown up from the foot of `area`.
fn draw_burst<M>(ui: &mut Ui<M>, area: Rect, age_ms: u64, burst: Burst) {
    let time = age_ms as f32 / BURST_MS as f32;
    if time >= 1.0 {
        return;
    }
    // The same seed gives each piece the same flight in every frame.
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    for piece in 0..PIECES {
        let drift: f32 = dice.random_range(-0.5..0.5);
        let lift = dice.random_range(0.45..1.0);
        let x = area.centre().x + (drift * area.width as f32 * (0.15 + time)) as i32;
        let y = area.bottom() - (4.0 * lift * time * (1.0 - time) * area.height as f32) as i32;
        let side = ui.px(10);
        if burst == Burst::Stars && piece % 4 == 0 {
            ui.art(Svg::Star, Rect::new(x, y, side, side), 2 * side, Colour::GOLD);
        } else {
            let turn = (time * 14.0 + piece as f32).sin().abs();
            let rect = Rect::new(x, y, side, (side as f32 * (0.4 + 0.6 * turn)) as i32);
            let colours = [Colour::WHITE, Colour::of_risk(0), Colour::of_risk(3), Colour::of_risk(Sprite::SHADES - 1)];
            ui.push(Item::Box { rect, radius: ui.px(2), thickness: None, colour: colours[piece as usize % 4] });
        }
    }
}
