//! The window: its size on any display, and whether it is maximised or fullscreen.

use anyhow::{Context, Error, Result};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, WindowPos};
use sdl2::{VideoSubsystem, hint};

#[cfg(target_os = "linux")]
use super::linux::x11::X11;
use crate::store::Settings;
use crate::ui::kit::{Layout, Window};
use crate::ui::paint::{Colour, Fonts, Picture, Svg, Theme};
use crate::ui::{App, UiEvent};

/// The room that is left on the screen for the title bar and the borders, whose size is known only later.
const FRAME: (u32, u32) = (16, 64);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct WindowState {
    pub is_fullscreen: bool,
    pub is_maximised: bool,
}

pub struct GameWindow {
    pub canvas: WindowCanvas,
    #[cfg(target_os = "linux")]
    x11: Option<X11>,
    /// One of the desktop's units is this many of SDL's window units. It is 1 wherever SDL follows the desktop's scale by itself.
    scale: f32,
    /// The size that the window manager was last asked for, until a script has waited for it.
    pub requested_size: Option<(u32, u32)>,
    /// The size to come back to from fullscreen.
    windowed_size: (u32, u32),
    reported_size: Option<Window>,
    reported_state: WindowState,
    /// The window is maximised once it is out of fullscreen.
    is_to_be_maximised: bool,
}

fn scaled((width, height): (u32, u32), scale: f32) -> (u32, u32) {
    ((width as f32 * scale).round() as u32, (height as f32 * scale).round() as u32)
}

/// The part of a display in which a window can lie with all its frame to be seen.
fn room_on(video: &VideoSubsystem, display: i32, scale: f32) -> Option<sdl2::rect::Rect> {
    let usable = video.display_usable_bounds(display).ok()?;
    let frame = scaled(FRAME, scale);
    let (width, height) = (usable.width().saturating_sub(frame.0), usable.height().saturating_sub(frame.1));
    Some(sdl2::rect::Rect::from_center(usable.center(), width, height))
}

impl GameWindow {
    pub fn open(
        video: &VideoSubsystem,
        settings: &Settings,
        headless: bool,
        before_showing: impl FnOnce(&sdl2::video::Window),
    ) -> Result<Self> {
        let is_x11 = video.current_video_driver() == "x11";
        // On X11 plain software starts faster and is far smaller than OpenGL. Wayland cannot do without it.
        let software = headless || (is_x11 && !settings.gpu);
        if software {
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        #[cfg(target_os = "linux")]
        let x11 = is_x11.then(X11::connect).flatten();
        #[cfg(target_os = "linux")]
        let scale = x11.as_ref().and_then(X11::scale).unwrap_or(1.0);
        #[cfg(not(target_os = "linux"))]
        let scale = 1.0;

        let room = if headless { None } else { room_on(video, 0, scale) };
        let fitted = |size| {
            let (width, height) = scaled(size, scale);
            room.map_or((width, height), |room| (width.min(room.width()), height.min(room.height())))
        };
        let least = if headless { (1, 1) } else { fitted(Layout::MIN_WINDOW) };
        let saved = fitted(settings.window);
        let size = (saved.0.max(least.0), saved.1.max(least.1));
        let mut builder = video.window("Minesweeper", size.0, size.1);
        if let Some(room) = room {
            let place = sdl2::rect::Rect::from_center(room.center(), size.0, size.1);
            builder.position(place.x(), place.y());
        }
        let mut window = builder.resizable().allow_highdpi().hidden().build()?;
        if !headless {
            window.set_minimum_size(least.0, least.1)?;
            set_icon(&mut window)?;
        }
        let builder = window.into_canvas();
        let mut window = Self {
            canvas: if software { builder.software() } else { builder }.build()?,
            #[cfg(target_os = "linux")]
            x11,
            scale,
            requested_size: None,
            windowed_size: size,
            reported_size: None,
            reported_state: WindowState::default(),
            is_to_be_maximised: settings.maximised && !headless,
        };
        before_showing(window.canvas.window());
        window.canvas.window_mut().show();
        // A compositor settles a window's ordinary size with its first picture, and needs that size to go back to.
        if video.current_video_driver() == "wayland" && (settings.maximised || settings.fullscreen) {
            let Colour([red, green, blue, _]) = Theme::named(settings.theme).background;
            window.canvas.set_draw_color((red, green, blue));
            window.canvas.clear();
            window.canvas.present();
        }
        if settings.fullscreen {
            window.set_fullscreen(true)?;
        } else {
            window.maximise_if_due();
        }
        Ok(window)
    }

    fn maximise_if_due(&mut self) {
        if std::mem::take(&mut self.is_to_be_maximised) {
            self.canvas.window_mut().maximize();
        }
    }

    pub fn video(&self) -> &VideoSubsystem {
        self.canvas.window().subsystem()
    }

    /// Returns the size that the interface was last told.
    pub fn canvas_size(&self) -> Window {
        self.reported_size.unwrap_or(Window { width: 1, height: 1, density: 1.0 })
    }

    /// The pointer's place comes in units of this many pixels.
    pub fn pointer_density(&self) -> f32 {
        self.canvas_size().density / self.scale
    }

    fn state(&self) -> WindowState {
        let window = self.canvas.window();
        // SDL does not notice a fullscreen that an X11 window manager has begun or ended.
        #[cfg(target_os = "linux")]
        if let Some(state) = self.x11.as_ref().and_then(|x11| x11.state_of(window)) {
            return state;
        }
        WindowState {
            is_fullscreen: window.fullscreen_state() != FullscreenType::Off,
            is_maximised: window.is_maximized(),
        }
    }

    /// Tells the interface of a new size, and first of the state that may have caused it.
    pub fn report(&mut self, app: &mut App) -> Result<()> {
        let (width, height) = self.canvas.output_size().map_err(Error::msg)?;
        let density = self.scale * width as f32 / self.canvas.window().size().0.max(1) as f32;
        let size = Window { width: width as i32, height: height as i32, density };
        let is_resized = self.reported_size.replace(size) != Some(size);
        // Asking an X server takes a moment, which a frame of play does not spend.
        let WindowState { is_fullscreen, is_maximised } = self.reported_state;
        if is_resized || (!is_fullscreen && self.canvas.window().is_maximized() != is_maximised) {
            self.report_state(app);
        }
        if is_resized {
            app.handle(UiEvent::Resized(size));
        }
        Ok(())
    }

    fn report_state(&mut self, app: &mut App) {
        let WindowState { is_fullscreen, is_maximised } = self.state();
        let reported = &mut self.reported_state;
        if std::mem::replace(&mut reported.is_fullscreen, is_fullscreen) != is_fullscreen {
            app.handle(UiEvent::Fullscreen(is_fullscreen));
        }
        // Some desktops call a fullscreen window maximised, and some forget that it was.
        if !is_fullscreen && std::mem::replace(&mut reported.is_maximised, is_maximised) != is_maximised {
            app.handle(UiEvent::Maximised(is_maximised));
        }
    }

    /// The `size` is in the desktop's units.
    pub fn resize(&mut self, size: (u32, u32)) -> Result<()> {
        self.set_size(scaled(size, self.scale))
    }

    fn set_size(&mut self, (width, height): (u32, u32)) -> Result<()> {
        let window = self.canvas.window_mut();
        let least = window.minimum_size();
        self.windowed_size = (width.max(least.0), height.max(least.1));
        if window.fullscreen_state() == FullscreenType::Off {
            self.requested_size = Some(self.windowed_size);
        }
        Ok(window.set_size(width, height)?)
    }

    /// Makes the window at least this large, as far as it can stay on the screen.
    pub fn grow(&mut self, least: (u32, u32)) -> Result<()> {
        self.resize_on_screen(scaled(least, self.scale), self.canvas.window().size())
    }

    /// Gives the window this size, as far as it can stay on the screen.
    pub fn fit(&mut self, size: (u32, u32)) -> Result<()> {
        self.resize_on_screen(scaled(size, self.scale), (0, 0))
    }

    fn resize_on_screen(&mut self, size: (u32, u32), least: (u32, u32)) -> Result<()> {
        let window = self.canvas.window();
        let is_headless = self.video().current_video_driver() == "dummy";
        let display = if is_headless { None } else { window.display_index().ok() };
        let room = display.and_then(|display| room_on(self.video(), display, self.scale));
        let most = room.map_or(size, |room| room.size());
        let wanted = (least.0.max(size.0.min(most.0)), least.1.max(size.1.min(most.1)));
        if wanted == window.size() {
            return Ok(());
        }
        let (x, y) = window.position();
        self.set_size(wanted)?;
        if let Some(room) = room {
            let x = x.min(room.right() - wanted.0 as i32).max(room.x());
            let y = y.min(room.bottom() - wanted.1 as i32).max(room.y());
            self.canvas.window_mut().set_position(WindowPos::Positioned(x), WindowPos::Positioned(y));
        }
        Ok(())
    }

    pub fn set_fullscreen(&mut self, on: bool) -> Result<()> {
        // Where the desktop has done it already, SDL is only brought into step.
        if self.reported_state.is_fullscreen != on {
            let window = self.canvas.window();
            self.requested_size = if on {
                self.windowed_size = window.size();
                let display = window.display_index().and_then(|index| window.subsystem().display_bounds(index));
                display.ok().map(|bounds| bounds.size())
            } else {
                Some(self.windowed_size)
            };
        }
        // SDL loses that state under a fullscreen, and on Wayland then breaks the protocol.
        if on && !self.reported_state.is_fullscreen && self.reported_state.is_maximised {
            self.canvas.window_mut().restore();
            self.is_to_be_maximised = true;
        }
        let kind = if on { FullscreenType::Desktop } else { FullscreenType::Off };
        self.canvas.window_mut().set_fullscreen(kind).map_err(Error::msg)?;
        if !on {
            self.maximise_if_due();
        }
        // Otherwise the result of one F11 would be taken for the desktop's answer to the next.
        self.reported_state.is_fullscreen = self.state().is_fullscreen;
        Ok(())
    }
}

fn set_icon(window: &mut sdl2::video::Window) -> Result<()> {
    const SIDE: u32 = 128;
    let picture = Picture::Art { svg: Svg::AppIcon, side: SIDE as i32, colour: Colour::BLACK };
    let mut bytes = picture.rasterise(&Fonts::new()).context("no icon")?.take_demultiplied();
    window.set_icon(Surface::from_data(&mut bytes, SIDE, SIDE, SIDE * 4, PixelFormatEnum::RGBA32).map_err(Error::msg)?);
    Ok(())
}
