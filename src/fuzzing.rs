//! Feeds every parser damaged versions of good input. A quick, seeded pass is among the tests; `make fuzz` is the long one.

use std::fs;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::board::{Cell, Diagram, Minefield};
use crate::formats::Origin;
use crate::formats::document::Document;
use crate::formats::{self, Format, samples, write_evf};
use crate::formats::{Code, mend_check};
use crate::platform::parse_step;
use crate::replay::{Event, Input, Playback, Replay};
use crate::scan::{self, Picture};
use crate::testing::play_randomly;
use crate::{coach, store, text};

const PARSERS: [&str; 15] = [
    "avf", "rmv", "mvf", "evf", "evfs", "rawvf", "mbf", "script", "position", "board", "code", "settings", "events",
    "document", "scan",
];

fn format(parser: &str) -> Option<Format> {
    Format::of_extension(Path::new(&format!("a.{parser}")))
}

fn seeds(parser: &str) -> Vec<Vec<u8>> {
    match parser {
        "script" => {
            fs::read_dir("tests/scripts").unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect()
        }
        "position" => vec![
            b"4x2x2\n121H\nHHHH\n".into(),
            b"Title\r\n6x4x6\r\nH2HH1H\r\nHH3FHH\r\n1HHH2H\r\nH2?HH1\r\n2x1x0\r\n0H".into(),
            b"Title\n.1HH\n.1HH\n".into(),
            b"3x4x1\r\n   \r\n 11\r\n 1H\r\n 11\r\n".into(),
            "1,2,1,H\n🚩,H,H,H\n".into(),
        ],
        "board" => vec![fs::read("tests/boards/small.txt").unwrap()],
        "code" => vec![
            fs::read("tests/fixtures/version-1/code.txt").unwrap(),
            fs::read("tests/fixtures/version-7/code.txt").unwrap(),
            b"https://example.org/?b=1002&m=g001".into(),
            b"b=42&m=44".into(),
        ],
        "settings" => vec![
            fs::read("tests/fixtures/version-1/settings.toml").unwrap(),
            b"Level = '12x7/9'\r\n[keys]\r\nflag = ['D', 'ctrl+F']\r\nopen = 'S'".into(),
        ],
        "scan" => {
            let cells = ["001HHH", "002HHH", "001FHH", "0012HH", "1101HH", "H101HH", "1211HH", "HHHHHH"];
            vec![[&[20, 4, 20][..], cells.concat().as_bytes()].concat()]
        }
        "evfs" => vec![samples::bundle()],
        "mbf" => vec![vec![4, 2, 0, 2, 2, 0, 3, 1], b"04 02 00 01 02 00\n".into()],
        "events" => vec![store::encode_events(&stored_sample().events)],
        "document" => {
            let replays =
                samples::all().into_iter().filter(|&(format, _)| format == Format::Rawvf || format == Format::Rmv);
            replays.map(|(_, file)| file).chain(seeds("position")).chain(seeds("board")).collect()
        }
        _ => samples::all().into_iter().filter(|&(of, _)| Some(of) == format(parser)).map(|(_, file)| file).collect(),
    }
}

/// A game with every kind of event that is played here.
fn stored_sample() -> Replay {
    let field = Minefield::read(&fs::read("tests/boards/small.txt").unwrap()[..]).unwrap();
    let steps =
        (0..40).map(|step| ((step * 7 % 30) as u8, step * 13 % 112, step * 29 % 80, 9)).filter(|step| step.0 != 15);
    let mut replay = play_randomly(field, steps.collect()).replay().clone();
    let rest = [Input::Reopen, Input::Assist, Input::Practice, Input::TakeOver, Input::OpenKey(Cell::new(1, 0))];
    replay.events.extend(rest.map(|input| Event { ms: replay.clock_ms, input }));
    replay
}

/// Does all that the game does with a replay.
fn use_replay(replay: &Replay, origin: &Origin) -> bool {
    coach::review(replay, &Default::default());
    coach::Analysis::of(replay, &Default::default());
    let mut playback = Playback::new(replay.clone());
    playback.seek(u64::MAX);
    playback.step_back();
    write_evf(replay, origin).is_err() || replay.play_all().has_started()
}

/// Parses, and uses what was parsed. Says whether the input was accepted.
fn feed(parser: &str, input: &[u8]) -> bool {
    match parser {
        "script" => {
            text::lines(input).map(|line| line.is_ok_and(|line| parse_step(&line.text))).fold(true, |all, ok| all & ok)
        }
        "position" => Diagram::read_all(input, None).all(|read| {
            let assessment =
                read.ok().and_then(|(_, diagram)| coach::Assessment::of(&diagram, &Default::default()).ok());
            assessment.inspect(|assessment| _ = assessment.proof(None, &Default::default())).is_some()
        }),
        "scan" => painted(input).is_some_and(|picture| scan::read(&picture, &Default::default()).is_ok()),
        "board" => Minefield::read(input).is_ok(),
        "code" => {
            // With its check put right, a damaged code gets as far as the decoder.
            let typed = String::from_utf8_lossy(input);
            typed.parse::<formats::SharedBoard>().is_ok() | mend_check(&typed).parse::<Code>().is_ok()
        }

        "evfs" => formats::read_all(input, Path::new("a.evfs"))
            .unwrap()
            .iter()
            .all(|game| game.as_ref().is_ok_and(|(replay, origin)| use_replay(replay, origin))),
        "settings" => store::read_settings(input).1.is_empty(),
        "events" => {
            let mut replay = Replay { events: Vec::new(), ..stored_sample() };
            let is_sound = store::decode_events(input, &mut replay.events).is_some();
            use_replay(&replay, &Origin::default()) && is_sound
        }
        "document" => match Document::read(input, Path::new("unnamed"), false, 1, &Default::default()) {
            Ok(Document::Position(replay)) => use_replay(&replay, &Origin::default()),
            Ok(Document::Replays(games, _)) => games.iter().all(|(replay, origin)| use_replay(replay, origin)),
            other => other.is_ok(),
        },
        _ => formats::read(input, Path::new(&format!("a.{parser}"))).unwrap().is_ok_and(|(replay, origin)| {
            assert!(!origin.credit.player.contains(char::is_control));
            use_replay(&replay, &origin)
        }),
    }
}

/// Random pixels would never get past the search for a grid, so the bytes describe a board: the side of a cell, the
/// margin, the ink, and then a byte a cell, six to a row. Decoding a file is a library's work, and is not tried.
fn painted(input: &[u8]) -> Option<Picture> {
    /// The digits 1 to 3 and a flag, each in five rows of three bits.
    const MARKS: [(u8, u16); 4] = [(b'1', 0o26227), (b'2', 0o61247), (b'3', 0o61616), (b'F', 0o77447)];
    let (&[side, margin, ink], cells) = input.split_first_chunk()?;
    let (side, margin) = (1 + usize::from(side) % 24, usize::from(margin) % 16);
    let [width, height] = [6, cells.len().div_ceil(6).min(10)].map(|cells| cells * side + 2 * margin);
    let grey = |x: usize, y: usize| {
        let (x, y) = (x.checked_sub(margin).filter(|&x| x < 6 * side)?, y.checked_sub(margin)?);
        let cell = *cells.get(y / side * 6 + x / side)?;
        let known = MARKS.iter().find(|mark| mark.0 == cell).map(|mark| mark.1);
        let mark = known.unwrap_or(if cell.is_ascii() { 0 } else { u16::from(cell).wrapping_mul(0x4d3b) });
        let (column, row) = ((x % side * 7 / side).wrapping_sub(2), (y % side * 7 / side).wrapping_sub(1));
        Some(match cell {
            _ if x % side == 0 || y % side == 0 => 110,
            _ if column < 3 && row < 5 && mark >> (14 - 3 * row - column) & 1 == 1 => ink,
            b'0'..=b'8' => 240,
            _ => 150 + (cell & 0x30),
        })
    };
    let pixels = (0..width * height).map(|index| grey(index % width, index / width).unwrap_or(255));
    let rgba = pixels.flat_map(|grey| [grey, grey, grey, 255]).collect();
    Some(Picture { width: width as u32, height: height as u32, rgba })
}

fn damage(seeds: &[Vec<u8>], dice: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let mut input = seeds[dice.random_range(0..seeds.len())].clone();
    for _ in 0..1 << dice.random_range(0..4) {
        // Headers decide the most, so half of the damage falls near the start.
        let reach = if dice.random() { input.len().min(120) } else { input.len() };
        let at = dice.random_range(0..=reach);
        let end = input.len().min(at + dice.random_range(1..5));
        let other = &seeds[dice.random_range(0..seeds.len())];
        let from = dice.random_range(0..other.len());
        let (replaced, bytes): (_, Vec<u8>) = match dice.random_range(0..9) {
            0 | 1 => (at..end, (at..end).map(|_| dice.random::<u8>()).collect()),
            2 => (at..end, vec![[0, 1, 0x7f, 0x80, 0xff][dice.random_range(0..5)]; end - at]),
            3 => (at..end, input[at..end].iter().map(|byte| byte ^ 1 << dice.random_range(0..8)).collect()),
            4 => (at..end, other[from..].iter().take(end - at).copied().collect()),
            5 => (at..at, other[from..].iter().take(dice.random_range(1..40)).copied().collect()),
            6 => (
                at..end,
                ["-1", "0", "999", "4294967296", "99999999999999999999", "\n", "\u{feff}"][dice.random_range(0..7)]
                    .into(),
            ),
            7 => (at..end, Vec::new()),
            _ => (dice.random_range(at..=input.len())..input.len(), Vec::new()),
        };
        input.splice(replaced, bytes);
    }
    input
}

#[test]
fn no_parser_panics_on_cut_or_damaged_input() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for parser in PARSERS {
        let seeds = seeds(parser);
        for seed in &seeds {
            assert!(feed(parser, seed), "{parser}");
            (0..seed.len()).for_each(|length| _ = feed(parser, &seed[..length]));
        }
        let tries = if parser == "scan" { 200 } else { 2000 };
        let accepted = (0..tries).filter(|_| feed(parser, &damage(&seeds, &mut dice))).count();
        assert!((1..tries).contains(&accepted), "{parser} accepted {accepted}");
    }
}

/// `make fuzz` builds this with libFuzzer, and names the parser and libFuzzer's options. The last of those is a folder
/// for the inputs that it keeps.
#[cfg(fuzzing)]
#[test]
fn guided_by_coverage() {
    use std::env::var;
    use std::ffi::{CString, c_char, c_int};

    type Target = extern "C" fn(*const u8, usize) -> c_int;
    unsafe extern "C" {
        fn LLVMFuzzerRunDriver(count: &mut c_int, arguments: &mut *const *const c_char, target: Target) -> c_int;
    }
    /// A panic cannot leave this function, so it aborts, and libFuzzer saves the input.
    extern "C" fn try_input(bytes: *const u8, length: usize) -> c_int {
        // SAFETY: libFuzzer lends so many bytes for the call.
        feed(&var("PARSER").unwrap(), unsafe { std::slice::from_raw_parts(bytes, length) });
        0
    }

    let options = var("OPTIONS").unwrap();
    let folder = Path::new(options.split_whitespace().last().unwrap());
    fs::create_dir_all(folder).unwrap();
    for (index, seed) in seeds(&var("PARSER").unwrap()).iter().enumerate() {
        fs::write(folder.join(format!("seed-{index}")), seed).unwrap();
    }
    let words: Vec<_> = ["fuzz"].into_iter().chain(options.split_whitespace()).flat_map(CString::new).collect();
    let arguments: Vec<_> = words.iter().map(|word| word.as_ptr()).collect();
    // SAFETY: the arguments outlive the call.
    assert_eq!(unsafe { LLVMFuzzerRunDriver(&mut (arguments.len() as c_int), &mut arguments.as_ptr(), try_input) }, 0);
}
