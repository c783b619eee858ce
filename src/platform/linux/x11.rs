//! What an X server knows and SDL does not tell.

use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use sdl2::video::Window;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};
use x11rb::resource_manager;
use x11rb::rust_connection::RustConnection;

use crate::platform::window::WindowState;

const PLAIN_DPI: f32 = 96.0;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_MAXIMIZED_HORZ,
        _NET_WM_STATE_MAXIMIZED_VERT,
    }
}

pub struct X11 {
    connection: RustConnection,
    atoms: Atoms,
}

/// `None` for a window that is not on X11.
pub fn id_of(window: &Window) -> Option<u32> {
    match window.window_handle().ok()?.as_raw() {
        RawWindowHandle::Xlib(handle) => handle.window.try_into().ok(),
        _ => None,
    }
}

impl X11 {
    pub fn connect() -> Option<Self> {
        let (connection, _) = RustConnection::connect(None).ok()?;
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        Some(Self { connection, atoms })
    }

    /// The scale that the desktop has set for all programs, if it has.
    pub fn scale(&self) -> Option<f32> {
        let resources = resource_manager::new_from_resource_manager(&self.connection).ok()??;
        let dpi: f32 = resources.get_string("Xft.dpi", "")?.trim().parse().ok()?;
        dpi.is_finite().then(|| (dpi / PLAIN_DPI).clamp(1.0, 4.0))
    }

    /// `None` where no window manager keeps one.
    pub fn state_of(&self, window: &Window) -> Option<WindowState> {
        let atoms = &self.atoms;
        let asked = self.connection.get_property(false, id_of(window)?, atoms._NET_WM_STATE, AtomEnum::ATOM, 0, 64);
        let states: Vec<u32> = asked.ok()?.reply().ok()?.value32()?.collect();
        let maximised = [atoms._NET_WM_STATE_MAXIMIZED_HORZ, atoms._NET_WM_STATE_MAXIMIZED_VERT];
        Some(WindowState {
            is_fullscreen: states.contains(&atoms._NET_WM_STATE_FULLSCREEN),
            is_maximised: maximised.iter().all(|state| states.contains(state)),
        })
    }
}
