//! The file dialog of a desktop that has no portal.
//!
//! rfd falls back to zenity too, but gives it no title or parent, leaves it running after the game, and does not say
//! when it is missing.

use std::env;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use crate::ui::UiEvent;

/// Whether the session has a bus, and a desktop portal that it can start.
pub fn has_portal_instead() -> bool {
    let has_bus = env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some_and(|address| !address.is_empty());
    let folders = env::var_os("XDG_DATA_DIRS").unwrap_or("/usr/local/share:/usr/share".into());
    let has_service = env::split_paths(&folders)
        .any(|folder| folder.join("dbus-1/services/org.freedesktop.portal.Desktop.service").exists());
    has_bus && (has_service || Path::new("/.flatpak-info").exists())
}

/// Blocks until the dialog closes. `parent` is the game's window on X11.
pub fn choose_file(title: &str, extensions: &[String], parent: Option<u32>) -> UiEvent {
    let patterns: Vec<String> =
        extensions.iter().map(|extension| format!("*.{extension} *.{}", extension.to_uppercase())).collect();
    let mut zenity = Command::new("zenity");
    zenity.args(["--file-selection", "--modal", "--title", title]);
    zenity.args([
        "--file-filter",
        &format!("{} | {}", extensions.join(", "), patterns.join(" ")),
        "--file-filter",
        "*",
    ]);
    zenity.envs(parent.map(|id| ("WINDOWID", id.to_string())));
    // SAFETY: `prctl` may be called between fork and exec. It ends the dialog with the game, however that ends.
    unsafe {
        zenity.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGTERM);
            Ok(())
        })
    };
    match zenity.output() {
        Ok(mut output) if output.status.success() => {
            output.stdout.pop_if(|last| *last == b'\n');
            UiEvent::FileChosen(Some(OsString::from_vec(output.stdout).into()))
        }
        Ok(_) => UiEvent::FileChosen(None),
        Err(_) => UiEvent::NoFileDialog,
    }
}
