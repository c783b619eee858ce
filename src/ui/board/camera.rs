//! Zooming and panning a board.

use crate::board::{Cell, Size};
use crate::ui::kit::Layout;
use crate::ui::paint::{Grid, Pixel, Zoom};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Framing {
    /// The player's cell size, or else the whole board, unless that would be too small to read.
    Legible,
    Whole,
    Zoomed(Zoom),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    size: Size,
    framing: Framing,
    /// The place, in cells, at the middle of the stage.
    centre: (f64, f64),
}

impl Camera {
    /// The width that the minimap takes from the stage, in units.
    pub const MINIMAP: i32 = 144;
    const LEGIBLE: f32 = 10.0;
    /// Below this side a cell is too small for a proof's letters and signs.
    const READABLE: f32 = 18.0;
    const PLAYABLE: f32 = 24.0;
    const CLOSEST: f32 = 160.0;
    /// Boards up to this side always start whole, however small the window.
    const ORDINARY_SIDE: usize = 30;

    /// Where the board does not fit, it looks at `interest`, or else at the middle.
    pub fn new(size: Size, interest: Option<Cell>) -> Self {
        let Cell { column, row } = interest.unwrap_or(size.centre());
        Self { size, framing: Framing::Legible, centre: (f64::from(column) + 0.5, f64::from(row) + 0.5) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn grid(&self, layout: &Layout) -> Grid {
        let fit = Zoom::fit(self.size, layout.stage);
        let furthest = self.furthest(layout);
        let zoom = match self.framing {
            Framing::Legible if let Some(side) = layout.cell => Zoom::whole(side),
            Framing::Legible if self.is_illegible(fit, layout) => Self::playable(layout),
            Framing::Zoomed(zoom) if zoom.factor() > furthest.factor() => zoom,
            _ => furthest,
        };
        let middle = layout.stage.middle();
        let mut room = layout.stage;
        if zoom.factor() > fit.factor() {
            room.cut_right(layout.px(Self::MINIMAP));
        }
        // A board of the player's own cell size stays near the clock.
        if layout.cell == Some(zoom.pixels) {
            room.height = room.height.min(zoom.pixels * self.size.height() as i32);
        }
        let corner = (middle.0 - self.centre.0 * zoom.factor(), middle.1 - self.centre.1 * zoom.factor());
        Grid::new(self.size, room, zoom, corner)
    }

    /// The zoom that shows the whole board, or the player's own where that shows more.
    fn furthest(&self, layout: &Layout) -> Zoom {
        let fit = Zoom::fit(self.size, layout.stage);
        layout.cell.map(Zoom::whole).filter(|own| own.factor() < fit.factor()).unwrap_or(fit)
    }

    pub fn fits(&self, layout: &Layout) -> bool {
        let grid = self.grid(layout);
        grid.visible == grid.bounds && !self.is_illegible(grid.zoom, layout)
    }

    /// Goes close enough to read the box from `first` to `last`, unless it can be read already or is too large for that.
    pub fn focus_on(&mut self, layout: &Layout, first: Cell, last: Cell) {
        let zoom = Self::playable(layout);
        let across = i32::from(last.column - first.column + 3) * zoom.pixels;
        let down = i32::from(last.row - first.row + 3) * zoom.pixels;
        let has_room = across <= layout.stage.width - layout.px(Self::MINIMAP) && down <= layout.stage.height;
        if has_room
            && layout.cell.is_none()
            && self.grid(layout).zoom.factor() < f64::from(Self::READABLE * layout.density)
        {
            self.framing = Framing::Zoomed(zoom);
            let middle = |first: u16, last: u16| f64::from(first + last + 1) / 2.0;
            self.centre = (middle(first.column, last.column), middle(first.row, last.row));
        }
    }

    fn is_illegible(&self, zoom: Zoom, layout: &Layout) -> bool {
        self.size.width().max(self.size.height()) > Self::ORDINARY_SIDE
            && (zoom.pixels as f32) < Self::LEGIBLE * layout.density
    }

    fn playable(layout: &Layout) -> Zoom {
        Zoom::whole((Self::PLAYABLE * layout.scale.max(layout.density)) as i32)
    }

    /// Zooms by `steps`, keeping the place under `anchor` where it is.
    pub fn zoom(&mut self, layout: &Layout, steps: i32, anchor: Pixel) {
        let grid = self.grid(layout);
        let fit = self.furthest(layout);
        let closest = ((Self::CLOSEST * layout.scale) as i32).max(fit.pixels * 2);
        let mut zoom = grid.zoom;
        for _ in 0..steps.unsigned_abs().min(64) {
            if steps < 0 {
                zoom = zoom.further();
            } else if zoom.closer().pixels <= closest {
                zoom = zoom.closer();
            }
        }
        self.framing = if zoom.factor() > fit.factor() { Framing::Zoomed(zoom) } else { Framing::Whole };
        let (x, y) = (f64::from(anchor.x) + 0.5, f64::from(anchor.y) + 0.5);
        let (place, middle) = (grid.place_under((x, y)), layout.stage.middle());
        self.centre = (place.0 + (middle.0 - x) / zoom.factor(), place.1 + (middle.1 - y) / zoom.factor());
    }

    pub fn fit(&mut self) {
        self.framing = Framing::Whole;
    }

    /// `place` is in cells.
    pub fn look_at(&mut self, place: (f64, f64)) {
        self.centre = place;
    }

    /// Drags the board by so many pixels.
    pub fn pan(&mut self, layout: &Layout, dx: i32, dy: i32) {
        let middle = layout.stage.middle();
        self.centre = self.grid(layout).place_under((middle.0 - f64::from(dx), middle.1 - f64::from(dy)));
    }

    /// Brings cells into view, unless all of them show. Where they do not fit, the last ones win.
    pub fn show(&mut self, layout: &Layout, cells: impl DoubleEndedIterator<Item = Cell> + Clone) {
        let grid = self.grid(layout);
        let is_tiny = self.is_illegible(grid.zoom, layout);
        let Some(last) = cells.clone().next_back() else { return };
        if is_tiny {
            self.framing = Framing::Zoomed(Self::playable(layout));
        }
        if is_tiny || !cells.clone().all(|cell| grid.shows(cell)) {
            self.centre = (f64::from(last.column) + 0.5, f64::from(last.row) + 0.5);
        }
    }

    /// Pans no further than it takes to show `cell` with a margin, at a zoom that tells cells apart.
    pub fn reveal(&mut self, layout: &Layout, cell: Cell) {
        if self.grid(layout).zoom.cells > 1 {
            self.framing = Framing::Zoomed(Self::playable(layout));
        }
        let grid = self.grid(layout);
        let rect = grid.rect(cell);
        let margin = |length: i32| (rect.width * 2).min((length - rect.width).max(0) / 2);
        let room = grid.visible.pad(margin(grid.visible.width), margin(grid.visible.height));
        let shortfall = |before: i32, after: i32| before.max(0) + after.min(0);
        let dx = shortfall(room.x - rect.x, room.right() - rect.right());
        self.pan(layout, dx, shortfall(room.y - rect.y, room.bottom() - rect.bottom()));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;
    use crate::ui::kit::Window;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn every_pixel_of_a_drawn_cell_hits_that_cell(
            (columns, rows) in (1..=1000usize, 1..=1000usize),
            (width, height, density) in (300..4000, 200..2200, 1.0..2.5f32),
            steps in -30..30,
            index in 0..1_000_000usize,
        ) {
            let (size, layout) = (Size::new(columns, rows).unwrap(), Layout::new(Window { width, height, density }, 100));
            let (mut camera, cell) = (Camera::new(size, None), size.cell(index % size.area()));
            camera.zoom(&layout, steps, layout.stage.centre());
            camera.reveal(&layout, cell);
            let grid = camera.grid(&layout);
            let rect = grid.rect(cell).intersection(grid.visible);
            prop_assert!(grid.shows(cell) && grid.cells().any(|shown| shown == cell));
            for corner in [Pixel { x: rect.x, y: rect.y }, Pixel { x: rect.right() - 1, y: rect.bottom() - 1 }] {
                prop_assert_eq!(grid.point(corner).cell(size), Some(cell));
            }
            prop_assert_ne!(grid.point(Pixel { x: rect.x - 1, y: rect.y }).cell(size), Some(cell));
        }
    }
}
