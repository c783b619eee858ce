//! RAWVF: a replay as text.

use std::io::Read as _;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::builder::{MOUSE, Mouse, ReplayBuilder};
use super::origin::{legacy_text, written_date_ms};
use super::{Credit, Origin, Read, cut_short};
use crate::board::{Minefield, Size};
use crate::generate::Mode;
use crate::language::{Msg, Phrase, phrase};
use crate::replay::{BoardSource, Input, Options, Replay};
use crate::text::{TextFault, quoted};

/// Without a byte-order mark the bytes stay as they are, for the sake of the name.
fn unmarked(file: &[u8], limit: u64) -> Vec<u8> {
    let mut text = Vec::new();
    // Reading from memory cannot fail.
    let _ = DecodeReaderBytesBuilder::new().strip_bom(true).build(file).take(limit).read_to_end(&mut text);
    text
}

/// The lines that hold something, with their numbers.
fn lines(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let lines = text.split(|&byte| byte == b'\n').flat_map(|line| line.trim_ascii_end().split(|&byte| byte == b'\r'));
    (1..).zip(lines.map(<[u8]>::trim_ascii)).filter(|(_, line)| !line.is_empty())
}

fn key_and_value(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let (key, value) = line.split_at(line.iter().position(|&byte| byte == b':')?);
    Some((key.trim_ascii(), value[1..].trim_ascii()))
}

fn is_heading(line: &[u8], name: &str) -> bool {
    key_and_value(line).is_some_and(|(key, value)| key.eq_ignore_ascii_case(name.as_bytes()) && value.is_empty())
}

/// A board file may have "Board:" for a title, so the keys above it must be there too.
pub fn has_board_line(file: &[u8]) -> bool {
    let text = unmarked(file, 1 << 16);
    let mut lines = lines(&text).map(|(_, line)| line);
    lines.any(|line| key_and_value(line).is_some_and(|(key, _)| key.eq_ignore_ascii_case(b"width")))
        && lines.any(|line| is_heading(line, "board"))
}

struct Header<'a>(Vec<(&'a [u8], &'a [u8])>);

impl Header<'_> {
    fn get(&self, name: &str) -> Option<&[u8]> {
        self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(name.as_bytes())).map(|&(_, value)| value)
    }

    fn is(&self, name: &str, value: &str) -> bool {
        self.get(name).is_some_and(|found| found.eq_ignore_ascii_case(value.as_bytes()))
    }

    fn number(&self, name: &str) -> Result<usize, Phrase> {
        let text = String::from_utf8_lossy(self.get(name).ok_or_else(|| phrase!(ReplayNoLine, name = name))?);
        text.parse().map_err(|_| phrase!(ReplayNoNumber, name = name, text = quoted(&text)))
    }
}

pub fn read(file: &[u8]) -> Read {
    let text = unmarked(file, u64::MAX);
    let mut lines = lines(&text);
    let above_board = lines.by_ref().map(|(_, line)| line).take_while(|line| !is_heading(line, "board"));
    let header = Header(above_board.filter_map(key_and_value).collect());
    for (key, value) in [("Level", "Marathon"), ("Mode", "Cheat")] {
        if header.is(key, value) {
            return Err(phrase!(ReplayOtherRules, key = key, value = value));
        }
    }
    let size = Size::new(header.number("Width")?, header.number("Height")?)?;
    let mut mines = Vec::new();
    for _ in 0..size.height() {
        let (number, row) = lines.next().ok_or_else(|| cut_short(Msg::PartBoard))?;
        if row.len() != size.width() || !row.iter().all(|cell| b"*0".contains(cell)) {
            return Err(TextFault::at_line(number, phrase!(ReplayRow, width = size.width())).into());
        }
        mines.extend(row.iter().map(|&cell| cell == b'*'));
    }
    let field = Minefield::new(size, &mines)?;
    let stated = header.get("Mines").map_or(Ok(field.spec().mines()), |_| header.number("Mines"))?;
    if field.spec().mines() != stated {
        return Err(phrase!(ReplayMineTotal, stated = stated, mines = field.spec().mines()));
    }

    let question_marks = header.is("Marks", "on") || header.is("QuestionMarks", "on");
    let mut options =
        Options { left_click_chords: header.is("SuperClick", "on"), ..ReplayBuilder::options(question_marks) };
    let cell_size = header.get("SquareSize").map_or(Ok(ReplayBuilder::CELL), |_| header.number("SquareSize"))?;
    let mut builder = ReplayBuilder::new(field, cell_size, options)?;
    for (number, line) in lines {
        let fault = |cause: Phrase| TextFault::at_line(number, cause);
        if is_heading(line, "board") {
            return Err(fault(phrase!(ReplayBoardChanges)).into());
        }
        let line = String::from_utf8_lossy(line).to_lowercase();
        let mut words = line.split(|c: char| c.is_whitespace() || c == '(');
        let (time, kind) = (words.next().unwrap_or_default(), words.find(|word| !word.is_empty()).unwrap_or_default());
        let mouse =
            MOUSE.iter().chain(&[("sc", Mouse::ShiftDown)]).find(|(name, _)| *name == kind).map(|&(_, mouse)| mouse);
        if mouse.is_none() && kind != "mt" {
            continue;
        }
        let ms = milliseconds(time).ok_or_else(|| fault(phrase!(ReplayTime, text = quoted(time))))?;
        if let Some(mouse) = mouse {
            builder.mouse(ms, mouse, pixels(&line).ok_or_else(|| fault(phrase!(ReplayNoPlace)))?);
        } else {
            options.question_marks ^= true;
            builder.push(ms, Input::Options(options));
        }
    }

    let text = |key| legacy_text(header.get(key).unwrap_or_default());
    let program = format!("{} {}", text("Program"), text("Version"));
    let credit = Credit { player: text("Player"), program, country: text("Country"), mode: text("Mode") };
    let started_at = header.get("Timestamp").and_then(written_date_ms);
    let (mut replay, origin) = builder.finish();
    let is_assisted = follow_mode(&credit.mode, &mut replay);
    Ok((replay, Origin { credit, started_at, is_assisted, ..origin }))
}

/// Programs name modes as they like, such as `Classic NG` or `Eff Boards`. With a word that is not known here, the
/// board may have been chosen for its ease, and sets no record. Says whether the player had help.
fn follow_mode(mode: &str, replay: &mut Replay) -> bool {
    let mut has_help = false;
    for word in mode.to_lowercase().split(|c: char| !c.is_alphanumeric()) {
        match word {
            "" | "classic" | "standard" | "normal" | "density" | "no" => {}
            "ng" | "noguess" | "guess" | "guessing" => replay.recipe.mode = Mode::NoGuess,
            "cheat" | "hinted" | "lucky" => has_help = true,
            "upk" => replay.source = BoardSource::Replay,
            _ => replay.source = BoardSource::Elsewhere,
        }
    }
    has_help
}

/// The seconds are read as a decimal: a float would turn 0.29 s into 289 ms.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (sign, digits) = seconds.strip_prefix('-').map_or((1, seconds), |digits| (-1, digits));
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let thousandths: String = fraction.chars().chain("000".chars()).take(3).collect();
    Some(sign * (i64::from(whole.parse::<u32>().ok()?) * 1000 + i64::from(thousandths.parse::<u16>().ok()?)))
}

fn pixels(line: &str) -> Option<(i64, i64)> {
    let mut numbers = line.split_once('(')?.1.split_once(')')?.0.split_whitespace().map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}
