//! A position with its exact odds, real or supposed.

use arrayvec::ArrayVec;

use crate::board::Cell;
use crate::solver::{Analysis, Deducer, Site, Status};
use crate::work::{Budget, Exhausted};

/// What it costs to set a number up for counting.
const STEPS_A_NUMBER: usize = 400;

pub struct Prospect {
    /// Every certain cell is decided here.
    pub board: Deducer,
    total: usize,
    /// Each site on the frontier has its chance of a mine here, and every other has 0.
    chances: Vec<f64>,
    /// The undecided cells beside a number.
    pub frontier: Vec<Site>,
    /// The chance of a mine in each of the other undecided cells.
    pub free_chance: f64,
    pub layout_bits: f64,
}

impl Prospect {
    /// Returns `None` where no layout fits.
    pub fn new(mut board: Deducer, total: usize, budget: &mut Budget) -> Result<Option<Self>, Exhausted> {
        board.settle();
        let Ok(analysis) = board.analyse(total, budget) else { return Ok(None) };
        let steps = board.sites() + STEPS_A_NUMBER * (1 + analysis.chances.len() / 2);
        if !analysis.exact || budget.spend(steps).is_err() {
            return Err(Exhausted);
        }
        Ok(Some(Self::of_analysis(board, analysis, total)))
    }

    /// The `analysis` is of `board`, and exact.
    pub fn of_analysis(mut board: Deducer, analysis: Analysis, total: usize) -> Self {
        let mut chances = vec![0.0; board.sites()];
        let mut frontier = Vec::with_capacity(analysis.chances.len());
        board.decide_certain(&analysis);
        for (site, chance) in analysis.chances {
            if board.status(site) == Status::Undecided {
                chances[site] = chance;
                frontier.push(site);
            }
        }
        Self { board, total, chances, frontier, free_chance: analysis.free, layout_bits: analysis.layout_bits }
    }

    /// What would be known after `change`, and the share of the layouts that it leaves; `None` where it leaves none.
    pub fn suppose(
        &self,
        change: impl FnOnce(&mut Deducer),
        budget: &mut Budget,
    ) -> Result<Option<(Self, f64)>, Exhausted> {
        let mut board = self.board.clone();
        change(&mut board);
        let Some(next) = Self::new(board, self.total, budget)? else { return Ok(None) };
        let share = libm::exp2(next.layout_bits - self.layout_bits);
        Ok(Some((next, share)))
    }

    /// Supposes that the cell at `site` is opened, and has so many of its undecided neighbours as mines.
    pub fn showing(
        &self,
        site: Site,
        more_mines: usize,
        budget: &mut Budget,
    ) -> Result<Option<(Self, f64)>, Exhausted> {
        let known = self.board.around(site).into_iter().filter(|&near| self.board.status(near) == Status::Mine).count();
        let open = |board: &mut Deducer| {
            board.decide(site, false);
            board.safe.retain(|&other| other != site);
            board.open(site, (known + more_mines) as u8);
        };
        self.suppose(open, budget)
    }

    pub fn mines_left(&self) -> usize {
        self.total - self.board.mines()
    }

    pub fn is_undecided(&self, site: Site) -> bool {
        self.board.status(site) == Status::Undecided
    }

    pub fn is_on_frontier(&self, site: Site) -> bool {
        self.chances[site] > 0.0
    }

    /// Returns the chance of a mine.
    pub fn chance(&self, site: Site) -> f64 {
        match self.board.status(site) {
            Status::Undecided if self.is_on_frontier(site) => self.chances[site],
            Status::Undecided => self.free_chance,
            Status::Mine => 1.0,
            _ => 0.0,
        }
    }

    pub fn undecided_around(&self, site: Site) -> ArrayVec<Site, 8> {
        self.board.around(site).into_iter().filter(|&near| self.is_undecided(near)).collect()
    }

    pub fn corners(&self) -> [Site; 4] {
        let (right, bottom) = (self.board.size().width() as u16 - 1, self.board.size().height() as u16 - 1);
        [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(column, row)| self.board.site(Cell::new(column, row)))
    }

    /// The neighbours are taken to be independent, which is rough but quick.
    pub fn view_from(&self, site: Site) -> View {
        let mut view = View { all_safe: 1.0, all_mines: 1.0, ..View::default() };
        for near in self.board.around(site).into_iter().filter(|&near| self.is_undecided(near)) {
            let chance = self.chance(near);
            view.cells += 1;
            view.mines += chance;
            view.all_safe *= 1.0 - chance;
            view.all_mines *= chance;
            if self.is_on_frontier(near) {
                view.frontier_doubt += chance * (1.0 - chance);
            } else {
                view.free_cells += 1;
            }
        }
        view
    }
}

/// The undecided neighbours of a cell.
#[derive(Clone, Copy, Default)]
pub struct View {
    pub cells: usize,
    /// These neighbours lie beside no number.
    pub free_cells: usize,
    /// The neighbours hold so many mines on average.
    pub mines: f64,
    pub all_safe: f64,
    pub all_mines: f64,
    /// This adds up the variances of the neighbours on the frontier.
    pub frontier_doubt: f64,
}

impl View {
    /// How much its number would tell of the frontier, from 0 to 0.6. The free cells blur that.
    pub fn sharpness(&self) -> f64 {
        self.frontier_doubt.min(0.6) / (1.0 + self.free_cells as f64 / 2.0)
    }

    /// A cell that can show only one number has a whole mean. Few others have.
    pub fn seems_to_tell_nothing(&self) -> bool {
        self.free_cells == 0 && (self.mines - (self.mines + 0.5) as usize as f64).abs() < 1e-9
    }
}
