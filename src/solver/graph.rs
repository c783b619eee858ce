//! All the layouts of one component, as paths through a layered graph.
//!
//! A layer decides how many mines one group holds. A node stands for the mines that each
//! half-decided rule has had so far, so layouts that agree on that share their futures.

use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::Site;
use super::component::{Frontier, RULES_A_CELL};
use crate::work::{Budget, Exhausted};

/// Four bits for each half-decided rule.
type State = u128;
const MAX_EDGES: usize = 6_000_000;
/// An edge costs about as much time as this many multiplications.
const EDGE_STEPS: usize = 24;
/// Up to this many nodes in a layer, a search is faster than a hash table.
const FEW_NODES: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

#[derive(Debug)]
pub struct Layer {
    pub group: usize,
    pub edges: Range<usize>,
}

/// Every edge lies on a path from the first node to the last.
#[derive(Debug)]
pub struct Graph {
    pub layers: Vec<Layer>,
    pub edges: Vec<Edge>,
    /// The fewest and the most mines on the way to each node.
    pub mines: Vec<(u32, u32)>,
}

pub enum Failure {
    /// No layout meets the rule at this site together with those before it.
    Unfit(Site),
    Exhausted,
}

impl From<Exhausted> for Failure {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

/// Where a rule is kept in the state, and how many of its cells are still to come.
#[derive(Clone, Copy)]
struct Progress {
    shift: u32,
    room: i8,
}

pub struct Builder<'f> {
    frontier: &'f Frontier<'f>,
    progress: Vec<Progress>,
    states: Vec<State>,
    next: Vec<State>,
    index: FxHashMap<State, usize>,
}

impl<'f> Builder<'f> {
    pub fn new(frontier: &'f Frontier) -> Self {
        let progress = frontier.rules.iter().map(|rule| Progress { shift: 0, room: rule.cells.len() as i8 }).collect();
        let layer = || Vec::with_capacity(FEW_NODES);
        Self { frontier, progress, states: layer(), next: layer(), index: FxHashMap::default() }
    }

    pub fn build(&mut self, order: &[u32], budget: &mut Budget) -> Result<Graph, Failure> {
        let (mut layers, mut edges) = (Vec::with_capacity(order.len()), Vec::with_capacity(order.len() * 6));
        let (mut free_slots, mut first_node) = (u32::MAX, 0);
        self.states.clear();
        self.states.push(0);
        for &index in order {
            let group = &self.frontier.groups[index as usize];
            let size = group.cells.len() as i8;
            // What one mine adds to the state, and what the rules that end here leave in it.
            let (mut unit, mut finished, mut freed): (State, State, u32) = (0, 0, 0);
            let mut limits = ArrayVec::<(u32, i8, i8), RULES_A_CELL>::new();
            for &index in &group.rules {
                let (rule, progress) = (&self.frontier.rules[index as usize], &mut self.progress[index as usize]);
                if progress.room == rule.cells.len() as i8 {
                    if free_slots == 0 {
                        return Err(Failure::Exhausted);
                    }
                    progress.shift = 4 * free_slots.trailing_zeros();
                    free_slots &= free_slots - 1;
                }
                progress.room -= size;
                limits.push((progress.shift, rule.need - progress.room, rule.need));
                unit += 1 << progress.shift;
                if progress.room == 0 {
                    finished += (rule.need.max(0) as State) << progress.shift;
                    freed |= 1 << (progress.shift / 4);
                }
            }
            free_slots |= freed;

            let (first_edge, next_first) = (edges.len(), first_node + self.states.len());
            for from in 0..self.states.len() {
                let state = self.states[from];
                let (least, most) = limits.iter().fold((0, size), |(least, most), &(shift, low, high)| {
                    let placed = (state >> shift) as i8 & 15;
                    (least.max(low - placed), most.min(high - placed))
                });
                for mines in least..most + 1 {
                    let to = next_first + self.node(state + unit * mines as State - finished);
                    edges.push(Edge { from: (first_node + from) as u32, to: to as u32, mines: mines as u8 });
                }
            }
            let dead_end = self.next.is_empty();
            std::mem::swap(&mut self.states, &mut self.next);
            self.next.clear();
            if !self.index.is_empty() {
                self.index = FxHashMap::default();
            }
            if dead_end {
                return Err(Failure::Unfit(self.frontier.rules[group.rules[0] as usize].site));
            }
            budget.spend((edges.len() - first_edge) * EDGE_STEPS)?;
            if edges.len() > MAX_EDGES {
                return Err(Failure::Exhausted);
            }
            layers.push(Layer { group: index as usize, edges: first_edge..edges.len() });
            first_node = next_first;
        }
        Ok(Graph::pruned(layers, edges, first_node + 1))
    }

    /// The next layer's node for `state`, which is added if it is new.
    fn node(&mut self, state: State) -> usize {
        let new = self.next.len();
        let found = if new < FEW_NODES {
            self.next.iter().position(|&known| known == state).unwrap_or(new)
        } else {
            if self.index.is_empty() {
                self.index.extend(self.next.iter().copied().zip(0..));
            }
            *self.index.entry(state).or_insert(new)
        };
        if found == new {
            self.next.push(state);
        }
        found
    }
}

impl Graph {
    fn pruned(mut layers: Vec<Layer>, mut edges: Vec<Edge>, nodes: usize) -> Self {
        let mut leads_to_end = vec![false; nodes];
        leads_to_end[nodes - 1] = true;
        for edge in edges.iter().rev() {
            leads_to_end[edge.from as usize] |= leads_to_end[edge.to as usize];
        }
        let (mut mines, mut kept) = (vec![(u32::MAX, 0); nodes], 0);
        mines[0] = (0, 0);
        for layer in &mut layers {
            let first = kept;
            for index in layer.edges.clone() {
                let edge = edges[index];
                if leads_to_end[edge.to as usize] {
                    let ((least, most), added) = (mines[edge.from as usize], u32::from(edge.mines));
                    let to = &mut mines[edge.to as usize];
                    *to = (to.0.min(least + added), to.1.max(most + added));
                    edges[kept] = edge;
                    kept += 1;
                }
            }
            layer.edges = first..kept;
        }
        edges.truncate(kept);
        Self { layers, edges, mines }
    }

    /// The fewest and the most mines in a whole layout.
    pub fn mine_range(&self) -> (i64, i64) {
        let (least, most) = self.mines[self.mines.len() - 1];
        (least.into(), most.into())
    }
}
