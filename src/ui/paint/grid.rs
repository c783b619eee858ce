//! Where a board lies in the window. Drawing and hit-testing both ask the same [`Grid`].

use std::ops::Range;

use super::{Pixel, Rect};
use crate::board::{Cell, Size};
use crate::replay::Point;

/// `cells` cells take `pixels` pixels. One of the two is 1, so cells are whole pixels or share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    pub pixels: i32,
    pub cells: i32,
}

impl Zoom {
    pub fn whole(pixels: i32) -> Self {
        Self { pixels, cells: 1 }
    }

    pub fn fit(size: Size, stage: Rect) -> Self {
        let (width, height) = (size.width() as i32, size.height() as i32);
        let (across, down) = (stage.width.max(1), stage.height.max(1));
        match (across / width).min(down / height) {
            0 => Self { pixels: 1, cells: ((width + across - 1) / across).max((height + down - 1) / down) },
            pixels => Self::whole(pixels),
        }
    }

    pub fn factor(self) -> f64 {
        f64::from(self.pixels) / f64::from(self.cells)
    }

    fn length(self, cells: usize) -> i32 {
        (cells as i32 * self.pixels + self.cells - 1) / self.cells
    }

    pub fn closer(self) -> Self {
        match self.cells {
            1 => Self::whole((self.pixels * 5 / 4).max(self.pixels + 1)),
            cells => Self { pixels: 1, cells: cells - 1 },
        }
    }

    pub fn further(self) -> Self {
        match self.pixels {
            1 => Self { pixels: 1, cells: self.cells + 1 },
            pixels => Self::whole(((pixels * 4 + 4) / 5).min(pixels - 1)),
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
    pub fn new(size: Size, room: Rect, zoom: Zoom, corner: (f64, f64)) -> Self {
        let place = |start: i32, room: i32, length: i32, wanted: f64| match room - length {
            spare @ 0.. => start + spare / 2,
            lacking => (wanted.round() as i32).clamp(start + lacking, start),
        };
        let (width, height) = (zoom.length(size.width()), zoom.length(size.height()));
        let (x, y) = (place(room.x, room.width, width, corner.0), place(room.y, room.height, height, corner.1));
        let bounds = Rect::new(x, y, width, height);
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
