//! A layout, played by logic from its first click.

use crate::board::{Cell, Minefield, Size};
use crate::solver::{Deducer, Site};
use crate::work::Budget;

pub struct Trial {
    start: Site,
    untouched: Deducer,
    pub deducer: Deducer,
    is_mine: Vec<bool>,
    numbers: Vec<u8>,
    mines: usize,
    /// Every cell opened so far.
    pub opened: Vec<Site>,
}

impl Trial {
    pub fn new(size: Size, start: Cell) -> Self {
        let deducer = Deducer::new(size);
        Self {
            start: deducer.site(start),
            is_mine: vec![false; deducer.sites()],
            numbers: vec![0; deducer.sites()],
            mines: 0,
            opened: Vec::new(),
            untouched: deducer.clone(),
            deducer,
        }
    }

    pub fn lay(&mut self, mines: &[Cell]) {
        self.is_mine.fill(false);
        self.numbers.fill(0);
        self.mines = 0;
        for &cell in mines {
            self.flip(self.deducer.site(cell));
        }
    }

    /// Adds or removes a mine. The deducer is not told.
    pub fn flip(&mut self, site: Site) {
        self.is_mine[site] ^= true;
        let change = if self.is_mine[site] { 1 } else { -1 };
        self.mines = self.mines.wrapping_add_signed(change.into());
        for near in self.deducer.around(site) {
            self.numbers[near] = self.numbers[near].wrapping_add_signed(change);
        }
    }

    pub fn is_mine(&self, site: Site) -> bool {
        self.is_mine[site]
    }

    /// The mines around `site`.
    pub fn number(&self, site: Site) -> u8 {
        self.numbers[site]
    }

    pub fn mines(&self) -> usize {
        self.mines
    }

    pub fn restart(&mut self) {
        self.deducer.clone_from(&self.untouched);
        self.opened.clear();
        self.deducer.decide(self.start, false);
    }

    /// Opens all that one number at a time, or with `uses_pairs` two, can prove safe.
    pub fn play_simply(&mut self, uses_pairs: bool) {
        loop {
            while let Some(site) = self.deducer.safe.pop() {
                self.deducer.open(site, self.numbers[site]);
                self.opened.push(site);
            }
            if !(if uses_pairs { self.deducer.advance() } else { self.deducer.advance_by_one_number() }) {
                return;
            }
        }
    }

    /// Whether every safe cell can be proven, by any logic at all.
    pub fn can_be_cleared(&mut self, budget: &mut Budget) -> bool {
        self.restart();
        loop {
            self.play_simply(true);
            if self.opened.len() + self.mines == self.deducer.size().area() {
                return true;
            }
            let Ok(analysis) = self.deducer.analyse(self.mines, budget) else { return false };
            if analysis.free == 0.0 {
                self.deducer.decide_untouched(false);
            }
            analysis.certain().for_each(|(site, mine)| self.deducer.decide(site, mine));
            if self.deducer.safe.is_empty() {
                return false;
            }
        }
    }

    pub fn minefield(&self) -> Minefield {
        let size = self.deducer.size();
        let mines: Vec<bool> = size.cells().map(|cell| self.is_mine[self.deducer.site(cell)]).collect();
        Minefield::new(size, &mines).expect("the first click is safe")
    }
}
