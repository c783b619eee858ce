//! Splitting rules into independent components, and ordering each for a narrow sweep.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arrayvec::ArrayVec;

use super::weight::two_to;
use super::{Rule, Site};

/// A cell can lie under its eight neighbours, and one rule that a caller supposes.
pub const RULES_A_CELL: usize = 9;

/// Cells under the very same rules. Only how many of them are mines matters.
#[derive(Debug)]
pub struct Group {
    pub cells: ArrayVec<Site, 8>,
    pub rules: ArrayVec<u32, RULES_A_CELL>,
}

/// A sweep that holds no more rules half-decided than this is not worth improving.
const NARROW: f64 = 8.0;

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
        let mut groups: Vec<Group> = Vec::with_capacity(links.len() / 2);
        let mut groups_of = vec![ArrayVec::<u32, 8>::new(); rules.len()];
        for links in links.chunk_by(|a, b| a >> 32 == b >> 32) {
            let site = (links[0] >> 32) as Site;
            let own: ArrayVec<u32, RULES_A_CELL> = links.iter().map(|&link| link as u32).collect();
            match groups_of[own[0] as usize].iter().find(|&&group| groups[group as usize].rules == own) {
                Some(&group) => groups[group as usize].cells.push(site),
                None => {
                    for &rule in &own {
                        groups_of[rule as usize].push(groups.len() as u32);
                    }
                    groups.push(Group { cells: ArrayVec::from_iter([site]), rules: own });
                }
            }
        }
        Self { rules, groups, groups_of }
    }

    /// Each component's groups, in the order in which to decide them.
    pub fn components(&self) -> Vec<Vec<u32>> {
        let mut unplaced: Vec<usize> = self.groups_of.iter().map(|groups| groups.len()).collect();
        let mut placed = vec![false; self.groups.len()];
        let mut scratch = vec![0; self.rules.len()];
        let mut components = Vec::new();
        let mut pending = BinaryHeap::new();
        for first in 0..self.rules.len() {
            if unplaced[first] == 0 {
                continue;
            }
            // Finishing the rule that is nearest done, and of those the latest, follows a frontier along its length.
            let mut order = Vec::with_capacity(16);
            pending.push((Reverse(0), 0, first));
            while let Some((.., rule)) = pending.pop() {
                for &group in &self.groups_of[rule] {
                    if std::mem::replace(&mut placed[group as usize], true) {
                        continue;
                    }
                    order.push(group);
                    for other in self.groups[group as usize].rules.iter().map(|&other| other as usize) {
                        unplaced[other] -= 1;
                        if unplaced[other] > 0 && other != rule {
                            pending.push((Reverse(unplaced[other]), order.len(), other));
                        }
                    }
                }
            }
            components.push(self.narrowest(order, &mut scratch));
        }
        components
    }

    /// Numbers scattered over an area do better with a straight sweep, across or down.
    fn narrowest(&self, order: Vec<u32>, scratch: &mut [usize]) -> Vec<u32> {
        if order.len() < 24 || self.cost(&order, scratch) < order.len() as f64 * NARROW.exp2() {
            return order;
        }
        let mut by_rows = order.clone();
        by_rows.sort_unstable();
        let mut by_columns = order.clone();
        by_columns.sort_by_key(|&group| {
            let rules = &self.groups[group as usize].rules;
            rules.iter().map(|&rule| self.rules[rule as usize].column).max()
        });
        let costed = [order, by_rows, by_columns].map(|order| (self.cost(&order, scratch), order));
        costed.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, order)| order).unwrap_or_default()
    }

    /// An estimate of a sweep's states: each half-decided rule about doubles them.
    fn cost(&self, order: &[u32], seen: &mut [usize]) -> f64 {
        let mut width = 0;
        let mut cost = 0.0;
        for &group in order {
            for rule in self.groups[group as usize].rules.iter().map(|&rule| rule as usize) {
                width += i32::from(seen[rule] == 0);
                seen[rule] = (seen[rule] + 1) % self.groups_of[rule].len();
                width -= i32::from(seen[rule] == 0);
            }
            cost += two_to(width.min(900).into());
        }
        cost
    }
}
