//! The settings file.

use crate::home::{Home, notice};
use crate::player::SMALL;

#[test]
fn settings_are_read_as_people_type_them() {
    let home = Home::with_settings(
        "Version = '1'\nWindow-Width\u{a0}= '1200'\nFULLSCREEN = 'False'\nlevel = ' 12X7/9 '\nmode = 'No Guess'",
    );
    assert_eq!(home.start(&[]).look("expect notice null; expect mines 9; expect fullscreen false").width, 1200);
}

#[test]
fn a_mistyped_setting_is_named_and_the_others_apply() {
    for (typo, named) in [
        ("mdoe = 'classic'", "`mdoe` is no setting"),
        ("mode = 'hard'", "`mode` must be one of"),
        ("mode = classic", "`mode = classic`"),
    ] {
        let home = Home::with_settings(&format!("\u{feff}# mine\r\n{typo}\r\nLevel = 'EXPERT'  # fast\r\n"));
        let state = home.start(&[]).play("expect mines 99; expect mode no-guess; key 2");
        assert!(state["notice"].as_str().unwrap().contains(&format!("line 2: {named}")), "{state}");
        let saved = String::from_utf8(home.read("settings.toml")).unwrap();
        assert!(saved.contains(typo) && saved.contains("# mine") && saved.contains("  # fast"), "{saved}");
        assert_eq!(saved.contains("Level = \"intermediate\""), typo.contains('\''));
    }
}

#[test]
fn a_damaged_or_newer_settings_file_is_named_and_left_as_it_is() {
    for (bytes, cause) in [
        (&b"version = 2\nlevel = 'expert'"[..], "newer version"),
        (&[0, 159, 146, 150], "damaged"),
        (b"level = [[", "line 1"),
    ] {
        let home = Home::new();
        home.write("settings.toml", bytes);
        let state = home.start(&SMALL).play("key 2; key S");
        assert!(notice(&state).contains(cause) && notice(&state).contains("settings.toml"), "{state}");
        assert_eq!(home.read("settings.toml"), bytes);
    }
}

#[test]
fn an_edited_level_applies_at_the_next_start_unless_a_game_is_under_way() {
    let home = Home::new();
    home.start(&[]).play("expect mines 10");
    home.write("settings.toml", "level = 'expert'\nmode = 'classic'");
    home.start(&[]).play("expect mines 99; expect mode classic; click left 3 3");
    home.write("settings.toml", "level = 'intermediate'");
    home.start(&[]).play("expect mines 99; key F2; expect mines 40");
}

#[test]
#[cfg(unix)]
fn saving_keeps_the_permissions() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    let mode = |name| fs::metadata(home.path(name)).unwrap().permissions().mode() & 0o777;
    home.start(&[]).play("");
    home.write("ordinary", "");
    assert_eq!(mode("settings.toml"), mode("ordinary"));
    fs::set_permissions(home.path("settings.toml"), fs::Permissions::from_mode(0o640)).unwrap();
    home.start(&[]).play("key 3");
    assert!(String::from_utf8(home.read("settings.toml")).unwrap().contains("= \"expert\""));
    assert_eq!(mode("settings.toml"), 0o640);
}
