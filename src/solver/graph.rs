//! All the layouts of one component, as paths through a layered graph.
//!
//! A layer decides how many mines one group holds. A node stands for the mines that each
//! half-decided rule has had so far, so layouts that agree on that share their futures.

use std::hint::select_unpredictable;
use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::component::{Frontier, Group, RULES_A_CELL};
use crate::work::{Budget, Exhausted};

/// Four bits for each half-decided rule.
type State = u128;
/// An edge costs about as much time as this many multiplications.
const EDGE_STEPS: usize = 24;
/// Up to this many nodes in a layer, a search is faster than a hash table.
const FEW_NODES: usize = 16;
/// The edges to expect of a layer in a played game.
const USUAL_EDGES: usize = 6;
/// Few components of a played game have more nodes.
const USUAL_NODES: usize = 250;

/// While a graph is built, an edge sits in a list that may have just doubled.
const BUILDING_BYTES_AN_EDGE: usize = 2 * size_of::<Edge>();
/// Pruning gives a node a new number and a range of mines.
const BUILDING_BYTES_A_NODE: usize = size_of::<u32>() + size_of::<(u32, u32)>();
/// A node of the widest layer is in two lists that may have just doubled, and in a hash table. As that
/// grows, the old table and the new one have 24 slots of 33 bytes for every 7 nodes.
const BUILDING_BYTES_A_STATE: usize = 4 * size_of::<State>() + 114;

/// Edges are most of a graph, so each node shares its word with a small number. No allowance has room for 2^28 nodes.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    from_and_cells: u32,
    to_and_mines: u32,
}

impl Edge {
    #[inline]
    fn new(from: usize, to: usize, cells: u8, mines: u8) -> Self {
        Self {
            from_and_cells: (from as u32) << 4 | u32::from(cells),
            to_and_mines: (to as u32) << 4 | u32::from(mines),
        }
    }

    #[inline]
    pub fn from(self) -> usize {
        (self.from_and_cells >> 4) as usize
    }

    #[inline]
    pub fn to(self) -> usize {
        (self.to_and_mines >> 4) as usize
    }

    /// The cells of its layer's group.
    #[inline]
    pub fn cells(self) -> u8 {
        self.from_and_cells as u8 & 15
    }

    /// The mines that it puts in its layer's group.
    #[inline]
    pub fn mines(self) -> u8 {
        self.to_and_mines as u8 & 15
    }
}

#[derive(Debug)]
pub struct Layer {
    pub group: usize,
    pub edges: Range<usize>,
    /// The nodes that its edges start from.
    pub sources: Range<usize>,
}

/// Nodes are numbered layer by layer. Every node and edge lies on a path from the first node to the last.
#[derive(Debug)]
pub struct Graph {
    pub layers: Vec<Layer>,
    pub edges: Vec<Edge>,
    /// The fewest and the most mines on the way to each node.
    pub mines: Vec<(u32, u32)>,
}

pub enum Failure {
    /// No layout meets the rule with this index together with those before it.
    Unmet(usize),
    /// The graph needs too many steps, too much memory or too many half-decided rules.
    Exhausted,
}

impl From<Exhausted> for Failure {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

/// Where a rule is kept in the state, and how many of its cells are still to come.
#[derive(Clone, Copy)]
struct RuleSlot {
    shift: u32,
    cells_left: i8,
}

/// What deciding one group does to a state.
#[derive(Default)]
struct Transition {
    cells: i8,
    /// What each mine adds.
    unit: State,
    /// The bits of the rules that end here, to be cleared.
    finished: State,
    limits: ArrayVec<Limit, RULES_A_CELL>,
}

/// The mines that the rule kept at `shift` must have had once the group is decided.
struct Limit {
    shift: u32,
    least: i8,
    most: i8,
}

impl Transition {
    /// The numbers of mines that the group can hold after `state`.
    #[inline]
    fn choices(&self, state: State) -> Range<i8> {
        let mut least = 0;
        let mut most = self.cells;
        // Picking a byte is quicker than shifting 128 bits.
        let bytes = state.to_le_bytes();
        for limit in &self.limits {
            let placed = (bytes[limit.shift as usize / 8 % 16] >> (limit.shift % 8)) as i8 & 15;
            least = least.max(limit.least - placed);
            most = most.min(limit.most - placed);
        }
        least..most + 1
    }
}

pub struct Builder<'f> {
    frontier: &'f Frontier<'f>,
    slots: Vec<RuleSlot>,
    states: Vec<State>,
    next: Vec<State>,
    index: FxHashMap<State, usize>,
    new_ids: Vec<u32>,
}

impl<'f> Builder<'f> {
    pub fn new(frontier: &'f Frontier) -> Self {
        let slots =
            frontier.rules.iter().map(|rule| RuleSlot { shift: 0, cells_left: rule.cells.len() as i8 }).collect();
        let layer = || Vec::with_capacity(FEW_NODES);
        Self {
            frontier,
            slots,
            states: layer(),
            next: layer(),
            index: FxHashMap::default(),
            new_ids: Vec::with_capacity(USUAL_NODES),
        }
    }

    /// The graph that decides the groups in `order`, if building it takes no more than `room` bytes.
    pub fn build(&mut self, order: &[u32], room: usize, budget: &mut Budget) -> Result<Graph, Failure> {
        let swept = self.sweep(order, room, budget);
        // A wide layer's memory goes back, since the next component does not reckon with it.
        for states in [&mut self.states, &mut self.next] {
            states.clear();
            states.shrink_to(FEW_NODES);
        }
        self.index = FxHashMap::default();
        let (layers, edges) = swept?;
        let graph = Graph::pruned(layers, edges, &mut self.new_ids);
        self.new_ids.clear();
        self.new_ids.shrink_to(USUAL_NODES);
        Ok(graph)
    }

    fn sweep(&mut self, order: &[u32], room: usize, budget: &mut Budget) -> Result<(Vec<Layer>, Vec<Edge>), Failure> {
        let room = room.checked_sub(order.len() * size_of::<Layer>()).ok_or(Exhausted)?;
        let mut layers = Vec::with_capacity(order.len());
        let mut edges = Vec::with_capacity((order.len() * USUAL_EDGES).min(room / BUILDING_BYTES_AN_EDGE));
        let mut free_slots = u32::MAX;
        let mut first_node = 0;
        let mut widest = 1;
        self.states.push(0);
        for &index in order {
            let group = &self.frontier.groups[index as usize];
            let mut transition = Transition { cells: group.cells.len() as i8, ..Transition::default() };
            self.add_rules(&mut transition, group, &mut free_slots)?;
            let first_edge = edges.len();
            let next_first = first_node + self.states.len();
            for from in 0..self.states.len() {
                let state = self.states[from];
                for mines in transition.choices(state) {
                    let to = self.node((state + transition.unit * State::from(mines as u8)) & !transition.finished);
                    edges.push(Edge::new(first_node + from, next_first + to, transition.cells as u8, mines as u8));
                }
                // One layer can be several times the size of all before it, so this cannot wait for its end.
                widest = widest.max(self.next.len());
                let bytes = edges.len() * BUILDING_BYTES_AN_EDGE
                    + (next_first + self.next.len()) * BUILDING_BYTES_A_NODE
                    + widest * BUILDING_BYTES_A_STATE;
                if bytes > room {
                    budget.spend((edges.len() - first_edge) * EDGE_STEPS)?;
                    return Err(Failure::Exhausted);
                }
            }
            if self.next.is_empty() {
                return Err(Failure::Unmet(group.rules[0] as usize));
            }
            std::mem::swap(&mut self.states, &mut self.next);
            self.next.clear();
            if !self.index.is_empty() {
                self.index = FxHashMap::default();
            }
            budget.spend((edges.len() - first_edge) * EDGE_STEPS)?;
            layers.push(Layer {
                group: index as usize,
                edges: first_edge..edges.len(),
                sources: first_node..next_first,
            });
            first_node = next_first;
        }
        Ok((layers, edges))
    }

    /// A rule that starts at `group` takes one of the state's `free_slots`, and one that ends there frees its own.
    #[inline]
    fn add_rules(&mut self, transition: &mut Transition, group: &Group, free_slots: &mut u32) -> Result<(), Exhausted> {
        let mut freed = 0;
        for &index in &group.rules {
            let rule = &self.frontier.rules[index as usize];
            let slot = &mut self.slots[index as usize];
            // Whether a rule starts or ends here cannot be predicted, so nothing branches on it.
            let starts = slot.cells_left == rule.cells.len() as i8;
            if starts & (*free_slots == 0) {
                return Err(Exhausted);
            }
            let shift = select_unpredictable(starts, 4 * free_slots.trailing_zeros(), slot.shift);
            *free_slots &= *free_slots - u32::from(starts);
            *slot = RuleSlot { shift, cells_left: slot.cells_left - transition.cells };
            let ends = slot.cells_left == 0;
            transition.limits.push(Limit { shift, least: rule.need - slot.cells_left, most: rule.need });
            transition.unit |= 1 << shift;
            transition.finished |= State::from(15 * u8::from(ends)) << shift;
            freed |= u32::from(ends) << (shift / 4);
        }
        *free_slots |= freed;
        Ok(())
    }

    /// The next layer's node for `state`, which is added if it is new.
    fn node(&mut self, state: State) -> usize {
        let new = self.next.len();
        let found = if new < FEW_NODES {
            self.next.iter().position(|&known| known == state).unwrap_or(new)
        } else {
            if self.index.is_empty() {
                // A layer is seldom much narrower than the one before it.
                self.index.reserve(self.states.len());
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
    /// Drops the dead ends. What remains keeps its order.
    fn pruned(mut layers: Vec<Layer>, mut edges: Vec<Edge>, new_ids: &mut Vec<u32>) -> Self {
        // Every rule has ended in the last layer, so all its edges lead to one node.
        let last = edges[edges.len() - 1].to();
        // An entry first says whether its node is alive, and then counts the live nodes before it.
        new_ids.resize(last + 2, 0);
        new_ids[last] = 1;
        for edge in edges.iter().rev() {
            new_ids[edge.from()] |= new_ids[edge.to()];
        }
        let mut nodes = 0;
        for id in new_ids.iter_mut() {
            (*id, nodes) = (nodes, nodes + *id);
        }

        let mut mines = vec![(u32::MAX, 0); nodes as usize];
        mines[0] = (0, 0);
        let mut kept = 0;
        for layer in &mut layers {
            let first = kept;
            for index in layer.edges.clone() {
                let edge = edges[index];
                if new_ids[edge.to()] == new_ids[edge.to() + 1] {
                    continue;
                }
                let from = new_ids[edge.from()] as usize;
                let to = new_ids[edge.to()] as usize;
                let added = u32::from(edge.mines());
                mines[to] = (mines[to].0.min(mines[from].0 + added), mines[to].1.max(mines[from].1 + added));
                edges[kept] = Edge::new(from, to, edge.cells(), edge.mines());
                kept += 1;
            }
            layer.edges = first..kept;
            layer.sources = edges[first].from()..edges[kept - 1].from() + 1;
        }
        edges.truncate(kept);
        // A thin graph may keep its spare room, which grows only with the board.
        if edges.capacity() > layers.len() * USUAL_EDGES {
            edges.shrink_to_fit();
        }
        Self { layers, edges, mines }
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.layers[..]) + size_of_val(&self.edges[..]) + size_of_val(&self.mines[..])
    }

    /// The fewest and the most mines in a whole layout.
    pub fn mine_range(&self) -> (i64, i64) {
        let (least, most) = self.mines[self.mines.len() - 1];
        (least.into(), most.into())
    }
}
