//! Proofs from a few numbers, for a position that is too tangled to count.
//!
//! Leaving numbers out can only allow more layouts, so what the numbers in a window prove holds for the whole
//! board. Windows grow around the cell in question first. Then they are laid over all the tangled numbers,
//! overlapping, small before large and near before far, until the steps run out.

use super::{Deducer, Impossible, Layouts, Rule, STEPS, Site, Status};
use crate::board::{Cell, Size};
use crate::work::{Budget, CancelToken};

/// Steps for the search. They are its own, since the count before it may have used up the position's.
pub const LOCAL_STEPS: usize = FOCUS_STEPS + SWEEP_STEPS;
const FOCUS_STEPS: usize = STEPS / 10;
const SWEEP_STEPS: usize = STEPS / 2;
/// What it costs to set a number up for counting.
const STEPS_A_RULE: usize = 200;
/// A window that needs more memory than this is passed over, which also keeps it from taking all the steps.
const WINDOW_BYTES: usize = 16 << 20;
/// How far the largest window around the cell in question reaches.
const FOCUS_REACH: u16 = 12;
/// How far the windows of each sweep reach from their centres, and how far apart those are.
const SWEEPS: [(u16, usize); 4] = [(2, 2), (3, 2), (4, 3), (6, 4)];

/// The cells within `reach` king's moves of `centre`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    centre: Cell,
    reach: u16,
}

impl Window {
    pub const WHOLE_BOARD: Self = Self { centre: Cell::new(0, 0), reach: Size::MAX_SIDE as u16 };

    pub fn contains(self, cell: Cell) -> bool {
        self.centre.distance(cell) <= self.reach
    }

    fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        let span = move |middle: u16, side: usize| {
            middle.saturating_sub(self.reach)..(middle + self.reach + 1).min(side as u16)
        };
        let rows = span(self.centre.row, size.height());
        rows.flat_map(move |row| span(self.centre.column, size.width()).map(move |column| Cell::new(column, row)))
    }
}

/// The numbers in `window` decide the cell at `site`, given the earlier local proofs and what one or two
/// numbers make of those.
#[derive(Clone, Copy, Debug)]
pub struct LocalProof {
    pub site: Site,
    pub mine: bool,
    pub window: Window,
}

struct Search<'a> {
    deducer: &'a mut Deducer,
    is_tangled: Vec<bool>,
    local_proofs: Vec<LocalProof>,
}

/// Tells `deducer` what windows of the `tangled` numbers prove, and returns that in the order of finding.
pub fn search(
    deducer: &mut Deducer,
    tangled: &[Site],
    focus: Cell,
    cancel: &CancelToken,
) -> Result<Vec<LocalProof>, Impossible> {
    if tangled.is_empty() {
        return Ok(Vec::new());
    }
    let mut is_tangled = vec![false; deducer.sites()];
    for &site in tangled {
        is_tangled[site] = true;
    }
    let mut search = Search { deducer, is_tangled, local_proofs: Vec::new() };
    search.grow_around(focus, &mut Budget::new(FOCUS_STEPS, cancel))?;
    let mut budget = Budget::new(SWEEP_STEPS, cancel);
    for (reach, spacing) in SWEEPS {
        search.sweep(reach, spacing, focus, &mut budget)?;
    }
    Ok(search.local_proofs)
}

/// Whether the numbers around `cell` prove it to be a mine. This is the first, short part of a [`search`].
pub fn is_local_mine(mut deducer: Deducer, cell: Cell, budget: &mut Budget) -> bool {
    let is_tangled = vec![true; deducer.sites()];
    let outcome = Search { deducer: &mut deducer, is_tangled, local_proofs: Vec::new() }.grow_around(cell, budget);
    outcome.is_ok() && deducer.status(deducer.site(cell)) == Status::Mine
}

impl Search<'_> {
    fn grow_around(&mut self, centre: Cell, budget: &mut Budget) -> Result<(), Impossible> {
        let site = self.deducer.site(centre);
        for reach in 1..=FOCUS_REACH {
            if matches!(self.deducer.status(site), Status::Safe | Status::Mine) {
                break;
            }
            let window = Window { centre, reach };
            self.count(window, &self.rules(window), budget)?;
        }
        Ok(())
    }

    /// Goes over the board until no window of this reach has anything to add.
    fn sweep(&mut self, reach: u16, spacing: usize, focus: Cell, budget: &mut Budget) -> Result<(), Impossible> {
        let is_centre = |cell: &Cell| {
            usize::from(cell.column).is_multiple_of(spacing) && usize::from(cell.row).is_multiple_of(spacing)
        };
        let mut centres: Vec<Cell> = self.deducer.size().cells().filter(is_centre).collect();
        centres.sort_by_key(|centre| centre.distance(focus));
        // Rules only ever lose cells, so a window with as many as when it was last counted has not changed.
        let mut counted_cells = vec![0; centres.len()];
        loop {
            let known = self.local_proofs.len();
            for (&centre, counted) in centres.iter().zip(&mut counted_cells) {
                let window = Window { centre, reach };
                let rules = self.rules(window);
                if budget.spend(usize::from(2 * reach + 1).pow(2) + STEPS_A_RULE * rules.len()).is_err() {
                    return Ok(());
                }
                let cells: usize = rules.iter().map(|rule| rule.cells.len()).sum();
                if cells != *counted {
                    *counted = cells;
                    self.count(window, &rules, budget)?;
                }
            }
            if self.local_proofs.len() == known {
                return Ok(());
            }
        }
    }

    fn rules(&self, window: Window) -> Vec<Rule> {
        let sites = window.cells(self.deducer.size()).map(|cell| self.deducer.site(cell));
        let numbers = sites.filter(|&site| self.is_tangled[site] && self.deducer.is_live(site));
        numbers.map(|site| self.deducer.rule(site)).collect()
    }

    fn count(&mut self, window: Window, rules: &[Rule], budget: &mut Budget) -> Result<(), Impossible> {
        // The deducer has all that two numbers prove.
        if rules.len() <= 2 {
            return Ok(());
        }
        for (site, mine) in Layouts::with_allowance(rules, |_| WINDOW_BYTES, budget)?.certain() {
            self.deducer.decide(site, mine);
            self.local_proofs.push(LocalProof { site, mine, window });
        }
        self.deducer.settle();
        Ok(())
    }
}
