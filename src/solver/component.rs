//! Splitting rules into independent components, and ordering each for a narrow sweep.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::weight::two_to;
use super::{Rule, Site};

/// A cell can lie under its eight neighbours, and one rule that a caller supposes.
pub const RULES_A_CELL: usize = 9;

/// Cells under the very same rules. Only how many of them are mines matters.
#[derive(Debug, Default)]
pub struct Group {
    pub cells: ArrayVec<Site, 8>,
    pub rules: ArrayVec<u32, RULES_A_CELL>,
}

/// A sweep that holds no more rules half-decided than this is not worth improving.
const NARROW: f64 = 8.0;

/// Half-decided rules, in a stack for each number of groups that they have left. All stacks share one list.
#[derive(Default)]
struct Pending {
    /// An entry has a rule, and the entry below it in its stack.
    entries: Vec<(u32, Option<u32>)>,
    tops: [Option<u32>; 8],
    /// A bit for each stack that is not empty.
    filled: u8,
}

impl Pending {
    fn push(&mut self, rule: u32, groups_left: usize) {
        self.entries.push((rule, self.tops[groups_left].replace(self.entries.len() as u32)));
        self.filled |= 1 << groups_left;
    }

    /// Takes the rule that is nearest done, and of those the latest. That follows a frontier along its length.
    fn pop(&mut self) -> Option<u32> {
        let stack = self.filled.trailing_zeros() as usize;
        let (rule, below) = self.entries[(*self.tops.get(stack)?)? as usize];
        self.tops[stack] = below;
        self.filled ^= u8::from(below.is_none()) << stack;
        Some(rule)
    }
}

pub struct Frontier<'r> {
    pub rules: &'r [Rule],
    pub groups: Vec<Group>,
    groups_of: Vec<ArrayVec<u32, 8>>,
}

impl<'r> Frontier<'r> {
    pub fn new(rules: &'r [Rule]) -> Self {
        // A link has a cell in its high half and one of its rules in the low half, so sorting gathers a cell's rules.
        let mut links = Vec::with_capacity(rules.len() * 4);
        for (index, rule) in (0u64..).zip(rules) {
            links.extend(rule.cells.iter().map(|&site| (site as u64) << 32 | index));
        }
        links.sort_unstable();
        let mut groups: Vec<Group> = Vec::with_capacity(links.len().min(2 * rules.len()));
        let mut groups_of = vec![ArrayVec::<u32, 8>::new(); rules.len()];
        for links in links.chunk_by(|a, b| a >> 32 == b >> 32) {
            let own = links.iter().map(|&link| link as u32);
            let has_own = |&group: &usize| groups[group].rules.iter().copied().eq(own.clone());
            let known = groups_of[links[0] as u32 as usize].iter().map(|&group| group as usize).find(has_own);
            let group = known.unwrap_or(groups.len());
            if known.is_none() {
                groups.push(Group::default());
                for rule in own {
                    groups_of[rule as usize].push(group as u32);
                    groups[group].rules.push(rule);
                }
            }
            groups[group].cells.push((links[0] >> 32) as Site);
        }
        Self { rules, groups, groups_of }
    }

    /// All groups in the order in which to decide them, and each component's part of that.
    pub fn components(&self) -> (Vec<u32>, Vec<Range<usize>>) {
        let mut unplaced: Vec<usize> = self.groups_of.iter().map(|groups| groups.len()).collect();
        let mut placed = vec![false; self.groups.len()];
        let mut order = Vec::with_capacity(self.groups.len());
        let mut components = Vec::with_capacity(8);
        let mut pending = Pending { entries: Vec::with_capacity(64), ..Pending::default() };
        for first in 0..self.rules.len() {
            if unplaced[first] == 0 {
                continue;
            }
            let start = order.len();
            pending.push(first as u32, 0);
            while let Some(rule) = pending.pop() {
                if unplaced[rule as usize] == 0 {
                    continue;
                }
                for &group in &self.groups_of[rule as usize] {
                    if std::mem::replace(&mut placed[group as usize], true) {
                        continue;
                    }
                    order.push(group);
                    for &other in &self.groups[group as usize].rules {
                        unplaced[other as usize] -= 1;
                        if (unplaced[other as usize] > 0) & (other != rule) {
                            pending.push(other, unplaced[other as usize]);
                        }
                    }
                }
            }
            // The component's rules are all at 0 now, so their counts can serve as scratch.
            self.narrow(&mut order[start..], &mut unplaced);
            components.push(start..order.len());
        }
        (order, components)
    }

    /// Numbers scattered over an area do better with a straight sweep, across or down.
    fn narrow(&self, order: &mut [u32], scratch: &mut [usize]) {
        if order.len() < 24 || self.cost(order, scratch) < order.len() as f64 * NARROW.exp2() {
            return;
        }
        let mut by_rows = order.to_vec();
        by_rows.sort_unstable();
        let mut by_columns = order.to_vec();
        by_columns.sort_by_key(|&group| {
            let rules = &self.groups[group as usize].rules;
            rules.iter().map(|&rule| self.rules[rule as usize].number.map(|cell| cell.column)).max()
        });
        for straight in [by_rows, by_columns] {
            if self.cost(&straight, scratch) < self.cost(order, scratch) {
                order.copy_from_slice(&straight);
            }
        }
    }

    /// An estimate of a sweep's states: each half-decided rule about doubles them.
    fn cost(&self, order: &[u32], seen: &mut [usize]) -> f64 {
        let mut width = 0;
        let mut cost = 0.0;
        for &group in order {
            for rule in self.groups[group as usize].rules.iter().map(|&rule| rule as usize) {
                width += i32::from(seen[rule] == 0);
                seen[rule] = if seen[rule] + 1 == self.groups_of[rule].len() { 0 } else { seen[rule] + 1 };
                width -= i32::from(seen[rule] == 0);
            }
            cost += two_to(width.min(900).into());
        }
        cost
    }
}
