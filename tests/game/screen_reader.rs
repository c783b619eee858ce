//! A real window, played through the accessibility tree.
#![cfg(target_os = "linux")]

use std::process::Command;

use crate::home::Home;
use crate::player::text;
use crate::x11::Desktop;

#[test]
fn by_ear_the_way_leads_through_the_lesson_to_a_win_a_loss_and_a_setting() {
    let (desktop, home, runtime) = (Desktop::start(), Home::new(), Home::new());
    let mut listener = Command::new("dbus-run-session");
    listener.args(["/usr/bin/python3", "tests/by_ear.py", env!("CARGO_BIN_EXE_minesweeper"), text(home.0.path())]);
    listener.envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, runtime.0.path())));
    listener.envs([("DISPLAY", desktop.display.as_str()), ("GSETTINGS_BACKEND", "memory"), ("LC_ALL", "C.UTF-8")]);
    let output = listener.env_remove("WAYLAND_DISPLAY").env_remove("LANGUAGE").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
    assert!(std::fs::read_to_string(home.path("settings.toml")).unwrap().contains("question_marks = true"));
}
