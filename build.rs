//! Embeds the art and the messages, and fails the build when any of them is missing.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use fluent_syntax::ast::Entry;

const ART: &str = "app-icon cell-covered cell-open cell-pressed cell-exploded flag mine cross question \
    digit-1 digit-2 digit-3 digit-4 digit-5 digit-6 digit-7 digit-8 \
    face-playing face-tense face-lost face-won \
    icon-clock icon-close icon-down icon-flag icon-fullscreen \
    icon-export icon-open \
    icon-plus icon-minus icon-fit icon-help icon-settings bevel-covered bevel-open \
    icon-hint icon-odds icon-undo sign-safe sign-mine sign-flag \
    moment-needless moment-forced moment-fatal moment-wait \
    star \
    icon-up icon-left icon-right icon-history icon-pause icon-play icon-step-back icon-step-on icon-share \
    icon-again icon-watch icon-trash pointer start";

/// The first is the one that the others must match.
const LOCALES: &[&str] = &["en", "zh-TW"];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=assets");
    let out = env::var("OUT_DIR")?;
    let art = ART.split_whitespace().map(|name| Ok((name.to_owned(), read(&format!("assets/art/{name}.svg"))?)));
    fs::write(Path::new(&out).join("svg.rs"), string_enum("Svg", "source", art.collect::<Result<_>>()?)?)?;

    let ids = message_ids(LOCALES[0])?;
    for locale in LOCALES {
        let unmatched: Vec<_> = ids.symmetric_difference(&message_ids(locale)?).cloned().collect();
        ensure!(unmatched.is_empty(), "{locale}.ftl and {}.ftl: one lacks the messages {unmatched:?}", LOCALES[0]);
    }
    let messages = ids.into_iter().map(|id| (id.clone(), id)).collect();
    fs::write(Path::new(&out).join("msg.rs"), string_enum("Msg", "id", messages)?)?;
    Ok(())
}

fn read(path: &str) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("the asset {path} is missing"))?;
    ensure!(!text.trim().is_empty(), "the asset {path} is empty");
    Ok(text)
}

fn message_ids(locale: &str) -> Result<BTreeSet<String>> {
    let path = format!("assets/locales/{locale}.ftl");
    let resource = fluent_syntax::parser::parse(read(&path)?).map_err(|(_, errors)| anyhow!("{path}: {errors:?}"))?;
    let ids = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    });
    Ok(ids.collect())
}

/// An enum with a variant for each `kebab-case` name, so that the compiler checks every use.
fn string_enum(name: &str, method: &str, entries: Vec<(String, String)>) -> Result<String> {
    let (mut variants, mut arms) = (String::new(), String::new());
    for (key, value) in entries {
        let variant: String = key.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        writeln!(variants, "{variant},")?;
        writeln!(arms, "Self::{variant} => {value:?},")?;
    }
    Ok(format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] pub enum {name} {{ {variants} }}
        impl {name} {{ fn {method}(self) -> &'static str {{ match self {{ {arms} }} }} }}"
    ))
}
