//! Positions with so few layouts that play can be searched to its end.

mod layouts;
mod search;

use rustc_hash::FxHashSet;
pub use search::Breadth;

use super::Scores;
use super::prospect::Prospect;
use super::style::Limit;
use crate::solver::{self, Rule, Site};
use crate::work::{Budget, CancelToken};
use layouts::LayoutTable;
use search::Search;

const MANY_CELLS: usize = 256;
const MOST_CELLS: usize = 5120;
const STACK_BYTES: usize = MOST_CELLS * (32 << 10);
/// A larger island is not searched.
const ISLAND_CELLS: usize = 32;

/// Cells that can be played without a look at any other.
pub struct Endgame {
    /// The frontier comes first, then the other undecided cells, and then the safe ones.
    sites: Vec<Site>,
    mines: usize,
}

impl Endgame {
    fn whole(prospect: &Prospect) -> Self {
        let free = prospect.board.undecided_sites().filter(|&site| !prospect.is_on_frontier(site));
        // A safe cell that tells nothing matters only as a first move, and one such is enough.
        let safe = prospect.board.safe.iter().copied().enumerate();
        let safe = safe
            .filter(|&(index, site)| index == 0 || !prospect.undecided_around(site).is_empty())
            .map(|(_, site)| site);
        Self {
            sites: prospect.frontier.iter().copied().chain(free).chain(safe).collect(),
            mines: prospect.mines_left(),
        }
    }

    /// A few cells that are cut off from the rest, and always hold as many mines. No cell may be safe.
    pub fn island(prospect: &Prospect, budget: &mut Budget) -> Option<Self> {
        let board = &prospect.board;
        let mut seen = FxHashSet::default();
        for &first in &prospect.frontier {
            let (mut sites, mut numbers) = (Vec::from_iter(seen.insert(first).then_some(first)), Vec::new());
            let (mut next, mut is_closed) = (0, true);
            while let Some(&site) = sites.get(next) {
                next += 1;
                for near in board.around(site) {
                    if prospect.is_on_frontier(near) && seen.insert(near) {
                        sites.push(near);
                    } else if board.is_live(near) && seen.insert(near) {
                        numbers.push(near);
                        sites.extend(board.rule(near).cells.into_iter().filter(|&cell| seen.insert(cell)));
                    }
                    is_closed &= !prospect.is_undecided(near) || prospect.is_on_frontier(near);
                }
            }
            if is_closed && (1..=ISLAND_CELLS).contains(&sites.len()) {
                let rules: Vec<Rule> = numbers.into_iter().map(|site| board.rule(site)).collect();
                let (least, most) = solver::Layouts::new(&rules, budget).ok()?.mine_range();
                if least == most {
                    return Some(Self { sites, mines: least as usize });
                }
            }
        }
        None
    }

    pub fn holds(&self, sites: &[Site]) -> bool {
        sites.iter().all(|site| self.sites.contains(site))
    }

    /// Searches all of a position, if it has few enough layouts.
    pub fn search_whole(prospect: &Prospect, limit: Limit, wanted: &[Site], cancel: &CancelToken) -> Option<Scores> {
        let is_small = prospect.layout_bits <= libm::log2(limit.layouts as f64 + 0.5);
        if is_small { Self::whole(prospect).search(prospect, limit, wanted, cancel) } else { None }
    }

    /// Scores first moves by their chances to win. `wanted` are among them.
    pub fn search(&self, prospect: &Prospect, limit: Limit, wanted: &[Site], cancel: &CancelToken) -> Option<Scores> {
        let budget = &mut Budget::new(limit.steps, cancel);
        match self.sites.len() {
            0..=64 => self.search_in::<1>(prospect, limit, wanted, budget),
            65..=MANY_CELLS => self.search_in::<{ MANY_CELLS / 64 }>(prospect, limit, wanted, budget),
            // A line of play can be as long as there are cells, which is too deep for an ordinary stack.
            cells if cells <= MOST_CELLS => std::thread::scope(|scope| {
                let search = || self.search_in::<{ MOST_CELLS / 64 }>(prospect, limit, wanted, budget);
                let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, search).ok()?;
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }),
            _ => None,
        }
    }

    fn search_in<const WORDS: usize>(
        &self,
        prospect: &Prospect,
        limit: Limit,
        wanted: &[Site],
        budget: &mut Budget,
    ) -> Option<Scores> {
        let layouts = LayoutTable::<WORDS>::list(prospect, &self.sites, self.mines, limit.layouts, budget).ok()?;
        let wanted: Vec<usize> =
            wanted.iter().filter_map(|site| self.sites.iter().position(|own| own == site)).collect();
        let moves = Search::new(&layouts, self.sites.len(), limit.breadth, budget).first_moves(&wanted).ok()?;
        let count = layouts.mines.len() as f64;
        Some(moves.into_iter().map(|(cell, wins)| (self.sites[cell], f64::from(wins) / count)).collect())
    }
}
