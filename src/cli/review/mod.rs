//! `minesweeper review`.

mod csv;
mod table;

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::{Value, json};

use super::args::ReviewArgs;
use super::report::report;
use super::{games, progress_bar, source};
use crate::board::{islands, zini};
use crate::coach::{self, Analysis, Kind, Occasion, Quality, Reasoning, Technique, Verdict};
use crate::formats::Origin;
use crate::formats::folder::replays_in;
use crate::game::Phase;
use crate::language::Translation;
use crate::replay::{Replay, Timeline};
use crate::words::Words;
use crate::work::CancelToken;

#[derive(Serialize)]
struct Guess {
    #[serde(flatten)]
    verdict: Verdict,
    survived: bool,
    time_ms: u64,
    best: Value,
    quality: Option<Quality>,
}

impl Guess {
    fn new(verdict: Verdict, survived: bool, time_ms: u64) -> Self {
        let (cell, probability) = verdict.best;
        let quality = verdict.choice.map(|choice| choice.quality);
        Self { verdict, survived, time_ms, quality, best: json!({ "cell": cell, "probability": probability }) }
    }
}

#[derive(Serialize)]
struct FindingLine {
    text: String,
    ms: u64,
}

#[derive(Default, Serialize)]
struct Line {
    file: String,
    player: String,
    width: usize,
    height: usize,
    mines: usize,
    result: &'static str,
    time_ms: u64,
    #[serde(rename = "3bv")]
    bbbv: usize,
    #[serde(rename = "solved_3bv")]
    solved_bbbv: usize,
    openings: usize,
    islands: usize,
    zini: usize,
    left: u32,
    right: u32,
    chord: u32,
    /// These fields are not in the table.
    #[serde(flatten)]
    details: Value,
    findings: Vec<FindingLine>,
    verdict: Option<Verdict>,
    guesses: Vec<Guess>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    guesses_cut_short: bool,
}

pub fn run(args: ReviewArgs) -> Result<()> {
    let files: Vec<_> = args.files.iter().flat_map(|path| replays_in(path)).collect();
    let bar = progress_bar::bar("Reviewing", Some(files.len() as u64));
    let words = Words::new(Translation::english());
    let mut heading = (!args.json).then_some(if args.csv { csv::HEADING } else { table::HEADING });
    let mut outcome = Ok(());
    for file in files {
        let lines: Vec<Result<Line>> = match file {
            Ok(path) => source::games(&path).into_iter().map(|game| review(&path, game?, &words)).collect(),
            Err(error) => vec![Err(error.into())],
        };
        let mut text = String::new();
        for line in lines {
            match line {
                Ok(line) => text += &format!("{}{}\n", heading.take().unwrap_or_default(), row(&line, &args)?),
                Err(error) => outcome = bar.suspend(|| report(&error)),
            }
        }
        progress_bar::print(&bar, || io::stdout().lock().write_all(text.as_bytes()))?;
    }
    outcome
}

fn row(line: &Line, args: &ReviewArgs) -> Result<String> {
    match args {
        ReviewArgs { json: true, .. } => Ok(serde_json::to_string(line)?),
        ReviewArgs { csv: true, .. } => csv::row(line),
        _ => Ok(table::row(line)),
    }
}

fn review(path: &Path, (replay, origin): (Replay, Origin), words: &Words) -> Result<Line> {
    let (play, spec) = (replay.play_all(), replay.recipe.spec);
    let (field, measures) = play.game().field().zip(play.game().measures()).context("it has no mines laid")?;
    let review = coach::review(&replay, &CancelToken::default());
    let risks = review.moments.into_iter().filter_map(|moment| match moment.occasion {
        Occasion::Risk { verdict, survived } => Some(Guess::new(verdict, survived, moment.ms)),
        Occasion::Hesitation { .. } => None,
    });
    let mut guesses: Vec<Guess> = risks.collect();
    let verdict = guesses.last().filter(|last| !last.survived).map(|last| last.verdict.clone());
    guesses.retain(|guess| guess.verdict.kind != Kind::ProvenMine);
    let time_ms = play.elapsed_ms(replay.clock_ms);
    let end = Timeline::of(&replay).end();
    let analysis = Analysis::of(&replay, &CancelToken::default());
    let technique =
        |(technique, (moves, ms)): (Technique, _)| json!({ "technique": technique.name(), "moves": moves, "ms": ms });
    let finding = |finding: &coach::Finding| FindingLine { text: words.finding(finding), ms: finding.ms };
    Ok(Line {
        file: path.display().to_string(),
        player: origin.credit.player,
        width: spec.size().width(),
        height: spec.size().height(),
        mines: spec.mines(),
        result: match play.game().phase() {
            Phase::Playing => "unfinished",
            Phase::Lost => "lost",
            Phase::Won => "won",
        },
        time_ms,
        bbbv: measures.bbbv,
        solved_bbbv: measures.solved_bbbv,
        openings: measures.openings,
        islands: islands(field),
        zini: zini(field),
        left: play.clicks().left,
        right: play.clicks().right,
        chord: play.clicks().chord,
        details: json!({
            "started": games::utc(origin.started_at),
            "no_flags": play.is_without_flags(),
            "estimated_ms": measures.estimated_ms(time_ms),
            "effective_clicks": end.effective_clicks,
            "path": origin.path.unwrap_or(end.path),
            "rqp": measures.rqp(time_ms),
            "stnb": measures.stnb(spec, time_ms),
            "time": {
                "moving_ms": analysis.time.moving_ms,
                "clicking_ms": analysis.time.clicking_ms,
                "waiting_single_ms": analysis.time.waiting_ms(Reasoning::Single),
                "waiting_pair_ms": analysis.time.waiting_ms(Reasoning::Pair),
                "waiting_harder_ms": analysis.time.waiting_ms(Reasoning::Harder),
                "waiting_guess_ms": analysis.time.waiting_ms(Reasoning::Guess),
                "waiting_unknown_ms": analysis.time.waiting_ms(Reasoning::Unknown),
            },
            "looking_ms": analysis.time.looking_ms(),
            "techniques": analysis.techniques().into_iter().map(technique).collect::<Vec<_>>(),
        }),
        findings: analysis.findings().iter().map(finding).collect(),
        verdict,
        guesses,
        guesses_cut_short: !review.is_complete,
    })
}
