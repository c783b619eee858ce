//! MBF: a layout, and nothing else.

use super::Read;
use super::builder::{self, ReplayBuilder};
use super::bytes::Bytes;
use crate::language::{Msg, phrase};

pub fn read(file: &[u8]) -> Read {
    let mut bytes = Bytes::new(file, Msg::PartHeader);
    let spec = builder::spec(&mut bytes)?;
    let field = builder::mine_list(&mut bytes, spec, |column, row| (column, row))?;
    if !bytes.rest.is_empty() {
        return Err(phrase!(ReplayMoreAfterMines));
    }
    Ok((ReplayBuilder::new(field, ReplayBuilder::CELL, ReplayBuilder::options(false))?.finish(), String::new()))
}
