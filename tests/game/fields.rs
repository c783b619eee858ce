//! Editing in the three kinds of text field.

use crate::home::Home;
use crate::home::label;
use crate::player::{Player, SMALL, WIN, control, rect};

#[test]
fn a_number_is_edited_at_its_caret_and_an_arrow_leaves_it_at_the_edge() {
    Player::start(&["--level", "expert"]).play(
        "key N; press more-options; press width; key Home; key 1; key Right; key Delete; key Right; \
         key End; key Left; key Backspace; key 2; key Home; key Left; key Tab; key Tab; key 8; key Return; \
         expect width 13; expect height 26; expect mines 8",
    );
    Player::start(&["--level", "expert"])
        .play("key N; press more-options; press width; key End; key ctrl+A; key 8; key Return; expect width 8");
}

#[test]
fn a_paste_goes_into_the_bound_that_has_the_focus() {
    let mut player = Player::start(&SMALL);
    player.play(WIN);
    let empty = player.play("key ctrl+C; key S; press all-games; press filter-bounds; press least-3bv");
    assert_eq!(control(&empty, "apply").unwrap()["enabled"], true);
    assert!(label(&player.play("key ctrl+V"), "bounds-note").contains("whole number"));
}

#[test]
fn a_typo_in_a_code_is_mended_in_place_and_a_whole_code_replaces_it() {
    let mut player = Player::start(&SMALL);
    for (steps, is_code) in [
        ("click left 6 0; key ctrl+C; key C; key ctrl+V", true),
        ("key Left; key Left; key 7", false),
        ("key Home; key End; key Left; key Left; key Backspace", true),
        ("key Home; key 7; key Left", false),
        ("key Delete", true),
        ("key Right; key ctrl+V", true),
        ("key ctrl+Backspace", false),
    ] {
        assert_eq!(control(&player.play(steps), "play").unwrap()["enabled"], is_code, "{steps}");
    }
}

#[test]
fn a_name_is_typed_and_pasted_at_the_caret_and_stays_in_its_field() {
    let home = Home::with_settings("player = '王明'");
    let mut player = home.start(&SMALL);
    let short = player
        .look("click left 6 0; key ctrl+C; key F10; press group-speed; press player; key Left; key A; key B; key Left");
    let long = player.look(&"key ctrl+V;".repeat(20));
    let [x, y, _, height] = rect(&long.state, "player");
    assert_eq!(short.area([x - 40, y, 44, height]), long.area([x - 40, y, 44, height]));
    drop(player);
    let settings = String::from_utf8(home.read("settings.toml")).unwrap();
    let name = settings.lines().find_map(|line| line.strip_prefix("player = ")).unwrap().trim_matches('"');
    assert!(name.starts_with("王A") && name.ends_with("B明") && name.chars().count() == 100, "{name}");
}
