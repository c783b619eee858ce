//! No slip costs a game: going back, continuing, and practice.

use serde_json::{Value, json};

use crate::home::{Home, game, notice, seeded_win};
use crate::player::{Player, SMALL, WIN, control, run, text};

const SEEDED: [&str; 2] = ["--seed", "1"];
const BEGIN: &str = "click left 4 4; wait 1200; click right 0 0";
/// Two safe cells are covered, in the last column but one.
const POSITION: &str = "5x2x3\n1F2HH\n112HH\n";

fn offers_way_back(state: &Value) -> bool {
    control(state, "back-to-game").is_some()
}

#[test]
fn a_game_that_is_replaced_by_any_route_comes_back_whole() {
    let home = Home::new();
    let mut player = home.start(&SEEDED);
    let before = player.play(BEGIN);
    assert!(!offers_way_back(&before));
    let dropped = format!("drop {}", SMALL[1]);
    let routes = [
        "key 1",
        "key 2; key 3",
        "key F2; key F2",
        "press face",
        "key N; key Return",
        "key ctrl+C; key ctrl+V",
        "key shift+F2",
        &dropped,
        "key F1; key F2",
    ];
    for (route, way_back) in routes.into_iter().zip(["press back-to-game", "key ctrl+Z"].into_iter().cycle()) {
        player.play(&format!("{route}; wait 500; expect elapsed_ms 0"));
        assert_eq!(home.games().len(), 1, "{route}");
        let after = player.play(&format!("{way_back}; expect paused false; expect can_set_record true"));
        assert_eq!((game(&after), offers_way_back(&after), home.games().len()), (game(&before), false, 0), "{route}");
    }
    player.play("key F2; expect mines 10");
}

#[test]
fn the_way_back_outlasts_a_restart_a_kill_and_a_board_option() {
    let home = Home::new();
    let before = home.start(&SEEDED).play(BEGIN);
    home.start(&["--level", "expert"]).play("expect mines 99");
    let mut player = home.start(&[]);
    player.play("expect mines 99; key 2");
    player.child.kill().unwrap();
    drop(player);
    assert_eq!(game(&home.start(&[]).play("expect mines 40; press back-to-game")), game(&before));
    home.start(&[]).play(&format!("click right 0 0; {}", seeded_win("1", 100)));
    assert_eq!((home.games(), &home.stats()[0]["streak"]), (vec!["won 1300 resumed".into()], &json!(1)));
}

#[test]
fn the_way_back_is_offered_only_while_the_new_board_is_untouched() {
    let mut player = Player::start(&SEEDED);
    assert!(!offers_way_back(&player.play(&format!("{BEGIN}; key F2; click right 1 1"))));
    assert!(offers_way_back(&player.play("key ctrl+Z; expect remaining 71")));
    assert!(!offers_way_back(&player.play("click left 1 1; key ctrl+Z; key ctrl+Z; expect remaining 71")));
    assert!(!offers_way_back(&Player::start(&SMALL).play(&format!("{WIN}; key F2"))));
}

#[test]
fn an_abandoned_game_is_continued_from_the_history_by_one_window_at_a_time() {
    let home = Home::new();
    let mut player = home.start(&SEEDED);
    let first = player.play(BEGIN);
    let second = player.play("key F2; click left 2 2; wait 70");
    let id = &home.history()[0]["id"];
    assert_eq!(
        game(&player.play(&format!("key S; press all-games; press continue-{id}; expect screen game"))),
        game(&first)
    );
    assert_eq!(home.games(), ["abandoned 70 paused"]);
    let refused = home.start(&[]).play(&format!("key S; press all-games; press continue-{id}; expect screen history"));
    assert!(notice(&refused).contains("another window"), "{refused}");
    assert_eq!(game(&player.play("press back-to-game")), game(&second));
    let state =
        player.play(&format!("key S; press all-games; press game-{id}; press continue; expect can_set_record true"));
    assert_eq!(game(&state), game(&first));
}

#[test]
fn a_hint_in_the_viewer_counts_against_a_game_that_is_then_continued() {
    let home = Home::new();
    let mut player = home.start(&SEEDED);
    player.play(&format!("{BEGIN}; key F2"));
    let id = &home.history()[0]["id"];
    player.play(&format!(
        "key S; press all-games; press game-{id}; key End; key H; key Escape; expect coach null; expect screen viewer; key Escape; press continue-{id}; expect can_set_record false"
    ));
}

#[test]
fn practice_leaves_the_real_game_waiting() {
    let home = Home::new();
    let position = home.write("a.mine", POSITION);
    let mut player = home.start(&SMALL);
    player.play(&format!("{WIN}; key F2"));
    let before = player.play("click left 6 0; wait 800");
    let id = &home.history()[0]["id"];
    for practice in
        [format!("drop {}", position.display()), format!("key S; press all-games; press game-{id}; press play-on")]
    {
        player.play(&format!(
            "{practice}; expect screen game; wait 9000; click right 4 1; key shift+F2; click right 4 0"
        ));
        assert_eq!(home.games(), ["won 0"]);
        assert_eq!(game(&player.play("press back-to-game")), game(&before));
    }
    drop(player);
    home.start(&[text(&position)]).play("expect mines 3");
    assert_eq!((game(&home.start(&[]).play("")), home.games().len()), (game(&before), 1));
    let practised = home.start(&[text(&position)]).play("click right 4 0");
    let mut player = home.start(&[]);
    assert_eq!((game(&player.play("")), home.games().len()), (game(&practised), 1));
    assert_eq!(game(&player.play("press back-to-game")), game(&before));
}

#[test]
fn practice_counts_only_the_players_own_clicks_and_time_and_can_be_repeated() {
    let home = Home::with_settings("details = true");
    let mut player = home.start(&SMALL);
    player.play("click left 6 0; wait 5000; click left 0 2; wait 5000; click left 0 0; key R; key End");
    let start = player.play("press play-on; expect elapsed_ms 0; key ctrl+Z");
    assert_eq!(start["remaining"], 2);
    for _ in 0..2 {
        let won = player.play("wait 250; click left 1 0; click left 2 1; expect elapsed_ms 250");
        let details = player.play("press menu; press details");
        player.play("key Escape");
        let result = [(&won, "result"), (&details, "measures")]
            .map(|(state, id)| control(state, id).unwrap()["label"].as_str().unwrap())
            .join(" ");
        assert!(["Practice solved", "(3BV) 2 ", "Clicks 2+0+0"].iter().all(|part| result.contains(part)), "{result}");
        assert_eq!(game(&player.play("key shift+F2")), game(&start));
    }
}

#[test]
fn a_position_is_repeated_as_that_position() {
    let home = Home::new();
    let mut player = Player::start(&[text(&home.write("a.mine", POSITION))]);
    let start = player.play("expect can_set_record false");
    assert_eq!(game(&player.play("wait 40; click right 4 0; key shift+F2")), game(&start));
}

#[test]
fn a_loss_that_is_studied_and_left_stays_the_loss_that_it_was() {
    let home = Home::new();
    let mut player = home.start(&SMALL);
    let studied = player.play("click left 6 0; wait 300; click left 0 0; press undo; wait 999; key H; click left 0 2");
    drop(player);
    assert_eq!(home.games(), ["lost 300"]);
    let mut player = home.start(&[]);
    assert_eq!(game(&player.play("")), game(&studied));
    player.play("key F2");
    let out = home.path("loss.evf");
    home.run(&["export", "--last", text(&out)]).json();
    let exported = &run(&["review", "--json", text(&out)], "").json()[0];
    assert_eq!(
        (home.games(), &exported["result"], &exported["time_ms"]),
        (vec!["lost 300".into()], &json!("lost"), &json!(300))
    );
    player.play(&format!("press back-to-game; {WIN}"));
    assert_eq!(home.games(), ["won 1299 resumed assisted"]);
}

#[test]
fn a_loss_that_was_played_on_can_be_continued_from_the_history_and_once_deleted_stays_so() {
    let home = Home::new();
    let mut player = home.start(&SMALL);
    let studied = player.play("click left 6 0; click left 0 0; key ctrl+Z; wait 50; click left 0 2");
    assert_eq!(game(&player.play("key F2; click left 6 0; key S; press all-games; press continue-1")), game(&studied));
    player.play("key S; press all-games; press delete-1; press confirm; key Escape; click right 0 0");
    assert!(home.games().iter().all(|game| !game.starts_with("lost")));
    drop(player);
    home.start(&[]).play("expect remaining 2");
}

#[test]
fn undo_goes_back_from_a_game_that_was_continued_by_mistake() {
    let home = Home::new();
    let mut player = home.start(&SEEDED);
    let mine = player.play(&format!("{BEGIN}; key F2; click left 2 2; wait 70"));
    assert_eq!(game(&player.play("key S; press all-games; press continue-1; key ctrl+Z")), game(&mine));
    assert_eq!(home.history()[0]["can_set_record"], true);
}

#[test]
fn practice_costs_a_game_its_record_only_once_it_has_shown_something() {
    for (steps, can_set_record) in [("", true), ("key H", false)] {
        let home = Home::new();
        let mut player = home.start(&SEEDED);
        player.play(&format!("{BEGIN}; key F2; key S; press all-games; press game-1; key End; press play-on; {steps}"));
        let state = player.play("key S; press all-games; press continue-1; click right 0 0");
        assert_eq!(state["can_set_record"], can_set_record);
    }
}

#[test]
fn a_game_that_waits_behind_practice_keeps_its_clock() {
    let home = Home::new();
    let position = home.write("a.mine", POSITION);
    home.start(&SEEDED).play(&format!("click left 4 4; wait 4000; drop {}", position.display()));
    home.start(&[]).play("expect mines 10; expect elapsed_ms 4000");
}

#[test]
fn a_second_undo_straight_after_going_back_leaves_the_game_alone() {
    let mut player = Player::start(&SEEDED);
    player.play(&format!("{BEGIN}; key 2; key 3; key ctrl+Z; wait 200; key ctrl+Z; expect mines_left 9"));
    player.play("wait 2000; key ctrl+Z; expect mines_left 10");
}
