//! What the numbers of a position say without its mine total.

use std::ops::RangeInclusive;

use super::{Analysis, Deducer, Impossible, Layouts, Rule, Solution};
use crate::board::{Cell, Position};
use crate::work::Budget;

/// Gives the cells that are certain whatever the total is, and the totals that the numbers allow. No other cell has a chance.
pub fn solve_for_any_total(
    position: &Position,
    budget: &mut Budget,
) -> Result<(Solution, RangeInclusive<usize>), Impossible> {
    let mut board = Deducer::of(position);
    board.settle();
    let rules = board.rules()?;
    let layouts = Layouts::new(&rules, budget)?;
    let (least, most) = layouts.mine_range();
    let untouched = board.undecided() - layouts.cell_count();
    let totals = board.mines() + least as usize..=board.mines() + most as usize + untouched;
    layouts.certain().into_iter().for_each(|(site, mine)| board.decide(site, mine));
    let rest = Analysis {
        chances: Vec::new(),
        free: f64::NAN,
        exact: layouts.is_complete(),
        layout_bits: f64::INFINITY,
        tangled: Vec::new(),
    };
    Ok((Solution::new(&board, &rest, Vec::new()), totals))
}

/// Numbers that no layout can meet together, and none of which could be left out. The search starts at `near`.
pub fn clashing_numbers(position: &Position, near: Cell, budget: &mut Budget) -> Vec<Cell> {
    let board = Deducer::of(position);
    let asks_for_something =
        |&cell: &Cell| position.tile(cell).number().is_some_and(|number| number > 0 || board.is_live(board.site(cell)));
    let mut numbers: Vec<Cell> = position.size().cells().filter(asks_for_something).collect();
    numbers.sort_by_key(|cell| cell.distance(near));
    let all: Vec<Rule> = numbers.iter().map(|&cell| board.rule(board.site(cell))).collect();
    let mut clash = |rules: &[Rule]| budget.spend(200 * rules.len()).is_ok() && Layouts::new(rules, budget).is_err();

    // The nearest numbers that clash end in one that is needed. With that one kept, the same finds the next.
    let (mut needed, mut rest) = (Vec::new(), &all[..]);
    while !clash(&needed) {
        let mut clash_with = |count: usize| clash(&[&needed, &rest[..count]].concat());
        let mut counts = (0..=rest.len().next_power_of_two().ilog2()).map(|power| rest.len().min(1 << power));
        let Some(mut enough) = counts.find(|&count| clash_with(count)) else {
            // The budget is spent. What is left still clashes, though fewer numbers might too.
            if needed.is_empty() {
                return vec![near];
            }
            needed.extend_from_slice(rest);
            break;
        };
        let mut too_few = 0;
        while too_few + 1 < enough {
            let middle = (too_few + enough) / 2;
            *(if clash_with(middle) { &mut enough } else { &mut too_few }) = middle;
        }
        needed.push(rest[enough - 1].clone());
        rest = &rest[..enough - 1];
    }
    needed.iter().filter_map(|rule| rule.number).collect()
}
