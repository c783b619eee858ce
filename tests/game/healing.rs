//! A games database that is deleted, copied, damaged, held or read-only.

use std::fs;

use rusqlite::Connection;
use serde_json::Value;

use crate::home::{Home, game, notice, seeded_win, timed_win};
use crate::player::{Player, SMALL, WIN, control, run, text};

const PAGE: usize = 4096;

#[test]
#[cfg(unix)]
fn a_deleted_file_or_folder_is_made_again_with_the_game_in_hand() {
    for deletes_folder in [false, true] {
        let home = Home::new();
        let mut player = home.start(&SMALL);
        player.play(&format!("{WIN}; key F2; click left 6 0; wait 40"));
        if deletes_folder { fs::remove_dir_all(home.0.path()) } else { fs::remove_file(home.path("games.sqlite")) }
            .unwrap();
        let state = player.play("click left 0 2");
        assert!(notice(&state).contains("started a new one"), "{state}");
        home.start(&[]).play("expect width 9");
        player.child.kill().unwrap();
        drop(player);
        assert_eq!(game(&home.start(&[]).play("expect notice null")), game(&state));
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_is_deleted_after_the_last_move_is_made_again_at_the_end() {
    let home = Home::new();
    let mut player = home.start(&SMALL);
    let state = player.play("click left 6 0");
    fs::remove_file(home.path("games.sqlite")).unwrap();
    drop(player);
    assert_eq!(game(&home.start(&[]).play("")), game(&state));
}

#[test]
fn the_file_alone_holds_every_finished_game() {
    let home = Home::new();
    let mut player = home.start(&SMALL);
    for (count, steps) in (1..).zip([WIN, "key F2; click left 0 0", "key F2; click left 6 0; key F2; click left 6 0"]) {
        player.play(steps);
        let copy = Home::new();
        copy.write("games.sqlite", home.read("games.sqlite"));
        assert_eq!(copy.games().len(), count);
    }
}

#[test]
fn deleted_games_leave_no_trace_in_any_file() {
    for deletion in ["press delete-1; press confirm", "press clear-history; press confirm"] {
        let home = Home::new();
        let mut player = home.start(&SMALL);
        player.play("click left 0 0; key F2; key S; press all-games");
        let has_trace =
            || home.names().iter().any(|name| home.read(name).windows(11).any(|bytes| bytes == b"classiclost"));
        assert!(has_trace());
        player.play(deletion);
        assert!(!has_trace(), "{deletion}");
    }
}

/// A database of 150 wins, on several pages of each table.
fn long_history() -> Home {
    let home = Home::new();
    let path = "wait 10; move 1 1; wait 10; move 5 3;".repeat(10);
    home.start(&SMALL).play(&format!("click left 6 0; {path} {WIN}; key F2;").repeat(150));
    home
}

/// The pages of a table or an index, of one type.
fn pages(home: &Home, name: &str, kind: &str) -> Vec<usize> {
    let connection = Connection::open(home.path("games.sqlite")).unwrap();
    let mut select = connection.prepare("SELECT pageno FROM dbstat WHERE name = ? AND pagetype = ?").unwrap();
    select.query_map([name, kind], |row| row.get::<_, u32>(0)).unwrap().map(|page| page.unwrap() as usize).collect()
}

#[test]
fn a_damaged_file_is_kept_aside_and_all_that_can_be_read_is_salvaged() {
    let sound = long_history();
    let bytes = sound.read("games.sqlite");
    let zeroed = |page: usize| [&bytes[..(page - 1) * PAGE], &[0; PAGE], &bytes[page * PAGE..]].concat();
    let game_pages = pages(&sound, "games", "leaf");
    assert!(game_pages.len() > 2);
    let misspelt = |word: &str| {
        let mut bytes = bytes.clone();
        let place = bytes.windows(word.len()).position(|found| found == word.as_bytes()).unwrap();
        bytes[place + word.len() - 1] = b'w';
        bytes
    };
    for (what, damaged, salvaged) in [
        ("the first page", zeroed(1), 150..=150),
        ("a table's definition", misspelt("CREATE TABLE games ("), 150..=150),
        ("a column's name", misspelt("solved_bbbv"), 150..=150),
        ("the top of the games", zeroed(pages(&sound, "games", "internal")[0]), 150..=150),
        ("an index", zeroed(pages(&sound, "boards_seen", "leaf")[0]), 150..=150),
        ("some input", zeroed(pages(&sound, "inputs", "leaf")[1]), 150..=150),
        ("some games", zeroed(game_pages[1]), 90..=149),
        ("the end", bytes[..bytes.len() - PAGE - 100].to_vec(), 90..=150),
        ("all", vec![7; 5000], 0..=0),
        ("all but a byte", b"x".to_vec(), 0..=0),
    ] {
        let home = Home::new();
        home.write("games.sqlite", &damaged);
        let state = home.start(&SMALL).play("");
        assert!(
            notice(&state).contains("was damaged") && notice(&state).contains("games-damaged-1.sqlite"),
            "{what}: {state}"
        );
        assert!(home.read("games-damaged-1.sqlite") == damaged, "{what}");
        let history = home.history();
        assert!(salvaged.contains(&history.len()), "{what}: {}", history.len());
        if history.len() == 150 && what != "the end" {
            home.start(&[])
                .play(&format!("key S; press all-games; press game-{}; key End; expect phase won", history[149]["id"]));
        }
        home.start(&SMALL).play(&format!("expect notice null; {WIN}"));
        assert_eq!(home.games().len(), history.len() + 1, "{what}");
    }
}

#[test]
#[cfg(unix)]
fn a_backup_can_be_copied_over_the_file_after_a_kill_or_under_a_window() {
    let backup = long_history().read("games.sqlite");
    for is_killed in [true, false] {
        let home = Home::new();
        let mut player = home.start(&["--seed", "5"]);
        let state = player.play("click left 4 4; key F2; click left 4 4; click right 0 0");
        if is_killed {
            player.child.kill().unwrap();
        }
        // Files are stamped by a clock that ticks only every few milliseconds.
        std::thread::sleep(std::time::Duration::from_millis(30));
        home.write("games.sqlite", &backup);
        drop(player);
        assert_eq!(home.history().len(), 150, "killed: {is_killed}");
        assert!(is_killed || game(&home.start(&[]).play("")) == game(&state));
    }
}

#[test]
fn a_file_that_was_emptied_is_told_of() {
    let home = Home::new();
    home.write("games.sqlite", "");
    assert!(notice(&home.start(&[]).play("")).contains("gone or empty"));
}

#[test]
fn a_subcommand_heals_too_and_never_overwrites_an_earlier_damaged_file() {
    let home = Home::new();
    for damage in ["first", "second"] {
        home.write("games.sqlite", damage);
        let finished = home.run(&["stats"]);
        assert!(finished.status == 0 && finished.stderr.contains("was damaged"), "{}", finished.stderr);
    }
    assert_eq!([1, 2].map(|number| home.read(&format!("games-damaged-{number}.sqlite"))), [&b"first"[..], b"second"]);
}

#[test]
fn a_newer_database_is_named_and_left_as_it_is_and_the_way_back_still_works() {
    let home = Home::new();
    home.start(&SMALL).play(WIN);
    let mut bytes = home.read("games.sqlite");
    bytes[63] = 99;
    home.write("games.sqlite", &bytes);
    let state = home.start(&SMALL).play("click left 6 0; key F2; press back-to-game; expect remaining 7; key S");
    assert!(notice(&state).contains("newer version") && home.read("games.sqlite") == bytes, "{state}");
}

#[test]
fn a_database_that_another_program_holds_is_told_of_and_costs_no_game() {
    let home = Home::new();
    let mut player = home.start(&SMALL);
    player.play("click left 6 0");
    let other = Connection::open(home.path("games.sqlite")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let state = player.play(&format!("{}; key F2; click left 6 0; click right 0 0", timed_win(30)));
    assert!(notice(&state).contains("Another program"), "{state}");
    drop((player, other));
    assert_eq!(game(&home.start(&[]).play("expect notice null")), game(&state));
    assert_eq!(home.games(), ["won 30"]);
    assert!(!home.names().iter().any(|name| name.contains("unsaved")), "{:?}", home.names());
}

#[test]
fn no_record_is_claimed_until_the_game_is_written_and_each_outage_is_told() {
    let home = Home::new();
    let mut player = home.start(&["--seed", "1"]);
    player.play("");
    let other = Connection::open(home.path("games.sqlite")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let is_record = |state: Value| control(&state, "result").unwrap()["label"].to_string().contains("First win");
    assert!(!is_record(player.play(&seeded_win("1", 50))));
    other.execute_batch("COMMIT").unwrap();
    assert!(is_record(player.play("key S; key Escape; expect notice null")));
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(notice(&player.play("key F2; click left 4 4")).contains("Another program"));
    let refused =
        player.play("press dismiss; expect notice null; key S; press all-games; press delete-1; press confirm");
    assert!(notice(&refused).contains("Nothing was deleted"));
}

#[test]
fn a_kill_after_many_losses_on_a_huge_board_loses_no_move() {
    let home = Home::new();
    let board = home.write("huge.txt", ".*".repeat(150) + "\n" + &(".".repeat(300) + "\n").repeat(299));
    let mut player = home.start(&["--board", text(&board)]);
    let state = player
        .play(&format!("click left 0 0; {} click right 3 0; click right 5 0", "click left 1 0; key ctrl+Z;".repeat(3)));
    player.child.kill().unwrap();
    drop(player);
    assert_eq!(game(&home.start(&[]).play("")), game(&state));
    let csv = home.run(&["stats", "--csv"]).stdout;
    assert_ne!(csv.lines().nth(1).unwrap().split(',').nth(9), Some("0"), "it has no ZiNi");
}

#[test]
#[cfg(unix)]
fn stats_work_in_a_folder_that_is_read_only() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    let home = Home::new();
    home.write("games.sqlite", fs::read("tests/fixtures/version-1/games.sqlite").unwrap());
    // Root may write anywhere, so it runs the program as nobody, from a place that nobody can reach.
    let program = home.path("minesweeper");
    let is_root = fs::metadata(home.0.path()).unwrap().uid() == 0;
    let copied = std::process::Command::new("cp").args([env!("CARGO_BIN_EXE_minesweeper"), text(&program)]).status();
    assert!(copied.unwrap().success());
    fs::set_permissions(home.0.path(), fs::Permissions::from_mode(0o555)).unwrap();
    let mut command = std::process::Command::new(program);
    if is_root {
        command.uid(65534);
    }
    let output = command.args(["stats", "--json", "--data-dir", text(home.0.path())]).output().unwrap();
    fs::set_permissions(home.0.path(), fs::Permissions::from_mode(0o755)).unwrap();
    let stats: serde_json::Value = serde_json::from_slice(&output.stdout).expect("it printed no statistics");
    assert_eq!((&stats["played"], home.names().len()), (&serde_json::json!(2), 2));
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_catches_up_when_it_can() {
    let home = Home::new();
    let (obstacle, folder) = (home.0.path().join("obstacle"), home.0.path().join("obstacle/below"));
    fs::write(&obstacle, "").unwrap();
    let mut player = Player::start(&[SMALL[0], SMALL[1], "--data-dir", text(&folder)]);
    assert!(player.play(&format!("{WIN}; expect phase won; key F2"))["notice"].to_string().contains("can’t be"));
    fs::remove_file(obstacle).unwrap();
    player.play(WIN);
    assert_eq!(run(&["stats", "--json", "--data-dir", text(&folder)], "").json()[0]["won"], 2);
}
