//! PTTACG links, in which speed players pass boards around: `…?b=3&m=0a1v…`.

use std::str::FromStr;
use std::sync::Arc;

use super::share_code::{Code, CodeError, bits_of, symbols_of};
use crate::board::{Cell, Minefield, Size};
use crate::generate::Mode;

const ADDRESS: &str = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/";
/// What `b` is for each level. Some programs' Beginner is 8x8, which the length of `m` tells.
const LEVELS: [(&str, usize, usize); 3] = [("1", 9, 9), ("2", 16, 16), ("3", 30, 16)];
const CELLS_A_DIGIT: usize = 5;

/// A board from a share code or a link.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedBoard {
    pub field: Arc<Minefield>,
    /// A link has none.
    pub start: Option<Cell>,
    pub mode: Mode,
    pub is_strict: bool,
}

impl From<Code> for SharedBoard {
    fn from(Code { field, start, mode, is_strict }: Code) -> Self {
        Self { field, start: Some(start), mode, is_strict }
    }
}

impl FromStr for SharedBoard {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        if !text.contains('=') {
            return text.parse::<Code>().map(Self::from);
        }
        let field = read_link(text).ok_or(CodeError::Link)?;
        Ok(Self { field: Arc::new(field), start: None, mode: Mode::Classic, is_strict: false })
    }
}

fn read_link(text: &str) -> Option<Minefield> {
    let text: String = text.to_ascii_lowercase().split_whitespace().collect();
    let value = |name: &str| text.split(['?', '&', '#', '/', ';', '\u{feff}']).find_map(|part| part.strip_prefix(name));
    let (board, digits) = (value("b=").filter(|board| board.len() <= 8)?, value("m=")?);
    let levels = LEVELS.into_iter().chain([("1", 8, 8)]).filter(|&(name, ..)| name == board);
    // The height is padded to the width's digits, so the width has at most half of them.
    let custom = (1..=board.len() / 2).rev().filter_map(|at| {
        let (width, height) = board.split_at_checked(at)?;
        Some((width.parse().ok()?, height.parse().ok()?))
    });
    let mut sizes = levels
        .map(|(_, width, height)| (width, height))
        .chain(custom)
        .filter_map(|(width, height)| Size::new(width, height).ok());
    let size = sizes.find(|size| size.area().div_ceil(CELLS_A_DIGIT) == digits.len())?;

    let mut mines = Vec::with_capacity(size.area());
    for digit in digits.chars() {
        mines.extend(bits_of(digit.to_digit(32)? as usize, CELLS_A_DIGIT as u32));
    }
    let padding = mines.split_off(size.area());
    if padding.contains(&true) { None } else { Minefield::new(size, &mines).ok() }
}

pub fn link_to(field: &Minefield) -> String {
    let size = field.size();
    let (width, height) = (size.width(), size.height());
    let board = match LEVELS.iter().find(|level| (level.1, level.2) == (width, height)) {
        Some(&(name, ..)) => name.into(),
        None => {
            // A reader splits it in the middle, so 1x218 must not look like 12x18.
            let digits = width.to_string().len().max(height.to_string().len() - 1);
            format!("{width:0digits$}{height:0digits$}")
        }
    };
    let symbols = symbols_of(size.cells().map(|cell| field.is_mine(cell)).collect());
    let digits: String = symbols.into_iter().filter_map(|symbol| char::from_digit(symbol.into(), 32)).collect();
    format!("{ADDRESS}?b={board}&m={digits}")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{minefields, seeded};

    #[test]
    fn a_link_is_read_whole_or_in_part_and_a_cut_one_is_refused() {
        let rows = |link: &str| link.parse::<SharedBoard>().map(|board| board.field.rows());
        for link in ["b=42&m=44", " https://example.org/#/editor?B=42&amp;M=44&c=1\r\n", "m=44&b=42"] {
            assert_eq!(rows(link).unwrap(), ["..*.", "...*"], "{link}");
        }
        assert_eq!(rows(&format!("b=1&m=g{}", "0".repeat(12))).unwrap()[0], "*.......");
        assert_eq!(rows("b=1002&m=g001").unwrap(), ["*.........", ".........*"]);
        assert!(
            ["b=42&m=4", "b=42&m=45", "b=42&m=4w", "b=42", "b=3&m=44"]
                .iter()
                .all(|link| rows(link) == Err(CodeError::Link))
        );
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_link_gives_its_board_back(field in prop_oneof![minefields(31, 17), minefields(3, 300), minefields(120, 3)]) {
            prop_assert_eq!(&*link_to(&field).parse::<SharedBoard>().unwrap().field, &field);
        }
    }
}
