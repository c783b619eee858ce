//! Choosing a language, and what is said in it.

use crate::home::{Home, notice};
use crate::player::{Player, SMALL, control, run, text};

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
    assert!(String::from_utf8(output.stdout).unwrap().contains("No font here has Chinese"));
}

#[test]
fn a_language_is_chosen_in_the_window_and_remembered() {
    let home = Home::new();
    let state = home.start(&[]).play("key F10; press group-language; press language-zh-cn");
    assert_eq!(control(&state, "language-zh-tw").unwrap()["label"], "繁體中文");
    assert_eq!(control(&home.start(&[]).play(""), "menu").unwrap()["label"], "菜单");
}

#[test]
#[cfg(target_os = "linux")]
fn the_first_of_the_players_languages_that_the_game_has_is_used() {
    let home = Home::new();
    let script = home.write("script", "state");
    let mut command = crate::player::program(&["--headless", "--script", script.to_str().unwrap()]);
    let output = command.env("LANGUAGE", "xx:zh_TW").env("LC_ALL", "en_GB.UTF-8").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("選單"));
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
        (home.write("4.txt", "2x1x1\n9H\n"), "數字只能是 0 到 8"),
    ] {
        let told = notice(&player.play(&format!("press dismiss; drop {}", file.display()))).to_owned();
        assert!(told.contains(cause) && !told.contains(|letter| "bcdghijklmnopqrsuwyz".contains(letter)), "{told}");
    }
    let state = player.play("key F10; press group-controls; press change-keys");
    assert!(control(&state, "key-open").unwrap()["label"].as_str().unwrap().starts_with("空白鍵"));
}

/// This replay's player is 王小明, in Big5.
const IN_BIG5: &[u8] = b"Player: \xa4\xfd\xa4\x70\xa9\xfa\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n\
    0.00 lc (1 1)\n0.10 lr (1 1)\n1.00 lc (33 1)\n1.10 lr (33 1)\n";

#[test]
#[cfg(target_os = "linux")]
fn an_old_name_is_read_by_the_flag_or_else_the_setting_or_else_the_locale() {
    for (flag, setting, locale, is_big5) in [
        (&["--lang", "zh-TW"][..], "zh-CN", "C", true),
        (&["--lang", "zh-CN"], "zh-TW", "zh_TW.UTF-8", false),
        (&[], "zh-TW", "C", true),
        (&[], "en", "zh_TW.UTF-8", false),
        (&[], "system", "zh_HK.UTF-8", true),
    ] {
        let home = Home::with_settings(&format!("language = '{setting}'"));
        let replay = home.write("old.rawvf", IN_BIG5);
        let mut command =
            crate::player::program(&["review", "--json", text(&replay), "--data-dir", text(home.0.path())]);
        let review = String::from_utf8(command.args(flag).env("LC_ALL", locale).output().unwrap().stdout).unwrap();
        assert_eq!(review.contains("王小明"), is_big5, "{flag:?} {setting} {locale}: {review}");
    }
}

#[test]
fn the_window_imports_an_old_name_by_the_language_that_it_shows() {
    for (setting, steps) in [("zh-TW", ""), ("en", "key F10; press group-language; press language-zh-tw; press close")]
    {
        let (home, files) = (Home::with_settings(&format!("language = '{setting}'")), Home::new());
        files.write("old.rawvf", IN_BIG5);
        home.start(&[]).play(&format!("{steps}; drop {}; wait 100; wait 100", text(files.0.path())));
        assert_eq!(home.history()[0]["player"], "王小明", "{setting}");
    }
}
