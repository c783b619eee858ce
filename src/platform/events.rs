//! SDL's events as the interface's. All input state comes from the events themselves.

use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod};
use sdl2::mouse::MouseButton;

use crate::replay;
use crate::ui::paint::Pixel;
use crate::ui::{Key, UiEvent};

const CTRL: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD);

pub const BUTTONS: [(&str, MouseButton, replay::MouseButton); 3] = [
    ("left", MouseButton::Left, replay::MouseButton::Left),
    ("right", MouseButton::Right, replay::MouseButton::Right),
    ("middle", MouseButton::Middle, replay::MouseButton::Middle),
];

/// SDL's spelling of a key name that is given in any letter case.
pub fn spell_key(name: &str) -> Option<String> {
    Keycode::from_name(name).map(Keycode::name).filter(|name| !name.is_empty())
}

/// Whether what was last drawn may be gone from the screen.
pub fn spoils_frame(event: &Event) -> bool {
    matches!(
        event,
        Event::Window { win_event: WindowEvent::Exposed | WindowEvent::SizeChanged(..), .. }
            | Event::RenderDeviceReset { .. }
            | Event::RenderTargetsReset { .. }
    )
}

/// `density` turns the pointer's window units into canvas pixels.
pub fn translate(event: Event, density: f32) -> Option<UiEvent> {
    let pixels = |units: i32| (units as f32 * density).floor() as i32;
    let at = |x, y| Pixel { x: pixels(x), y: pixels(y) };
    let button = |pressed| BUTTONS.iter().find(|&&(_, sdl, _)| sdl == pressed).map(|&(.., button)| button);
    Some(match event {
        Event::MouseMotion { x, y, .. } => UiEvent::Move(at(x, y)),
        Event::MouseButtonDown { mouse_btn, x, y, .. } => UiEvent::Down(button(mouse_btn)?, at(x, y)),
        Event::MouseButtonUp { mouse_btn, x, y, .. } => UiEvent::Up(button(mouse_btn)?, at(x, y)),
        Event::MouseWheel { y, .. } if y != 0 => UiEvent::Wheel(y),
        Event::KeyDown { keycode: Some(Keycode::LCtrl | Keycode::RCtrl), .. } => UiEvent::Ctrl(true),
        Event::KeyUp { keycode: Some(Keycode::LCtrl | Keycode::RCtrl), keymod, .. } => {
            UiEvent::Ctrl(keymod.intersects(CTRL))
        }
        Event::DropFile { filename, .. } => UiEvent::Dropped(filename.into()),
        Event::KeyDown { keycode: Some(keycode), keymod, repeat, .. } => {
            let key = Key {
                name: keycode.name(),
                ctrl: keymod.intersects(CTRL),
                shift: keymod.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
                alt: keymod.intersects(Mod::LALTMOD | Mod::RALTMOD),
            };
            UiEvent::Key { key, repeat }
        }
        Event::Window { win_event: WindowEvent::FocusLost, .. } => UiEvent::FocusLost,
        Event::Window { win_event: WindowEvent::Minimized, .. } => UiEvent::Minimised,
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
        assert!(matches!(translate(event, 1.5), Some(UiEvent::Up(replay::MouseButton::Left, Pixel { x: 151, y: -2 }))));
    }
}
