//! The game's screen and its ending: the controls, the result, the overlay, and what a stray click does to them.

use serde_json::Value;

use crate::home::{Home, clicks, generated, label, seeded_win};
use crate::player::{Player, SMALL, WIN, board_px, control, middle, rect};

fn overlap([x, y, width, height]: [i64; 4], [left, top, across, down]: [i64; 4]) -> bool {
    x < left + across && left < x + width && y < top + down && top < y + height
}

fn ids(state: &Value) -> Vec<&str> {
    state["controls"].as_array().unwrap().iter().map(|control| control["id"].as_str().unwrap()).collect()
}

#[test]
fn the_game_has_at_most_ten_controls_and_new_game_at_most_eleven() {
    let mut player = Player::start(&SMALL);
    let start = ["choose-board", "face", "daily", "practice", "history", "menu", "pause", "hint", "flag-mode"];
    assert!(start.iter().all(|id| control(&player.play(""), id).is_some()));
    for steps in
        ["click left 6 0", "key P", "key P; key H", "key H; key H", "key F2", "click left 6 0; click left 2 2", "key H"]
    {
        let state = player.play(steps);
        assert!(ids(&state).len() <= 10, "{steps}: {:?}", ids(&state));
    }
    assert!(ids(&player.play(&format!("key F2; {WIN}"))).len() <= 10);
    let choice = player.play("key 1; key N");
    assert!(ids(&choice).len() <= 11 && control(&choice, "width").is_none(), "{:?}", ids(&choice));
    assert!(control(&player.play("press more-options"), "width").is_some());
}

#[test]
fn a_result_is_in_plain_words_and_the_measures_wait_until_they_are_asked_for() {
    let home = Home::new();
    let first = home.start(&["--seed", "1"]).play(&seeded_win("1", 754_000));
    assert!(label(&first, "result").starts_with("You win! · 12:34.00 · First win on Beginner!"), "{first}");
    let mut player = home.start(&["--seed", "2"]);
    let second = label(&player.play(&seeded_win("2", 800_000)), "result");
    assert!(
        second.contains("Your best is 12:34.00") && second.contains("2nd of your 2 wins") && !second.contains("3BV")
    );
    assert!(label(&player.play("press menu; press details"), "measures").contains("800.000 s"));
    assert!(label(&player.play("press expert-stats; press close"), "result").contains("3BV"));
    assert!(label(&player.play("press best-times"), "game-2").contains("2nd"));
    drop(player);
    let mut player = home.start(&["--seed", "3"]);
    let third = label(&player.play(&seeded_win("3", 750_000)), "result");
    assert!(third.starts_with("New record!") && third.contains("4.00 s faster"), "{third}");
    player.play("press next-level; expect mines 40");
    drop(player);
    let fourth = home.start(&["--seed", "4", "--level", "beginner"]).play(&seeded_win("4", 1000));
    assert!(control(&fourth, "next-level").is_none(), "a larger board is suggested once");
}

#[test]
fn new_game_is_in_one_place_and_the_result_is_off_the_board() {
    let expert = ["--level", "expert", "--seed", "1"];
    let board = generated(&expert);
    for size in ["600 420", "960 680", "1920 1080"] {
        let ends = [('*', "lost"), ('.', "won")].map(|(kind, phase)| {
            Player::start(&expert).play(&format!("resize {size}; {}; expect phase {phase}", clicks(&board, 900, kind)))
        });
        let small = Player::start(&SMALL).play(&format!("resize {size}; {WIN}"));
        for state in &ends {
            assert!(!overlap(rect(state, "result"), board_px(state)), "{size}");
            assert_eq!(rect(state, "new-game"), rect(&small, "new-game"));
        }
    }
}

#[test]
fn the_result_stays_through_clicks_on_the_board_and_a_proof_takes_its_place() {
    let mut player = Player::start(&SMALL);
    let bright = player.look("click left 6 0").cell(6, 0);
    let lost = player.look("click left 2 2; wait 2000; click left 0 4; click right 0 3; expect phase lost");
    assert!(label(&lost.state, "result").contains("76% cleared") && lost.cell(6, 0) != bright);
    let why = player.look("press hint");
    assert!(control(&why.state, "result").is_none() && why.cell(6, 0) == bright);
    assert!(why.cell(2, 2).contains(&[0xe0, 0x2d, 0x3c]), "the proof keeps the explosion");
    assert_eq!(player.look("key Escape").cell(6, 0), lost.cell(6, 0));
}

#[test]
fn a_plain_ending_has_no_shade_and_no_confetti() {
    let home = Home::with_settings("plain_ending = true");
    let mut player = home.start(&SMALL);
    let playing = player.look("click left 6 0");
    let won = player.look(&format!("{WIN}; wait 3000; expect phase won"));
    let beside = [0, 80, 100, 500];
    assert_eq!((won.cell(6, 0), won.area(beside)), (playing.cell(6, 0), playing.area(beside)));
}

#[test]
fn a_record_shines_brighter_than_a_win() {
    let home = Home::new();
    let colours = [("1", 1000), ("2", 2000)].map(|(seed, ms)| {
        let mut edge =
            home.start(&["--seed", seed]).look(&format!("{}; wait 5000", seeded_win(seed, ms))).area([0, 672, 960, 8]);
        edge.dedup();
        edge.len()
    });
    assert!(colours[0] > colours[1], "only a record has rays: {colours:?}");
}

#[test]
fn a_level_shows_its_best_time_and_is_played_by_a_second_click_or_by_play() {
    let home = Home::new();
    let mut player = home.start(&["--seed", "1"]);
    let none = player.look("press choose-board; expect screen new-game; expect mode no-guess");
    let best = player.look(&format!("press close; {}; press choose-board", seeded_win("1", 1000)));
    assert_ne!(none.area(rect(&none.state, "beginner")), best.area(rect(&best.state, "beginner")));
    assert_eq!(none.area(rect(&none.state, "expert")), best.area(rect(&best.state, "expert")));
    player.play(
        "press mode-classic; press expert; expect screen new-game; press play; expect mode classic; expect mines 99",
    );
    player.play("key N; press intermediate; press intermediate; expect screen game; expect mines 40");
    player.play("key N; key 2; key 0; key Return; expect width 20; expect height 16");
}

#[test]
fn the_menu_acts_on_the_game_and_offers_only_what_would_do_something() {
    let mut player = Player::start(&SMALL);
    let menu = player.play("press menu; expect screen menu");
    assert!(["undo", "watch", "details"].iter().all(|id| control(&menu, id).unwrap()["enabled"] == false));
    let before = player.play("click left px 20 300; expect screen game; wait 900; click left 6 0");
    let after =
        player.play("click left 0 2; press menu; wait 5000; press undo; expect screen game; expect paused false");
    assert_eq!((&after["rows"], &after["elapsed_ms"]), (&before["rows"], &before["elapsed_ms"]));
    assert_eq!(label(&player.play("press menu; press odds; press menu"), "odds"), "Hide the odds");
    assert_eq!(label(&Player::start(&[]).play("press menu; press odds; press menu"), "odds"), "Hide the odds");
    player.play("key F10; expect screen settings; key Escape; expect screen game");
}

#[test]
fn the_undo_key_in_the_menu_takes_back_no_move() {
    let mut player = Player::start(&["--seed", "1"]);
    player.play("click left 4 4; key F2; press menu; key ctrl+Z; key ctrl+Z; key Escape; press back-to-game; expect assisted false");
}

#[test]
fn only_the_first_win_on_a_level_is_called_that() {
    let home = Home::new();
    let told = [("no-guess", "1"), ("classic", "2")].map(|(mode, seed)| {
        let options = ["--mode", mode, "--seed", seed];
        label(&home.start(&options).play(&clicks(&generated(&options), 900, '.')), "result")
    });
    assert!(
        told[0].contains("First win on Beginner!") && told[1].contains("New best for Beginner · Classic!"),
        "{told:?}"
    );
}

#[test]
fn a_paused_board_shows_no_cell_and_a_click_goes_on_without_opening_one() {
    let mut player = Player::start(&SMALL);
    let new = player.look("");
    let before = player.play("click left 6 0");
    assert_ne!(player.look("key P").cell(0, 0), new.cell(0, 0));
    assert_eq!(player.play("click left 2 2; expect paused false")["rows"], before["rows"]);
}

#[test]
fn a_double_click_on_a_control_opens_no_cell_under_it() {
    let mut player = Player::start(&SMALL);
    player.play("click left 6 0; key P; click left 2 2; wait 120; click left 2 2; expect phase playing");
    let play = middle(&player.play("press choose-board; press intermediate"), "intermediate");
    player.play(&format!("wait 900; click left {play}; wait 120; click left {play}; press back-to-game"));
}

#[test]
fn a_click_that_was_meant_for_play_does_nothing_just_after_a_loss() {
    let mut player = Player::start(&SMALL);
    let flag_mode = middle(&player.play("click left 6 0"), "flag-mode");
    let lost = player.play(&format!("click left 2 2; wait 200; click left {flag_mode}; expect phase lost"));
    assert!(control(&lost, "result").is_some());
}

#[test]
fn with_every_flag_placed_the_tip_says_what_is_left_to_do() {
    let mut player = Player::start(&["--board", "tests/boards/small.txt"]);
    let tip = [200, 600, 560, 20];
    let one_short = player.look("click left 6 0; click right 0 0; click right 1 0; click right 0 1; click right 1 1");
    let all = player.look("click right 0 2; expect mines_left 0");
    assert_ne!(one_short.area(tip), all.area(tip));
    assert_eq!(rect(&one_short.state, "hint"), rect(&all.state, "hint"));
    assert_eq!(one_short.area(tip), player.look("click right 0 2").area(tip));
}
