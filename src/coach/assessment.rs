//! What can be said of a position that somebody has brought, however incomplete or wrong it is.

use std::ops::RangeInclusive;

use super::{Proof, prove_safe};
use crate::board::{Cell, Diagram, Position, Tile};
use crate::solver::{Impossible, STEPS, Solution, clashing_numbers, solve_for_any_total, solve_within};
use crate::work::{Budget, CancelToken};

#[derive(Clone, Debug, PartialEq)]
pub enum Total {
    Fits,
    Unknown,
    /// The numbers need a total in this range, though they may not allow each one in it.
    Unfit(RangeInclusive<usize>),
}

#[derive(Clone, Debug)]
pub struct Assessment {
    pub total: Total,
    /// Unless the total fits, the position has a stand-in for it, and the solution holds only what is certain without.
    pub position: Position,
    pub solution: Solution,
}

/// These numbers cannot all be right.
#[derive(Clone, Debug)]
pub struct Clash(pub Vec<Cell>);

impl Assessment {
    pub fn of(diagram: &Diagram, cancel: &CancelToken) -> Result<Self, Clash> {
        let budget = || Budget::new(STEPS, cancel);
        let numbers = diagram.with_total(0);
        let clash = |cell| Clash(clashing_numbers(&numbers, cell, &mut budget()));
        if let Some(position) = diagram.position() {
            match solve_within(&position, &mut budget()) {
                Ok(solution) => return Ok(Self { total: Total::Fits, position, solution }),
                Err(Impossible::Numbers(cell)) => return Err(clash(cell)),
                Err(Impossible::TooFewMines | Impossible::TooManyMines | Impossible::Total) => {}
            }
        }
        let (solution, totals) = solve_for_any_total(&numbers, &mut budget())
            .map_err(|cause| if let Impossible::Numbers(cell) = cause { clash(cell) } else { Clash(Vec::new()) })?;
        let position = diagram.with_total(*totals.start());
        Ok(Self {
            total: if diagram.mines.is_some() { Total::Unfit(totals) } else { Total::Unknown },
            position,
            solution,
        })
    }

    pub fn wrong_flags(&self) -> Vec<Cell> {
        self.solution.safe().iter().copied().filter(|&cell| self.position.tile(cell) == Tile::FLAG).collect()
    }

    /// Whether some cell may be safe, though none is proven to be.
    pub fn needs_guess(&self) -> bool {
        let closed = self.position.tiles().iter().filter(|tile| tile.number().is_none()).count();
        self.solution.safe().is_empty() && closed > self.solution.mines().len()
    }

    /// Proves the cell `near` if that is safe, or else a wrong flag, or else the easiest safe cell around it.
    pub fn proof(&self, near: Option<Cell>, cancel: &CancelToken) -> Option<Proof> {
        let chosen = near.filter(|cell| self.solution.safe().contains(cell));
        let goals = chosen.map_or_else(|| self.wrong_flags(), |cell| vec![cell]);
        let proof = prove_safe(&self.position, &self.solution, &goals, near, cancel)?;
        (self.total == Total::Fits || proof.steps.iter().all(|step| !step.uses_mine_count)).then_some(proof)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solver::properties::{layouts, numbers, positions, share_with_mine};
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(600))]

        #[test]
        fn without_a_total_it_says_what_brute_force_does((_, position) in positions(), pick: prop::sample::Index, change in 0..3u8) {
            let mut diagram = Diagram { mines: None, ..Diagram::from(&position) };
            let changed = pick.get_mut(&mut diagram.tiles);
            *changed = changed.number().map_or(*changed, |number| Tile::open((number + change) % 9));
            let position = diagram.with_total(0);
            let Some(all) = layouts(&position, &numbers(&position), None) else { return Ok(()) };
            match Assessment::of(&diagram, &CancelToken::default()) {
                Ok(assessment) => {
                    for cell in diagram.size.cells().filter(|&cell| diagram.tile(cell).number().is_none()) {
                        let certain = Some(share_with_mine(&all, diagram.size, cell)).filter(|&share| share == 0.0 || share == 1.0);
                        prop_assert_eq!(assessment.solution.probability(cell), certain);
                    }
                    let proof = assessment.proof(None, &CancelToken::default());
                    prop_assert!(!all.is_empty() && proof.is_some() != assessment.solution.safe().is_empty());
                }
                Err(Clash(cells)) => {
                    let can_be_met = |cells: &[Cell]| !layouts(&position, cells, None).unwrap().is_empty();
                    prop_assert!(!can_be_met(&cells));
                    prop_assert!((0..cells.len()).all(|left_out| can_be_met(&[&cells[..left_out], &cells[left_out + 1..]].concat())));
                }
            }
        }
    }
}
