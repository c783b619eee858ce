//! Position files: any number of positions, each a `WxHxM` line and then its rows.

use std::io::Read;
use std::iter::Peekable;
use std::str::FromStr;

use super::{Position, Size, Tile};
use crate::language::phrase;
use crate::text::{self, Line, TextError, TextFault, quoted};

/// No grid without a first line has so many lines, even with its titles and spaces.
const MAX_BARE_LINES: usize = 3 * Size::MAX_SIDE;
const MAX_BARE_LINE_BYTES: usize = 8 * Size::MAX_SIDE;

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

/// Whether the line is a row of this `width` only if its spaces are cells.
fn needs_spaces(line: &Line, width: usize) -> bool {
    [&line.untrimmed, line.untrimmed.trim_end()].iter().any(|row| row.chars().count() == width && row.contains(' '))
}

/// The next `height` rows, or as many as there are. A line of spaces is a row where the others show that it is.
fn take_rows(
    lines: &mut Peekable<impl Iterator<Item = Result<Line, TextFault>>>,
    size: Size,
) -> Result<Vec<Line>, TextFault> {
    let mut rows: Vec<Line> = Vec::new();
    let (mut written, mut has_spaces) = (0, false);
    while written < size.height() && !(has_spaces && rows.len() >= size.height()) {
        let Some(line) = lines.next_if(|line| !line.as_ref().is_ok_and(|line| header(line).is_some())) else {
            return Ok(rows);
        };
        let line = line?;
        if !line.text.is_empty() {
            written += 1;
            has_spaces |= needs_spaces(&line, size.width());
            rows.push(line);
        } else if needs_spaces(&line, size.width()) && rows.len() - written < size.height() {
            rows.push(line);
        }
    }
    rows.retain(|row| !row.text.is_empty() || written < size.height());
    Ok(rows)
}

fn position_of(head: &Line, size: Size, mines: usize, rows: &[Line]) -> Result<Position, TextFault> {
    let (width, height) = (size.width(), size.height());
    if mines > size.area() {
        return Err(head.error(phrase!(PositionMines, mines = mines, size = size)));
    }
    if rows.len() != height {
        return Err(head.error(phrase!(PositionRows, height = height, found = rows.len())));
    }
    let has = |is_wanted: fn(char) -> bool| rows.iter().flat_map(symbols).any(is_wanted);
    // Where blanks are not written as 0, they are spaces, or else dots if something else stands for a covered cell.
    let has_zero = has(|symbol| symbol == '0');
    let spaces_are_blank = !has_zero && rows.iter().any(|row| needs_spaces(row, width));
    let dots_are_blank = !has_zero
        && !spaces_are_blank
        && has(|symbol| symbol != '.' && tile(symbol).is_none_or(|tile| tile == Tile::COVERED));
    let mut tiles = Vec::with_capacity(size.area());
    for row in rows {
        // The format takes an unknown character for a covered cell, but a stray digit is a mistyped number.
        if let Some(stray) = symbols(row).find(|&symbol| symbol.is_numeric() && tile(symbol).is_none()) {
            return Err(row.error(phrase!(PositionSymbol, symbol = quoted(&stray.to_string()))));
        }
        let cells: Vec<char> = if spaces_are_blank && needs_spaces(row, width) {
            row.untrimmed.chars().take(width).collect()
        } else {
            symbols(row).collect()
        };
        if cells.len() != width {
            return Err(row.error(phrase!(PositionRow, length = cells.len(), width = width)));
        }
        let is_blank = |symbol: char| symbol.is_whitespace() || (symbol == '.' && dots_are_blank);
        tiles.extend(
            cells
                .into_iter()
                .map(|symbol| if is_blank(symbol) { Tile::open(0) } else { tile(symbol).unwrap_or(Tile::COVERED) }),
        );
    }
    Ok(Position::new(size, mines, tiles))
}

/// A file without a `WxHxM` line is one grid, under any lines that hold words.
fn bare_grid(lines: &[Line], mines: Option<usize>) -> Result<Numbered, TextFault> {
    let is_word = |symbol: char| symbol.is_alphabetic() && tile(symbol).is_none() && !symbol.eq_ignore_ascii_case(&'x');
    let titles = lines.iter().take_while(|line| line.text.is_empty() || symbols(line).any(is_word));
    let after_titles =
        titles.enumerate().filter(|(_, line)| !line.text.is_empty()).last().map_or(0, |(index, _)| index + 1);
    let (titles, lines) = lines.split_at(after_titles);
    let written = || lines.iter().filter(|line| !line.text.is_empty());
    let first = written().next().ok_or(TextFault::of_file(phrase!(PositionNone)))?;
    let mines = mines.ok_or(TextFault::of_file(phrase!(PositionNoTotal)))?;

    let full_width = first.untrimmed.chars().count();
    let is_ragged = written().any(|line| symbols(line).count() != symbols(first).count());
    let is_full = written().all(|line| line.untrimmed.chars().count() == full_width);
    let has_gaps = written().any(|line| line.text.contains(' '));
    // A blank cell lies only beside numbers.
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let may_be_blanks = written().all(|line| line.untrimmed.starts_with(' ') && line.text.starts_with(is_digit))
        || written().all(|line| line.untrimmed.ends_with(' ') && line.text.ends_with(is_digit));
    if is_full && may_be_blanks && !is_ragged && !has_gaps {
        // This may be an indent or a column of blanks, and the two give different boards.
        return Err(first.error(phrase!(PositionIndented)));
    }
    let width = if is_ragged && is_full { full_width } else { symbols(first).count() };
    let mut with_words =
        titles.last().into_iter().chain(written().next_back()).filter(|line| symbols(line).any(is_word));
    if let Some(line) = with_words.find(|line| symbols(line).count() == width) {
        return Err(line.error(phrase!(PositionTitleOrRow)));
    }
    let is_row = |line: &&Line| !line.text.is_empty() || (is_ragged && needs_spaces(line, width));
    let rows: Vec<Line> = lines.iter().filter(is_row).cloned().collect();
    let size = Size::new(width, rows.len()).map_err(|error| first.error(error))?;
    Ok((first.number, position_of(first, size, mines, &rows)?))
}

impl Position {
    /// Whether a position starts within the first lines of `source`.
    pub(crate) fn has_header(source: impl Read) -> bool {
        text::lines(source).map_while(Result::ok).take(100).any(|line| header(&line).is_some())
    }

    /// Every position in `source`. Titles and notes between them are skipped; the first fault ends the list.
    /// `bare_mines` is the total for a grid that has no first line.
    pub(crate) fn read_all(
        source: impl Read,
        bare_mines: Option<usize>,
    ) -> impl Iterator<Item = Result<Numbered, TextFault>> {
        let (mut lines, mut last_size) = (text::lines_with_spaces(source).peekable(), None::<Size>);
        let mut unclaimed = Vec::new();
        let mut is_too_large = false;
        let mut next = move || {
            while let Some(line) = lines.next().transpose()? {
                if let Some([width, height, mines]) = header(&line) {
                    let size = Size::new(width, height).map_err(|error| line.error(error))?;
                    let position = position_of(&line, size, mines, &take_rows(&mut lines, size)?)?;
                    last_size = Some(position.size());
                    return Ok(Some((line.number, position)));
                }
                // What looks like a row here means a mistyped header, and a position that would go unsolved.
                let is_row = symbols(&line).all(|symbol| tile(symbol).is_some())
                    && symbols(&line).any(|symbol| symbol.eq_ignore_ascii_case(&'H'));
                if is_row && last_size.is_some_and(|size| symbols(&line).count() == size.width()) {
                    return Err(line.error(phrase!(PositionStrayRow)));
                }
                if last_size.is_none()
                    && unclaimed.len() < MAX_BARE_LINES
                    && line.untrimmed.len() <= MAX_BARE_LINE_BYTES
                {
                    unclaimed.push(line);
                } else if last_size.is_none() {
                    is_too_large = true;
                }
            }
            if last_size.is_some() {
                return Ok(None);
            } else if is_too_large {
                return Err(TextFault::of_file(phrase!(PositionNone)));
            }
            let (number, position) = bare_grid(&unclaimed, bare_mines)?;
            last_size = Some(position.size());
            Ok(Some((number, position)))
        };
        let mut failed = false;
        std::iter::from_fn(move || if failed { None } else { next().inspect_err(|_| failed = true).transpose() })
    }
}

impl FromStr for Position {
    type Err = TextError;

    /// Reads the first position in the text.
    fn from_str(text: &str) -> Result<Self, TextError> {
        Ok(Self::read_all(text.as_bytes(), None).next().expect("there is a position or an error")?.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<Position>, String> {
        let positions = Position::read_all(text.as_bytes(), None).map(|read| read.map(|(_, position)| position));
        positions.collect::<Result<_, _>>().map_err(|error| error.to_string())
    }

    #[test]
    fn case_spaces_titles_and_notes_change_nothing() {
        let clean = read("3x2x1\n1HF\n1HH\n1x1x0\n0\n").unwrap();
        assert_eq!(clean.len(), 2);
        assert_eq!(read("Puzzles\r\n\r\n3 X 2 X 1\r\n1 h f\r\n\r\n1##\r\nMSG: hi\r\nNext\r\n1x1x0\r\n0"), Ok(clean));
    }

    #[test]
    fn a_dot_or_a_space_is_a_blank_where_nothing_else_is() {
        for (text, meant) in [
            ("4x2x1\n.1HH\n.1HH", "4x2x1\n01HH\n01HH"),
            ("3x2x1\n 1H\r\n\r\n 1H\r\n", "3x2x1\n01H\n01H"),
            ("3x2x1\n 1H  \n 1H  ", "3x2x1\n01H\n01H"),
            ("3x3x1\n   \n 11\n 1.", "3x3x1\n000\n011\n01H"),
            ("2x3x1\nHH\n11\n  \n1x1x0\n0", "2x3x1\nHH\n11\n00\n1x1x0\n0"),
            ("2x2x1\n  \n1H\n  \nHH", "2x2x1\n1H\nHH"),
            ("3x1x1\n1..", "3x1x1\n1HH"),
            ("4x1x1\n01.H", "4x1x1\n01HH"),
        ] {
            assert_eq!(read(text).unwrap(), read(meant).unwrap(), "{text:?}");
        }
    }

    #[test]
    fn a_grid_without_a_first_line_needs_its_mine_total() {
        let bare =
            |text: &str| Position::read_all(text.as_bytes(), Some(1)).map(|read| read.unwrap().1).collect::<Vec<_>>();
        assert_eq!(bare("My game\r\n\r\n1 . .\r\n. . .\r\n"), read("3x2x1\n1HH\nHHH").unwrap());
        assert_eq!(bare("1HH  \nHHH  "), read("3x2x1\n1HH\nHHH").unwrap());
        assert_eq!(bare("   \n 11\n11H\nHHH"), read("3x4x1\n000\n011\n11H\nHHH").unwrap());
        for text in ["uuu\n11H\n01F", "1HH\nHHH\nend"] {
            let fault = Position::read_all(text.as_bytes(), Some(1)).next().unwrap().unwrap_err();
            assert!(fault.to_string().contains("a row or a note"), "{fault}");
        }
        assert!(read("1..\n...").unwrap_err().contains("--mines"));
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
