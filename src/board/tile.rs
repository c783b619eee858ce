/// What a cell shows. One byte, so that a million of them are cheap to copy and to draw.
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
    /// A covered cell under a held button. It is drawn, but no game holds it.
    pub const PRESSED: Self = Self(16);
    /// Like [`Self::PRESSED`], the tiles from here on are only drawn: covered cells in the shade of their odds.
    const SAFEST: Self = Self(17);
    pub const SHADES: u8 = 12;
    pub const COUNT: usize = (Self::SAFEST.0 + Self::SHADES) as usize;

    pub fn open(number: u8) -> Self {
        debug_assert!(number <= 8);
        Self(number)
    }

    /// The first and the last shade are kept for certainty.
    pub fn shade(chance: f64) -> Self {
        let between = 1 + (chance * f64::from(Self::SHADES - 2)) as u8;
        Self(Self::SAFEST.0 + if chance == 0.0 { 0 } else { between })
    }

    /// Which shade it is, from 0 for safe.
    pub fn risk(self) -> Option<u8> {
        self.0.checked_sub(Self::SAFEST.0)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn number(self) -> Option<u8> {
        (self.0 <= 8).then_some(self.0)
    }

    /// Whether a click or a flood may open it.
    pub fn can_open(self) -> bool {
        matches!(self, Self::COVERED | Self::QUESTION)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The character that stands for it in a script's `state`.
    pub fn symbol(self) -> char {
        b"012345678HFQX*M!".get(self.index()).map_or('H', |&symbol| symbol.into())
    }
}
