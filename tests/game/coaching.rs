//! Hints, odds, verdicts, undo and the review.

use serde_json::{Value, json};

use crate::home::Home;
use crate::player::{Player, SMALL, WIN, control, middle, run, text};

fn on_board(rows: &str) -> Player {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, rows).unwrap();
    let mut player = Player::start(&["--board", text(file.path())]);
    player.play("");
    player
}

fn says(state: &Value, words: &str) -> bool {
    state["coach"].as_str().is_some_and(|said| said.contains(words))
}

#[test]
fn hint_prints_a_proof_or_the_safest_guess() {
    let hints = run(&["hint", "--json", "-"], "5x1x2\n1H1HH\n4x1x2\nH1HH\n").json();
    assert_eq!((&hints[0]["kind"], &hints[0]["cell"]), (&json!("safe"), &json!([3, 0])));
    let last = json!({
        "numbers": [[2, 0]], "uses_mine_count": false, "safe": [[3, 0]], "mines": [],
        "text": "The circled 1 already has its mine, so its other neighbour is safe.",
    });
    assert_eq!(hints[0]["steps"][1], last);
    assert_eq!((&hints[1]["kind"], &hints[1]["probability"]), (&json!("guess"), &json!(0.5)));
    assert!(run(&["hint", "-"], "5x1x2\n1H1HH").stdout.contains("circled (2,0); known mines (1,0); safe (3,0)"));
}

#[test]
fn a_hint_comes_in_stages_and_folds_what_is_flagged() {
    let mut player = on_board(".*..*.");
    let plain = player.look("click left 0 0; click left 2 0; expect assisted false");
    let exists = player.look("key H; expect assisted true");
    assert!(says(&exists.state, "There’s a safe cell") && exists.cell(2, 0) == plain.cell(2, 0));
    let numbers = player.look("key H");
    assert!(numbers.cell(2, 0) != plain.cell(2, 0) && numbers.cell(3, 0) == plain.cell(3, 0));
    assert!(says(&player.play("key H"), "that’s a mine"));
    assert_ne!(player.look("key H").cell(3, 0), plain.cell(3, 0));
    assert!(says(&player.play("key Escape; click right 1 0; key H; key H; key H"), "already has its mine"));
    assert!(says(&player.play("key Escape; click right 3 0; key H"), "One of your flags is wrong"));
    assert!(says(&player.play("key H; key H"), "Your flag there is wrong"));
    player.play("click right 3 0; click left 3 0; expect coach null");
}

#[test]
fn the_odds_follow_the_board() {
    let mut player = on_board(".*..*.");
    let plain = player.look("click left 0 0");
    let first = player.look("key O; expect assisted true");
    assert!(first.cell(2, 0) == first.cell(5, 0) && first.cell(1, 0) != first.cell(2, 0));
    let second = player.look("click left 2 0");
    assert!(second.cell(3, 0) != second.cell(5, 0) && second.cell(4, 0) == second.cell(5, 0));
    assert_eq!(player.look("key ctrl+Z").cell(3, 0), first.cell(3, 0));
    assert_eq!(player.look("key O; expect assisted true").cell(1, 0), plain.cell(1, 0));
}

#[test]
fn the_odds_wait_for_a_first_click_that_is_safe_and_cost_nothing_before_it() {
    for mode in ["no-guess", "fair", "classic"] {
        let start = || Player::start(&["--mode", mode, "--seed", "1"]);
        start().play("key O; expect assisted false; key O; click left 4 4; expect can_set_record true");
        start().play("key O; click left 4 4; expect assisted true");
    }
}

#[test]
fn every_loss_gets_its_verdict() {
    for (rows, steps, kind, probability, words) in [
        (".*..*.", "click left 0 0; click left 1 0", "proven-mine", 1.0, "The numbers showed"),
        (
            ".*..*.",
            "click left 2 0; click left 0 0; click right 3 0; click left 2 0",
            "proven-mine",
            1.0,
            "A wrong flag",
        ),
        (".*..*.", "click left 0 0; click left 2 0; click left 4 0", "needless-guess", 0.5, "the ticked cell was safe"),
        (".*..*.", "click left 2 0; click left 3 0; click left 1 0", "proven-mine", 1.0, "The numbers showed"),
        ("*.....", "click left 0 0", "forced-guess", 1.0 / 6.0, "17%"),
        ("*......*", "click left 1 0; click left 0 0", "forced-guess", 0.5, "yours 40%, the best guess 70%"),
        (
            "*..*.*..",
            "click left 1 0; click left 4 0; click left 6 0; click left 0 0",
            "forced-guess",
            0.5,
            "this spot",
        ),
    ] {
        let state = on_board(rows).play(steps);
        assert_eq!(
            (&state["verdict"]["kind"], &state["verdict"]["probability"]),
            (&json!(kind), &json!(probability)),
            "{steps}"
        );
        assert!(says(&state, words), "{state}");
    }
}

#[test]
fn undo_takes_a_loss_back_and_marks_the_game_for_good() {
    let home = Home::new();
    let mut player = home.start(&SMALL);
    let before = player.play("click left 6 0; wait 40");
    let after = player.play("click left 2 2; wait 900; key ctrl+Z; expect verdict null");
    assert_eq!((&after["rows"], &after["elapsed_ms"]), (&before["rows"], &json!(40)));
    drop(player);
    home.start(&[]).play(&format!("expect assisted true; {WIN}; key ctrl+Z; expect phase won"));
    assert_eq!((home.games(), &home.stats()[0]["best_ms"]), (vec!["won 40 resumed assisted".into()], &Value::Null));
}

#[test]
fn the_review_visits_each_mark_and_play_goes_on_from_there() {
    let mut player = on_board(".*..*.");
    player.play("click left 0 0; wait 100; click left 2 0; wait 3000; click left 4 0; key R");
    assert!(says(&player.play("key N"), "had to guess"));
    assert!(says(&player.play("key N"), "3.0 s pause"));
    assert!(says(&player.play("key N"), "No need to guess"));
    let state = player.play("press play-on; expect screen game; expect assisted true; click left 3 0");
    assert_eq!(state["rows"], json!(["1H11HH"]));
}

#[test]
fn a_double_click_on_undo_takes_back_one_move() {
    let mut player = Player::start(&SMALL);
    let before = player.play("click left 6 0; click left 0 2");
    let place = middle(&player.play("click left 0 0"), "undo");
    let state = player.play(&format!("wait 1000; click left {place}; wait 100; click left {place}"));
    assert_eq!(state["rows"], before["rows"]);
    assert_eq!(player.play("wait 1000; press menu; press undo")["remaining"], 7);
}

#[test]
fn a_marked_start_is_known_to_be_safe() {
    let mut player = Player::start(&SMALL);
    assert!(says(&player.play("click left 6 0; key ctrl+Z; key H"), "ticked cell"));
    player.play("click left 0 0; expect phase playing; expect remaining 30");
}

#[test]
fn a_step_that_counts_mines_spells_its_sum_out() {
    let told = run(&["hint", "-"], "9x1x2\nH1HHHH1HH").stdout;
    assert!(told.contains("The counter says 2") && told.contains("hold 1 + 1 = 2 mines"), "{told}");
    assert!(run(&["hint", "-"], "3x2x1\n1H1\n111").stdout.contains("Every safe cell is already open"));
}

/// Every sentence of the hint on a file of `tests/positions`, and the player at its last slide.
fn whole_hint(name: &str) -> (String, Player) {
    let mut player = Player::start(&[&format!("tests/positions/{name}.mine")]);
    let mut told = String::new();
    while control(&player.play(""), "hint").unwrap()["enabled"] == true {
        told += player.play("press hint")["coach"].as_str().unwrap();
    }
    (told, player)
}

#[test]
fn every_figure_of_a_hint_is_on_the_screen_or_worked_out() {
    for (name, sentences) in [
        ("reduced", &["The 3 in the hexagon already touches one mine", "3\u{a0}−\u{a0}1\u{a0}=\u{a0}2"][..]),
        ("count", &["The counter shows 20", "20 − 15 = 5", "dotted cells", "striped cells", "4 + 1 = 5"]),
        ("last-mine", &["The last mine is in the dotted cells, so the rest are safe"]),
        ("supposition", &["What if the dashed cell", "in the starburst"]),
        ("chain", &["It needs 2 more, in the striped cells", "gets all it needs from the striped cells"]),
        ("pattern", &["1-2-2-1"]),
    ] {
        let (told, _) = whole_hint(name);
        assert!(sentences.iter().all(|sentence| told.contains(sentence)) && told.contains("Now open"), "{told}");
    }
}

#[test]
fn a_named_pattern_has_all_its_numbers_pointed_out() {
    let told = run(&["hint", "tests/positions/pattern.mine"], "").stdout;
    let cells = told.lines().skip_while(|line| !line.contains("the 1-2-2-1 pattern")).nth(1).unwrap();
    assert_eq!(cells.matches('(').count(), 4, "{cells}");
}

#[test]
fn the_last_slide_offers_to_flag_the_proven_mines() {
    let (_, mut player) = whole_hint("last-mine");
    assert!(control(&player.play("press flag-mines; expect mines_left 1"), "flag-mines").is_none());
}

#[test]
fn the_last_slide_stays_until_its_cells_are_open_and_a_click_opens_them_even_after_flag_mode() {
    let mut player = Player::start(&["tests/positions/count.mine"]);
    let state = player.play(&format!("press flag-mode; {}", "key H;".repeat(20)));
    assert!(says(&state, "Now open the ticked cells"));
    assert!(says(&player.play("click left 8 0"), "Now open the ticked cell"));
    let opened = player.play("click left 9 0; click left 8 4; click left 9 4; expect coach null");
    assert_eq!(opened["mines_left"], state["mines_left"]);
}

#[test]
fn a_guess_is_never_a_mine_that_the_player_has_opened() {
    let mut player = on_board("*.....");
    let hinted = player.look("click left 0 0; key ctrl+Z; key H");
    assert!(says(&hinted.state, "Time to guess") && hinted.cell(5, 0) != hinted.cell(1, 0));
    assert!(hinted.cell(0, 0) == hinted.cell(1, 0));
}

#[test]
fn only_the_hint_that_costs_the_record_says_so() {
    let mut player = Player::start(&["--seed", "1"]);
    let bar = [10, 600, 700, 68];
    let first = player.look("click left 4 4; key H");
    let second = player.look("key Escape; key H");
    assert!(first.state["coach"] == second.state["coach"] && first.area(bar) != second.area(bar));
}

#[test]
fn the_odds_tint_only_the_cells_beside_numbers() {
    let mut player = on_board(".*.....*..");
    let (plain, odds) = (player.look("click left 0 0"), player.look("key O"));
    assert_eq!((1..10).filter(|&column| odds.cell(column, 0) != plain.cell(column, 0)).collect::<Vec<_>>(), [1]);
}

#[test]
fn a_first_click_that_hit_a_mine_is_never_called_safe() {
    let mut player = on_board("*.....");
    let untouched = player.look("").cell(0, 0);
    let hinted = player.look("click left 0 0; key ctrl+Z; key H");
    assert!(!says(&hinted.state, "ticked cell") && says(&hinted.state, "Time to guess"), "{}", hinted.state);
    assert_eq!(player.look("key Escape").cell(0, 0), untouched);
}

#[test]
fn what_the_coach_says_follows_the_flags_and_the_language() {
    let mut player = on_board(".*..*.");
    assert!(says(&player.play("click left 0 0; click left 2 0; click right 3 0; key H"), "flags is wrong"));
    assert!(says(&player.play("click right 3 0"), "There’s a safe cell"));
    assert!(!says(&player.play("key H; key H; key H"), "wrong"));
    assert!(says(&player.play("click right 3 0"), "Your flag there is wrong"));
    assert!(says(
        &player.play("click left 1 0; key F10; press group-language; press language-zh-tw; press close"),
        "雷"
    ));
}

#[test]
fn the_tip_and_the_help_follow_the_setting_for_chords() {
    let shots = [true, false].map(|chords| {
        let home = Home::with_settings(&format!("left_click_chords = {chords}"));
        let mut player = home.start(&SMALL);
        let tip = player.look("click left 6 0; click right 0 0").area([200, 600, 560, 20]);
        (tip, player.look("key F1").area([200, 200, 300, 300]))
    });
    assert!(shots[0].0 != shots[1].0 && shots[0].1 != shots[1].1);
}

#[test]
fn a_replays_mark_is_not_shown_in_the_zoom_of_the_one_before() {
    let mut player = Player::start(&["--mode", "classic", "--level", "intermediate", "--seed", "7"]);
    player.play("resize 600 420; click left 4 4; wait 3000; click left 14 14; wait 5000; click left 0 15; wait 1500");
    let whole = player.play("click left 8 8; wait 4000; click left 12 13; wait 2000; key R")["board_px"].clone();
    assert_ne!(player.play("key N; wait 700")["board_px"], whole);
    assert_eq!(player.play("key N; wait 700")["board_px"], whole);
}
