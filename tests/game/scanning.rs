//! Reading screenshots: of our own themes, of made-up games, and of things that are no game.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use resvg::{tiny_skia, usvg};
use serde_json::{Value, json};

use crate::home::Home;
use crate::player::{Finished, run, text};

/// It has every number, and flags on some of its mines.
const POSITION: [&str; 9] = [
    "00001FH24H4H",
    "0000224FHHH4",
    "00002F5FH8HH",
    "00003F6FHHHH",
    "00003F7FHH7H",
    "00002FFF65HH",
    "00002466HH54",
    "00002FFFH7HH",
    "00002F5FHHHH",
];
/// The mines under it.
const LAYOUT: &str = "\
.....*...*.*
.......****.
.....*.**.**
.....*.*****
.....*.***.*
.....***..**
........**..
.....****.**
.....*.*****";

/// A made-up game's look, in pieces of SVG for a cell of 32 by 32.
#[derive(Clone, Copy)]
struct Skin {
    page: &'static str,
    covered: &'static str,
    open: &'static str,
    /// What every other cell is shaded with.
    chequer: &'static str,
    /// The colours of the digits, in turn.
    inks: &'static [&'static str],
    font: &'static [u8],
    digit_height: f32,
    flag: &'static str,
}

const BEVELLED: Skin = Skin {
    page: "#bbb",
    covered: "<path d='M0 0H32L0 32' fill='#fff'/><path d='M32 32H0L32 0' fill='#777'/><path d='M4 4H28V28H4' fill='#bbb'/>",
    open: "<path d='M0 0H32V2H2V32H0' fill='#777'/>",
    chequer: "",
    inks: &["#00f", "#070", "#f00", "#007", "#700", "#077", "#000", "#666"],
    font: notosans::BOLD_TTF,
    digit_height: 21.0,
    flag: "<path d='M16 8h2v13h6v4H9v-4h7'/><path d='M18 6v10L8 11' fill='#e00'/>",
};
const LAWN: Skin = Skin {
    page: "#473",
    covered: "<path d='M0 0H32V32H0' fill='#9c5'/>",
    open: "<path d='M0 0H32V32H0' fill='#dba'/>",
    chequer: "<path d='M0 0H32V32H0' opacity='0.05'/>",
    digit_height: 17.0,
    flag: "<path d='M10 6l15 5-13 6v9h-2' fill='#e30'/>",
    ..BEVELLED
};
const NIGHT: Skin = Skin {
    page: "#123",
    covered: "<rect x='2' y='2' width='28' height='28' rx='6' fill='#47a'/>",
    open: "",
    inks: &["#eee"],
    font: notosans::REGULAR_TTF,
    digit_height: 15.0,
    flag: "<path d='M9 8h8v2h7v9h-8v-2h-5v8H9' fill='#fff'/>",
    ..BEVELLED
};
const PAPER: Skin = Skin {
    page: "#fff",
    covered: "<path d='M1 1H31V31H1' fill='#999'/>",
    open: "<path d='M1 1H31V31H1' fill='#e4e4e4'/>",
    inks: &["#a50", "#609", "#065"],
    font: notosans::BOLD_ITALIC_TTF,
    ..LAWN
};

fn letter(symbol: char, skin: &Skin) -> String {
    use cosmic_text::skrifa::instance::{LocationRef, Size};
    use cosmic_text::skrifa::outline::pen::SvgPen;
    use cosmic_text::skrifa::{FontRef, MetadataProvider};

    let (font, mut pen) = (FontRef::new(skin.font).unwrap(), SvgPen::new());
    let glyph = font.outline_glyphs().get(font.charmap().map(symbol).unwrap()).unwrap();
    glyph.draw((Size::new(1.4 * skin.digit_height), LocationRef::default()), &mut pen).unwrap();
    let (x, y) = (16.0 - 0.4 * skin.digit_height, 16.0 + skin.digit_height / 2.0);
    let ink = skin.inks[(symbol as usize - 1) % skin.inks.len()];
    format!("<path transform='translate({x} {y}) scale(1 -1)' d='{pen}' fill='{ink}'/>")
}

/// A board on a page, with a `margin` in cells. `H` and `F` are covered, `0` is blank, and all else is a letter.
fn draw(rows: &[&str], skin: &Skin, pitch: [f32; 2], margin: f32) -> RgbImage {
    let [width, height] = [(rows[0].len(), pitch[0]), (rows.len(), pitch[1])]
        .map(|(cells, pitch)| ((cells as f32 + 2.0 * margin) * pitch).round() as u32);
    let mut svg = format!("<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'>");
    svg += &format!("<rect width='{width}' height='{height}' fill='{}'/>", skin.page);
    // Without a frame, nothing would tell blanks that have no lines from the page.
    let [left, top] = pitch.map(|pitch| margin * pitch - 3.0);
    let (right, bottom) = (width as f32 - left, height as f32 - top);
    svg += &format!("<path d='M{left} {top}H{right}V{bottom}H{left}Z' fill='none' stroke='#777' stroke-width='2'/>");
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            let ground = if "HF?".contains(symbol) { skin.covered } else { skin.open };
            let shade = if (x + y) % 2 == 0 { skin.chequer } else { "" };
            let mark = match symbol {
                'H' | '0' => String::new(),
                'F' => skin.flag.into(),
                _ => letter(symbol, skin),
            };
            let (left, top) = ((x as f32 + margin) * pitch[0], (y as f32 + margin) * pitch[1]);
            let place = format!("translate({left} {top}) scale({} {})", pitch[0] / 32.0, pitch[1] / 32.0);
            svg += &format!("<g transform='{place}' shape-rendering='crispEdges'>{ground}{shade}</g>");
            svg += &format!("<g transform='{place}'>{mark}</g>");
        }
    }
    let tree = usvg::Tree::from_str(&(svg + "</svg>"), &Default::default()).unwrap();
    let mut pixmap = tiny_skia::Pixmap::new(width, height).unwrap();
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    RgbImage::from_raw(width, height, pixmap.data().chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect()).unwrap()
}

fn png(picture: &RgbImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn jpeg(picture: &RgbImage) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 75).encode_image(picture).unwrap();
    file
}

fn scan(file: &[u8]) -> Finished {
    run(&["scan", "-", "--json"], file)
}

fn rows_of(file: &[u8]) -> Value {
    scan(file).json()[0]["rows"].clone()
}

fn keypad() -> RgbImage {
    draw(&["C()/%", "789*s", "456-c", "123+t", "O.,=e"], &PAPER, [44.0, 36.0], 0.5)
}

fn spreadsheet() -> RgbImage {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut cell = || if dice.random_bool(0.2) { dice.random_range('1'..='3') } else { '0' };
    let rows: Vec<String> = (0..14).map(|_| (0..14).map(|_| cell()).collect()).collect();
    draw(&rows.iter().map(String::as_str).collect::<Vec<_>>(), &Skin { chequer: "", ..PAPER }, [24.0; 2], 0.5)
}

#[test]
fn our_own_themes_are_read_exactly_from_16_pixels_up() {
    for theme in ["light", "dark", "classic", "high-contrast"] {
        for side in [16, 17, 21, 30, 53] {
            let home = Home::with_settings(&format!("theme = '{theme}'\ncell_size = {side}"));
            let (board, shot) = (home.write("board.txt", LAYOUT), home.path("shot.png"));
            let mut steps = String::new();
            for (y, row) in POSITION.iter().enumerate() {
                for (x, symbol) in row.chars().enumerate().filter(|&(_, symbol)| symbol != 'H') {
                    steps += &format!("click {} {x} {y};", if symbol == 'F' { "right" } else { "left" });
                }
            }
            let mut player = home.start(&["--board", text(&board)]);
            let state = player.play(&format!("resize 900 760;{steps}wait 3000;screenshot {}", text(&shot)));
            let line = &home.run(&["scan", text(&shot), "--json"]).json()[0];
            assert_eq!((&line["rows"], &state["rows"]), (&json!(POSITION), &json!(POSITION)), "{theme} at {side}");
        }
    }
}

#[test]
fn a_tiny_opening_is_read() {
    for theme in ["light", "dark", "classic", "high-contrast"] {
        let home = Home::with_settings(&format!("theme = '{theme}'"));
        let (shot, mut player) = (home.path("shot.png"), home.start(&["--level", "beginner", "--seed", "2"]));
        let state = player.play(&format!("click left 0 0;wait 2000;screenshot {}", text(&shot)));
        assert_eq!(state["remaining"], 65);
        assert_eq!(home.run(&["scan", text(&shot), "--json"]).json()[0]["rows"], state["rows"], "{theme}");
    }
}

#[test]
fn other_looks_are_read_whole_cropped_scaled_and_compressed() {
    for (index, skin) in [BEVELLED, LAWN, NIGHT, Skin { chequer: "", ..PAPER }].iter().enumerate() {
        let whole = draw(&POSITION, skin, [32.0; 2], 1.7);
        let scaled = imageops::resize(&whole, whole.width() * 5 / 7, whole.height() * 5 / 7, FilterType::CatmullRom);
        let cropped = draw(&POSITION, skin, [20.4; 2], 0.0);
        let oblong = draw(&POSITION, skin, [22.0, 30.0], 1.0);
        for (way, file) in [png(&whole), jpeg(&scaled), png(&cropped), png(&oblong)].iter().enumerate() {
            // This is a known limit: where blanks have no lines, JPEG's ringing can cut off the blank outer rows.
            if skin.open.is_empty() && file.starts_with(&[0xff, 0xd8]) {
                assert_eq!(rows_of(file), json!(POSITION.map(|row| &row[4..])));
                continue;
            }
            assert_eq!(rows_of(file), json!(POSITION), "skin {index}, way {way}");
        }
    }
}

#[test]
fn a_board_is_found_among_rival_grids() {
    let mut desktop = RgbImage::from_fn(1100, 700, |x, y| Rgb([40, (60 + y / 8) as u8, (90 + x / 9) as u8]));
    imageops::overlay(&mut desktop, &spreadsheet(), 30, 40);
    imageops::overlay(&mut desktop, &keypad(), 450, 60);
    imageops::overlay(&mut desktop, &draw(&POSITION, &BEVELLED, [16.0; 2], 0.8), 777, 431);
    assert_eq!(rows_of(&png(&desktop)), json!(POSITION));
}

#[test]
fn a_question_mark_is_a_covered_cell() {
    let rows = POSITION.map(|row| row.replacen('H', "?", 1));
    assert_eq!(rows_of(&png(&draw(&rows.each_ref().map(String::as_str), &BEVELLED, [24.0; 2], 1.0))), json!(POSITION));
}

#[test]
fn a_number_that_breaks_the_rules_is_in_doubt() {
    let mut rows = POSITION;
    let spoilt = format!("4{}", &rows[0][1..]);
    rows[0] = &spoilt;
    let file = png(&draw(&rows, &BEVELLED, [24.0; 2], 1.0));
    assert!(scan(&file).json()[0]["unsure"].as_array().unwrap().contains(&json!([0, 0])));
    assert!(run(&["scan", "-"], file).stderr.contains("please check these cells (column, then row, from 0): 0 0"));
}

#[test]
fn it_prints_a_position_file_with_the_total_that_is_known() {
    let file = png(&draw(&POSITION, &LAWN, [24.0; 2], 1.0));
    assert_eq!(run(&["scan", "-"], &file).stdout, format!("12x9x?\n{}\n", POSITION.join("\n")));
    let mines = LAYOUT.matches('*').count().to_string();
    let position = run(&["scan", "-", "--mines", &mines], &file).stdout;
    assert_eq!(run(&["solve", "-", "--json"], position).json()[0]["exact"], true);
    assert!(run(&["scan", "-", "--mines", "2"], &file).stderr.contains("mines"));

    let mut beginner = ["HHHHHHHHH"; 9];
    beginner[..3].copy_from_slice(&["001HHHHHH", "112HHHHHH", "HHHHHHHHH"]);
    let file = png(&draw(&beginner, &BEVELLED, [24.0; 2], 1.0));
    let printed = run(&["scan", "-"], &file);
    assert!(printed.stdout.starts_with("9x9x10\n001H") && printed.stderr.contains("assuming the usual 10 mines"));
    assert_eq!(scan(&file).json()[0], json!({"width": 9, "height": 9, "mines": null, "rows": beginner, "unsure": []}));
}

#[test]
fn a_picture_without_a_board_is_refused() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2);
    let noise = RgbImage::from_fn(300, 200, |_, _| Rgb(dice.random()));
    let blurred = imageops::resize(&noise, 900, 600, FilterType::Triangle);
    let prose = ["the0quick0brown0fox0jumps", "over0the0lazy0dog0and0ran", "far0away0in0the0year01987"].repeat(4);
    let page = draw(&prose, &NIGHT, [14.0, 24.0], 1.0);
    for picture in [RgbImage::new(1, 1), RgbImage::new(640, 480), noise, blurred, page, keypad(), spreadsheet()] {
        scan(&png(&picture)).failed(1, "No board");
    }
}

#[test]
fn a_bad_file_is_named_and_the_rest_go_on() {
    let (home, good) = (Home::new(), png(&draw(&POSITION, &LAWN, [20.0; 2], 1.0)));
    let mut half_jpeg = jpeg(&keypad());
    half_jpeg.truncate(half_jpeg.len() / 2);
    let mut huge = good.clone();
    huge[16..24].copy_from_slice(&[9000u32.to_be_bytes(), 9000u32.to_be_bytes()].concat());
    let check = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&check.to_be_bytes());
    for (bytes, cause) in
        [(&b"9x9x10"[..], "not a PNG or JPEG"), (&good[..200], "damaged"), (&half_jpeg, "damaged"), (&huge, "too big")]
    {
        let finished = home.run(&["scan", text(&home.write("bad.png", bytes)), text(&home.write("good.png", &good))]);
        finished.failed(1, cause);
        assert!(finished.stderr.contains("bad.png") && finished.stdout.contains(POSITION[0]));
    }
}
