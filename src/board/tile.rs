/// What a cell shows. One byte, so that a million of them are cheap to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(u8);

impl Tile {
    pub const COVERED: Self = Self(9);
    pub const FLAG: Self = Self(10);
    pub const QUESTION: Self = Self(11);
    pub const EXPLODED: Self = Self(12);
    pub const MINE: Self = Self(13);
    pub const FLAGGED_MINE: Self = Self(14);
    pub const WRONG_FLAG: Self = Self(15);
    pub const COUNT: usize = 16;

    #[inline]
    pub fn open(number: u8) -> Self {
        debug_assert!(number <= 8);
        Self(number)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    #[inline]
    pub fn number(self) -> Option<u8> {
        (self.0 <= 8).then_some(self.0)
    }

    /// Whether a click or a flood may open it.
    pub fn can_open(self) -> bool {
        matches!(self, Self::COVERED | Self::QUESTION)
    }

    /// The tile as a diagram has it. Question marks and the mines of a lost game count as covered cells.
    pub fn plain(self) -> Self {
        if self.number().is_some() || self == Self::FLAG { self } else { Self::COVERED }
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The character that stands for it in a script's `state`.
    pub fn symbol(self) -> char {
        b"012345678HFQX*M!"[self.index()].into()
    }
}
