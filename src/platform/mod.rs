//! The only user of SDL: the event loop, the window, textures and scripts.

mod board_texture;
mod desktop;
mod events;
mod painter;
mod script;
mod speaker;

use std::time::{Duration, Instant};

use anyhow::Result;
use sdl2::event::Event;

use crate::ui::{App, Launch, StartWith};
use desktop::Desktop;
pub use events::spell_key;
use painter::Painter;
pub use script::Script;

/// Runs the game until the window is closed or the script ends.
pub fn run(launch: Launch, start_with: StartWith, script: Option<Script>, headless: bool) -> Result<()> {
    let mut desktop = Desktop::open(&launch.settings, headless)?;
    let mut app = App::new(launch, start_with);
    let outcome = event_loop(&mut app, &mut desktop, script);
    app.close();
    outcome
}

fn event_loop(app: &mut App, desktop: &mut Desktop, mut script: Option<Script>) -> Result<()> {
    let textures = desktop.canvas.texture_creator();
    let mut painter = Painter::new(&textures, app.fonts());
    let started = Instant::now();
    loop {
        desktop.serve(app)?;
        app.collect_work(if script.is_some() { Duration::MAX } else { Duration::ZERO });
        desktop.serve(app)?;
        painter.present(&mut desktop.canvas, app.scene().items)?;
        desktop.speaker.serve();

        // A player's events are waited for; a script's next step pushes its own.
        let mut awaited = match &mut script {
            None => desktop.wait(app.quiet_for_ms()),
            Some(script) => script.step(app, desktop, &mut painter).map(|()| None)?,
        };
        let now_ms = script.as_ref().map_or_else(|| started.elapsed().as_millis() as u64, Script::now_ms);
        app.set_time(now_ms);

        // Every pending event is handled, in order, before the next frame.
        while let Some(event) = awaited.take().or_else(|| desktop.pump.poll_event()) {
            match event {
                Event::Quit { .. } => return Ok(()),
                _ if events::spoils_frame(&event) => {
                    painter.forget(&event);
                    desktop.report_size(app)?;
                }
                _ if script.is_some() && !script::is_scripted(&event) => {}
                _ => {
                    let density = if script.is_some() { 1.0 } else { desktop.density() };
                    events::translate(event, density).into_iter().for_each(|event| app.handle(event));
                }
            }
        }
    }
}

#[cfg(test)]
pub use script::parse_step;
