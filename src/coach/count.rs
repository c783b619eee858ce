//! Counting mines against the total.

use super::knowledge::Knowledge;
use crate::board::Cell;
use crate::solver::{Layouts, Rule};
use crate::work::{Budget, CancelToken};

const RANGE_STEPS: usize = 1_000_000;
/// Nobody adds up more groups than this by eye, so more are told as one.
const MAX_GROUPS: usize = 6;

/// Numbers that share cells with each other and with no others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub numbers: Vec<Cell>,
    pub cells: Vec<Cell>,
    /// The fewest mines that those cells can hold, or the most; the [`Sum`] says which.
    pub mines: i64,
    /// So many of its numbers share cells that nobody can see that figure.
    is_tangled: bool,
}

/// The mines that some numbers account for, beside the mines that are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub groups: Vec<Group>,
    /// Where the groups state their most, this counts the cells beside none of the numbers.
    pub elsewhere: Option<i64>,
    pub supposed: i64,
    pub left: i64,
}

impl Sum {
    /// Whether a player can check each of its terms.
    pub fn is_plain(&self) -> bool {
        self.groups.iter().all(|group| !group.is_tangled)
    }

    pub fn total(&self) -> i64 {
        self.supposed + self.groups.iter().map(|group| group.mines).sum::<i64>() + self.elsewhere.unwrap_or(0)
    }
}

/// What the fewest and the most mines under `rules` come to, once `supposed` are taken as given.
pub fn sums(knowledge: &Knowledge, rules: &[Rule], supposed: &[bool], cancel: &CancelToken) -> Option<[Sum; 2]> {
    let open: Vec<Rule> = rules.iter().filter(|rule| !rule.cells.is_empty()).cloned().collect();
    let mut fewest = Vec::new();
    let mut most = Vec::new();
    for rules in apart(open) {
        let mut cells: Vec<Cell> =
            rules.iter().flat_map(|rule| &rule.cells).map(|&site| knowledge.board.cell(site)).collect();
        cells.sort_unstable();
        cells.dedup();
        let numbers: Vec<Cell> = rules.iter().map(|rule| knowledge.board.cell(rule.site)).collect();
        let shares = |rule: &&Rule| rules.iter().any(|other| other.site != rule.site && other.overlaps(rule));
        let is_tangled = rules.iter().filter(shares).count() > 2;
        let (low, high) = Layouts::new(&rules, &mut Budget::new(RANGE_STEPS, cancel)).ok()?.mine_range();
        fewest.push(Group { numbers: numbers.clone(), cells: cells.clone(), mines: low, is_tangled });
        most.push(Group { numbers, cells, mines: high, is_tangled });
    }
    let covered: usize = most.iter().map(|group| group.cells.len()).sum();
    let elsewhere = (knowledge.board.undecided() - supposed.len() - covered) as i64;
    let supposed = supposed.iter().filter(|&&mine| mine).count() as i64;
    let left = knowledge.mines_left();
    Some([
        Sum { groups: fewest, elsewhere: None, supposed, left },
        Sum { groups: most, elsewhere: Some(elsewhere), supposed, left },
    ])
}

/// Splits rules into groups that share no cell, or leaves them as one where those would be too many.
fn apart(rules: Vec<Rule>) -> Vec<Vec<Rule>> {
    let mut groups: Vec<Vec<Rule>> = Vec::new();
    let mut rest = rules.clone();
    while !rest.is_empty() {
        if groups.len() == MAX_GROUPS {
            return vec![rules];
        }
        let mut group = vec![rest.remove(0)];
        let mut next = 0;
        while let Some(member) = group.get(next).cloned() {
            group.extend(rest.extract_if(.., |rule| rule.overlaps(&member)));
            next += 1;
        }
        groups.push(group);
    }
    groups
}
