//! The settings file. People edit it, so a fault costs only its own line, and saving keeps their text.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::files::folder_of;
use super::settings::{FIELDS, Field, KeyLine, Settings, whole};
use super::whole_file::{Owner, StoreOnly, write_whole};
use crate::language::{Phrase, phrase};
use crate::text::{decoded, quoted};

const VERSION: i64 = 1;
const MAX_BYTES: u64 = 1 << 20;
/// A file with more lines that are no TOML is taken to be damaged as a whole.
const MAX_BAD_LINES: usize = 8;

const KEYS_NOTE: &str = "
# Keys can be changed in the window, or by lines such as these at the end. docs/settings.md lists the actions.
# [keys]
# flag = \"D\"
# open = [\"Space\", \"S\"]
";

fn unsaved(cause: impl Into<Phrase>) -> Phrase {
    phrase!(SettingsUnsaved).because(cause)
}

fn text_of(source: impl Read) -> Result<String, Phrase> {
    let mut text = String::new();
    let length = decoded(source).take(MAX_BYTES).read_to_string(&mut text).map_err(unsaved)?;
    if length as u64 == MAX_BYTES || text.contains('\0') {
        return Err(phrase!(SettingsDamaged));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}

/// Names are the same in any letter case, and with `-` for `_`.
pub fn same_name(typed: &str, name: &str) -> bool {
    typed.trim().replace(['-', ' '], "_").eq_ignore_ascii_case(name)
}

fn is_newer(table: &dyn TableLike) -> bool {
    table.iter().any(|(key, item)| {
        same_name(key, "version") && item.as_value().and_then(whole).is_some_and(|version| version > VERSION)
    })
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset.min(text.trim_end().len())).filter(|&byte| byte == b'\n').count() + 1
}

/// Parses `text`, leaving out and naming each line that is no TOML.
fn parse(mut text: String, faults: &mut Vec<Phrase>) -> Result<Document<String>, Phrase> {
    for _ in 0..=MAX_BAD_LINES {
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        let line = line_at(&text, error.span().map_or(0, |span| span.start));
        let mut lines: Vec<&str> = text.split('\n').collect();
        let written = std::mem::take(&mut lines[line - 1]);
        let cause = phrase!(SettingNoToml, text = quoted(written.trim()), report = error.message());
        faults.push(phrase!(SettingsLine, line = line).because(cause));
        text = lines.join("\n");
    }
    faults.clear();
    Err(phrase!(SettingsDamaged))
}

pub fn load(path: &Path) -> (Settings, Vec<Phrase>) {
    match File::open(path) {
        Ok(file) => read_text(file),
        Err(error) if error.kind() == ErrorKind::NotFound => Default::default(),
        Err(error) => (Settings::default(), vec![unsaved(error)]),
    }
}

pub fn read_text(source: impl Read) -> (Settings, Vec<Phrase>) {
    let mut settings = Settings::default();
    let mut faults = Vec::new();
    let document = match text_of(source).and_then(|text| parse(text, &mut faults)) {
        Ok(document) if is_newer(document.as_table()) => return (settings, vec![phrase!(SettingsNewer)]),
        Ok(document) => document,
        Err(fault) => return (settings, vec![fault]),
    };
    let line = |table: &dyn TableLike, key: &str| {
        line_at(document.raw(), table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start))
    };
    let mut name = |line: usize, key: &str, cause: Phrase| {
        faults.push(phrase!(SettingsLine, line = line).because(cause.with("name", quoted(key))))
    };
    let table = document.as_table();
    for (key, item) in table.iter().filter(|&(key, _)| !same_name(key, "version")) {
        if same_name(key, "keys")
            && let Some(keys) = item.as_table_like()
        {
            for (action, item) in keys.iter() {
                let number = line(keys, action);
                match key_names(item) {
                    _ if FIELDS.iter().any(|field| same_name(action, field.name)) && action != "fullscreen" => {
                        name(number, action, phrase!(SettingAboveKeys))
                    }
                    Some(keys) => settings.keys.push(KeyLine { number, action: action.into(), keys }),
                    None => name(number, action, phrase!(SettingValue).because(phrase!(FormKeys))),
                }
            }
        } else if let Err(cause) = apply(&mut settings, key, item) {
            name(line(table, key), key, cause);
        }
    }
    (settings, faults)
}

fn key_names(item: &Item) -> Option<Vec<String>> {
    match item.as_array() {
        Some(names) => names.iter().map(|name| name.as_str().map(String::from)).collect(),
        None => Some(vec![item.as_str()?.into()]),
    }
}

fn apply(settings: &mut Settings, key: &str, item: &Item) -> Result<(), Phrase> {
    let field = FIELDS.iter().find(|field| same_name(key, field.name)).ok_or(phrase!(SettingUnknown))?;
    item.as_value()
        .and_then(|value| (field.read)(settings, value))
        .ok_or_else(|| phrase!(SettingValue).because((field.forms)()))
}

fn template(settings: &Settings) -> String {
    let entry = |field: &Field| format!("\n# {}\n{} = {}\n", (field.forms)(), field.name, (field.write)(settings));
    let entries: String = FIELDS.iter().map(entry).collect();
    format!(
        "# Minesweeper's settings. The game reads them when it starts, and keeps your comments.\nversion = {VERSION}\n{entries}{KEYS_NOTE}"
    )
}

/// Writes the settings that differ from `before`, so that another window's changes stay.
pub fn save(path: &Path, before: &Settings, settings: &Settings) -> Result<(), Phrase> {
    let differs = |field: &&Field| (field.write)(before).to_string() != (field.write)(settings).to_string();
    let changed: Vec<&Field> = FIELDS.iter().filter(differs).collect();
    if changed.is_empty() && before.keys == settings.keys && path.exists() {
        return Ok(());
    }
    let (text, keys_before) = match File::open(path) {
        Ok(file) => (text_of(file)?, &before.keys[..]),
        Err(error) if error.kind() == ErrorKind::NotFound => (template(settings), &[][..]),
        Err(error) => return Err(unsaved(error)),
    };
    // The file is not saved to while it has a line that is no TOML.
    let mut document: DocumentMut = text.parse().map_err(|_| phrase!(SettingsNotToml))?;
    if is_newer(document.as_table()) {
        return Err(phrase!(SettingsNewer));
    }
    for field in changed {
        let typed = document.iter().map(|(key, _)| key).filter(|key| same_name(key, field.name)).last();
        let key = typed.unwrap_or(field.name).to_owned();
        set_value(&mut document[&key], (field.write)(settings));
    }
    write_keys(&mut document, keys_before, &settings.keys);
    fs::create_dir_all(folder_of(path)).map_err(unsaved)?;
    write_whole(path, Owner::Store(StoreOnly(())), |draft| Ok(fs::write(draft, document.to_string())?)).map_err(unsaved)
}

/// The spaces and the comment around the old value stay.
fn set_value(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = value.into();
}

/// Touches only the lines of the `[keys]` table that differ from `before`.
fn write_keys(document: &mut DocumentMut, before: &[KeyLine], after: &[KeyLine]) {
    if before == after {
        return;
    }
    let typed = document.iter().map(|(key, _)| key).find(|key| same_name(key, "keys"));
    let name = typed.unwrap_or("keys").to_owned();
    if !document.get(&name).is_some_and(Item::is_table_like) {
        document[&name] = toml_edit::table();
    }
    let Some(table) = document[&name].as_table_like_mut() else { return };
    for gone in before.iter().filter(|old| after.iter().all(|line| line.action != old.action)) {
        table.remove(&gone.action);
    }
    for line in after.iter().filter(|line| !before.contains(line)) {
        set_value(table.entry(&line.action).or_insert(Item::None), Value::from_iter(&line.keys));
    }
}
