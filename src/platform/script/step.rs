//! The script language.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use sdl2::event::WindowEvent;
use sdl2::mouse::MouseButton;

use crate::platform::events::{BUTTONS, SPARE_BUTTONS};
use crate::platform::keyboard::spell_key;
use crate::store::Settings;
use crate::text::quoted;
use crate::ui::paint::Pixel;
use crate::ui::{Key, TouchPhase};

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Cell(i64, i64),
    Pixel(Pixel),
    Control(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ScriptStep {
    Move(Place),
    Button { button: MouseButton, place: Place, down: bool, up: bool },
    SpareButton { button: MouseButton, down: bool },
    Touch(TouchPhase, Place),
    Wheel(i32),
    Key { key: Key, down: bool, up: bool },
    Wait(u32),
    Resize(u32, u32),
    Window(WindowEvent),
    Expect { field: String, value: String },
    Drop(String),
    State,
    Screenshot(PathBuf),
}

const FORMS: &[(&str, &str)] = &[
    ("click", "left|right|middle PLACE"),
    ("down", "left|right|middle PLACE"),
    ("up", "left|right|middle PLACE"),
    ("press", "ID"),
    ("move", "PLACE"),
    ("touch", "down|move|up PLACE"),
    ("wheel", "N"),
    ("key", "NAME"),
    ("keydown", "NAME"),
    ("keyup", "NAME"),
    ("drop", "FILE"),
    ("wait", "MS"),
    ("resize", "W H"),
    ("focus", "lost|gained"),
    ("expect", "FIELD VALUE"),
    ("minimise", ""),
    ("state", ""),
    ("screenshot", "FILE.png"),
];

impl ScriptStep {
    /// A comment gives `None`.
    pub fn parse(line: &str) -> Result<Option<Self>> {
        let line = without_comment(line);
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (verb, rest, lower) = (verb.to_lowercase(), rest.trim(), rest.to_lowercase());
        let words: Vec<&str> = lower.split_whitespace().collect();
        Ok(Some(match (verb.as_str(), words.as_slice()) {
            ("", _) => return Ok(None),
            ("click" | "down" | "up", [name, at @ ..]) => {
                let (_, button, _) = *BUTTONS
                    .iter()
                    .find(|(known, ..)| known == name)
                    .with_context(|| format!("{} is no button: use left, right or middle", quoted(name)))?;
                Self::Button { button, place: place(at)?, down: verb != "up", up: verb != "down" }
            }
            ("press", [id]) => {
                Self::Button { button: MouseButton::Left, place: Place::Control(id.to_string()), down: true, up: true }
            }
            ("move", at) => Self::Move(place(at)?),
            ("touch", ["down", at @ ..]) => Self::Touch(TouchPhase::Down, place(at)?),
            ("touch", ["move", at @ ..]) => Self::Touch(TouchPhase::Move, place(at)?),
            ("touch", ["up", at @ ..]) => Self::Touch(TouchPhase::Up, place(at)?),
            ("wheel", [steps]) => Self::Wheel(number(steps)?),
            ("key" | "keydown" | "keyup", [_, ..]) => {
                let key = Key::parse(rest, spell_key).with_context(|| format!("{} is no key name", quoted(rest)))?;
                match SPARE_BUTTONS.iter().find(|(name, _)| *name == key.name) {
                    Some(&(_, button)) => Self::SpareButton { button, down: verb != "keyup" },
                    None => Self::Key { key, down: verb != "keyup", up: verb != "keydown" },
                }
            }
            ("wait", [ms]) => Self::Wait(number(ms)?),
            ("resize", [width, height]) => Self::Resize(side(width)?, side(height)?),
            ("focus", ["lost"]) => Self::Window(WindowEvent::FocusLost),
            ("focus", ["gained"]) => Self::Window(WindowEvent::FocusGained),
            ("expect", [field, value]) => Self::Expect { field: field.to_string(), value: value.to_string() },
            ("minimise", []) => Self::Window(WindowEvent::Minimized),
            ("drop", [_, ..]) => Self::Drop(rest.into()),
            ("state", []) => Self::State,
            ("screenshot", [_, ..]) => Self::Screenshot(rest.into()),
            _ => match FORMS.iter().find(|(known, _)| *known == verb) {
                Some((verb, form)) => bail!("write this step as `{}`", format!("{verb} {form}").trim_end()),
                None => {
                    let verbs: Vec<&str> = FORMS.iter().map(|&(verb, _)| verb).collect();
                    bail!("{} is no step: use {}", quoted(&verb), verbs.join(", "))
                }
            },
        }))
    }
}

/// A `#` starts a comment, unless it is a part of the name of a file that is dropped.
fn without_comment(line: &str) -> &str {
    let mut cuts = line.match_indices('#').map(|(at, _)| line[..at].trim()).chain([line.trim()]);
    let shortest = cuts.next().unwrap_or_default();
    let drops_file = |step: &&str| {
        let parts = step.split_once(char::is_whitespace);
        parts.is_some_and(|(verb, name)| verb.eq_ignore_ascii_case("drop") && Path::new(name.trim()).exists())
    };
    cuts.rfind(drops_file).unwrap_or(shortest)
}

fn number<T: FromStr>(word: &str) -> Result<T> {
    word.parse().ok().with_context(|| format!("{} is not a whole number in range", quoted(word)))
}

fn side(word: &str) -> Result<u32> {
    let side = number(word)?;
    ensure!((1..=Settings::MAX_WINDOW).contains(&side), "a window's side must be 1 to {}", Settings::MAX_WINDOW);
    Ok(side)
}

fn place(words: &[&str]) -> Result<Place> {
    Ok(match words {
        ["px", x, y] => Place::Pixel(Pixel { x: number::<i16>(x)?.into(), y: number::<i16>(y)?.into() }),
        [column, row] if *column != "px" => Place::Cell(number(column)?, number(row)?),
        _ => bail!("a place is `COLUMN ROW` or `px X Y`"),
    })
}
