//! Using Wayland itself where that works. SDL would take XWayland, which a scaled desktop blurs.

use std::{env, fs};

use anyhow::{Result, ensure};
use sdl2::hint::{self, Hint};
use sdl2::{Sdl, VideoSubsystem};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_registry::{Event, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle};

const DRIVER: &str = "SDL_VIDEODRIVER";

/// `None` leaves the choice to SDL, or has set it to X11.
pub fn start_if_sound(sdl: &Sdl) -> Result<Option<VideoSubsystem>> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let wish = hint::get(DRIVER).filter(|wish| !wish.is_empty());
    let is_wanted = match &wish {
        Some(wish) => wish.starts_with("wayland"),
        None => is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") || !is_set("DISPLAY"),
    };
    if !is_wanted {
        return Ok(None);
    }
    let has_x11 = is_set("DISPLAY");
    hint::set_with_priority(DRIVER, "wayland", &Hint::Override);
    if let Ok(video) = sdl.video() {
        // On Wayland SDL can show a picture only through EGL.
        let can_draw = video.gl_load_library_default().is_ok();
        if can_draw && (!has_x11 || wish.is_some() || has_title_bars()) {
            return Ok(Some(video));
        }
        ensure!(
            has_x11,
            "on Wayland the game needs EGL with OpenGL (Debian's libegl1 and libgl1) or XWayland, and found neither"
        );
    }
    hint::set_with_priority(DRIVER, if has_x11 { "x11" } else { "" }, &Hint::Override);
    Ok(None)
}

/// The compositor may draw title bars. Otherwise SDL has loaded libdecor by now, which needs a plug-in to draw anything.
fn has_title_bars() -> bool {
    let has_plug_in = |loaded: String| loaded.contains("/libdecor/plugins");
    compositor_draws_title_bars().unwrap_or(false) || fs::read_to_string("/proc/self/maps").is_ok_and(has_plug_in)
}

struct Globals;

impl Dispatch<WlRegistry, GlobalListContents> for Globals {
    fn event(_: &mut Self, _: &WlRegistry, _: Event, _: &GlobalListContents, _: &Connection, _: &QueueHandle<Self>) {}
}

fn compositor_draws_title_bars() -> Result<bool> {
    let (globals, _) = registry_queue_init::<Globals>(&Connection::connect_to_env()?)?;
    Ok(globals.contents().with_list(|list| list.iter().any(|global| global.interface == "zxdg_decoration_manager_v1")))
}
