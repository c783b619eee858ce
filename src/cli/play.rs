//! Starting the game.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

use super::args::PlayArgs;
use super::source;
use crate::board::Minefield;
use crate::formats::SharedBoard;
use crate::formats::document::{self, Document};
use crate::language::Language;
use crate::platform::{self, Script};
use crate::play::Start;
use crate::store::{Files, SavedSettings};
use crate::text::decoded;
use crate::ui::{Launch, StartWith};
use crate::work::CancelToken;

pub fn run(args: PlayArgs, data_dir: Option<&Path>, language: Option<Language>) -> Result<()> {
    args.deal.spec()?;
    let seed = args.deal.seed();
    let keeps_files = data_dir.is_some() || args.script.is_none();
    let saved = if keeps_files { SavedSettings::load(Files::locate(data_dir)?) } else { SavedSettings::default() };
    language.unwrap_or(saved.settings.language).adopt();
    let start_with = if let Some(path) = &args.board {
        StartWith::Document(Document::Board(Minefield::read(source::open(path)?).with_context(|| source::name(path))?))
    } else if args.from_desktop
        && let Some(path) = args.file.clone()
    {
        StartWith::File(path)
    } else if let Some(path) = args.file.as_ref().or(args.analyse.as_ref()) {
        let document = document::bytes(source::open(path)?)
            .and_then(|bytes| Document::read(&bytes, path, args.analyse.is_some(), seed, &CancelToken::default()));
        StartWith::Document(document.with_context(|| source::name(path))?)
    } else if let Some(code) = &args.code {
        StartWith::Game(Start::Code(read_code(code)?))
    } else if let Some(daily) = args.deal.daily() {
        StartWith::Game(Start::Daily(daily))
    } else if args.deal.chooses_board() {
        StartWith::Fresh
    } else if args.script.is_none() {
        StartWith::Welcome
    } else {
        StartWith::Resume
    };
    let script = match &args.script {
        Some(path) => Some(Script::new(source::name(path), source::open(path)?)),
        None => None,
    };
    let mut settings = saved.settings.clone();
    args.deal.apply(&mut settings)?;
    settings.fullscreen |= args.fullscreen;
    let launch = Launch {
        settings,
        seed,
        now: super::games::now(),
        language,
        spell_key: platform::spell_key,
        start_with,
        resumes_paused: script.is_none(),
    };
    platform::run(launch, saved, script, args.headless)
}

/// A huge board's code is too long for a command line, so `-` reads it from standard input.
fn read_code(code: &str) -> Result<SharedBoard> {
    let piped = (code == "-").then(|| io::read_to_string(decoded(io::stdin()).take(1 << 20))).transpose()?;
    Ok(piped.as_deref().unwrap_or(code).parse()?)
}
