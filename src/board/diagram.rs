use std::collections::{BTreeMap, BTreeSet};

use super::{Cell, Position, Size, Tile};

/// Fewer numbers than this can be the same on two boards by chance.
const LEAST_SHARED_CLUES: usize = 5;

/// A position as someone has typed, drawn or photographed it. It may lack its mine total, and may be impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub size: Size,
    /// Each tile is a number, covered or a flag.
    pub tiles: Vec<Tile>,
    pub mines: Option<usize>,
    /// These cells were read from a picture, and may have been misread.
    pub unsure: BTreeSet<Cell>,
}

/// The numbers from 1 up, by their row and column.
fn clues(size: Size, tiles: &[Tile]) -> BTreeMap<(i32, i32), Tile> {
    let places = size.cells().map(|cell| (cell.row.into(), cell.column.into()));
    places.zip(tiles.iter().copied()).filter(|(_, tile)| tile.number() > Some(0)).collect()
}

impl Diagram {
    pub fn new(size: Size, tiles: Vec<Tile>, mines: Option<usize>) -> Self {
        Self { size, tiles, mines, unsure: BTreeSet::new() }
    }

    pub fn covered(size: Size, mines: Option<usize>) -> Self {
        Self::new(size, vec![Tile::COVERED; size.area()], mines)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size.index(cell)]
    }

    pub fn has_numbers(&self) -> bool {
        self.tiles.iter().any(|tile| tile.number().is_some())
    }

    pub fn position(&self) -> Option<Position> {
        Some(self.with_total(self.mines?))
    }

    pub fn with_total(&self, mines: usize) -> Position {
        Position::new(self.size, mines, self.tiles.clone())
    }

    /// Whether it shows the board that has these `tiles`. It may be cropped, a few cells may be misread, and a few moves
    /// may be missing.
    pub fn resembles(&self, size: Size, tiles: &[Tile]) -> bool {
        let (own, theirs) = (clues(self.size, &self.tiles), clues(size, tiles));
        let (Some(own_first), Some(their_first)) = (own.keys().next(), theirs.keys().next()) else { return false };
        [(0, 0), (their_first.0 - own_first.0, their_first.1 - own_first.1)].into_iter().any(|(down, right)| {
            let same = own
                .iter()
                .filter(|&(&(row, column), tile)| theirs.get(&(row + down, column + right)) == Some(tile))
                .count();
            let all = own.len() + theirs.len() - same;
            if same < LEAST_SHARED_CLUES {
                same == all && self.size == size && (down, right) == (0, 0)
            } else {
                4 * same >= 3 * all
            }
        })
    }

    /// The top left corner stays, and new cells are covered.
    pub fn resized(&self, size: Size) -> Self {
        let tiles = size.cells().map(|cell| if self.size.contains(cell) { self.tile(cell) } else { Tile::COVERED });
        let unsure = self.unsure.iter().copied().filter(|&cell| size.contains(cell)).collect();
        Self { size, tiles: tiles.collect(), mines: self.mines.map(|mines| mines.min(size.area())), unsure }
    }

    /// Returns the text of a position file.
    pub fn text(&self) -> String {
        let mut text = format!("{}x{}\n", self.size, self.mines.map_or("?".into(), |mines| mines.to_string()));
        for row in self.tiles.chunks(self.size.width()) {
            text.extend(row.iter().map(|tile| tile.symbol()).chain(['\n']));
        }
        text
    }
}

impl From<&Position> for Diagram {
    fn from(position: &Position) -> Self {
        Self::new(position.size(), position.tiles().iter().map(|tile| tile.plain()).collect(), Some(position.mines()))
    }
}
