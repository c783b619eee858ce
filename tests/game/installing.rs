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
    let (globs, openers) = (read("mime/globs2"), read("applications/mimeinfo.cache"));
    let metainfo = read("metainfo/games.minesweeper.minesweeper.metainfo.xml");
    for extension in ["abf", "avf", "evf", "evfs", "mbf", "mine", "mvf", "rawvf", "rmv"] {
        let glob = globs.lines().find(|line| line.ends_with(&format!(":*.{extension}"))).expect(extension);
        let kind = glob.split(':').nth(1).unwrap();
        assert!(openers.contains(&format!("{kind}=minesweeper.desktop")), "{kind}");
        assert!(metainfo.contains(&format!("<mediatype>{kind}</mediatype>")), "{kind}");
    }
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
