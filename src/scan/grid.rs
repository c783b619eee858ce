//! Grows a patch into a whole grid, a row or a column at a time.

use std::ops::Range;

use super::Picture;
use super::colour::Colour;
use super::edges::{Area, Edges, Span};
use super::lines::Lines;
use super::patches::Patch;
use super::series::best;

/// A grid with a shorter side is more likely a row of buttons.
pub const MIN_SIDE: usize = 4;
/// It bounds the time and the memory. A 4K screen holds 32,400 cells of 16 pixels.
pub const MAX_CELLS: usize = 40_000;
/// Growth starts from a square of this many cells a side.
const START: usize = 3;
/// The lines are fitted anew to what has grown, at most so often.
const ROUNDS: usize = 4;
/// A row joins the grid if this much of it fits.
const MIN_FIT: f32 = 0.6;
/// What a cell counts for that has its lines or a mark, but a colour that is new.
const NEW_COLOUR_FIT: f32 = 0.7;
/// Rows without lines join last, so that they are judged along the grid's whole side.
const UNLINED_FIT: f32 = 0.9;
/// A cell with neither lines nor a known colour may be the first open one, but a row needs better cells too.
const UNKNOWN_FIT: f32 = 0.45;
/// A line along this much of a row is a frame.
const WALL: f32 = 0.8;
const SAME_COLOUR: f32 = 8.0;
/// A board has fewer colours than this, and a photograph need not have all of its own listed.
const MAX_COLOURS: usize = 64;
const AROUND_LINE: Span = -0.2..0.2;
const MIDDLE: Span = 0.25..0.75;

/// The lines around the cells of a board, on each axis.
#[derive(Clone)]
pub struct Grid(pub [Vec<f32>; 2]);

impl Grid {
    pub fn grow(picture: &Picture, edges: &[Edges; 2], patch: &Patch, between: [bool; 2]) -> Option<Self> {
        let (mut area, mut pitch, mut grid) = (patch.area.clone(), patch.pitch, None::<Self>);
        for _ in 0..ROUNDS {
            let lines = [0, 1].map(|axis| {
                Lines::fit(&edges[axis], &area[axis], &area[1 - axis], [pitch[axis], pitch[1 - axis]], between[axis])
            });
            pitch = [lines[0].pitch, lines[1].pitch];
            let cells = Growth::start(picture, edges, &lines, &area)?.finish();
            let grown = Self([0, 1].map(|axis| lines[axis].places[cells[axis].start..=cells[axis].end].to_vec()));
            let is_settled = grid.is_some_and(|grid| grid.sides() == grown.sides());
            area = grown.area();
            grid = Some(grown);
            if is_settled {
                break;
            }
        }
        grid.filter(|grid| matches!(grid.sides(), [x, y] if x.min(y) >= MIN_SIDE && x * y <= MAX_CELLS))
    }

    pub fn sides(&self) -> [usize; 2] {
        self.0.each_ref().map(|lines| lines.len() - 1)
    }

    pub fn area(&self) -> Area {
        self.0.each_ref().map(|lines| lines[0]..lines[lines.len() - 1])
    }

    pub fn is_same(&self, other: &Self) -> bool {
        let is_near = |axis: usize| self.0[axis].iter().zip(&other.0[axis]).all(|(a, b)| (a - b).abs() < 1.0);
        self.sides() == other.sides() && is_near(0) && is_near(1)
    }

    /// The cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Area> {
        self.0[1].windows(2).flat_map(|y| self.0[0].windows(2).map(move |x| [x[0]..x[1], y[0]..y[1]]))
    }
}

/// What a quick look at a cell tells.
#[derive(Clone, Copy)]
struct Glance {
    colour: Colour,
    /// On each axis, whether the cell has a line before it and a line after it.
    lines: [[bool; 2]; 2],
    /// On each axis, whether a line goes right through it, as a frame does.
    is_crossed: [bool; 2],
    is_marked: bool,
    /// On each axis, whether no mark runs on into the next cells, as text does.
    is_apart: [bool; 2],
}

impl Glance {
    fn is_empty(&self, axis: usize) -> bool {
        !self.is_marked && !self.is_lined(axis)
    }

    fn is_boxed(&self) -> bool {
        self.is_lined(0) && self.is_lined(1)
    }

    fn is_lined(&self, axis: usize) -> bool {
        self.lines[axis] == [true; 2]
    }
}

/// One side of the grid: the axis on which it can move, and 0 for the start or 1 for the end.
#[derive(Clone, Copy)]
struct Side {
    axis: usize,
    end: usize,
}

const SIDES: [Side; 4] =
    [Side { axis: 0, end: 0 }, Side { axis: 0, end: 1 }, Side { axis: 1, end: 0 }, Side { axis: 1, end: 1 }];

struct Growth<'a> {
    picture: &'a Picture,
    edges: &'a [Edges; 2],
    lines: &'a [Lines; 2],
    glances: Vec<Option<Glance>>,
    cells: [Range<usize>; 2],
    /// The colours in the grid so far, and whether each was seen on a cell without lines.
    colours: Vec<(Colour, bool)>,
}

impl<'a> Growth<'a> {
    /// Starts from the square in `area` that looks most like cells.
    fn start(picture: &'a Picture, edges: &'a [Edges; 2], lines: &'a [Lines; 2], area: &Area) -> Option<Self> {
        let glances = vec![None; lines[0].cells() * lines[1].cells()];
        let mut this = Self { picture, edges, lines, glances, cells: [0..0, 0..0], colours: Vec::new() };
        let [columns, rows] = [0, 1].map(|axis| {
            let index = |at: f32| lines[axis].places.partition_point(|&place| place < at);
            let last = (index(area[axis].end) + 1).min(lines[axis].places.len());
            index(area[axis].start).saturating_sub(1)..last.saturating_sub(START)
        });
        let middle = [(columns.start + columns.end) / 2, (rows.start + rows.end) / 2];
        let square = |[x, y]: [usize; 2]| (0..START * START).map(move |index| [x + index % START, y + index / START]);
        let corners = rows.flat_map(|y| columns.clone().map(move |x| [x, y]));
        let corner = best(corners, |&corner| {
            let signs = square(corner).map(|cell| this.glance(cell)).map(|glance| match glance {
                _ if glance.is_crossed != [false; 2] => 0.0,
                _ if glance.is_boxed() => 1.0,
                _ => 0.6 * f32::from(glance.is_marked),
            });
            signs.sum::<f32>() - 0.01 * (corner[0].abs_diff(middle[0]) + corner[1].abs_diff(middle[1])) as f32
        })?;
        this.cells = corner.map(|start| start..start + START);
        for cell in square(corner) {
            let glance = this.glance(cell);
            this.learn(glance);
        }
        Some(this)
    }

    fn glance(&mut self, cell: [usize; 2]) -> Glance {
        let Self { picture, edges, lines, .. } = *self;
        *self.glances[cell[1] * lines[0].cells() + cell[0]].get_or_insert_with(|| {
            let part = |axis: usize, part: Span| lines[axis].part(cell[axis], part);
            let (x, y) = (part(0, 0.18..0.82), part(1, 0.18..0.82));
            let mut ring: Vec<Colour> = [0.1, 0.35, 0.65, 0.9]
                .map(|share| (x.start + share * (x.end - x.start), y.start + share * (y.end - y.start)))
                .into_iter()
                .flat_map(|(at_x, at_y)| [(at_x, y.start), (at_x, y.end), (x.start, at_y), (x.end, at_y)])
                .map(|(x, y)| picture.colour(x as usize, y as usize))
                .collect();
            let has_line = |axis: usize, end: usize| {
                edges[axis].has_line(&lines[axis].part(cell[axis] + end, AROUND_LINE), &part(1 - axis, MIDDLE))
            };
            Glance {
                colour: Colour::median(&mut ring),
                lines: [0, 1].map(|axis| [0, 1].map(|end| has_line(axis, end))),
                is_crossed: [0, 1].map(|axis| edges[axis].has_line(&part(axis, MIDDLE), &part(1 - axis, -0.2..1.2))),
                is_apart: [0, 1].map(|axis| {
                    [-0.1..0.1, 0.9..1.1]
                        .into_iter()
                        .all(|end| !edges[axis].has_clear_edge(&part(axis, end), &part(1 - axis, MIDDLE)))
                }),
                is_marked: edges[0].has_clear_edge(&part(0, MIDDLE), &part(1, 0.2..0.8)),
            }
        })
    }

    fn knows(&self, colour: Colour, without_lines: bool) -> bool {
        self.colours.iter().any(|known| known.0.distance(colour) < SAME_COLOUR && (known.1 || !without_lines))
    }

    fn learn(&mut self, glance: Glance) {
        let without_lines = !glance.is_lined(0) && !glance.is_lined(1);
        if self.colours.len() < MAX_COLOURS && !self.knows(glance.colour, without_lines) {
            self.colours.push((glance.colour, without_lines));
        }
    }

    /// The row or column along a side: the last one inside the grid, or the first one `outside` it.
    fn row(&mut self, Side { axis, end }: Side, outside: bool) -> Option<Vec<Glance>> {
        let (cells, step) = (&self.cells[axis], usize::from(outside));
        let at = if end == 0 { cells.start.checked_sub(step)? } else { cells.end + step - 1 };
        let cell = |along| if axis == 0 { [at, along] } else { [along, at] };
        (at < self.lines[axis].cells())
            .then(|| self.cells[1 - axis].clone().map(|along| self.glance(cell(along))).collect())
    }

    /// The share of the row outside a side that looks like more of the grid.
    fn fit(&mut self, side: Side) -> f32 {
        let Some(row) = self.row(side, true) else { return 0.0 };
        let (along, inward) = (1 - side.axis, 1 - side.end);
        let last = self.row(side, false).unwrap_or_default();
        let count = |has: &dyn Fn(&Glance) -> bool| row.iter().filter(|glance| has(glance)).count();
        let is_walled = count(&|glance| glance.lines[side.axis][inward]) as f32 >= WALL * row.len() as f32;
        // A blank without lines touches no covered cell, so one that does, or lies behind a frame, is off the board.
        let is_cut_off = |(glance, inner): (&Glance, &Glance)| {
            let is_covered = inner.colour.distance(glance.colour) > SAME_COLOUR || inner.is_boxed() && !inner.is_marked;
            glance.is_empty(along) && glance.lines[side.axis][inward] && (is_covered || is_walled)
        };
        if row.iter().zip(&last).filter(|&cells| is_cut_off(cells)).count() > count(&|glance| glance.is_lined(along)) {
            return 0.0;
        }
        let fits = row.iter().zip(&last).map(|(glance, inner)| match glance {
            _ if glance.is_lined(along) && self.knows(glance.colour, false) => 1.0,
            _ if glance.is_crossed[side.axis] => 0.0,
            _ if glance.is_lined(along) => NEW_COLOUR_FIT,
            _ if is_cut_off((glance, inner)) => 0.0,
            _ if self.knows(glance.colour, true) => UNLINED_FIT,
            _ if glance.is_marked && glance.is_apart[along] => NEW_COLOUR_FIT,
            _ if self.knows(glance.colour, false) => MIN_FIT - 0.05,
            _ => UNKNOWN_FIT,
        });
        fits.sum::<f32>() / row.len() as f32
    }

    fn shift(&mut self, Side { axis, end }: Side, outward: isize) {
        let cells = &mut self.cells[axis];
        match end {
            0 => cells.start = cells.start.wrapping_add_signed(-outward),
            _ => cells.end = cells.end.wrapping_add_signed(outward),
        }
    }

    /// Whether a frame, or the picture's border, lies right outside a side.
    fn is_framed(&self, Side { axis, end }: Side) -> bool {
        let (lines, edges) = (&self.lines[axis], &self.edges[axis]);
        let line = [self.cells[axis].start, self.cells[axis].end][end];
        let (near, beyond) = (lines.part(line, AROUND_LINE), lines.part(line, [-0.6..0.2, -0.2..0.6][end].clone()));
        let along = self.cells[1 - axis].clone();
        let framed = along.clone().filter(|&cell| edges.has_line(&beyond, &self.lines[1 - axis].part(cell, MIDDLE)));
        near.start <= 0.0 || near.end >= edges.length() || framed.count() as f32 >= WALL * along.len() as f32
    }

    fn finish(mut self) -> [Range<usize>; 2] {
        while let Some((side, fit)) = best(SIDES.map(|side| (side, self.fit(side))), |&(_, fit)| fit)
            && fit >= MIN_FIT
        {
            self.shift(side, 1);
            self.row(side, false).into_iter().flatten().for_each(|glance| self.learn(glance));
        }
        // Empty rows that end at no frame are only the page around the board.
        for side in SIDES {
            if !self.is_framed(side) {
                while self.cells[side.axis].len() > START
                    && self.row(side, false).is_some_and(|row| row.iter().all(|glance| glance.is_empty(1 - side.axis)))
                {
                    self.shift(side, -1);
                }
            }
        }
        self.cells
    }
}
