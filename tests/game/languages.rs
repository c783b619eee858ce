//! Choosing a language, and what is said in it.

use crate::home::{Home, notice};
use crate::player::{Player, SMALL, control, run};

#[test]
fn hints_and_the_window_speak_traditional_chinese() {
    let hints = run(&["hint", "--lang", "zh-tw", "--json", "-"], "5x1x2\n1H1HH").json();
    assert!(hints[0]["steps"][1]["text"].as_str().unwrap().contains("安全"));
    let state =
        Player::start(&["--lang", "zh-TW", SMALL[0], SMALL[1]]).play("click left 6 0; key H; expect notice null");
    assert!(state["coach"].as_str().unwrap().contains("安全"));
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_chinese_font_it_says_so_in_english() {
    let folder = tempfile::tempdir().unwrap();
    let (config, script) = (folder.path().join("fonts.conf"), folder.path().join("script"));
    std::fs::write(&config, format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path().display())).unwrap();
    std::fs::write(&script, "state").unwrap();
    let mut command = crate::player::program(&["--headless", "--script", script.to_str().unwrap()]);
    let output = command.env("FONTCONFIG_FILE", config).env("LC_ALL", "zh_TW.UTF-8").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("No font on this system has Chinese glyphs"));
}

#[test]
fn a_language_is_chosen_in_the_window_and_remembered() {
    let home = Home::new();
    let state = home.start(&[]).play("key F10; press group-language; press language-zh-cn");
    assert_eq!(control(&state, "language-zh-tw").unwrap()["label"], "繁體中文");
    assert_eq!(control(&home.start(&[]).play(""), "settings").unwrap()["label"], "设置");
}

#[test]
#[cfg(target_os = "linux")]
fn the_first_of_the_players_languages_that_the_game_has_is_used() {
    let home = Home::new();
    let script = home.write("script", "state");
    let mut command = crate::player::program(&["--headless", "--script", script.to_str().unwrap()]);
    let output = command.env("LANGUAGE", "xx:zh_TW").env("LC_ALL", "en_GB.UTF-8").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("設定"));
}

#[test]
fn errors_and_key_names_are_translated() {
    let home = Home::with_settings("language = 'zh_tw'\nscale = 7");
    let mut player = home.start(&[]);
    assert!(notice(&player.play("")).contains("`scale` 必須是介於 100 和 300 之間的整數"));
    for (file, cause) in [
        (home.path("1.avf"), "找不到這個檔案"),
        (home.write("2.evf", [3]), "檔案在「開頭」處中斷"),
        (home.write("3.txt", "..*\n.\n"), "但第一行有 3"),
        (home.write("4.txt", "2x1x1\n8H\n"), "不可能的局面"),
    ] {
        let told = notice(&player.play(&format!("press dismiss; drop {}", file.display()))).to_owned();
        assert!(told.contains(cause) && !told.contains(|letter| "bcdghijklmnopqrsuwyz".contains(letter)), "{told}");
    }
    let state = player.play("key F10; press group-controls; press change-keys");
    assert!(control(&state, "key-open").unwrap()["label"].as_str().unwrap().starts_with("空白鍵"));
}
