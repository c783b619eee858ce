//! Scripts: each step becomes SDL events, which take the same loop as a player's.

mod state;
mod step;

use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, bail, ensure};
use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Mod};
use sdl2::mouse::{MouseState, MouseWheelDirection};

use super::clock::Clock;
use super::desktop::Desktop;
use super::events;
use super::keyboard::{COMMAND, COMMAND_KEYS};
use super::painter::Painter;
use crate::store::{Owner, write_whole};
use crate::text::{self, Line, TextFault};
use crate::ui::kit::Window;
use crate::ui::paint::Pixel;
use crate::ui::{App, Key, TouchPhase, UiEvent};
use step::{Place, ScriptStep};

/// No real window has this id. It tells a script's events from those of a mouse that strays over the window.
const WINDOW_ID: u32 = u32::MAX;
/// While the next line is awaited, the loop still turns this often, to repaint and to see signals.
const IDLE_TURN: Duration = Duration::from_millis(50);

pub fn is_scripted(event: &Event) -> bool {
    event.get_window_id() == Some(WINDOW_ID)
}

pub struct Script {
    name: String,
    lines: Receiver<Result<Line, TextFault>>,
}

impl Script {
    pub fn new(name: String, source: impl Read + Send + 'static) -> Self {
        let (sender, lines) = mpsc::sync_channel(64);
        std::thread::spawn(move || text::lines(source).try_for_each(|line| sender.send(line)));
        Self { name, lines }
    }

    /// Runs the next line. After the last one, it closes the window.
    pub(super) fn step(
        &mut self,
        app: &mut App,
        desktop: &mut Desktop,
        painter: &mut Painter,
        clock: &mut Clock,
    ) -> Result<()> {
        if await_window_manager(app, desktop)? {
            return Ok(());
        }
        let line = match self.lines.recv_timeout(IDLE_TURN) {
            Ok(line) => line.with_context(|| self.name.clone())?,
            Err(RecvTimeoutError::Timeout) => return Ok(()),
            Err(RecvTimeoutError::Disconnected) => return push(desktop, [Event::Quit { timestamp: 0 }]),
        };
        ScriptStep::parse(&line.text)
            .and_then(|step| step.map_or(Ok(()), |step| run(step, app, desktop, painter, clock)))
            .with_context(|| format!("{}: line {}", self.name, line.number))
    }
}

fn run(step: ScriptStep, app: &mut App, desktop: &mut Desktop, painter: &mut Painter, clock: &mut Clock) -> Result<()> {
    let (timestamp, window_id, which) = (0, WINDOW_ID, 0);
    let motion = |Pixel { x, y }| {
        let mousestate = MouseState::from_sdl_state(0);
        Event::MouseMotion { timestamp, window_id, which, mousestate, x, y, xrel: 0, yrel: 0 }
    };
    let press_and_release = |keycode, keymod| {
        let press = Event::KeyDown { timestamp, window_id, keycode, scancode: None, keymod, repeat: false };
        (press, Event::KeyUp { timestamp, window_id, keycode, scancode: None, keymod, repeat: false })
    };
    match step {
        ScriptStep::Move(place) => push(desktop, [motion(aim(app, place)?)])?,
        ScriptStep::Button { button: mouse_btn, place, down, up } => {
            let at @ Pixel { x, y } = aim(app, place)?;
            let press = Event::MouseButtonDown { timestamp, window_id, which, mouse_btn, clicks: 1, x, y };
            let release = Event::MouseButtonUp { timestamp, window_id, which, mouse_btn, clicks: 1, x, y };
            push(desktop, [Some(motion(at)), down.then_some(press), up.then_some(release)].into_iter().flatten())?;
        }
        ScriptStep::SpareButton { button: mouse_btn, down } => {
            let press = Event::MouseButtonDown { timestamp, window_id, which, mouse_btn, clicks: 1, x: 0, y: 0 };
            push(desktop, down.then_some(press))?;
        }
        // SDL's queue takes no finger from outside, so this one skips it.
        ScriptStep::Touch(phase, place) => {
            let finger = finger(phase, aim(app, place)?, desktop.window.canvas_size());
            if let Some(event) = events::translate(&finger, None, desktop.window.canvas_size()) {
                app.handle(event);
            }
        }
        ScriptStep::Wheel(y) => {
            let wheel = Event::MouseWheel {
                timestamp,
                window_id,
                which,
                x: 0,
                y,
                direction: MouseWheelDirection::Normal,
                precise_x: 0.0,
                precise_y: y as f32,
                mouse_x: 0,
                mouse_y: 0,
            };
            // It turns with ctrl held, so that it zooms whatever a bare wheel does.
            let (press, release) = press_and_release(Some(COMMAND_KEYS[0]), Mod::NOMOD);
            push(desktop, if app.is_ctrl_held() { vec![wheel] } else { vec![press, wheel, release] })?;
        }
        ScriptStep::Key { key, down, up } => {
            let (press, release) = press_and_release(Keycode::from_name(&key.name), modifiers(&key));
            push(desktop, [down.then_some(press), up.then_some(release)].into_iter().flatten())?;
        }
        ScriptStep::Window(win_event) => push(desktop, [Event::Window { timestamp, window_id, win_event }])?,
        // SDL's queue takes no drop from outside, so this one skips it.
        ScriptStep::Drop(filename) => app.handle(UiEvent::Dropped(filename.into())),
        ScriptStep::Wait(ms) => clock.skip(ms.into()),
        ScriptStep::Resize(width, height) => desktop.window.resize((width, height))?,
        ScriptStep::Expect { field, value } => state::expect(app, &field, &value)?,
        ScriptStep::State => writeln!(io::stdout().lock(), "{}", state::state(app))?,
        ScriptStep::Screenshot(path) => {
            let picture = painter.screenshot(&mut desktop.window.canvas, app.frame())?;
            let owner = Owner::Player { files: app.files(), overwrites: true };
            write_whole(&path, owner, |draft| Ok(std::fs::write(draft, picture)?))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}

/// A window manager resizes in its own time. Says whether there was a change to wait for.
fn await_window_manager(app: &mut App, desktop: &mut Desktop) -> Result<bool> {
    let Some(size) = desktop.window.requested_size.take() else { return Ok(false) };
    let deadline = Instant::now() + Duration::from_millis(500);
    desktop.pump.pump_events();
    while desktop.window.canvas.window().size() != size && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(5));
        desktop.pump.pump_events();
    }
    desktop.window.report(app).map(|()| true)
}

fn aim(app: &mut App, place: Place) -> Result<Pixel> {
    match place {
        Place::Pixel(at) => Ok(at),
        Place::Control(id) => {
            let controls = app.controls();
            let Some(control) = controls.iter().find(|control| control.id == id) else {
                let shown: Vec<&str> = controls.iter().map(|control| &*control.id).collect();
                bail!("no control {} is shown; there are {}", text::quoted(&id), shown.join(", "));
            };
            ensure!(control.enabled, "the control {} is disabled", text::quoted(&id));
            Ok(app.aim_at_control(control))
        }
        Place::Cell(column, row) => {
            let size = app.shown_game().timed.game().size();
            let cell = size.cell_at(column, row);
            Ok(app.aim_at_cell(cell.with_context(|| format!("cell {column} {row} is off the {size} board"))?))
        }
    }
}

fn finger(phase: TouchPhase, at: Pixel, canvas: Window) -> Event {
    let (timestamp, touch_id, finger_id, dx, dy, pressure) = (0, 0, 0, 0.0, 0.0, 1.0);
    let x = (at.x as f32 + 0.5) / canvas.width as f32;
    let y = (at.y as f32 + 0.5) / canvas.height as f32;
    match phase {
        TouchPhase::Down => Event::FingerDown { timestamp, touch_id, finger_id, x, y, dx, dy, pressure },
        TouchPhase::Move => Event::FingerMotion { timestamp, touch_id, finger_id, x, y, dx, dy, pressure },
        TouchPhase::Up => Event::FingerUp { timestamp, touch_id, finger_id, x, y, dx, dy, pressure },
    }
}

fn modifiers(key: &Key) -> Mod {
    let held = [(key.ctrl, COMMAND), (key.shift, Mod::LSHIFTMOD), (key.alt, Mod::LALTMOD)];
    // With Num Lock on, a keypad's key is what its name says.
    held.into_iter().filter(|&(held, _)| held).fold(Mod::NUMMOD, |all, (_, modifier)| all | modifier)
}

fn push(desktop: &Desktop, events: impl IntoIterator<Item = Event>) -> Result<()> {
    events.into_iter().try_for_each(|event| desktop.events.push_event(event)).map_err(Error::msg)
}

#[cfg(test)]
pub fn parse_step(line: &str) -> bool {
    ScriptStep::parse(line).is_ok()
}
