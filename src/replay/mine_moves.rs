//! A new layout as events, so that it is stored, cut and merged together with the move that it was made for.

use crate::board::Minefield;

const BYTES: usize = size_of::<u32>();

/// Some of the cells that gain or lose a mine: a bit each for the 32 cells of one `block`, as in [`Minefield::bits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MineMoves {
    pub block: u16,
    pub cells: u32,
}

impl MineMoves {
    pub fn between(old: &Minefield, new: &Minefield) -> Vec<Self> {
        let mut changes: Vec<u8> = old.bits().into_iter().zip(new.bits()).map(|(old, new)| old ^ new).collect();
        changes.resize(changes.len().next_multiple_of(BYTES), 0);
        let blocks =
            (0..).zip(changes.as_chunks().0).map(|(block, &bytes)| Self { block, cells: u32::from_be_bytes(bytes) });
        blocks.filter(|moves| moves.cells != 0).collect()
    }

    /// Damaged moves may give no layout.
    pub fn apply(all: &[Self], old: &Minefield) -> Option<Minefield> {
        let mut bits = old.bits();
        for moves in all {
            let bytes = bits.iter_mut().skip(usize::from(moves.block) * BYTES);
            bytes.zip(moves.cells.to_be_bytes()).for_each(|(byte, change)| *byte ^= change);
        }
        Minefield::from_bits(old.spec(), &bits)
    }
}
