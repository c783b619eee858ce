//! Importing, backing up and exporting.

use std::fs;

use serde_json::{Value, json};

use crate::home::{Home, label, notice, seeded_win};
use crate::player::{Finished, Player, SMALL, WIN, control, run, text};

/// A win on 3x1 that takes `ms`. `header` has lines such as `Player: A`.
pub fn replay(header: &str, ms: u64) -> String {
    let click = |ms: u64, x| format!("{0}.{1:03} lc ({x} 8)\n{0}.{1:03} lr ({x} 8)\n", ms / 1000, ms % 1000);
    format!("{header}\nWidth: 3\nHeight: 1\nBoard:\n0*0\nEvents:\n{}{}", click(0, 8), click(ms, 40))
}

fn counts(finished: Finished) -> [u64; 3] {
    let line: Value = serde_json::from_str(&finished.stdout).expect(&finished.stderr);
    ["added", "known", "failed"].map(|name| line[name].as_u64().unwrap())
}

fn import(home: &Home, options: &[&str]) -> [u64; 3] {
    counts(home.run(&[&["import", "--json"], options].concat()))
}

fn column(home: &Home, name: &str) -> Vec<Value> {
    home.history().iter().map(|game| game[name].clone()).collect()
}

#[test]
fn each_game_is_imported_once_and_a_bad_file_stops_nothing() {
    let (home, files) = (Home::new(), Home::new());
    let first = files.write("1.rawvf", replay("Player: Late\nTimestamp: 2021-05-23T17:55:44Z", 900));
    files.write("2.avf", "no replay");
    files.write("3.RAWVF", replay("Player: Early\nTimestamp: 1500000000", 700));
    files.write("notes.txt", "passed over");
    let folder = text(files.0.path());
    let finished = home.run(&["import", "--json", folder]);
    finished.failed(1, "2.avf: cannot read it as AVF");
    assert_eq!(counts(finished), [2, 0, 1]);
    assert_eq!(run(&["export", text(&first), text(&files.path("again.evf"))], "").status, 0);
    assert_eq!(import(&home, &[folder]), [0, 3, 1]);
    assert_eq!(column(&home, "player"), ["Early", "Late"]);
    assert_eq!(column(&home, "started"), ["2017-07-14T02:40:00Z", "2021-05-23T17:55:44Z"]);
    assert_eq!((column(&home, "imported"), home.stats()), (vec![json!(true); 2], vec![]));
}

#[test]
fn only_games_marked_as_own_count_and_not_where_the_file_says_otherwise() {
    let (home, files) = (Home::new(), Home::new());
    let fair = files.write("fair.rawvf", replay("", 900));
    files.write("known.rawvf", replay("Mode: UPK", 100));
    let helped = files.path("helped.evf");
    run(&["export", text(&files.write("source", replay("", 200))), text(&helped)], "");
    let mut cheat = fs::read(&helped).unwrap();
    cheat[9] = 2;
    fs::write(&helped, cheat).unwrap();

    assert_eq!((import(&home, &[text(&fair)]), column(&home, "can_set_record")), ([1, 0, 0], vec![json!(false)]));
    assert_eq!(import(&home, &["--mine", text(files.0.path())]), [2, 1, 0]);
    assert_eq!(column(&home, "can_set_record"), [true, false, false]);
    let stats = home.stats().remove(0);
    assert_eq!(
        (&stats["best_ten_ms"], &stats["no_flags"]["time_ms"], &stats["streak"]),
        (&json!([900]), &json!(900), &json!(0))
    );
}

#[test]
fn a_dropped_folder_is_imported_without_touching_the_game_and_can_be_claimed() {
    let (home, files) = (Home::new(), Home::new());
    fs::create_dir(files.path("best #1")).unwrap();
    for ms in 1..=120 {
        files.write(&format!("best #1/{ms}.rawvf"), replay("Player: A", 1000 + ms));
    }
    let mut player = home.start(&SMALL);
    let before = player.play("click left 6 0");
    let state = player.play(&format!("drop {}  # a comment", files.path("best #1").display()));
    assert_eq!((notice(&state), &state["rows"]), ("Imported 120 new. You already had 0.", &before["rows"]));
    assert!(notice(&player.play("press mine")).contains("These 120 games now count as yours"));
    assert_eq!(home.stats()[0]["best_ms"], 1001);
    assert!(notice(&player.play(&format!("drop {}", home.path("games.sqlite").display()))).contains("Are they yours?"));
    let own = player.play(&format!("drop {}; press mine", home.path("games.sqlite").display()));
    assert!(notice(&own).contains("it is the history itself"));
}

#[test]
fn stats_lead_to_your_games_with_the_other_first_click() {
    let home = Home::new();
    let file = home.write("win.rawvf", replay("", 900));
    home.start(&["--seed", "1"]).play(&seeded_win("1", 1000));
    let shown =
        |steps| label(&home.start(&["--mode", "classic", "--size", "3x1", "--mines", "1"]).play(steps), "choose-board");
    import(&home, &[text(&file)]);
    assert_eq!(shown("key S"), "Beginner · No-guess");
    import(&home, &["--mine", text(&file)]);
    assert!(shown("key S").ends_with("Classic, safe start"));
    assert!(shown("click left 0 0; key F2; key S").ends_with("Classic"));
    assert!(shown("key S; press other-start").ends_with("Classic, safe start"));
}

#[test]
fn a_backup_moves_the_whole_history() {
    let (old, new) = (Home::new(), Home::new());
    old.start(&SMALL).play(&format!("{WIN}; key F2; click left 6 0; wait 40; click left 2 2; key 2; click left 4 4"));
    import(&old, &["--mine", text(&old.write("a.rawvf", replay("Player: A", 900)))]);
    let backup = old.path("backup.sqlite");
    assert_eq!(old.run(&["backup", text(&backup)]).status, 0);
    old.run(&["backup", text(&backup)]).failed(1, "exists already");
    old.run(&["backup", "--force", text(&old.path("games.sqlite"))]).failed(1, "the history itself");

    run(&["backup", "--data-dir", text(&old.path("mistyped")), text(&old.path("empty"))], "").failed(1, "no history");

    let untouched = fs::read(&backup).unwrap();
    assert_eq!([import(&new, &[text(&backup)]), import(&new, &[text(&backup)])], [[4, 0, 0], [0, 4, 0]]);
    let without_ids =
        |home: &Home| ["started", "player", "result", "time_ms", "can_set_record"].map(|name| column(home, name));
    assert_eq!((without_ids(&new), new.stats()), (without_ids(&old), old.stats()));
    assert_eq!(new.start(&[]).play("")["rows"], old.start(&[]).play("")["rows"]);
    assert_eq!(fs::read(&backup).unwrap(), untouched);
}

fn import_history(from: &Home, into: &Home) -> [u64; 3] {
    import(into, &[text(&from.path("games.sqlite"))])
}

#[test]
fn a_game_that_was_finished_elsewhere_takes_the_place_of_its_start() {
    let [first, second, busy] = [(); 3].map(|()| Home::new());
    first
        .start(&["--size", "9x9", "--mines", "30", "--mode", "classic", "--seed", "1"])
        .play("click left 4 4; wait 500");
    assert_eq!([import_history(&first, &second), import_history(&first, &busy)], [[1, 0, 0]; 2]);
    let clicks: String = (0..9).map(|column| format!("click left {column} 0; ")).collect();
    first.start(&[]).play(&format!("wait 500; {clicks}expect phase lost"));
    let mut window = busy.start(&[]);
    window.play("");
    for home in [&second, &busy] {
        assert_eq!([import_history(&first, home), import_history(&first, home)], [[1, 0, 0], [0, 1, 0]]);
    }
    drop(window);
    assert_eq!([column(&second, "result"), column(&busy, "result")], [["lost"]; 2]);
    assert_eq!(
        [&second, &busy].map(|home| home.start(&[]).play("")["mines"].take()),
        [10, 10],
        "no start resumes the old copy"
    );
}

#[test]
fn imported_games_keep_their_place_in_time() {
    let [old, new] = [(); 2].map(|()| Home::new());
    let seeded = ["--size", "7x3", "--mines", "0", "--mode", "classic"];
    old.start(&seeded).play("click left 0 0; expect phase won");
    new.start(&seeded).play("click left 1 1; expect phase won");
    assert_eq!(import_history(&new, &old), [1, 0, 0]);
    assert_eq!(column(&old, "can_set_record"), [true, false], "the board had been seen");

    let [old, new] = [(); 2].map(|()| Home::new());
    old.start(&SMALL).play("click left 6 0; wait 40; click left 0 0; expect phase lost");
    new.start(&SMALL).play(WIN);
    import_history(&old, &new);
    new.run(&["export", "--last", text(&new.path("last.evf"))]);
    assert_eq!(run(&["review", "--json", text(&new.path("last.evf"))], "").json()[0]["result"], "won");
}

#[test]
fn a_second_file_of_a_game_adds_what_it_knows_and_a_new_name_adds_no_game() {
    let home = Home::new();
    for (header, counts, can_set_record) in
        [("Player: Ann", [1, 0, 0], true), ("Player: Anne", [0, 1, 0], true), ("Mode: UPK", [0, 1, 0], false)]
    {
        let file = home.write("a.rawvf", replay(&format!("Timestamp: 1500000000\n{header}"), 900));
        assert_eq!(import(&home, &["--mine", text(&file)]), counts, "{header}");
        assert_eq!(column(&home, "can_set_record"), [can_set_record], "{header}");
    }
}

#[test]
fn a_paused_game_comes_back_from_its_export_unassisted_and_a_helped_one_does_not() {
    for (step, can_set_record) in [("key P; key P", true), ("key H; key Escape; key P; key P", false)] {
        let (first, second) = (Home::new(), Home::new());
        let clicks: String = (0..81).map(|cell| format!("; click left {} {}", cell % 9, cell / 9)).collect();
        first.start(&["--seed", "1"]).play(&format!("click left 4 4; wait 90; {step}{clicks}"));
        first.run(&["export", "--last", text(&first.path("game.evf"))]);
        import(&second, &["--mine", text(&first.path("game.evf"))]);
        assert_eq!(column(&second, "can_set_record"), [can_set_record], "{step}");
    }
}

#[test]
fn a_database_of_each_release_is_imported_once() {
    for version in ["version-1", "version-2", "version-3", "version-4", "version-5"] {
        let (home, path) = (Home::new(), format!("tests/fixtures/{version}/games.sqlite"));
        let [added, _, failed] = import(&home, &[&path]);
        assert!(added >= 2 && failed == 0, "{version}");
        assert_eq!(import(&home, &[&path]), [0, added, 0], "{version}");
    }
}

#[test]
fn any_stored_game_is_exported_under_the_players_name() {
    let home = Home::new();
    let typing = "key F10; press group-speed; press player; key A; key Space; key B; key 7; key Backspace; press close";
    home.start(&SMALL).play(&format!("{typing}; {WIN}; key F2; click left 6 0; wait 40; click left 2 2"));
    let (out, id) = (home.path("out.evf"), column(&home, "id")[0].to_string());
    assert_eq!(home.run(&["export", "--id", &id, text(&out)]).status, 0);
    let line = run(&["review", "--json", text(&out)], "").json().remove(0);
    assert_eq!((&line["player"], &line["result"]), (&json!("A B"), &json!("won")));
    assert_eq!(import(&home, &[text(&out)]), [0, 1, 0]);
    home.start(&["--seed", "1"]).play("click left 4 4; wait 3000; key F2");
    home.run(&["export", "--force", "--id", &column(&home, "id")[2].to_string(), text(&out)]);
    assert_eq!(import(&home, &[text(&out)]), [0, 1, 0], "an abandoned game");
    home.run(&["export", "--id", "99", "-"]).failed(1, "no game 99");
}

#[test]
fn in_csv_a_name_stays_text() {
    let csv = run(&["review", "--csv", "-"], replay("Player: =SUM(A1),\"x\"", 900)).stdout;
    let lines: Vec<&str> = csv.lines().collect();
    assert!(lines[0].starts_with("file,player,started,width"), "{csv}");
    assert!(lines[1].starts_with("'-,\"'=SUM(A1),\"\"x\"\"\",,3,1,1,won,900,"), "{csv}");
}

#[test]
#[cfg(unix)]
fn review_follows_linked_folders_but_not_in_a_circle() {
    let (files, links) = (Home::new(), Home::new());
    files.write("a.rawvf", replay("", 900));
    std::os::unix::fs::symlink(files.0.path(), links.path("there")).unwrap();
    std::os::unix::fs::symlink(links.0.path(), files.path("back")).unwrap();
    assert_eq!(run(&["review", "--json", text(links.0.path())], "").json().len(), 1);
}

#[test]
fn a_link_is_played_and_a_bare_grid_is_solved() {
    let mut player = Player::start(&["--code", "https://example.org/?b=42&m=44"]);
    let state = player.play("click left 0 0; expect can_set_record false; key C");
    assert_eq!(
        (&state["rows"], &control(&state, "copy-link").unwrap()["enabled"]),
        (&json!(["01HH", "01HH"]), &json!(true))
    );
    run(&["solve", "-"], "1..\n...").failed(1, "--mines");
    assert_eq!(run(&["solve", "--json", "--mines", "1", "-"], "1..\n...").json()[0]["safe"], json!([[2, 0], [2, 1]]));
}
