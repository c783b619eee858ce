//! MBF: a layout, and nothing else.

use super::Read;
use super::builder::{self, ReplayBuilder};
use super::bytes::Bytes;
use crate::language::{Msg, phrase};
use crate::text;

pub fn read(file: &[u8]) -> Read {
    let spelled = spelled_in_hex(file);
    let mut bytes = Bytes::new(spelled.as_deref().unwrap_or(file), Msg::PartHeader);
    let spec = builder::spec(&mut bytes)?;
    let field = builder::mine_list(&mut bytes, spec, |column, row| (column, row))?;
    if !bytes.rest.is_empty() {
        return Err(phrase!(ReplayMoreAfterMines));
    }
    Ok(ReplayBuilder::new(field, ReplayBuilder::CELL, ReplayBuilder::options(false))?.finish())
}

/// People pass these bytes around as text too: `04 02 00 01 02 00`.
fn spelled_in_hex(file: &[u8]) -> Option<Vec<u8>> {
    let is_byte = |word: &&str| word.len() == 2 && word.bytes().all(|digit| digit.is_ascii_hexdigit());
    let mut bytes = Vec::new();
    for (index, line) in text::lines(file).enumerate() {
        let line = line.ok()?;
        let spelled: Option<Vec<u8>> =
            line.text.split_whitespace().map(|word| u8::from_str_radix(Some(word).filter(is_byte)?, 16).ok()).collect();
        match spelled {
            Some(spelled) => bytes.extend(spelled),
            // A title.
            None if index == 0 && !line.text.contains(char::is_control) => {}
            None => return None,
        }
    }
    (bytes.len() >= 4).then_some(bytes)
}
