//! The chance of a mine, shown on the covered cells beside numbers.

use super::lesson::draw_small_flag;
use crate::board::{Cell, Position, Tile};
use crate::solver::{STEPS, Solution, solve_within};
use crate::ui::kit::{Align, Ui};
use crate::ui::paint::{Font, Grid, Rect, Sprite};
use crate::words::percent;
use crate::work::{Budget, CancelToken};

/// Below this side, in pixels, a cell shows its colour but no figure.
const LETTERED_SIDE: i32 = 16;

pub struct Odds {
    solution: Solution,
    /// A cell has a sprite here if it is beside a number, or certain.
    tints: Vec<Option<Sprite>>,
    /// All other covered cells have this chance.
    untouched_chance: Option<f64>,
}

impl Odds {
    pub fn new(position: &Position, cancel: &CancelToken) -> Option<Self> {
        Some(Self::of(position, solve_within(position, &mut Budget::new(STEPS, cancel)).ok()?))
    }

    pub fn of(position: &Position, solution: Solution) -> Self {
        let (size, mut untouched_chance) = (position.size(), None);
        let tint = |cell| {
            let chance = solution.probability(cell)?;
            if size.neighbours(cell).all(|near| position.tile(near).number().is_none()) && chance > 0.0 && chance < 1.0
            {
                untouched_chance = Some(chance);
                return None;
            }
            Some(Sprite::of_risk(chance))
        };
        let tints = size.cells().map(tint).collect();
        Self { solution, tints, untouched_chance }
    }

    pub fn is_exact(&self) -> bool {
        self.solution.is_exact()
    }

    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.solution.probability(cell)
    }

    /// The chance of a mine in the cells beside no number, if there are any.
    pub fn untouched_chance(&self) -> Option<f64> {
        self.untouched_chance
    }

    /// Whether any cell shows a chance, and not only a tick or a mine.
    pub fn has_figures(&self) -> bool {
        self.tints.iter().flatten().any(|&tint| tint != Sprite::of_risk(0.0) && tint != Sprite::of_risk(1.0))
    }

    /// A flag on a proven mine says it all, and stays as it is.
    fn tint(&self, index: usize, tile: Tile) -> Option<Sprite> {
        self.tints[index].filter(|&tint| tile != Tile::FLAG || tint != Sprite::of_risk(1.0))
    }

    pub fn sprites(&self, tiles: &[Tile]) -> Vec<Sprite> {
        tiles.iter().enumerate().map(|(index, &tile)| self.tint(index, tile).unwrap_or(tile.into())).collect()
    }

    pub fn draw_figures<M>(&self, ui: &mut Ui<M>, grid: Grid, tiles: &[Tile]) {
        if grid.zoom.pixels < LETTERED_SIDE {
            return;
        }
        for cell in grid.cells() {
            let index = grid.size.index(cell);
            let Some(chance) = self.tint(index, tiles[index]).and(self.solution.probability(cell)) else { continue };
            if chance > 0.0 && chance < 1.0 {
                draw_percent(ui, grid.rect(cell), chance);
            }
            draw_small_flag(ui, grid.rect(cell), tiles[index]);
        }
    }
}

pub fn draw_percent<M>(ui: &mut Ui<M>, cell: Rect, chance: f64) {
    let is_roomy = cell.width >= ui.px(36);
    let font = Font { size: cell.width * if is_roomy { 31 } else { 44 } / 100, bold: true };
    ui.lettering(&(percent(chance) + if is_roomy { "%" } else { "" }), cell, Align::Centre, font, ui.theme.pole);
}
