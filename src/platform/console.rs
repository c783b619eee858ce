//! Reaching whoever started the program.

use std::io::{self, Write};

use crate::text::printable;

/// A Windows program that opens no console of its own must ask for the one that it was started from.
pub fn attach_console() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: it takes no pointer. It fails where there is no console, and leaves redirected output as it is.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

/// Writes a line for whoever watches the terminal.
pub fn print_error(text: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "minesweeper: {}", printable(text));
}

/// Says in a box why the game cannot start, where it was started by a click and nobody would see it otherwise.
pub fn show_error(text: &str) {
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null() {
        use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
        let _ = show_simple_message_box(MessageBoxFlag::ERROR, "Minesweeper", text, None);
    }
    #[cfg(not(windows))]
    let _ = text;
}
