//! A layout that is played 64 cells at a time, for grading, which plays a board thousands of times.
//!
//! Knowing the mines, it need not count: a number proves its undecided neighbours exactly when they are all of one
//! kind. The board is covered by patches of 8x8 bits, four cells apart, so that any two numbers which share a cell lie
//! in one patch with all their neighbours. It reaches what the solver's deducer does, in another order.

use std::collections::VecDeque;

use crate::board::{Cell, Minefield, Size};
use crate::solver::{Rule, analyse, bits};
use crate::work::Budget;

/// The 6x6 cells whose neighbours are all in the patch.
const INNER: u64 = 0x007e_7e7e_7e7e_7e00;
/// The 4x4 cells that are in no other patch's centre.
const CENTRE: u64 = 0x0000_3c3c_3c3c_0000;
const LEFT_HALF: u64 = 0x0f0f_0f0f_0f0f_0f0f;
/// An analysis takes as long for each number as trying this many patches.
const WORK_A_RULE: usize = 10;

/// The cells and their neighbours. A cell on the patch's side spills over to the other side.
fn grown(cells: u64) -> u64 {
    let across = cells | cells << 1 | cells >> 1;
    across | across << 8 | across >> 8
}

/// The 3x3 cells around an inner one.
fn around(bit: usize) -> u64 {
    0x07_0707 << (bit - 9)
}

#[derive(Clone, Copy, Default)]
struct Patch {
    on_board: u64,
    mines: u64,
    undecided: u64,
    in_singles: bool,
    in_pairs: bool,
}

impl Patch {
    fn numbers(&self) -> u64 {
        self.on_board & !self.mines & !self.undecided & INNER
    }

    fn proven_by_singles(mut self) -> u64 {
        let before = self.undecided;
        loop {
            let in_doubt = grown(self.undecided & self.mines) & grown(self.undecided & !self.mines);
            let proven = grown(self.numbers() & !in_doubt) & self.undecided;
            if proven == 0 {
                return before ^ self.undecided;
            }
            self.undecided ^= proven;
        }
    }

    /// Two numbers prove the cells that they do not share, where one's are all mines and the other's are all safe.
    /// Once single numbers have run out, they must share a safe cell for that.
    fn proven_by_pairs(&self) -> u64 {
        let (numbers, safe, mines) = (self.numbers(), self.undecided & !self.mines, self.undecided & self.mines);
        let mut proven = 0;
        for shared in bits(safe & CENTRE & grown(numbers)) {
            let mut others = around(shared) & numbers;
            for own in bits(others).map(around) {
                others &= others - 1;
                for theirs in bits(others).map(around) {
                    let against = (own & !theirs & safe) | (theirs & !own & mines);
                    let unshared = (own ^ theirs) & self.undecided;
                    proven |= if (against == 0) | (against == unshared) { unshared } else { 0 };
                }
            }
        }
        proven
    }
}

#[derive(Clone)]
pub struct Patchwork {
    size: Size,
    /// The patches go row by row, within a ring of empty ones.
    patches: Vec<Patch>,
    stride: usize,
    /// Patches that have changed, to be tried with single numbers, and then with pairs.
    singles: VecDeque<usize>,
    pairs: Vec<usize>,
    mines: usize,
    mines_left: usize,
    opened: usize,
    work: usize,
}

impl Patchwork {
    pub fn new(size: Size) -> Self {
        let (across, down) = (size.width().div_ceil(4), size.height().div_ceil(4));
        let stride = across + 2;
        let mut patches = vec![Patch::default(); stride * (down + 2)];
        let lines = |patch: usize, side: usize| (0..8).filter(move |line| (2..side + 2).contains(&(4 * patch + line)));
        for y in 0..down {
            let rows: u64 = lines(y, size.height()).map(|row| 1 << (8 * row)).sum();
            for x in 0..across {
                patches[(y + 1) * stride + x + 1].on_board = lines(x, size.width()).map(|column| rows << column).sum();
            }
        }
        Self {
            size,
            patches,
            stride,
            singles: VecDeque::new(),
            pairs: Vec::new(),
            mines: 0,
            mines_left: 0,
            opened: 0,
            work: 0,
        }
    }

    /// The patch that has `cell` in its centre, and its bit there.
    fn place(&self, cell: Cell) -> (usize, usize) {
        let (x, y) = (usize::from(cell.column), usize::from(cell.row));
        ((y / 4 + 1) * self.stride + x / 4 + 1, (y % 4 + 2) * 8 + x % 4 + 2)
    }

    /// Hands `change` the patch at `index` and the eight around it, each with its view of `cells`.
    #[inline]
    fn spread(&mut self, index: usize, cells: u64, mut change: impl FnMut(&mut Patch, usize, u64)) {
        for (middle, cells) in [(index - self.stride, cells << 32), (index, cells), (index + self.stride, cells >> 32)]
        {
            let views = [(cells & LEFT_HALF) << 4, cells, (cells >> 4) & LEFT_HALF];
            for (step, patch) in self.patches[middle - 1..][..3].iter_mut().enumerate() {
                change(patch, middle - 1 + step, views[step]);
            }
        }
    }

    pub fn lay(&mut self, mines: impl IntoIterator<Item = Cell>) {
        self.patches.iter_mut().for_each(|patch| patch.mines = 0);
        self.mines = mines.into_iter().map(|cell| self.flip(cell)).count();
    }

    fn flip(&mut self, cell: Cell) {
        let (index, bit) = self.place(cell);
        self.spread(index, 1 << bit, |patch, _, cells| patch.mines ^= cells);
    }

    /// A mine and a safe cell change places.
    pub fn swap(&mut self, cells: [Cell; 2]) {
        cells.into_iter().for_each(|cell| self.flip(cell));
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        let (index, bit) = self.place(cell);
        self.patches[index].mines >> bit & 1 == 1
    }

    pub fn minefield(&self) -> Minefield {
        let mines: Vec<bool> = self.size.cells().map(|cell| self.is_mine(cell)).collect();
        Minefield::new(self.size, &mines).expect("the first click is safe")
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn opened(&self) -> usize {
        self.opened
    }

    /// The time that play has taken since the restart, in tries of one patch.
    pub fn work(&self) -> usize {
        self.work
    }

    pub fn is_cleared(&self) -> bool {
        self.opened + self.mines == self.size.area() || self.mines_left == 0
    }

    pub fn restart(&mut self, start: Cell) {
        for patch in &mut self.patches {
            *patch = Patch { undecided: patch.on_board, in_singles: false, in_pairs: false, ..*patch };
        }
        self.singles.clear();
        self.pairs.clear();
        (self.mines_left, self.opened, self.work) = (self.mines, 0, 0);
        self.decide_cell(start);
    }

    /// Opens the safe ones among these cells of a patch, and marks the mines.
    fn decide(&mut self, index: usize, cells: u64) {
        let cells = cells & self.patches[index].undecided;
        let mines = (cells & self.patches[index].mines).count_ones() as usize;
        self.mines_left -= mines;
        self.opened += cells.count_ones() as usize - mines;
        self.wake(index, cells, u64::MAX);
    }

    fn decide_cell(&mut self, cell: Cell) {
        let (index, bit) = self.place(cell);
        self.decide(index, 1 << bit);
    }

    /// Queues the patches in which any of `cells` is undecided, and clears those of them that are `decided`.
    #[inline]
    fn wake(&mut self, index: usize, cells: u64, decided: u64) {
        // Which patches wake cannot be predicted, so nothing branches on it.
        let (mut woken, mut count) = ([0; 16], 0);
        self.spread(index, cells, |patch, index, cells| {
            let wakes = (patch.undecided & cells != 0) & !patch.in_singles;
            patch.undecided &= !(cells & decided);
            patch.in_singles |= wakes;
            woken[count] = index;
            count += usize::from(wakes);
        });
        woken[..count].iter().for_each(|&index| self.singles.push_back(index));
    }

    /// Draws all that single numbers prove within one changed patch. Says whether there was one.
    pub fn advance_by_singles(&mut self) -> bool {
        let Some(index) = self.singles.pop_front() else { return false };
        self.work += 1;
        let proven = self.patches[index].proven_by_singles();
        if proven != 0 {
            self.decide(index, proven);
        }
        let patch = &mut self.patches[index];
        patch.in_singles = false;
        if !std::mem::replace(&mut patch.in_pairs, true) {
            self.pairs.push(index);
        }
        true
    }

    /// Draws all that any two numbers prove now, and nothing that follows from that. Single numbers must have run out.
    pub fn advance_by_all_pairs(&mut self) -> bool {
        let mut proven = Vec::new();
        for index in self.pairs.drain(..) {
            self.patches[index].in_pairs = false;
            proven.extend(Some((index, self.patches[index].proven_by_pairs())).filter(|&(_, cells)| cells != 0));
        }
        proven.iter().for_each(|&(index, cells)| self.decide(index, cells));
        !proven.is_empty()
    }

    /// Decides all that the numbers and the mine total prove. Says whether a safe cell is among that.
    pub fn advance_by_everything(&mut self, budget: &mut Budget) -> bool {
        let live = self.cells(|patch| patch.numbers() & grown(patch.undecided));
        let rules: Vec<Rule> = live.into_iter().map(|number| self.rule(number)).collect();
        let (opened, undecided) = (self.opened, self.size.area() - self.opened - (self.mines - self.mines_left));
        self.work += WORK_A_RULE * rules.len();
        let analysis = analyse(&rules, undecided, self.mines_left as i64, budget);
        let Some(analysis) = analysis.ok().filter(|analysis| analysis.exact) else { return false };
        if [0.0, 1.0].contains(&analysis.free) {
            let untouched = self.cells(|patch| patch.undecided & !grown(patch.numbers()));
            untouched.into_iter().for_each(|cell| self.decide_cell(cell));
        }
        analysis.certain().for_each(|(site, _)| self.decide_cell(self.size.cell(site)));
        self.opened > opened
    }

    /// What a number still demands. A site is a cell's index here.
    fn rule(&self, number: Cell) -> Rule {
        let (site, (index, own)) = (self.size.index(number), self.place(number));
        let cells = around(own) & self.patches[index].undecided;
        let site_of = |bit: usize| site + bit / 8 * self.size.width() + bit % 8 - own / 8 * self.size.width() - own % 8;
        let need = (cells & self.patches[index].mines).count_ones() as i8;
        Rule { site, number: Some(number), need, cells: bits(cells).map(site_of).collect() }
    }

    /// Whether single numbers and pairs would open a cell after a [`Self::swap`] of two that are undecided.
    pub fn would_give_way(&self, cells: [Cell; 2]) -> bool {
        let places = cells.map(|cell| self.place(cell));
        if places.iter().any(|&(index, bit)| self.patches[index].undecided >> bit & 1 == 0) {
            return false;
        }
        let mut board = self.clone();
        board.swap(cells);
        places.into_iter().for_each(|(index, bit)| board.wake(index, 1 << bit, 0));
        while board.opened == self.opened && (board.advance_by_singles() || board.advance_by_all_pairs()) {}
        board.opened > self.opened
    }

    pub fn undecided(&self) -> Vec<Cell> {
        self.cells(|patch| patch.undecided)
    }

    /// The undecided cells that lie beside a number.
    pub fn frontier(&self) -> Vec<Cell> {
        self.cells(|patch| patch.undecided & grown(patch.numbers()))
    }

    /// Lists the cells that `wanted` picks from each patch, row by row.
    fn cells(&self, wanted: impl Fn(&Patch) -> u64) -> Vec<Cell> {
        let (mut cells, mut picked) = (Vec::with_capacity(128), Vec::with_capacity(self.stride));
        for (top, patches) in (0..).step_by(4).zip(self.patches.chunks(self.stride).skip(1)) {
            picked.clear();
            let centres = patches[1..].iter().map(|patch| (wanted(patch) & CENTRE) >> 18);
            picked.extend((0..).step_by(4).zip(centres).filter(|&(_, centre)| centre != 0));
            for row in 0..4 {
                for &(left, centre) in &picked {
                    cells.extend(
                        bits(centre >> (8 * row) & 15).map(|column| Cell::new(left + column as u16, top + row)),
                    );
                }
            }
        }
        cells
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::trial::Trial;
    use super::*;
    use crate::testing::{minefields, seeded};

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn it_reaches_what_a_deducer_does(field in minefields(22, 14), uses_pairs: bool) {
            let size = field.size();
            let (mines, safe): (Vec<Cell>, Vec<Cell>) = size.cells().partition(|&cell| field.is_mine(cell));
            let start = *safe.iter().min_by_key(|&&cell| field.number(cell)).unwrap();
            let (mut trial, mut board) = (Trial::new(size, start), Patchwork::new(size));
            trial.lay(&mines);
            trial.restart();
            trial.play_simply(uses_pairs);
            board.lay(mines);
            board.restart(start);
            while board.advance_by_singles() || (uses_pairs && board.advance_by_all_pairs()) {}
            let undecided: Vec<Cell> = trial.deducer.undecided_sites().map(|site| trial.deducer.cell(site)).collect();
            prop_assert_eq!((board.opened(), board.undecided()), (trial.opened.len(), undecided));
        }
    }
}
