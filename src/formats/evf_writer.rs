//! Writing EVF 4, within what the reference library reads.

use super::MAX_BYTES;
use super::builder::{MOUSE, Mouse};
use super::evf::{
    ALSO_KNOWN, ALSO_STRICT, CHEAT, CONVERTED, FAIR_BIT, FAIR_MODE, KNOWN_BOARD, MOVED, NO_GUESS, ONLY_PAUSED, OPENING,
    PAUSE, PROGRAM, STRICT_FAIR, STRICT_NO_GUESS, WITH_OPENING,
};
use super::tournament_input::to_tournament_input;
use super::{Credit, Origin};
use crate::game::Phase;
use crate::generate::{FirstClick, Mode};
use crate::language::{Phrase, phrase};
use crate::replay::{Event, Input, Point, Replay};

const WON: u8 = 0x80;
const NO_FLAG: u8 = 0x10;

/// At six bytes each, so many moves leave most of a file that can be read again to the clicks.
const MAX_POINTER_MOVES: usize = 1_000_000;

/// It never sets the "official" bit, and writes no checksum.
pub fn write_evf(original: &Replay, origin: &Origin) -> Result<Vec<u8>, Phrase> {
    let (recipe, size) = (original.recipe, original.recipe.spec.size());
    let sides = u8::try_from(size.height()).and_then(|height| Ok([height, size.width().try_into()?]));
    let sides = sides.map_err(|_| phrase!(ExportTooLarge, size = size))?;
    u32::try_from(original.clock_ms).map_err(|_| phrase!(ExportTooLong))?;
    let mut replay = to_tournament_input(original);
    thin_pointer_path(&mut replay.events);
    let play = replay.play_all();
    let (Some(field), Some(measures), true) = (&replay.field, play.game().measures(), play.has_started()) else {
        return Err(phrase!(ExportNotStarted));
    };
    let time_ms = play.elapsed_ms(replay.events.last().map_or(0, |event| event.ms));

    let notes = original.play_all().notes();
    let is_known_board = !original.source.is_unknown_to_player() || origin.is_repeated || notes.practice;
    let is_assisted = (origin.is_assisted || notes.assisted) && !notes.practice;
    let is_paused = notes.paused || notes.resumed;
    let is_own = origin.format.is_none();
    let summary = [
        (play.game().phase() == Phase::Won, WON),
        (is_own && !is_known_board && !is_assisted && !is_paused, FAIR_BIT),
        (play.is_without_flags(), NO_FLAG),
        (!is_own, CONVERTED),
    ];
    let mode = match (recipe.mode, recipe.first_click) {
        _ if is_assisted => CHEAT,
        // Only the mode tells another program that mines may have moved, so here a known board is left to the notes.
        (Mode::Fair, _) if recipe.is_strict => STRICT_FAIR,
        (Mode::Fair, _) => FAIR_MODE,
        _ if recipe.is_strict => STRICT_NO_GUESS,
        _ if is_known_board => KNOWN_BOARD,
        (Mode::Classic, FirstClick::Opening) => OPENING,
        (Mode::Classic, FirstClick::Safe) => 0,
        (Mode::NoGuess | Mode::Graded(_), _) => NO_GUESS,
    };
    let started_us = origin.started_at.map_or(0, |ms| ms.max(0) as u64 * 1000);

    let mut file = vec![4, summary.iter().map(|&(is_set, bit)| if is_set { bit } else { 0 }).sum(), 0];
    file.extend(sides);
    file.extend((recipe.spec.mines() as u16).to_be_bytes());
    file.push(Point::CELL as u8);
    file.extend([mode, measures.bbbv].into_iter().flat_map(|number| (number as u16).to_be_bytes()));
    file.extend((time_ms as u32).to_be_bytes());
    let Credit { player, program, country, .. } = &origin.credit;
    let is_country_code = country.len() == 2 && country.bytes().all(|letter| letter.is_ascii_alphabetic());
    file.extend(if is_country_code { country.to_ascii_uppercase() } else { "XX".into() }.bytes());
    file.extend([started_us, started_us + time_ms * 1000].into_iter().flat_map(u64::to_be_bytes));
    let mode_name = format!(" ({})", recipe.mode.name());
    let names_rules = ![CHEAT, KNOWN_BOARD].contains(&mode);
    let dealt = original.field.as_ref().unwrap_or(field).fingerprint();
    let own_notes = [
        (recipe.mode != Mode::Classic && (!names_rules || recipe.mode != recipe.mode.plain()), mode_name.as_str()),
        (recipe.is_strict && !names_rules, ALSO_STRICT),
        (recipe.mode == Mode::Fair && recipe.first_click == FirstClick::Opening, WITH_OPENING),
        (dealt != field.fingerprint() || notes.rescues > 0, &format!("{MOVED}{dealt:x} {})", notes.rescues)),
        (is_known_board && mode != KNOWN_BOARD, ALSO_KNOWN),
        (is_own && is_paused && !is_assisted, ONLY_PAUSED),
    ];
    let own_notes: String = own_notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect();
    let own_name = format!("{PROGRAM}{}{own_notes}", env!("CARGO_PKG_VERSION"));
    let programs = match origin.format {
        None => vec![own_name],
        Some(format) => {
            vec![if program.is_empty() { format.name() } else { program.clone() }, own_name, "utf-8".into()]
        }
    };
    for text in programs.iter().map(String::as_str).chain([player.as_str(), "", ""]) {
        file.extend(text.bytes().chain([0]));
    }
    // No device id, the mines, and no measures of our own.
    file.extend([0, 0].into_iter().chain(field.bits()).chain([0, 0]));
    write_events(&mut file, &replay);
    file.extend([0, 0, 0]);
    if file.len() as u64 > MAX_BYTES { Err(phrase!(ExportTooManyClicks, most = MAX_BYTES >> 20)) } else { Ok(file) }
}

/// Drops moves of the pointer evenly, where there are too many.
fn thin_pointer_path(events: &mut Vec<Event>) {
    let is_move = |event: &Event| matches!(event.input, Input::Move(_));
    let stride = events.iter().filter(|event| is_move(event)).count().div_ceil(MAX_POINTER_MOVES);
    let mut moves = 0;
    events.retain(|event| {
        moves += usize::from(is_move(event));
        !is_move(event) || moves % stride == 0
    });
}

fn write_events(file: &mut Vec<u8>, replay: &Replay) {
    let size = replay.recipe.spec.size();
    let off_board = Point { x: size.width() as i32 * Point::CELL, y: size.height() as i32 * Point::CELL };
    let (mut ms, mut pointer) = (replay.events.first().map_or(0, |event| event.ms), Point::default());
    for event in &replay.events {
        let (mouse, at) = match event.input {
            Input::Down(button, at) => (Mouse::Down(button), at),
            Input::Up(button, at) => (Mouse::Up(button), at),
            other => (Mouse::Move, other.point().unwrap_or(pointer)),
        };
        while event.ms - ms > u8::MAX.into() {
            let gap = (event.ms - ms).min(u16::MAX.into());
            file.extend([PAUSE].into_iter().chain((gap as u16).to_be_bytes()));
            ms += gap;
        }
        let at = if at.cell(size).is_some() { at } else { off_board };
        let code = MOUSE.iter().position(|&(_, known)| known == mouse).map_or(1, |index| index as u8 + 1);
        file.extend([code, (event.ms - ms) as u8]);
        file.extend([at.x - pointer.x, at.y - pointer.y].into_iter().flat_map(|delta| (delta as i16).to_be_bytes()));
        (ms, pointer) = (event.ms, at);
    }
}
