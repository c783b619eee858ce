//! What the desktop provides: events, the clipboard, sound and a file dialog, around one window.

use std::ffi::CStr;

use anyhow::{Context, Error, Result};
use sdl2::event::{Event, WindowEvent};
use sdl2::hint::{self, Hint};
use sdl2::{EventPump, EventSubsystem, Sdl, VideoSubsystem};

use super::file_dialog::FileDialog;
use super::screen_reader::ScreenReader;
use super::speaker::Speaker;
use super::window::GameWindow;
use super::{console, keyboard};
use crate::scan::Picture;
use crate::store::Settings;
use crate::ui::{App, FileWanted, Request, UiEvent};
use crate::work::JobRunner;

const NO_DISPLAY: &str = "no display found: start the game on a desktop, or run a script with --headless";

pub struct Desktop {
    pub window: GameWindow,
    pub pump: EventPump,
    pub events: EventSubsystem,
    speaker: Speaker,
    screen_reader: Option<ScreenReader>,
    file_dialog: FileDialog,
    is_headless: bool,
}

pub fn start_sdl() -> Result<Sdl> {
    hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    hint::set("SDL_WINDOWS_DPI_SCALING", "1");
    // Fingers have their own meanings here, and must not click a second time as a mouse.
    hint::set("SDL_TOUCH_MOUSE_EVENTS", "0");
    hint::set("SDL_APP_NAME", "Minesweeper");
    hint::set("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1");
    sdl2::init().map_err(Error::msg)
}

pub fn start_video(sdl: &Sdl, headless: bool) -> Result<VideoSubsystem> {
    if headless {
        hint::set_with_priority("SDL_VIDEODRIVER", "dummy", &Hint::Override);
        return sdl.video().map_err(Error::msg);
    }
    #[cfg(target_os = "linux")]
    if let Some(video) = super::linux::wayland::start_if_sound(sdl)? {
        return Ok(video);
    }
    let is_real = |video: &VideoSubsystem| !matches!(video.current_video_driver(), "offscreen" | "dummy" | "evdev");
    sdl.video().ok().filter(is_real).context(NO_DISPLAY)
}

/// Jobs that wake the event loop when they end.
pub fn waking_jobs(events: &EventSubsystem) -> JobRunner {
    let sender = events.event_sender();
    let type_ = sdl2::sys::SDL_EventType::SDL_USEREVENT as u32;
    JobRunner::background(move || {
        let (data1, data2) = (std::ptr::null_mut(), std::ptr::null_mut());
        // This fails only when the queue is full or gone, and then nobody is asleep.
        let _ = sender.push_event(Event::User { timestamp: 0, window_id: 0, type_, code: 0, data1, data2 });
    })
}

impl Desktop {
    pub fn open(video: VideoSubsystem, settings: &Settings, headless: bool) -> Result<Self> {
        let sdl = video.sdl();
        // An input method would swallow the keys.
        video.text_input().stop();
        keyboard::watch_for_typing();
        let (events, mut screen_reader) = (sdl.event().map_err(Error::msg)?, None);
        let attach = |window: &_| {
            screen_reader = (!headless).then(|| ScreenReader::attach(window, waking_jobs(&events))).flatten()
        };
        Ok(Self {
            window: GameWindow::open(&video, settings, headless, attach)?,
            screen_reader,
            pump: sdl.event_pump().map_err(Error::msg)?,
            events,
            speaker: Speaker::new(sdl),
            file_dialog: FileDialog::default(),
            is_headless: headless,
        })
    }

    /// Passes the last frame on to a screen reader.
    pub fn narrate(&mut self, app: &App) {
        if let Some(reader) = &mut self.screen_reader {
            reader.tell(app.narration(), self.window.canvas.window());
        }
    }

    /// Sleeps until there is an event, or for `timeout_ms`.
    pub fn wait(&mut self, timeout_ms: Option<u64>) -> Option<Event> {
        if self.file_dialog.run_if_modal() {
            return None;
        }
        match timeout_ms {
            Some(ms) => self.pump.wait_event_timeout(ms as u32),
            None => Some(self.pump.wait_event()),
        }
    }

    /// The event that ended the wait, and all that have come since.
    pub fn take_events(&mut self, awaited: Option<Event>) -> Vec<Event> {
        let events: Vec<Event> = awaited.into_iter().chain(self.pump.poll_iter()).collect();
        // Windows turns an input method off only for a window that has the focus.
        if events.iter().any(|event| matches!(event, Event::Window { win_event: WindowEvent::FocusGained, .. })) {
            self.window.video().text_input().stop();
        }
        keyboard::stop_typing();
        events
    }

    /// Does what the interface has asked for.
    pub fn serve(&mut self, app: &mut App) -> Result<()> {
        self.screen_reader.iter_mut().for_each(|reader| reader.serve(app));
        if let Some(answer) = self.file_dialog.take_answer() {
            app.handle(answer);
        }
        for request in app.take_requests() {
            match request {
                Request::Fullscreen(on) => self.window.set_fullscreen(on)?,
                Request::Grow(least) => self.window.grow(least)?,
                Request::Sound(sound) => self.speaker.play(sound),
                Request::Resize(size) => self.window.fit(size)?,
                Request::ChooseFile { wanted: FileWanted::ToSave(_), .. } if self.is_headless => {
                    app.handle(UiEvent::NoFileDialog)
                }
                Request::ChooseFile { .. } if self.is_headless => app.handle(UiEvent::FileChosen(None)),
                Request::ChooseFile { title, wanted } => {
                    self.file_dialog.open(title, wanted, self.window.canvas.window(), &waking_jobs(&self.events));
                }
                Request::Title(title) => self.window.canvas.window_mut().set_title(&title)?,
                Request::AdoptLanguage(language) => language.adopt(),
                // A clipboard that fails is no reason to end the game.
                Request::Copy(text) => drop(self.window.video().clipboard().set_clipboard_text(&text)),
                Request::Paste => app.handle(match clipboard_text() {
                    text if !text.trim().is_empty() => UiEvent::Pasted(text),
                    _ if self.is_headless => UiEvent::PastedNoText(|| None),
                    _ => UiEvent::PastedNoText(clipboard_picture),
                }),
                Request::Log(text) => console::print_error(&text),
            }
        }
        self.window.report(app)
    }
}

/// SDL 2 knows only text on the clipboard.
fn clipboard_picture() -> Option<Picture> {
    let image = arboard::Clipboard::new().ok()?.get_image().ok()?;
    Some(Picture { width: image.width as u32, height: image.height as u32, rgba: image.bytes.into_owned() })
}

/// The crate's own call panics on text that is not UTF-8, which X11's old cut buffer may hold.
fn clipboard_text() -> String {
    // SAFETY: SDL returns a string that is ours to free, or null when it is out of memory.
    unsafe {
        let bytes = sdl2::sys::SDL_GetClipboardText();
        let text = (!bytes.is_null()).then(|| CStr::from_ptr(bytes).to_string_lossy().into_owned());
        sdl2::sys::SDL_free(bytes.cast());
        text.unwrap_or_default()
    }
}
