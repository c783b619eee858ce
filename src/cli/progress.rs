//! `minesweeper progress`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::args::JsonArgs;
use super::games;
use crate::language::Translation;
use crate::play::practice::Progress;
use crate::words::Words;

pub fn run(args: JsonArgs, data_dir: Option<&Path>) -> Result<()> {
    let progress = games::read_studied(data_dir, |database| Progress::at(database, games::now().ms()))?;
    let (words, next) = (Words::new(Translation::english()), progress.to_train().technique);
    let mut out = io::stdout().lock();
    if !args.json {
        writeln!(out, "technique    moves  missed  typical")?;
    }
    for skill in &progress.skills {
        let (name, both, typical_ms) = (skill.technique.name(), skill.in_both(), skill.typical_ms());
        if args.json {
            let line = json!({
                "technique": name,
                "moves": both.count,
                "typical_ms": typical_ms,
                "missed": both.missed,
                "train_next": skill.technique == next,
            });
            writeln!(out, "{line}")?;
        } else {
            let typical = typical_ms.map_or("-".into(), |ms| words.rough_seconds(ms));
            writeln!(out, "{name:<10} {:>7} {:>7} {typical:>8}", both.count, both.missed)?;
        }
    }
    if !args.json {
        writeln!(out, "\n{}. {}", words.train_next(next), words.why_train(&progress))?;
        if let Some((technique, change)) = progress.latest_gain() {
            writeln!(out, "{}", words.gain(technique, change))?;
        }
    }
    Ok(())
}
