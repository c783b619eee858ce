//! Big-endian fields. A length only ever picks out bytes that are there; it allocates nothing.

use super::cut_short;
use crate::language::{Msg, Phrase};

#[derive(Clone, Copy)]
pub struct Bytes<'a> {
    pub rest: &'a [u8],
    /// The part of the file that is being read, to name if it ends there.
    pub part: Msg,
}

impl<'a> Bytes<'a> {
    pub fn new(rest: &'a [u8], part: Msg) -> Self {
        Self { rest, part }
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Phrase> {
        self.rest.split_off(..count).ok_or_else(|| cut_short(self.part))
    }

    /// The next `count` bytes, as a part of their own.
    pub fn section(&mut self, count: usize, part: Msg) -> Result<Self, Phrase> {
        self.part = part;
        Ok(Self::new(self.take(count)?, part))
    }

    /// An unsigned number of up to four bytes.
    pub fn number(&mut self, length: usize) -> Result<usize, Phrase> {
        Ok(self.take(length)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub fn byte(&mut self) -> Result<u8, Phrase> {
        Ok(self.take(1)?[0])
    }

    pub fn signed(&mut self) -> Result<i64, Phrase> {
        Ok((self.number(2)? as i16).into())
    }

    /// Bytes that are led by their length.
    pub fn counted(&mut self, length: usize) -> Result<&'a [u8], Phrase> {
        let count = self.number(length)?;
        self.take(count)
    }

    /// Bytes that are closed by a zero.
    pub fn closed(&mut self) -> Result<&'a [u8], Phrase> {
        let length = self.rest.iter().position(|&byte| byte == 0).ok_or_else(|| cut_short(self.part))?;
        Ok(&self.take(length + 1)?[..length])
    }
}
