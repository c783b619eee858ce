//! `minesweeper train`, which `tuning/train.py` and `tuning/compare.py` call. It is no part of the interface.

use std::fs;
use std::io::{self, Write};

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::args::TrainArgs;
use crate::advise::training::{Trainer, Trial};
use crate::advise::{Playout, Scoring, SelfPlay, Style, Weights};
use crate::generate::{Dice, next_seed};
use crate::store::Settings;
use crate::work::CancelToken;

/// Prints little-endian 32-bit floats: a row for each guess of each lesson, or else each game's weight.
pub fn run(args: TrainArgs) -> Result<()> {
    let mut settings = Settings::default();
    args.deal.apply(&mut settings)?;
    let weights = args
        .weights
        .map(|path| Weights::read(&fs::read_to_string(path)?).context("those are no weights"))
        .transpose()?;
    let mut style = if args.lessons.is_some() { Style::HASTY } else { args.stage.style() };
    style.scoring = weights.as_ref().map_or(style.scoring, Scoring::Other);
    let engine = SelfPlay::new(style);
    let seeds: Vec<u64> =
        std::iter::successors(Some(args.deal.seed()), |&seed| Some(next_seed(seed))).take(args.count).collect();
    let play = |&seed: &u64| {
        let field = settings.recipe(seed).deal(args.start, &CancelToken::default()).ok()?;
        let mut trainer = Trainer { engine: &engine, dice: Dice::new(seed ^ 1) };
        let Some(least_open) = args.lessons else {
            return Some(vec![trainer.play(Playout::new(&field), field, args.start)? as f32]);
        };
        let mut trials = Vec::new();
        trainer.learn(field, args.start, least_open, &mut trials);
        let row =
            |trial: Trial| [f64::from(trial.is_first), trial.lateness, trial.weight].into_iter().chain(trial.traits);
        Some(trials.into_iter().flat_map(row).map(|number| number as f32).collect())
    };
    let numbers: Vec<Vec<f32>> = seeds.par_iter().filter_map(play).collect();
    let bytes: Vec<u8> = numbers.iter().flatten().flat_map(|number| number.to_le_bytes()).collect();
    Ok(io::stdout().lock().write_all(&bytes)?)
}
