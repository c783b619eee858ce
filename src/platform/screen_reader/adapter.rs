//! AccessKit's adapter for each system, behind one face.

use accesskit::TreeUpdate;
use sdl2::video::Window;

use super::Handler;

#[cfg(target_os = "linux")]
pub struct Adapter(accesskit_unix::Adapter);

#[cfg(target_os = "linux")]
impl Adapter {
    pub fn new(_: &Window, handler: Handler) -> Option<Self> {
        Some(Self(accesskit_unix::Adapter::new(handler.clone(), handler.clone(), handler)))
    }

    pub fn follow(&mut self, window: &Window) {
        let ((x, y), (width, height)) = (window.position(), window.size());
        let bounds =
            accesskit::Rect::from_origin_size((f64::from(x), f64::from(y)), (f64::from(width), f64::from(height)));
        self.0.set_root_window_bounds(bounds, bounds);
        self.0.update_window_focus_state(window.has_input_focus());
    }

    pub fn update(&mut self, tree: impl FnOnce() -> TreeUpdate) {
        self.0.update_if_active(tree);
    }
}

#[cfg(windows)]
pub struct Adapter(accesskit_windows::SubclassingAdapter);

#[cfg(windows)]
impl Adapter {
    pub fn new(window: &Window, handler: Handler) -> Option<Self> {
        let window = accesskit_windows::HWND(system_window(window)?);
        Some(Self(accesskit_windows::SubclassingAdapter::new(window, handler.clone(), handler)))
    }

    /// This adapter follows the window by itself.
    pub fn follow(&mut self, _: &Window) {}

    pub fn update(&mut self, tree: impl FnOnce() -> TreeUpdate) {
        self.0.update_if_active(tree).into_iter().for_each(accesskit_windows::QueuedEvents::raise);
    }
}

#[cfg(target_os = "macos")]
pub struct Adapter(accesskit_macos::SubclassingAdapter);

#[cfg(target_os = "macos")]
impl Adapter {
    pub fn new(window: &Window, handler: Handler) -> Option<Self> {
        let window = system_window(window)?;
        // SAFETY: it is a live NSWindow of SDL's own class, which keeps the keyboard's focus from its view.
        unsafe {
            accesskit_macos::add_focus_forwarder_to_window_class("SDLWindow");
            Some(Self(accesskit_macos::SubclassingAdapter::for_window(window, handler.clone(), handler)))
        }
    }

    pub fn follow(&mut self, window: &Window) {
        self.0
            .update_view_focus_state(window.has_input_focus())
            .into_iter()
            .for_each(accesskit_macos::QueuedEvents::raise);
    }

    pub fn update(&mut self, tree: impl FnOnce() -> TreeUpdate) {
        self.0.update_if_active(tree).into_iter().for_each(accesskit_macos::QueuedEvents::raise);
    }
}

/// The HWND or the NSWindow. The sdl2 crate's own handle panics on macOS unless the window has a Metal view.
#[cfg(any(windows, target_os = "macos"))]
fn system_window(window: &Window) -> Option<*mut std::ffi::c_void> {
    use sdl2::sys::{SDL_GetVersion, SDL_GetWindowWMInfo, SDL_bool, SDL_version};

    /// `SDL_SysWMinfo`, whose fields the bindings hide. Its union of 64 bytes starts with that pointer on both systems.
    #[repr(C)]
    struct Info {
        version: SDL_version,
        subsystem: u32,
        handles: [*mut std::ffi::c_void; 64 / size_of::<usize>()],
    }
    // SAFETY: zeroes are valid for every field, and SDL writes only within the struct.
    unsafe {
        let mut info: Info = std::mem::zeroed();
        SDL_GetVersion(&mut info.version);
        (SDL_GetWindowWMInfo(window.raw(), (&raw mut info).cast()) == SDL_bool::SDL_TRUE).then_some(info.handles[0])
    }
}
