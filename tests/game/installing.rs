//! `make install`, which the packages are made by too.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use crate::player::text;

#[test]
fn install_honours_the_prefix_and_uninstall_leaves_no_file() {
    let prefix = tempfile::tempdir().unwrap();
    let make = |target| {
        let settings =
            [format!("PREFIX={}", prefix.path().display()), format!("BINARY={}", env!("CARGO_BIN_EXE_minesweeper"))];
        assert!(Command::new("make").args(["--silent", target]).args(settings).status().unwrap().success());
        let found = Command::new("find").args([text(prefix.path()), "-type", "f", "-size", "+0"]).output().unwrap();
        String::from_utf8(found.stdout).unwrap().lines().count()
    };
    make("install");
    let read = |path: &str| fs::read_to_string(prefix.path().join("share").join(path)).unwrap();
    assert!(read("mime/globs2").contains("application/x-minesweeper-replay:*.evf"));
    assert!(read("applications/mimeinfo.cache").contains("application/x-minesweeper-replay=minesweeper.desktop"));
    let licences = read("doc/minesweeper/THIRD-PARTY-LICENCES.txt");
    assert!(["Sam Lantinga", "SIL OPEN FONT LICENSE", "rusqlite"].iter().all(|name| licences.contains(name)));
    let validation = Command::new("desktop-file-validate")
        .arg(prefix.path().join("share/applications/minesweeper.desktop"))
        .output()
        .unwrap();
    assert!(validation.status.success() && validation.stdout.is_empty());
    assert!(read("man/man6/minesweeper.6").contains("MINESWEEPER SOLVE"));
    assert_eq!(make("uninstall"), 0);
}
