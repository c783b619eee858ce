//! `minesweeper advise`.

use std::fmt::Write;

use anyhow::{Context, Result};
use serde_json::json;

use super::args::AdviseArgs;
use super::positions::answer_each;
use crate::advise::{Candidate, Ranking, advise};
use crate::work::CancelToken;

pub fn run(args: AdviseArgs) -> Result<()> {
    let style = args.effort.style();
    answer_each(&args.positions, |position| {
        let ranking = advise(position, &style, &[], &CancelToken::default())?;
        let ranking = ranking.context("every safe cell is already open, so there is no move")?;
        if !args.positions.json {
            return for_people(&ranking);
        }
        let Candidate { cell, probability, .. } = ranking.best();
        Ok(json!({ "cell": cell, "probability": probability, "win": ranking.win, "candidates": ranking.candidates })
            .to_string())
    })
}

fn for_people(ranking: &Ranking) -> Result<String> {
    let Candidate { cell, probability, .. } = ranking.best();
    let mut text = match probability {
        0.0 => format!("Open {cell}, which is safe.\n"),
        _ => format!("Guess {cell}, where the chance of a mine is {:.1}%.\n", 100.0 * probability),
    };
    if let Some(win) = ranking.win {
        writeln!(text, "The best play wins {:.1}% of the time from here.", 100.0 * win)?;
    }
    if ranking.candidates.len() > 1 {
        let meaning =
            if ranking.win.is_some() { "is its exact chance to win" } else { "only compares it with the others" };
        writeln!(text, "A cell's score {meaning}:")?;
        for Candidate { cell, probability, score } in &ranking.candidates {
            let cell = format!("({},{})", cell.column, cell.row);
            writeln!(text, "  {cell:<10} mine {:>5.1}%  score {score:.4}", 100.0 * probability)?;
        }
    }
    Ok(text)
}
