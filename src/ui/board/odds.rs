//! The chance of a mine, shown on every covered cell.

use crate::board::{Position, Tile};
use crate::solver::{STEPS, Solution, solve_within};
use crate::ui::kit::{Align, Ui};
use crate::ui::paint::{Colour, Font, Grid, Rect, Sprite, Svg};
use crate::words::percent;
use crate::work::{Budget, CancelToken};

/// Below this side, in pixels, a cell shows its colour but no figure.
const LETTERED_SIDE: i32 = 16;

pub struct Odds {
    solution: Solution,
    /// The position's cells, with each covered one in the shade of its chance.
    pub sprites: Vec<Sprite>,
}

impl Odds {
    pub fn new(position: &Position, cancel: &CancelToken) -> Option<Self> {
        let solution = solve_within(position, &mut Budget::new(STEPS, cancel)).ok()?;
        let sprites = position
            .size()
            .cells()
            .map(|cell| solution.probability(cell).map_or(position.tile(cell).into(), Sprite::shaded));
        Some(Self { sprites: sprites.collect(), solution })
    }

    pub fn is_exact(&self) -> bool {
        self.solution.is_exact()
    }

    pub fn draw_figures<M>(&self, ui: &mut Ui<M>, grid: Grid, played: &[Tile]) {
        if grid.zoom.pixels < LETTERED_SIDE {
            return;
        }
        for cell in grid.cells() {
            if let Some(chance) = self.solution.probability(cell) {
                let (rect, tile) = (grid.rect(cell), played[grid.size.index(cell)]);
                if tile == Tile::FLAG && chance == 1.0 {
                    ui.art(Svg::SignFlag, rect, rect.width * 3 / 5, Colour::BLACK);
                } else {
                    draw_percent(ui, rect, chance);
                    draw_small_flag(ui, rect, tile);
                }
            }
        }
    }
}

pub fn draw_percent<M>(ui: &mut Ui<M>, cell: Rect, chance: f64) {
    let is_roomy = cell.width >= ui.px(40);
    let font = Font { size: cell.width * if is_roomy { 32 } else { 44 } / 100, bold: chance == 0.0 || chance == 1.0 };
    ui.lettering(&(percent(chance) + if is_roomy { "%" } else { "" }), cell, Align::Centre, font, Colour::BLACK);
}

/// Keeps a flag in sight on a cell that shows something else.
pub fn draw_small_flag<M>(ui: &mut Ui<M>, cell: Rect, tile: Tile) {
    if tile == Tile::FLAG {
        let side = cell.width * 2 / 5;
        ui.art(Svg::SignFlag, Rect::new(cell.right() - side, cell.y, side, side), side, Colour::BLACK);
    }
}
