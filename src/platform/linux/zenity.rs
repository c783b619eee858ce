//! The file dialog of a desktop whose portal has none.
//!
//! rfd falls back to zenity too, but gives it no title or parent, leaves it running after the game, and does not say
//! when it is missing.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Output, Stdio};
use std::thread;
use std::time::Duration;

use super::x11::X11;
use crate::ui::{FileWanted, UiEvent};

/// Blocks until the dialog closes. `parent` is the game's window on X11.
pub fn choose_file(title: &str, wanted: &FileWanted, extensions: &[String], parent: Option<u32>) -> UiEvent {
    let patterns: Vec<String> =
        extensions.iter().map(|extension| format!("*.{extension} *.{}", extension.to_uppercase())).collect();
    let mut zenity = Command::new("zenity");
    zenity.args(["--file-selection", "--modal", "--title", title]);
    // A filter would grey out every folder.
    if *wanted != FileWanted::Folder {
        let filter = format!("{} | {}", extensions.join(", "), patterns.join(" "));
        zenity.args(["--file-filter", &filter, "--file-filter", "*"]);
    }
    zenity.args(match wanted {
        FileWanted::ToOpen => vec![],
        FileWanted::Folder => vec!["--directory"],
        FileWanted::ToSave(name) => vec!["--save", "--confirm-overwrite", "--filename", name],
    });
    // SAFETY: `prctl` may be called between fork and exec. It ends the dialog with the game, however that ends.
    unsafe {
        zenity.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGTERM);
            Ok(())
        })
    };
    let Ok(dialog) = zenity.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn() else {
        return UiEvent::NoFileDialog;
    };
    if let Some(parent) = parent {
        let process = dialog.id();
        thread::spawn(move || attach(process, parent));
    }
    let Ok(Output { status, mut stdout, .. }) = dialog.wait_with_output() else { return UiEvent::NoFileDialog };
    stdout.pop_if(|last| *last == b'\n');
    match status.code() {
        Some(0) => UiEvent::FileChosen(Some(OsString::from_vec(stdout).into())),
        Some(1) => UiEvent::FileChosen(None),
        _ => UiEvent::NoFileDialog,
    }
}

/// Keeps the dialog above the game. zenity's own `--attach` does nothing for a file dialog.
fn attach(process: u32, parent: u32) -> Option<()> {
    let x11 = X11::connect()?;
    (0..100).find_map(|_| {
        thread::sleep(Duration::from_millis(100));
        x11.adopt_dialog(process, parent)
    })
}
