use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::board::Tile;

fn picture(width: u32, height: u32, mut grey: impl FnMut(u32, u32) -> u8) -> Picture {
    let greys = (0..width * height).map(|pixel| grey(pixel % width, pixel / width));
    Picture { width, height, rgba: greys.flat_map(|grey| [grey, grey, grey, 255]).collect() }
}

/// Cells of 20 pixels from (30, 10). One is covered, its neighbours show a bar for a 1, and the rest are blank.
fn one_mine() -> Picture {
    picture(220, 190, |x, y| {
        let (Some(x @ 0..160), Some(y @ 0..160)) = (x.checked_sub(30), y.checked_sub(10)) else { return 255 };
        match ((x / 20).abs_diff(3).max((y / 20).abs_diff(4)), x % 20, y % 20) {
            (_, 0 | 19, _) | (_, _, 0 | 19) => 160,
            (0, ..) => 90,
            (1, 9..12, 5..16) => 0,
            _ => 220,
        }
    })
}

#[test]
fn a_reading_has_the_place_of_the_board_and_one_look_for_each_picture() {
    let reading = read(&one_mine(), &CancelToken::default()).unwrap();
    assert_eq!((reading.area, reading.diagram.mines), ([30, 10, 160, 160], None));
    assert_eq!(reading.diagram.tiles.iter().filter(|&&tile| tile == Tile::open(1)).count(), 8);
    let cells = || reading.diagram.tiles.iter().zip(&reading.looks);
    assert!(cells().all(|a| cells().all(|b| (a.0 == b.0) == (a.1 == b.1))));
    // The usual ten mines have no room here.
    assert_eq!(reading.likely_mines(), None);
}

#[test]
fn a_reading_can_be_called_off() {
    let cancel = CancelToken::default();
    cancel.cancel();
    assert_eq!(read(&one_mine(), &cancel).unwrap_err(), phrase!(ScanCancelled));
}

#[test]
fn pixels_that_do_not_fill_the_picture_are_refused() {
    for picture in [Picture { height: 191, ..one_mine() }, picture(0, 7, |_, _| 0)] {
        assert_eq!(read(&picture, &CancelToken::default()).unwrap_err(), phrase!(ScanDamaged));
    }
}

#[test]
fn patterns_of_any_shape_give_a_refusal_or_an_area_in_the_picture() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..150 {
        let [width, height] = [(); 2].map(|_| dice.random_range(1..200));
        let [across, down, noise] = [(); 3].map(|_| dice.random_range(1..40));
        let pattern =
            picture(width, height, |x, y| ((x / across + y / down) % 2 * 150 + dice.random_range(0..noise)) as u8);
        match read(&pattern, &CancelToken::default()) {
            Ok(Reading { area: [x, y, w, h], .. }) => assert!(x + w <= width && y + h <= height),
            Err(error) => assert_eq!(error, phrase!(ScanNoBoard)),
        }
    }
}
