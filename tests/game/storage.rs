//! Resuming, pausing, kills, several windows and share codes.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::home::{Home, game};
use crate::player::{Player, SMALL, WIN, middle, run};

#[test]
fn a_game_resumes_with_its_flags_time_and_window() {
    let home = Home::new();
    let left = home.start(&SMALL).play("resize 800 500; click left 6 0; click right 2 2; wait 4321; down left 0 0");
    let mut player = home.start(&[]);
    assert_eq!(player.play(""), left);
    player.play("up left 0 0; expect phase playing; key P; key F11");
    drop(player);
    home.start(&[])
        .play(&format!("expect paused true; expect fullscreen true; wait 99; key P; {WIN}; expect phase won"));
    assert_eq!(home.games(), ["won 4321 paused resumed"]);
}

#[test]
fn an_undealt_board_resumes_undealt_and_is_no_game_played() {
    let home = Home::new();
    home.start(&["--level", "expert", "--mode", "classic"]).play("click right 0 0");
    home.start(&[]).play("expect mines_left 98; expect remaining 381; expect mode classic; key F2; key 2");
    home.start(&["--seed", "1"]).play("expect mines 40; expect mode classic");
    assert_eq!(home.stats(), [] as [Value; 0]);
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let mut player = Player::start(&SMALL);
    for pause in ["key P", "minimise"] {
        let paused = player.look(&format!("key F2; click left 6 0; wait 10; {pause}; wait 500; expect paused true"));
        assert_eq!(paused.cell(5, 1), paused.cell(1, 1));
        player.play("key P; wait 5; expect elapsed_ms 15; expect phase playing");
    }
}

#[test]
fn the_viewer_plays_steps_and_scrubs_a_stored_game() {
    let home = Home::new();
    home.start(&SMALL)
        .play("click left 6 0; wait 1000; click right 2 2; wait 1000; click left 0 2; wait 2000; click left 0 0");
    let mut player = home.start(&[]);
    player.play(
        "key S; press all-games; key Down; key Down; key Down; key Down; key Down; key Return; expect screen viewer",
    );
    let slider = middle(&player.play(""), "timeline");
    let mut board = |steps: &str| player.look(steps).area([0, 60, 960, 500]);
    let (first, flagged, opened) = (board(""), board("wait 1000"), board("key Up; wait 500; key Space"));
    assert!(first != flagged && flagged != opened);
    assert!(board("wait 9000") == opened && board("key Left") == flagged && board("key Home; key Right") == first);
    let end = board("key End");
    assert!(
        board(&format!("down left {slider}; move px 0 0")) == first && board("move px 959 0; up left px 959 0") == end
    );
}

#[test]
fn two_windows_keep_their_own_games() {
    let home = Home::new();
    let mut first = home.start(&SMALL);
    first.play("click left 6 0");
    let mut second = home.start(&[]);
    second.play("expect width 9; expect remaining 71");
    let mut others: Vec<Player> = (0..3).map(|_| home.start(&SMALL)).collect();
    for _ in 0..10 {
        others.iter_mut().chain([&mut first]).for_each(|player| player.send(&format!("{WIN}; key F2")));
    }
    drop((first, second, others));
    assert_eq!((&home.stats()[0]["played"], &home.stats()[0]["won"]), (&json!(40), &json!(40)));
}

#[test]
fn a_second_window_that_comes_and_goes_hides_no_game() {
    for second_steps in ["", "click right 0 0"] {
        let home = Home::new();
        let mut first = home.start(&["--seed", "1"]);
        let paused = first.play("click left 4 4; wait 300; key P");
        let mut second = home.start(&[]);
        second.play(second_steps);
        first.child.kill().unwrap();
        drop((first, second));
        assert_eq!(game(&home.start(&[]).play("expect paused true")), game(&paused));
    }
}

#[test]
fn the_clock_is_stored_every_five_seconds_and_with_every_move() {
    let home = Home::new();
    for (steps, stored_ms) in
        [("click left 6 0; wait 4999", 0), ("wait 5000; wait 4000", 5000), ("wait 3; key F; wait 9", 5003)]
    {
        let mut player = home.start(if stored_ms == 0 { &SMALL } else { &[] });
        player.play(steps);
        player.child.kill().unwrap();
        drop(player);
        home.start(&[]).play(&format!("expect elapsed_ms {stored_ms}"));
    }
}

#[test]
fn the_file_dialog_pauses_the_game_and_marks_it() {
    let home = Home::new();
    home.start(&SMALL).play(&format!("click left 6 0; key ctrl+O; expect paused false; {WIN}"));
    assert_eq!(home.games(), ["won 0 paused"]);
}

#[test]
fn two_hundred_kills_lose_no_more_than_the_move_in_flight() {
    let (home, mut dice) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut player = home.start(&["--size", "20x20", "--mines", "60", "--seed", "1"]);
    let mut confirmed = player.play("click left 10 10");
    for kill in 0..200 {
        // A flag goes up or comes down on a covered cell, so the outcome of each move is known.
        let mut flag = |state: &Value| {
            let mut next = state.clone();
            loop {
                let (column, row) = (dice.random_range(0..20), dice.random_range(0..20usize));
                let mut cells = state["rows"][row].as_str().unwrap().as_bytes().to_vec();
                if cells[column].is_ascii_alphabetic() {
                    cells[column] ^= b'H' ^ b'F';
                    next["rows"][row] = String::from_utf8(cells).unwrap().into();
                    return (format!("click right {column} {row}"), next);
                }
            }
        };
        confirmed = player.play(&format!("wait 7; {}", flag(&confirmed).0));
        let (step, in_flight) = flag(&confirmed);
        player.send(&step);
        std::thread::sleep(Duration::from_micros(dice.random_range(0..1500)));
        player.child.kill().unwrap();
        drop(player);
        if kill % 4 == 0 {
            let mut starting = home.start(&[]);
            std::thread::sleep(Duration::from_micros(dice.random_range(0..15_000)));
            starting.child.kill().unwrap();
        }
        player = home.start(&[]);
        let resumed = player.play("expect notice null");
        assert!([game(&confirmed), game(&in_flight)].contains(&game(&resumed)), "kill {kill}");
        confirmed = resumed;
    }
}

#[test]
fn a_code_carries_a_board_through_the_clipboard_and_the_command_line() {
    let board = &run(&["generate", "--json", "--level", "expert", "--seed", "4", "--start", "2,3"], "").json()[0];
    let code = board["code"].as_str().unwrap();
    assert!(code.len() < 95);
    let shown = |state: Value| ["rows", "mode", "mines", "elapsed_ms"].map(|field| state[field].clone());
    let opened = shown(Player::start(&["--level", "expert", "--seed", "4"]).play("click left 2 3"));
    let mut player = Player::start(&["--code", &format!(" {}\n {} ", code[..9].to_lowercase(), &code[9..])]);
    let marked = player.look("");
    assert_ne!(marked.cell(2, 3), marked.cell(3, 3));
    assert_eq!(shown(player.play("click left 2 3")), opened);
    assert_eq!(shown(player.play("key ctrl+C; key 1; key ctrl+V; click left 2 3")), opened);
    assert_eq!(shown(player.play("key shift+F2; expect remaining 381; click left 2 3")), opened);
    let typed: String = code.chars().map(|symbol| format!("key {symbol};")).collect();
    assert_eq!(shown(player.play(&format!("key 1; key C; {typed} key Return; click left 2 3"))), opened);
    run(&["--code", &code[1..]], "").failed(1, "typo");
}
