//! A folder of settings and games, and ways to fill it.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;

use crate::player::{Finished, Player, WIN, control, run, text};
use crate::solving::safe_cells;

pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with_settings(settings: &str) -> Self {
        let home = Self::new();
        fs::write(home.0.path().join("settings.toml"), settings).unwrap();
        home
    }

    pub fn start(&self, args: &[&str]) -> Player {
        Player::start(&[args, &["--data-dir", text(self.0.path())]].concat())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    pub fn run(&self, args: &[&str]) -> Finished {
        run(&[args, &["--data-dir", text(self.0.path())]].concat(), "")
    }

    pub fn history(&self) -> Vec<Value> {
        self.run(&["history", "--json"]).json()
    }

    /// The names in the folder, in order.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(self.0.path())
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn stats(&self) -> Vec<Value> {
        self.run(&["stats", "--json"]).json()
    }

    /// Each game's result, time and marks.
    pub fn games(&self) -> Vec<String> {
        let csv = run(&["--data-dir", text(self.0.path()), "stats", "--csv"], "").stdout;
        let mut rows = csv.lines().map(|line| line.split(',').collect::<Vec<_>>());
        let names = rows.next().unwrap();
        let marks = |row: &[&str]| -> String {
            row.iter().zip(&names).filter(|(value, _)| **value == "true").map(|(_, name)| format!(" {name}")).collect()
        };
        rows.map(|row| format!("{} {}{}", row[5], row[6], marks(&row))).collect()
    }
}

pub fn timed_win(ms: u32) -> String {
    WIN.replacen(';', &format!("; wait {ms};"), 1)
}

/// Steps that win the board of `seed` in `ms`.
pub fn seeded_win(seed: &str, ms: u32) -> String {
    let board = &run(&["generate", "--json", "--seed", seed], "").json()[0];
    let clicks = safe_cells(board).map(|(column, row)| format!("; click left {column} {row}"));
    format!("click left 4 4; wait {ms}{}; expect phase won", clicks.collect::<String>())
}

/// What makes a game the same one: its cells and its clock.
pub fn game(state: &Value) -> (Value, Value) {
    (state["rows"].clone(), state["elapsed_ms"].clone())
}

pub fn notice(state: &Value) -> &str {
    state["notice"].as_str().unwrap_or_default()
}

pub fn generated(options: &[&str]) -> Value {
    run(&[&["generate", "--json"], options].concat(), "").json().remove(0)
}

/// Steps that click the start of a generated board, wait, and then click its cells of this kind: `.` wins, and `*` loses.
pub fn clicks(board: &Value, ms: u64, kind: char) -> String {
    let mut steps = format!("click left {} {}; wait {ms}", board["start"][0], board["start"][1]);
    for (row, cells) in board["rows"].as_array().unwrap().iter().enumerate() {
        let columns = cells.as_str().unwrap().match_indices(kind).map(|(column, _)| column);
        steps.extend(columns.map(|column| format!("; click left {column} {row}")));
    }
    steps + "; wait 700"
}

pub fn label(state: &Value, id: &str) -> String {
    control(state, id).unwrap_or_else(|| panic!("no {id}"))["label"].as_str().unwrap().into()
}
