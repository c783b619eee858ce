//! A real window on a virtual X server, played with a real pointer.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::player::{Player, SMALL, cell_px, program, text};

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // SIGTERM lets the X server remove its socket.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    _window_manager: Running,
    _server: Running,
    folder: TempDir,
}

#[track_caller]
fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Desktop {
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24", "-fbdir", text(folder.path())])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("this test needs Xvfb, openbox and xdotool; `make test` installs them");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (server, display, ready) = (Running(server), format!(":{number}"), folder.path().join("ready"));
        let mut openbox = Command::new("openbox");
        openbox.args(["--startup", &format!("touch {}", ready.display())]).env("DISPLAY", &display);
        let window_manager =
            Running(openbox.env("HOME", folder.path()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        eventually(|| ready.exists().then_some(()));
        Self { display, _window_manager: window_manager, _server: server, folder }
    }

    fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    fn shows(&self, [red, green, blue]: [u8; 3]) -> bool {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        dump.as_rchunks::<4>().1.iter().filter(|pixel| pixel[..3] == [blue, green, red]).count() > 1000
    }
}

#[test]
fn a_real_pointer_loses_in_a_window_and_wins_in_fullscreen() {
    let desktop = Desktop::start();
    let mut command = program(&SMALL);
    command.args(["--data-dir", text(desktop.folder.path())]).env("DISPLAY", &desktop.display);
    let _game = Running(command.spawn().unwrap());
    eventually(|| desktop.shows([100, 100, 16]).then_some(()));
    let window = eventually(|| Some(desktop.xdotool("getactivewindow")).filter(|id| !id.is_empty()));
    let click = |size: &str, cells: &[(i64, i64)], status| {
        let geometry = format!("Geometry: {}", size.replace(' ', "x"));
        eventually(|| desktop.xdotool(&format!("getwindowgeometry {window}")).contains(&geometry).then_some(()));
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
