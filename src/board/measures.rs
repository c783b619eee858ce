//! How much work a board is, and how much of it is done.

use super::{Cell, Minefield, Size, Spec};

const NO_GROUP: u32 = u32::MAX;

/// Connected groups of cells, diagonals included.
pub(super) struct Groups {
    size: Size,
    group_of: Vec<u32>,
    pub count: usize,
}

impl Groups {
    fn new(size: Size, belongs: impl Fn(Cell) -> bool) -> Self {
        let mut group_of = vec![NO_GROUP; size.area()];
        let (mut count, mut pending) = (0, Vec::new());
        for first in size.cells() {
            if group_of[size.index(first)] != NO_GROUP || !belongs(first) {
                continue;
            }
            group_of[size.index(first)] = count;
            pending.push(first);
            while let Some(cell) = pending.pop() {
                for near in size.neighbours(cell) {
                    if group_of[size.index(near)] == NO_GROUP && belongs(near) {
                        group_of[size.index(near)] = count;
                        pending.push(near);
                    }
                }
            }
            count += 1;
        }
        Self { size, group_of, count: count as usize }
    }

    pub fn openings(field: &Minefield) -> Self {
        Self::new(field.size(), |cell| field.number(cell) == Some(0))
    }

    pub fn of(&self, cell: Cell) -> Option<usize> {
        Some(self.group_of[self.size.index(cell)]).filter(|&group| group != NO_GROUP).map(|group| group as usize)
    }
}

/// A safe cell that no opening uncovers, so it costs a click of its own.
pub(super) fn is_lone(field: &Minefield, cell: Cell) -> bool {
    field.number(cell).is_some_and(|number| number > 0)
        && field.size().neighbours(cell).all(|near| field.number(near) != Some(0))
}

/// Connected groups of lone cells.
pub fn islands(field: &Minefield) -> usize {
    Groups::new(field.size(), |cell| is_lone(field, cell)).count
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Measures {
    /// 3BV: the fewest left clicks that clear the board.
    pub bbbv: usize,
    pub solved_bbbv: usize,
    pub openings: usize,
}

impl Measures {
    /// 3BV/s. It is not finite for a game that took no time.
    pub fn speed(self, time_ms: u64) -> f64 {
        self.solved_bbbv as f64 * 1000.0 / time_ms as f64
    }

    /// IOE: the share of the clicks that were needed.
    pub fn efficiency(self, clicks: u32) -> f64 {
        self.solved_bbbv as f64 / f64::from(clicks)
    }

    /// How long the whole board would have taken at this pace.
    pub fn estimated_ms(self, time_ms: u64) -> Option<u64> {
        (self.solved_bbbv > 0).then(|| (time_ms as f64 * self.bbbv as f64 / self.solved_bbbv as f64).round() as u64)
    }

    /// Seconds squared over solved 3BV.
    pub fn rqp(self, time_ms: u64) -> f64 {
        (time_ms as f64 / 1000.0).powi(2) / self.solved_bbbv as f64
    }

    /// The ranking sites' score, which they define for their three levels only.
    pub fn stnb(self, spec: Spec, time_ms: u64) -> Option<f64> {
        let factor = match (spec.size().width(), spec.size().height(), spec.mines()) {
            (8, 8, 10) => 36.0,
            (16, 16, 40) => 162.0,
            (30, 16, 99) => 435.0,
            _ => return None,
        };
        let solved = self.solved_bbbv as f64;
        let score = factor * solved / (time_ms as f64 / 1000.0).powf(1.7) * (solved / self.bbbv as f64).sqrt();
        Some(if self.solved_bbbv == 0 { 0.0 } else { score })
    }

    pub fn new(field: &Minefield, is_open: impl Fn(Cell) -> bool) -> Self {
        let mut count = SolvedCount::new(field, &is_open);
        let solved_bbbv = count.solved;
        field.size().cells().filter(|&cell| !is_open(cell)).for_each(|cell| count.open(cell));
        Self { bbbv: count.solved, solved_bbbv, openings: count.openings.count }
    }
}

/// Solved 3BV, kept up to date as cells open and close.
pub struct SolvedCount<'f> {
    field: &'f Minefield,
    openings: Groups,
    covered_in_opening: Vec<usize>,
    pub solved: usize,
}

impl<'f> SolvedCount<'f> {
    pub fn new(field: &'f Minefield, is_open: impl Fn(Cell) -> bool) -> Self {
        let openings = Groups::openings(field);
        let mut covered_in_opening = vec![0; openings.count];
        for opening in field.size().cells().filter_map(|cell| openings.of(cell)) {
            covered_in_opening[opening] += 1;
        }
        let mut count = Self { field, openings, covered_in_opening, solved: 0 };
        field.size().cells().filter(|&cell| is_open(cell)).for_each(|cell| count.open(cell));
        count
    }

    pub fn open(&mut self, cell: Cell) {
        self.solved += usize::from(match self.openings.of(cell) {
            Some(opening) => {
                self.covered_in_opening[opening] -= 1;
                self.covered_in_opening[opening] == 0
            }
            None => is_lone(self.field, cell),
        });
    }

    pub fn cover(&mut self, cell: Cell) {
        self.solved -= usize::from(match self.openings.of(cell) {
            Some(opening) => {
                self.covered_in_opening[opening] += 1;
                self.covered_in_opening[opening] == 1
            }
            None => is_lone(self.field, cell),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bbbv_counts_openings_and_lone_cells() {
        let field = Minefield::read(&b"..*.*..\n..*.*.."[..]).unwrap();
        let measures = Measures::new(&field, |cell| cell.column < 2 || cell == Cell::new(3, 0));
        assert_eq!(measures, Measures { bbbv: 4, solved_bbbv: 2, openings: 2 });
    }
}
