//! Tells what a mark looks like, by the directions of its outline. The models are strokes drawn here.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::series::dot;
use crate::board::Tile;

/// A cell is resampled to this many points a side.
pub const SIDE: usize = 32;
/// How much ink there is at each point of a cell, from 0 to 1.
pub type Ink = [[f32; SIDE]; SIDE];
/// A point with more ink than this is part of a mark.
pub const INKED: f32 = 0.45;

/// A mark is stretched to a square of this many points a side, which leaves a margin of two.
const STRETCHED: usize = 20;
/// A narrower mark is not stretched to the full width, so that a bar stays a bar.
const MIN_ASPECT: f32 = 0.5;
const ZONES: [usize; 2] = [4, 5];
const DIRECTIONS: usize = 8;

/// Each model is a symbol as in a position's rows, and then strokes through points in a box of 10 by 16.
const MODELS: &str = "\
0 3,0 7,0 10,4 10,12 7,16 3,16 0,12 0,4 3,0
1 5,0 5,16
1 1,4 6,0 6,16
1 2,2 6,0 6,16
1 2,0 6,0 6,16
1 1,3 5,0 5,16 / 0,16 10,16
1 1,1 5,0 5,16 / 0,16 10,16
1 2,2 5,0 5,16 / 2,16 8,16
1 1,5 5,0 5,16 / 0,16 10,16 / 4,2 4,16 / 6,0 6,16
2 0,4 1,1 5,0 9,1 10,4 8,8 0,16 10,16
2 0,1 4,0 8,1 9,4 7,9 0,16 10,16
2 0,3 2,0 8,0 10,2 10,5 7,8 3,10 0,13 0,16 10,16
2 0,0 10,0 10,8 0,8 0,16 10,16
2 0,4 2,1 5,0 8,1 9,5 6,10 0,16 9,16 10,13
3 0,3 2,0 7,0 9,2 9,5 6,8 4,8 / 6,8 10,10 10,13 7,16 3,16 0,13
3 0,1 4,0 8,1 9,4 7,7 3,8 / 7,8 10,11 9,14 5,16 0,15
3 0,0 8,0 10,2 10,6 8,8 4,8 / 8,8 10,10 10,14 8,16 0,16
3 0,0 9,0 4,7 8,7 10,11 9,14 5,16 0,15
3 0,0 10,0 10,16 0,16 / 2,8 10,8
4 8,16 8,0 7,0 0,11 0,12 10,12
4 7,16 7,0 0,11 10,11
4 5,0 0,12 10,12 / 8,6 8,16
4 3,0 0,8 10,8 / 8,0 8,16
4 0,0 0,9 10,9 / 10,0 10,16
4 1,0 0,11 10,11 / 8,1 8,16
5 9,0 2,0 1,8 4,6 8,7 10,11 8,15 4,16 0,14
5 9,0 1,0 1,7 6,6 9,8 10,11 9,14 5,16 0,15
5 10,0 0,0 0,7 8,7 10,9 10,14 8,16 0,16
5 10,0 0,0 0,8 10,8 10,16 0,16
5 10,0 0,0 0,6 8,6 10,8 10,14 8,16 2,16 0,13
6 9,2 6,0 3,1 0,6 0,12 3,16 7,16 10,13 10,9 7,6 3,7 0,10
6 9,0 5,0 2,2 0,7 0,12 3,16 7,16 10,13 10,9 7,6 3,6 0,9
6 7,0 1,8 0,12 3,16 7,16 10,13 10,9 7,7 2,7
6 8,0 2,0 0,2 0,14 2,16 8,16 10,14 10,9 8,7 0,7
6 10,0 0,0 0,16 10,16 10,8 0,8
7 0,0 10,0 3,16
7 0,0 10,0 10,2 6,8 4,16
7 0,3 0,0 10,0 4,16
7 0,0 10,0 10,4 5,11 5,16
7 0,0 10,0 10,16
8 3,0 7,0 9,2 9,5 6,8 4,8 1,5 1,2 3,0 / 4,8 0,10 0,14 3,16 7,16 10,14 10,10 6,8
8 2,0 8,0 10,2 10,6 8,8 2,8 0,6 0,2 2,0 / 2,8 0,10 0,14 2,16 8,16 10,14 10,10 8,8
8 5,0 9,2 9,5 1,10 0,13 2,15 5,16 8,15 10,13 9,10 1,5 1,2 5,0
8 0,0 10,0 10,16 0,16 0,0 / 0,8 10,8
Q 0,3 2,0 7,0 9,2 9,5 5,8 5,10 / 5,16 5,16
Q 0,1 4,0 8,1 9,4 4,8 4,10 / 4,16 4,16
F 0,16 0,0 11,4 0,9 / 1,2 8,4 1,7 / 1,4 7,4
F 7,16 7,0 0,4 7,8 / 6,2 2,4 6,6 / 1,16 11,16 / 4,14 9,14
F 2,16 2,0 12,4 2,8 / 3,2 9,4 3,6 / 0,16 6,16
F 0,16 0,0 12,1 12,9 0,8 / 1,3 11,3 / 1,5 11,5 / 1,7 11,7
F 10,16 10,0 0,4 10,9 / 9,2 3,4 9,7 / 9,4 3,4
F 6,16 6,0 -1,4 6,8 / 5,2 1,4 5,6
F 6,16 6,0 0,4 6,7 / 5,2 2,4 5,5 / 0,16 11,16 / 0,15 11,15 / 3,13 8,13
F 5,16 5,0 0,3 5,6 / 4,2 2,3 4,4 / 0,16 10,16 / 0,14 10,14
F 7,8 7,16 / 0,16 12,16 / 3,14 10,14
* 3,1 7,1 10,3 12,6 12,10 10,13 7,15 3,15 0,13 -2,10 -2,6 0,3 3,1 / 1,4 9,4 10,6 0,6 0,8 10,8 10,10 0,10 1,12 9,12
* 5,-1 5,17 / -4,8 14,8 / -1,2 11,14 / 11,2 -1,14 / 3,3 7,3 10,6 10,10 7,13 3,13 0,10 0,6 3,3 / 3,5 7,5 8,8 7,11 3,11 2,8 3,5";

/// Half the width of a light, a medium and a heavy stroke, in the models' units.
const PENS: [f32; 3] = [0.9, 1.5, 2.3];

const ITALIC: f32 = 0.25;

static SHAPES: LazyLock<Vec<(Tile, Shape)>> = LazyLock::new(|| {
    let digits = MODELS.lines().filter(|model| model.starts_with(|symbol: char| symbol.is_ascii_digit()));
    MODELS.lines().flat_map(|model| draw(model, 0.0)).chain(digits.flat_map(|model| draw(model, ITALIC))).collect()
});

fn draw(model: &str, slant: f32) -> [(Tile, Shape); PENS.len()] {
    let tile = Tile::all().find(|tile| model.starts_with(tile.symbol())).expect("a model starts with a symbol");
    let number = |text: &str| text.parse::<f32>().expect("a model has numbers");
    let mut distances = [[f32::MAX; SIDE]; SIDE];
    for stroke in model[1..].split('/') {
        let points: Vec<_> = stroke.split(' ').filter_map(|point| point.split_once(',')).collect();
        for ends in points.windows(2) {
            // The box lies in the middle of the cell.
            let [(x, y), (to_x, to_y)] =
                [ends[0], ends[1]].map(|(x, y)| (number(x) + 11.0 + slant * (8.0 - number(y)), number(y) + 8.0));
            let (dx, dy) = (to_x - x, to_y - y);
            let scale = 1.0 / (dx * dx + dy * dy).max(f32::EPSILON);
            for (row, distances) in distances.iter_mut().enumerate() {
                for (column, least) in (0..).zip(distances) {
                    let (x, y) = (column as f32 - x, row as f32 - y);
                    let along = ((x * dx + y * dy) * scale).clamp(0.0, 1.0);
                    *least = least.min((x - along * dx).powi(2) + (y - along * dy).powi(2));
                }
            }
        }
    }
    PENS.map(|pen| {
        let ink = distances.map(|row| row.map(|squared| (0.5 + (pen - squared.sqrt()) / 1.5).clamp(0.0, 1.0)));
        (tile, Shape::of(&ink).expect("a model has ink"))
    })
}

/// Where a mark starts and ends on one axis, between points, given the most ink in each row across that axis.
fn extent(most: [f32; SIDE]) -> Option<(f32, f32)> {
    let (first, last) = (most.iter().position(|&ink| ink > INKED)?, most.iter().rposition(|&ink| ink > INKED)?);
    let beyond = |inner: usize, outer: usize| (most[inner] - INKED) / (most[inner] - most.get(outer).unwrap_or(&0.0));
    Some((first as f32 - beyond(first, first.wrapping_sub(1)), last as f32 + beyond(last, last + 1)))
}

/// The two whole numbers around a place, each with its share.
fn neighbours(place: f32) -> [(usize, f32); 2] {
    // A cast rounds towards zero, and no place is as low as minus one side.
    let below = (place + SIDE as f32) as isize - SIDE as isize;
    let rest = (place - below as f32).max(0.0);
    [(below as usize, 1.0 - rest), ((below + 1) as usize, rest)]
}

/// How much of a mark's outline faces each way in each zone, as a vector of length 1.
#[derive(Clone)]
pub struct Shape {
    outline: [f32; ZONES[0] * ZONES[1] * DIRECTIONS],
    /// As a share of the cell's height.
    pub height: f32,
}

impl Shape {
    pub fn of(ink: &Ink) -> Option<Self> {
        let (left, right) = extent(std::array::from_fn(|x| ink.iter().map(|row| row[x]).fold(0.0, f32::max)))?;
        let (top, bottom) = extent(ink.map(|row| row.into_iter().fold(0.0, f32::max)))?;
        let height = bottom - top;
        let sources = |middle: f32, length: f32| -> [_; STRETCHED] {
            let (centre, inner) = ((STRETCHED - 1) as f32 / 2.0, (STRETCHED - 4) as f32);
            std::array::from_fn(|point| neighbours(middle + (point as f32 - centre) / inner * length))
        };
        let columns = sources((left + right) / 2.0, (right - left).max(MIN_ASPECT * height));
        let stretched = sources((top + bottom) / 2.0, height).map(|rows| {
            let at = |x: usize, y: usize| ink.get(y).and_then(|row| row.get(x)).unwrap_or(&0.0);
            columns.map(|columns| {
                rows.iter().map(|&(y, b)| b * columns.iter().map(|&(x, a)| a * at(x, y)).sum::<f32>()).sum::<f32>()
            })
        });

        let mut outline = [0.0; ZONES[0] * ZONES[1] * DIRECTIONS];
        let zones = |point: usize, count: usize| {
            neighbours(
                ((point as f32 - 1.0) / (STRETCHED - 3) as f32 * count as f32 - 0.5).clamp(0.0, count as f32 - 1.001),
            )
        };
        for (y, rows) in stretched.windows(3).enumerate() {
            for x in 1..STRETCHED - 1 {
                let step = |row: usize| rows[row][x + 1] - rows[row][x - 1];
                let fall = |column: usize| rows[2][column] - rows[0][column];
                let (dx, dy) = (step(0) + 2.0 * step(1) + step(2), fall(x - 1) + 2.0 * fall(x) + fall(x + 1));
                let strength = (dx * dx + dy * dy).sqrt();
                if strength < 0.2 {
                    continue;
                }
                for (direction, a) in neighbours((dy.atan2(dx) / TAU + 1.0) * DIRECTIONS as f32) {
                    for (row, b) in zones(y + 1, ZONES[1]) {
                        for (column, c) in zones(x, ZONES[0]) {
                            outline[(row * ZONES[0] + column) * DIRECTIONS + direction % DIRECTIONS] +=
                                strength * a * b * c;
                        }
                    }
                }
            }
        }
        let sum = outline.iter().sum::<f32>().max(f32::EPSILON);
        Some(Self { outline: outline.map(|part| (part / sum).sqrt()), height: height / SIDE as f32 })
    }

    /// It is 1 for the same shape.
    pub fn likeness(&self, other: &Self) -> f32 {
        dot(&self.outline, &other.outline)
    }

    /// The likeness to the best model of each tile.
    pub fn likenesses(&self) -> [f32; Tile::COUNT] {
        let mut best = [0.0f32; Tile::COUNT];
        for (tile, shape) in SHAPES.iter() {
            best[tile.index()] = best[tile.index()].max(self.likeness(shape));
        }
        best
    }
}
