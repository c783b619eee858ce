//! Listing every layout of some cells.

use rustc_hash::FxHashMap;

use crate::advise::coin_toss::CoinToss;
use crate::advise::prospect::Prospect;
use crate::solver::{Rule, Site, bits};
use crate::work::{Budget, Exhausted};

/// A bit for each of up to 64 × `WORDS` cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cells<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Cells<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn of(indexes: impl IntoIterator<Item = usize>) -> Self {
        let mut cells = Self::NONE;
        indexes.into_iter().for_each(|index| cells.flip(index));
        cells
    }

    pub fn flip(&mut self, index: usize) {
        self.0[index / 64] ^= 1 << (index % 64);
    }

    pub fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn each(self, mut visit: impl FnMut(usize)) {
        for (word, set) in self.0.into_iter().enumerate() {
            bits(set).for_each(|bit| visit(64 * word + bit));
        }
    }
}

/// What a cell shows where it is a mine.
pub const MINE: u8 = 9;

/// The layouts fall into *families*, of which no play can win more than one member, because every cell that is safe in
/// two of them shows the same number in both. Members stand side by side.
pub struct LayoutTable<const WORDS: usize> {
    pub mines: Vec<Cells<WORDS>>,
    pub family: Vec<u32>,
    /// Each cell in turn lists what it shows in each layout, apart from the mines that are known.
    numbers: Vec<u8>,
}

impl<const WORDS: usize> LayoutTable<WORDS> {
    /// Lists the layouts of `sites`, which hold `mines` and all the undecided cells of the numbers beside them. The
    /// sites on the frontier come first. The search gives up after `most` layouts.
    pub fn list(
        prospect: &Prospect,
        sites: &[Site],
        mines: usize,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let index: FxHashMap<Site, usize> = sites.iter().copied().zip(0..).collect();
        let mut found = Listing::new(prospect, sites, most).run(mines, budget)?;
        budget.spend(4 * found.len() * sites.len())?;

        // Layouts that a coin toss turns into each other are sorted together, and then checked.
        let cells = |sites: &[Site]| sites.iter().map(|site| index.get(site).copied()).collect::<Option<Vec<_>>>();
        let tosses = sites.iter().flat_map(|&site| CoinToss::at(prospect, site, 6));
        let tosses: Vec<[Vec<usize>; 3]> = tosses
            .filter_map(|toss| Some([cells(&toss.sides[0])?, cells(&toss.sides[1])?, cells(&toss.witnesses)?]))
            .collect();
        budget.spend(4 * found.len() * tosses.len())?;
        let plainest = |&layout: &Cells<WORDS>| {
            let mut layout = layout;
            for [a, b, witnesses] in &tosses {
                if !a.iter().any(|&cell| layout.has(cell)) && b.iter().chain(witnesses).all(|&cell| layout.has(cell)) {
                    a.iter().chain(b).for_each(|&cell| layout.flip(cell));
                }
            }
            layout
        };
        found.sort_by_cached_key(plainest);

        let neighbours =
            |&site: &Site| prospect.board.around(site).iter().filter_map(|near| index.get(near).copied()).collect();
        let neighbours: Vec<Vec<usize>> = sites.iter().map(neighbours).collect();
        let count = found.len();
        let mut numbers = vec![0; sites.len() * count];
        for (at, layout) in found.iter().enumerate() {
            layout.each(|mine| neighbours[mine].iter().for_each(|&near| numbers[near * count + at] += 1));
            layout.each(|mine| numbers[mine * count + at] = MINE);
        }
        let family = families(&numbers, count);
        Ok(Self { mines: found, family, numbers })
    }

    /// What `cell` shows in each layout.
    pub fn shown(&self, cell: usize) -> &[u8] {
        &self.numbers[cell * self.mines.len()..][..self.mines.len()]
    }
}

/// Returns the first member of each layout's family. A layout joins one if it looks like every member so far.
fn families(numbers: &[u8], count: usize) -> Vec<u32> {
    let shown_in = |layout: usize| numbers.iter().skip(layout).step_by(count).copied();
    // What each cell shows in the members in which it is safe.
    let (mut first, mut common) = (0, vec![MINE; numbers.len() / count]);
    let join = |layout: usize| {
        if !shown_in(layout).zip(&common).all(|(own, &theirs)| own == theirs || own == MINE || theirs == MINE) {
            first = layout as u32;
            common.fill(MINE);
        }
        common.iter_mut().zip(shown_in(layout)).for_each(|(theirs, own)| *theirs = own.min(*theirs));
        first
    };
    (0..count).map(join).collect()
}

/// A depth-first search, a cell at a time.
struct Listing<const WORDS: usize> {
    /// Each undecided cell lists the numbers that see it.
    rules_of: Vec<Vec<usize>>,
    /// Each number still needs so many mines, and has so many cells left.
    rules: Vec<(i8, i8)>,
    most: usize,
}

impl<const WORDS: usize> Listing<WORDS> {
    fn new(prospect: &Prospect, sites: &[Site], most: usize) -> Self {
        let board = &prospect.board;
        let (mut numbers, mut rules) = (FxHashMap::default(), Vec::new());
        let mut rule_at = |site: Site| {
            *numbers.entry(site).or_insert_with(|| {
                let Rule { need, cells, .. } = board.rule(site);
                rules.push((need, cells.len() as i8));
                rules.len() - 1
            })
        };
        let undecided = sites.iter().take_while(|&&site| prospect.is_undecided(site));
        let rules_of = undecided.map(|&site| {
            board.around(site).into_iter().filter(|&near| board.is_live(near)).map(&mut rule_at).collect()
        });
        Self { rules_of: rules_of.collect(), rules, most }
    }

    /// Says whether every number can still be met.
    fn place(&mut self, cell: usize, is_mine: bool, sign: i8) -> bool {
        let mut fits = true;
        for &rule in &self.rules_of[cell] {
            let (need, left) = &mut self.rules[rule];
            (*need, *left) = (*need - sign * i8::from(is_mine), *left - sign);
            fits &= (0..=*left).contains(need);
        }
        fits
    }

    fn run(mut self, mut mines: usize, budget: &mut Budget) -> Result<Vec<Cells<WORDS>>, Exhausted> {
        let (mut found, mut layout, mut placed) = (Vec::new(), Cells::NONE, 0);
        let cells = self.rules_of.len();
        let mut fits = true;
        loop {
            budget.spend(8)?;
            if fits && mines <= cells - placed {
                if placed < cells {
                    fits = self.place(placed, false, 1);
                    placed += 1;
                    continue;
                } else if found.len() == self.most {
                    return Err(Exhausted);
                }
                found.push(layout);
            }
            // Go back to the last safe cell that can become a mine.
            loop {
                let Some(last) = placed.checked_sub(1) else { return Ok(found) };
                let was_mine = layout.has(last);
                self.place(last, was_mine, -1);
                if !was_mine && mines > 0 {
                    (fits, mines) = (self.place(last, true, 1), mines - 1);
                    layout.flip(last);
                    break;
                }
                if was_mine {
                    layout.flip(last);
                    mines += 1;
                }
                placed = last;
            }
        }
    }
}
