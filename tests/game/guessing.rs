//! The best guess: on the command line, in hints and verdicts, and playing by itself.

use serde_json::{Value, json};

use crate::home::{Home, game};
use crate::player::{Player, control, run, text};

const EXPERT: [&str; 10] =
    ["--level", "expert", "--mode", "classic", "--first-click", "safe", "--start", "0,0", "--seed", "9"];
/// After a click on the right, one mine is left in the three cells at the bottom left.
const ENDGAME: &str = ".....\n****.\n..**.";
const TO_ENDGAME: &str =
    "click left 0 0; click left 1 0; click left 2 0; click left 3 0; click left 4 0; click left 4 1; click left 4 2";

fn position_after(game: &Value, guesses: &[Value]) -> String {
    let home = Home::new();
    let rows: Vec<&str> = game["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
    let mut player = Player::start(&["--board", text(&home.write("board.txt", rows.join("\n")))]);
    let mut position = String::new();
    for guess in [&game["start"]].into_iter().chain(guesses) {
        let mut cells = vec![guess.clone()];
        while !cells.is_empty() {
            let clicks: String = cells.iter().map(|cell| format!("click left {} {};", cell[0], cell[1])).collect();
            let state = player.play(&clicks);
            let rows: Vec<&str> = state["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
            position = format!("30x16x99\n{}", rows.join("\n"));
            cells = run(&["solve", "--json", "-"], &position).json()[0]["safe"].as_array().unwrap().clone();
        }
    }
    position
}

#[test]
fn advise_gives_the_exact_chance_where_hint_gives_the_safest_cell() {
    let advice = &run(&["advise", "--json", "-"], "3x1x1\nHHH").json()[0];
    assert!(advice["cell"] != json!([1, 0]) && advice["win"] == json!(2.0 / 3.0), "{advice}");
    assert_eq!(
        advice["candidates"][0],
        json!({"cell": advice["cell"], "probability": advice["probability"], "score": 2.0 / 3.0})
    );
    let safe = &run(&["advise", "--json", "--effort", "quick", "-"], "4x2x2\n121H\nHHHH").json()[0];
    assert_eq!((&safe["probability"], &safe["win"]), (&json!(0.0), &json!(1.0)));
    assert_eq!(
        run(&["advise", "--json", "-"], format!("9x9x10\n{}", "HHHHHHHHH\n".repeat(9))).json()[0]["win"],
        Value::Null
    );
    run(&["advise", "-"], "2x1x1\n1H").failed(1, "no move");
    run(&["advise", "-"], "2x1x1\n0H").failed(1, "line 1");
}

#[test]
fn simulate_plays_the_boards_of_generate_by_advise_on_any_number_of_threads() {
    let simulate = |threads| {
        run(&[&["simulate", "--json", "--trace", "--count", "40", "--threads", threads], &EXPERT[..]].concat(), "")
            .json()
    };
    let mut games = simulate("1");
    assert_eq!(games, simulate("3"));
    let total = games.pop().unwrap();
    assert_eq!(
        (&total["games"], &total["won"]),
        (&json!(40), &json!(games.iter().filter(|game| game["won"] == true).count()))
    );
    let boards = run(&[&["generate", "--json", "--count", "40"], &EXPERT[..]].concat(), "").json();
    assert!(games.iter().zip(&boards).all(|(game, board)| game["rows"] == board["rows"]));

    let game = games.iter().find(|game| game["guesses"].as_array().unwrap().len() == 3).unwrap();
    let guesses = game["guesses"].as_array().unwrap();
    let advice = run(&["advise", "--json", "--effort", "quick", "-"], position_after(game, &guesses[..2])).json();
    assert_eq!(advice[0]["cell"], guesses[2]);
    assert!(
        run(&["simulate", "--count", "20", "--seed", "1"], "")
            .stdout
            .ends_with("Won 20 of 20 games: 100.00%, with a 95% interval from 83.89 to 100.00\n")
    );
}

#[test]
fn the_hint_and_the_verdict_tell_a_poor_guess_from_bad_luck() {
    let home = Home::new();
    let says =
        |state: Value, words: &str| assert!(state["coach"].as_str().unwrap().contains(words), "{}", state["coach"]);
    let mut player = home.start(&["--board", text(&home.write("board.txt", ENDGAME))]);
    says(player.play(&format!("{TO_ENDGAME}; key H")), "wins 67%");
    says(
        player.play("click left 2 2"),
        "Bad luck! You had to guess. You picked the best cell. Your cell had a 33% chance of a mine.",
    );
    says(
        player.play(&format!("key F2; {TO_ENDGAME}; click left 1 2; click left 2 2; key R; key End; key N; key N")),
        "guess",
    );
    drop(player);
    home.run(&["export", "--last", text(&home.path("game.evf"))]);
    let review = &run(&["review", "--json", text(&home.path("game.evf"))], "").json()[0];
    let poor = review["guesses"].as_array().unwrap().iter().find(|guess| guess["cell"] == json!([1, 2])).unwrap();
    assert!(poor["quality"] == "poor" && poor["best"]["cell"] != poor["cell"], "{poor}");
}

#[test]
fn the_engine_plays_a_copy_at_the_chosen_speed_while_the_game_waits() {
    let home = Home::new();
    let mut player = home.start(&["--level", "intermediate", "--seed", "1"]);
    let before = player.play("click left 8 8; wait 500");
    let remaining = |state: Value| state["remaining"].as_u64().unwrap();
    let slow = remaining(player.play("key A; expect screen autoplay; expect can_set_record false; wait 1000"));
    assert!(slow > 0 && slow < remaining(before.clone()));
    assert_eq!(remaining(player.play("key Space; wait 5000")), slow);
    player
        .play("key Space; key Up; key Up; key Up; key Up; wait 1000; expect phase won; key F2; expect screen autoplay");
    assert_eq!(game(&player.play("key Escape; expect screen game; expect can_set_record false")), game(&before));
    let own = player.play("key A; wait 500; press take-over; expect screen game");
    assert!(control(&own, "back-to-game").is_some() && own["rows"] != before["rows"]);
    drop(player);
    assert!(home.history().is_empty());
}

#[test]
fn an_endgame_drill_is_graded_by_the_exact_chance() {
    let mut player = Player::start(&["--seed", "1"]);
    let state = player.play("key T; press technique-endgame; press start");
    let rows: Vec<&str> = state["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
    let advice = &run(&["advise", "--json", "-"], format!("8x8x12\n{}", rows.join("\n"))).json()[0];
    let label = |state: Value, id| control(&state, id).unwrap()["label"].as_str().unwrap().to_owned();
    let worst = &advice["candidates"].as_array().unwrap().last().unwrap()["cell"];
    let told = label(player.play(&format!("click left {} {}", worst[0], worst[1])), "task");
    assert!(
        told.contains(&format!("the best wins {:.0}%", (100.0 * advice["win"].as_f64().unwrap()).round())),
        "{told}"
    );
    let best = format!("click left {} {}; key Return", advice["cell"][0], advice["cell"][1]);
    assert_ne!(player.play(&best)["rows"], state["rows"]);
}

#[test]
fn watching_before_the_first_click_leaves_the_daily_board_unseen() {
    Player::start(&["--daily", "2026-03-02"])
        .play("key A; wait 900; expect mode classic; key Escape; expect can_set_record true");
}
