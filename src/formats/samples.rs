//! One small game, written out in every format and layout.

use std::path::Path;

use proptest::prelude::*;

use super::builder::MOUSE;
use super::*;
use crate::board::{Cell, Minefield, Tile};
use crate::game::Phase;
use crate::generate::Recipe;
use crate::replay::{BoardSource, Clicks, Event, Input, Options, Point};
use crate::testing::{minefields, play_randomly, random_steps, seeded};

/// The board is 4x2, with mines at 2,0 and 3,1. Each event is a time, an index into `MOUSE`, and a cell.
const EVENTS: [(usize, usize, usize, usize); 11] = [
    (0, 1, 0, 0),
    (0, 2, 0, 0),
    (290, 0, 2, 0),
    (300, 3, 2, 0),
    (400, 0, 1, 0),
    (410, 1, 1, 0),
    (500, 2, 1, 0),
    (510, 4, 1, 0),
    (1200, 0, 3, 0),
    (1210, 1, 3, 0),
    (1290, 2, 3, 0),
];
const NAME: &str = "扫雷高手";

fn events(cell: usize) -> impl Iterator<Item = (usize, usize, usize, usize)> {
    EVENTS.into_iter().map(move |(ms, kind, column, row)| (ms, kind, column * cell + cell - 1, row * cell + 1))
}

fn be(value: usize, length: usize) -> Vec<u8> {
    value.to_be_bytes()[8 - length..].to_vec()
}

fn gbk() -> Vec<u8> {
    encoding_rs::GBK.encode(NAME).0.into()
}

fn avf() -> Vec<u8> {
    let records = events(16).flat_map(|(ms, kind, x, y)| {
        [[1, 3, 5, 9, 17][kind], 0, ms / 1000 + 1, x, ms % 1000 / 10, 0, 0, y].map(|n| n as u8)
    });
    let start = b"4....\x06\x03\x01\0\x02\x01\x03\x02\x04[x\x7f.[3|W4H2M2|1.1.2020.0:0:0:0|1.0:0:1:0|B3T2.29]\x05\x09";
    [
        &start[..],
        &records.collect::<Vec<_>>(),
        &[0; 8],
        b"cs=\r\r\r\r0123456789ab\rRealTime: 1.29\rSkin: a\r",
        &gbk(),
        b"\rArbiter",
    ]
    .concat()
}

fn rmv(version: usize) -> Vec<u8> {
    let (cell, corner, name) = if version == 1 { (16, (12, 56), gbk()) } else { (24, (0, 0), NAME.into()) };
    let record = |(ms, kind, x, y): (usize, usize, usize, usize)| {
        [be(kind + 1, 1), be(ms, 3), vec![0], be(x + corner.0, 2), be(y + corner.1, 2), vec![18, 0, 0]].concat()
    };
    let extra = if version == 1 { vec![0, 1, 2, 3, 4] } else { vec![28, 0, 0xf1] };
    let mut records: Vec<Vec<u8>> = events(cell).skip(1).map(record).collect();
    records.insert(1, extra);
    let player = [&[0, 4, name.len() as u8], &name[..], b"\0\0\x05token"].concat();
    let properties = if version == 1 { vec![0, 0, 0, 3] } else { vec![0, 0, 0, 3, 3, 0, 24] };
    let mut sections = vec![b"Vienna".to_vec(), player, vec![0, 0, 0, 0, 4, 2, 0, 2, 2, 0, 3, 1], vec![], properties];
    sections
        .insert(if version == 1 { 0 } else { 5 }, if version == 1 { b"\nNICK:token#\n".into() } else { vec![0, 0] });
    let events = [records.concat(), vec![16, 0, 5, 10, 0, 0, 0, 0, 0]].concat();
    let lengths: Vec<u8> = sections.iter().flat_map(|section| be(section.len(), 2)).collect();
    [
        b"*rmv".into(),
        be(version, 2),
        vec![0; 2 * version + 2],
        lengths,
        be(events.len(), 4),
        vec![0, 0],
        sections.concat(),
        events,
    ]
    .concat()
}

/// Each event's time, position, and whether left and right are then held.
fn button_states() -> Vec<[usize; 5]> {
    let mut held = [0, 0];
    let state = |(ms, kind, x, y): (usize, usize, usize, usize)| {
        if kind > 0 {
            held[(kind - 1) / 2] = kind % 2;
        }
        [ms, x, y, held[0], held[1]]
    };
    events(16).map(state).collect()
}

fn mvf(layout: u8) -> Vec<u8> {
    let (body, length) = match layout {
        0 => (7 + 10, 5),
        b'5' | b'8' => (74 + 10, 5),
        _ => (71, 6),
    };
    let mut file = if layout == 0 { vec![] } else { [mvf::SIGNATURE, &[b' '; 9], &[layout]].concat() };
    file.resize(body + 13, 0);
    file.extend([vec![4, 2, 0, 2, 3, 1, 4, 2, 8], gbk(), be(4321, 2), be(EVENTS.len(), 3)].concat());
    for [ms, x, y, left, right] in button_states() {
        let rest = if length == 5 {
            y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28
        } else {
            (y + 32) << 3 | (x + 32) << 14 | ms << 25
        };
        let stored: usize = mvf::bit_order(4321, length)
            .iter()
            .enumerate()
            .map(|(bit, to)| ((right | left << 2 | rest) >> bit & 1) << to)
            .sum();
        file.extend(&stored.to_le_bytes()[..length]);
    }
    file
}

fn early_mvf(name_length: usize, ending: &[u8]) -> Vec<u8> {
    let samples = button_states()
        .into_iter()
        .flat_map(|[ms, x, y, left, right]| [ms / 1000, ms % 1000 / 10, left | right << 2, 0, x, 0, y, 0]);
    let mut name = gbk();
    name.resize(name_length, b' ');
    [vec![4, 2, 0, 2, 2, 0, 3, 1, 0, 0], samples.map(|n| n as u8).collect(), vec![0, 1, 29], name, ending.into()]
        .concat()
}

fn evf(version: u8, layout: u8) -> Vec<u8> {
    let start = [&[version, 0x80], &[0][..usize::from(layout >= 3)], &[2, 4, 0, 2, 20, 0, 0, 0, 3]].concat();
    let texts = format!("Meta\0{NAME}\0token\0\0");
    if layout < 4 {
        // From version 3, a button's change of state has codes of its own.
        let code = |kind: usize| if layout == 3 { [1, 10, 10, 11, 11][kind] } else { kind + 1 };
        let records =
            events(20).flat_map(|(ms, kind, x, y)| [be(code(kind), 1), be(ms, 3), be(x, 2), be(y, 2)].concat());
        let more = if layout >= 2 { "a\0b\0XX\0device\0" } else { "a\0b\0XX\0" };
        return [start, be(1290, 3), texts.into(), more.into(), vec![0b0010_0001], records.collect(), vec![0; 33]]
            .concat();
    }
    let (mut last, mut records) = ((0, 0, 0), Vec::new());
    for (ms, kind, x, y) in events(20) {
        records.extend(
            [vec![255], be(ms - last.0, 2), vec![kind as u8 + 1, 0], be(x.wrapping_sub(last.1), 2), be(y - last.2, 2)]
                .concat(),
        );
        records.extend(b"\x64\0\0\0\xc8\0'\x1012345678\xc9\0'\x10text\0\x51\0");
        last = (ms, x, y);
    }
    [start, be(1290, 4), vec![b'X'; 18], texts.into(), b"\0\x02id\x21\0\x01measure\0".into(), records, vec![0, 0, 1, 7]]
        .concat()
}

fn rawvf(header: &str) -> String {
    let lines = events(16).map(|(ms, kind, x, y)| {
        format!("{}.{:02} {} 1 1 ({x} {y}) (l)\r\nnumber1 2 1\r\n", ms / 1000, ms % 1000 / 10, MOUSE[kind].0)
    });
    format!(
        "Player: {NAME}\r\n{header}\r\nwidth: 4\r\nHeight: 2\r\nMines: 2\r\nBOARD:\r\n00*0\r\n000*\r\nEvents:\r\n-0.50 mv (9 9)\r\n0.00 start\r\n{}",
        lines.collect::<String>()
    )
}

pub fn all() -> Vec<(Format, Vec<u8>)> {
    let mut files =
        vec![(Format::Avf, avf()), (Format::Rmv, rmv(1)), (Format::Rmv, rmv(2)), (Format::Rawvf, rawvf("").into())];
    files.extend([0, b'5', b'6', b'7', b'8'].map(|layout| (Format::Mvf, mvf(layout))));
    files.extend(
        [early_mvf(100, &[b'x'; 22]), early_mvf(100, b"0123456789"), early_mvf(0, b"0123456789")]
            .map(|file| (Format::Mvf, file)),
    );
    files.extend(
        [(0, 0), (1, 1), (2, 2), (0, 2), (3, 3), (4, 4)].map(|(version, layout)| (Format::Evf, evf(version, layout))),
    );
    files.push((Format::Mbf, vec![4, 2, 0, 2, 2, 0, 3, 1]));
    files
}

/// Two games, each with a checksum of one byte.
pub fn bundle() -> Vec<u8> {
    let game = |name: &str| [name.as_bytes(), &[0], &be(evf(4, 4).len(), 4), &evf(4, 4), &[7]].concat();
    [vec![0, 0, 1], game("one"), game("two")].concat()
}

#[test]
fn a_bundle_gives_its_games_as_far_as_it_is_whole() {
    let sound =
        |file: &[u8], name| read_all(file, Path::new(name)).unwrap().iter().map(Result::is_ok).collect::<Vec<_>>();
    assert_eq!(sound(&bundle(), "games.EVFS"), [true, true]);
    assert_eq!(sound(&bundle(), "unnamed"), [true, true]);
    assert_eq!(sound(&bundle()[..bundle().len() - 9], "games.evfs"), [true, false]);
}

#[test]
fn an_mbf_may_be_spelled_in_hex() {
    for text in ["04 02 00 01 02 00", "\u{feff}My board\r\n04 02\r\n\r\n00 01 02 00\r\n"] {
        assert_eq!(Format::Mbf.read(text.as_bytes()).unwrap().0.field.unwrap().rows(), ["..*.", "...."]);
    }
}

#[test]
fn a_converted_game_keeps_its_date_country_and_program() {
    let header = "Program: Example\nVersion: 2\nCountry: cz\nTimestamp: 2021-05-23T17:55:44Z";
    let (replay, origin) = Format::Rawvf.read(rawvf(header).replace("Mines: 2", "").as_bytes()).unwrap();
    let (_, converted) = Format::Evf.read(&write_evf(&replay, &origin).unwrap()).unwrap();
    let credit = Credit { player: NAME.into(), program: "Example 2".into(), country: "CZ".into(), mode: "0".into() };
    assert_eq!(
        (converted.credit, converted.started_at, converted.is_assisted),
        (credit, Some(1_621_792_544_000), false)
    );
}

#[test]
fn every_layout_tells_the_same_game() {
    for (index, (format, file)) in all().into_iter().enumerate() {
        let (replay, origin) = read(&file, Path::new(&format!("game.{}", format.name())))
            .unwrap()
            .unwrap_or_else(|error| panic!("{index}: {error}"));
        assert_eq!(
            (replay.field.as_ref().unwrap().rows(), origin.format),
            (vec!["..*.".into(), "...*".into()], Some(format))
        );
        if format != Format::Mbf {
            let play = replay.play_all();
            let told = (play.game().phase(), replay.clock_ms, play.clicks());
            assert_eq!(told, (Phase::Won, 1290, Clicks { left: 2, right: 1, chord: 1 }), "{index}");
            assert!(
                origin.credit.player == NAME || file.ends_with(b"\x1d0123456789"),
                "{index}: {}",
                origin.credit.player
            );
        }
        let is_early_mvf = format == Format::Mvf && file[0] == 4;
        assert_eq!(
            read(&file, Path::new("unnamed")).map(|read| read.unwrap().0),
            (!is_early_mvf).then_some(replay),
            "{index}"
        );
    }
}

#[test]
fn a_files_own_options_decide_what_its_clicks_do() {
    let row = |header: &str, clicks: &str| {
        let text = format!(
            "{header}\nWidth: 4\nHeight: 2\nMines: 2\nBoard:\n00*0\n000*\n0.0 lc (1 1)\n0.0 lr (1 1)\n{clicks}"
        );
        let play = Format::Rawvf.read(text.replace(';', "\n1.0 ").as_bytes()).unwrap().0.play_all();
        play.game().tiles().iter().map(|tile| tile.symbol()).collect::<String>()
    };
    let (flag, click) = (";rc (33 1);rr (33 1)", ";lc (17 1);lr (17 1)");
    assert_eq!(row("", &format!("{flag}{click}")), "01FH01HH");
    assert_eq!(row("SuperClick: On", &format!("{flag}{click}")), "01FH012H");
    assert_eq!(row("", &format!("{flag};sc (17 1);lr (17 1)")), "01FH012H");
    assert_eq!(row("Marks: On", &flag.repeat(2)), "01QH01HH");
    assert_eq!(row("Marks: On", &format!(";mt{flag}{flag}")), "01HH01HH");
    assert_eq!(row("SquareSize: 11", flag), "01HF01HH");
}

#[test]
fn a_bad_file_is_told_its_cause() {
    let cause = |format: Format, file: &[u8]| format.read(file).unwrap_err().to_string();
    assert_eq!(cause(Format::Avf, &avf()[..90]), "cannot read it as AVF: it is cut short in its events");
    assert!(cause(Format::Rmv, b"*rmv\0\x03").contains("version is 3"));
    assert!(cause(Format::Mbf, &[4, 2, 0, 1, 4, 0]).contains("off the 4x2 board"));
    assert!(cause(Format::Rawvf, rawvf("Mode: cheat").as_bytes()).contains("`Mode: Cheat` needs other rules"));
    assert!(cause(Format::Rawvf, rawvf("").replace("(9 9)", "(9").as_bytes()).contains("line 10"));
}

#[test]
fn names_in_any_code_page_are_safe_to_print() {
    for (bytes, name) in [
        (&b"Jos\xe9 M\xfcller"[..], "José Müller"),
        (b"\xcd\xf5\xce\xb0", "王伟"),
        ("xxéxx".as_bytes(), "xxéxx"),
        (b"a\x1b[2Jb", "a\u{fffd}[2Jb"),
    ] {
        assert_eq!(
            Format::Rawvf.read(&[b"Player: ", bytes, b"\n", rawvf("").as_bytes()].concat()).unwrap().1.credit.player,
            name
        );
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_export_tells_the_same_game(field in minefields(8, 8), steps in random_steps()) {
        let live = play_randomly(field, steps);
        let Ok(file) = write_evf(live.replay(), &Origin::default()) else {
            prop_assert!(!live.game().has_opened());
            return Ok(());
        };
        prop_assert_eq!(file[1] & 0x40, 0);
        let (replay, _) = Format::Evf.read(&file).unwrap();
        let unmarked = live.game().tiles().iter().map(|&tile| if tile == Tile::QUESTION { Tile::COVERED } else { tile });
        prop_assert_eq!(replay.play_all().game().tiles().to_vec(), unmarked.collect::<Vec<_>>());
        if live.game().phase() != Phase::Playing && !live.replay().events.iter().any(|event| event.input == Input::Undo) {
            prop_assert_eq!(replay.clock_ms, live.elapsed_ms());
        }
    }
}

fn small_win(source: BoardSource, pointer_moves: i32) -> Replay {
    let field = Minefield::read(&b".*."[..]).unwrap();
    let mut replay =
        Replay { source, ..Replay::new(Recipe::laid(field.spec()), Some(field.into()), Options::default()) };
    let path = (0..pointer_moves).map(|step| Input::Move(Point { x: step % 40, y: 3 }));
    let inputs = [Input::OpenKey(Cell::new(0, 0))].into_iter().chain(path).chain([Input::OpenKey(Cell::new(2, 0))]);
    replay.events = (0..).zip(inputs).map(|(ms, input)| Event { ms, input }).collect();
    replay
}

#[test]
fn only_a_dealt_board_that_was_never_seen_is_exported_as_fair() {
    let fair_and_mode = |file: &[u8]| (file[1] & 0x20 != 0, file[9]);
    let export =
        |source, is_repeated| write_evf(&small_win(source, 0), &Origin { is_repeated, ..Origin::default() }).unwrap();
    assert_eq!(fair_and_mode(&export(BoardSource::Dealt, false)), (true, 0));
    assert_eq!(fair_and_mode(&export(BoardSource::Dealt, true)), (false, 1));
    for source in [BoardSource::File, BoardSource::Code, BoardSource::Replay] {
        let file = export(source, false);
        assert_eq!(fair_and_mode(&file), (false, 1));
        let (replay, origin) = Format::Evf.read(&file).unwrap();
        assert_eq!(fair_and_mode(&write_evf(&replay, &origin).unwrap()), (false, 1), "a second export forgets");
    }
}

#[test]
fn an_hour_of_pointer_moves_that_was_stored_whole_is_exported_small_enough_to_read() {
    let file = write_evf(&small_win(BoardSource::Dealt, 3_600_000), &Origin::default()).unwrap();
    let (replay, _) = Format::Evf.read(&super::document::bytes(&file[..]).unwrap()).unwrap();
    assert_eq!((replay.play_all().game().phase(), replay.clock_ms), (Phase::Won, 3_600_001));
}
