//! What the analysis draws on the board: the pointer's trail, and what was wasted.

use crate::coach::{Waste, WasteKind};
use crate::replay::{Playback, Point};
use crate::ui::board::ring;
use crate::ui::kit::Ui;
use crate::ui::paint::{Colour, Grid, Item, Pixel, Rect, Svg};

const TRAIL_MS: u64 = 1200;
const TRAIL_POINTS: usize = 400;
/// On a huge board the older marks make way.
const MOST_MARKS: usize = 2000;

pub fn draw_trail<M>(ui: &mut Ui<M>, grid: Grid, playback: &Playback) {
    let so_far = playback.replay().events[..playback.applied()].iter().rev();
    let recent = so_far.take_while(|event| event.ms + TRAIL_MS >= playback.ms()).take(TRAIL_POINTS);
    let places = recent.filter_map(|event| event.input.point()).map(|point| grid.pixel(point));
    let places: Vec<Pixel> = places.filter(|&at| grid.visible.contains(at)).collect();
    ui.push(Item::Clip(Some(grid.visible)));
    ui.polyline(&places, 2, Colour::SUPPOSED);
    ui.push(Item::Clip(None));
}

/// A cross where a click was wasted, and a frame around a flag that never paid, from the moment of each.
pub fn draw_wastes<M>(ui: &mut Ui<M>, grid: Grid, wastes: &[Waste], playback: &Playback) {
    let so_far = &wastes[..wastes.partition_point(|waste| waste.events <= playback.applied())];
    let last_place = |units: usize| units as i32 * Point::CELL - 1;
    ui.push(Item::Clip(Some(grid.visible)));
    for waste in &so_far[so_far.len().saturating_sub(MOST_MARKS)..] {
        // One that missed the board is marked at its edge.
        let at = Point {
            x: waste.at.x.clamp(0, last_place(grid.size.width())),
            y: waste.at.y.clamp(0, last_place(grid.size.height())),
        };
        match (waste.kind, at.cell(grid.size)) {
            (WasteKind::Flag, Some(cell)) => ring(ui, grid.rect(cell), Colour::GOLD),
            _ => {
                let Pixel { x, y } = grid.pixel(at);
                let side = (grid.zoom.pixels / 2).max(ui.px(7));
                let badge = Rect::new(x, y, 0, 0).centred(side, side);
                ui.rounded(badge, Colour::MINE);
                ui.art(Svg::IconClose, badge, side, Colour::WHITE);
            }
        }
    }
    ui.push(Item::Clip(None));
}
