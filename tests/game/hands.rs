//! Touchpads, touch screens, the wheel, and the optional aids.

use crate::home::Home;
use crate::player::{Player, SMALL, board_px, rect};

#[test]
fn in_flag_mode_a_click_flags_a_covered_cell_and_still_chords_on_a_number() {
    let mut player = Player::start(&SMALL);
    let flagged = player.play("click left 6 0; press flag-mode; click left 2 2; expect phase playing");
    assert_eq!(flagged["rows"][2], "HHF1000");
    assert_eq!(player.play("click left 2 3")["rows"][2], "H1F1000");
    assert_eq!(player.play("press flag-mode; click left 1 0; expect assisted false")["rows"][0], "H2H1000");
}

#[test]
fn a_tap_opens_a_long_touch_flags_and_a_slow_click_still_opens() {
    let mut player = Player::start(&SMALL);
    assert_eq!(player.play("touch down 6 0; wait 100; touch up 6 0")["remaining"], 7);
    assert_eq!(player.play("touch down 2 2; wait 600")["rows"][2], "HHF1000");
    assert_eq!(player.play("touch up 2 2; down left 1 2; wait 2000; up left 1 2")["rows"][2], "H1F1000");
}

#[test]
fn a_hold_shows_its_progress_takes_its_set_time_and_opens_in_flag_mode() {
    let home = Home::new();
    home.write("settings.toml", "hold_ms = 800");
    let mut player = home.start(&SMALL);
    let before = player.look("touch down 6 0; touch up 6 0; wait 2000");
    let (early, late) = (player.look("touch down 2 2; wait 200"), player.look("wait 400"));
    assert!(before != early && early != late);
    assert_eq!(player.play("")["rows"][2], "HHH1000");
    assert_eq!(player.play("wait 250; touch up 2 2; press flag-mode")["rows"][2], "HHF1000");
    assert_eq!(player.play("touch down 1 2; wait 900; touch up 1 2")["rows"][2], "H1F1000");
    assert_eq!(player.play("touch down 0 2; touch up 0 2")["rows"][2], "F1F1000");
}

#[test]
fn shift_moves_far_with_whatever_keys_move_the_cursor() {
    let home = Home::new();
    home.write("settings.toml", "[keys]\nleft = 'H'\ndown = 'J'\nup = 'K'\nright = 'L'");
    let state = home.start(&SMALL).play("key H; key shift+K; key shift+L; key Space");
    assert_eq!(state["rows"][0], "HHH1000");
}

#[test]
fn a_finger_pans_and_opens_nothing() {
    let mut player = Player::start(&["--size", "200x200", "--mines", "10"]);
    let [x, y, ..] = board_px(&player.play(""));
    let state = player.play("touch down px 300 300; touch move px 340 270; wait 900; touch up px 340 270");
    assert_eq!(board_px(&state)[..2], [x + 40, y - 30]);
    player.play("expect remaining 39990; expect mines_left 10");
}

#[test]
fn each_aid_changes_only_the_cells_that_it_is_about() {
    let steps = "click left 6 0; click right 2 2; click right 0 3; click right 0 4; click right 1 2; move 3 0";
    let plain = Player::start(&SMALL).look(steps);
    for (aid, changed) in [
        ("shade_neighbours", &[(2, 0), (4, 0), (2, 1), (3, 1), (4, 1)][..]),
        ("warn_of_flags", &[(1, 3), (2, 3), (1, 4)]),
        ("fade_finished", &[(3, 3)]),
    ] {
        let home = Home::with_settings(&format!("{aid} = true"));
        let shot = home.start(&SMALL).look(&format!("{steps}; expect assisted false"));
        let cells = (0..5).flat_map(|y| (0..7).map(move |x| (x, y)));
        assert_eq!(cells.filter(|&(x, y)| shot.cell(x, y) != plain.cell(x, y)).collect::<Vec<_>>(), changed, "{aid}");
    }
}

#[test]
fn a_hidden_clock_still_runs() {
    for (settings, is_shown) in [("", true), ("hide_clock = true", false)] {
        let home = Home::with_settings(settings);
        let mut player = home.start(&SMALL);
        let early = player.look("click left 6 0; wait 2000");
        assert_eq!(player.look("wait 5000; expect elapsed_ms 7000").pixels != early.pixels, is_shown);
    }
}

#[test]
fn tips_retire_for_good_once_the_player_has_done_the_thing() {
    let home = Home::new();
    let has_tip = |player: &mut Player, steps: &str| {
        let shot = player.look(steps);
        let [x, y, width, _] = rect(&shot.state, "hint");
        shot.area([x, y - 22, width, 16]).windows(2).any(|pair| pair[0] != pair[1])
    };
    let mut player = home.start(&SMALL);
    assert!(has_tip(&mut player, "click left 6 0") && has_tip(&mut player, "click right 2 2"));
    assert!(!has_tip(&mut player, "click left 2 3"));
    drop(player);
    assert!(!has_tip(&mut home.start(&["--level", "expert"]), "click left 5 5"));
}
