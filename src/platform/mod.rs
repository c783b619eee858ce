//! The only user of SDL: the event loop, the window, textures and scripts.

mod board_texture;
mod clock;
mod console;
mod desktop;
mod events;
mod file_dialog;
mod keyboard;
#[cfg(target_os = "linux")]
mod linux;
mod painter;
mod screen_reader;
mod script;
mod speaker;
mod window;

use anyhow::{Error, Result};
use sdl2::event::Event;

use crate::store::{SavedSettings, Store};
use crate::ui::kit::Window;
use crate::ui::{App, Launch, UiEvent};
use crate::work::JobRunner;
use clock::Clock;
pub use console::{attach_console, print_error, show_error};
use desktop::Desktop;
pub use keyboard::spell_key;
use painter::Painter;
pub use script::Script;
#[cfg(test)]
pub use script::parse_step;

/// Runs the game until the window is closed or the script ends.
pub fn run(launch: Launch, saved: SavedSettings, script: Option<Script>, headless: bool) -> Result<()> {
    let sdl = desktop::start_sdl()?;
    let events = sdl.event().map_err(Error::msg)?;
    // The clock and the job runner are all that the game has differently under a script.
    let (clock, jobs) = match script {
        None => (Clock::real(), desktop::waking_jobs(&events)),
        Some(_) => (Clock::Scripted(0), JobRunner::blocking()),
    };
    // The games are opened on their own thread while the window comes up.
    let store = Store::open(saved, jobs.clone());
    let mut desktop = Desktop::open(desktop::start_video(&sdl, headless)?, &launch.settings, headless)?;
    let mut app = App::new(launch, store, jobs);
    let outcome = event_loop(&mut app, &mut desktop, clock, script);
    for warning in app.close() {
        print_error(&warning);
    }
    outcome
}

fn event_loop(app: &mut App, desktop: &mut Desktop, mut clock: Clock, mut script: Option<Script>) -> Result<()> {
    let textures = desktop.window.canvas.texture_creator();
    let mut painter = Painter::new(&textures, app.fonts());
    loop {
        desktop.serve(app)?;
        app.update(clock.frame_ms());
        desktop.serve(app)?;
        painter.present(&mut desktop.window.canvas, app.frame())?;
        desktop.narrate(app);

        // A player's events are waited for; a script's next step pushes its own.
        let quiet_for_ms = app.quiet_for_ms();
        let mut awaited = None;
        match &mut script {
            None => awaited = desktop.wait(quiet_for_ms),
            Some(script) => script.step(app, desktop, &mut painter, &mut clock)?,
        }
        let was_suspended = clock.notice_sleep();
        app.set_time(clock.now_ms(), clock.date());
        if was_suspended {
            app.handle(UiEvent::Interrupted);
        }

        // Every pending event is handled, in order, before the next frame.
        let pending = desktop.take_events(awaited);
        for (index, event) in pending.iter().enumerate() {
            match event {
                Event::Quit { .. } => return Ok(()),
                _ if events::spoils_frame(event) => {
                    painter.forget(event);
                    desktop.window.report(app)?;
                }
                _ if script.is_some() && !script::is_scripted(event) => {}
                _ if events::is_from_touchpad(event) => {}
                _ => {
                    // A script's places are canvas pixels already.
                    let density = if script.is_some() { 1.0 } else { desktop.window.pointer_density() };
                    let canvas = Window { density, ..desktop.window.canvas_size() };
                    if let Some(event) = events::translate(event, events::typed_by_key(&pending[index..]), canvas) {
                        app.handle(event);
                    }
                }
            }
        }
    }
}
