//! `minesweeper train`, which the scripts in `tuning` call. It is no part of the interface.

use std::io::{self, Write};

use anyhow::Result;
use rayon::prelude::*;

use super::args::TrainArgs;
use crate::advise::training::{Trainer, lessons_heading};
use crate::advise::{Playout, SelfPlay, Style};
use crate::generate::{Dice, next_seed};
use crate::store::Settings;
use crate::work::CancelToken;

/// Prints little-endian 32-bit floats: each game's weight, or else a heading and a row for each guess of each lesson.
/// Contests are printed as a line of JSON for each game.
pub fn run(args: TrainArgs) -> Result<()> {
    let mut settings = Settings::default();
    args.deal.apply(&mut settings)?;
    let engine = SelfPlay::new(if args.lessons.is_some() { Style::HASTY } else { args.stage.style() });
    let seeds: Vec<u64> =
        std::iter::successors(Some(args.deal.seed()), |&seed| Some(next_seed(seed))).take(args.count).collect();
    let trainer_for = |seed: u64| Trainer { engine: &engine, dice: Dice::new(seed ^ 1) };
    if let Some(rounds) = args.contests {
        let hold = |&seed: &u64| trainer_for(seed).contests(settings.recipe(seed), args.start, rounds);
        for contests in seeds.par_iter().filter_map(hold).collect::<Vec<_>>() {
            writeln!(io::stdout(), "{}", serde_json::to_string(&contests)?)?;
        }
        return Ok(());
    }
    let play = |&seed: &u64| {
        let field = settings.recipe(seed).deal(args.start, &CancelToken::default()).ok()?;
        let mut trainer = trainer_for(seed);
        let Some(least_open) = args.lessons else {
            return Some(vec![trainer.play(Playout::new(&field), field, args.start)? as f32]);
        };
        let mut rows = Vec::new();
        trainer.learn(field, args.start, least_open, &mut rows);
        Some(rows.into_iter().map(|number| number as f32).collect())
    };
    let numbers: Vec<Vec<f32>> = seeds.par_iter().filter_map(play).collect();
    let mut bytes = if args.lessons.is_some() { lessons_heading().into_bytes() } else { Vec::new() };
    bytes.extend(numbers.iter().flatten().flat_map(|number| number.to_le_bytes()));
    Ok(io::stdout().lock().write_all(&bytes)?)
}
