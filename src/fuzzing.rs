//! Feeds every parser damaged versions of good input. A quick, seeded pass is among the tests; a long one is
//!
//! `FUZZ=rmv FUZZ_SECONDS=600 FUZZ_SAMPLES=folder cargo test --lib fuzz_at_length -- --ignored --nocapture`

use std::io::Cursor;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use image::{ImageFormat, Rgb, RgbImage};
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

const PARSERS: [&str; 17] = [
    "avf", "rmv", "mvf", "evf", "rawvf", "mbf", "script", "position", "board", "code", "settings", "events",
    "document", "evfs", "link", "grid", "picture",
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
        ],
        "board" => vec![fs::read("tests/boards/small.txt").unwrap()],
        "code" => vec![fs::read("tests/fixtures/version-1/code.txt").unwrap()],
        "settings" => vec![
            fs::read("tests/fixtures/version-1/settings.toml").unwrap(),
            b"Level = '12x7/9'\r\n[keys]\r\nflag = ['D', 'ctrl+F']\r\nopen = 'S'".into(),
        ],
        "picture" => Vec::from([ImageFormat::Png, ImageFormat::Jpeg].map(|format| {
            let mut file = Cursor::new(Vec::new());
            RgbImage::from_fn(48, 40, |x, y| Rgb([(x / 10 + y / 10) as u8 % 2 * 200; 3]))
                .write_to(&mut file, format)
                .unwrap();
            file.into_inner()
        })),
        "evfs" => vec![samples::bundle()],
        "link" => vec![b"https://example.org/?b=1002&m=g001".into(), b"b=42&m=44".into()],
        "grid" => vec![b"Title\n.1HH\n.1HH\n".into(), b"3x4x1\r\n   \r\n 11\r\n 1H\r\n 11\r\n".into()],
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
        "position" | "grid" => Diagram::read_all(input, (parser == "grid").then_some(1)).all(|read| {
            let assessment =
                read.ok().and_then(|(_, diagram)| coach::Assessment::of(&diagram, &Default::default()).ok());
            assessment.inspect(|assessment| _ = assessment.proof(None, &Default::default())).is_some()
        }),
        "picture" => Picture::decode(input).is_ok_and(|picture| {
            // A damaged header can make a huge picture, which would only slow the run down.
            if picture.width * picture.height < 100_000 {
                _ = scan::read(&picture, None, &Default::default());
            }
            Picture::is_picture(input)
        }),
        "board" => Minefield::read(input).is_ok(),
        "code" => {
            // With its check put right, a damaged code gets as far as the decoder.
            let typed = String::from_utf8_lossy(input);
            typed.parse::<Code>().is_ok() | mend_check(&typed).parse::<Code>().is_ok()
        }
        "link" => String::from_utf8_lossy(input).parse::<formats::SharedBoard>().is_ok(),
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
        let accepted = (0..2000).filter(|_| feed(parser, &damage(&seeds, &mut dice))).count();
        assert!((1..2000).contains(&accepted), "{parser} accepted {accepted}");
    }
}

#[test]
#[ignore = "it runs for minutes"]
fn fuzz_at_length() {
    let (parser, seconds) = (env::var("FUZZ").unwrap(), env::var("FUZZ_SECONDS").unwrap().parse().unwrap());
    let mut seeds = seeds(&parser);
    let files = env::var("FUZZ_SAMPLES")
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path());
    seeds.extend(
        files
            .filter(|path| path.extension().is_some_and(|extension| *extension == *parser))
            .map(|path| fs::read(path).unwrap()),
    );
    let (started, seed) = (Instant::now(), rand::random());
    let (mut dice, mut runs, mut accepted, mut slowest) =
        (Xoshiro256PlusPlus::seed_from_u64(seed), 0u64, 0, Duration::ZERO);
    while started.elapsed().as_secs() < seconds {
        let (input, before) = (damage(&seeds, &mut dice), Instant::now());
        let fed = std::panic::catch_unwind(|| feed(&parser, &input));
        accepted += u64::from(fed.unwrap_or_else(|_| {
            panic!("seed {seed}, run {runs}: {:?}", input[..input.len().min(2000)].escape_ascii().to_string())
        }));
        (runs, slowest) = (runs + 1, slowest.max(before.elapsed()));
    }
    println!("{parser}: {runs} inputs, {accepted} accepted, the slowest in {slowest:.0?}");
    assert!(accepted > 0);
}
