//! Embeds the art and the messages, and fails the build when any of them is missing.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{Entry, Resource};
use unic_langid::LanguageIdentifier;

/// The languages that may lack no message. The first is the one that the others fall back to.
const COMPLETE: [&str; 2] = ["en", "zh-TW"];
const LINK_ORDER: &str = "packaging/link-order.ld";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let art = names_in("assets/art", ".svg")?
        .into_iter()
        .map(|name| Ok((name.clone(), read(&format!("assets/art/{name}.svg"))?)));
    fs::write(out.join("svg.rs"), string_enum("Svg", "source", art.collect::<Result<_>>()?)?)?;

    let ids: BTreeSet<String> = messages_of(COMPLETE[0])?.into_keys().collect();
    let messages = ids.iter().map(|id| (id.clone(), id.clone())).collect();
    fs::write(out.join("msg.rs"), string_enum("Msg", "id", messages)?)?;
    fs::write(out.join("translations.rs"), translations(&ids)?)?;

    // The resource compiler is needed only where something is linked, which a check of the types is not.
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" && env::var_os("MINESWEEPER_CHECK_ONLY").is_none() {
        embed_windows_resources()?;
    }
    println!("cargo::rerun-if-env-changed=MINESWEEPER_CHECK_ONLY");

    // Rust's usual linkers read the script, but gold and mold do not.
    let has_chosen_linker = env::var("CARGO_ENCODED_RUSTFLAGS")?.contains("-ld") || env::var("RUSTC_LINKER").is_ok();
    if env::var("CARGO_CFG_TARGET_OS")? == "linux" && env::var("PROFILE")? == "release" && !has_chosen_linker {
        println!("cargo::rerun-if-changed={LINK_ORDER}");
        println!("cargo::rustc-link-arg-bins=-T{}/{LINK_ORDER}", env::var("CARGO_MANIFEST_DIR")?);
    }
    Ok(())
}

/// The version comes from `Cargo.toml`.
fn embed_windows_resources() -> Result<()> {
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon("assets/windows/minesweeper.ico").set_manifest(&read("assets/windows/minesweeper.manifest")?);
    resources.set("ProductName", "Minesweeper").set("FileDescription", "Minesweeper");
    resources.compile().context("cannot compile the icon, the version and the manifest")
}

/// The list of every file in `assets/locales`, each checked against the English `ids`.
fn translations(ids: &BTreeSet<String>) -> Result<String> {
    let mut tags = names_in("assets/locales", ".ftl")?;
    tags.extend(COMPLETE.map(String::from));
    let mut list = String::from("&[");
    for tag in tags {
        tag.parse::<LanguageIdentifier>().with_context(|| format!("{tag}.ftl is not named by a tag such as pt-BR"))?;
        let messages = messages_of(&tag)?;
        let own: BTreeSet<String> = messages.keys().cloned().collect();
        let unknown: Vec<_> = own.difference(ids).collect();
        ensure!(unknown.is_empty(), "{tag}.ftl has messages that en.ftl lacks: {unknown:?}");
        let missing: Vec<_> = ids.difference(&own).collect();
        ensure!(missing.is_empty() || !COMPLETE.contains(&&*tag), "{tag}.ftl lacks the messages {missing:?}");
        let source: String = messages.values().flat_map(|message| ["\0", message]).collect();
        let name = messages.get("language-name").and_then(|message| message.strip_prefix("language-name = "));
        let name = name.with_context(|| format!("{tag}.ftl needs a line such as `language-name = Deutsch`"))?.trim();
        writeln!(list, "Translation {{ tag: {tag:?}, name: {name:?}, source: {source:?} }},")?;
    }
    Ok(list + "]")
}

/// The names of the files in `folder` that have this ending, without it.
fn names_in(folder: &str, ending: &str) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        names.extend(entry?.file_name().to_string_lossy().strip_suffix(ending).map(String::from));
    }
    Ok(names)
}

fn read(path: &str) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("the asset {path} is missing"))?;
    ensure!(!text.trim().is_empty(), "the asset {path} is empty");
    Ok(text)
}

/// Each message by its id, as a Fluent file of its own.
fn messages_of(tag: &str) -> Result<BTreeMap<String, String>> {
    let source = read(&format!("assets/locales/{tag}.ftl"))?;
    let resource = fluent_syntax::parser::parse_runtime(source.trim_start_matches('\u{feff}'))
        .map_err(|(_, errors)| anyhow!("{tag}.ftl: {errors:?}"))?;
    let messages = resource.body.into_iter().map(|entry| {
        let Entry::Message(message) = &entry else { bail!("{tag}.ftl has a term, but each message must stand alone") };
        Ok((message.id.name.to_owned(), fluent_syntax::serializer::serialize(&Resource { body: vec![entry] })))
    });
    messages.collect()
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
