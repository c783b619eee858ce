//! What each release has stored still opens. The fixtures must never be made anew.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::home::{Home, game};
use crate::player::{Player, WIN, control};

fn home_of(version: &str) -> (Home, Value) {
    let fixture = Path::new("tests/fixtures").join(version);
    let home = Home::new();
    for name in ["games.sqlite", "settings.toml"] {
        fs::copy(fixture.join(name), home.path(name)).unwrap();
    }
    (home, serde_json::from_slice(&fs::read(fixture.join("resumed.json")).unwrap()).unwrap())
}

#[test]
fn what_version_1_stored_still_opens() {
    let (home, expected) = home_of("version-1");
    assert_eq!(home.games(), ["won 1500", "lost 250 paused repeated"]);
    let mut player = home.start(&[]);
    let resumed = player.play("expect notice null");
    for field in ["rows", "elapsed_ms", "mode", "assisted"] {
        assert_eq!(resumed[field], expected[field]);
    }
    player.play("key S; press all-games; press game-2; key End; expect phase won; expect elapsed_ms 1500");
    player.play("key Escape; press game-3; key End; expect phase lost; expect elapsed_ms 250");
    let code = fs::read_to_string("tests/fixtures/version-1/code.txt").unwrap();
    let shared = Player::start(&["--code", &code]).play("click left 4 4; expect mode no-guess; expect mines 10");
    assert_eq!(shared["rows"], expected["shared_rows"]);
}

#[test]
fn a_record_of_version_1_keeps_its_standing_though_its_board_was_a_file() {
    let (home, _) = home_of("version-1");
    assert_eq!((&home.stats()[0]["best_ms"], &home.history()[0]["can_set_record"]), (&json!(1500), &json!(true)));
}

#[test]
fn what_version_2_stored_still_opens() {
    let (home, expected) = home_of("version-2");
    assert_eq!(home.games(), ["won 1500", "won 40", "abandoned 70", "lost 250"]);
    let can_set_record: Vec<Value> = home.history().iter().map(|game| game["can_set_record"].clone()).collect();
    assert_eq!(can_set_record, [true, false, true, false]);
    let mut player = home.start(&[]);
    assert_eq!(game(&player.play("expect notice null")), game(&expected["practice"]));
    assert_eq!(game(&player.play("press back-to-game")), game(&expected["studied"]));
    player.play(&format!("{WIN}; expect phase won"));
}

#[test]
fn what_version_3_stored_still_opens() {
    let (home, expected) = home_of("version-3");
    let told: Vec<String> = home
        .history()
        .iter()
        .map(|game| format!("{} {} {}", game["player"], game["imported"], game["can_set_record"]))
        .collect();
    assert_eq!(told, ["\"Other\" true false", "\"Me\" true true", "\"Me\" false false"]);
    let mut player = home.start(&[]);
    assert_eq!(game(&player.play("expect notice null")), game(&expected));
    player.play("key S; press all-games; key Left; press game-3; key End; expect phase won; expect elapsed_ms 900");
}

#[test]
fn what_version_4_stored_still_opens() {
    let (home, expected) = home_of("version-4");
    let mut player = home.start(&[]);
    let resumed = player.play("expect notice null");
    assert_eq!(
        (game(&resumed), &control(&resumed, "choose-board").unwrap()["label"]),
        (game(&expected), &json!("Beginner · Hard"))
    );
    let progress = player.play("key T; press tab-progress");
    let labels = progress["controls"].as_array().unwrap().iter().map(|control| control["label"].as_str().unwrap());
    assert_eq!(
        labels.map(|label| label.matches("1 of 1").count()).sum::<usize>(),
        2,
        "a miss in a game, and in a drill"
    );
}

#[test]
fn what_version_6_stored_still_opens() {
    let (home, expected) = home_of("version-6");
    assert_eq!(home.games(), ["won 8820"]);
    let mut player = home.start(&[]);
    assert_eq!(game(&player.play("expect notice null")), game(&expected));
    let sprint = player.play("key T; press technique-1-1; press sprint");
    assert!(control(&sprint, "card").unwrap()["label"].as_str().unwrap().ends_with("Your best is 2."));
}

#[test]
fn what_version_5_stored_still_opens() {
    let (home, expected) = home_of("version-5");
    assert_eq!(home.games(), ["won 1500", "won 2500", "won 3000", "lost 700 repeated"]);
    let figures = |line: &Value| json!([line["logic"], line["played"], line["best_ms"], line["best_streak"]]);
    // A deleted loss still parts the two wins, and the daily's second try does not count.
    assert_eq!(
        home.stats().iter().map(figures).collect::<Value>(),
        json!([["any", 2, 1500, 1], ["daily", 1, 3000, 1]])
    );
    let resumed = home.start(&[]).play("expect notice null");
    assert_eq!((game(&resumed), &resumed["can_set_record"]), (game(&expected), &json!(false)), "its link was copied");
}

#[test]
fn what_version_7_stored_still_opens() {
    let (home, expected) = home_of("version-7");
    let won = &home.history()[0];
    assert_eq!(json!([won["mode"], won["strict"], won["rescues"], won["result"]]), json!(["fair", true, 1, "won"]));
    let mut player = home.start(&[]);
    let resumed = player.play("expect notice null; expect strict true; expect rescues 1; key Q");
    assert_eq!(
        (game(&resumed), &control(&resumed, "erase-pencil").unwrap()["enabled"]),
        (game(&expected), &json!(true))
    );
    assert_eq!(player.play("key B; expect mines 2")["rows"], json!(["121H", "HHHH"]));
    let code = fs::read_to_string("tests/fixtures/version-7/code.txt").unwrap();
    let shared = Player::start(&["--code", &code]).play("click left 4 4; expect mode fair; expect strict true");
    assert_eq!(shared["rows"], expected["shared_rows"]);
}

/// The first 200 of its games have a tally.
#[test]
fn what_version_8_stored_still_opens() {
    let (home, expected) = home_of("version-8");
    let stats = &home.stats()[0];
    assert_eq!(["played", "won", "best_streak", "mastery"].map(|name| stats[name].clone()), [210, 31, 2, 7]);
    let mut player = home.start(&[]);
    assert_eq!(game(&player.play("expect notice null")), game(&expected));
}
