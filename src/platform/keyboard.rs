//! What a key means, on any layout.

use std::ffi::{c_char, c_int, c_void};

use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::sys::{self, SDL_EventType};

use crate::ui::Key;

const CTRL: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD);
const SUPER: Mod = Mod::LGUIMOD.union(Mod::RGUIMOD);
const IS_MAC: bool = cfg!(target_os = "macos");
/// The modifier of shortcuts and its keys: Cmd on a Mac, and ctrl elsewhere.
pub const COMMAND: Mod = if IS_MAC { SUPER } else { CTRL };
pub const COMMAND_KEYS: [Keycode; 2] =
    if IS_MAC { [Keycode::LGui, Keycode::RGui] } else { [Keycode::LCtrl, Keycode::RCtrl] };
/// Shortcuts with this one belong to the desktop.
const DESKTOPS_MODIFIER: Mod = if IS_MAC { CTRL } else { SUPER };
/// The last letter of Unicode's Latin blocks.
const LAST_LATIN: char = '\u{24f}';

/// The keypad's keys have these meanings without Num Lock.
const KEYPAD: [(&str, &str); 11] = [
    ("Keypad 0", "Insert"),
    ("Keypad 1", "End"),
    ("Keypad 2", "Down"),
    ("Keypad 3", "PageDown"),
    ("Keypad 4", "Left"),
    ("Keypad 5", "Clear"),
    ("Keypad 6", "Right"),
    ("Keypad 7", "Home"),
    ("Keypad 8", "Up"),
    ("Keypad 9", "PageUp"),
    ("Keypad .", "Delete"),
];

/// SDL's spelling of a key name that is given in any letter case.
pub fn spell_key(name: &str) -> Option<String> {
    let button = Key::MOUSE_BUTTONS.into_iter().find(|button| button.eq_ignore_ascii_case(name));
    button.map(String::from).or_else(|| Keycode::from_name(name).map(Keycode::name).filter(|name| !name.is_empty()))
}

fn is_modifier(key: Keycode) -> bool {
    let modifiers = Keycode::LCtrl.into_i32()..=Keycode::Mode.into_i32();
    modifiers.contains(&key.into_i32()) || [Keycode::CapsLock, Keycode::NumLockClear].contains(&key)
}

/// Lists what a press may stand for, the likeliest first: the sign that it `typed`, the layout's name for the key, and
/// where that is no Latin letter, the key in that `place` on a US keyboard.
pub fn readings(key: Option<Keycode>, place: Option<Scancode>, held: Mod, typed: Option<&str>) -> Vec<Key> {
    if held.intersects(DESKTOPS_MODIFIER) || key.is_some_and(is_modifier) {
        return Vec::new();
    }
    let named = |name: &str| Key {
        name: name.into(),
        ctrl: held.intersects(COMMAND),
        shift: held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
        alt: held.intersects(Mod::LALTMOD | Mod::RALTMOD | Mod::MODEMOD),
    };
    let name = key.map(Keycode::name).unwrap_or_default();
    if name.starts_with("Keypad") {
        // A Mac has no Num Lock, and its keypad always types digits.
        let moves = KEYPAD.iter().find(|(digit, _)| *digit == name && !held.contains(Mod::NUMMOD) && !IS_MAC);
        return vec![named(moves.map_or(&name, |(_, movement)| movement))];
    }
    let mut readings = Vec::new();
    let is_sign =
        |text: &&str| matches!(text.as_bytes(), [byte] if byte.is_ascii_punctuation() || byte.is_ascii_digit());
    if let Some(sign) = typed.filter(is_sign) {
        // Shift or AltGr went into typing the sign, and so is no modifier of it.
        let key = named(sign);
        readings.push(Key {
            shift: false,
            alt: if sign == name { key.alt } else { held.contains(Mod::LALTMOD) },
            ..key
        });
    }
    readings.push(named(&name));
    // Greek and Hebrew have signs in the places of these two letters.
    let hides_letter = matches!(place, Some(Scancode::Q | Scancode::W)) && is_sign(&name.as_str());
    if hides_letter || name.chars().all(|letter| letter > LAST_LATIN) {
        readings.extend(place.map(|place| named(place.name())));
    }
    readings.retain(|key| !key.name.is_empty());
    readings
}

/// Has SDL report the text that each key types, without letting an input method take the key.
///
/// SDL offers a key to the input method only while text events are on, and makes the key's text just after it has
/// announced the key. So those events are turned on by that announcement, and off again by [`stop_typing`].
pub fn watch_for_typing() {
    unsafe extern "C" fn keeps(_: *mut c_void, event: *mut sys::SDL_Event) -> c_int {
        // SAFETY: SDL passes a whole event, and every kind of event starts with its type.
        let kind = unsafe { (*event).type_ };
        if kind == SDL_EventType::SDL_KEYDOWN as u32 {
            set_text_events(true);
        }
        // SAFETY: the type says that this is the event's kind.
        c_int::from(kind != SDL_EventType::SDL_TEXTINPUT as u32 || is_utf8(unsafe { &(*event).text.text }))
    }
    // SAFETY: the filter has no data, and lives as long as the program.
    unsafe { sys::SDL_SetEventFilter(Some(keeps), std::ptr::null_mut()) }
}

/// On Wayland a dead key that is held repeats stray bytes, on which the sdl2 crate would panic.
fn is_utf8(text: &[c_char]) -> bool {
    String::from_utf8(text.iter().map(|byte| byte.to_ne_bytes()[0]).take_while(|&byte| byte != 0).collect()).is_ok()
}

/// SDL then drops the text events that are still in the queue.
pub fn stop_typing() {
    set_text_events(false);
}

fn set_text_events(are_on: bool) {
    // SAFETY: it only sets a flag for a type of event that exists.
    unsafe { sys::SDL_EventState(SDL_EventType::SDL_TEXTINPUT as u32, c_int::from(are_on)) };
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(key: char, place: Scancode, held: Mod, typed: &str) -> String {
        let readings = readings(Keycode::from_i32(key as i32), Some(place), held, Some(typed));
        readings.iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_sign_counts_as_typed_and_a_foreign_letter_by_its_place() {
        assert_eq!(read('1', Scancode::Num1, Mod::NOMOD, "+"), "+ 1");
        assert_eq!(read('0', Scancode::Num0, Mod::LSHIFTMOD, "="), "= Shift+0");
        assert_eq!(read('7', Scancode::Num7, Mod::RALTMOD, "{"), "{ Alt+7");
        assert_eq!(read('1', Scancode::Num1, Mod::RALTMOD, "1"), "Alt+1 Alt+1");
        assert_eq!(read('я', Scancode::Z, COMMAND, ""), "Ctrl+я Ctrl+Z");
        assert_eq!(read(';', Scancode::Q, Mod::NOMOD, ";"), "; ; Q");
        assert_eq!(read('ß', Scancode::Minus, Mod::NOMOD, "ß"), "ß");
        assert_eq!(read('2', Scancode::Num2, DESKTOPS_MODIFIER, "2"), "");
    }
}
