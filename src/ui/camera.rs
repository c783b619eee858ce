//! Where the board lies in the window. Drawing and hit-testing both ask the same [`Grid`].

use std::ops::Range;

use super::Layout;
use super::draw::{Pixel, Rect};
use crate::board::{Cell, Size};
use crate::replay::Point;

/// `pixels` pixels to `cells` cells. One of the two is 1, so cells are whole pixels or share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    pub pixels: i32,
    pub cells: i32,
}

impl Zoom {
    fn whole(pixels: i32) -> Self {
        Self { pixels, cells: 1 }
    }

    fn fit(size: Size, stage: Rect) -> Self {
        let (width, height) = (size.width() as i32, size.height() as i32);
        let (across, down) = (stage.width.max(1), stage.height.max(1));
        match (across / width).min(down / height) {
            0 => Self { pixels: 1, cells: ((width + across - 1) / across).max((height + down - 1) / down) },
            pixels => Self::whole(pixels),
        }
    }

    fn factor(self) -> f64 {
        f64::from(self.pixels) / f64::from(self.cells)
    }

    fn length(self, cells: usize) -> i32 {
        (cells as i32 * self.pixels + self.cells - 1) / self.cells
    }

    fn step(self, closer: bool) -> Self {
        match (closer, self.cells, self.pixels) {
            (true, 1, pixels) => Self::whole((pixels * 5 / 4).max(pixels + 1)),
            (true, cells, _) => Self { pixels: 1, cells: cells - 1 },
            (false, cells, 1) => Self { pixels: 1, cells: cells + 1 },
            (false, _, pixels) => Self::whole(((pixels * 4 + 4) / 5).min(pixels - 1)),
        }
    }
}

/// A board placed in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub size: Size,
    pub zoom: Zoom,
    /// The whole board, which may reach past the window.
    pub bounds: Rect,
    /// The part that can be seen.
    pub visible: Rect,
}

impl Grid {
    pub fn fitted(size: Size, room: Rect) -> Self {
        Self::new(size, room, Zoom::fit(size, room), (0.0, 0.0))
    }

    /// The board's corner goes as near to `corner` as `room` allows.
    fn new(size: Size, room: Rect, zoom: Zoom, corner: (f64, f64)) -> Self {
        let place = |start: i32, room: i32, length: i32, wanted: f64| match room - length {
            spare @ 0.. => start + spare / 2,
            lacking => (wanted.round() as i32).clamp(start + lacking, start),
        };
        let (width, height) = (zoom.length(size.width()), zoom.length(size.height()));
        let bounds = Rect::new(
            place(room.x, room.width, width, corner.0),
            place(room.y, room.height, height, corner.1),
            width,
            height,
        );
        Self { size, zoom, bounds, visible: bounds.intersection(room) }
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        let offset = |index| i32::from(index) * self.zoom.pixels / self.zoom.cells;
        let side = self.zoom.pixels;
        Rect::new(self.bounds.x + offset(cell.column), self.bounds.y + offset(cell.row), side, side)
    }

    pub fn point(&self, at: Pixel) -> Point {
        let units = |pixels: i32| {
            let units =
                (i64::from(pixels) * i64::from(Point::CELL * self.zoom.cells)).div_euclid(self.zoom.pixels.into());
            units.clamp(i16::MIN.into(), i16::MAX.into()) as i32
        };
        let point = Point { x: units(at.x - self.bounds.x), y: units(at.y - self.bounds.y) };
        let is_hidden = point.cell(self.size).is_some() && !self.visible.contains(at);
        if is_hidden { Point::OFF_BOARD } else { point }
    }

    pub fn pixel(&self, point: Point) -> Pixel {
        let pixels =
            |units: i32| (f64::from(units) / f64::from(Point::CELL) * self.zoom.factor()).clamp(-1e6, 1e6) as i32;
        Pixel { x: self.bounds.x + pixels(point.x), y: self.bounds.y + pixels(point.y) }
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.visible.contains(self.rect(cell).centre())
    }

    /// The columns and the rows that show, if only in part.
    pub fn spans(&self) -> (Range<usize>, Range<usize>) {
        let Zoom { pixels, cells } = self.zoom;
        let span = |hidden: i32, length: i32, count: usize| {
            (hidden * cells / pixels) as usize..count.min((((hidden + length) * cells + pixels - 1) / pixels) as usize)
        };
        (
            span(self.visible.x - self.bounds.x, self.visible.width, self.size.width()),
            span(self.visible.y - self.bounds.y, self.visible.height, self.size.height()),
        )
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (columns, rows) = self.spans();
        rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(column as u16, row as u16)))
    }

    /// The place on the board, in cells, that lies under a canvas position.
    pub fn place_under(&self, (x, y): (f64, f64)) -> (f64, f64) {
        ((x - f64::from(self.bounds.x)) / self.zoom.factor(), (y - f64::from(self.bounds.y)) / self.zoom.factor())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Framing {
    /// The whole board, unless that would be too small to read.
    Legible,
    Whole,
    Zoomed(Zoom),
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    size: Size,
    framing: Framing,
    /// The place, in cells, at the middle of the stage.
    centre: (f64, f64),
}

impl Camera {
    const LEGIBLE: f32 = 10.0;
    const PLAYABLE: f32 = 24.0;
    const CLOSEST: f32 = 160.0;
    /// Boards up to this side always start whole, however small the window.
    const ORDINARY_SIDE: usize = 30;

    /// Where the board does not fit, it looks at `interest`, or else at the middle.
    pub fn new(size: Size, interest: Option<Cell>) -> Self {
        let Cell { column, row } = interest.unwrap_or(size.centre());
        Self { size, framing: Framing::Legible, centre: (f64::from(column) + 0.5, f64::from(row) + 0.5) }
    }

    pub fn grid(&self, layout: &Layout) -> Grid {
        let fit = Zoom::fit(self.size, layout.stage);

        let zoom = match self.framing {
            Framing::Legible if self.is_illegible(fit, layout) => Self::playable(layout),
            Framing::Zoomed(zoom) if zoom.factor() > fit.factor() => zoom,
            _ => fit,
        };
        let (middle, mut room) = (layout.stage.middle(), layout.stage);
        if zoom != fit {
            room.cut_right(layout.px(Layout::MINIMAP));
        }
        Grid::new(
            self.size,
            room,
            zoom,
            (middle.0 - self.centre.0 * zoom.factor(), middle.1 - self.centre.1 * zoom.factor()),
        )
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
        let fit = Zoom::fit(self.size, layout.stage);
        let closest = ((Self::CLOSEST * layout.scale) as i32).max(fit.pixels * 2);
        let mut zoom = grid.zoom;
        for _ in 0..steps.unsigned_abs().min(64) {
            zoom = Some(zoom.step(steps > 0)).filter(|next| steps < 0 || next.pixels <= closest).unwrap_or(zoom);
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
    use crate::ui::Window;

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
