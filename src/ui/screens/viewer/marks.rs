//! What the analysis draws on the board: the pointer's trail, and what was wasted.

use crate::coach::Waste;
use crate::replay::{Playback, Point};
use crate::ui::kit::Ui;
use crate::ui::paint::{Grid, Pixel, Svg};

const TRAIL_MS: u64 = 1200;
const TRAIL_POINTS: usize = 400;
/// On a huge board the older marks make way.
const MOST_MARKS: usize = 2000;

pub fn draw_trail<M>(ui: &mut Ui<M>, grid: Grid, playback: &Playback) {
    let so_far = playback.replay().events[..playback.applied()].iter().rev();
    let recent = so_far.take_while(|event| event.ms + TRAIL_MS >= playback.ms()).take(TRAIL_POINTS);
    let places = recent.filter_map(|event| event.input.point()).map(|point| grid.pixel(point));
    let places: Vec<Pixel> = places.filter(|&at| grid.visible.contains(at)).collect();
    ui.polyline(&places, 2, ui.theme.muted.mix(ui.theme.open, 0.45));
}

/// Marks the corner of each cell on which a click or a flag was wasted, from that moment on.
pub fn draw_wastes<M>(ui: &mut Ui<M>, grid: Grid, wastes: &[Waste], playback: &Playback) {
    let so_far = &wastes[..wastes.partition_point(|waste| waste.events <= playback.applied())];
    let last_place = |units: usize| units as i32 * Point::CELL - 1;
    for waste in &so_far[so_far.len().saturating_sub(MOST_MARKS)..] {
        // One that missed the board is marked at its edge.
        let at = Point {
            x: waste.at.x.clamp(0, last_place(grid.size.width())),
            y: waste.at.y.clamp(0, last_place(grid.size.height())),
        };
        if let Some(cell) = at.cell(grid.size) {
            let ink = if playback.timed().game().tile(cell).number().is_some() {
                ui.theme.muted
            } else {
                ui.theme.pole.mix(ui.theme.covered, 0.35)
            };
            ui.art(Svg::MarkCorner, grid.rect(cell), grid.zoom.pixels, ink);
        }
    }
}
