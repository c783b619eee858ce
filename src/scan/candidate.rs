//! Reads one grid, and weighs whether it is a board.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Picture;
use super::extend::extended;
use super::grid::{Grid, MIN_SIDE};
use super::labels::{Labelled, label};
use super::looks::group;
use super::sprite::Sprite;
use crate::board::{Size, Tile};
use crate::work::CancelToken;

/// What a cell that breaks the rules or is strange counts against a grid, where a sure number counts 1 for it.
const FAULT: f32 = 3.0;
/// What each cell of a grid without faults counts for it, so that a board that is hardly begun can win.
const CLEAN_CELL: f32 = 0.03;
/// An extension can bring new looks, and so allow another.
const MAX_EXTENSIONS: usize = 2;
/// At most so many rows and columns are dropped from a grid's sides.
const MAX_TRIMS: usize = 6;
/// So many rows of each side are looked at, the outermost first.
const OUTER_ROWS: usize = 2;
/// A reading with more of its open cells in doubt would take longer to mend than to type.
const MAX_UNSURE: f32 = 0.5;
/// Fewer numbers can obey the rules by luck, so they make a board only on a grid with sides of a usual length.
const BY_LUCK: f32 = 8.0;
const USUAL_SIDE: usize = 8;
/// A pointer, a highlight and the marks of a lost game are unusual looks. Each five blanks excuse one more.
const MAX_VARIANTS: usize = 4;
/// A share of the cells that is too small to matter.
const FEW: f32 = 0.04;
/// On average, the digits of the oddest font are more like their models than this, and letters less.
const MIN_CLARITY: f32 = 0.895;

pub struct Candidate {
    pub grid: Grid,
    pub size: Size,
    pub labelled: Labelled,
}

impl Candidate {
    pub fn read(picture: &Picture, mut grid: Grid, cancel: &CancelToken) -> Option<Self> {
        let mut extensions = 0;
        loop {
            let cells = grid.cells().take_while(|_| !cancel.is_cancelled());
            let sprites: Vec<Sprite> = cells.map(|area| Sprite::of(picture, &area)).collect();
            let this = Self::of(grid, &sprites.iter().collect::<Vec<_>>(), cancel)?;
            let Labelled { looks, tiles, clarity, variants, .. } = &this.labelled;
            // Other sides would not turn letters into digits.
            if *clarity < MIN_CLARITY {
                return Some(this);
            }
            let mut seen = FxHashSet::default();
            let firsts = (0..sprites.len()).filter(|&cell| seen.insert(looks[cell]));
            let known: Vec<_> = firsts.map(|cell| (&sprites[cell], tiles[cell] == Tile::open(0))).collect();
            let may_extend = extensions < MAX_EXTENSIONS && variants.len() <= MAX_VARIANTS;
            grid = if may_extend { extended(picture, &this.grid, &known) } else { this.grid.clone() };
            if grid.sides() == this.grid.sides() {
                return Some(this.trimmed(sprites.iter().collect(), cancel));
            }
            extensions += 1;
        }
    }

    /// Drops outer rows that make the reading worse, such as a counter or coordinates that line up with the cells.
    fn trimmed(self, mut sprites: Vec<&Sprite>, cancel: &CancelToken) -> Self {
        let mut this = self;
        for _ in 0..MAX_TRIMS {
            let Some(trimmed) = this.suspect_sides().into_iter().find_map(|(axis, at)| {
                let kept = this.without_side(axis, at);
                let mut grid = this.grid.clone();
                grid.0[axis] = grid.0[axis][kept.start..=kept.end].to_vec();
                let cells = (0..sprites.len()).filter(|&cell| kept.contains(&this.place(cell)[axis]));
                let sprites: Vec<&Sprite> = cells.map(|cell| sprites[cell]).collect();
                let trimmed = Self::of(grid, &sprites, cancel)?;
                let is_better = trimmed.flaws() < this.flaws() && trimmed.evidence() > this.evidence();
                is_better.then_some((trimmed, sprites))
            }) else {
                break;
            };
            (this, sprites) = trimmed;
        }
        this
    }

    fn of(grid: Grid, sprites: &[&Sprite], cancel: &CancelToken) -> Option<Self> {
        let [width, height] = grid.sides();
        let size = Size::new(width, height)
            .ok()
            .filter(|size| size.area() == sprites.len() && width.min(height) >= MIN_SIDE)?;
        Some(Self { labelled: label(size, &group(sprites)?, cancel), grid, size })
    }

    fn place(&self, cell: usize) -> [usize; 2] {
        [cell % self.size.width(), cell / self.size.width()]
    }

    fn faults(&self) -> impl Iterator<Item = usize> {
        self.labelled.broken.iter().chain(&self.labelled.strange).copied()
    }

    fn flaws(&self) -> f32 {
        FAULT * self.faults().count() as f32 + self.labelled.variants.len() as f32
    }

    /// The outer rows, as an axis and a place on it, in which faults gather or most cells look unusual.
    fn suspect_sides(&self) -> Vec<(usize, usize)> {
        let (sides, all) = (self.grid.sides(), self.faults().count());
        let faults = |&(axis, at): &(usize, usize)| self.faults().filter(|&cell| self.place(cell)[axis] == at).count();
        let ends = |depth: usize| [(0, depth), (0, sides[0] - 1 - depth), (1, depth), (1, sides[1] - 1 - depth)];
        let mut suspects: Vec<_> = (0..OUTER_ROWS).flat_map(ends).collect();
        let unusual = |&(axis, at): &(usize, usize)| {
            self.labelled.variants.iter().flatten().filter(|&&cell| self.place(cell)[axis] == at).count()
        };
        suspects.retain(|side| faults(side) >= (all / 5).max(2) || 3 * unusual(side) > 2 * sides[1 - side.0]);
        suspects
    }

    /// The rows that are left without an outer one, and without the empty page between that and the board.
    fn without_side(&self, axis: usize, at: usize) -> Range<usize> {
        let mut is_used = vec![false; self.grid.sides()[axis]];
        for (cell, &tile) in self.labelled.tiles.iter().enumerate() {
            is_used[self.place(cell)[axis]] |= tile != Tile::open(0);
        }
        if at < OUTER_ROWS {
            (at + 1..is_used.len()).find(|&row| is_used[row]).unwrap_or(at + 1)..is_used.len()
        } else {
            0..(0..at).rfind(|&row| is_used[row]).map_or(at, |row| row + 1)
        }
    }

    /// For each number from 1 up, whether it is in doubt.
    fn numbers(&self) -> impl Iterator<Item = bool> {
        let cells = self.labelled.tiles.iter().zip(&self.labelled.unsure);
        cells.filter(|(tile, _)| tile.number() > Some(0)).map(|(_, &unsure)| unsure)
    }

    /// Of several boards, the one with the highest score is taken.
    pub fn score(&self) -> f32 {
        self.evidence() + if self.faults().count() == 0 { CLEAN_CELL * self.size.area() as f32 } else { 0.0 }
    }

    pub fn evidence(&self) -> f32 {
        self.numbers().filter(|unsure| !unsure).count() as f32 - self.flaws()
    }

    pub fn is_board(&self) -> bool {
        let Labelled { tiles, is_flat, clarity, variants, .. } = &self.labelled;
        let count = |wanted: Tile| tiles.iter().filter(|&&tile| tile == wanted).count();
        let (numbers, unsure) = (self.numbers().count(), self.numbers().filter(|&unsure| unsure).count());
        if numbers == 0 {
            // Only its size tells an untouched board from squared paper.
            return count(Tile::COVERED) == tiles.len()
                && self.is_spotless()
                && super::usual_mines(self.size).is_some();
        }
        // Almost any digits obey the rules among covered cells. It is an opening that shows a game.
        let is_game = count(Tile::open(0)) > 0
            || self.is_spotless() && unsure == 0 && 2 * count(Tile::COVERED) > numbers.max(2 * count(Tile::FLAG));
        let is_large = self.size.width().min(self.size.height()) >= USUAL_SIDE;
        let is_clear = !is_flat && *clarity >= MIN_CLARITY && variants.len() <= MAX_VARIANTS + count(Tile::open(0)) / 5;
        is_game
            && is_clear
            && self.evidence() >= if is_large { 1.0 } else { BY_LUCK }
            && unsure as f32 <= MAX_UNSURE * numbers as f32
    }

    fn is_spotless(&self) -> bool {
        let unsure = self.labelled.unsure.iter().filter(|&&unsure| unsure).count();
        self.faults().count() == 0
            && self.labelled.variants.len() <= 1
            && unsure as f32 <= FEW * self.size.area() as f32
    }

    /// Whether no other grid in the same place need be tried.
    pub fn is_convincing(&self) -> bool {
        self.is_board() && self.labelled.broken.is_empty() && self.score() >= BY_LUCK
    }
}
