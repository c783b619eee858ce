//! Counting the paths through a [`Graph`], apart for each number of mines.

use super::Site;
use super::component::Frontier;
use super::graph::{Edge, Graph};
use super::totals::Series;
use super::weight::{Weight, chance};

/// Ways to choose so many mines among a group's cells.
const CHOICES: [[f64; 9]; 9] = {
    let (mut table, mut index) = ([[0.0; 9]; 9], 0);
    while index < 81 {
        let (cells, mines) = (index / 9, index % 9);
        table[cells][mines] = match (cells, mines) {
            (_, 0) => 1.0,
            (0, _) => 0.0,
            _ => table[cells - 1][mines - 1] + table[cells - 1][mines],
        };
        index += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub enum Counting {
    ByMines,
    /// One count a node, in which each mine multiplies a layout's weight by these odds.
    /// It is cheap, and nearly right where many other cells take up the rest of the total.
    AtOdds(f64),
}

pub struct Counts<'g, W> {
    graph: &'g Graph,
    frontier: &'g Frontier<'g>,
    counting: Counting,
    /// Where each node's counts start, and where the last one's end.
    starts: Vec<usize>,
    /// The ways to reach each node, from its fewest mines to its most.
    forward: Vec<W>,
}

fn width(&(least, most): &(u32, u32)) -> usize {
    (most + 1).saturating_sub(least) as usize
}

/// The counts to keep, and the multiplications to make, for [`Counting::ByMines`].
pub fn cost(graph: &Graph) -> (usize, usize) {
    let steps = graph.edges.iter().map(|edge| 3 * width(&graph.mines[edge.from as usize])).sum();
    (graph.mines.iter().map(width).sum(), steps)
}

impl<'g, W: Weight> Counts<'g, W> {
    pub fn new(graph: &'g Graph, frontier: &'g Frontier, counting: Counting) -> Self {
        let mut starts = Vec::with_capacity(graph.mines.len() + 1);
        starts.push(0);
        for (node, range) in graph.mines.iter().enumerate() {
            starts.push(starts[node] + if matches!(counting, Counting::ByMines) { width(range) } else { 1 });
        }
        let mut forward = vec![W::zero(); starts[graph.mines.len()]];
        forward[0] = W::from(1.0);
        let mut counts = Self { graph, frontier, counting, starts, forward: Vec::new() };
        for layer in &graph.layers {
            let cells = frontier.groups[layer.group].cells.len();
            for edge in &graph.edges[layer.edges.clone()] {
                let (from, to, ways) = counts.step(edge, cells);
                let (earlier, later) = forward.split_at_mut(to);
                for (target, &source) in later.iter_mut().zip(&earlier[from]) {
                    *target = *target + source * ways;
                }
            }
        }
        counts.forward = forward;
        counts
    }

    /// An edge's source counts, where they land, and what they are multiplied by.
    fn step(&self, edge: &Edge, cells: usize) -> (std::ops::Range<usize>, usize, W) {
        let (from, to) = (edge.from as usize, edge.to as usize);
        let ways = CHOICES[cells][usize::from(edge.mines)];
        let (shift, ways) = match self.counting {
            Counting::ByMines => (self.graph.mines[from].0 + u32::from(edge.mines) - self.graph.mines[to].0, ways),
            Counting::AtOdds(odds) => (0, ways * odds.powi(edge.mines.into())),
        };
        (self.starts[from]..self.starts[from + 1], self.starts[to] + shift as usize, W::from(ways))
    }

    /// The component's layouts, by their number of mines.
    pub fn layouts(&self) -> Series<W> {
        let last = self.starts[self.starts.len() - 2];
        Series { first: self.graph.mine_range().0, terms: self.forward[last..].to_vec() }
    }

    /// Adds each cell's chance to `chances`. `outside` weighs each term of [`Self::layouts`].
    pub fn chances(&self, outside: &[W], chances: &mut Vec<(Site, f64)>) {
        let mut backward = vec![W::zero(); self.forward.len()];
        backward[self.forward.len() - outside.len()..].copy_from_slice(outside);
        for layer in self.graph.layers.iter().rev() {
            let cells = &self.frontier.groups[layer.group].cells;
            let (mut mine, mut safe) = (W::zero(), W::zero());
            for edge in &self.graph.edges[layer.edges.clone()] {
                let (from, to, ways) = self.step(edge, cells.len());
                let (earlier, later) = backward.split_at_mut(to);
                let mut through = W::zero();
                for ((target, &reach), &onward) in
                    earlier[from.clone()].iter_mut().zip(&self.forward[from]).zip(&*later)
                {
                    let onward = onward * ways;
                    *target = *target + onward;
                    through = through + reach * onward;
                }
                mine = mine + through * W::from(edge.mines.into());
                safe = safe + through * W::from(cells.len() as f64 - f64::from(edge.mines));
            }
            let chance = chance(mine, safe);
            chances.extend(cells.iter().map(|&site| (site, chance)));
        }
    }
}
