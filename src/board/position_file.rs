//! Position files: any number of positions, each a `WxHxM` line and then its rows.

use std::io::Read;
use std::iter::Peekable;
use std::str::FromStr;

use super::marks::{self, is_letter_of_word, plain_tile};
use super::typed_row::{EMPTY, SEPARATORS, TypedRow, is_gap};
use super::{Diagram, Position, Size, Tile};
use crate::language::phrase;
use crate::text::{self, Line, TextError, TextFault, quoted};

/// No grid without a first line has so many lines, even with its titles and spaces.
const MAX_BARE_LINES: usize = 3 * Size::MAX_SIDE;
const MAX_BARE_LINE_BYTES: usize = 8 * Size::MAX_SIDE;

/// A position, and the line of its header.
type Numbered = (usize, Diagram);

/// The width, the height and the mines, of which `?` says that they are not known.
fn header(line: &Line) -> Option<(usize, usize, Option<usize>)> {
    let text = line.text.trim_end_matches(SEPARATORS).trim_matches('"').trim();
    let parts: Vec<&str> = text.splitn(3, ['x', 'X', '×', '/']).map(str::trim).collect();
    let number = |part: &str| {
        (!part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit())).then(|| part.parse().unwrap_or(usize::MAX))
    };
    let [width, height, mines] = parts.try_into().ok()?;
    // A date has two slashes.
    let has_times = text[width.len()..].trim_start().starts_with(['x', 'X', '×']);
    has_times.then_some((number(width)?, number(height)?, if mines == "?" { None } else { Some(number(mines)?) }))
}

/// The next `height` rows, or as many as there are. A line of gaps is a row where the others show that it is.
fn take_rows(
    lines: &mut Peekable<impl Iterator<Item = Result<Line, TextFault>>>,
    size: Size,
) -> Result<Vec<TypedRow>, TextFault> {
    let mut rows: Vec<TypedRow> = Vec::new();
    let (mut written, mut has_gaps) = (0, false);
    while written < size.height() && !(has_gaps && rows.len() >= size.height()) {
        let Some(line) = lines.next_if(|line| !line.as_ref().is_ok_and(|line| header(line).is_some())) else { break };
        let row = TypedRow::new(line?);
        if !row.marks.is_empty() {
            written += 1;
            has_gaps |= row.needs_gaps(size.width());
            rows.push(row);
        } else if row.needs_gaps(size.width()) && rows.len() - written < size.height() {
            rows.push(row);
        }
    }
    rows.retain(|row| !row.marks.is_empty() || written < size.height());
    Ok(rows)
}

fn diagram_of(head: &Line, size: Size, mines: Option<usize>, rows: &[TypedRow]) -> Result<Diagram, TextFault> {
    let (width, height) = (size.width(), size.height());
    if let Some(mines) = mines.filter(|&mines| mines > size.area()) {
        return Err(head.error(phrase!(PositionMines, mines = mines, size = size)));
    }
    if rows.len() != height {
        return Err(head.error(phrase!(PositionRows, height = height, found = rows.len())));
    }
    // Where blanks are written as 0, a space is no cell.
    let has_zero = rows.iter().any(|row| row.marks.contains(&'0'));
    let mut all = Vec::with_capacity(size.area());
    for row in rows {
        let stray = row.marks.iter().find(|&&mark| mark.is_numeric() && plain_tile(mark).is_none());
        if let Some(stray) = row.stray.clone().or(stray.map(char::to_string)) {
            return Err(row.line.error(phrase!(PositionSymbol, symbol = quoted(&stray))));
        }
        let has_gaps = row.needs_gaps(width) && !(has_zero && row.with_gaps.contains(&' '));
        let marks = if has_gaps { &row.with_gaps[..width] } else { &row.marks };
        if marks.len() != width {
            return Err(row.line.error(phrase!(PositionRow, length = marks.len(), width = width)));
        }
        all.extend(marks);
    }
    let tiles = marks::tiles(&all, size, mines).map_err(|unclear| {
        let index = all.iter().position(|mark| mark.eq_ignore_ascii_case(&unclear)).unwrap_or(0);
        let symbol = quoted(&all[index].to_string());
        rows[index / width].line.error(if is_gap(unclear) {
            phrase!(PositionUnclearGap)
        } else {
            phrase!(PositionUnclear, symbol = symbol)
        })
    })?;
    Ok(Diagram::new(size, tiles, mines))
}

/// The width of rows that have no first line to tell it.
fn bare_width(rows: &[&TypedRow]) -> Result<usize, TextFault> {
    let (narrow, wide) = (rows[0].marks.len(), rows[0].with_gaps.len());
    if rows.iter().any(|row| row.with_gaps.len() != wide) {
        return Ok(narrow);
    }
    let has_inner_field = |row: &&TypedRow| row.with_gaps.get(1..wide - 1).is_some_and(|inner| inner.contains(&EMPTY));
    if rows.iter().any(|row| row.marks.len() != narrow) || rows.iter().any(has_inner_field) {
        return Ok(wide);
    }
    // Gaps at one end of every row are an indent, or beside numbers a column of blanks, and those are different boards.
    let is_number = |mark: Option<&char>| mark.is_some_and(char::is_ascii_digit);
    let is_spaced = |row: &&TypedRow| row.line.text.contains(' ') && !row.with_gaps.contains(&EMPTY);
    let may_be_blanks = rows.iter().all(|row| is_gap(row.with_gaps[0]) && is_number(row.marks.first()))
        || rows.iter().all(|row| is_gap(row.with_gaps[wide - 1]) && is_number(row.marks.last()));
    if may_be_blanks && !rows.iter().any(is_spaced) && !rows.iter().any(|row| row.marks.contains(&'0')) {
        return Err(rows[0].line.error(phrase!(PositionIndented)));
    }
    let has_edge_fields =
        rows.iter().any(|row| row.with_gaps[0] == EMPTY) && rows.iter().any(|row| row.with_gaps[0] != EMPTY);
    Ok(if has_edge_fields { wide } else { narrow })
}

/// Whether the marks count up from 0 or 1, like the numbers of rows.
fn is_counting(marks: impl Iterator<Item = char>) -> bool {
    let start = String::from_iter(marks.take(8));
    start.len() > 3 && ["01234567", "12345678"].iter().any(|digits| digits.starts_with(&start))
}

/// Whether the row counts up like the headings of columns.
fn is_ruler(row: &TypedRow) -> bool {
    row.marks.len() > 3
        && ["0123", "1234"].contains(&String::from_iter(&row.marks[..4]).as_str())
        && row.marks.iter().take(8).is_sorted_by(|a, b| a < b)
}

/// A file without a `WxHxM` line is one grid, under any lines that hold words or only its size.
fn bare_grid(lines: Vec<Line>, mines: Option<usize>) -> Result<Numbered, TextFault> {
    let lines: Vec<TypedRow> = lines.into_iter().map(TypedRow::new).collect();
    let has_words = |row: &TypedRow| row.marks.iter().any(|&mark| is_letter_of_word(mark));
    let is_title = |row: &TypedRow| has_words(row) || row.line.text.parse::<Size>().is_ok();
    let titles = lines.iter().take_while(|row| row.marks.is_empty() || is_title(row)).enumerate();
    let (titles, lines) =
        lines.split_at(titles.filter(|(_, row)| is_title(row)).last().map_or(0, |(index, _)| index + 1));
    let written: Vec<&TypedRow> = lines.iter().filter(|row| !row.marks.is_empty()).collect();
    let first = *written.first().ok_or(TextFault::of_file(phrase!(PositionNone)))?;
    let width = bare_width(&written)?;
    let doubtful = titles.last().into_iter().chain(written.last().copied().filter(|row| has_words(row)));
    if let Some(row) =
        doubtful.chain(is_ruler(first).then_some(first)).find(|row| row.marks.len() == width || is_ruler(row))
    {
        return Err(row.line.error(phrase!(PositionTitleOrRow)));
    }
    if is_counting(written.iter().map(|row| row.marks[0])) {
        return Err(first.line.error(phrase!(PositionRowNumbers)));
    }
    let has_gaps = written.iter().any(|row| row.needs_gaps(width));
    let rows: Vec<TypedRow> =
        lines.iter().filter(|row| !row.marks.is_empty() || (has_gaps && row.needs_gaps(width))).cloned().collect();
    let size = Size::new(width, rows.len()).map_err(|error| first.line.error(error))?;
    Ok((first.line.number, diagram_of(&first.line, size, mines, &rows)?))
}

impl Diagram {
    /// Whether a position starts within the first lines of `source`.
    pub fn has_header(source: impl Read) -> bool {
        text::lines(source).map_while(Result::ok).take(100).any(|line| header(&line).is_some())
    }

    pub fn read(source: impl Read) -> Result<Self, TextFault> {
        Ok(Self::read_all(source, None).next().expect("there is a position or an error")?.1)
    }

    /// Every position in `source`. Titles and notes between them are skipped; the first fault ends the list.
    /// `mines` is the total for a position that states none.
    pub fn read_all(source: impl Read, mines: Option<usize>) -> impl Iterator<Item = Result<Numbered, TextFault>> {
        let (mut lines, mut last_size) = (text::lines_with_spaces(source).peekable(), None::<Size>);
        let mut unclaimed = Vec::new();
        let mut is_too_large = false;
        let mut next = move || {
            while let Some(line) = lines.next().transpose()? {
                if let Some((width, height, stated)) = header(&line) {
                    let size = Size::new(width, height).map_err(|error| line.error(error))?;
                    last_size = Some(size);
                    let diagram = diagram_of(&line, size, stated.or(mines), &take_rows(&mut lines, size)?)?;
                    return Ok(Some((line.number, diagram)));
                }
                if let Some(size) = last_size {
                    // What looks like a row here means a mistyped header, and a position that would go unsolved.
                    let TypedRow { marks, line, .. } = TypedRow::new(line);
                    let tiles: Option<Vec<Tile>> = marks.into_iter().map(plain_tile).collect();
                    if tiles.is_some_and(|tiles| tiles.len() == size.width() && tiles.contains(&Tile::COVERED)) {
                        return Err(line.error(phrase!(PositionStrayRow)));
                    }
                } else if unclaimed.len() < MAX_BARE_LINES && line.untrimmed.len() <= MAX_BARE_LINE_BYTES {
                    unclaimed.push(line);
                } else {
                    is_too_large = true;
                }
            }
            if last_size.is_some() {
                return Ok(None);
            } else if is_too_large {
                return Err(TextFault::of_file(phrase!(PositionNone)));
            }
            let (number, diagram) = bare_grid(std::mem::take(&mut unclaimed), mines)?;
            last_size = Some(diagram.size);
            Ok(Some((number, diagram)))
        };
        let mut failed = false;
        std::iter::from_fn(move || if failed { None } else { next().inspect_err(|_| failed = true).transpose() })
    }
}

impl FromStr for Position {
    type Err = TextError;

    /// Reads the first position in the text.
    fn from_str(text: &str) -> Result<Self, TextError> {
        Ok(Diagram::read(text.as_bytes())?.position().ok_or(TextFault::of_file(phrase!(PositionNoTotal)))?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<Diagram>, String> {
        let positions = Diagram::read_all(text.as_bytes(), None).map(|read| read.map(|(_, position)| position));
        positions.collect::<Result<_, _>>().map_err(|error| error.to_string())
    }

    #[test]
    fn case_spaces_titles_and_notes_change_nothing() {
        let clean = read("3x2x1\n1HF\n1HH\n1x1x0\n0\n").unwrap();
        assert_eq!(clean.len(), 2);
        assert_eq!(read("Puzzles\r\n\r\n3 X 2 X 1\r\n1 h f\r\n\r\n1hH\r\nMSG: hi\r\nNext\r\n1x1x0\r\n0"), Ok(clean));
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
            |text: &str| Diagram::read_all(text.as_bytes(), Some(1)).map(|read| read.unwrap().1).collect::<Vec<_>>();
        assert_eq!(bare("My game\r\n\r\n1 . .\r\n. . .\r\n"), read("3x2x1\n1HH\nHHH").unwrap());
        assert_eq!(bare("1HH  \nHHH  "), read("3x2x1\n1HH\nHHH").unwrap());
        assert_eq!(bare("   \n 11\n11H\nHHH"), read("3x4x1\n000\n011\n11H\nHHH").unwrap());
        for text in ["vvv\n11H\n01F", "1HH\nHHH\nend"] {
            let fault = Diagram::read_all(text.as_bytes(), Some(1)).next().unwrap().unwrap_err();
            assert!(fault.to_string().contains("a row or a note"), "{fault}");
        }
        assert!("1..\n...".parse::<Position>().unwrap_err().to_string().contains("--mines"));
    }

    #[test]
    fn any_common_separator_and_mark_gives_the_same_position() {
        let clean = read("4x3x2\n01HH\n02FH\n01HH").unwrap();
        let rows = ["01HH", "02FH", "01HH"];
        let marks = [
            ["0", "H", "F"],
            ["_", "#", "*"],
            [".", "?", "F"],
            ["0", ".", "#"],
            ["-", ".", "!"],
            ["⬜", "🟦", "🚩"],
            ["0️⃣", "⬛", "⚑"],
            ["o", "x", "m"],
            [" ", "■", "F"],
            ["", "h", "f"],
            ["0", "", "-1"],
        ];
        let frames = [
            ["", "", ""],
            ["", " ", ""],
            ["", ",", ""],
            ["", ";", ""],
            ["", "\t", ""],
            ["| ", " | ", " |"],
            ["['", "', '", "'],"],
            ["\"", "\",\"", "\""],
        ];
        for ([blank, covered, flag], [before, between, after]) in
            marks.into_iter().flat_map(|marks| frames.map(|frame| (marks, frame)))
        {
            let needs_separator = [blank, covered].contains(&"") || (blank == " " && !between.is_empty());
            if needs_separator && between.trim_matches(' ').is_empty() {
                continue;
            }
            let mark = |symbol: char| match symbol {
                '0' => blank.into(),
                'H' => covered.into(),
                'F' => flag.into(),
                digit => digit.to_string(),
            };
            let row =
                |row: &str| format!("{before}{}{after}\n", row.chars().map(mark).collect::<Vec<_>>().join(between));
            let text = format!("4x3x2\n{}", rows.map(row).concat());
            assert_eq!(read(&text).as_ref(), Ok(&clean), "{text}");
        }
    }

    #[test]
    fn a_grid_may_come_as_a_table_or_without_its_total() {
        let clean = read("4x2x?\n121H\nHHHH").unwrap();
        for text in [
            "1,2,1,H\nH,H,H,H",
            "My game,,,\n1,2,1,H,\nH,H,H,H,",
            "4x2\n121?\n????",
            "```\n|1|2|1|.|\n|--|--|--|--|\n|.|.|.|.|\n```",
            "[[1, 2, 1, -1],\n [-1, -1, -1, -1]]",
        ] {
            assert_eq!(read(text).as_ref(), Ok(&clean), "{text}");
        }
        assert_eq!(read("4x2x?\n1,2,1,\n,,,"), Ok(clean));
        assert_eq!(read("4x2/2,,,\n121H\nHHHH").unwrap()[0].mines, Some(2));
    }

    #[test]
    fn a_mark_that_would_call_its_neighbours_safe_is_not_taken_for_a_blank() {
        for text in [
            "5x3x3\n1HHHH\n1HHHH\nHHHHB",
            "5x2x3\n1HHHH\n1HHH.",
            "1⬛⬛⬛\n1⬛⬛🟥",
            ",1,H,H,H,\n1,2,H,H,H,\nH,H,H,H,H,",
            "HHHHH\nHH1HH\nHHHHH\n-----",
        ] {
            assert!(read(text).is_err(), "{text}");
        }
        assert_eq!(read("4x3x2\n░1██\n░2██\n░1██"), read("4x3x2\n01HH\n02HH\n01HH"));
        assert_eq!(read("4x2x2\n121❓\n⬜⬜⬜⬜"), read("4x2x2\n121H\nHHHH"));
        assert_eq!(read(" é/a/b\n4x2x2\n121U\nUUUU"), read("4x2x2\n121H\nHHHH"));
        assert!(read("5x3x2\n...1H\nF..1H\n...1H").is_ok());
        assert!(read("1 H H H\n2 H 1 H\n3 H H H\n4 H H H").unwrap_err().contains("row numbers"));
    }

    #[test]
    fn faults_name_their_line_and_cause() {
        for (text, cause) in [
            ("", "no position here"),
            ("2x2x1\nHH\n", "line 1: this position needs 2 rows, but has 1"),
            ("5x2x1\nHHHHH\n1x1x0\n0", "line 1: this position needs 2 rows, but has 1"),
            ("2x1x1\nHHH", "line 2: this row has 3 cells"),
            ("2x1x1\n9H", "line 2: `9` is no cell"),
            ("4x2x1\n.1##\n.###", "line 2: `.` may be an open blank or a covered cell"),
            ("5x2x1\n01HH_\n01HH_", "line 2: `_` may be an open blank"),
            ("1,10,10\n1,10,10", "line 1: `10` is no cell"),
            ("1 2 3 4\nH H H H", "line 1: this may be a row or a note"),
            ("2x1x3\nHH", "line 1: 3 mines do not fit"),
            ("2x1x1\n1H\n2x1\n1H", "line 4: this row belongs to no position"),
            ("99999999999999999999999x1x1", "1 to 1000"),
        ] {
            assert!(read(text).unwrap_err().contains(cause), "{cause}");
        }
    }
}
