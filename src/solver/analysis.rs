//! The chances of a mine under a set of rules.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::component::Frontier;
use super::counts::{self, Counting, Counts};
use super::graph::{Builder, Failure, Graph};
use super::totals::{self, Series};
use super::weight::{F64_CELLS, Weight, Wide, chance, log2_choices, uncertain};
use super::{Impossible, Site, memory};
use crate::board::Cell;
use crate::work::{Budget, Exhausted};

/// The number at `site` needs `need` more mines among `cells`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub site: Site,
    /// The cell at `site`. A rule that is only supposed has none.
    pub number: Option<Cell>,
    pub need: i8,
    pub cells: ArrayVec<Site, 8>,
}

impl Rule {
    pub fn shared_with(&self, other: &Self) -> impl Iterator<Item = Site> {
        self.cells.iter().copied().filter(|site| other.cells.contains(site))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.shared_with(other).next().is_some()
    }

    pub(super) fn unmet(&self) -> Impossible {
        self.number.map_or(Impossible::Total, Impossible::Numbers)
    }
}

#[derive(Debug)]
pub struct Analysis {
    /// Each cell under a rule has its own chance of a mine.
    pub chances: Vec<(Site, f64)>,
    /// All other cells have this chance of a mine.
    pub free: f64,
    pub exact: bool,
    /// The log, to base 2, of the number of layouts; infinite unless `exact`.
    pub layout_bits: f64,
    /// The numbers of the components that could not be swept.
    pub tangled: Vec<Site>,
}

impl Analysis {
    /// Lists the cells under a rule that are certain, and whether each is a mine.
    pub fn certain(&self) -> impl Iterator<Item = (Site, bool)> {
        let certain = self.chances.iter().filter(|&&(_, chance)| chance == 0.0 || chance == 1.0);
        certain.map(|&(site, chance)| (site, chance == 1.0))
    }
}

/// The components of some rules, with their graphs where steps and memory allowed.
pub struct Layouts<'r> {
    frontier: Frontier<'r>,
    graphs: Vec<Graph>,
    unsolved_groups: Vec<u32>,
    /// The bytes that the graphs leave for counting.
    room: usize,
}

impl<'r> Layouts<'r> {
    pub fn new(rules: &'r [Rule], budget: &mut Budget) -> Result<Self, Impossible> {
        Self::with_allowance(rules, memory::allowance, budget)
    }

    /// `allowance` gives the bytes for so many groups.
    pub(super) fn with_allowance(
        rules: &'r [Rule],
        allowance: impl Fn(usize) -> usize,
        budget: &mut Budget,
    ) -> Result<Self, Impossible> {
        if let Some(rule) = rules.iter().find(|rule| !(0..=rule.cells.len() as i8).contains(&rule.need)) {
            return Err(rule.unmet());
        }
        let frontier = Frontier::new(rules);
        let mut builder = Builder::new(&frontier);
        let (order, mut components) = frontier.components();
        // Small ones first, so that a hopeless one cannot starve them.
        components.sort_by_key(|component| component.len());
        let mut graphs = Vec::with_capacity(components.len());
        let mut unsolved_groups = Vec::new();
        let mut room = allowance(frontier.groups.len());
        for order in components.into_iter().map(|component| &order[component]) {
            match builder.build(order, room, budget) {
                Ok(graph) => {
                    room -= graph.bytes();
                    graphs.push(graph);
                }
                Err(Failure::Exhausted) => unsolved_groups.extend(order),
                Err(Failure::Unmet(rule)) => return Err(rules[rule].unmet()),
            }
        }
        Ok(Self { frontier, graphs, unsolved_groups, room })
    }

    /// Whether every component was swept, so that [`Self::certain`] misses nothing.
    pub fn is_complete(&self) -> bool {
        self.unsolved_groups.is_empty()
    }

    /// The cells under the rules.
    pub fn cell_count(&self) -> usize {
        self.frontier.groups.iter().map(|group| group.cells.len()).sum()
    }

    /// The cells that the rules decide without the mine total, and whether each is a mine.
    pub fn certain(&self) -> Vec<(Site, bool)> {
        self.graphs.iter().flat_map(|graph| self.certain_in(graph)).collect()
    }

    fn certain_in(&self, graph: &Graph) -> Vec<(Site, bool)> {
        let mut certain = Vec::new();
        for layer in &graph.layers {
            let cells = &self.frontier.groups[layer.group].cells;
            let edges = &graph.edges[layer.edges.clone()];
            let always = |mines: usize| edges.iter().all(|edge| usize::from(edge.mines()) == mines);
            if always(0) || always(cells.len()) {
                certain.extend(cells.iter().map(|&site| (site, edges[0].mines() > 0)));
            }
        }
        certain
    }

    /// The cells of the components that hold the same number of mines in every layout.
    pub fn steady_cells(&self) -> impl Iterator<Item = Site> {
        let steady = self.graphs.iter().filter(|graph| graph.mine_range().0 == graph.mine_range().1);
        steady.flat_map(|graph| &graph.layers).flat_map(|layer| self.frontier.groups[layer.group].cells.clone())
    }

    /// Bounds on the mines under the rules, which are tight where every component is solved.
    pub fn mine_range(&self) -> (i64, i64) {
        let unsolved =
            self.unsolved_groups.iter().map(|&group| self.frontier.groups[group as usize].cells.len() as i64);
        let solved = self.graphs.iter().map(Graph::mine_range);
        solved.fold((0, unsolved.sum()), |sum, range| (sum.0 + range.0, sum.1 + range.1))
    }

    /// Counts each component's layouts by their number of mines.
    pub(super) fn counts<W: Weight>(&self, budget: &mut Budget) -> Result<Vec<Counts<'_, W>>, Exhausted> {
        if !self.is_complete() {
            return Err(Exhausted);
        }
        let mut kept_bytes = 0;
        let mut passing_bytes = 0;
        let mut steps = 0;
        for graph in &self.graphs {
            let cost = counts::cost::<W>(graph, Counting::ByMines);
            kept_bytes += cost.kept_bytes;
            passing_bytes = passing_bytes.max(cost.passing_bytes);
            steps += cost.steps;
        }
        if kept_bytes + passing_bytes > self.room {
            return Err(Exhausted);
        }
        budget.spend(steps)?;
        Ok(self.graphs.iter().map(|graph| Counts::new(graph, &self.frontier, Counting::ByMines)).collect())
    }

    fn exact<W: Weight>(
        &self,
        free_cells: i64,
        total: i64,
        outsides: impl Fn(&[Series<W>], i64, &mut Budget) -> Result<Option<Vec<Series<W>>>, Exhausted>,
        budget: &mut Budget,
    ) -> Result<Option<Analysis>, Exhausted> {
        let counts = self.counts::<W>(budget)?;
        let (least, most) = self.mine_range();
        let free = Series::free_cells(free_cells, (total - most).max(0), (total - least).min(free_cells));
        let parts: Vec<Series<W>> = counts.iter().map(Counts::layouts).chain([free]).collect();
        let Some(outsides) = outsides(&parts, total, budget)? else { return Ok(None) };

        let mut chances = Vec::with_capacity(self.frontier.groups.len() * 2);
        let mut backward = Vec::with_capacity(64);
        for (counts, outside) in counts.iter().zip(&outsides) {
            counts.chances(&outside.terms, &mut backward, &mut chances);
        }
        let mut mine = W::zero();
        let mut safe = W::zero();
        let mut all = W::zero();
        for ((mines, ways), &outside) in parts[counts.len()].iter().zip(outsides[counts.len()].terms.iter()) {
            all = all + ways * outside;
            mine = mine + ways * outside * W::from(mines as f64);
            safe = safe + ways * outside * W::from((free_cells - mines) as f64);
        }
        // The free cells' weights are relative to their first.
        let layout_bits = all.log2() + log2_choices(free_cells, parts[counts.len()].first);
        Ok(Some(Analysis { chances, free: chance(mine, safe), exact: true, layout_bits, tangled: Vec::new() }))
    }

    /// Leaves the mine total out: each mine comes at the given density instead.
    fn estimate(&self, density: f64) -> Vec<(Site, f64)> {
        let counting = Counting::AtOdds(density / (1.0 - density));
        let mut chances = Vec::new();
        for graph in &self.graphs {
            let cost = counts::cost::<Wide>(graph, counting);
            if cost.kept_bytes + cost.passing_bytes <= self.room {
                Counts::new(graph, &self.frontier, counting).chances(&[Wide::from(1.0)], &mut Vec::new(), &mut chances);
                continue;
            }
            // There is no room even for that, but the graph alone shows what is certain.
            let certain: FxHashMap<Site, bool> = self.certain_in(graph).into_iter().collect();
            for (site, rough) in graph.layers.iter().flat_map(|layer| self.rough_chances(layer.group)) {
                chances.push((site, certain.get(&site).map_or(rough, |&mine| f64::from(mine))));
            }
        }
        for &group in &self.unsolved_groups {
            chances.extend(self.rough_chances(group as usize));
        }
        chances
    }

    /// Gives each cell of a group the mean density that its rules ask for.
    fn rough_chances(&self, group: usize) -> impl Iterator<Item = (Site, f64)> {
        let group = &self.frontier.groups[group];
        let rules = group.rules.iter().map(|&rule| &self.frontier.rules[rule as usize]);
        let shares: f64 = rules.map(|rule| f64::from(rule.need) / rule.cells.len() as f64).sum();
        let chance = uncertain(shares / group.rules.len() as f64);
        group.cells.iter().map(move |&site| (site, chance))
    }

    fn tangled_numbers(&self) -> Vec<Site> {
        let mut is_tangled = vec![false; self.frontier.rules.len()];
        for &group in &self.unsolved_groups {
            for &rule in &self.frontier.groups[group as usize].rules {
                is_tangled[rule as usize] = true;
            }
        }
        self.frontier.rules.iter().zip(is_tangled).filter(|&(_, tangled)| tangled).map(|(rule, _)| rule.site).collect()
    }

    /// The chances where `cells` cells, those under the rules among them, hold `total` mines.
    pub(super) fn analyse(&self, cells: usize, total: i64, budget: &mut Budget) -> Result<Analysis, Impossible> {
        let free_cells = (cells - self.cell_count()) as i64;
        let (least, most) = self.mine_range();
        if total < least {
            return Err(Impossible::TooFewMines);
        } else if total > most + free_cells {
            return Err(Impossible::TooManyMines);
        }
        let exact = if cells <= F64_CELLS {
            self.exact::<f64>(free_cells, total, totals::outsides, budget)
        } else {
            self.exact(free_cells, total, totals::wide_outsides, budget)
        };
        match exact {
            Ok(analysis) => analysis.ok_or(Impossible::Total),
            Err(Exhausted) => {
                let chances = self.estimate((total as f64 / cells as f64).clamp(0.001, 0.999));
                let left = total as f64 - chances.iter().map(|&(_, chance)| chance).sum::<f64>();
                let free = uncertain(left / free_cells.max(1) as f64);
                Ok(Analysis {
                    chances,
                    free,
                    exact: false,
                    layout_bits: f64::INFINITY,
                    tangled: self.tangled_numbers(),
                })
            }
        }
    }
}

/// The chances where `cells` cells, those under the rules among them, hold `total` mines.
pub fn analyse(rules: &[Rule], cells: usize, total: i64, budget: &mut Budget) -> Result<Analysis, Impossible> {
    Layouts::new(rules, budget)?.analyse(cells, total, budget)
}
