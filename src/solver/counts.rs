//! Counting the paths through a [`Graph`], apart for each number of mines.

use std::ops::Range;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Site;
use super::component::Frontier;
use super::graph::{Edge, Graph};
use super::totals::Series;
use super::weight::{Weight, chance, choose};

/// Ways to choose so many mines among a group's cells.
const CHOICES: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let cells = index / 9;
        let mines = index % 9;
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
    /// A node has one count, in which each mine multiplies a layout's weight by these odds.
    /// It is cheap, and nearly right where many other cells take up the rest of the total.
    AtOdds(f64),
}

pub struct Counts<'g, W> {
    graph: &'g Graph,
    frontier: &'g Frontier<'g>,
    counting: Counting,
    /// Each node's counts start at its entry, and end at the next.
    starts: Vec<u32>,
    /// The ways to reach each node, from its fewest mines to its most.
    forward: Vec<W>,
}

impl Counting {
    /// The counts for a node that is reached with `least` to `most` mines.
    #[inline]
    fn width(self, (least, most): (u32, u32)) -> usize {
        match self {
            Self::ByMines => (most + 1 - least) as usize,
            Self::AtOdds(_) => 1,
        }
    }
}

/// What it takes to count a graph.
pub struct Cost {
    /// These bytes are held for as long as the [`Counts`].
    pub kept_bytes: usize,
    /// These bytes are held besides, during [`Counts::chances`].
    pub passing_bytes: usize,
    pub steps: usize,
}

pub fn cost<W>(graph: &Graph, counting: Counting) -> Cost {
    let counts_of = |nodes: &[(u32, u32)]| nodes.iter().map(|&mines| counting.width(mines)).sum::<usize>();
    let last = counting.width(graph.mines[graph.mines.len() - 1]);
    let mut all = last;
    let mut widest = last;
    for layer in &graph.layers {
        let counts = counts_of(&graph.mines[layer.sources.clone()]);
        all += counts;
        widest = widest.max(counts);
    }
    Cost {
        kept_bytes: all * size_of::<W>() + (graph.mines.len() + 1) * size_of::<u32>(),
        passing_bytes: 2 * widest * size_of::<W>(),
        steps: graph.edges.iter().map(|edge| 3 * counting.width(graph.mines[edge.from()])).sum(),
    }
}

/// An edge adds the counts at `from`, times `ways`, to those that start at `to`.
struct Transfer<W> {
    from: Range<usize>,
    to: usize,
    ways: W,
}

impl<'g, W: Weight> Counts<'g, W> {
    pub fn new(graph: &'g Graph, frontier: &'g Frontier, counting: Counting) -> Self {
        let mut end = 0;
        let ends = graph.mines.iter().map(|&mines| {
            end += counting.width(mines) as u32;
            end
        });
        let starts: Vec<u32> = std::iter::once(0).chain(ends).collect();
        // Asking the allocator for zeros would bypass its cache of small blocks.
        let mut forward = Vec::with_capacity(end as usize);
        forward.push(W::from(1.0));
        forward.resize(end as usize, W::zero());
        let mut counts = Self { graph, frontier, counting, starts, forward: Vec::new() };
        for &edge in &graph.edges {
            let Transfer { from, to, ways } = counts.transfer(edge);
            for (source, target) in from.zip(to..) {
                forward[target] = forward[target] + forward[source] * ways;
            }
        }
        counts.forward = forward;
        counts
    }

    /// Returns the range that holds the counts of `nodes`.
    #[inline]
    fn span(&self, nodes: Range<usize>) -> Range<usize> {
        self.starts[nodes.start] as usize..self.starts[nodes.end] as usize
    }

    #[inline]
    fn transfer(&self, edge: Edge) -> Transfer<W> {
        let mut ways = CHOICES[usize::from(edge.cells())][usize::from(edge.mines())];
        let mut to = self.starts[edge.to()];
        match self.counting {
            Counting::ByMines => {
                to += self.graph.mines[edge.from()].0 + u32::from(edge.mines()) - self.graph.mines[edge.to()].0;
            }
            Counting::AtOdds(odds) => ways *= odds.powi(edge.mines().into()),
        }
        Transfer { from: self.span(edge.from()..edge.from() + 1), to: to as usize, ways: W::from(ways) }
    }

    /// The component's layouts, by their number of mines.
    pub fn layouts(&self) -> Series<W> {
        let last = self.starts[self.starts.len() - 2] as usize;
        Series { first: self.graph.mine_range().0, terms: self.forward[last..].iter().copied().collect() }
    }

    /// Draws one of the component's layouts with so many `mines`, each as likely as any other, and adds its mines to
    /// `drawn`. It walks the graph backwards, and takes each edge in proportion to the ways to reach it.
    pub fn draw(&self, mut mines: u32, random: &mut impl Rng, drawn: &mut Vec<Site>) {
        let mut node = self.graph.mines.len() - 1;
        for layer in self.graph.layers.iter().rev() {
            let cells = &self.frontier.groups[layer.group].cells;
            let arriving = self.graph.edges[layer.edges.clone()].iter().filter(|edge| edge.to() == node);
            let weighed = arriving.filter_map(|&edge| {
                let Transfer { from, ways, .. } = self.transfer(edge);
                let above_fewest = mines.checked_sub(u32::from(edge.mines()) + self.graph.mines[edge.from()].0)?;
                Some((edge, *self.forward[from].get(above_fewest as usize)? * ways))
            });
            let edge = choose(weighed, random);
            drawn.extend(cells.sample(random, edge.mines().into()));
            (node, mines) = (edge.from(), mines - u32::from(edge.mines()));
        }
    }

    /// Adds each cell's chance to `chances`. `outside` weighs each term of [`Self::layouts`]. `backward` is scratch.
    pub fn chances(&self, outside: &[W], backward: &mut Vec<W>, chances: &mut Vec<(Site, f64)>) {
        // The ways on to the end are needed for two layers at a time: before a group, and after it.
        let spans = self.graph.layers.iter().map(|layer| self.span(layer.sources.clone()).len());
        let widest = spans.fold(outside.len(), usize::max);
        backward.clear();
        backward.reserve_exact(2 * widest);
        backward.resize(2 * widest, W::zero());
        let (mut before, mut after) = backward.split_at_mut(widest);
        after[..outside.len()].copy_from_slice(outside);
        for layer in self.graph.layers.iter().rev() {
            let cells = &self.frontier.groups[layer.group].cells;
            let sources = self.span(layer.sources.clone());
            before[..sources.len()].fill(W::zero());
            let mut mine = W::zero();
            let mut safe = W::zero();
            for &edge in &self.graph.edges[layer.edges.clone()] {
                let Transfer { from, to, ways } = self.transfer(edge);
                let targets = &mut before[from.start - sources.start..];
                let onwards = &after[to - sources.end..];
                let mut through = W::zero();
                for ((target, &reach), &onward) in targets.iter_mut().zip(&self.forward[from]).zip(onwards) {
                    let onward = onward * ways;
                    *target = *target + onward;
                    through = through + reach * onward;
                }
                mine = mine + through * W::from(edge.mines().into());
                safe = safe + through * W::from(f64::from(edge.cells() - edge.mines()));
            }
            let chance = chance(mine, safe);
            chances.extend(cells.iter().map(|&site| (site, chance)));
            std::mem::swap(&mut before, &mut after);
        }
    }
}
