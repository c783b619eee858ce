//! Text files as people save them, a numbered line at a time.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::language::{Phrase, phrase};

const MAX_LINE_BYTES: u64 = 4 << 20;

/// A line, without the white space around it.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// This is the line with its white space.
    pub untrimmed: String,
}

/// What is wrong with a text file, and where.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// One line is at fault.
    #[error("line {number}: {cause}")]
    Line {
        /// The line, counted from 1.
        number: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The file as a whole is at fault.
    #[error("{0}")]
    File(String),
}

/// A [`TextError`] that can still be worded in any language.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub struct TextFault {
    line: Option<usize>,
    cause: Phrase,
}

impl TextFault {
    pub fn at_line(number: usize, cause: impl Into<Phrase>) -> Self {
        Self { line: Some(number), cause: cause.into() }
    }

    pub fn of_file(cause: impl Into<Phrase>) -> Self {
        Self { line: None, cause: cause.into() }
    }
}

impl From<TextFault> for Phrase {
    fn from(TextFault { line, cause }: TextFault) -> Self {
        match line {
            Some(line) => phrase!(AtLine, line = line).because(cause),
            None => cause,
        }
    }
}

impl From<TextFault> for TextError {
    fn from(TextFault { line, cause }: TextFault) -> Self {
        match line {
            Some(number) => Self::Line { number, cause: cause.to_string() },
            None => Self::File(cause.to_string()),
        }
    }
}

impl Line {
    pub fn error(&self, cause: impl Into<Phrase>) -> TextFault {
        TextFault::at_line(self.number, cause)
    }
}

/// `source` as valid UTF-8, without its byte-order mark.
pub fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(source)
}

/// The non-blank lines of `source`. It reads no further than it must, so a pipe can drive it.
pub fn lines(source: impl Read) -> impl Iterator<Item = Result<Line, TextFault>> {
    lines_with_spaces(source).filter(|line| !line.as_ref().is_ok_and(|line| line.text.is_empty()))
}

/// Reads as [`lines`] does, but keeps the lines that hold only white space.
pub fn lines_with_spaces(source: impl Read) -> impl Iterator<Item = Result<Line, TextFault>> {
    let mut reader = BufReader::new(decoded(source));
    let mut ready = VecDeque::new();
    let mut number = 0;
    std::iter::from_fn(move || {
        while ready.is_empty() {
            let mut chunk = Vec::new();
            match reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut chunk) {
                Ok(0) => return None,
                Ok(length) if length as u64 == MAX_LINE_BYTES => {
                    let cause = phrase!(LineTooLong, most = MAX_LINE_BYTES >> 20);
                    return Some(Err(TextFault::at_line(number + 1, cause)));
                }
                Ok(_) => {}
                Err(error) => return Some(Err(TextFault::of_file(error))),
            }
            for text in String::from_utf8_lossy(&chunk).trim_end_matches(['\r', '\n']).split('\r') {
                number += 1;
                // Files joined with `cat` have byte-order marks in the middle.
                let text = text.trim_start_matches('\u{feff}');
                if !text.is_empty() {
                    ready.push_back(Line { number, text: text.trim().into(), untrimmed: text.into() });
                }
            }
        }
        ready.pop_front().map(Ok)
    })
}

/// `text` without the characters that would steer a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { '\u{fffd}' } else { c }).collect()
}

/// The start of `text`, in quotes, for an error message.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    format!("`{}{ellipsis}`", printable(&start))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<(usize, String)> {
        lines(bytes).map(|line| line.map(|line| (line.number, line.text)).unwrap()).collect()
    }

    #[test]
    fn line_endings_marks_and_blank_lines_change_nothing() {
        let clean = read(b"a\n\nb\n");
        assert_eq!(clean, [(1, "a".into()), (3, "b".into())]);
        assert_eq!(read(b"\xef\xbb\xbfa \r\n\r\n\tb"), clean);
        assert_eq!(read(b"a\r\rb\r"), clean);
        assert_eq!(read(b"\xff\xfea\0\n\0\n\0b\0"), clean);
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = lines(io::repeat(b'x')).next().unwrap().unwrap_err();
        assert_eq!(error.to_string(), "line 1: longer than 4 MiB");
    }

    #[test]
    fn quoting_disarms_escape_sequences() {
        assert_eq!(quoted("\x1b[2J"), "`\u{fffd}[2J`");
    }
}
