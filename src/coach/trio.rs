//! Three numbers that can be argued as the course teaches them: by what two of them mean for the one between.

use super::knowledge::Fact;
use crate::board::Cell;
use crate::solver::{Deducer, Rule, Site};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The middle number has all the cells of the first. What it needs besides lies in cells that the last one touches.
    Chain,
    /// The middle number needs all that the outer ones can give it, as in a 1-3-1.
    TakesAll,
    /// The outer numbers cannot help filling the middle one, as in a 2-2-2.
    IsFilled,
}

/// A number, the mines that it still needs, and its undecided cells.
#[derive(Clone, Debug)]
pub struct Member {
    pub number: Cell,
    pub need: usize,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub struct Trio {
    pub shape: Shape,
    pub outer: [Member; 2],
    pub middle: Member,
}

fn without(cells: &[Site], others: &[Site]) -> Vec<Site> {
    cells.iter().copied().filter(|site| !others.contains(site)).collect()
}

/// Whether the rules have this shape, and it proves `fact`.
fn proves(shape: Shape, [first, middle, last]: [&Rule; 3], (site, is_mine): Fact) -> bool {
    let rest = without(&middle.cells, &first.cells);
    let own = without(&rest, &last.cells);
    let beyond = [first, last].map(|outer| without(&outer.cells, &middle.cells));
    let is_apart = first.shared_with(middle).all(|site| !last.cells.contains(&site));
    let (is_own, is_beyond) = (own.contains(&site), beyond.iter().any(|cells| cells.contains(&site)));
    let outer_need = i64::from(first.need + last.need);
    match shape {
        Shape::Chain => {
            let is_passed_on = beyond[0].is_empty() && own.is_empty() && outer_need == i64::from(middle.need);
            is_apart && is_passed_on && is_beyond && !is_mine
        }
        Shape::TakesAll => {
            is_apart
                && outer_need + own.len() as i64 == i64::from(middle.need)
                && if is_mine { is_own } else { is_beyond }
        }
        Shape::IsFilled => {
            let forced = [first.need as i64 - beyond[0].len() as i64, last.need as i64 - beyond[1].len() as i64];
            let is_full = forced.iter().all(|&mines| mines > 0) && forced.iter().sum::<i64>() == i64::from(middle.need);
            is_apart && is_full && if is_mine { is_beyond } else { is_own }
        }
    }
}

impl Trio {
    pub fn proving(fact: Fact, rules: &[Rule], board: &Deducer) -> Option<Self> {
        let [a, b, c] = rules else { return None };
        // The words tell the middle number by its place.
        let is_between = |[first, middle, last]: [&Rule; 3]| {
            [first, last].iter().all(|outer| board.cell(outer.site).is_beside(board.cell(middle.site)))
        };
        let orders = [[a, b, c], [c, b, a], [b, a, c], [c, a, b], [a, c, b], [b, c, a]];
        let mut ways = [Shape::Chain, Shape::TakesAll, Shape::IsFilled]
            .into_iter()
            .flat_map(|shape| orders.map(|order| (shape, order)));
        let (shape, order) =
            ways.find(|&(shape, order)| (shape == Shape::Chain || is_between(order)) && proves(shape, order, fact))?;
        let [first, middle, last] = order.map(|rule| Member {
            number: board.cell(rule.site),
            need: rule.need as usize,
            cells: rule.cells.iter().map(|&site| board.cell(site)).collect(),
        });
        Some(Self { shape, outer: [first, last], middle })
    }
}
