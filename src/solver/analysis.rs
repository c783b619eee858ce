//! The chances of a mine under a set of rules.

use arrayvec::ArrayVec;

use super::Site;
use super::component::Frontier;
use super::counts::{self, Counting, Counts};
use super::graph::{Builder, Failure, Graph};
use super::totals::{self, Series};
use super::weight::{F64_CELLS, Weight, Wide, chance, uncertain};
use crate::work::{Budget, Exhausted};

/// Counts that may be held at once, at 16 bytes each.
const MAX_COUNTS: usize = 12_000_000;

/// The number at `site` needs `need` more mines among `cells`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub site: Site,
    /// Tells left from right, for a sweep across the board.
    pub column: u16,
    pub need: i8,
    pub cells: ArrayVec<Site, 8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Rule(Site),
    TooFewMines,
    TooManyMines,
    Total,
}

#[derive(Debug)]
pub struct Analysis {
    /// For each cell under a rule.
    pub chances: Vec<(Site, f64)>,
    /// For each of the other cells.
    pub free: f64,
    pub exact: bool,
}

/// The components of some rules, with their graphs where the budget allowed.
pub struct Layouts<'r> {
    frontier: Frontier<'r>,
    graphs: Vec<Graph>,
    unsolved_groups: Vec<u32>,
}

impl<'r> Layouts<'r> {
    pub fn new(rules: &'r [Rule], budget: &mut Budget) -> Result<Self, Unfit> {
        if let Some(rule) = rules.iter().find(|rule| !(0..=rule.cells.len() as i8).contains(&rule.need)) {
            return Err(Unfit::Rule(rule.site));
        }
        let frontier = Frontier::new(rules);
        let (mut builder, mut components) = (Builder::new(&frontier), frontier.components());
        // Small ones first, so that a hopeless one cannot starve them.
        components.sort_by_key(Vec::len);
        let (mut graphs, mut unsolved_groups) = (Vec::with_capacity(components.len()), Vec::new());
        for order in components {
            match builder.build(&order, budget) {
                Ok(graph) => graphs.push(graph),
                Err(Failure::Exhausted) => unsolved_groups.extend(order),
                Err(Failure::Unfit(site)) => return Err(Unfit::Rule(site)),
            }
        }
        Ok(Self { frontier, graphs, unsolved_groups })
    }

    /// The cells under the rules.
    pub fn cell_count(&self) -> usize {
        self.frontier.groups.iter().map(|group| group.cells.len()).sum()
    }

    /// The cells that the rules decide without the mine total, and whether each is a mine.
    pub fn certain(&self) -> Vec<(Site, bool)> {
        let mut certain = Vec::new();
        for graph in &self.graphs {
            for layer in &graph.layers {
                let (cells, edges) = (&self.frontier.groups[layer.group].cells, &graph.edges[layer.edges.clone()]);
                let always = |mines: usize| edges.iter().all(|edge| usize::from(edge.mines) == mines);
                if always(0) || always(cells.len()) {
                    certain.extend(cells.iter().map(|&site| (site, edges[0].mines > 0)));
                }
            }
        }
        certain
    }

    /// The cells of the components that hold the same number of mines in every layout.
    pub fn steady_cells(&self) -> impl Iterator<Item = Site> {
        let steady = self.graphs.iter().filter(|graph| graph.mine_range().0 == graph.mine_range().1);
        steady.flat_map(|graph| &graph.layers).flat_map(|layer| self.frontier.groups[layer.group].cells.clone())
    }

    /// The fewest and the most mines of each solved component.
    pub fn mine_ranges(&self) -> impl Iterator<Item = (i64, i64)> {
        self.graphs.iter().map(Graph::mine_range)
    }

    /// Bounds on the mines under the rules, which are tight where every component is solved.
    pub fn mine_range(&self) -> (i64, i64) {
        let unsolved =
            self.unsolved_groups.iter().map(|&group| self.frontier.groups[group as usize].cells.len() as i64);
        self.mine_ranges().fold((0, unsolved.sum()), |sum, range| (sum.0 + range.0, sum.1 + range.1))
    }

    fn exact<W: Weight>(
        &self,
        free_cells: i64,
        total: i64,
        outsides: impl Fn(&[Series<W>], i64, &mut Budget) -> Result<Option<Vec<Series<W>>>, Exhausted>,
        budget: &mut Budget,
    ) -> Result<Option<Analysis>, Exhausted> {
        let (held, steps) =
            self.graphs.iter().map(counts::cost).fold((0, 0), |sum, cost| (sum.0 + cost.0, sum.1 + cost.1));
        if held > MAX_COUNTS || !self.unsolved_groups.is_empty() {
            return Err(Exhausted);
        }
        budget.spend(steps)?;
        let counts: Vec<Counts<W>> =
            self.graphs.iter().map(|graph| Counts::new(graph, &self.frontier, Counting::ByMines)).collect();
        let (least, most) = self.mine_range();
        let free = Series::free_cells(free_cells, (total - most).max(0), (total - least).min(free_cells));
        let parts: Vec<Series<W>> = counts.iter().map(Counts::layouts).chain([free]).collect();
        let Some(outsides) = outsides(&parts, total, budget)? else { return Ok(None) };

        let mut chances = Vec::with_capacity(self.frontier.groups.len() * 2);
        for (counts, outside) in counts.iter().zip(&outsides) {
            counts.chances(&outside.terms, &mut chances);
        }
        let (mut mine, mut safe) = (W::zero(), W::zero());
        for ((mines, ways), &outside) in parts[counts.len()].iter().zip(&outsides[counts.len()].terms) {
            mine = mine + ways * outside * W::from(mines as f64);
            safe = safe + ways * outside * W::from((free_cells - mines) as f64);
        }
        Ok(Some(Analysis { chances, free: chance(mine, safe), exact: true }))
    }

    /// Leaves the mine total out: each mine comes at the given density instead.
    fn estimate(&self, density: f64) -> Vec<(Site, f64)> {
        let mut chances = Vec::new();
        for graph in &self.graphs {
            let counts = Counts::<Wide>::new(graph, &self.frontier, Counting::AtOdds(density / (1.0 - density)));
            counts.chances(&[Wide::from(1.0)], &mut chances);
        }
        for group in self.unsolved_groups.iter().map(|&group| &self.frontier.groups[group as usize]) {
            let rules = group.rules.iter().map(|&rule| &self.frontier.rules[rule as usize]);
            let shares: f64 = rules.map(|rule| f64::from(rule.need) / rule.cells.len() as f64).sum();
            chances.extend(group.cells.iter().map(|&site| (site, uncertain(shares / group.rules.len() as f64))));
        }
        chances
    }
}

/// The chances where `cells` cells, those under the rules among them, hold `total` mines.
pub fn analyse(rules: &[Rule], cells: usize, total: i64, budget: &mut Budget) -> Result<Analysis, Unfit> {
    let parts = Layouts::new(rules, budget)?;
    let free_cells = (cells - parts.cell_count()) as i64;
    let (least, most) = parts.mine_range();
    if total < least {
        return Err(Unfit::TooFewMines);
    } else if total > most + free_cells {
        return Err(Unfit::TooManyMines);
    }
    let exact = if cells <= F64_CELLS {
        parts.exact::<f64>(free_cells, total, totals::outsides, budget)
    } else {
        parts.exact(free_cells, total, totals::wide_outsides, budget)
    };
    match exact {
        Ok(analysis) => analysis.ok_or(Unfit::Total),
        Err(Exhausted) => {
            let chances = parts.estimate((total as f64 / cells as f64).clamp(0.001, 0.999));
            let left = total as f64 - chances.iter().map(|&(_, chance)| chance).sum::<f64>();
            Ok(Analysis { chances, free: uncertain(left / free_cells.max(1) as f64), exact: false })
        }
    }
}
