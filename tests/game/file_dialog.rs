//! Exporting on desktops whose file dialog is missing, broken or cancelled.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

use crate::home::Home;
use crate::player::{program, text};
use crate::x11::{Desktop, Running, eventually};

const REPLAY: &str = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n\
    0.00 lc (1 1)\n0.10 lr (1 1)\n1.00 lc (33 1)\n1.10 lr (33 1)\n";

/// Starts a session bus whose only service is the portal, with no back end. Returns its address too.
fn bare_bus(home: &Home) -> (Running, String) {
    let service = "org.freedesktop.portal.Desktop.service";
    let installed = fs::read(format!("/usr/share/dbus-1/services/{service}"));
    home.write(service, installed.expect("this test needs xdg-desktop-portal; `make test` installs it"));
    let folder = text(home.0.path());
    let config = format!(
        "<busconfig><type>session</type><listen>unix:dir={folder}</listen><servicedir>{folder}</servicedir>\
         <policy context='default'><allow send_destination='*'/><allow receive_sender='*'/><allow own='*'/></policy>\
         </busconfig>"
    );
    let mut daemon = Command::new("dbus-daemon");
    daemon.args(["--nofork", "--print-address", "--config-file", text(&home.write("bus.conf", config))]);
    daemon.envs(["HOME", "XDG_RUNTIME_DIR", "XDG_DESKTOP_PORTAL_DIR"].map(|name| (name, folder)));
    let mut bus = Running(daemon.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let address = BufReader::new(bus.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (bus, address)
}

/// Presses Export until `is_done`, where `zenity` is this shell script or is missing.
fn export_until(zenity: Option<&str>, is_done: impl Fn(&Home) -> bool) -> Home {
    let (desktop, home) = (Desktop::start(), Home::new());
    let (_bus, address) = bare_bus(&home);
    symlink(desktop.run("command -v dbus-send"), home.path("dbus-send")).unwrap();
    if let Some(script) = zenity {
        let path = home.write("zenity", format!("#!/bin/sh\ncd \"$PATH\"\n{script}"));
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let (folder, replay) = (text(home.0.path()), home.write("game.rawvf", REPLAY));
    let mut command = program(&[text(&replay), "--script", "-", "--data-dir", folder]);
    command.env("DISPLAY", &desktop.display).env("DBUS_SESSION_BUS_ADDRESS", address).env("PATH", folder);
    let mut game = Running(command.stdin(Stdio::piped()).spawn().unwrap());
    eventually(|| {
        writeln!(game.0.stdin.as_mut().unwrap(), "wait 1000\npress export").unwrap();
        std::thread::sleep(std::time::Duration::from_millis(200));
        is_done(&home).then_some(())
    });
    home
}

fn is_saved_beside_the_games(home: &Home) -> bool {
    fs::read_dir(home.path("exports")).is_ok_and(|mut files| files.next().is_some())
}

#[test]
fn with_no_dialog_that_works_an_export_is_saved_beside_the_games() {
    for zenity in [None, Some("exit 255"), Some("kill -KILL $$")] {
        export_until(zenity, is_saved_beside_the_games);
    }
}

#[test]
fn zenity_stands_in_for_a_portal_without_a_dialog() {
    let home = export_until(Some("echo \"$PWD/chosen.evf\""), |home| home.path("chosen.evf").exists());
    assert!(!is_saved_beside_the_games(&home));
}

#[test]
fn a_dialog_that_is_cancelled_saves_nothing() {
    // A dialog opens only when the answer of the last has been dealt with.
    let has_opened_thrice = |home: &Home| fs::read(home.path("opened")).is_ok_and(|lines| lines.len() >= 3);
    assert!(!is_saved_beside_the_games(&export_until(Some("echo >> opened; exit 1"), has_opened_thrice)));
}
