//! Cell sizes, live counters, the viewer's analysis, and redrawing.

use serde_json::Value;

use crate::home::Home;
use crate::player::{Player, SMALL, WIN, board_px, control};

fn label<'s>(state: &'s Value, id: &str) -> &'s str {
    control(state, id).expect(id)["label"].as_str().unwrap()
}

#[test]
fn a_fixed_cell_holds_on_every_level_under_the_clock() {
    for (settings, side) in [("cell_size = 16", 16), ("cell_size = '20'\nscale = 150\nlive_counters = true", 30)] {
        let home = Home::with_settings(settings);
        let mut player = home.start(&["--mode", "classic", "--seed", "1"]);
        player.play("expect notice null; resize 1920 1080");
        for (steps, columns) in
            [("key 1", 9), ("key 2", 16), ("key 3", 30), ("click left 4 4; key H; key H; key 0", 30)]
        {
            let [x, y, width, _] = board_px(&player.play(steps));
            assert!((width, 2 * x + width) == (columns * side, 1920) && y < 160, "{steps}: {x} {y} {width}");
        }
    }
    let crowded = Home::with_settings("cell_size = 48");
    let state = crowded.start(&["--level", "expert"]).play("");
    assert!(board_px(&state)[2] == 30 * 48 && control(&state, "minimap").is_some());
}

#[test]
fn the_window_fits_itself_to_the_board() {
    let home = Home::with_settings("cell_size = 48\nfit_window = true");
    let mut player = home.start(&[]);
    for (key, columns) in [("3", 30), ("2", 16)] {
        let shot = player.look(&format!("key {key}; wait 1"));
        let [x, _, width, _] = board_px(&shot.state);
        assert!(width == columns * 48 && x < 20 && shot.width == 2 * x + width, "{x} {width} {}", shot.width);
    }
}

#[test]
fn live_counters_keep_3bv_for_the_end_and_a_loss_has_its_estimate() {
    let home = Home::with_settings("live_counters = true");
    let mut player = home.start(&SMALL);
    let state = player.play("click left 6 0; wait 2000; click right 2 2");
    assert!(
        label(&state, "live-counters").contains("Right 1 · Chords 0 · Clicks/s 1.00")
            && label(&state, "live-counters").contains("3BV –")
    );
    let state = player.play("click left 0 0");
    assert!(
        label(&state, "live-counters").contains("3BV 1/4")
            && label(&player.play("press menu; press details"), "measures").contains("Full time 8.00 s")
    );
    assert!(control(&Player::start(&SMALL).play(""), "live-counters").is_none());
    let expert = Home::with_settings("details = true");
    let state = expert.start(&SMALL).play("click left 6 0; wait 2000; click left 0 0; wait 700");
    assert!(state["controls"].to_string().contains("3BV 1/4"), "{state}");
}

#[test]
fn live_counters_push_a_board_aside_rather_than_crop_it() {
    let home = Home::with_settings("live_counters = true\ncell_size = 24");
    let left_and_right = |level| {
        let state = home.start(&["--level", level]).play("");
        let [x, width] = [0, 2].map(|index| state["board_px"][index].as_i64().unwrap());
        (x, 960 - x - width)
    };
    assert_eq!([left_and_right("beginner"), left_and_right("expert")], [(372, 372), (159, 81)]);
}

#[test]
fn a_link_to_a_game_under_way_shows_its_mines_and_so_costs_the_record() {
    Player::start(&["--seed", "1"]).play(
        "click left 4 4; key C; expect can_set_record true; press copy-link; key Escape; expect can_set_record false",
    );
}

#[test]
fn the_analysis_follows_the_replay() {
    let home = Home::with_settings("details = true");
    let mut player = home.start(&SMALL);
    let game = "click left 6 0; wait 3000; click left 6 0; click left 0 2; wait 1000; click left 1 0; click left 2 1";
    assert!(control(&player.play(&format!("{game}; key R; key Space")), "part-time").is_none());
    let state = player.play("press analysis");
    assert!(label(&state, "finding-1").contains("pause"));
    assert!(label(&player.play("press part-time"), "time-split").starts_with("Moving the mouse 0.0 s"));
    assert!(
        label(&player.play("press part-pace; key Right"), "pace").contains("Full time 6.0 s")
            && label(&player.play(""), "pace").contains("IOE 0.67")
    );
    let end = player.play("press zini-path; key End");
    assert_eq!([label(&end, "played-clicks"), label(&end, "zini-clicks")], ["Your clicks: 5", "Ideal clicks: 4"]);
    let plain = player.look("press zini-path; key Home; key Right");
    assert_ne!(plain.cell(2, 0), player.look("key O").cell(2, 0));
    assert_ne!(player.look("key O; key End; press trail").cell(6, 0), player.look("press waste").cell(6, 0));
    drop(player);
    assert!(control(&home.start(&[]).play("key S; press all-games; press game-1"), "part-time").is_some());
}

#[test]
fn the_analysis_of_a_game_that_is_then_continued_is_help() {
    let home = Home::with_settings("analysis = true");
    let mut player = home.start(&["--seed", "1"]);
    let state = player.play("click left 4 4; wait 5000; key F2; key S; press all-games; press game-1");
    assert!(control(&state, "part-time").is_none());
    player.play("press analysis; press continue; expect can_set_record false");
}

#[test]
fn a_frame_that_was_drawn_in_parts_equals_one_that_was_drawn_whole() {
    for board in [&["--level", "expert"][..], &["--size", "300x200", "--mines", "7000"]] {
        let mut player = Player::start(&[board, &["--seed", "1"]].concat());
        for steps in [
            "click left 8 8; wait 30; wait 60",
            "wait 900; click right 0 0; down left 29 15; move 28 15",
            "up left px 1 1; key 0; key Left; key Space; key H; key H; key H",
            "key Escape; key O; key O; key F10; press group-speed; press live-counters; key Escape",
            "click left 1 1; click left 2 1; click left 3 1; click left 4 1; click left 5 1; click left 20 14; wait 200",
            "key S; key Escape; key R; wait 100",
        ] {
            let in_parts = player.look(steps);
            let whole = player.look("resize 961 680; resize 960 680");
            assert!(in_parts.pixels == whole.pixels, "{board:?} {steps}");
        }
    }
}

#[test]
fn the_viewer_keeps_the_cell_size_where_the_whole_board_fits() {
    let home = Home::with_settings("cell_size = 30");
    let loss: String = (0..30).map(|column| format!("click left {column} 0; ")).collect();
    let state = home.start(&["--level", "expert", "--seed", "1"]).play(&format!("{loss}key R; expect screen viewer"));
    assert!(board_px(&state)[2] < 30 * 30 && control(&state, "minimap").is_none());
    let state =
        Home::with_settings("cell_size = 20").start(&SMALL).play(&format!("{WIN}; key R; expect screen viewer"));
    assert_eq!(state["board_px"][2], 7 * 20);
}
