//! A virtual X server with a window manager.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::home::Home;
use crate::player::{program, text};

/// The colour of the status while a game is on.
const PLAYING: [u8; 3] = [100, 100, 16];

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // SIGTERM lets the X server remove its socket.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub display: String,
    _window_manager: Running,
    _server: Running,
    folder: TempDir,
}

#[track_caller]
pub fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> T {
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
    pub fn start() -> Self {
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

    /// Runs a program on this desktop, and returns what it prints.
    pub fn run(&self, command: &str) -> String {
        let output = Command::new("sh").args(["-c", command]).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    pub fn xdotool(&self, words: &str) -> String {
        self.run(&format!("xdotool {words}"))
    }

    /// Starts the game, and waits until its window has the focus. Returns that window's id too.
    pub fn game(&self, home: &Home, args: &[&str]) -> (Running, String) {
        let mut command = program(args);
        command.args(["--data-dir", text(home.0.path())]).env("DISPLAY", &self.display);
        let game = Running(command.spawn().unwrap());
        let window = self.window_of(&game);
        eventually(|| self.shows(PLAYING).then_some(()));
        (game, window)
    }

    /// Waits until the program's window has the focus, and returns its id.
    pub fn window_of(&self, program: &Running) -> String {
        let is_ours = |id: &String| self.xdotool(&format!("getwindowpid {id} 2>&1")) == program.0.id().to_string();
        eventually(|| Some(self.xdotool("getactivewindow")).filter(is_ours))
    }

    /// Waits until the window is of this `size`, such as `800x500`.
    #[track_caller]
    pub fn await_size(&self, window: &str, size: &str) {
        eventually(|| {
            self.xdotool(&format!("getwindowgeometry {window}")).ends_with(&format!(" {size}")).then_some(())
        });
    }

    pub fn shows(&self, [red, green, blue]: [u8; 3]) -> bool {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        dump.as_rchunks::<4>().1.iter().filter(|pixel| pixel[..3] == [blue, green, red]).count() > 1000
    }
}
