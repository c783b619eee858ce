//! `minesweeper advise`.

use std::fmt::Write;

use anyhow::{Context, Result};
use serde_json::json;

use super::args::AdviseArgs;
use super::positions::answer_each;
use crate::advise::{Advice, Candidate, advise};
use crate::work::CancelToken;

pub fn run(args: AdviseArgs) -> Result<()> {
    let style = args.effort.style();
    answer_each(&args.positions, |position| {
        let advice = advise(position, &style, &[], &CancelToken::default())?;
        let advice = advice.context("every safe cell is already open, so there is no move")?;
        if !args.positions.json {
            return for_people(&advice);
        }
        let Candidate { cell, probability, .. } = advice.best();
        Ok(json!({ "cell": cell, "probability": probability, "win": advice.win, "candidates": advice.candidates })
            .to_string())
    })
}

fn for_people(advice: &Advice) -> Result<String> {
    let Candidate { cell, probability, .. } = advice.best();
    let mut text = match probability {
        0.0 => format!("Open {cell}, which is safe.\n"),
        _ => format!("Guess {cell}, where the chance of a mine is {:.1}%.\n", 100.0 * probability),
    };
    if let Some(win) = advice.win {
        writeln!(text, "The best play wins {:.1}% of the time from here.", 100.0 * win)?;
    }
    if advice.candidates.len() > 1 {
        let meaning =
            if advice.win.is_some() { "is its exact chance to win" } else { "only compares it with the others" };
        writeln!(text, "A cell's score {meaning}:")?;
    }
    for Candidate { cell, probability, score } in advice.candidates.iter().filter(|_| advice.candidates.len() > 1) {
        writeln!(
            text,
            "  {:<10} mine {:>5.1}%  score {score:.4}",
            format!("({},{})", cell.column, cell.row),
            100.0 * probability
        )?;
    }
    Ok(text)
}
