//! Guesses that waiting could not have spared.
//!
//! A *pocket* is a set of uncertain cells that looks the same from outside however its mines lie: it
//! always holds as many, and so does the part of it beside any number, open now or still to be opened.
//! Nothing but opening one of its cells can then tell its layouts apart.

use std::collections::{BTreeMap, BTreeSet};

use super::{Deducer, Layouts, Rule, Solution, analyse};
use crate::board::{Cell, Position};
use crate::work::Budget;

/// More cells than this are the rest of the board, not a pocket.
const MAX_CELLS: usize = 64;
const MAX_TRIALS: usize = 1000;

pub enum Pocket {
    Found(Vec<Cell>),
    Absent,
    /// The search ran out of trials or steps.
    Unknown,
}

struct Search<'a, 'c> {
    position: &'a Position,
    solution: &'a Solution,
    /// Every certain cell is decided here.
    board: Deducer,
    rules: Vec<Rule>,
    /// The cells are in the order in which they joined.
    pocket: Vec<Cell>,
    is_in_pocket: Vec<bool>,
    constant: BTreeMap<Vec<Cell>, bool>,
    trials: usize,
    /// Some question went unanswered, so finding no pocket does not show that there is none.
    gave_up: bool,
    budget: &'a mut Budget<'c>,
}

/// The pocket that holds the uncertain `cell`, if there is one.
pub fn pocket_around(position: &Position, solution: &Solution, cell: Cell, budget: &mut Budget) -> Pocket {
    let mut board = Deducer::of(position);
    for (cells, mine) in [(solution.safe(), false), (solution.mines(), true)] {
        for &cell in cells {
            board.decide(board.site(cell), mine);
        }
    }
    let rules = board.live_numbers().map(|site| board.rule(site)).collect();
    let mut search = Search {
        position,
        solution,
        board,
        rules,
        pocket: Vec::new(),
        is_in_pocket: vec![false; position.size().area()],
        constant: BTreeMap::new(),
        trials: 0,
        gave_up: false,
        budget,
    };
    if search.grows_with(vec![cell]) {
        search.pocket.sort_unstable();
        Pocket::Found(search.pocket)
    } else if search.gave_up {
        Pocket::Unknown
    } else {
        Pocket::Absent
    }
}

fn is_whole(mean: f64) -> bool {
    mean >= 0.5 && (mean - mean.round()).abs() <= 1e-9
}

impl Search<'_, '_> {
    fn is_uncertain(&self, cell: Cell) -> bool {
        self.solution.probability(cell).is_some_and(|chance| chance > 0.0 && chance < 1.0)
    }

    fn holds(&self, cell: Cell) -> bool {
        self.is_in_pocket[self.position.size().index(cell)]
    }

    fn chance(&self, cell: Cell) -> f64 {
        self.solution.probability(cell).unwrap_or(0.0)
    }

    /// Whether some pocket holds these cells as well. If so, that is the pocket now.
    fn grows_with(&mut self, cells: Vec<Cell>) -> bool {
        let (size, before) = (self.position.size(), self.pocket.len());
        cells.iter().for_each(|&cell| self.is_in_pocket[size.index(cell)] = true);
        self.pocket.extend(cells);
        self.trials += 1;
        if self.trials > MAX_TRIALS {
            self.gave_up = true;
        } else if self.pocket.len() <= MAX_CELLS {
            let found = match self.ways_on() {
                Some(ways) => ways.into_iter().any(|more| self.grows_with(more)),
                None => self.sharing_the_total().is_some_and(|more| more.is_empty() || self.grows_with(more)),
            };
            if found {
                return true;
            }
        }
        self.pocket.drain(before..).for_each(|cell| self.is_in_pocket[size.index(cell)] = false);
        false
    }

    /// The ways to blind one of the cells whose numbers would see the pocket vary; `None` where there is none.
    fn ways_on(&mut self) -> Option<Vec<Vec<Cell>>> {
        let size = self.position.size();
        let mut fewest: Option<Vec<Vec<Cell>>> = None;
        // The cells that joined last have the most left to see them.
        for index in (0..self.pocket.len()).rev() {
            for cell in size.neighbours(self.pocket[index]) {
                if self.holds(cell) || self.solution.probability(cell) == Some(1.0) {
                    continue;
                }
                match self.ways_to_blind(cell) {
                    Some(ways) if ways.len() <= 1 => return Some(ways),
                    Some(ways) if fewest.as_ref().is_none_or(|fewest| ways.len() < fewest.len()) => fewest = Some(ways),
                    _ => {}
                }
            }
        }
        fewest
    }

    /// The pocket takes in more of the cell's neighbours, so that its share of them is constant, or the cell itself.
    fn ways_to_blind(&mut self, cell: Cell) -> Option<Vec<Vec<Cell>>> {
        let uncertain = self.position.size().neighbours(cell).filter(|&near| self.is_uncertain(near));
        let (inside, others): (Vec<Cell>, Vec<Cell>) = uncertain.partition(|&near| self.holds(near));
        if self.is_constant(inside.clone()) {
            return None;
        }
        let subset = |bits: usize| {
            others.iter().zip(0..).filter(|&(_, bit)| bits >> bit & 1 == 1).map(|(&near, _)| near).collect()
        };
        // Few subsets have a whole number of mines even on average, and summing is much cheaper than listing them.
        let mut means = vec![inside.iter().map(|&near| self.chance(near)).sum::<f64>()];
        for &near in &others {
            let chance = self.chance(near);
            (0..means.len()).for_each(|without| means.push(means[without] + chance));
        }
        let mut ways: Vec<Vec<Cell>> = (1..means.len()).filter(|&bits| is_whole(means[bits])).map(subset).collect();
        ways.retain(|more| self.is_constant([&inside[..], more].concat()));
        ways.sort_by_key(Vec::len);
        if self.is_uncertain(cell) {
            ways.push(vec![cell]);
        }
        Some(ways)
    }

    /// Whether `cells` hold the same number of mines in every layout.
    fn is_constant(&mut self, mut cells: Vec<Cell>) -> bool {
        let mean: f64 = cells.iter().map(|&cell| self.chance(cell)).sum();
        if !is_whole(mean) {
            return false;
        }
        cells.sort_unstable();
        if let Some(&known) = self.constant.get(&cells) {
            return known;
        }
        // With a whole mean, there are layouts above it only if there are some below.
        let is_constant = (0..mean.round() as i8).all(|mines| self.cannot_hold(&cells, mines));
        self.constant.insert(cells, is_constant);
        is_constant
    }

    /// Whether it is proven that no layout has just so many `mines` in `cells`.
    fn cannot_hold(&mut self, cells: &[Cell], mines: i8) -> bool {
        if self.budget.spend(200 * (self.rules.len() + 1)).is_err() {
            self.gave_up = true;
            return false;
        }
        let sites = cells.iter().map(|&cell| self.board.site(cell)).collect();
        let left = self.position.mines() as i64 - self.board.mines() as i64;
        self.rules.push(Rule { site: 0, number: None, need: mines, cells: sites });
        let supposed = analyse(&self.rules, self.board.undecided(), left, self.budget);
        self.rules.pop();
        self.gave_up |= supposed.as_ref().is_ok_and(|analysis| !analysis.exact);
        supposed.is_err()
    }

    /// Where the pocket's mines vary in number, this returns the other cells whose mines vary too.
    fn sharing_the_total(&mut self) -> Option<Vec<Cell>> {
        // No number sees the pocket vary, so its share of each is a rule of its own.
        let split = self.rules.iter().flat_map(|rule| {
            [true, false].map(|inside| {
                let mut part = rule.clone();
                part.cells.retain(|site| self.holds(self.board.cell(*site)) == inside);
                let chances = part.cells.iter().filter_map(|&site| self.solution.probability(self.board.cell(site)));
                Rule { need: chances.sum::<f64>().round() as i8, ..part }
            })
        });
        let rules: Vec<Rule> = split.filter(|rule| !rule.cells.is_empty()).collect();
        let layouts = Layouts::new(&rules, self.budget).ok()?;
        self.gave_up |= !layouts.is_complete();
        let steady: BTreeSet<Cell> = layouts.steady_cells().map(|site| self.board.cell(site)).collect();
        if self.pocket.iter().all(|cell| steady.contains(cell)) {
            return Some(Vec::new());
        }
        let varying = self.position.size().cells().filter(|&cell| self.is_uncertain(cell) && !steady.contains(&cell));
        Some(varying.filter(|&cell| !self.holds(cell)).take(MAX_CELLS).collect())
    }
}
