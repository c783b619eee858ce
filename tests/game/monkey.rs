//! Random keys, clicks and files in a real window, with real threads. A short run is among the tests; a long one is
//!
//! `ROUNDS=100 cargo test --test game monkey -- --nocapture`
#![cfg(target_os = "linux")]

use std::fs::{self, File};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;

use crate::home::{Home, generated};
use crate::player::{SMALL, WIN, program, text};
use crate::x11::{Desktop, Running, eventually};

const STEPS: usize = 250;
const KEYS: &str = "F1 F2 shift+F2 F10 F11 1 2 3 n m f g v x q p h h h shift+h o a t b s r c j d i period ctrl+r ctrl+z \
    ctrl+c ctrl+v ctrl+v plus minus 0 Left Right Up Down Home End Next BackSpace Delete space space space Return Return Return \
    Tab Tab Tab Tab shift+Tab Escape Escape Escape Escape";
/// Small boards are won by luck, so that there are records to check.
const STARTS: [&str; 7] = [
    "--size 5x5 --mines 2 --mode classic",
    "--level beginner --mode fair",
    "--daily 2025-03-03 --small",
    "--size 6x6 --mines 4 --mode fair --strict",
    "--level expert --mode no-guess --logic hard",
    "--size 200x150 --mines 4000",
    "--lang zh-TW",
];

/// One file of each kind that the game opens, and one that it does not.
fn files(other: &Home) -> Vec<String> {
    other.start(&SMALL).play(&format!("click left 6 0; wait 900; screenshot {}; {WIN}", text(&other.path("shot.png"))));
    assert_eq!(other.run(&["export", "--last", text(&other.path("game.evf"))]).status, 0);
    other.write("board.txt", "*...\n...*\n....");
    other.write("position.mine", "4x2x2\n121H\nHHHH");
    other.write("typed.txt", "1,H,H\nH,H,H");
    other.write("code.txt", generated(&["--seed", "1"])["code"].as_str().unwrap());
    other.write("broken.avf", [3, 1, 4, 1, 5]);
    other.names().iter().map(|name| text(&other.path(name)).into()).collect()
}

fn step(window: &str, dice: &mut Xoshiro256PlusPlus) -> String {
    // The bars at the top and the bottom hold most of the buttons.
    let rows = [20..50, 620..660, 100..600, 100..600].choose(dice).unwrap().clone();
    let row = dice.random_range(rows);
    let point = format!("mousemove --window {window} {} {row}", dice.random_range(10..950));
    match dice.random_range(0..100) {
        0..50 => format!("key {}", KEYS.split_whitespace().collect::<Vec<_>>().choose(dice).unwrap()),
        50..88 => format!("{point} click {}", [1, 1, 1, 1, 2, 3, 4, 5].choose(dice).unwrap()),
        88..92 => format!("mousedown 1 {point} mouseup 1"),
        92 => format!("windowsize {window} {} {}", dice.random_range(960..1200), dice.random_range(680..730)),
        _ => "sleep 0.05".into(),
    }
}

/// The ended games that are stored, and the boards that a deletion or help has left a trace of.
fn stored(home: &Home) -> (Vec<(i64, i64)>, Vec<i64>) {
    let database = Connection::open(home.path("games.sqlite")).unwrap();
    assert_eq!(database.query_row("PRAGMA integrity_check", [], |row| row.get(0)), Ok("ok".to_owned()));
    let rows = |select: &str| -> Vec<(i64, i64)> {
        database.prepare(select).unwrap().query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
    };
    let traces =
        rows("SELECT 0, board_hash FROM disclosures UNION SELECT 0, board_hash FROM games WHERE ending = 'deleted'");
    let games =
        rows("SELECT key, board_hash FROM games WHERE started_at NOT NULL AND board_hash NOT NULL AND NOT practice");
    (games, traces.into_iter().map(|(_, board)| board).collect())
}

#[test]
fn a_monkey_breaks_nothing_loses_no_game_and_sets_no_untrue_record() {
    let (desktop, home, other) = (Desktop::start(), Home::new(), Home::new());
    let (files, mut games, mut has_played) = (files(&other), Vec::new(), false);
    for round in 0..std::env::var("ROUNDS").map_or(2, |rounds| rounds.parse().unwrap()) {
        let dice = &mut Xoshiro256PlusPlus::seed_from_u64(round as u64);
        let (mut command, start) = (program(&["--data-dir", text(home.0.path())]), STARTS[round % STARTS.len()]);
        if !start.contains("daily") {
            command.args(["--seed", &round.to_string()]);
        }
        command.args(start.split_whitespace()).env("DISPLAY", &desktop.display);
        // An export without a file dialog goes to the home folder.
        command.env("HOME", other.0.path()).env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        let mut game = Running(command.stderr(File::create(other.path("log")).unwrap()).spawn().unwrap());
        let window = desktop.window_of(&game);
        for _ in 0..STEPS / 50 {
            desktop.run(&format!(
                "printf %s {} | xclip -selection clipboard >/dev/null 2>&1",
                files.choose(dice).unwrap()
            ));
            desktop.xdotool(&(0..50).map(|_| step(&window, dice)).collect::<Vec<_>>().join(" "));
        }
        // Only an event loop that still runs answers this.
        let was_running = game.0.try_wait().unwrap().is_none();
        desktop.run(&format!("wmctrl -ic {window}"));
        let (status, log) = (eventually(|| game.0.try_wait().unwrap()), fs::read_to_string(other.path("log")).unwrap());
        assert!(was_running && status.success() && !log.contains("panicked"), "round {round}: {log}");

        let (now, traces) = stored(&home);
        let lost = games
            .iter()
            .find(|game: &&(i64, i64)| !now.iter().any(|kept| kept.0 == game.0) && !traces.contains(&game.1));
        assert_eq!(lost, None, "round {round}");
        has_played |= !now.is_empty() || !traces.is_empty();
        games = now;
        let unmarked = home.games();
        for best in home.stats().iter().flat_map(|line| line["best_ten_ms"].as_array().unwrap()) {
            let is_honest = |game: &&String| !game.contains("assisted") && !game.contains("repeated");
            let mut honest = unmarked.iter().filter(is_honest);
            assert!(honest.any(|game| game.split(' ').take(2).eq(["won", &best.to_string()])), "round {round}");
        }
        println!("round {round}: {} games", games.len());
    }
    assert!(has_played);
}
