//! `minesweeper simulate`.

use std::io::{self, Write};

use anyhow::Result;
use rayon::prelude::*;
use serde_json::json;

use super::args::SimulateArgs;
use super::generate::Board;
use super::progress_bar;
use crate::advise::{PlayedGame, SelfPlay};
use crate::work::CancelToken;

/// Games are played so many at a time, or fewer where they have more cells than this, and printed in their order.
const BATCH_GAMES: usize = 2000;
const BATCH_CELLS: usize = 4_000_000;

pub fn run(args: SimulateArgs) -> Result<()> {
    let mut next = Board::first(&args.deal, args.start)?;
    let about = next.about();
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build()?;
    let (engine, bar) = (SelfPlay::new(args.effort.style()), progress_bar::bar("Playing", Some(args.count)));
    let batch = (BATCH_CELLS / next.recipe.spec.size().area()).clamp(threads.current_num_threads(), BATCH_GAMES) as u64;
    let (mut games, mut won) = (0, 0);
    while games < args.count {
        let wanted = (0..batch.min(args.count - games)).map(|_| next.advance()).collect::<Result<Vec<_>>>()?;
        let play = |board: &Board| -> Result<(bool, Option<String>)> {
            let PlayedGame { field, guesses, rescues, is_won } =
                engine.play(board.deal()?, board.start, board.recipe, &CancelToken::default());
            bar.inc(1);
            let trace = || json!({ "rows": field.rows(), "start": board.start, "guesses": guesses, "won": is_won, "rescues": rescues });
            Ok((is_won, args.trace.then(|| trace().to_string())))
        };
        for game in threads.install(|| wanted.par_iter().map(play).collect::<Vec<_>>()) {
            let (is_won, trace) = game?;
            (games, won) = (games + 1, won + u64::from(is_won));
            if let Some(trace) = trace {
                bar.suspend(|| writeln!(io::stdout().lock(), "{trace}"))?;
            }
        }
    }
    drop(bar);
    let rate = won as f64 / games as f64;
    let error = (rate * (1.0 - rate) / games as f64).sqrt();
    let line = match args.json {
        true => json!({ "games": games, "won": won, "rate": rate, "standard_error": error }).to_string(),
        false => {
            let [low, high] = interval(rate, games as f64).map(|end| 100.0 * end);
            format!(
                "{about}\nWon {won} of {games} games: {:.2}%, with a 95% interval from {low:.2} to {high:.2}",
                100.0 * rate
            )
        }
    };
    Ok(writeln!(io::stdout().lock(), "{line}")?)
}

/// Wilson's, which stays sound for few games and near 0 or 1.
fn interval(rate: f64, games: f64) -> [f64; 2] {
    let blur = 1.96 * 1.96 / games;
    let reach = (blur * (rate * (1.0 - rate) + blur / 4.0)).sqrt();
    [-reach, reach].map(|side| (rate + blur / 2.0 + side) / (1.0 + blur))
}
