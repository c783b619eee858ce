//! The chance of a mine, shown on the covered cells.

use super::cells::ring;
use crate::board::{Cell, Position, Tile};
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
    /// For each cell, whether it is covered and beside no number. All such cells have the same chance.
    is_untouched: Vec<bool>,
    untouched_chance: Option<f64>,
}

impl Odds {
    pub fn new(position: &Position, cancel: &CancelToken) -> Option<Self> {
        let solution = solve_within(position, &mut Budget::new(STEPS, cancel)).ok()?;
        let size = position.size();
        let sprites = size
            .cells()
            .map(|cell| solution.probability(cell).map_or(position.tile(cell).into(), Sprite::shaded))
            .collect();
        let is_covered = |cell| position.tile(cell).number().is_none();
        let is_untouched: Vec<bool> =
            size.cells().map(|cell| is_covered(cell) && size.neighbours(cell).all(is_covered)).collect();
        let untouched_chance =
            is_untouched.iter().position(|&is| is).and_then(|index| solution.probability(size.cell(index)));
        Some(Self { solution, sprites, is_untouched, untouched_chance })
    }

    pub fn is_exact(&self) -> bool {
        self.solution.is_exact()
    }

    pub fn untouched_chance(&self) -> Option<f64> {
        self.untouched_chance
    }

    pub fn draw_figures<M>(&self, ui: &mut Ui<M>, grid: Grid, played: &[Tile]) {
        if grid.zoom.pixels < LETTERED_SIDE {
            return;
        }
        for cell in grid.cells() {
            let Some(chance) = self.solution.probability(cell) else { continue };
            let rect = grid.rect(cell);
            let tile = played[grid.size.index(cell)];
            let is_untouched = self.is_untouched[grid.size.index(cell)];
            if tile == Tile::FLAG && (chance == 1.0 || is_untouched) {
                ui.art(Svg::SignFlag, rect, rect.width * 3 / 5, Colour::BLACK);
            } else if !is_untouched {
                draw_percent(ui, rect, chance);
                draw_small_flag(ui, rect, tile);
            }
        }
        if let Some((cell, chance)) = self.untouched_place(grid, played).zip(self.untouched_chance) {
            draw_percent(ui, grid.rect(cell), chance);
            ring(ui, grid.rect(cell), Colour::BLACK.mix(Colour::of_risk(1), 0.5));
        }
    }

    /// Where the figure of all the untouched cells goes: well among them, and near the middle of the view.
    fn untouched_place(&self, grid: Grid, played: &[Tile]) -> Option<Cell> {
        let is_untouched = |cell: Cell| self.is_untouched[grid.size.index(cell)];
        let middle = grid.point(grid.visible.centre()).cell(grid.size)?;
        let free = grid
            .cells()
            .filter(|&cell| is_untouched(cell) && grid.shows(cell) && played[grid.size.index(cell)] != Tile::FLAG);
        free.min_by_key(|&cell| (!grid.size.neighbours(cell).all(is_untouched), cell.distance(middle)))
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
