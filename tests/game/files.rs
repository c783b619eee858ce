//! No command harms a file: not the game's own, not one that it replaces, and not a backup that is put back.

use std::fs;

use rusqlite::Connection;
use serde_json::json;

use crate::archive::replay;
use crate::home::{Home, label, notice};
use crate::player::{Player, SMALL, WIN, control, program, run, text};

fn with_a_win() -> Home {
    let home = Home::new();
    home.start(&SMALL).play(WIN);
    home
}

/// Makes the database so large that it is not checked in full when it is opened.
fn pad(home: &Home, mebibytes: u32) {
    let padding = format!("CREATE TABLE padding AS SELECT zeroblob({mebibytes} << 20) AS bytes");
    Connection::open(home.path("games.sqlite")).unwrap().execute_batch(&padding).unwrap();
}

#[test]
fn no_command_writes_over_the_games_own_files_by_any_name() {
    let (home, other) = (with_a_win(), with_a_win());
    let mut targets: Vec<_> = [
        "games.sqlite",
        "games.sqlite-wal",
        "games.sqlite-shm",
        "GAMES.sqlite-journal",
        "settings.toml",
        ".games.lock",
        "games-unsaved-1.sqlite",
        "./games.sqlite",
    ]
    .map(|name| home.path(name))
    .into();
    let restored = Home::with_settings("");
    restored.write("games.sqlite", other.read("games.sqlite"));
    targets.extend([other.path("games.sqlite"), restored.path("games.sqlite"), restored.path("settings.toml")]);
    #[cfg(unix)]
    for (link, target) in [("link", "games.sqlite"), ("link-to-nothing", "games.sqlite-wal")] {
        std::os::unix::fs::symlink(home.path(target), other.path(link)).unwrap();
        targets.push(other.path(link));
    }
    let names = home.names();
    for target in targets {
        home.run(&["export", "--last", "--force", text(&target)]).failed(1, "own files");
        home.run(&["backup", "--force", text(&target)]).failed(1, "own files");
    }
    let script = format!("screenshot {}", home.path("games.sqlite").display());
    run(&["--script", "-", "--headless"], script).failed(1, "own files");
    assert_eq!((home.games().len(), other.games().len(), home.names()), (1, 1, names));
    let elsewhere = Home::new();
    home.run(&["backup", text(&elsewhere.path("games.sqlite"))]).json();
    assert_eq!(elsewhere.games().len(), 1);
}

/// Runs the program where no file may grow past so many blocks of 512 bytes, which is much like a full disk.
#[cfg(unix)]
fn with_little_room(home: &Home, blocks: u32, args: &[&str]) -> (Option<i32>, String) {
    let output = std::process::Command::new("sh")
        .args([
            "-c",
            &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\""),
            "sh",
            env!("CARGO_BIN_EXE_minesweeper"),
        ])
        .args(args)
        .args(["--data-dir", text(home.0.path())])
        .output()
        .unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
#[cfg(unix)]
fn on_a_full_disk_an_old_file_stays_whole_and_the_message_is_true() {
    let (home, out) = (with_a_win(), Home::new());
    pad(&home, 1);
    let (old, source) = (out.write("old", "good"), home.write("a.rawvf", replay("", 900)));
    for (blocks, args) in
        [(0, &["export", "--force", text(&source), text(&old)][..]), (200, &["backup", "--force", text(&old)])]
    {
        let (status, told) = with_little_room(&home, blocks, args);
        assert!(status == Some(1) && told.contains(text(&old)) && !told.contains("games.sqlite"), "{told}");
        assert_eq!((out.read("old"), out.names()), (b"good".into(), vec!["old".into()]));
    }
    // The log has room for the deletion, but the file cannot take it in.
    assert_eq!((with_little_room(&home, 240, &["delete", "1"]), home.games().len()), ((Some(0), String::new()), 0));
}

#[test]
#[cfg(unix)]
fn an_import_that_runs_out_of_room_accounts_for_every_file() {
    let (home, files) = (with_a_win(), Home::new());
    (1..=400).for_each(|ms| _ = files.write(&format!("{ms}.rawvf"), replay("Player: A", ms)));
    let (status, told) = with_little_room(&home, 700, &["import", "--json", text(files.0.path())]);
    let added = home.history().len() - 1;
    let counts = json!({ "added": added, "known": 0, "failed": 400 - added }).to_string();
    assert!(status == Some(1) && (1..400).contains(&added) && told.starts_with(&counts), "{told}");
}

#[test]
fn the_window_lists_the_files_that_an_import_skipped() {
    let files = Home::new();
    (1..=7).for_each(|number| _ = files.write(&format!("{number}.avf"), "no replay"));
    let mut player = Player::start(&[]);
    assert_eq!(
        notice(&player.play(&format!("drop {}", files.0.path().display()))),
        "Imported 0 new. You already had 0. 7 failed."
    );
    let last_page = player.play("press bad-files; press page-down");
    assert!(
        label(&last_page, "file-7").contains("7.avf: cannot read it as AVF") && control(&last_page, "file-5").is_none()
    );
}

#[test]
#[cfg(unix)]
fn a_copy_that_is_put_back_after_a_kill_is_sound_whatever_its_date() {
    for steps in [
        format!("{WIN}; key F2; click left 6 0"),
        "key S; press all-games; press delete-1; press confirm; key Escape; click left 6 0".into(),
    ] {
        let home = with_a_win();
        pad(&home, 3);
        let (copy, date) =
            (home.read("games.sqlite"), fs::metadata(home.path("games.sqlite")).unwrap().modified().unwrap());
        let mut player = home.start(&SMALL);
        player.play(&format!("{steps}; click right 0 0"));
        player.child.kill().unwrap();
        drop(player);
        assert!(!home.read("games.sqlite-wal").is_empty());
        fs::File::options().write(true).open(home.write("games.sqlite", copy)).unwrap().set_modified(date).unwrap();
        home.start(&[]).play("expect notice null; expect elapsed_ms 0");
        let check =
            Connection::open(home.path("games.sqlite"))
                .unwrap()
                .query_one("PRAGMA integrity_check", [], |row| row.get(0));
        assert_eq!((home.games(), check), (vec!["won 0".into()], Ok("ok".to_owned())));
    }
}

#[test]
fn a_released_database_that_is_put_into_a_new_folder_after_a_kill_keeps_its_games() {
    let home = Home::new();
    let mut player = home.start(&SMALL);
    player.play("click left 6 0");
    player.child.kill().unwrap();
    drop(player);
    home.write("games.sqlite", fs::read("tests/fixtures/version-2/games.sqlite").unwrap());
    assert_eq!(home.games(), ["won 1500", "won 40", "abandoned 70", "lost 250"]);
}

#[test]
#[cfg(unix)]
fn a_seen_board_stays_seen_when_the_database_goes_from_under_its_game() {
    let home = Home::new();
    let mut player = home.start(&["--seed", "1"]);
    player.play("click left 4 4; key C; press copy-link; key Escape");
    fs::remove_file(home.path("games.sqlite")).unwrap();
    player.play("click right 0 0");
    drop(player);
    home.start(&[]).play("expect mines_left 9; expect can_set_record false");
}

#[test]
fn a_backup_can_be_imported_from_a_pipe() {
    let (home, other) = (with_a_win(), Home::new());
    let backup = program(&["backup", "-", "--data-dir", text(&home.path(""))]).output().unwrap().stdout;
    assert_eq!(run(&["import", "-", "--json", "--data-dir", text(&other.path(""))], backup).json()[0]["added"], 1);
}

#[test]
#[cfg(unix)]
fn a_database_that_is_a_link_stays_one_through_a_kill_and_a_salvage() {
    let (home, synced) = (Home::new(), Home::new());
    std::os::unix::fs::symlink(synced.path("mines.db"), home.path("games.sqlite")).unwrap();
    let mut player = home.start(&SMALL);
    player.play(&format!("{WIN}; key F2; click left 6 0"));
    player.child.kill().unwrap();
    drop(player);
    home.start(&[]).play("expect notice null; expect remaining 7");
    home.run(&["backup", "--force", text(&synced.path("mines.db-wal"))]).failed(1, "own files");
    synced.write("mines.db", [&[0; 4096], &synced.read("mines.db")[4096..]].concat());
    assert!(notice(&home.start(&[]).play("")).contains("was damaged"));
    assert!(home.path("games.sqlite").is_symlink() && home.games().len() == 1);
}

#[test]
#[cfg(unix)]
fn an_interrupted_backup_leaves_nothing_behind_for_long() {
    let (home, out) = (with_a_win(), Home::new());
    for signal in ["-KILL", "-INT"] {
        // Nobody reads the pipe, so the backup is under way for as long as it takes.
        pad(&home, 1);
        let mut command = program(&["backup", "-", "--data-dir", text(home.0.path())]);
        let mut backup = command.env("TMPDIR", out.0.path()).stdout(std::process::Stdio::piped()).spawn().unwrap();
        let mut header = [0; 6];
        std::io::Read::read_exact(backup.stdout.as_mut().unwrap(), &mut header).unwrap();
        assert_eq!((&header, out.names().len()), (b"SQLite", 2), "one draft and its lock");
        std::process::Command::new("kill").args([signal, &backup.id().to_string()]).status().unwrap();
        backup.wait().unwrap();
        Connection::open(home.path("games.sqlite")).unwrap().execute_batch("DROP TABLE padding").unwrap();
    }
    assert_eq!(out.names(), [] as [String; 0]);
}

#[test]
fn another_programs_database_is_refused_unread() {
    let (home, endless) = (
        Home::new(),
        "CREATE VIEW games AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT id FROM n",
    );
    for (name, sql, cause) in [
        ("notes", "CREATE TABLE games AS SELECT zeroblob(1 << 20) AS page".into(), "not one of this game's"),
        ("view", endless.to_owned(), "no games database"),
        (
            "marked",
            format!("PRAGMA application_id = 0x4d696e65; PRAGMA user_version = 4; {endless}"),
            "no games database",
        ),
    ] {
        Connection::open(home.path(name)).unwrap().execute_batch(&sql).unwrap();
        home.run(&["import", text(&home.path(name))]).failed(1, cause);
    }
}

#[test]
fn a_good_file_takes_away_the_error_about_a_bad_one() {
    let home = Home::new();
    let bad = home.write("bad.avf", "no replay");
    for good in ["tests/boards/small.txt", text(&home.write("good.rawvf", replay("", 900)))] {
        let mut player = Player::start(&[]);
        assert!(notice(&player.play(&format!("drop {}", bad.display()))).contains("bad.avf"));
        assert!(control(&player.play(&format!("drop {good}; expect notice null")), "hint").is_some());
    }
}
