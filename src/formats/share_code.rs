//! Share codes: a layout and its first click, short enough for a chat message.
//!
//! The bits, five to a character, are described in `docs/storage.md`.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::board::{Cell, Minefield, Size, Spec};
use crate::generate::Mode;
use crate::replay::Replay;

/// Crockford's base 32, which has no I, L, O or U to mistake.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Classic and No-guess keep the first version, which every release reads.
const PLAIN_VERSION: usize = 1;
const VERSION: usize = 2;
const SIDE_BITS: u32 = 10;
const CHECK_SYMBOLS: usize = 5;
/// The longest code, for a crowded 1000x1000 board, is about half this.
pub const MAX_SYMBOLS: usize = 400_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    pub field: Arc<Minefield>,
    pub start: Cell,
    pub mode: Mode,
    pub is_strict: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a share code holds only letters and digits, and no {0:?}")]
    Character(char),
    #[error("this share code has a typo, or a part of it is missing")]
    Typo,
    #[error("this share code is from a newer version of the game")]
    Newer,
    #[error("this link holds no whole board: it needs `b=` and `m=`, and a part may be missing")]
    Link,
}

impl Code {
    pub fn of(replay: &Replay) -> Option<Self> {
        Some(Self {
            field: replay.field.clone()?,
            start: replay.safe_start()?,
            mode: replay.recipe.mode.plain(),
            is_strict: replay.recipe.is_strict,
        })
    }
}

fn bits_for(size: Size) -> u32 {
    size.area().ilog2() + 1
}

/// Gaps between mines are Rice-coded: this many low bits as they are, and the rest in unary.
fn low_bits(spec: Spec) -> u32 {
    (spec.safe_cells() / spec.mines().max(1)).max(1).ilog2()
}

fn check(symbols: &[u8]) -> [u8; CHECK_SYMBOLS] {
    let sum = crc32fast::hash(symbols);
    std::array::from_fn(|index| (sum >> (5 * index)) as u8 & 31)
}

fn sealed(mut symbols: Vec<u8>) -> String {
    symbols.extend(check(&symbols));
    symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect()
}

pub(super) fn bits_of(value: usize, count: u32) -> impl Iterator<Item = bool> {
    (0..count).rev().map(move |bit| value >> bit & 1 == 1)
}

/// Packs bits five to a symbol, and fills the last one up with zeros.
pub(super) fn symbols_of(mut bits: Vec<bool>) -> Vec<u8> {
    bits.resize(bits.len().next_multiple_of(5), false);
    bits.chunks(5).map(|five| five.iter().fold(0, |sum, &bit| sum << 1 | u8::from(bit))).collect()
}

fn take(bits: &mut impl Iterator<Item = bool>, count: u32) -> Option<usize> {
    (0..count).try_fold(0, |value, _| Some(value << 1 | usize::from(bits.next()?)))
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (spec, size) = (self.field.spec(), self.field.size());
        let is_plain = self.mode != Mode::Fair && !self.is_strict;
        let header = [
            (if is_plain { PLAIN_VERSION } else { VERSION }, 5),
            (size.width(), SIDE_BITS),
            (size.height(), SIDE_BITS),
            (usize::from(self.mode.is_no_guess()), 1),
            (usize::from(self.is_strict), u32::from(!is_plain)),
            (spec.mines(), bits_for(size)),
            (size.index(self.start), bits_for(size)),
        ];
        let mut bits: Vec<bool> = header.into_iter().flat_map(|(value, count)| bits_of(value, count)).collect();
        let (low, mut next) = (low_bits(spec), 0);
        for index in size.cells().filter(|&cell| self.field.is_mine(cell)).map(|cell| size.index(cell)) {
            let gap = index - std::mem::replace(&mut next, index + 1);
            bits.extend(std::iter::repeat_n(true, gap >> low).chain([false]).chain(bits_of(gap, low)));
        }
        f.write_str(&sealed(symbols_of(bits)))
    }
}

fn symbol(typed: char) -> Result<u8, CodeError> {
    let meant = match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        'U' => return Err(CodeError::Typo),
        other => other,
    };
    ALPHABET.iter().position(|&known| char::from(known) == meant).map(|at| at as u8).ok_or(CodeError::Character(typed))
}

fn decode(version: usize, bits: &mut impl Iterator<Item = bool>) -> Option<Code> {
    let size = Size::new(take(bits, SIDE_BITS)?, take(bits, SIDE_BITS)?).ok()?;
    let random = if version == PLAIN_VERSION { Mode::Classic } else { Mode::Fair };
    let mode = if bits.next()? { Mode::NoGuess } else { random };
    let is_strict = version != PLAIN_VERSION && bits.next()?;
    let spec = Spec::new(size, take(bits, bits_for(size))?).ok()?;
    let start = take(bits, bits_for(size))?;
    let (mut mines, mut next, low) = (vec![false; size.area()], 0, low_bits(spec));
    for _ in 0..spec.mines() {
        let high = bits.by_ref().take_while(|&bit| bit).count();
        let index = high.checked_mul(1 << low)?.checked_add(next + take(bits, low)?)?;
        *mines.get_mut(index)? = true;
        next = index + 1;
    }
    let field = Arc::new(Minefield::new(size, &mines).ok()?);
    (!mines.get(start)?).then(|| Code { field, start: size.cell(start), mode, is_strict })
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let typed = text.chars().filter(|&c| !c.is_whitespace() && !matches!(c, '-' | '\u{200b}' | '\u{feff}'));
        let symbols = typed.take(MAX_SYMBOLS).map(symbol).collect::<Result<Vec<u8>, _>>()?;
        let (body, sum) = symbols.split_last_chunk().ok_or(CodeError::Typo)?;
        let mut bits = body.iter().flat_map(|&symbol| bits_of(symbol.into(), 5));
        match take(&mut bits, 5) {
            _ if check(body) != *sum => Err(CodeError::Typo),
            Some(version @ PLAIN_VERSION..=VERSION) => decode(version, &mut bits).ok_or(CodeError::Typo),
            Some(version) if version > VERSION => Err(CodeError::Newer),
            _ => Err(CodeError::Typo),
        }
    }
}

/// `text` with its last symbols replaced by the right check for the others.
#[cfg(test)]
pub fn mend_check(text: &str) -> String {
    let mut symbols: Vec<u8> = text.chars().filter_map(|typed| symbol(typed).ok()).collect();
    symbols.truncate(symbols.len().saturating_sub(CHECK_SYMBOLS));
    sealed(symbols)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{minefields, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_code_survives_its_journey_but_no_typo(field in minefields(30, 16), place: prop::sample::Index, by in 1..32usize) {
            let start = field.size().cells().filter(|&cell| !field.is_mine(cell)).last().unwrap();
            let mode = Mode::PLAIN[by % 3];
            let code = Code { field: Arc::new(field), start, mode, is_strict: by % 2 == 0 && mode != Mode::Classic };
            let text = code.to_string();
            let (before, after) = text.split_at(place.index(text.len()));
            prop_assert_eq!(format!(" {} \r\n{after}\n", before.to_lowercase()).parse(), Ok(code));

            let wrong = ALPHABET[(usize::from(symbol(after.chars().next().unwrap()).unwrap()) + by) % 32];
            for broken in [format!("{before}{}{}", char::from(wrong), &after[1..]), format!("{before}{}", &after[1..]), before.into()] {
                prop_assert_eq!(broken.parse::<Code>(), Err(CodeError::Typo));
            }
        }
    }
}
