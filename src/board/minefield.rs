use std::hash::Hasher;

use super::{Cell, Size, Spec};
use crate::language::Phrase;

const MINE: u8 = u8::MAX;

/// Where the mines are, and the number that each safe cell hides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minefield {
    spec: Spec,
    numbers: Vec<u8>,
}

impl Minefield {
    /// `mines` has one entry a cell, row by row.
    pub fn new(size: Size, mines: &[bool]) -> Result<Self, Phrase> {
        assert_eq!(mines.len(), size.area());
        let mut numbers = vec![0u8; size.area()];
        let mut count = 0;
        for index in (0..size.area()).filter(|&index| mines[index]) {
            count += 1;
            numbers[index] = MINE;
            for near in size.neighbours(size.cell(index)) {
                let number = &mut numbers[size.index(near)];
                *number = number.saturating_add(1);
            }
        }
        Ok(Self { spec: Spec::new(size, count)?, numbers })
    }

    /// The inverse of [`Self::bits`]; `None` where the bits do not fit `spec`.
    pub fn from_bits(spec: Spec, bits: &[u8]) -> Option<Self> {
        let is_mine = |index: usize| Some(bits.get(index / 8)? << (index % 8) & 0x80 != 0);
        let mines: Vec<bool> = (0..spec.size().area()).map(is_mine).collect::<Option<_>>()?;
        Self::new(spec.size(), &mines).ok().filter(|field| field.spec == spec)
    }

    /// Packs the mines into a bit a cell, row by row, with the highest bit of each byte first.
    pub fn bits(&self) -> Vec<u8> {
        let byte = |eight: &[u8]| {
            eight.iter().zip(0..).map(|(&number, bit)| u8::from(number == MINE) << (7 - bit)).sum::<u8>()
        };
        self.numbers.chunks(8).map(byte).collect()
    }

    /// Names the layout without telling its mines. Stored games hold it, so it must never change.
    pub fn fingerprint(&self) -> i64 {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(self.spec.to_string().as_bytes());
        hasher.write(&self.bits());
        hasher.finish() as i64
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.spec.size()
    }

    /// The mines around `cell`, or `None` where it is a mine itself.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<u8> {
        Some(self.numbers[self.size().index(cell)]).filter(|&number| number != MINE)
    }

    #[inline]
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.number(cell).is_none()
    }
}
