//! Boards of a chosen grade, and the daily board.

use serde_json::{Value, json};

use crate::home::{Home, clicks, generated, label};
use crate::ledger::told_of_day;
use crate::player::{Player, run};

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
    let state =
        player.play(&format!("key N; press more-options; press logic-hard; key Escape; {}", clicks(&hard, 700, '.')));
    assert!(
        label(&state, "result").contains("0.70 s · First win")
            && label(&player.play("press menu; press details"), "measures").contains("Logic Hard")
    );
    assert_eq!((label(&state, "choose-board"), &state["mode"]), ("Beginner · Hard".into(), &json!("no-guess")));
    drop(player);
    assert_eq!(label(&home.start(&[]).play(""), "choose-board"), "Beginner · Hard");
    let any = generated(&["--seed", "5"]);
    home.start(&["--logic", "any", "--seed", "5"]).play(&clicks(&any, 700, '.'));
    let kept: Vec<Value> =
        home.stats().iter().map(|line| json!([line["mode"], line["logic"], line["best_ms"]])).collect();
    assert_eq!(kept, [json!(["no-guess", "any", 700]), json!(["no-guess", "hard", 700])]);

    let mut player = Player::start(&["--code", hard["code"].as_str().unwrap()]);
    assert!(
        label(&player.play(&format!("{}; press menu; press details", clicks(&hard, 700, '.'))), "measures")
            .contains("Logic Hard")
    );
    assert!(label(&player.play("key Escape; key R"), "origin").starts_with("Beginner · Hard"));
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
    let board = generated(&["--daily", "2026-03-02"]);
    let told = |player: &mut Player| told_of_day(player, "2026-03-02");
    let mut player = home.start(&[]);
    assert_eq!(told(&mut player), "Difficulty: Easy · Everyone gets the same board.");
    let begun = player.play(&format!("press play-big; click left {} {}", board["start"][0], board["start"][1]));
    drop(player);

    let mut player = home.start(&["--daily", "2026-03-02"]);
    assert_eq!(player.play("expect can_set_record true")["rows"], begun["rows"]);
    player.play("key 1; click left 4 4");
    assert_eq!(told(&mut player), "In progress · Pick up where you left off.");
    player
        .play(&format!("press play-big; expect can_set_record true; {}; expect phase lost", clicks(&board, 700, '*')));
    assert_eq!(told(&mut player), "Not this time · You can still solve it for fun.");
    player
        .play(&format!("press play-big; {}; expect phase won; expect can_set_record false", clicks(&board, 700, '.')));
    assert_eq!(told(&mut player), "Solved! · Only a first try without help counts for your streak.");

    let home = Home::new();
    let mut player = home.start(&["--daily", "2026-03-02"]);
    player.play(&clicks(&board, 700, '.'));
    assert_eq!(told(&mut player), "0.70 s · Solved on your first try!");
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
