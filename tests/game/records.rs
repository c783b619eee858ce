//! What sets a record, the history, and deleting from it.

use serde_json::{Value, json};

use crate::home::{Home, seeded_win, timed_win};
use crate::player::{SMALL, WIN, control, run, text};

fn result(state: &Value) -> &str {
    control(state, "result").unwrap()["label"].as_str().unwrap()
}

/// The last game's export: whether it is marked as fair, and its mode.
fn exported(home: &Home) -> (bool, u8) {
    home.run(&["export", "--last", "--force", text(&home.path("last.evf"))]).json();
    let file = home.read("last.evf");
    (file[1] & 0x20 != 0, file[9])
}

fn code(seed: &str) -> String {
    run(&["generate", "--json", "--seed", seed], "").json()[0]["code"].as_str().unwrap().into()
}

#[test]
fn only_a_board_that_the_game_dealt_sets_a_record_and_the_result_and_the_export_say_why() {
    let other = Home::new();
    other.start(&["--seed", "3"]).play(&seeded_win("3", 5));
    exported(&other);
    let replay = other.path("last.evf");

    let home = Home::new();
    let dealt = home.start(&["--seed", "1"]).play(&(seeded_win("1", 900) + "; expect can_set_record true"));
    assert_eq!((result(&dealt).contains("First win"), exported(&home)), (true, (true, 5)));
    for (args, steps, reason) in [
        (&["--code", &code("2")][..], seeded_win("2", 1), "Shared boards"),
        (&[text(&replay)], format!("key End; press play-again; {}", seeded_win("3", 1)), "Only new boards"),
        (&["--seed", "1"], seeded_win("1", 1), "Only new boards"),
        (&SMALL, WIN.into(), "from files"),
    ] {
        let state = home.start(args).play(&format!("{steps}; expect can_set_record false"));
        assert!(result(&state).contains(reason) && !result(&state).contains("New record"), "{}", result(&state));
        assert_eq!(exported(&home), (false, 1), "{reason}");
    }
    let best: Vec<Value> = home.stats().iter().map(|category| category["best_ten_ms"].clone()).collect();
    assert_eq!(best, [json!([]), json!([900])]);
}

#[test]
fn a_board_that_another_window_has_shown_is_seen() {
    let home = Home::new();
    let mut first = home.start(&["--seed", "1"]);
    first.play("click left 4 4; expect can_set_record true");
    home.start(&["--code", &code("1")]).play("click left 4 4");
    assert!(result(&first.play(&seeded_win("1", 50))).contains("Only new boards"));
    assert_eq!((home.games(), &home.stats()[0]["best_ms"]), (vec!["won 50 repeated".into()], &Value::Null));
}

#[test]
fn a_board_stays_seen_after_a_file_has_shown_it_or_its_game_is_deleted() {
    let home = Home::new();
    home.start(&["--seed", "1"]).play(&seeded_win("1", 50));
    exported(&home);
    home.run(&["delete", "1"]).json();
    home.start(&["--seed", "1"]).play("click left 4 4; expect can_set_record false");
    let watch = format!("drop {}; key End; key Escape", text(&home.path("last.evf")));
    for steps in [format!("click left 4 4; {watch}"), format!("{watch}; click left 4 4")] {
        Home::new().start(&["--seed", "1"]).play(&format!("{steps}; expect can_set_record false"));
    }
}

#[test]
fn statistics_count_abandoned_games_and_streaks() {
    let home = Home::new();
    for seed in ["1", "2", "2"] {
        home.start(&["--seed", seed]).play(&seeded_win(seed, 900));
    }
    assert_eq!(home.stats()[0]["streak"], 2);
    home.start(&["--seed", "3"]).play("click left 4 4; wait 70; key F2; click left 4 4");
    home.start(&["--seed", "4"]).play("");
    assert_eq!(home.games(), ["won 900", "won 900", "won 900 repeated", "abandoned 70", "abandoned 0 resumed"]);
    let figures = ["played", "won", "best_ms", "streak", "best_streak"].map(|name| home.stats()[0][name].clone());
    assert_eq!(json!(figures), json!([5, 3, 900, 0, 2]));
}

#[test]
fn a_streak_goes_by_the_order_in_which_games_ended() {
    let home = Home::new();
    home.start(&["--seed", "1"]).play("click left 4 4");
    home.start(&["--seed", "2"]).play(&seeded_win("2", 900));
    assert_eq!(home.stats()[0]["streak"], 1);
    home.start(&[]).play("key S; press all-games; press continue-1; key F2");
    assert_eq!(home.stats()[0]["streak"], 0);
}

#[test]
fn only_a_better_time_is_celebrated() {
    let home = Home::new();
    let celebrated = [("1", 500), ("2", 600), ("3", 400), ("3", 300)].map(|(seed, ms)| {
        let state = home.start(&["--seed", seed]).play(&seeded_win(seed, ms));
        ["First win", "New record"].iter().any(|news| result(&state).contains(news))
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
fn history_lists_the_games_oldest_first() {
    let home = Home::new();
    assert_eq!((home.history().len(), home.names().len()), (0, 0));
    home.start(&["--seed", "1"]).play(&seeded_win("1", 900));
    home.start(&SMALL).play("click left 6 0; click right 0 0; wait 20; click left 2 0");
    let mut history = home.history();
    for game in &mut history {
        assert!(game["started"].take().as_str().unwrap().parse::<jiff::Timestamp>().is_ok());
    }
    let lost = json!({
        "id": 2, "started": null, "player": "", "imported": false, "width": 7, "height": 5, "mines": 5, "mode": "classic",
        "logic": null, "strict": false, "rescues": 0, "result": "lost", "time_ms": 20, "3bv": 4, "no_flags": false,
        "can_set_record": false,
    });
    assert_eq!(history[1], lost);
    assert_eq!(
        json!(["id", "result", "no_flags", "can_set_record"].map(|name| &history[0][name])),
        json!([1, "won", true, true])
    );
    assert!(home.run(&["history"]).stdout.ends_with("lost           0.020      4  board not dealt\n"));
}

#[test]
fn one_game_is_deleted_in_the_window_or_by_its_id() {
    let home = Home::new();
    for (seed, ms) in [("1", 100), ("2", 200), ("3", 300), ("4", 400)] {
        home.start(&["--seed", seed]).play(&seeded_win(seed, ms));
    }
    let mut player = home.start(&[]);
    player.play("key S; press all-games; press delete-1; press keep");
    assert_eq!(home.games().len(), 4);
    assert!(control(&player.play("press delete-1; press confirm"), "game-1").is_none());
    assert_eq!(home.stats()[0]["best_ms"], 200);
    assert_eq!(home.run(&["delete", "2", "2"]).json().len(), 0);
    home.run(&["delete", "2", "4", "5"]).failed(1, "no game 5");
    assert_eq!(home.games(), ["won 300"]);
    assert!(player.play("press game-2; expect screen history")["notice"].to_string().contains("has been deleted"));
}

#[test]
fn export_takes_the_last_game_even_after_the_clock_was_set_back() {
    let home = Home::new();
    home.start(&SMALL).play(&timed_win(111));
    let in_a_year =
        "UPDATE games SET saved_at = (unixepoch() + 31536000) * 1000000, started_at = started_at + 31536000000";
    rusqlite::Connection::open(home.path("games.sqlite")).unwrap().execute(in_a_year, []).unwrap();
    home.start(&SMALL).play(&timed_win(222));
    exported(&home);
    assert_eq!(run(&["review", "--json", text(&home.path("last.evf"))], "").json()[0]["time_ms"], 222);
}

#[test]
fn every_kind_of_record_is_announced() {
    let home = Home::with_settings("details = true");
    let win = |seed: &str, ms, flag: &str| {
        let steps = seeded_win(seed, ms).replacen(';', &format!("; {flag};"), 1);
        result(&home.start(&["--seed", seed]).play(&steps)).to_owned()
    };
    let rows = run(&["generate", "--json", "--seed", "1"], "").json().remove(0)["rows"].take();
    let mut mines = (0..9).filter_map(|row| Some((rows[row].as_str()?.find('*')?, row)));
    win("1", 5000, &mines.next().map(|(column, row)| format!("click right {column} {row}")).unwrap());
    assert!(!win("2", 90_000, "").contains("est time"));
    let told = win("3", 9000, "");
    let news = ["New record!", "Your best time without flags!", "Best 3BV/s", "3 wins in a row!", "2nd of your 3 wins"];
    assert!(!win("4", 80_000, "").contains("Best 3BV/s"));
    assert!(news.iter().all(|news| told.contains(news)), "{told}");
}
