//! Deductions from two numbers, and the patterns that players know them by.

use crate::board::Cell;
use crate::solver::{Deducer, Rule};

/// The second number needs as many more mines than the first as it has cells to itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub numbers: [Cell; 2],
    pub needs: [u8; 2],
    pub shared: Vec<Cell>,
}

impl Pair {
    pub fn of(board: &Deducer, lesser: &Rule, greater: &Rule) -> Self {
        Self {
            numbers: [lesser, greater].map(|rule| board.cell(rule.site)),
            needs: [lesser.need as u8, greater.need as u8],
            shared: lesser.shared_with(greater).map(|site| board.cell(site)).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub name: &'static str,
    /// The numbers are in the name's order. They may read so only after their known mines are taken off.
    pub numbers: Vec<Cell>,
}

/// The pattern that a deduction from two numbers belongs to.
pub fn pattern_of(board: &Deducer, lesser: &Rule, greater: &Rule) -> Option<Pattern> {
    let from = board.cell(lesser.site);
    let to = board.cell(greater.site);
    let dx = i64::from(to.column) - i64::from(from.column);
    let dy = i64::from(to.row) - i64::from(from.row);

    // The longer patterns are numbers in a row, along one straight wall of covered cells.
    let across = |site| if dy == 0 { board.cell(site).row } else { board.cell(site).column };
    let wall = across(greater.cells[0]);
    let in_row = (0..4).map_while(|steps| {
        let cell = board.size().cell_at(i64::from(from.column) + steps * dx, i64::from(from.row) + steps * dy)?;
        let rule = board.rule(board.site(cell));
        let is_along_wall = !rule.cells.is_empty() && rule.cells.iter().all(|&site| across(site) == wall);
        (dx.abs() + dy.abs() == 1 && is_along_wall).then_some(rule)
    });
    let row: Vec<Rule> = in_row.collect();
    let (name, rules) = match row.iter().map(|rule| rule.need).collect::<Vec<_>>()[..] {
        [1, 2, 2, 1] => ("1-2-2-1", row.iter().collect()),
        [1, 2, 1, ..] => ("1-2-1", row[..3].iter().collect()),
        _ if (lesser.need, greater.need) == (1, 2) => ("1-2", vec![lesser, greater]),
        _ if (lesser.need, greater.need) == (1, 1) => ("1-1", vec![lesser, greater]),
        _ => return None,
    };
    Some(Pattern { name, numbers: rules.iter().map(|rule| board.cell(rule.site)).collect() })
}
