//! Reads a position from a screenshot of any Minesweeper.
//!
//! It knows no game's pictures. It finds [`patches`] in which [`edges`] repeat, fits [`lines`] to each and grows it
//! into a [`grid`]. Each cell is a [`sprite`], and those that are alike are grouped into [`looks`]. The looks get their
//! [`labels`] from their [`shapes`] and from the [`rules`] of the game. The [`candidate`] that reads best is the board.

mod candidate;
mod colour;
mod edges;
mod extend;
mod grid;
mod labels;
mod lines;
mod looks;
mod patches;
mod picture;
mod rules;
mod series;
mod shapes;
mod sprite;
#[cfg(test)]
mod tests;

use candidate::Candidate;
use edges::{Area, Edges};
use grid::Grid;
use patches::{Patch, is_same_pitch};
pub use picture::{MAX_FILE_BYTES, Picture};
use picture::{MAX_PIXELS, too_large};

use crate::board::{Diagram, Level, Size};
use crate::language::{Phrase, phrase};
use crate::solver::Impossible;
use crate::work::CancelToken;

/// At most so many patches are grown, which bounds the time for a picture that is full of patterns.
const MAX_PATCHES: usize = 40;
/// After a convincing board, so many more patches may offer a better one.
const MORE_PATCHES: usize = 2;
/// No pattern but a board has such a score, so the search ends there.
const BEYOND_LUCK: f32 = 25.0;
/// The search ends once it has read this many cells, and one more for every so many pixels.
const CELLS: usize = 1500;
const PIXELS_FOR_CELL: usize = 400;

#[derive(Clone, Debug)]
pub struct Reading {
    /// It has no mine total, since no counter is read.
    pub diagram: Diagram,
    /// Cells that look the same share a value.
    pub looks: Vec<u16>,
    /// The board's x, y, width and height in the picture.
    pub area: [u32; 4],
}

impl Reading {
    /// The total of the standard level of this size, if there is one and the numbers allow it.
    pub fn likely_mines(&self) -> Option<usize> {
        usual_mines(self.diagram.size).filter(|&mines| self.misfit(mines).is_none())
    }

    /// Why no layout of so many mines fits, if none does.
    pub fn misfit(&self, mines: usize) -> Option<Impossible> {
        let Diagram { size, tiles, .. } = &self.diagram;
        rules::misfit(*size, tiles, mines.min(size.area() + 1), &CancelToken::default())
    }
}

fn usual_mines(size: Size) -> Option<usize> {
    // Phones stand Expert on its end, and older games have a Beginner of 8x8.
    let level = match (size.width(), size.height()) {
        (8, 8) | (9, 9) => Level::Beginner,
        (16, 16) => Level::Intermediate,
        (30, 16) | (16, 30) => Level::Expert,
        _ => return None,
    };
    Some(level.spec().mines())
}

fn holds_middle(area: &Area, patch: &Patch) -> bool {
    area.iter().zip(&patch.area).all(|(outer, inner)| outer.contains(&inner.start.midpoint(inner.end)))
}

fn overlap(a: &Area, b: &Area) -> bool {
    a.iter().zip(b).all(|(a, b)| a.start < b.end && b.start < a.end)
}

fn find_board(picture: &Picture, cancel: &CancelToken) -> Option<Candidate> {
    let edges = Edges::of(picture);
    let mut boards: Vec<Candidate> = Vec::new();
    let mut tried: Vec<(Area, [f32; 2])> = Vec::new();
    let mut read: Vec<Grid> = Vec::new();
    let mut cells_left = CELLS + picture.rgba.len() / 4 / PIXELS_FOR_CELL;
    let mut most_patches = MAX_PATCHES;
    let mut settled: Vec<Area> = Vec::new();
    for patch in patches::find(&edges) {
        if tried.len() >= most_patches || cells_left == 0 || cancel.is_cancelled() {
            break;
        }
        let is_same = |(area, pitch): &&(Area, [f32; 2])| {
            holds_middle(area, &patch) && (0..2).all(|axis| is_same_pitch(pitch[axis], patch.pitch[axis]))
        };
        // A patch at the border of a board can go wrong, so each place has a second chance.
        if tried.iter().filter(is_same).count() >= 2 || settled.iter().any(|area| overlap(area, &patch.area)) {
            continue;
        }
        let mut reached = patch.area.clone();
        for between in [[false, false], [true, true], [true, false], [false, true]] {
            let Some(grid) = Grid::grow(picture, &edges, &patch, between) else { continue };
            let area = grid.area();
            if between == [false; 2] && holds_middle(&area, &patch) {
                reached = area.clone();
            }
            if read.iter().any(|other| other.is_same(&grid)) || settled.iter().any(|other| overlap(other, &area)) {
                continue;
            }
            read.push(grid.clone());
            cells_left = cells_left.saturating_sub(grid.sides().iter().product());
            let Some(candidate) = Candidate::read(picture, grid, cancel) else { continue };
            let is_convincing = candidate.is_convincing();
            boards.extend(Some(candidate).filter(Candidate::is_board));
            if is_convincing && boards.last().is_some_and(|board| board.score() >= BEYOND_LUCK) {
                return boards.pop();
            }
            if is_convincing {
                most_patches = most_patches.min(tried.len() + 1 + MORE_PATCHES);
                settled.push(area);
                break;
            }
        }
        tried.push((reached, patch.pitch));
    }
    let any_convinces = boards.iter().any(Candidate::is_convincing);
    series::best(boards.into_iter().filter(|board| board.is_convincing() == any_convinces), Candidate::score)
}

pub fn read(picture: &Picture, cancel: &CancelToken) -> Result<Reading, Phrase> {
    let pixels = u64::from(picture.width) * u64::from(picture.height);
    if pixels > MAX_PIXELS {
        return Err(too_large());
    }
    if pixels == 0 || picture.rgba.len() as u64 != 4 * pixels {
        return Err(phrase!(ScanDamaged));
    }
    let board = find_board(picture, cancel);
    if cancel.is_cancelled() {
        return Err(phrase!(ScanCancelled));
    }
    let Candidate { grid, size, labelled } = board.ok_or(phrase!(ScanNoBoard))?;
    let [x, y] = grid.area();
    let [left, top] = [x.start, y.start].map(|at| at.round() as u32);
    let (right, bottom) = (picture.width.min(x.end.round() as u32), picture.height.min(y.end.round() as u32));
    let area = [left, top, right - left, bottom - top];
    let unsure = size.cells().filter(|&cell| labelled.unsure[size.index(cell)]).collect();
    Ok(Reading { diagram: Diagram { size, tiles: labelled.tiles, mines: None, unsure }, looks: labelled.looks, area })
}
