//! The end of a game: the result, the overlay, and what a stray click does to them.

use serde_json::Value;

use crate::home::{Home, seeded_win};
use crate::player::{Player, SMALL, WIN, board_px, cell_px, control, middle, rect};

fn overlap([x, y, width, height]: [i64; 4], [left, top, across, down]: [i64; 4]) -> bool {
    x < left + across && left < x + width && y < top + down && top < y + height
}

fn result(state: &Value) -> &str {
    control(state, "result").unwrap()["label"].as_str().unwrap()
}

#[test]
fn a_result_is_in_plain_words_and_the_measures_wait_behind_details() {
    let home = Home::new();
    let first = home.start(&["--seed", "1"]).play(&seeded_win("1", 754_000));
    assert!(result(&first).starts_with("New record! · 12:34 · 100% cleared"), "{first}");
    assert!(result(&first).contains("Win 2 more games") && control(&first, "measures").is_none());

    let second = home.start(&["--seed", "2"]).play(&format!("{}; press details", seeded_win("2", 800_000)));
    assert!(result(&second).contains("Your best is 12:34") && !result(&second).contains("3BV"));
    let mut player = home.start(&["--seed", "3"]);
    let third = player.play(&seeded_win("3", 750_000));
    assert!(result(&third).contains("4.000 s faster"), "{third}");
    assert!(control(&third, "measures").unwrap()["label"].as_str().unwrap().contains("3BV"));
    player.play("press next-level; expect mines 40");
}

#[test]
fn new_game_is_in_one_place_after_a_win_and_a_loss() {
    let mut player = Player::start(&SMALL);
    let lost = player.play("click left 6 0; click left 2 2");
    assert!(result(&lost).contains("76% cleared"), "{lost}");
    let won = player.play(&format!("press new-game; expect phase playing; {WIN}"));
    assert_eq!(rect(&won, "new-game"), rect(&lost, "new-game"));
}

#[test]
fn the_card_stands_beside_a_small_board_and_stays_under_the_pointer() {
    let mut player = Player::start(&["--seed", "1"]);
    let won = player.play(&seeded_win("1", 1000));
    assert!(!overlap(rect(&won, "result"), board_px(&won)));
    let pointed = player.play(&format!("move {}; wait 3000", middle(&won, "result")));
    assert_eq!(rect(&pointed, "result"), rect(&won, "result"));
}

#[test]
fn no_card_covers_the_fatal_cell_or_a_wrong_flag() {
    let home = Home::with_settings("details = true");
    let mines = format!("{}\n", "*.".repeat(15)).repeat(16);
    let board = home.write("board.txt", mines);
    let mut player = home.start(&["--board", board.to_str().unwrap()]);
    for (size, spacing) in [("600 420", 30), ("960 680", 30), ("1920 1080", 12), ("960 680", 4)] {
        for fatal in [(0, 0), (14, 8), (28, 15)] {
            let flags: Vec<(i64, i64)> =
                (1..30).step_by(spacing).flat_map(|column| [(column, 1), (column, 7), (column, 14)]).collect();
            let steps: String = flags.iter().map(|(column, row)| format!("click right {column} {row};")).collect();
            let state = player.play(&format!("key F2; resize {size}; {steps} click left {} {}", fatal.0, fatal.1));
            let cards = ["measures"].into_iter().filter(|id| control(&state, id).is_some()).chain(["result"]);
            for card in cards.map(|id| rect(&state, id)) {
                let is_hidden = |&(column, row): &(i64, i64)| overlap(card, cell_px(&state, column, row));
                assert!(!flags.iter().chain([&fatal]).any(is_hidden), "{size} {fatal:?}");
            }
        }
    }
}

#[test]
fn a_click_lifts_the_overlay_and_a_button_brings_it_back_but_a_stray_click_does_neither() {
    let mut player = Player::start(&SMALL);
    let bright = player.look("click left 6 0").cell(6, 0);
    let stray = player.look("click left 2 2; wait 200; click left 0 4; click right 0 3; wait 2000; expect phase lost");
    assert!(control(&stray.state, "result").is_some() && stray.cell(6, 0) != bright);
    let lifted = player.look("click left 0 4");
    assert!(control(&lifted.state, "result").is_none() && lifted.cell(6, 0) == bright);
    assert_eq!(player.look("press show-result").cell(6, 0), stray.cell(6, 0));
    let why = player.look("press hint");
    assert!(control(&why.state, "result").is_none() && why.cell(6, 0) == bright);
}

#[test]
fn a_wrong_flag_is_as_bright_under_the_overlay_as_without_it() {
    let mut player = Player::start(&SMALL);
    let lost = player.look("click left 6 0; click right 1 0; click left 2 2; wait 2000");
    let centre = |cell: Vec<[u8; 3]>| cell[cell.len() / 2 + cell.len().isqrt() / 5];
    assert_eq!(centre(lost.cell(1, 0)), centre(player.look("click left 0 4").cell(1, 0)));
}

#[test]
fn a_record_is_celebrated_for_longer_than_a_win() {
    let home = Home::new();
    let still_moves = |seed, ms| {
        let mut player = home.start(&["--seed", seed]);
        player.look(&format!("{}; wait 1800", seeded_win(seed, ms))).pixels != player.look("wait 5000").pixels
    };
    assert_eq!((still_moves("1", 1000), still_moves("2", 2000)), (true, false));
}

#[test]
fn asking_about_the_mode_does_not_switch_it_and_a_level_shows_the_best_time() {
    let home = Home::new();
    let mut player = home.start(&["--seed", "1"]);
    let none = player.look("press mode; expect screen new-game; expect mode no-guess");
    let best = player.look(&format!("press close; {}; press mode", seeded_win("1", 1000)));
    assert_ne!(none.area(rect(&none.state, "beginner")), best.area(rect(&best.state, "beginner")));
    assert_eq!(none.area(rect(&none.state, "expert")), best.area(rect(&best.state, "expert")));
    player.play("press mode-classic; press expert; expect screen game; expect mode classic; expect mines 99");
}

#[test]
fn a_paused_board_shows_no_cell_and_a_click_goes_on_without_opening_one() {
    let mut player = Player::start(&SMALL);
    let new = player.look("");
    let before = player.play("click left 6 0");
    assert_ne!(player.look("key P").cell(0, 0), new.cell(0, 0));
    assert_eq!(player.play("click left 2 2; expect paused false")["rows"], before["rows"]);
}

#[test]
fn a_double_click_on_a_control_opens_no_cell_under_it() {
    let mut player = Player::start(&SMALL);
    player.play("click left 6 0; key P; click left 2 2; wait 120; click left 2 2; expect phase playing");
    let tile = middle(&player.play("press choose-board"), "intermediate");
    player.play(&format!("wait 900; click left {tile}; wait 120; click left {tile}; press back-to-game"));
}

#[test]
fn a_click_that_was_meant_for_undo_does_not_start_a_new_game() {
    let mut player = Player::start(&SMALL);
    let undo = middle(&player.play("click left 6 0"), "undo");
    player.play(&format!("click left 2 2; wait 200; click left {undo}; expect phase lost"));
}

#[test]
fn with_every_flag_placed_the_tip_says_what_is_left_to_do() {
    let mut player = Player::start(&["--board", "tests/boards/small.txt"]);
    let footer = [0, 630, 500, 40];
    let one_short = player.look("click left 6 0; click right 0 0; click right 1 0; click right 0 1; click right 1 1");
    let all = player.look("click right 0 2; expect mines_left 0");
    assert_ne!(one_short.area(footer), all.area(footer));
    assert_eq!(one_short.area(footer), player.look("click right 0 2").area(footer));
}
