//! The board in words, for a player who listens. Places count from 1, as people do.

use super::{Msg, Words, say};
use crate::board::{Cell, Position, Tile};
use crate::game::Game;

/// A longer list is cut short. The key for marked cells still leads to each.
const MOST_PLACES: usize = 8;

const AROUND: [(i64, i64, Msg); 8] = [
    (-1, -1, Msg::AroundUpLeft),
    (0, -1, Msg::AroundUp),
    (1, -1, Msg::AroundUpRight),
    (-1, 0, Msg::AroundLeft),
    (1, 0, Msg::AroundRight),
    (-1, 1, Msg::AroundDownLeft),
    (0, 1, Msg::AroundDown),
    (1, 1, Msg::AroundDownRight),
];

impl Words {
    pub fn tile(&self, tile: Tile) -> String {
        self.get(match tile {
            _ if let Some(number @ 1..) = tile.number() => return number.to_string(),
            Tile::COVERED => Msg::TileCovered,
            Tile::FLAG | Tile::FLAGGED_MINE => Msg::TileFlag,
            Tile::QUESTION => Msg::TileQuestion,
            Tile::EXPLODED => Msg::TileExploded,
            Tile::MINE => Msg::TileMine,
            Tile::WRONG_FLAG => Msg::TileWrongFlag,
            _ => Msg::TileBlank,
        })
    }

    pub fn place(&self, cell: Cell) -> String {
        say!(self, SpokenPlace, column = cell.column + 1, row = cell.row + 1)
    }

    /// Parts of one sentence, with short pauses between them.
    pub fn list(&self, parts: impl IntoIterator<Item = String>) -> String {
        parts
            .into_iter()
            .reduce(|first, second| say!(self, SpokenList, first = first, second = second))
            .unwrap_or_default()
    }

    /// Texts that were set apart on the screen, with a full stop after each that has none.
    pub fn spoken(&self, texts: impl IntoIterator<Item = String>) -> String {
        let is_closed = |text: &str| text.ends_with(['.', '!', '?', '…', '。', '！', '？']);
        let texts: Vec<String> = texts.into_iter().collect();
        let parts = texts.iter().flat_map(|text| text.split(" · ")).map(str::trim).filter(|part| !part.is_empty());
        self.join(parts.map(|text| if is_closed(text) { text.into() } else { say!(self, SpokenSentence, text = text) }))
    }

    pub fn around(&self, game: &Game, cell: Cell) -> String {
        self.list(AROUND.into_iter().filter_map(|(dx, dy, side)| {
            let near = game.size().cell_at(i64::from(cell.column) + dx, i64::from(cell.row) + dy)?;
            Some(self.with(side, vec![("tile", self.tile(game.tile(near)).into())]))
        }))
    }

    pub fn rows_of(&self, position: &Position) -> String {
        let rows = (1..).zip(position.tiles().chunks(position.width()));
        self.spoken(rows.map(|(row, tiles): (usize, _)| {
            say!(self, SpokenRow, row = row, tiles = self.list(tiles.iter().map(|&tile| self.tile(tile))))
        }))
    }

    /// Says where each kind of mark is, with the numbers that are read first.
    pub fn legend(&self, marks: &[(Cell, String)]) -> String {
        let mut groups: Vec<(&str, Vec<Cell>)> = Vec::new();
        for (cell, name) in marks {
            match groups.iter_mut().find(|(known, _)| known == name) {
                Some((_, cells)) => cells.push(*cell),
                None => groups.push((name, vec![*cell])),
            }
        }
        groups.sort_by_key(|&(name, _)| [Msg::MarkCircled, Msg::MarkHexagon].map(|number| self.get(number) != name));
        self.spoken(groups.into_iter().map(|(name, mut cells)| {
            cells.sort_by_key(|cell| (cell.row, cell.column));
            cells.dedup();
            let more = (cells.len() > MOST_PLACES).then(|| say!(self, SpokenMore, count = cells.len() - MOST_PLACES));
            let places = cells.iter().take(MOST_PLACES).map(|&cell| self.place(cell)).chain(more);
            say!(self, SpokenMarked, mark = name, places = self.list(places))
        }))
    }
}
