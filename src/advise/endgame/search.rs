//! How many of a set of layouts the best play wins.
//!
//! A move splits the layouts in which its cell is safe by the number that it shows, and wins what the best play wins of
//! each part. A cell that is safe in all of them is opened without a second thought. Moves are tried in the order of the
//! families that they spare, since no move can win more than those, and each is dropped once it cannot beat the best.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::layouts::{Cells, LayoutTable, MINE};
use crate::generate::Dice;
use crate::work::{Budget, Exhausted};

/// The table of known sets starts anew at this size, which is some 100 MiB.
const MOST_REMEMBERED: usize = 3_000_000;
const STEPS_A_SET: usize = 60;
const STEPS_A_LAYOUT: usize = 4;

#[derive(Clone, Copy)]
enum Known {
    Exactly(u32),
    AtMost(u32),
}

pub struct Search<'a, 'c, const WORDS: usize> {
    layouts: &'a LayoutTable<WORDS>,
    /// With a limit, only so many moves are tried in a large set, and the answer may be too low.
    breadth: Breadth,
    /// A set is known by the sum of its layouts' keys.
    keys: Vec<u64>,
    known: FxHashMap<u64, Known>,
    /// The sets along the current line of play, each as a range of this list of layouts.
    stack: Vec<u32>,
    /// Their moves are stacked likewise, each as the families that it spares and its cell.
    moves: Vec<(u32, u32)>,
    /// Scratch, with an entry for each cell.
    mined: Vec<u32>,
    budget: &'a mut Budget<'c>,
}

#[derive(Clone, Copy)]
pub struct Breadth {
    pub first: usize,
    pub later: usize,
}

impl<'a, 'c, const WORDS: usize> Search<'a, 'c, WORDS> {
    /// What it costs to go over one layout's mines, of which several words are taken at a time.
    const STEPS_A_MASK: usize = STEPS_A_LAYOUT + 3 * (WORDS - 1) / 4;

    pub fn new(layouts: &'a LayoutTable<WORDS>, cells: usize, breadth: Breadth, budget: &'a mut Budget<'c>) -> Self {
        let mut dice = Dice::new(0);
        let keys = layouts.mines.iter().map(|_| dice.bits()).collect();
        let stack = (0..layouts.mines.len() as u32).collect();
        Self {
            layouts,
            breadth,
            keys,
            known: FxHashMap::default(),
            stack,
            moves: Vec::new(),
            mined: vec![0; cells],
            budget,
        }
    }

    /// First moves with the layouts that each wins, the best first. `wanted` are among them, however poor.
    pub fn first_moves(&mut self, wanted: &[usize]) -> Result<Vec<(usize, u32)>, Exhausted> {
        let (all, cells) = (0..self.layouts.mines.len(), Cells::of(0..self.mined.len()));
        let mut values: Vec<(usize, u32)> = Vec::new();
        let listed = self.list_moves(all.clone(), cells);
        let mut best = 0;
        let mut tried = 0;
        for index in listed {
            let (spared, cell) = (self.moves[index].0, self.moves[index].1 as usize);
            let is_safe = !self.layouts.shown(cell).contains(&MINE);
            if spared > best && tried < self.breadth.first && (is_safe || self.tells_something(all.clone(), cell)) {
                tried += 1;
                let wins = self.after(all.clone(), cell, cells, best)?;
                if wins > best {
                    best = wins;
                    values.push((cell, wins));
                }
                if is_safe {
                    break;
                }
            }
        }
        // Where no cell can tell anything, one layout is as good as another.
        let last_resort = if values.is_empty() { self.moves.first().map(|&(_, cell)| cell as usize) } else { None };
        for &cell in last_resort.iter().chain(wanted) {
            if values.iter().all(|&(known, _)| known != cell) {
                values.push((cell, self.after(all.clone(), cell, cells, 0)?));
            }
        }
        values.sort_by_key(|&(_, wins)| Reverse(wins));
        Ok(values)
    }

    fn tells_something(&self, set: Range<usize>, cell: usize) -> bool {
        let shown = self.layouts.shown(cell);
        let mut numbers = self.stack[set].iter().map(|&layout| shown[layout as usize]).filter(|&number| number != MINE);
        numbers.next().is_some_and(|first| numbers.any(|number| number != first))
    }

    /// Adds those of `cells` to the moves, the most promising first.
    fn list_moves(&mut self, set: Range<usize>, cells: Cells<WORDS>) -> Range<usize> {
        let LayoutTable { mines, family, .. } = self.layouts;
        let mut families = 0;
        for members in self.stack[set].chunk_by(|&a, &b| family[a as usize] == family[b as usize]) {
            families += 1;
            let in_all = members.iter().fold(cells, |in_all, &layout| in_all.and(mines[layout as usize]));
            in_all.each(|cell| self.mined[cell] += 1);
        }
        let first = self.moves.len();
        cells.each(|cell| self.moves.push((families - std::mem::take(&mut self.mined[cell]), cell as u32)));
        self.moves[first..].sort_unstable_by_key(|&(spared, cell)| (Reverse(spared), Reverse(cell)));
        first..self.moves.len()
    }

    /// The layouts of `set` that are won, if they are more than `floor`; otherwise some bound that is no more than that.
    /// `cells` are those that may still be worth opening.
    fn wins(
        &mut self,
        set: Range<usize>,
        families: u32,
        mut cells: Cells<WORDS>,
        floor: u32,
    ) -> Result<u32, Exhausted> {
        if families == 1 || families <= floor {
            return Ok(families);
        }
        self.budget.spend(STEPS_A_SET + Self::STEPS_A_MASK * set.len())?;
        let (mut key, mut in_any, mut in_all) = (0u64, Cells::NONE, cells);
        for &layout in &self.stack[set.clone()] {
            let mines = self.layouts.mines[layout as usize];
            (key, in_any, in_all) = (key.wrapping_add(self.keys[layout as usize]), in_any.or(mines), in_all.and(mines));
        }
        cells = cells.without(in_all);
        let mut telling = None;
        cells.without(in_any).each(|cell| {
            if telling.is_none() {
                cells.flip(cell);
                telling = Some(cell).filter(|&cell| self.tells_something(set.clone(), cell));
            }
        });
        if set.len() == 2 {
            return Ok(1 + u32::from(telling.is_some()));
        }
        match self.known.get(&key) {
            Some(&Known::Exactly(wins)) => return Ok(wins),
            Some(&Known::AtMost(wins)) if wins <= floor => return Ok(wins),
            _ => {}
        }
        let wins = match telling {
            Some(cell) => self.after(set, cell, cells, floor)?,
            None => self.best_guess(set, cells, floor)?,
        };
        if self.known.len() == MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, if wins > floor { Known::Exactly(wins) } else { Known::AtMost(wins) });
        Ok(wins)
    }

    fn best_guess(&mut self, set: Range<usize>, mut cells: Cells<WORDS>, floor: u32) -> Result<u32, Exhausted> {
        self.budget.spend(2 * STEPS_A_SET + Self::STEPS_A_MASK * set.len())?;
        let listed = self.list_moves(set.clone(), cells);
        let (mut best, mut tried) = (1, 0);
        for index in listed.clone() {
            let (spared, cell) = (self.moves[index].0, self.moves[index].1 as usize);
            if tried == self.breadth.later {
                break;
            } else if spared <= best.max(floor) {
                best = best.max(spared);
                break;
            } else if self.tells_something(set.clone(), cell) {
                tried += 1;
                best = best.max(self.after(set.clone(), cell, cells, best.max(floor))?);
            } else {
                // The cell tells nothing in any smaller set either.
                cells.flip(cell);
            }
        }
        self.moves.truncate(listed.start);
        Ok(best)
    }

    /// Counts as [`Self::wins`] does, where `cell` is opened first.
    fn after(&mut self, set: Range<usize>, cell: usize, cells: Cells<WORDS>, floor: u32) -> Result<u32, Exhausted> {
        self.budget.spend(STEPS_A_SET + STEPS_A_LAYOUT * set.len())?;
        let (shown, family) = (self.layouts.shown(cell), &self.layouts.family);
        let (mut sizes, mut families, mut last_family) = ([0; 10], [0; 10], [u32::MAX; 10]);
        for &layout in &self.stack[set.clone()] {
            let (number, family) = (usize::from(shown[layout as usize]), family[layout as usize]);
            sizes[number] += 1;
            families[number] += u32::from(std::mem::replace(&mut last_family[number], family) != family);
        }
        let top = self.stack.len();
        let mut ends = [top; 10];
        for number in 1..10 {
            ends[number] = ends[number - 1] + sizes[number - 1];
        }
        self.stack.resize(top + set.len(), 0);
        for index in set {
            let layout = self.stack[index];
            let end = &mut ends[usize::from(shown[layout as usize])];
            self.stack[*end] = layout;
            *end += 1;
        }

        let cells = cells.without(Cells::of([cell]));
        let mut most: u32 = families[..9].iter().sum();
        // The largest part is the likeliest to show that the move fails.
        while most > floor
            && let Some(number) = (0..9).filter(|&number| families[number] > 1).max_by_key(|&number| families[number])
        {
            let own = std::mem::take(&mut families[number]);
            let others = most - own;
            most = others
                + self.wins(ends[number] - sizes[number]..ends[number], own, cells, floor.saturating_sub(others))?;
        }
        self.stack.truncate(top);
        Ok(most)
    }
}
