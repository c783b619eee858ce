//! The proportions of strong players, measured anew from a folder of their replays.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use crate::board::Level;
use crate::coach::pace::log_of;
use crate::coach::{Analysis, Cause, Technique, WasteKind};
use crate::formats::document;
use crate::formats::folder::replays_in;
use crate::game::Phase;
use crate::work::CancelToken;

/// A rare technique is measured as if it also had so many deductions like those of its kind.
const ASSUMED: f64 = 5.0;

/// The wins under a minute on Expert and under 25 seconds on Intermediate, each once.
fn strong_games() -> Vec<Analysis> {
    let mut by_time = BTreeMap::new();
    for path in replays_in(Path::new(&std::env::var("REPLAYS").unwrap())).into_iter().flatten() {
        for (replay, _) in document::games(File::open(&path).unwrap(), &path).into_iter().flatten() {
            let (end, level) = (replay.play_all(), replay.recipe.spec.level());
            let ms = end.elapsed_ms(replay.clock_ms);
            let is_quick =
                matches!((level, ms), (Some(Level::Expert), ..60_000) | (Some(Level::Intermediate), ..25_000));
            if is_quick && end.game().phase() == Phase::Won {
                by_time.insert(ms, Analysis::of(&replay, &CancelToken::default()));
            }
        }
    }
    by_time.into_values().collect()
}

#[test]
#[ignore = "REPLAYS must name a folder of strong players' replays"]
fn real_replays_have_the_usual_proportions() {
    let games = strong_games();
    let mut lags: Vec<(Technique, f64)> = Vec::new();
    for game in &games {
        let logs =
            || game.thoughts.iter().filter_map(|thought| Some((thought.deduction()?, log_of(thought.pace_ms()?))));
        let singles: Vec<f64> = logs().filter(|&(its, _)| its == Technique::Single).map(|(_, log)| log).collect();
        let single = singles.iter().sum::<f64>() / singles.len() as f64;
        lags.extend(logs().filter(|&(its, _)| its != Technique::Single).map(|(its, log)| (its, log - single)));
    }
    let pairs: Vec<f64> = lags.iter().filter(|(its, _)| *its < Technique::Corner).map(|&(_, lag)| lag).collect();
    let pair = pairs.iter().sum::<f64>() / pairs.len() as f64;
    let mut measured = Vec::new();
    for technique in Technique::ALL.into_iter().skip(1) {
        let own: Vec<f64> = lags.iter().filter(|(its, _)| *its == technique).map(|&(_, lag)| lag).collect();
        let of_kind = if technique < Technique::Corner { pair } else { 2.0 * pair };
        let times = libm::exp((own.iter().sum::<f64>() + ASSUMED * of_kind) / (own.len() as f64 + ASSUMED));
        measured.push((format!("{} ({})", technique.name(), own.len()), times, technique.usual_times(), 0.06));
    }
    let total_ms: u64 = games.iter().map(|game| game.time.total_ms()).sum();
    for cause in [Cause::Detours, Cause::Waste(WasteKind::Click), Cause::Waste(WasteKind::Flag)] {
        let ms: u64 =
            games.iter().flat_map(|game| &game.losses).filter(|loss| loss.cause == cause).map(|loss| loss.ms).sum();
        measured.push((format!("{cause:?}"), ms as f64 / total_ms as f64, cause.usual_share(), 0.006));
    }
    let is_near = |(_, found, usual, margin): &(String, f64, f64, f64)| (found - usual).abs() <= *margin;
    assert!(measured.iter().all(is_near), "{} games: {measured:.3?}", games.len());
}
