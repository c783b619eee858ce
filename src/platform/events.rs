//! SDL's events as the interface's. All input state comes from the events themselves.

use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::MouseButton;

use super::keyboard::{self, COMMAND, COMMAND_KEYS};
use crate::replay;
use crate::ui::kit::Window;
use crate::ui::paint::Pixel;
use crate::ui::{Key, TouchPhase, UiEvent};

pub const BUTTONS: [(&str, MouseButton, replay::MouseButton); 3] = [
    ("left", MouseButton::Left, replay::MouseButton::Left),
    ("right", MouseButton::Right, replay::MouseButton::Right),
    ("middle", MouseButton::Middle, replay::MouseButton::Middle),
];

pub const SPARE_BUTTONS: [(&str, MouseButton); 2] =
    [(Key::MOUSE_BUTTONS[0], MouseButton::X1), (Key::MOUSE_BUTTONS[1], MouseButton::X2)];

/// The text that the key at the start of `events` typed.
pub fn typed_by_key(events: &[Event]) -> Option<&str> {
    if let [Event::KeyDown { .. }, Event::TextInput { text, .. }, ..] = events { Some(text) } else { None }
}

/// Says whether what was last drawn may be gone from the screen.
pub fn spoils_frame(event: &Event) -> bool {
    matches!(
        event,
        Event::Window {
            win_event: WindowEvent::Exposed
                | WindowEvent::SizeChanged(..)
                | WindowEvent::Maximized
                | WindowEvent::Restored,
            ..
        } | Event::RenderDeviceReset { .. }
            | Event::RenderTargetsReset { .. }
    )
}

/// Says whether the event is a finger on a touchpad, which says nothing about a place in the window.
pub fn is_from_touchpad(event: &Event) -> bool {
    let (Event::FingerDown { touch_id, .. } | Event::FingerMotion { touch_id, .. } | Event::FingerUp { touch_id, .. }) =
        *event
    else {
        return false;
    };
    // SAFETY: it only looks the id up, and has an answer for one that it does not know.
    unsafe { sdl2::sys::SDL_GetTouchDeviceType(touch_id) != sdl2::sys::SDL_TouchDeviceType::SDL_TOUCH_DEVICE_DIRECT }
}

/// The density of `canvas` turns the pointer's window units into pixels. A finger's place is a share of its size.
pub fn translate(event: &Event, typed: Option<&str>, canvas: Window) -> Option<UiEvent> {
    let touch = |finger, phase, x: f32, y: f32| UiEvent::Touch {
        finger,
        phase,
        at: Pixel { x: (x * canvas.width as f32) as i32, y: (y * canvas.height as f32) as i32 },
    };
    let pixels = |units: i32| (units as f32 * canvas.density).floor() as i32;
    let at = |x, y| Pixel { x: pixels(x), y: pixels(y) };
    let button = |pressed| BUTTONS.iter().find(|&&(_, sdl, _)| sdl == pressed).map(|&(.., button)| button);
    Some(match *event {
        Event::MouseMotion { x, y, .. } => UiEvent::Move(at(x, y)),
        Event::MouseButtonDown { mouse_btn: pressed @ (MouseButton::X1 | MouseButton::X2), .. } => {
            let named = SPARE_BUTTONS.iter().filter(|&&(_, button)| button == pressed);
            UiEvent::Key { readings: named.map(|(name, _)| Key::bare(name)).collect(), typed: None, repeat: false }
        }
        Event::MouseButtonDown { mouse_btn, x, y, .. } => UiEvent::Down(button(mouse_btn)?, at(x, y)),
        Event::MouseButtonUp { mouse_btn, x, y, .. } => UiEvent::Up(button(mouse_btn)?, at(x, y)),
        Event::FingerDown { finger_id, x, y, .. } => touch(finger_id, TouchPhase::Down, x, y),
        Event::FingerMotion { finger_id, x, y, .. } => touch(finger_id, TouchPhase::Move, x, y),
        Event::FingerUp { finger_id, x, y, .. } => touch(finger_id, TouchPhase::Up, x, y),
        Event::MouseWheel { x, y, .. } if x.unsigned_abs() > y.unsigned_abs() => UiEvent::SidewaysWheel(x),
        Event::MouseWheel { y, .. } if y != 0 => UiEvent::Wheel(y),
        Event::KeyDown { keycode: Some(key), .. } if COMMAND_KEYS.contains(&key) => UiEvent::Ctrl(true),
        Event::KeyUp { keycode: Some(key), keymod, .. } if COMMAND_KEYS.contains(&key) => {
            UiEvent::Ctrl(keymod.intersects(COMMAND))
        }
        Event::DropFile { ref filename, .. } => UiEvent::Dropped(filename.into()),
        Event::DropText { ref filename, .. } => UiEvent::DroppedLine(filename.clone()),
        Event::KeyDown { keycode, scancode, keymod, repeat, .. } => UiEvent::Key {
            readings: keyboard::readings(keycode, scancode, keymod, typed),
            typed: typed.map(String::from),
            repeat,
        },
        Event::Window { win_event: WindowEvent::FocusLost, .. } => UiEvent::FocusLost,
        Event::Window { win_event: WindowEvent::Minimized, .. } => UiEvent::Interrupted,
        Event::Window { win_event: WindowEvent::Leave, .. } => UiEvent::PointerLeft,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_dense_display_the_pointer_is_scaled_to_pixels() {
        let (mouse_btn, x, y) = (MouseButton::Left, 101, -1);
        let event = Event::MouseButtonUp { timestamp: 0, window_id: 1, which: 0, mouse_btn, clicks: 1, x, y };
        assert!(matches!(
            translate(&event, None, Window { width: 900, height: 600, density: 1.5 }),
            Some(UiEvent::Up(replay::MouseButton::Left, Pixel { x: 151, y: -2 }))
        ));
    }
}
