//! Resuming, history, settings and share codes.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::player::{Player, SMALL, WIN, middle, run, text};
use crate::solving::safe_cells;

pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with_settings(settings: &str) -> Self {
        let home = Self::new();
        fs::write(home.0.path().join("settings.toml"), settings).unwrap();
        home
    }

    pub fn start(&self, args: &[&str]) -> Player {
        Player::start(&[args, &["--data-dir", text(self.0.path())]].concat())
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn stats(&self) -> Vec<Value> {
        run(&["stats", "--json", "--data-dir", text(self.0.path())], "").json()
    }

    /// Each game's result, time and marks.
    pub fn games(&self) -> Vec<String> {
        let csv = run(&["--data-dir", text(self.0.path()), "stats", "--csv"], "").stdout;
        let mut rows = csv.lines().map(|line| line.split(',').collect::<Vec<_>>());
        let names = rows.next().unwrap();
        let marks = |row: &[&str]| -> String {
            row.iter().zip(&names).filter(|(value, _)| **value == "true").map(|(_, name)| format!(" {name}")).collect()
        };
        rows.map(|row| format!("{} {}{}", row[5], row[6], marks(&row))).collect()
    }
}

fn timed_win(ms: u32) -> String {
    WIN.replacen(';', &format!("; wait {ms};"), 1)
}

/// Steps that win the board of `seed` in `ms`.
fn seeded_win(seed: &str, ms: u32) -> String {
    let board = &run(&["generate", "--json", "--seed", seed], "").json()[0];
    let clicks = safe_cells(board).map(|(column, row)| format!("; click left {column} {row}"));
    format!("click left 4 4; wait {ms}{}; expect phase won", clicks.collect::<String>())
}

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
    let covered = player.look("").cell(6, 0);
    for pause in ["key P", "minimise"] {
        let paused = player
            .look(&format!("key F2; click left 6 0; wait 10; {pause}; wait 500; click left 2 2; expect paused true"));
        assert_eq!(paused.cell(6, 0), covered);
        player.play("key P; wait 5; expect elapsed_ms 15; expect phase playing");
    }
}

#[test]
fn statistics_count_abandoned_games_and_only_fair_records() {
    let home = Home::new();
    home.start(&SMALL).play(&format!(
        "{}; key F2; {}; key F2; click left 6 0; wait 70; key F2",
        timed_win(900),
        timed_win(100)
    ));
    home.start(&SMALL).play("click left 6 0");
    home.start(&SMALL).play("click left 0 0");
    let games =
        ["won 900", "won 100 repeated", "abandoned 70 repeated", "abandoned 0 resumed repeated", "lost 0 repeated"];
    assert_eq!(home.games(), games);
    let stats = &home.stats()[0];
    let figures =
        ["width", "mode", "played", "won", "best_ms", "streak", "best_streak"].map(|name| stats[name].clone());
    assert_eq!(json!(figures), json!([7, "classic", 5, 2, 900, 0, 1]));
}

#[test]
fn only_a_better_time_is_celebrated() {
    let home = Home::new();
    let celebrated = [("1", 500), ("2", 600), ("3", 400), ("3", 300)].map(|(seed, ms)| {
        home.start(&["--seed", seed]).look(&(seeded_win(seed, ms) + "; wait 5000")).pixels.contains(&[0xf2, 0xb0, 0x1e])
    });
    assert_eq!(celebrated, [true, false, true, false]);
    assert_eq!(home.stats()[0]["best_ten_ms"], json!([400, 500, 600]));
}

#[test]
fn the_history_is_cleared_only_after_a_confirmation() {
    let home = Home::new();
    let mut player = home.start(&SMALL);
    player.play(&format!("{WIN}; key S; key Delete; key Escape; expect screen history"));
    assert_eq!(home.games().len(), 1);
    player.play("key Delete; key Tab; key Return");
    assert_eq!(home.games().len(), 0);
}

#[test]
fn the_viewer_plays_steps_and_scrubs_a_stored_game() {
    let home = Home::new();
    home.start(&SMALL)
        .play("click left 6 0; wait 1000; click right 2 2; wait 1000; click left 0 2; wait 2000; click left 0 0");
    let mut player = home.start(&[]);
    player.play("key S; key Tab; key Tab; key Tab; key Return; expect screen viewer");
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
fn two_hundred_kills_lose_no_more_than_the_move_in_flight() {
    let (home, mut dice) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    let seen = |state: &Value| (state["rows"].clone(), state["elapsed_ms"].clone());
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
        assert!([seen(&confirmed), seen(&in_flight)].contains(&seen(&resumed)), "kill {kill}");
        confirmed = resumed;
    }
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_as_it_is() {
    let sound = Home::new();
    sound.start(&SMALL).play(WIN);
    let sound = sound.read("games.sqlite");
    let changed = |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    for (name, bytes, cause) in [
        ("games.sqlite", b"x".to_vec(), "damaged"),
        ("games.sqlite", vec![7; 5000], "damaged"),
        ("games.sqlite", sound[..sound.len() / 2].to_vec(), "damaged"),
        ("games.sqlite", changed(sound.len() - 4096, &[0xff; 4096]), "damaged"),
        ("games.sqlite", changed(60, &[0, 0, 0, 99]), "newer version"),
        ("settings.toml", b"version = 2\nlevel = 'expert'".to_vec(), "newer version"),
        ("settings.toml", vec![0, 159, 146, 150], "damaged"),
        ("settings.toml", b"level = [[".to_vec(), "line 1"),
    ] {
        let home = Home::new();
        fs::write(home.0.path().join(name), &bytes).unwrap();
        let notice = home.start(&SMALL).play(&format!("{WIN}; expect phase won; key 2; key S"))["notice"].to_string();
        assert!(notice.contains(cause) && notice.contains(name), "{notice}");
        assert!(home.read(name) == bytes, "{notice}");
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_catches_up_when_it_can() {
    let home = Home::new();
    let (obstacle, folder) = (home.0.path().join("obstacle"), home.0.path().join("obstacle/below"));
    fs::write(&obstacle, "").unwrap();
    let mut player = Player::start(&[SMALL[0], SMALL[1], "--data-dir", text(&folder)]);
    assert!(player.play(&format!("{WIN}; expect phase won; key F2"))["notice"].to_string().contains("cannot be"));
    fs::remove_file(obstacle).unwrap();
    player.play(WIN);
    assert_eq!(run(&["stats", "--json", "--data-dir", text(&folder)], "").json()[0]["won"], 2);
}

#[test]
fn settings_are_read_as_people_type_them() {
    let home = Home::with_settings(
        "Version = '1'\nWindow-Width\u{a0}= '1200'\nFULLSCREEN = 'False'\nlevel = ' 12X7/9 '\nmode = 'No Guess'",
    );
    assert_eq!(home.start(&[]).look("expect notice null; expect mines 9; expect fullscreen false").width, 1200);
}

#[test]
fn a_mistyped_setting_is_named_and_the_others_apply() {
    for (typo, named) in [
        ("mdoe = 'classic'", "`mdoe` is no setting"),
        ("mode = 'hard'", "`mode` must be one of"),
        ("mode = classic", "`mode = classic`"),
    ] {
        let home = Home::with_settings(&format!("\u{feff}# mine\r\n{typo}\r\nLevel = 'EXPERT'  # fast\r\n"));
        let state = home.start(&[]).play("expect mines 99; expect mode no-guess; key 2");
        assert!(state["notice"].as_str().unwrap().contains(&format!("line 2: {named}")), "{state}");
        let saved = String::from_utf8(home.read("settings.toml")).unwrap();
        assert!(saved.contains(typo) && saved.contains("# mine") && saved.contains("  # fast"), "{saved}");
        assert_eq!(saved.contains("Level = \"intermediate\""), typo.contains('\''));
    }
}

#[test]
fn a_code_carries_a_board_through_the_clipboard_and_the_command_line() {
    let board = &run(&["generate", "--json", "--level", "expert", "--seed", "4", "--start", "2,3"], "").json()[0];
    let code = board["code"].as_str().unwrap();
    assert!(code.len() < 95);
    let opened = Player::start(&["--level", "expert", "--seed", "4"]).play("click left 2 3");
    let mut player = Player::start(&["--code", &format!(" {}\n {} ", code[..9].to_lowercase(), &code[9..])]);
    let marked = player.look("");
    assert_ne!(marked.cell(2, 3), marked.cell(3, 3));
    assert_eq!(player.play("click left 2 3"), opened);
    assert_eq!(player.play("key ctrl+C; key 1; key ctrl+V; click left 2 3"), opened);
    assert_eq!(player.play("key shift+F2; expect remaining 381; click left 2 3"), opened);
    let typed: String = code.chars().map(|symbol| format!("key {symbol};")).collect();
    assert_eq!(player.play(&format!("key 1; key C; {typed} key Return; click left 2 3")), opened);
    run(&["--code", &code[1..]], "").failed(1, "typo");
}

#[test]
fn what_version_1_stored_still_opens() {
    let (fixture, home) = (Path::new("tests/fixtures/version-1"), Home::new());
    for name in ["games.sqlite", "settings.toml"] {
        fs::copy(fixture.join(name), home.0.path().join(name)).unwrap();
    }
    assert_eq!(home.games(), ["won 1500", "lost 250 paused repeated"]);
    let expected: Value = serde_json::from_slice(&fs::read(fixture.join("resumed.json")).unwrap()).unwrap();
    let resumed = home.start(&[]).play("expect notice null");
    for field in ["rows", "elapsed_ms", "mode", "assisted"] {
        assert_eq!(resumed[field], expected[field]);
    }
    let code = fs::read_to_string(fixture.join("code.txt")).unwrap();
    let shared = Player::start(&["--code", &code]).play("click left 4 4; expect mode no-guess; expect mines 10");
    assert_eq!(shared["rows"], expected["shared_rows"]);
}
