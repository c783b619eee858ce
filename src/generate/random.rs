//! Uniformly random layouts that spare the first click.

use super::{Dice, FirstClick};
use crate::board::{Cell, Minefield, Spec};

/// The cells that may hold a mine. After a deal, the first of them do.
pub struct Deck {
    spec: Spec,
    cells: Vec<Cell>,
}

/// Whether `start` and all its neighbours can be safe.
pub fn has_room_for_opening(spec: Spec, start: Cell) -> bool {
    spec.safe_cells() > spec.size().neighbours(start).count()
}

impl Deck {
    pub fn new(spec: Spec, start: Cell, first_click: FirstClick) -> Self {
        let spared = u16::from(first_click == FirstClick::Opening && has_room_for_opening(spec, start));
        Self { spec, cells: spec.size().cells().filter(|cell| cell.distance(start) > spared).collect() }
    }

    pub fn deal(&mut self, dice: &mut Dice) {
        for drawn in 0..self.spec.mines() {
            let pick = drawn + dice.below(self.cells.len() - drawn);
            self.cells.swap(drawn, pick);
        }
    }

    /// Returns `None` where the first click spares the whole board.
    pub fn any_cell(&self, dice: &mut Dice) -> Option<Cell> {
        self.cells.get(dice.below(self.cells.len())).copied()
    }

    pub fn mines(&self) -> &[Cell] {
        &self.cells[..self.spec.mines()]
    }

    pub fn minefield(&self) -> Minefield {
        let size = self.spec.size();
        let mut mines = vec![false; size.area()];
        for &cell in self.mines() {
            mines[size.index(cell)] = true;
        }
        Minefield::new(size, &mines).expect("the first click is safe")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_but_the_spared_ones_is_as_likely_a_mine() {
        let (spec, start) = (Spec::of(5, 4, 4).unwrap(), Cell::new(0, 1));
        for (first_click, spared) in [(FirstClick::Opening, 1), (FirstClick::Safe, 0)] {
            let mut counts = [0.0; 20];
            for seed in 0..20_000 {
                let mut deck = Deck::new(spec, start, first_click);
                deck.deal(&mut Dice::new(seed));
                deck.mines().iter().for_each(|&cell| counts[spec.size().index(cell)] += 1.0);
            }
            let free = spec.size().cells().filter(|cell| cell.distance(start) > spared).count() as f64;
            for (cell, count) in spec.size().cells().zip(counts) {
                let expected = if cell.distance(start) > spared { 80_000.0 / free } else { 0.0 };
                assert!((count - expected).abs() <= 4.0 * expected.sqrt(), "{cell}: {count} for {expected}");
            }
        }
    }
}
