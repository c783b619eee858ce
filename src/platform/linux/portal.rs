//! Asking the desktop portal whether it has a file dialog. rfd reports one that it could not show as cancelled.

use std::env;
use std::process::Command;

/// Each of these programs can ask for the version of the portal's file chooser, and waits five seconds at most.
const QUERIES: [(&str, &str); 2] = [
    (
        "dbus-send",
        "--session --print-reply --reply-timeout=5000 --dest=org.freedesktop.portal.Desktop \
         /org/freedesktop/portal/desktop org.freedesktop.DBus.Properties.Get \
         string:org.freedesktop.portal.FileChooser string:version",
    ),
    (
        "gdbus",
        "call --session --timeout 5 --dest org.freedesktop.portal.Desktop \
         --object-path /org/freedesktop/portal/desktop --method org.freedesktop.DBus.Properties.Get \
         org.freedesktop.portal.FileChooser version",
    ),
];

/// The portal offers a file chooser only where a back end has one. This blocks while the portal starts.
pub fn has_file_dialog() -> bool {
    // Without an address these programs would start a bus of their own, and leave it running.
    let has_bus = env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some_and(|address| !address.is_empty());
    let ask = |(program, words): (&str, &str)| Command::new(program).args(words.split(' ')).output().ok();
    has_bus && QUERIES.into_iter().find_map(ask).is_some_and(|answer| answer.status.success())
}
