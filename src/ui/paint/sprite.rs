use crate::board::Tile;

/// The picture of a cell: a tile of the game, or a covered cell that is pressed or shaded by its odds.
/// It is one byte, so that a million of them are cheap to copy and to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite(u8);

impl From<Tile> for Sprite {
    fn from(tile: Tile) -> Self {
        Self(tile.index() as u8)
    }
}

impl Sprite {
    pub const PRESSED: Self = Self(Tile::COUNT as u8);
    const SAFEST: Self = Self(Self::PRESSED.0 + 1);
    pub const SHADES: u8 = 12;
    pub const COUNT: usize = (Self::SAFEST.0 + Self::SHADES) as usize;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn of_tiles(tiles: &[Tile]) -> Vec<Self> {
        tiles.iter().map(|&tile| tile.into()).collect()
    }

    /// A covered cell with this chance of a mine. The first and the last shade are kept for certainty.
    pub fn shaded(chance: f64) -> Self {
        let between = 1 + (chance * f64::from(Self::SHADES - 2)) as u8;
        Self(Self::SAFEST.0 + if chance == 0.0 { 0 } else { between })
    }

    /// Says which shade the sprite has, from 0 for safe.
    pub fn shade(self) -> Option<u8> {
        self.0.checked_sub(Self::SAFEST.0)
    }

    pub fn tile(self) -> Tile {
        Tile::all().nth(self.index()).unwrap_or(Tile::COVERED)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}
