//! Modifiers, and changing the keys in the window.

use serde_json::Value;

use crate::home::Home;
use crate::player::{Player, SMALL, control};

const OPEN: &str = "key F10; press group-controls; press change-keys; expect screen keys";
const CLOSE: &str = "press close; press close; expect screen game";

fn keys_of<'s>(state: &'s Value, action: &str) -> &'s str {
    control(state, &format!("key-{action}")).unwrap()["label"].as_str().unwrap()
}

fn settings(home: &Home) -> String {
    String::from_utf8(home.read("settings.toml")).unwrap()
}

#[test]
fn a_key_with_a_modifier_that_is_not_bound_does_nothing() {
    let mut player = Player::start(&SMALL);
    let each = |keys: &str| {
        let steps = keys.split(' ').flat_map(|key| ["ctrl", "alt", "shift"].map(|held| format!("key {held}+{key}")));
        steps.collect::<Vec<_>>().join(";")
    };
    let playing = player.play("click left 6 0; key Left");
    assert_eq!(player.play(&each("2 M P F Space Return F1 Escape")), playing);
    let watching = player.play("click left 2 2; key R; key End");
    assert_eq!(player.play(&each("Left Home E N Space Escape")), watching);
}

#[test]
fn a_key_is_replaced_or_added_in_the_window_and_remembered() {
    let home = Home::new();
    let mut player = home.start(&SMALL);
    let state = player.play(&format!("{OPEN}; press key-flag; key Left Shift; key H; press keys-games"));
    assert_eq!(keys_of(&state, "new-game"), "F2");
    let state = player.play("press add-key-new-game; key Mouse 4; press key-pause; key Escape; expect screen keys");
    assert_eq!([keys_of(&state, "new-game"), keys_of(&state, "pause")], ["F2 / Mouse 4", "P"]);
    assert_eq!(keys_of(&player.play("press keys-coach"), "hint"), "No key");
    let steps = "click left 6 0; click left 1 0; key Left; key F; key Mouse 4; expect remaining 30";
    player.play(&format!("{CLOSE}; {steps}"));
    drop(player);

    let mut player = home.start(&SMALL);
    player.play(&format!(
        "expect notice null; key Left; key F; expect mines_left 5; key H; expect mines_left 4; {steps}"
    ));
    let state = player.play(&format!("{OPEN}; press reset-keys"));
    assert_eq!(keys_of(&state, "flag"), "F");
    drop(player);
    assert!(!settings(&home).contains("Mouse 4"));
}

#[test]
fn changing_a_key_keeps_the_players_own_lines_and_comments() {
    let home = Home::with_settings("theme = 'dark'\n[Keys]\n# mine\nOpen = ['d', 'S']  # both\nfly = 'X'\n");
    home.start(&[]).play(&format!("{OPEN}; press key-flag; key D; press key-open; key S"));
    let saved = settings(&home);
    assert!(saved.ends_with("[Keys]\n# mine\nOpen = [\"S\"]  # both\nfly = 'X'\nflag = [\"D\"]\n"), "{saved}");
}

#[test]
fn a_spare_mouse_button_acts_at_the_pointer_and_escape_can_be_given_back() {
    let home = Home::with_settings("[keys]\nflag = 'mouse 5'\nback = 'Q'");
    let mut player = home.start(&SMALL);
    assert_eq!(player.play("move 0 0; key Mouse 5")["rows"][0], "FHHHHHH");
    player.play(&format!("{OPEN}; press keys-screens; press key-back; key Escape; key Escape; expect screen settings"));
}
