//! How badly a reading breaks the rules of the game.

use crate::board::{Position, Size, Tile};
use crate::solver::{Deducer, Impossible};
use crate::work::{Budget, CancelToken};

/// The cost of a number that cannot be met. All other costs are set against this one.
const CLASH: f32 = 5.0;
/// A blank opens its neighbours, except for a wrong flag, and except in a position that somebody has set up.
const COVERED_BESIDE_BLANK: f32 = 2.5;
/// Players seldom flag too many cells around a number, or a cell that no number touches.
const ODD_FLAG: f32 = 0.5;
/// Blanks could always be read as covered cells that are safe, so covered cells beside numbers cost a little.
const FRONTIER: f32 = 0.25;
/// A lost game shows mines all over the board, so round marks that keep to the numbers are rather flags.
const MINE_AT_FRONTIER: f32 = 0.4;
/// A number that can be met earns this much, or it would be cheapest to see no numbers at all.
const MET: f32 = 0.4;
/// Steps for the solver, which any played position stays far below.
const STEPS: usize = 2_000_000;

/// For each cell, how many of its neighbours have a property.
fn count_around(size: Size, cells: impl Iterator<Item = bool>) -> Vec<u8> {
    let (width, own) = (size.width(), cells.map(u8::from).collect::<Vec<u8>>());
    let mut in_row = own.clone();
    for (sums, row) in in_row.chunks_mut(width).zip(own.chunks(width)) {
        sums[1..].iter_mut().zip(row).for_each(|(sum, left)| *sum += left);
        sums.iter_mut().zip(&row[1..]).for_each(|(sum, right)| *sum += right);
    }
    let mut counts: Vec<u8> = in_row.iter().zip(&own).map(|(sum, own)| sum - own).collect();
    counts[width..].iter_mut().zip(&in_row).for_each(|(count, above)| *count += above);
    counts.iter_mut().zip(&in_row[width..]).for_each(|(count, below)| *count += below);
    counts
}

/// What each cell costs, by what single numbers show. It is quick enough to try many readings.
pub fn costs(size: Size, tiles: &[Tile]) -> Vec<f32> {
    let numbers = || tiles.iter().map(|tile| tile.number());
    let covered = count_around(size, numbers().map(|number| number.is_none()));
    let open = count_around(size, numbers().map(|number| number.is_some()));
    let flags = count_around(size, tiles.iter().map(|&tile| tile == Tile::FLAG));
    // These are the covered cells beside a number that equals its count.
    let decided = |counts: &[u8]| {
        let beside = count_around(size, numbers().zip(counts).map(|(number, &count)| number == Some(count)));
        count_around(size, numbers().zip(beside).map(|(number, beside)| number.is_none() && beside > 0))
    };
    let mines = decided(&covered);
    let cost = |(cell, &tile): (usize, &Tile)| match tile.number() {
        Some(0) => {
            COVERED_BESIDE_BLANK * f32::from(covered[cell] > flags[cell]) + 2.0 * ODD_FLAG * f32::from(flags[cell])
        }
        Some(number) if number > covered[cell] || number < mines[cell] => CLASH,
        Some(number) => ODD_FLAG * f32::from(number < flags[cell]) - MET,
        None if open[cell] > 0 => FRONTIER + MINE_AT_FRONTIER * f32::from(tile == Tile::MINE),
        None => ODD_FLAG * f32::from(tile == Tile::FLAG),
    };
    tiles.iter().enumerate().map(cost).collect()
}

/// The cells that break a rule by themselves.
pub fn broken(size: Size, tiles: &[Tile]) -> Vec<usize> {
    (0..).zip(costs(size, tiles)).filter(|&(_, cost)| cost >= COVERED_BESIDE_BLANK).map(|(cell, _)| cell).collect()
}

/// Why no layout of so many mines fits, if none does.
pub fn misfit(size: Size, tiles: &[Tile], mines: usize, cancel: &CancelToken) -> Option<Impossible> {
    let mut deducer = Deducer::of(&Position::new(size, mines, tiles.to_vec()));
    deducer.settle();
    deducer.analyse(mines, &mut Budget::new(STEPS, cancel)).err()
}

/// A number that no layout meets, whatever the total.
pub fn clash(size: Size, tiles: &[Tile], cancel: &CancelToken) -> Option<usize> {
    match misfit(size, tiles, tiles.iter().filter(|tile| tile.number().is_none()).count() / 2, cancel)? {
        Impossible::Numbers(cell) => Some(size.index(cell)),
        _ => None,
    }
}
