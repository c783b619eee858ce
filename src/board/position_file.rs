//! Position files: any number of positions, each a `WxHxM` line and then its rows.

use std::io::Read;
use std::str::FromStr;

use super::{Position, Size, Tile};
use crate::language::phrase;
use crate::text::{self, Line, TextError, TextFault, quoted};

/// A position, and the line of its header.
type Numbered = (usize, Position);

fn header(line: &Line) -> Option<[usize; 3]> {
    let parts: Vec<&str> = line.text.splitn(3, ['x', 'X', '×']).map(str::trim).collect();
    let number = |part: &str| {
        (!part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit())).then(|| part.parse().unwrap_or(usize::MAX))
    };
    let [width, height, mines] = parts.try_into().ok()?;
    Some([number(width)?, number(height)?, number(mines)?])
}

fn tile(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_uppercase() {
        digit @ '0'..='8' => Some(Tile::open(digit as u8 - b'0')),
        'F' | 'M' | '?' => Some(Tile::FLAG),
        'H' => Some(Tile::COVERED),
        _ => None,
    }
}

fn symbols(line: &Line) -> impl Iterator<Item = char> {
    line.text.chars().filter(|symbol| !symbol.is_whitespace())
}

fn read_rows(
    head: &Line,
    [width, height, mines]: [usize; 3],
    lines: &mut impl Iterator<Item = Result<Line, TextFault>>,
) -> Result<Position, TextFault> {
    let size = Size::new(width, height).map_err(|error| head.error(error))?;
    if mines > size.area() {
        return Err(head.error(phrase!(PositionMines, mines = mines, size = size)));
    }
    let mut tiles = Vec::with_capacity(size.area());
    for found in 0..height {
        let Some(line) = lines.next().transpose()?.filter(|line| header(line).is_none()) else {
            return Err(head.error(phrase!(PositionRows, height = height, found = found)));
        };
        // The format takes an unknown character for a covered cell, but a stray digit is a mistyped number.
        if let Some(stray) = symbols(&line).find(|&symbol| symbol.is_numeric() && tile(symbol).is_none()) {
            return Err(line.error(phrase!(PositionSymbol, symbol = quoted(&stray.to_string()))));
        }
        tiles.extend(symbols(&line).map(|symbol| tile(symbol).unwrap_or(Tile::COVERED)));
        let length = tiles.len() - found * width;
        if length != width {
            return Err(line.error(phrase!(PositionRow, length = length, width = width)));
        }
    }
    Ok(Position::new(size, mines, tiles))
}

impl Position {
    /// Whether a position starts within the first lines of `source`.
    pub(crate) fn has_header(source: impl Read) -> bool {
        text::lines(source).map_while(Result::ok).take(100).any(|line| header(&line).is_some())
    }

    /// Every position in `source`. Titles and notes between them are skipped; the first fault ends the list.
    pub(crate) fn read_all(source: impl Read) -> impl Iterator<Item = Result<Numbered, TextFault>> {
        let (mut lines, mut last_size) = (text::lines(source), None::<Size>);
        let mut next = move || {
            while let Some(line) = lines.next().transpose()? {
                if let Some(numbers) = header(&line) {
                    let position = read_rows(&line, numbers, &mut lines)?;
                    last_size = Some(position.size());
                    return Ok(Some((line.number, position)));
                }
                // What looks like a row here means a mistyped header, and a position that would go unsolved.
                let is_row = symbols(&line).all(|symbol| tile(symbol).is_some())
                    && symbols(&line).any(|symbol| symbol.eq_ignore_ascii_case(&'H'));
                if is_row && last_size.is_some_and(|size| symbols(&line).count() == size.width()) {
                    return Err(line.error(phrase!(PositionStrayRow)));
                }
            }
            let none = || TextFault::of_file(phrase!(PositionNone));
            last_size.map(|_| None).ok_or_else(none)
        };
        let mut failed = false;
        std::iter::from_fn(move || if failed { None } else { next().inspect_err(|_| failed = true).transpose() })
    }
}

impl FromStr for Position {
    type Err = TextError;

    /// Reads the first position in the text.
    fn from_str(text: &str) -> Result<Self, TextError> {
        Ok(Self::read_all(text.as_bytes()).next().expect("there is a position or an error")?.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<Position>, String> {
        let positions = Position::read_all(text.as_bytes()).map(|read| read.map(|(_, position)| position));
        positions.collect::<Result<_, _>>().map_err(|error| error.to_string())
    }

    #[test]
    fn case_spaces_titles_and_notes_change_nothing() {
        let clean = read("3x2x1\n1HF\n1HH\n1x1x0\n0\n").unwrap();
        assert_eq!(clean.len(), 2);
        assert_eq!(read("Puzzles\r\n\r\n3 X 2 X 1\r\n1 h f\r\n\r\n1.#\r\nMSG: hi\r\nNext\r\n1x1x0\r\n0"), Ok(clean));
    }

    #[test]
    fn faults_name_their_line_and_cause() {
        for (text, cause) in [
            ("", "no position here"),
            ("2x2x1\nHH\n", "line 1: this position needs 2 rows, but has 1"),
            ("5x2x1\nHHHHH\n1x1x0\n0", "line 1: this position needs 2 rows, but has 1"),
            ("2x1x1\nHHH", "line 2: this row has 3 cells"),
            ("2x1x1\n9H", "line 2: `9` is no cell"),
            ("2x1x3\nHH", "line 1: 3 mines do not fit"),
            ("2x1x1\n1H\n2x1\n1H", "line 4: this row belongs to no position"),
            ("99999999999999999999999x1x1", "1 to 1000"),
        ] {
            assert!(read(text).unwrap_err().contains(cause), "{cause}");
        }
    }
}
