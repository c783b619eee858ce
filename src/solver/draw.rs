//! Drawing one of the layouts that fit a position, each as likely as any other.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::totals::Series;
use super::weight::{Weight, Wide, choose};
use super::{Deducer, Layouts, Site, Status};
use crate::work::{Budget, Exhausted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoLayout {
    Impossible,
    Tangled,
}

impl From<Exhausted> for NoLayout {
    fn from(_: Exhausted) -> Self {
        Self::Tangled
    }
}

/// Says of each cell, row by row, whether it is a mine. What `board` has decided stands.
pub fn draw_layout(
    mut board: Deducer,
    total: usize,
    random: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Vec<bool>, NoLayout> {
    board.settle();
    let rules = board.rules().map_err(|_| NoLayout::Impossible)?;
    let layouts = Layouts::new(&rules, budget).map_err(|_| NoLayout::Impossible)?;
    let components = layouts.counts::<Wide>(budget)?;
    let untouched: Vec<Site> = board.undecided_sites().filter(|&site| !board.is_on_frontier(site)).collect();
    let (mut left, room) = (total as i64 - board.mines() as i64, untouched.len() as i64);
    let (least, most) = layouts.mine_range();
    if !(least..=most + room).contains(&left) {
        return Err(NoLayout::Impossible);
    }

    // Each entry counts the ways for the untouched cells and so many of the first components to hold some mines.
    let mut ways = vec![Series::free_cells(room, (left - most).max(0), (left - least).min(room))];
    for (index, component) in components.iter().enumerate() {
        ways.push(ways[index].times(&component.layouts(), budget)?);
    }
    if ways[components.len()].at(left).is_zero() {
        return Err(NoLayout::Impossible);
    }

    let mut mines = Vec::new();
    for (component, others) in components.iter().zip(&ways).rev() {
        let share = choose(component.layouts().iter().map(|(own, ways)| (own, ways * others.at(left - own))), random);
        component.draw(share as u32, random, &mut mines);
        left -= share;
    }
    mines.extend(untouched.sample(random, left as usize));
    mines.into_iter().for_each(|site| board.decide(site, true));
    Ok(board.rows().flatten().map(|&status| status == Status::Mine).collect())
}
