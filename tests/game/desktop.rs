//! Huge boards, themes, options, motion and files.

use std::collections::HashSet;
use std::fs;

use serde_json::{Value, json};

use crate::home::Home;
use crate::player::{Player, SMALL, WIN, board_px, cell_px, middle, text};

const HUGE: [&str; 8] = ["--size", "1000x1000", "--mines", "150000", "--mode", "classic", "--seed", "1"];

fn flags(state: &Value) -> Vec<(usize, usize)> {
    let rows = state["rows"].as_array().unwrap().iter().enumerate();
    rows.flat_map(|(row, cells)| cells.as_str().unwrap().match_indices('F').map(move |(column, _)| (column, row)))
        .collect()
}

#[test]
fn keys_can_be_rebound_and_can_act_at_the_pointer() {
    let home = Home::with_settings("keys_at_pointer = true\n[keys]\nFlag = ['d', 'p']\nopen = 'nonsense'\nfly = 'X'\n");
    let mut player = home.start(&SMALL);
    let state = player.play("move 1 2; key F; key D; move 5 4; key P; expect paused false; move 6 0; key Space");
    assert_eq!((flags(&state), &state["remaining"]), (vec![(1, 2), (5, 4)], &json!(8)));
    assert!(state["notice"].as_str().unwrap().contains("line 4: `nonsense` is no key name"));
    assert!(
        player.play("key Escape")["notice"].as_str().unwrap().contains("line 5: `fly` is nothing that a key can do")
    );
}

#[test]
fn the_settings_screen_works_by_keyboard_and_is_remembered() {
    let home = Home::new();
    let mut player = home.start(&SMALL);
    let light = player.look("").pixels[0];
    player.play(
        "key F10; expect screen settings; key Down; key Down; key Right; key Space; key Up; key Left; key Left; key Left; key Left; \
         key Right; key Space; key Down; key Down; key Space",
    );
    drop(player);
    let settings = String::from_utf8(home.read("settings.toml")).unwrap();
    assert!(settings.contains("theme = \"dark\"") && settings.contains("question_marks = true"), "{settings}");
    assert_ne!(home.start(&[]).look("").pixels[0], light);
}

#[test]
fn each_theme_has_its_own_cells() {
    let cells = ["light", "dark", "classic", "high-contrast"].map(|theme| {
        Home::with_settings(&format!("theme = '{theme}'")).start(&SMALL).look("expect notice null").cell(0, 0)
    });
    assert_eq!(HashSet::from(cells).len(), 4);
}

#[test]
fn play_options_change_what_a_click_does_and_a_replay_keeps_them() {
    let home = Home::with_settings("question_marks = true\nleft_click_chords = false");
    let steps = "click right 0 0; click right 0 0; click right 6 0; click right 6 0; click left 3 0; click right 2 0; click left 3 0";
    let played = home.start(&SMALL).play(steps);
    assert_eq!(played["rows"][0], "QHF1HHQ");
    fs::write(home.0.path().join("settings.toml"), "flag_by_click = true").unwrap();
    let mut player = home.start(&[]);
    assert_eq!(player.play("")["rows"], played["rows"]);
    let state = player.play("click left 3 0; expect assisted false; click left 5 3; expect assisted true");
    assert_eq!((&state["rows"][0], flags(&state)), (&json!("QHF1000"), vec![(2, 0), (6, 4)]));
}

#[test]
fn a_huge_board_starts_playable_and_zooms_about_the_pointer() {
    let mut player = Player::start(&HUGE);
    assert_eq!(board_px(&player.play(""))[2], 24_000);
    let flagged = flags(&player.play("click right px 301 203"));
    for zoom in ["wheel 2", "key -; key -; key -", "key +"] {
        let [x, y, side, _] = cell_px(&player.play(zoom), flagged[0].0 as i64, flagged[0].1 as i64);
        assert!((x - 1..=x + side).contains(&301) && (y - 1..=y + side).contains(&203), "{zoom}");
    }
    let [x, y, width, height] = board_px(&player.play("key 0"));
    assert!(x > 0 && y > 0 && x + width < 960 && y + height < 680);
}

#[test]
fn panning_moves_the_board_and_opens_nothing() {
    let mut player = Player::start(&HUGE);
    let before = board_px(&player.play(""));
    let dragged =
        player.play("keydown Left Ctrl; down left px 300 300; move px 350 280; keyup Left Ctrl; up left px 350 280");
    assert_eq!(board_px(&dragged), [before[0] + 50, before[1] - 20, before[2], before[3]]);
    let mapped = player.play(&format!(
        "down left {}; move px 700 300; up left px 700 300; expect remaining 850000",
        middle(&dragged, "minimap")
    ));
    assert_eq!(board_px(&mapped)[..2], [15, 88]);
    let keyed = player.play(&"key shift+Right;".repeat(100));
    let [x, _, side, _] = cell_px(&keyed, 999, 500);
    assert!(x > 0 && x + side < 960 && board_px(&keyed)[1] == 88);
}

#[test]
fn a_hint_brings_its_cells_into_view() {
    let mut player = Player::start(&HUGE);
    player.play("click left 40 40; move 900 900; key H");
    let [x, y, ..] = cell_px(&player.play("key H"), 40, 40);
    assert!((0..960).contains(&x) && (0..680).contains(&y));
}

#[test]
fn motion_is_short_changes_no_state_and_can_be_turned_off() {
    for (settings, moves) in [("", true), ("motion = false\nsound = true", false)] {
        let home = Home::with_settings(settings);
        let mut player = home.start(&SMALL);
        for (steps, column, row) in
            [("click left 6 0", 2, 4), ("click left 2 2", 6, 4), (&format!("key F2; {WIN}"), 6, 4)]
        {
            let (early, late) = (player.look(&format!("{steps}; wait 1")), player.look("wait 1500"));
            assert_eq!(early.state["rows"], late.state["rows"]);
            assert_eq!(early.cell(column, row) != late.cell(column, row), moves, "{steps}");
        }
    }
}

#[test]
fn a_dropped_board_or_position_opens_and_anything_else_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (position, other) = (folder.path().join("a puzzle.mine"), folder.path().join("other.txt"));
    fs::write(&position, "Puzzle\r\n5x2x3\r\n1F2HH\r\n112HH\r\n").unwrap();
    fs::write(&other, "..*\n.\n").unwrap();
    let home = Home::new();
    let mut player = home.start(&[]);
    player.play(&format!("drop {}; expect width 7; expect mines 5", SMALL[1]));
    let state = player.play(&format!("drop {}; expect mines 3; expect assisted true", position.display()));
    assert_eq!(state["rows"], json!(["1F2HH", "112HH"]));
    assert_eq!(Player::start(&[text(&position)]).play("")["rows"], state["rows"]);
    let notice = player.play(&format!("drop {}; expect mines 3", other.display()))["notice"].to_string();
    player.play("key F2");
    assert_eq!(home.games().len(), 0);
    assert!(notice.contains("other.txt: it is no replay, position or board: line 2"), "{notice}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_audio_device_that_never_opens_holds_up_neither_the_game_nor_its_end() {
    let home = Home::with_settings("sound = true");
    let script = home.write("script", format!("{WIN}; expect phase won").replace(';', "\n"));
    // SDL's disk driver blocks for ever in opening a pipe that nobody reads.
    assert!(std::process::Command::new("mkfifo").arg(home.path("device")).status().unwrap().success());
    let mut command =
        crate::player::program(&["--headless", "--script", text(&script), "--data-dir", text(home.0.path())]);
    command.args(SMALL).env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", home.path("device"));
    assert!(command.status().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
fn sound_comes_back_with_a_device_that_was_missing_or_was_lost() {
    use std::io::Write;
    use std::process::Stdio;

    // SDL's disk driver cannot open the first of these, and loses the second at its first write.
    for broken in ["missing/device", "/dev/full"] {
        let home = Home::with_settings("sound = true");
        let device = home.path("device");
        std::os::unix::fs::symlink(broken, &device).unwrap();
        let mut command = crate::player::program(&["--headless", "--script", "-", "--data-dir", text(home.0.path())]);
        command.args(SMALL).env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", &device);
        let mut game = crate::x11::Running(command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut click = || writeln!(game.0.stdin.as_mut().unwrap(), "click right 0 0").unwrap();
        click();
        std::thread::sleep(std::time::Duration::from_secs(2));
        fs::remove_file(&device).unwrap();
        click();
        crate::x11::eventually(|| {
            fs::read(&device).is_ok_and(|played| played.iter().any(|&byte| byte != 0)).then_some(())
        });
    }
}

#[test]
fn a_bad_file_that_is_double_clicked_is_named_in_the_window() {
    let state = Player::start(&["--from-desktop", "gone.avf"]).play("");
    assert_eq!(state["notice"], "Can’t open gone.avf: there is no such file");
}
