//! A real window on a virtual X server, played with a real pointer and keyboard.
#![cfg(target_os = "linux")]

use crate::home::Home;
use crate::player::{Player, SMALL, cell_px};
use crate::x11::{Desktop, eventually};

/// Waits until the settings file has this `line`.
#[track_caller]
fn await_setting(home: &Home, line: &str) {
    let has_line = |text: String| text.lines().any(|written| written == line);
    eventually(|| std::fs::read_to_string(home.path("settings.toml")).is_ok_and(has_line).then_some(()));
}

#[test]
fn a_real_pointer_loses_in_a_window_and_wins_in_fullscreen() {
    let desktop = Desktop::start();
    let home = Home::new();
    let (_game, window) = desktop.game(&home, &SMALL);
    let click = |size: &str, cells: &[(i64, i64)], status| {
        desktop.await_size(&window, &size.replace(' ', "x"));
        let state = Player::start(&SMALL).play(&format!("resize {size}"));
        let clicks = cells.iter().map(|&(column, row)| {
            let [x, y, side, _] = cell_px(&state, column, row);
            format!("mousemove --window {window} {} {} click 1", x + side / 2, y + side / 2)
        });
        // While the window manager holds a click back, the X server gives later ones the pointer's last place.
        // On a busy machine a cell can so be missed, and clicking an open one again does no harm.
        let clicks = clicks.collect::<Vec<_>>().join(" ");
        eventually(|| {
            desktop.xdotool(&clicks);
            desktop.shows(status).then_some(())
        });
    };

    desktop.xdotool(&format!("windowsize {window} 800 500"));
    click("800 500", &[(6, 0), (2, 2)], [150, 0, 16]);

    desktop.xdotool("key F2 F11");
    click("1280 800", &[(6, 0), (0, 2), (1, 0), (2, 1)], [200, 200, 0]);
}

/// Keys are sent by their codes, as a keyboard sends them: 10 is the US keyboard's 1, 43 its H and 88 the keypad's 2.
#[test]
fn keys_work_on_any_layout() {
    let desktop = Desktop::start();
    // Each case ends in a move, after which the game is resumed to see what the keys have done.
    for (layout, keys, outcome) in [
        ("us", "super+11 alt+11 50+11 88", "expect mines 10"),
        ("cz", "11 10", "expect mines 40"),
        ("cz", "11 50+10", "expect mines 10"),
        ("fr", "12", "expect mines 99"),
        ("ru", "11 58", "expect mines 40; expect mode classic"),
        ("gr", "12 58", "expect mines 99; expect mode classic"),
        ("us", "77 88 77", "expect mines 40"),
    ] {
        desktop.run(&format!("setxkbmap {layout}"));
        let home = Home::new();
        let (game, _) = desktop.game(&home, &["--level", "beginner"]);
        desktop.xdotool(&format!("key {keys} 111 65"));
        await_setting(&home, "has_opened = true");
        drop(game);
        println!("{layout}: {keys}");
        home.start(&[]).play(outcome);
    }
}

#[test]
fn a_sign_is_known_by_what_it_types() {
    let desktop = Desktop::start();
    for (layout, sign, code) in
        [("cz", "+", "10"), ("fr", "-", "15"), ("de", "=", "50+19"), ("us", "Down", "88"), ("us", "shift+=", "50+21")]
    {
        desktop.run(&format!("setxkbmap {layout}"));
        let home = Home::with_settings(&format!("[keys]\nexpert = '{sign}'"));
        let _game = desktop.game(&home, &["--level", "beginner"]);
        desktop.xdotool(&format!("key {code}"));
        await_setting(&home, "level = \"expert\"");
    }
}

#[test]
fn the_window_comes_back_as_it_was_left_and_on_the_screen() {
    let desktop = Desktop::start();
    let home = Home::with_settings("window_width = 700\nwindow_height = 500");
    for (state, setting) in [("maximized_vert,maximized_horz", "maximised"), ("fullscreen", "fullscreen")] {
        let (game, window) = desktop.game(&home, &SMALL);
        desktop.run(&format!("wmctrl -ir {window} -b add,{state}"));
        await_setting(&home, &format!("{setting} = true"));
        let size = desktop.xdotool(&format!("getwindowgeometry {window}"));
        drop(game);

        let (_game, window) = desktop.game(&home, &SMALL);
        desktop.await_size(&window, size.rsplit(' ').next().unwrap());
        desktop.run(&format!("wmctrl -ir {window} -b remove,{state}"));
        desktop.await_size(&window, "700x500");
        await_setting(&home, &format!("{setting} = false"));
    }
    home.write("settings.toml", "maximised = true\nfullscreen = true");
    let (game, window) = desktop.game(&home, &SMALL);
    desktop.xdotool("key F11");
    eventually(|| desktop.run(&format!("xprop -id {window} _NET_WM_STATE")).contains("MAXIMIZED").then_some(()));
    await_setting(&home, "fullscreen = false");
    desktop.xdotool("key F11");
    await_setting(&home, "fullscreen = true");
    desktop.xdotool("key F11");
    await_setting(&home, "fullscreen = false");
    eventually(|| desktop.run(&format!("xprop -id {window} _NET_WM_STATE")).contains("MAXIMIZED").then_some(()));
    drop(game);
    home.write("settings.toml", "window_width = 5000\nwindow_height = 3000");
    let (_game, window) = desktop.game(&home, &SMALL);
    desktop.await_size(&window, "1264x736");
}

#[test]
fn the_window_follows_the_desktops_dpi() {
    let desktop = Desktop::start();
    desktop.run("xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 144'");
    let home = Home::with_settings("window_width = 640\nwindow_height = 440");
    let (_game, window) = desktop.game(&home, &SMALL);
    desktop.await_size(&window, "960x660");
    desktop.xdotool(&format!("windowsize {window} 1200 690"));
    await_setting(&home, "window_width = 800");
}

#[test]
fn the_clock_runs_on_while_the_process_is_stalled() {
    let (desktop, home) = (Desktop::start(), Home::new());
    let (game, _) = desktop.game(&home, &["--level", "expert", "--mode", "classic"]);
    desktop.xdotool("key Up space");
    await_setting(&home, "has_opened = true");
    desktop.run(&format!("kill -STOP {0}; sleep 5; kill -CONT {0}", game.0.id()));
    drop(game);
    let elapsed_ms = home.start(&[]).play("")["elapsed_ms"].as_u64().unwrap();
    assert!(elapsed_ms >= 5000, "{elapsed_ms}");
}

#[test]
fn a_game_that_is_taken_up_at_the_start_waits_for_its_player() {
    let (desktop, daily) = (Desktop::start(), ["--daily", "2026-03-02"]);
    for options in [&[][..], &daily] {
        let home = Home::new();
        home.start(&daily).play("click left 4 4; wait 700");
        drop(desktop.game(&home, options));
        home.start(&[]).play("expect paused true; expect elapsed_ms 700");
    }
}
