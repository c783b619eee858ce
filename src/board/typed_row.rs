//! Splitting a typed line into the marks of its cells, whatever separates or surrounds them.

use crate::text::Line;

pub const SEPARATORS: [char; 8] = [',', ';', '|', '\t', '，', '、', '｜', '│'];
/// An empty field between two separators becomes this mark.
pub const EMPTY: char = '\0';
/// Lists in programming languages put these around rows and cells, and emoji digits end in the last three.
const WRAPPING: &[char] = &['[', ']', '(', ')', '{', '}', '"', '\'', '`', '\u{200b}', '\u{fe0f}', '\u{20e3}'];

#[derive(Clone)]
pub struct TypedRow {
    pub line: Line,
    pub marks: Vec<char>,
    /// The marks, with a space or an [`EMPTY`] wherever the line has one.
    pub with_gaps: Vec<char>,
    /// A field that holds a number which no cell shows.
    pub stray: Option<String>,
}

pub fn is_gap(mark: char) -> bool {
    mark == ' ' || mark == EMPTY
}

/// Programs often write a mine or a covered cell as -1.
fn single_mark(field: &str) -> Option<char> {
    match field.trim() {
        "" => Some(EMPTY),
        "-1" => Some('*'),
        field => field.parse().ok(),
    }
}

/// The top or the bottom of a frame, or the rule under a table's first row.
fn is_rule(text: &str) -> bool {
    ["+--", "|:-", "--|--", "-- | --", "──"].iter().any(|part| text.contains(part))
        && text.chars().all(|mark| "+-|: ".contains(mark) || ('\u{2500}'..='\u{257f}').contains(&mark))
}

impl TypedRow {
    pub fn new(line: Line) -> Self {
        let text = match line.text.as_str() {
            text if is_rule(text) || text.starts_with("```") => "",
            text if text.starts_with(WRAPPING) => text.trim_end_matches([',', ';']),
            text if text.len() > 1 && text.starts_with(['|', '│']) && text.ends_with(['|', '│']) => {
                text.strip_prefix(['|', '│']).and_then(|text| text.strip_suffix(['|', '│'])).unwrap_or(text)
            }
            _ => &line.untrimmed,
        };
        let text = text.replace(WRAPPING, "");
        let fields: Vec<&str> = if text.contains(SEPARATORS) { text.split(SEPARATORS).collect() } else { Vec::new() };
        let as_words = || text.split_whitespace().map(single_mark).collect::<Option<Vec<char>>>();
        let with_gaps = match fields.iter().copied().map(single_mark).collect::<Option<Vec<char>>>() {
            Some(marks) if !marks.is_empty() => marks,
            _ if text.contains("-1 ") || text.ends_with(" -1") => as_words().unwrap_or_else(|| text.chars().collect()),
            _ => {
                text.replace(SEPARATORS, "").chars().map(|mark| if mark.is_whitespace() { ' ' } else { mark }).collect()
            }
        };
        let mut written: Vec<&str> =
            fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty()).collect();
        // Among single marks that spaces part, `10` or `-2` is one field too.
        if fields.is_empty()
            && text.split_whitespace().all(|word| word.len() <= 2)
            && text.split_whitespace().any(|word| word.len() == 1)
        {
            written.extend(
                text.split_whitespace().filter(|word| word.len() == 1 || word.starts_with('-') || *word == "10"),
            );
        }
        let stray = written
            .iter()
            .find(|field| written.len() > 1 && single_mark(field).is_none() && field.parse::<f32>().is_ok());
        let marks = with_gaps.iter().copied().filter(|&mark| !is_gap(mark)).collect();
        Self { marks, with_gaps, stray: stray.map(|&field| field.into()), line }
    }

    /// Whether it is a row of this `width` only if its gaps are cells.
    pub fn needs_gaps(&self, width: usize) -> bool {
        let written = self.with_gaps.iter().rposition(|&mark| !is_gap(mark)).map_or(0, |last| last + 1);
        [self.with_gaps.len(), written].contains(&width) && self.marks.len() < width
    }
}
