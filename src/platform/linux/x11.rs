//! What an X server knows and SDL does not tell.

use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use sdl2::video::Window;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, PropMode};
use x11rb::resource_manager;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::platform::window::WindowState;

const PLAIN_DPI: f32 = 96.0;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_CLIENT_LIST,
        _NET_WM_PID,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_MAXIMIZED_HORZ,
        _NET_WM_STATE_MAXIMIZED_VERT,
    }
}

pub struct X11 {
    connection: RustConnection,
    root: u32,
    atoms: Atoms,
}

/// A window that is not on X11 has no id.
pub fn id_of(window: &Window) -> Option<u32> {
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => handle.window.try_into().ok(),
        _ => None,
    }
}

impl X11 {
    pub fn connect() -> Option<Self> {
        let (connection, screen) = RustConnection::connect(None).ok()?;
        let root = connection.setup().roots.get(screen)?.root;
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        Some(Self { connection, root, atoms })
    }

    /// The scale that the desktop has set for all programs, if it has.
    pub fn scale(&self) -> Option<f32> {
        let resources = resource_manager::new_from_resource_manager(&self.connection).ok()??;
        let dpi: f32 = resources.get_string("Xft.dpi", "")?.trim().parse().ok()?;
        dpi.is_finite().then(|| (dpi / PLAIN_DPI).clamp(1.0, 4.0))
    }

    fn numbers(&self, window: u32, property: u32) -> Option<Vec<u32>> {
        let asked = self.connection.get_property(false, window, property, AtomEnum::ANY, 0, 4096);
        Some(asked.ok()?.reply().ok()?.value32()?.collect())
    }

    /// Makes the window of `process` a dialog of `parent`. Returns `None` while the process has no window.
    pub fn adopt_dialog(&self, process: u32, parent: u32) -> Option<()> {
        let windows = self.numbers(self.root, self.atoms._NET_CLIENT_LIST)?;
        let dialog = windows.into_iter().find(|&id| self.numbers(id, self.atoms._NET_WM_PID) == Some(vec![process]))?;
        let (property, kind) = (AtomEnum::WM_TRANSIENT_FOR, AtomEnum::WINDOW);
        self.connection.change_property32(PropMode::REPLACE, dialog, property, kind, &[parent]).ok()?.check().ok()
    }

    /// A window has no state where no window manager keeps one.
    pub fn state_of(&self, window: &Window) -> Option<WindowState> {
        let atoms = &self.atoms;
        let states = self.numbers(id_of(window)?, atoms._NET_WM_STATE)?;
        let maximised = [atoms._NET_WM_STATE_MAXIMIZED_HORZ, atoms._NET_WM_STATE_MAXIMIZED_VERT];
        Some(WindowState {
            is_fullscreen: states.contains(&atoms._NET_WM_STATE_FULLSCREEN),
            is_maximised: maximised.iter().all(|state| states.contains(state)),
        })
    }
}
