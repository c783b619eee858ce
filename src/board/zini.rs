//! ZiNi: a greedy estimate of the fewest clicks that clear a board with flags and chords.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::measures::{Groups, is_lone};
use super::{Cell, Minefield};

struct Run<'a> {
    field: &'a Minefield,
    openings: Groups,
    is_lone: Vec<bool>,
    /// A safe cell is done once it is open, and a mine once it is flagged.
    is_done: Vec<bool>,
    /// Cells whose premium was not negative when last seen. Ties go to the lowest column, then row.
    best: BinaryHeap<(i32, Reverse<Cell>)>,
    changed: Vec<Cell>,
    clicks: Vec<Cell>,
}

pub fn zini(field: &Minefield) -> usize {
    zini_path(field).len()
}

/// The clicks that ZiNi counts, in order. One on a mine flags it, and one on an open cell chords.
pub fn zini_path(field: &Minefield) -> Vec<Cell> {
    let size = field.size();
    let mut run = Run {
        field,
        openings: Groups::openings(field),
        is_lone: size.cells().map(|cell| is_lone(field, cell)).collect(),
        is_done: vec![false; size.area()],
        best: BinaryHeap::new(),
        changed: Vec::new(),
        clicks: Vec::new(),
    };
    size.cells().for_each(|cell| run.offer(cell));
    let mut in_order =
        (0..size.width() as u16).flat_map(|column| (0..size.height() as u16).map(move |row| Cell::new(column, row)));
    loop {
        if let Some(cell) = run.take_best() {
            run.chord(cell);
        } else if let Some(cell) = in_order
            .find(|&cell| run.is_covered(cell) && (run.is_lone[size.index(cell)] || field.number(cell) == Some(0)))
        {
            run.click(cell);
        } else {
            return run.clicks;
        }
        let touched = run.changed.drain(..).flat_map(|cell| size.neighbours(cell).chain([cell]));
        let mut near: Vec<Cell> = touched.filter(|&cell| field.number(cell) > Some(0)).collect();
        near.sort_unstable();
        near.dedup();
        near.into_iter().for_each(|cell| run.offer(cell));
    }
}

impl Run<'_> {
    fn is_covered(&self, cell: Cell) -> bool {
        !self.is_done[self.field.size().index(cell)]
    }

    /// The clicks that chording here would save. A 0 or a mine saves none.
    fn premium(&self, cell: Cell) -> i32 {
        if self.field.number(cell).is_none_or(|number| number == 0) {
            return -1;
        }
        let size = self.field.size();
        let covered = size.neighbours(cell).chain([cell]).filter(|&near| self.is_covered(near));
        let (mut gain, mut openings) = (0, arrayvec::ArrayVec::<usize, 8>::new());
        for near in covered {
            gain += i32::from(self.is_lone[size.index(near)]) - i32::from(self.field.is_mine(near) || near == cell);
            openings.extend(self.openings.of(near).filter(|opening| !openings.contains(opening)));
        }
        gain + openings.len() as i32 - 1
    }

    fn offer(&mut self, cell: Cell) {
        let premium = self.premium(cell);
        self.best.extend((premium >= 0).then_some((premium, Reverse(cell))));
    }

    fn take_best(&mut self) -> Option<Cell> {
        loop {
            let (premium, Reverse(cell)) = self.best.pop()?;
            if premium == self.premium(cell) {
                return Some(cell);
            }
        }
    }

    /// Opens or flags a cell, unless that is done already.
    fn click(&mut self, cell: Cell) {
        if self.is_covered(cell) {
            self.clicks.push(cell);
        }
        self.flood(vec![cell]);
    }

    fn chord(&mut self, cell: Cell) {
        let (field, around) = (self.field, self.field.size().neighbours(cell));
        around.clone().filter(|&near| field.is_mine(near)).chain([cell]).for_each(|clicked| self.click(clicked));
        self.clicks.push(cell);
        self.flood(around.collect());
    }

    fn flood(&mut self, mut pending: Vec<Cell>) {
        while let Some(cell) = pending.pop() {
            if !std::mem::replace(&mut self.is_done[self.field.size().index(cell)], true) {
                self.changed.push(cell);
                if self.field.number(cell) == Some(0) {
                    pending.extend(self.field.size().neighbours(cell).filter(|&near| self.is_covered(near)));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chords_count_only_where_they_save_clicks() {
        // Around a lone mine: open an edge, flag, chord it, then chord two more edges.
        for (rows, clicks) in [("...", 1), (".*.", 2), ("...\n.*.\n...", 5)] {
            assert_eq!(zini(&Minefield::read(rows.as_bytes()).unwrap()), clicks, "{rows}");
        }
    }
}
