//! MBF: a layout, and nothing else.

use super::builder::{self, ReplayBuilder};
use super::bytes::Bytes;
use super::{Fault, Read};

pub fn read(file: &[u8]) -> Read {
    let mut bytes = Bytes::new(file, "header");
    let spec = builder::spec(&mut bytes)?;
    let field = builder::mine_list(&mut bytes, spec, |column, row| (column, row))?;
    if !bytes.rest.is_empty() {
        return Err(Fault::invalid("there is more after its list of mines"));
    }
    Ok((ReplayBuilder::new(field, ReplayBuilder::CELL, ReplayBuilder::options(false))?.finish(), String::new()))
}
