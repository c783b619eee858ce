//! Who played a game, when, and with what.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::Format;
use crate::language::Language;
use crate::text::printable;

/// Longer texts are cut, since a damaged file could make them any length.
pub const MAX_NAME_CHARS: usize = 100;
/// The years 1990 and 2200. A date outside them comes from a clock that was never set, or from damage.
const PLAUSIBLE_MS: std::ops::Range<i64> = 631_152_000_000..7_258_118_400_000;

/// What a file says of its maker. Each is safe to print, and may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Credit {
    pub player: String,
    pub program: String,
    pub country: String,
    /// The file's own word or number for its mode is kept, so that a later release can judge it again.
    pub mode: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    pub credit: Credit,
    /// A game that was played here has no format.
    pub format: Option<Format>,
    /// It started so many milliseconds after 1970 began.
    pub started_at: Option<i64>,
    /// The player could have known the minefield.
    pub is_repeated: bool,
    /// The file says that the player had help.
    pub is_assisted: bool,
    /// Our export of a game whose mines moved holds its last layout. It tells the fingerprint of the first, and the rescues.
    pub dealt_fingerprint: Option<i64>,
    pub rescues: usize,
    /// The pointer's path as measured in the file's own pixels, which may be finer than a replay's.
    pub path: Option<f64>,
}

impl Origin {
    /// Makes what a reader has found fit to show.
    pub(super) fn tidied(mut self, format: Format) -> Self {
        let Credit { player, program, country, mode } = &mut self.credit;
        for name in [player, program, country, mode] {
            *name = tidy_name(name);
        }
        Self { format: Some(format), started_at: self.started_at.filter(|ms| PLAUSIBLE_MS.contains(ms)), ..self }
    }
}

pub fn tidy_name(text: &str) -> String {
    let trimmed = text.trim_matches(|c: char| c.is_whitespace() || c == '\0');
    printable(&trimmed.chars().take(MAX_NAME_CHARS).collect::<String>())
}

/// Reads a text in UTF-8, or else in the code page of the computer that recorded it, which the file does not tell.
pub(super) fn legacy_text(bytes: &[u8]) -> String {
    text_for_reader(bytes, Language::in_use().tag)
}

/// Most pairs of bytes are a character both in GBK and in Big5, so the reader's `language` decides between them.
fn text_for_reader(bytes: &[u8], language: &str) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A name is too short to tell much by. Accents stand among plain letters, and most other names are Chinese,
    // whose bytes may by chance be accented letters in UTF-8.
    let is_among_letters = bytes.windows(2).any(|pair| !pair.is_ascii() && pair.iter().any(u8::is_ascii_alphabetic));
    let is_all_accents =
        str::from_utf8(bytes).is_ok_and(|text| text.chars().all(|c| c < '\u{370}')) && !is_among_letters;
    let has_double_bytes = bytes.windows(2).any(|pair| pair.iter().all(|byte| !byte.is_ascii()));
    let utf8 = if is_all_accents { Utf8Detection::Deny } else { Utf8Detection::Allow };
    // In Big5 the second byte may be ASCII, but most common characters start with a byte that is no Western letter.
    let has_big5_lead = bytes.iter().any(|byte| (0xa4..0xc0).contains(byte));
    let domain: Option<&[u8]> = match language {
        "zh-TW" if has_double_bytes || has_big5_lead => Some(b"tw"),
        _ if has_double_bytes => Some(b"cn"),
        _ => None,
    };
    detector.guess(domain, utf8).decode(bytes).0.into()
}

/// A time without a zone is taken to be this computer's.
pub(super) fn local_ms([year, month, day, hour, minute, second]: [usize; 6]) -> Option<i64> {
    let small = |number: usize| i8::try_from(number).ok();
    let year = year.try_into().ok()?;
    let time = DateTime::new(year, small(month)?, small(day)?, small(hour)?, small(minute)?, small(second)?, 0);
    Some(TimeZone::system().to_timestamp(time.ok()?).ok()?.as_millisecond())
}

/// Reads `18.10.2022.20:15:35:6606`, `2021-05-23T17:55:44`, or seconds or microseconds since 1970.
pub(super) fn written_date_ms(text: &[u8]) -> Option<i64> {
    let text = str::from_utf8(text).ok()?.trim();
    if let Ok(moment) = text.parse::<jiff::Timestamp>() {
        return Some(moment.as_millisecond());
    }
    let numbers: Vec<usize> = text.split(|c: char| !c.is_ascii_digit()).map_while(|part| part.parse().ok()).collect();
    match numbers[..] {
        [since] if text.len() > 13 => i64::try_from(since / 1000).ok(),
        [since] => i64::try_from(since).ok()?.checked_mul(1000),
        [year @ 1000..=9999, month, day, hour, minute, second, ..] | [day, month, year, hour, minute, second, ..] => {
            local_ms([year, month, day, hour, minute, second])
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_in_the_encoding_that_it_was_written_in() {
        use encoding_rs::{BIG5, GBK, UTF_8, WINDOWS_1252};
        let everyone = &["en", "zh-CN", "zh-TW"][..];
        for (languages, encoding, names) in [
            (everyone, UTF_8, &["Abécd", "Żółw", "某某", "Игрок"][..]),
            (everyone, WINDOWS_1252, &["Abcdéfg hij", "José Müller", "Émile", "Björn Åberg", "François"]),
            (&["en", "zh-CN"], GBK, &["某某某", "某某_abc", "扫雷"]),
            (&["zh-TW"], BIG5, &["王小明", "陳怡君", "踩地雷", "林_abc", "李", "Tom陳"]),
            // The second byte of each of these characters is ASCII.
            (&["zh-TW"], BIG5, &["許功蓋", "丁一", "小_abc"]),
        ] {
            for language in languages {
                for name in names {
                    assert_eq!(text_for_reader(&encoding.encode(name).0, language), *name, "{language}");
                }
            }
        }
    }
}
