//! Runs the program as a player or a shell would.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

pub const SMALL: [&str; 2] = ["--board", "tests/boards/small.txt"];
/// Wins the small board.
pub const WIN: &str = "click left 6 0; click left 0 2; click left 1 0; click left 2 1";

pub fn program(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("LANGUAGE").env("LC_ALL", "C");
    command
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

pub struct Finished {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn failed(&self, status: i32, cause: &str) {
        assert!(self.status == status && self.stderr.contains(cause), "status {}: {}", self.status, self.stderr);
    }
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Finished {
    let mut child = program(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let string = |bytes| String::from_utf8(bytes).unwrap();
    Finished { status: output.status.code().unwrap(), stdout: string(output.stdout), stderr: string(output.stderr) }
}

/// A headless game, driven through a pipe.
pub struct Player {
    pub child: Child,
    output: BufReader<ChildStdout>,
}

impl Player {
    pub fn start(args: &[&str]) -> Self {
        let mut command = program(args);
        let mut child =
            command.args(["--script", "-", "--headless"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// Sends steps, separated by `;`, without waiting for them.
    pub fn send(&mut self, steps: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{}", steps.replace(';', "\n")).unwrap();
    }

    /// Plays steps, and returns the state after them.
    #[track_caller]
    pub fn play(&mut self, steps: &str) -> Value {
        self.send(&format!("{steps};state"));
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        serde_json::from_str(&line).expect("the script has ended")
    }

    #[track_caller]
    pub fn look(&mut self, steps: &str) -> Screenshot {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("shot.png");
        let state = self.play(&format!("{steps};screenshot {}", path.display()));
        let mut reader = png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        Screenshot { width: info.width.into(), height: info.height.into(), pixels: bytes.as_chunks().0.to_vec(), state }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        self.child.wait().unwrap();
    }
}

pub fn board_px(state: &Value) -> [i64; 4] {
    serde_json::from_value(state["board_px"].clone()).unwrap()
}

pub fn cell_px(state: &Value, column: i64, row: i64) -> [i64; 4] {
    let [x, y, width, _] = board_px(state);
    let side = width / state["width"].as_i64().unwrap();
    [x + column * side, y + row * side, side, side]
}

/// The control with this id, if the top screen shows it.
pub fn control<'s>(state: &'s Value, id: &str) -> Option<&'s Value> {
    state["controls"].as_array().unwrap().iter().find(|control| control["id"] == id)
}

#[track_caller]
pub fn rect(state: &Value, id: &str) -> [i64; 4] {
    serde_json::from_value(control(state, id).expect(id)["rect"].clone()).unwrap()
}

/// The middle of a control, as a script's place. It is for drags and double clicks; a plain click is `press`.
#[track_caller]
pub fn middle(state: &Value, id: &str) -> String {
    let [x, y, width, height] = rect(state, id);
    format!("px {} {}", x + width / 2, y + height / 2)
}

#[derive(PartialEq)]
pub struct Screenshot {
    pub width: i64,
    pub height: i64,
    pub pixels: Vec<[u8; 3]>,
    pub state: Value,
}

impl Screenshot {
    pub fn area(&self, [x, y, width, height]: [i64; 4]) -> Vec<[u8; 3]> {
        (y..y + height).flat_map(|y| (x..x + width).map(move |x| self.pixels[(y * self.width + x) as usize])).collect()
    }

    pub fn cell(&self, column: i64, row: i64) -> Vec<[u8; 3]> {
        self.area(cell_px(&self.state, column, row))
    }
}
