//! Big-endian fields. A length only ever picks out bytes that are there; it allocates nothing.

use super::Fault;

#[derive(Clone, Copy)]
pub struct Bytes<'a> {
    pub rest: &'a [u8],
    /// The part of the file that is being read, to name if it ends there.
    pub part: &'static str,
}

impl<'a> Bytes<'a> {
    pub fn new(rest: &'a [u8], part: &'static str) -> Self {
        Self { rest, part }
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        self.rest.split_off(..count).ok_or(Fault::Cut(self.part))
    }

    /// The next `count` bytes, as a part of their own.
    pub fn section(&mut self, count: usize, part: &'static str) -> Result<Self, Fault> {
        self.part = part;
        Ok(Self::new(self.take(count)?, part))
    }

    /// An unsigned number of up to four bytes.
    pub fn number(&mut self, length: usize) -> Result<usize, Fault> {
        Ok(self.take(length)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub fn byte(&mut self) -> Result<u8, Fault> {
        Ok(self.take(1)?[0])
    }

    pub fn signed(&mut self) -> Result<i64, Fault> {
        Ok((self.number(2)? as i16).into())
    }

    /// Bytes that are led by their length.
    pub fn counted(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        let count = self.number(length)?;
        self.take(count)
    }

    /// Bytes that are closed by a zero.
    pub fn closed(&mut self) -> Result<&'a [u8], Fault> {
        let length = self.rest.iter().position(|&byte| byte == 0).ok_or(Fault::Cut(self.part))?;
        Ok(&self.take(length + 1)?[..length])
    }
}
