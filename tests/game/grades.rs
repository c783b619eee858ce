//! Boards of a chosen grade, and the daily board.

use serde_json::{Value, json};

use crate::home::Home;
use crate::player::{Player, control, run};

fn generated(options: &[&str]) -> Value {
    run(&[&["generate", "--json"], options].concat(), "").json().remove(0)
}

/// Steps that click the start of a generated board, and then its cells of this kind.
fn clicks(board: &Value, kind: char) -> String {
    let mut steps = format!("click left {} {}; wait 700", board["start"][0], board["start"][1]);
    for (row, cells) in board["rows"].as_array().unwrap().iter().enumerate() {
        let columns = cells.as_str().unwrap().match_indices(kind).map(|(column, _)| column);
        steps.extend(columns.map(|column| format!("; click left {column} {row}")));
    }
    steps + "; wait 700"
}

fn label(state: &Value, id: &str) -> String {
    control(state, id).unwrap_or_else(|| panic!("no {id}"))["label"].as_str().unwrap().into()
}

#[test]
fn generate_tells_the_grade_only_when_asked_and_any_keeps_its_boards() {
    let (plain, any) = (generated(&["--seed", "1"]), generated(&["--seed", "1", "--logic", "ANY"]));
    assert_eq!((&plain["rows"], plain.get("logic")), (&any["rows"], None));
    let evil = generated(&["--logic", "evil", "--seed", "1"]);
    assert!(evil["logic"] == "evil" && evil["hard_rounds"].as_u64().unwrap() >= 3);
    run(&["generate", "--logic", "hard", "--mode", "classic"], "").failed(2, "only no-guess boards");
    run(&["generate", "--daily", "2026-02-30"], "").failed(2, "YYYY-MM-DD");
    let week = run(&["generate", "--json", "--daily", "2026-12-21", "--count", "7"], "").json();
    let grades: Vec<&Value> = week.iter().map(|board| &board["logic"]).collect();
    assert_eq!(grades, ["easy", "easy", "medium", "medium", "hard", "hard", "evil"]);
}

#[test]
fn each_grade_has_its_records_and_a_code_or_a_replay_shows_the_grade() {
    let home = Home::new();
    let hard = generated(&["--logic", "hard", "--seed", "5"]);
    let mut player = home.start(&["--seed", "5"]);
    let state = player.play(&format!("key N; press logic-hard; key Escape; {}", clicks(&hard, '.')));
    assert!(label(&state, "result").contains("New record! · 0.700 s · 100% cleared · Logic: Hard"));
    assert_eq!((label(&state, "mode"), &state["mode"]), ("Hard".into(), &json!("no-guess")));
    drop(player);
    assert_eq!(label(&home.start(&[]).play(""), "mode"), "Hard");
    let any = generated(&["--seed", "5"]);
    home.start(&["--logic", "any", "--seed", "5"]).play(&clicks(&any, '.'));
    let kept: Vec<Value> =
        home.stats().iter().map(|line| json!([line["mode"], line["logic"], line["best_ms"]])).collect();
    assert_eq!(kept, [json!(["no-guess", "any", 700]), json!(["no-guess", "hard", 700])]);

    let mut player = Player::start(&["--code", hard["code"].as_str().unwrap()]);
    assert!(label(&player.play(&clicks(&hard, '.')), "result").contains("Logic: Hard"));
    assert!(label(&player.play("key R"), "origin").starts_with("Beginner · Hard"));
}

#[test]
fn a_grade_that_cannot_be_had_offers_the_nearest() {
    let mut player = Player::start(&["--size", "4x4", "--mines", "0", "--logic", "evil"]);
    assert_eq!(label(&player.play("click left 0 0"), "play-nearest"), "Play Easy");
    player.play("press play-nearest; expect phase won");
}

#[test]
fn only_the_first_attempt_at_a_daily_board_counts() {
    let home = Home::new();
    let board = generated(&["--daily"]);
    let told = |player: &mut Player| {
        let state = player.play("key N; press daily");
        let controls = state["controls"].as_array().unwrap();
        let today = controls.iter().rfind(|control| control["id"].as_str().unwrap().starts_with("day-"));
        today.unwrap()["label"].as_str().unwrap().to_owned()
    };
    let mut player = home.start(&[]);
    assert_eq!(told(&mut player), "Not played yet");
    let begun = player.play(&format!("press play; click left {} {}", board["start"][0], board["start"][1]));
    drop(player);

    let mut player = home.start(&["--daily"]);
    assert_eq!(player.play("expect can_set_record true")["rows"], begun["rows"]);
    player.play("key 1; click left 4 4");
    assert_eq!(told(&mut player), "Your first try is not finished");
    player.play(&format!("press play; expect can_set_record true; {}; expect phase lost", clicks(&board, '*')));
    assert_eq!(told(&mut player), "Your first try did not solve it");
    player.play(&format!("press play; {}; expect phase won; expect can_set_record false", clicks(&board, '.')));
    assert_eq!(told(&mut player), "Solved with help or at a later try");

    let home = Home::new();
    let mut player = home.start(&["--daily"]);
    player.play(&clicks(&board, '.'));
    assert_eq!(told(&mut player), "Solved at the first try, in 0.700 s");
}

#[test]
fn neither_the_flag_nor_an_early_restart_costs_the_first_try() {
    let home = Home::new();
    let board = generated(&["--daily", "2026-03-02"]);
    let start = || home.start(&["--daily", "2026-03-02"]);
    let mut player = start();
    let begun = player.play(&format!("key shift+F2; click left {} {}", board["start"][0], board["start"][1]));
    player.play("key 3; click left 4 4");
    drop(player);
    assert_eq!(start().play("expect can_set_record true")["rows"], begun["rows"]);
}
