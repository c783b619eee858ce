use crate::board::Tile;

/// The picture of a cell. It is one byte, so that a million of them are cheap to copy and to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite(u8);

/// What a sprite shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Tile(Tile),
    Pressed,
    /// The cell is proven safe, or to be a mine.
    Proven {
        mine: bool,
    },
    /// A covered cell is tinted by its chance of a mine, in [`Sprite::TINTS`] steps.
    Risky(u8),
    /// A win's colours sweep across the board in [`Sprite::SWEEPS`] steps.
    Swept(u8),
    /// After a loss, a cell that is open, covered or a mine is lighter near the fatal one, in [`Sprite::GLOWS`] steps.
    Glowing(Tile, u8),
}

/// How much of each cell is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Whole,
    /// Only digits, flags and mines are drawn, over whatever is there.
    Signs,
}

const PRESSED: u8 = Tile::COUNT as u8;
const PROVEN: u8 = PRESSED + 1;
const RISKY: u8 = PROVEN + 2;
const SWEPT: u8 = RISKY + Sprite::TINTS;
const GLOWING: u8 = SWEPT + Sprite::SWEEPS;

fn glowing_tiles() -> [Tile; 3] {
    [Tile::open(0), Tile::COVERED, Tile::MINE]
}

impl From<Tile> for Sprite {
    fn from(tile: Tile) -> Self {
        Self(tile.index() as u8)
    }
}

impl From<Face> for Sprite {
    fn from(face: Face) -> Self {
        Self(match face {
            Face::Tile(tile) => return tile.into(),
            Face::Pressed => PRESSED,
            Face::Proven { mine } => PROVEN + u8::from(mine),
            Face::Risky(step) => RISKY + step,
            Face::Swept(step) => SWEPT + step,
            Face::Glowing(tile, step) => {
                let kind = glowing_tiles().iter().position(|&kind| kind == tile).unwrap_or(0);
                GLOWING + kind as u8 * Self::GLOWS + step
            }
        })
    }
}

impl Sprite {
    pub const TINTS: u8 = 10;
    pub const SWEEPS: u8 = 24;
    pub const GLOWS: u8 = 5;
    pub const COUNT: usize = (GLOWING + 3 * Self::GLOWS) as usize;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn of_tiles(tiles: &[Tile]) -> Vec<Self> {
        tiles.iter().map(|&tile| tile.into()).collect()
    }

    /// A covered cell with this chance of a mine.
    pub fn of_risk(chance: f64) -> Self {
        if chance == 0.0 || chance == 1.0 {
            Face::Proven { mine: chance == 1.0 }.into()
        } else {
            Face::Risky((chance * f64::from(Self::TINTS)) as u8).into()
        }
    }

    pub fn face(self) -> Face {
        match self.0 {
            ..PRESSED => Face::Tile(Tile::all().nth(self.index()).unwrap_or(Tile::COVERED)),
            PRESSED => Face::Pressed,
            code @ PROVEN..RISKY => Face::Proven { mine: code > PROVEN },
            code @ RISKY..SWEPT => Face::Risky(code - RISKY),
            code @ SWEPT..GLOWING => Face::Swept(code - SWEPT),
            code => Face::Glowing(
                glowing_tiles()[usize::from((code - GLOWING) / Self::GLOWS)],
                (code - GLOWING) % Self::GLOWS,
            ),
        }
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[test]
fn every_sprite_has_a_face_of_its_own() {
    assert!(Sprite::all().all(|sprite| Sprite::from(sprite.face()) == sprite));
}
