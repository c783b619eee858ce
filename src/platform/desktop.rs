//! The window, and the rest of what the desktop provides.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Error, Result, bail};
use sdl2::event::Event;
use sdl2::hint::{self, Hint};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;
use sdl2::{EventPump, EventSubsystem};

use crate::ui::kit::{Layout, Window};
use crate::ui::paint::{Colour, Fonts, Picture, Svg};
use crate::ui::{App, Request, UiEvent};

use super::speaker::Speaker;
use crate::formats::Format;
use crate::store::Settings;
use crate::work::{Awaited, JobRunner};

const NO_DISPLAY: &str = "no display found: start the game on a desktop, or run a script with --headless";

pub struct Desktop {
    pub canvas: WindowCanvas,
    pub pump: EventPump,
    pub events: EventSubsystem,
    speaker: Speaker,
    file_dialog: Awaited<Option<PathBuf>>,
    is_headless: bool,
    /// The size that the window manager was last asked for, until a script has waited for it.
    pub requested_size: Option<(u32, u32)>,
    /// The size to come back to from fullscreen.
    windowed_size: (u32, u32),
    reported: Option<Window>,
}

impl Desktop {
    pub fn open(settings: &Settings, headless: bool) -> Result<Self> {
        hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
        hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
        hint::set("SDL_WINDOWS_DPI_SCALING", "1");
        // Fingers have their own meanings here, and must not click a second time as a mouse.
        hint::set("SDL_TOUCH_MOUSE_EVENTS", "0");
        hint::set("SDL_APP_NAME", "Minesweeper");
        if headless {
            hint::set_with_priority("SDL_VIDEODRIVER", "dummy", &Hint::Override);
        }
        let sdl = sdl2::init().map_err(Error::msg)?;
        let video = sdl.video().map_err(Error::msg).context(NO_DISPLAY)?;
        let driver = video.current_video_driver();
        if !headless && matches!(driver, "offscreen" | "dummy" | "evdev") {
            bail!(NO_DISPLAY);
        }
        // On X11 plain software starts faster and is far smaller than OpenGL. Wayland cannot do without it.
        let software = headless || (driver == "x11" && !settings.gpu);

        if software {
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        // An input method would swallow the keys.
        video.text_input().stop();

        let (mut width, mut height) = settings.window;
        if !headless && let Ok(room) = video.display_usable_bounds(0) {
            (width, height) = (width.min(room.width()), height.min(room.height()));
        }
        let mut builder = video.window("Minesweeper", width, height);
        let mut window = builder.position_centered().resizable().allow_highdpi().hidden().build()?;
        if !headless {
            window.set_minimum_size(Layout::MIN_WINDOW.0, Layout::MIN_WINDOW.1)?;
            set_icon(&mut window)?;
        }
        let builder = window.into_canvas();
        let canvas = if software { builder.software() } else { builder }.build()?;
        let (pump, events) = (sdl.event_pump().map_err(Error::msg)?, sdl.event().map_err(Error::msg)?);
        let mut desktop = Self {
            canvas,
            pump,
            events,
            speaker: Speaker::new(sdl),
            file_dialog: Awaited::None,
            is_headless: headless,
            requested_size: None,
            windowed_size: (width, height),
            reported: None,
        };
        desktop.canvas.window_mut().show();
        if settings.fullscreen {
            desktop.set_fullscreen(true)?;
        }
        Ok(desktop)
    }

    /// Jobs that wake the event loop when they end.
    pub fn background_jobs(&self) -> JobRunner {
        let sender = self.events.event_sender();
        let type_ = sdl2::sys::SDL_EventType::SDL_USEREVENT as u32;
        JobRunner::background(move || {
            let (data1, data2) = (std::ptr::null_mut(), std::ptr::null_mut());
            // This fails only when the queue is full or gone, and then nobody is asleep.
            let _ = sender.push_event(Event::User { timestamp: 0, window_id: 0, type_, code: 0, data1, data2 });
        })
    }

    /// Sleeps until there is an event, or for `timeout_ms`.
    pub fn wait(&mut self, timeout_ms: Option<u64>) -> Option<Event> {
        match timeout_ms {
            Some(ms) => self.pump.wait_event_timeout(ms as u32),
            None => Some(self.pump.wait_event()),
        }
    }

    /// Does what the interface has asked for.
    pub fn serve(&mut self, app: &mut App) -> Result<()> {
        let clipboard = self.canvas.window().subsystem().clipboard();
        let was_choosing = self.file_dialog.is_working();
        let chosen = self.file_dialog.take();
        if was_choosing && !self.file_dialog.is_working() {
            app.handle(UiEvent::FileChosen(chosen.flatten()));
        }
        for request in app.take_requests() {
            match request {
                Request::Fullscreen(on) => self.set_fullscreen(on)?,
                Request::Grow(least) => self.grow(least)?,
                Request::Sound(sound) => self.speaker.play(sound),
                Request::ChooseFile if self.is_headless => app.handle(UiEvent::FileChosen(None)),
                Request::ChooseFile if self.file_dialog.is_working() => {}
                Request::ChooseFile => self.file_dialog = self.background_jobs().spawn(|_| choose_file()).into(),
                Request::Title(title) => self.canvas.window_mut().set_title(&title)?,
                // A clipboard that fails is no reason to end the game.
                Request::Copy(text) => drop(clipboard.set_clipboard_text(&text)),
                Request::Paste => app.handle(UiEvent::Pasted(clipboard.clipboard_text().unwrap_or_default())),
                Request::Log(text) => log(&text),
            }
        }
        self.report_size(app)
    }

    pub fn window(&self) -> Window {
        self.reported.unwrap_or(Window { width: 1, height: 1, density: 1.0 })
    }

    pub fn report_size(&mut self, app: &mut App) -> Result<()> {
        let (width, height) = self.canvas.output_size().map_err(Error::msg)?;
        let density = width as f32 / self.canvas.window().size().0.max(1) as f32;
        let window = Window { width: width as i32, height: height as i32, density };
        if self.reported.replace(window) != Some(window) {
            app.handle(UiEvent::Resized(window));
        }
        Ok(())
    }

    pub fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        let window = self.canvas.window_mut();
        let least = window.minimum_size();
        self.windowed_size = (width.max(least.0), height.max(least.1));
        if window.fullscreen_state() == FullscreenType::Off {
            self.requested_size = Some(self.windowed_size);
        }
        Ok(window.set_size(width, height)?)
    }

    fn grow(&mut self, least: (u32, u32)) -> Result<()> {
        let window = self.canvas.window();
        let room = window.display_index().and_then(|index| window.subsystem().display_usable_bounds(index));
        let (most, size) = (room.map_or(least, |room| room.size()), window.size());
        let wanted = (size.0.max(least.0.min(most.0)), size.1.max(least.1.min(most.1)));
        if wanted != size { self.resize(wanted.0, wanted.1) } else { Ok(()) }
    }

    fn set_fullscreen(&mut self, on: bool) -> Result<()> {
        let window = self.canvas.window_mut();
        self.requested_size = if on {
            self.windowed_size = window.size();
            let display = window.display_index().and_then(|index| window.subsystem().display_bounds(index));
            display.ok().map(|bounds| bounds.size())
        } else {
            Some(self.windowed_size)
        };
        window.set_fullscreen(if on { FullscreenType::Desktop } else { FullscreenType::Off }).map_err(Error::msg)
    }
}

/// For whoever watches the terminal.
pub fn log(text: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "minesweeper: {text}");
}

/// It blocks until the dialog closes.
fn choose_file() -> Option<PathBuf> {
    let mut extensions = Format::ALL.map(|format| format.name().to_lowercase()).to_vec();
    extensions.extend(["abf", "mine", "txt"].map(String::from));
    rfd::FileDialog::new().add_filter(extensions.join(", "), &extensions).add_filter("*", &["*"]).pick_file()
}

fn set_icon(window: &mut sdl2::video::Window) -> Result<()> {
    const SIDE: u32 = 128;
    let picture = Picture::Art { svg: Svg::AppIcon, side: SIDE as i32, colour: Colour::BLACK };
    let mut bytes = picture.rasterise(&Fonts::new()).context("no icon")?.take_demultiplied();
    window.set_icon(Surface::from_data(&mut bytes, SIDE, SIDE, SIDE * 4, PixelFormatEnum::RGBA32).map_err(Error::msg)?);
    Ok(())
}
