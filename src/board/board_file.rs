//! Board files: rows of `*` (mine) and `.` or `0` (safe).

use std::io::Read;

use super::{Minefield, Size};
use crate::language::phrase;
use crate::text::{self, Line, TextFault, quoted};

const MAX_TITLE_LINES: usize = 100;

fn is_cell(symbol: char) -> bool {
    matches!(symbol, '*' | '.' | '0')
}

fn symbols(line: &Line) -> impl Iterator<Item = char> {
    line.text.chars().filter(|symbol| !symbol.is_whitespace())
}

/// A line above the board is a title, unless it could as well be a first row with a typo.
fn could_be_row(line: &Line, width: usize) -> bool {
    let (length, cells) = (symbols(line).count(), symbols(line).filter(|&s| is_cell(s)).count());
    let one_word = !line.text.contains(char::is_whitespace);
    cells * 2 > length || (length == width && one_word && cells > 0)
}

fn stray_symbol(line: &Line) -> Option<TextFault> {
    let stray = quoted(&symbols(line).find(|&symbol| !is_cell(symbol))?.to_string());
    Some(line.error(phrase!(BoardSymbol, symbol = stray)))
}

impl Minefield {
    pub fn read(source: impl Read) -> Result<Self, TextFault> {
        let (mut titles, mut mines) = (Vec::new(), Vec::new());
        let (mut width, mut height) = (0, 0);
        for line in text::lines(source) {
            let line = line?;
            match stray_symbol(&line) {
                Some(_) if line.text.starts_with("# ") => continue,
                Some(_) if height == 0 && titles.len() < MAX_TITLE_LINES => {
                    titles.push(line);
                    continue;
                }
                Some(error) => return Err(error),
                None => {}
            }
            let length = symbols(&line).count();
            if height > 0 && length != width {
                return Err(line.error(phrase!(BoardRow, length = length, width = width)));
            }
            (width, height) = (length, height + 1);
            Size::new(width, height).map_err(|error| line.error(error))?;
            mines.extend(symbols(&line).map(|symbol| symbol == '*'));
        }
        if let Some(error) = titles.iter().filter(|line| could_be_row(line, width)).find_map(stray_symbol) {
            return Err(error);
        }
        let Ok(size) = Size::new(width, height) else {
            let empty = || TextFault::of_file(phrase!(BoardNone));
            return Err(titles.first().and_then(stray_symbol).unwrap_or_else(empty));
        };
        Self::new(size, &mines).map_err(TextFault::of_file)
    }

    pub fn rows(&self) -> Vec<String> {
        let symbols: Vec<char> = self.size().cells().map(|cell| if self.is_mine(cell) { '*' } else { '.' }).collect();
        symbols.chunks(self.size().width()).map(String::from_iter).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<String>, String> {
        Minefield::read(text.as_bytes()).map(|field| field.rows()).map_err(|error| error.to_string())
    }

    #[test]
    fn titles_spaces_and_zeros_change_nothing() {
        for text in ["*..\n..*", "My board, v1.0\n\n* 0 0\r\n0 0 *\r\n\r\n", "# a note\n*..\n# more\n..*"] {
            assert_eq!(read(text).unwrap(), ["*..", "..*"], "{text:?}");
        }
    }

    #[test]
    fn faults_name_their_line_and_cause() {
        for (text, cause) in [
            ("*..\n.*", "line 2: this row has 2 cells, but the first has 3"),
            ("*..\n.x.", "line 2: `x` is no cell"),
            ("*x.\n...", "line 1: `x` is no cell"),
            ("oo*\n...", "line 1: `o` is no cell"),
            ("**\n**", "holds 0 to 3 mines, not 4"),
            ("\n", "no board here"),
            (&".\n".repeat(1001), "line 1001: 1x1001 is no legal size"),
        ] {
            assert!(read(text).unwrap_err().contains(cause), "{cause}");
        }
    }
}
