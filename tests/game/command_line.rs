//! Flags, errors and exit statuses.

use std::io::Write;
use std::process::Stdio;

use crate::player::{program, run, text};

#[test]
fn without_a_display_it_says_so() {
    let folder = tempfile::tempdir().unwrap();
    run(&["--data-dir", text(folder.path())], "").failed(1, "no display");
}

#[test]
fn an_illegal_board_is_refused_with_the_limits() {
    run(&["--size", "1001x5", "--mines", "1"], "").failed(2, "1 to 1000");
    run(&["--size", "0x5", "--mines", "1"], "").failed(2, "1 to 1000");
    run(&["--size", "5x5", "--mines", "25"], "").failed(2, "0 to 24 mines");
    run(&["--board", "-"], "..*\n.*\n").failed(1, "standard input: line 2: this row has 2 cells");
    run(&["--board", "no-such-file"], "").failed(1, "no-such-file: No such file");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = program(&["--script", "-", "--headless"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"state\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
