//! `solve`, `generate`, and no-guess games.

use serde_json::{Value, json};

use crate::player::{Player, run};

#[test]
fn solve_prints_odds_for_programs_and_for_people() {
    let position = "4x2x2\n1HHH\nHFHH\n";
    let solved = &run(&["solve", "--json", "-"], position).json()[0];
    let third = 1.0 / 3.0;
    assert_eq!(solved["probabilities"], json!([[null, third, 0.25, 0.25], [third, third, 0.25, 0.25]]));
    assert_eq!((&solved["safe"], &solved["exact"]), (&json!([]), &json!(true)));
    let grid = run(&["solve", "-"], "4x2x2\n121H\nHHHH").stdout;
    assert!(grid.contains("  0     1    2    1 safe\n  1  MINE safe MINE safe"), "{grid}");
}

#[test]
fn an_impossible_position_is_named_and_the_rest_are_solved() {
    let finished = run(&["solve", "--json", "-"], "2x1x1\n1H\n3x1x1\nHH2\n2x1x0\n0H\n");
    finished
        .failed(1, "line 3: impossible position: no layout of mines fits the numbers at and around column 2, row 0");
    assert_eq!(finished.stdout.lines().count(), 2);
}

#[test]
fn a_seed_deals_the_same_boards_in_the_window_and_in_generate() {
    for mode in ["no-guess", "classic"] {
        let options = ["--level", "expert", "--seed", "7", "--mode", mode];
        let boards =
            run(&[&["generate", "--json", "--count", "2", "--start", "3,4"], &options[..]].concat(), "").json();
        assert_ne!(boards[0]["rows"], boards[1]["rows"]);
        let mut player = Player::start(&options);
        for board in &boards {
            let clicks = safe_cells(board).map(|(column, row)| format!("click left {column} {row};"));
            let state = player.play(&format!("click left 3 4; {}", clicks.collect::<String>()));
            assert_eq!((&state["phase"], &state["mode"]), (&json!("won"), &json!(mode)));
            player.play("key F2");
        }
    }
}

pub fn safe_cells(board: &Value) -> impl Iterator<Item = (usize, usize)> {
    let rows = board["rows"].as_array().unwrap().iter().enumerate();
    rows.flat_map(|(row, cells)| cells.as_str().unwrap().match_indices('.').map(move |(column, _)| (column, row)))
}

#[test]
fn where_another_start_is_the_cure_it_is_named() {
    let generate = |start| run(&["generate", "--json", "--size", "3x3", "--mines", "1", "--start", start], "");
    generate("1,1").failed(1, "use another start, such as `--start 0,0`, or `--mode classic`");
    assert_eq!(generate("0,0").json().len(), 1);
}

#[test]
fn where_no_board_is_found_classic_is_offered() {
    run(&["generate", "--size", "2x2", "--mines", "1"], "").failed(1, "--mode classic");
    let mut player = Player::start(&["--size", "2x2", "--mines", "1"]);
    let refused = player.play("click left 0 0; wait 1000");
    assert!(refused["notice"].as_str().unwrap().contains("Classic"));
    assert_eq!((&refused["rows"], &refused["elapsed_ms"]), (&json!(["HH", "HH"]), &json!(0)));
    let classic = player.play("key M");
    assert_eq!((&classic["rows"], &classic["mode"]), (&json!(["1H", "HH"]), &json!("classic")));
    assert_eq!(player.play("key M; expect mode classic")["rows"], classic["rows"]);
    player.play("key F2; expect mode no-guess");
}
