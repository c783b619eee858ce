//! The settings file. People edit it, so a fault costs only its own line, and saving keeps their text.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::Settings;
use super::settings::{FIELDS, Field, KeyLine, whole};
use crate::text::{decoded, quoted};

const VERSION: i64 = 1;
const MAX_BYTES: u64 = 1 << 20;
/// A file with more lines that are no TOML is taken to be damaged as a whole.
const MAX_BAD_LINES: usize = 8;

const KEYS_NOTE: &str = "
# To change keys, add lines such as these at the end. docs/settings.md lists the actions.
# [keys]
# flag = \"D\"
# open = [\"Space\", \"S\"]
";

#[derive(Debug, thiserror::Error)]
pub enum SettingsFault {
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
    #[error("it is from a newer version of the game, and is left as it is")]
    Newer,
    #[error("it is damaged, and is left as it is")]
    Damaged,
    #[error("it is not saved to while it has a line that is no TOML")]
    NotSaved,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// `None` where there is no file yet.
fn read(path: &Path) -> Result<Option<String>, SettingsFault> {
    let mut text = String::new();
    match File::open(path).and_then(|file| decoded(file).take(MAX_BYTES).read_to_string(&mut text)) {
        Ok(length) if length as u64 == MAX_BYTES || text.contains('\0') => Err(SettingsFault::Damaged),
        Ok(_) => Ok(Some(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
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
fn parse(mut text: String, faults: &mut Vec<SettingsFault>) -> Result<Document<String>, SettingsFault> {
    for _ in 0..=MAX_BAD_LINES {
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Ok(document),
            Err(error) => error,
        };
        let line = line_at(&text, error.span().map_or(0, |span| span.start));
        let mut lines: Vec<&str> = text.split('\n').collect();
        let written = std::mem::take(&mut lines[line - 1]);
        faults.push(SettingsFault::Line {
            line,
            cause: format!("{} is ignored: {}", quoted(written.trim()), error.message()),
        });
        text = lines.join("\n");
    }
    faults.clear();
    Err(SettingsFault::Damaged)
}

pub fn load(path: &Path) -> (Settings, Vec<SettingsFault>) {
    let (mut settings, mut faults) = (Settings::default(), Vec::new());
    let document = match read(path).and_then(|text| parse(text.unwrap_or_default(), &mut faults)) {
        Ok(document) if is_newer(document.as_table()) => return (settings, vec![SettingsFault::Newer]),
        Ok(document) => document,
        Err(fault) => return (settings, vec![fault]),
    };
    let line = |table: &dyn TableLike, key: &str| {
        line_at(document.raw(), table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start))
    };
    let mut name = |line, key: &str, cause: &str| {
        faults.push(SettingsFault::Line { line, cause: format!("{} {cause}", quoted(key)) })
    };
    let table = document.as_table();
    for (key, item) in table.iter().filter(|&(key, _)| !same_name(key, "version")) {
        if let Some(keys) = item.as_table_like().filter(|_| same_name(key, "keys")) {
            for (action, item) in keys.iter() {
                let number = line(keys, action);
                match key_names(item) {
                    _ if FIELDS.iter().any(|field| same_name(action, field.name)) && action != "fullscreen" => {
                        name(number, action, "belongs above the `[keys]` line")
                    }
                    Some(keys) => settings.keys.push(KeyLine { number, action: action.into(), keys }),
                    None => name(number, action, "must be a key name in quotes, or a list of them"),
                }
            }
        } else if let Err(cause) = apply(&mut settings, key, item) {
            name(line(table, key), key, &cause);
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

fn apply(settings: &mut Settings, key: &str, item: &Item) -> Result<(), String> {
    let field = FIELDS.iter().find(|field| same_name(key, field.name)).ok_or("is no setting")?;
    item.as_value()
        .and_then(|value| (field.read)(settings, value))
        .ok_or_else(|| format!("must be {}", (field.forms)()))
}

fn template(settings: &Settings) -> String {
    let entry = |field: &Field| format!("\n# {}\n{} = {}\n", (field.forms)(), field.name, (field.write)(settings));
    let entries: String = FIELDS.iter().map(entry).collect();
    format!(
        "# Minesweeper's settings. The game reads them when it starts, and keeps your comments.\nversion = {VERSION}\n{entries}{KEYS_NOTE}"
    )
}

/// Writes the settings that differ from `before`, so that another window's changes stay.
pub fn save(path: &Path, before: &Settings, settings: &Settings) -> Result<(), SettingsFault> {
    let differs = |field: &&Field| (field.write)(before).to_string() != (field.write)(settings).to_string();
    let changed: Vec<&Field> = FIELDS.iter().filter(differs).collect();
    if changed.is_empty() && path.exists() {
        return Ok(());
    }
    let Some(text) = read(path)? else { return Ok(replace(path, &template(settings))?) };
    let mut document: DocumentMut = text.parse().map_err(|_| SettingsFault::NotSaved)?;
    if is_newer(document.as_table()) {
        return Err(SettingsFault::Newer);
    }
    for field in changed {
        let typed = document.iter().map(|(key, _)| key).filter(|key| same_name(key, field.name)).last();
        let key = typed.unwrap_or(field.name).to_owned();
        let mut value = (field.write)(settings);
        if let Some(old) = document.get(&key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        document[&key] = value.into();
    }
    Ok(replace(path, &document.to_string())?)
}

/// A kill or a full disk leaves the old file whole.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link into someone's collection of dotfiles stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    if fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder).map_err(|error| error.kind())?;
    file.as_file_mut().write_all(text.as_bytes())?;
    file.persist(&path)?;
    Ok(())
}
