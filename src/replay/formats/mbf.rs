//! MBF: a layout, and nothing else.

use super::bytes::Bytes;
use super::tape::{self, Tape};
use super::{Fault, Read};

pub fn read(file: &[u8]) -> Read {
    let mut bytes = Bytes::new(file, "header");
    let spec = tape::spec(&mut bytes)?;
    let field = tape::mine_list(&mut bytes, spec, |column, row| (column, row))?;
    if !bytes.rest.is_empty() {
        return Err(Fault::invalid("there is more after its list of mines"));
    }
    Ok((Tape::new(field, Tape::CELL, Tape::options(false))?.finish(), String::new()))
}
