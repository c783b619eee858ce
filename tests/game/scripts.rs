//! Games played by script.

use std::collections::HashSet;
use std::fs;

use serde_json::json;

use crate::player::{Player, SMALL, WIN, board_px, control, middle, run, text};

const HEADLESS: [&str; 5] = ["--script", "-", "--headless", SMALL[0], SMALL[1]];

#[test]
fn every_script_in_the_folder_holds() {
    let scripts: Vec<_> = fs::read_dir("tests/scripts").unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!scripts.is_empty());
    for script in scripts {
        let finished = run(&["--script", text(&script), "--headless", SMALL[0], SMALL[1]], "");
        assert_eq!(finished.status, 0, "{}", finished.stderr);
    }
}

#[test]
fn the_end_of_a_game_shows_every_mine() {
    let mut player = Player::start(&SMALL);
    let lost = player.play("click left 6 0; click right 0 0; click right 1 0; click left 2 2");
    assert_eq!(lost["rows"], json!(["M!*1000", "HHH2000", "HHX1000", "H211011", "*10001*"]));
    let won = player.play(&format!("key F2; {WIN}"));
    assert_eq!(won["rows"], json!(["F2F1000", "1322000", "01F1000", "1211011", "F10001F"]));
}

#[test]
fn a_chord_that_opens_a_mine_opens_its_other_cells_too_and_loses() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    fs::write(&board, "...*\n....\n").unwrap();
    // The cell under the wrong flag is the only safe one that the chord leaves.
    let state = Player::start(&["--board", text(&board)]).play("click left 2 0; click right 2 1; click left 2 0");
    assert_eq!((&state["phase"], &state["rows"]), (&json!("lost"), &json!(["001X", "00!1"])));
}

#[test]
fn the_board_is_centred_and_its_corner_pixels_hit_their_cells() {
    let mut player = Player::start(&["--level", "expert"]);
    for (width, height) in [(600, 420), (1023, 769), (3840, 2160), (400, 900)] {
        let state = player.play(&format!("key F2; resize {width} {height}"));
        let [x, y, across, down] = board_px(&state);
        assert!(across % 30 == 0 && across / 30 * 16 == down && (2 * x + across - width).abs() <= 1);
        assert!(across * 10 > width * 9 || down * 10 > height * 6, "{across}x{down} in {width}x{height}");
        let (right, bottom) = (x + across, y + down);
        let outside = format!("click right px {} {y}; click right px {right} {}", x - 1, bottom - 1);
        let inside = format!("click right px {x} {y}; click right px {} {}", right - 1, bottom - 1);
        let state = player.play(&format!("{outside}; {inside}; expect mines_left 97"));
        assert!(state["rows"][0].as_str().unwrap().starts_with('F'));
        assert!(state["rows"][15].as_str().unwrap().ends_with('F'));
    }
}

#[test]
fn the_face_restarts_but_not_for_a_press_that_began_on_the_board() {
    let mut player = Player::start(&SMALL);
    let face = middle(&player.play("resize 800 600; click left 6 0"), "face");
    assert_eq!(player.play(&format!("down left 0 0; up left {face}"))["remaining"], 7);
    assert_eq!(player.play(&format!("down left {face}; up left 2 2"))["phase"], "playing");
    assert_eq!(player.play("press face")["remaining"], 30);
}

#[test]
fn every_screen_lists_its_controls_with_ids_of_their_own() {
    let mut player = Player::start(&SMALL);
    for (steps, screen, id, role, label) in [
        ("", "game", "hint", "button", "Hint"),
        (WIN, "game", "result", "card", "!"),
        ("press watch", "viewer", "timeline", "slider", "0.00"),
        ("press share", "share", "code", "field", "board"),
        ("press close; press close; press history", "history", "all-games", "button", "All games"),
        ("press close; press new-game; press choose-board", "new-game", "width", "field", "Width"),
        ("press close; press menu; press settings", "settings", "sound", "switch", "Sound"),
        ("press group-controls; press change-keys", "keys", "key-flag", "button", "F"),
        ("press close; press close; press menu; press help", "help", "tutorial", "button", "How to play"),
        ("press tutorial", "tutorial", "skip", "button", "Skip"),
    ] {
        let state = player.play(&format!("{steps}; expect screen {screen}"));
        let found = control(&state, id).expect(id);
        assert!(found["role"] == role && found["label"].as_str().unwrap().contains(label), "{found}");
        let controls = state["controls"].as_array().unwrap();
        assert_eq!(controls.iter().map(|control| &control["id"]).collect::<HashSet<_>>().len(), controls.len());
    }
}

#[test]
fn any_legal_density_starts_and_the_first_click_is_safe() {
    for (size, mines, first_click, remaining) in [
        ("1x1", "0", "opening", 0),
        ("9x9", "80", "opening", 0),
        ("9x9", "77", "opening", 3),
        ("9x9", "78", "safe", 2),
        ("1000x1000", "0", "opening", 0),
        ("1000x1000", "999999", "safe", 0),
    ] {
        let args = ["--size", size, "--mines", mines, "--mode", "classic", "--first-click", first_click, "--seed", "1"];
        let cell = if size == "1x1" { "0 0" } else { "4 4" };
        assert_eq!(Player::start(&args).play(&format!("click left {cell}"))["remaining"], remaining, "{args:?}");
    }
}

#[test]
fn a_bad_line_is_reported_by_number() {
    for (line, cause) in [
        ("jump 1 1", "`jump` is no step"),
        ("click lft 1 1", "`lft` is no button"),
        ("click left 7 0", "cell 7 0 is off the 7x5 board"),
        ("click left px 3", "a place is"),
        ("press nothing", "no control `nothing` is shown; there are face, choose-board"),
        ("wait -1", "`-1` is not a whole number"),
        ("wait", "write this step as `wait MS`"),
        ("key F99", "`F99` is no key name"),
        ("resize 0 100000", "a window's side must be 1 to 8192"),
        ("expect colour red", "`colour` is no field"),
        ("expect phase won", "expected phase to be `won`, but it is `playing`"),
        ("screenshot /no/such/folder.png", "cannot write /no/such/folder.png"),
    ] {
        run(&HEADLESS, format!("# first\n\n{line}\nstate\n")).failed(1, &format!("standard input: line 3: {cause}"));
    }
    run(&HEADLESS, "press menu\npress undo").failed(1, "line 2: the control `undo` is disabled");
}

#[test]
fn a_script_is_read_as_people_type_it() {
    let typed = run(&HEADLESS, "\u{feff}CLICK  Left\t6 0 # open\r\n\r\nKey f11\r\nExpect Phase PLAYING\r\nstate");
    assert_eq!(typed.json(), run(&HEADLESS, "click left 6 0\nkey F11\nstate\n").json());
}
