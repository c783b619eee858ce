//! `minesweeper review`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow};
use serde::Serialize;
use walkdir::WalkDir;

use super::args::ReviewArgs;
use super::report::{AlreadyReported, report};
use super::{progress, source};
use crate::board::{Measures, islands, zini};
use crate::coach::{self, Kind, Occasion, Verdict};
use crate::formats::Format;
use crate::game::Phase;
use crate::text::printable;
use crate::words::{percent, ratio, seconds};
use crate::work::CancelToken;

#[derive(Serialize)]
struct Guess {
    #[serde(flatten)]
    verdict: Verdict,
    survived: bool,
    time_ms: u64,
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
    verdict: Option<Verdict>,
    guesses: Vec<Guess>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    guesses_cut_short: bool,
}

pub fn run(args: ReviewArgs) -> Result<()> {
    let files: Vec<Result<PathBuf>> = args.files.iter().flat_map(|path| replays_in(path)).collect();
    let bar = progress::bar("Reviewing", Some(files.len() as u64));
    let (mut outcome, mut heading) = (Ok(()), (!args.json).then_some(HEADING));
    for file in files {
        match file.and_then(|path| review(&path)) {
            Ok(line) => {
                let text = if args.json { serde_json::to_string(&line)? } else { row(&line) };
                progress::print(&bar, || {
                    writeln!(io::stdout().lock(), "{}{text}", heading.take().unwrap_or_default())
                })?;
            }
            Err(error) => {
                bar.suspend(|| report(&error));
                outcome = Err(Error::new(AlreadyReported));
            }
        }
    }
    outcome
}

/// A file as it is; in a folder and below it, those with a replay's extension.
fn replays_in(path: &Path) -> Vec<Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().map(|entry| Ok(entry?.into_path()));
    let is_replay = |path: &PathBuf| Format::of_extension(path).is_some() && path.is_file();
    let found: Vec<Result<PathBuf>> =
        entries.filter(|entry: &Result<PathBuf>| entry.as_ref().map_or(true, is_replay)).collect();
    if found.is_empty() { vec![Err(anyhow!("{}: there is no replay in this folder", path.display()))] } else { found }
}

fn review(path: &Path) -> Result<Line> {
    let (replay, origin) = source::replay(path)?;
    let (play, spec) = (replay.play_all(), replay.recipe.spec);
    let (field, measures) = replay.field.as_ref().zip(play.game().measures()).context("it has no mines laid")?;
    let review = coach::review(&replay, &CancelToken::default());
    let risks = review.moments.into_iter().filter_map(|moment| match moment.occasion {
        Occasion::Risk { verdict, survived } => Some(Guess { verdict, survived, time_ms: moment.ms }),
        Occasion::Hesitation { .. } => None,
    });
    let mut guesses: Vec<Guess> = risks.collect();
    let verdict = guesses.last().filter(|last| !last.survived).map(|last| last.verdict.clone());
    guesses.retain(|guess| guess.verdict.kind != Kind::ProvenMine);
    Ok(Line {
        file: path.display().to_string(),
        player: origin.player,
        width: spec.size().width(),
        height: spec.size().height(),
        mines: spec.mines(),
        result: match play.game().phase() {
            Phase::Playing => "unfinished",
            Phase::Lost => "lost",
            Phase::Won => "won",
        },
        time_ms: play.elapsed_ms(replay.clock_ms),
        bbbv: measures.bbbv,
        solved_bbbv: measures.solved_bbbv,
        openings: measures.openings,
        islands: islands(field),
        zini: zini(field),
        left: play.clicks().left,
        right: play.clicks().right,
        chord: play.clicks().chord,
        verdict,
        guesses,
        guesses_cut_short: !review.is_complete,
    })
}

const HEADING: &str = "\
board      result      seconds      3BV  3BV/s   IOE  ZiNi  op/is  left+right+chord  needless  forced  file (player)\n";

fn row(line: &Line) -> String {
    let Line { width, height, mines, result, bbbv, solved_bbbv, openings, islands, zini, left, right, chord, .. } =
        line;
    let measures = Measures { bbbv: *bbbv, solved_bbbv: *solved_bbbv, openings: *openings };
    let needless = line.guesses.iter().filter(|guess| guess.verdict.kind == Kind::NeedlessGuess).count();
    let forced =
        line.guesses.iter().filter(|guess| guess.verdict.kind == Kind::ForcedGuess && guess.verdict.exact).count();
    let player = if line.player.is_empty() { String::new() } else { format!(" ({})", line.player) };
    let mut notes = String::new();
    if let Some(verdict) = &line.verdict {
        notes += &format!("\n{:11}{}", "", loss(verdict));
    }
    if line.guesses_cut_short {
        notes += &format!("\n{:11}too many guesses to judge them all", "");
    }
    format!(
        "{:<10} {result:<10} {:>8} {:>8} {:>6} {:>5} {zini:>5} {:>6} {:>17} {needless:>9} {forced:>7}  {}{player}{notes}",
        format!("{width}x{height}/{mines}"),
        seconds(line.time_ms),
        format!("{solved_bbbv}/{bbbv}"),
        ratio(measures.speed(line.time_ms)),
        ratio(measures.efficiency(left + right + chord)),
        format!("{openings}/{islands}"),
        format!("{left}+{right}+{chord}"),
        printable(&line.file),
    )
}

/// How the game was lost, claiming no more than was proven.
fn loss(verdict: &Verdict) -> String {
    let cell = verdict.cell;
    let chance = percent(verdict.probability);
    if verdict.exact {
        let kind = match verdict.kind {
            Kind::ProvenMine => "proven mine",
            Kind::NeedlessGuess => "needless guess",
            Kind::ForcedGuess => "forced guess",
        };
        format!("lost by a {kind} at {cell}, {chance}%")
    } else if verdict.kind == Kind::NeedlessGuess {
        format!("lost at {cell}, about {chance}%, while another cell was safe")
    } else {
        format!("lost at {cell}, about {chance}%; whether any cell was safe is unknown")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;
    use crate::solver::STEPS;
    use crate::work::Budget;

    #[test]
    fn only_a_proven_forced_guess_is_called_or_counted_as_one() {
        let position = "3x1x1\nH1H".parse().unwrap();
        let told = |exact: bool| {
            let cancel = CancelToken::default();
            let mut verdict = Verdict::of(&position, &[Cell::new(0, 0)], &mut Budget::new(STEPS, &cancel)).unwrap();
            verdict.exact = exact;
            let guesses = vec![Guess { verdict: verdict.clone(), survived: false, time_ms: 0 }];
            row(&Line { file: "game".into(), verdict: Some(verdict), guesses, ..Line::default() })
        };
        assert!(told(true).ends_with("1  game\n           lost by a forced guess at column 0, row 0, 50%"));
        assert!(told(false).contains("0  game\n"));
        assert!(told(false).ends_with("lost at column 0, row 0, about 50%; whether any cell was safe is unknown"));
    }
}
