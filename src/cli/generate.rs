//! `minesweeper generate`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use jiff::ToSpan;
use serde_json::json;

use super::args::{GenerateArgs, usage};
use super::progress;
use crate::board::Measures;
use crate::formats::Code;
use crate::generate::{Daily, Rounds, next_seed};
use crate::store::Settings;
use crate::work::CancelToken;

pub fn run(args: GenerateArgs) -> Result<()> {
    let mut settings = Settings::default();
    args.deal.apply(&mut settings)?;
    let mut recipe = settings.recipe(args.deal.seed());
    let size = recipe.spec.size();
    let start = args.start.unwrap_or(size.centre());
    if !size.contains(start) {
        return Err(usage(format!("the start, {start}, is off the {size} board")).into());
    }
    let is_graded = args.deal.logic.is_some() || args.deal.daily.is_some();
    let mut days = args.deal.daily().map(|Daily(first)| first.series(1.day()).map(Daily));
    let bar = progress::bar("Dealing", Some(args.count));
    for _ in 0..args.count {
        let (field, start) = match &mut days {
            Some(days) => days.next().map(|day| (day.field(), day.start())).context("the calendar ends here")?,
            None => (recipe.deal(start, &CancelToken::default())?, start),
        };
        let text = describe(Code { field: field.into(), start, mode: recipe.mode }, is_graded, args.json);
        progress::print(&bar, || writeln!(io::stdout().lock(), "{text}"))?;
        recipe.seed = next_seed(recipe.seed);
    }
    Ok(())
}

fn describe(code: Code, is_graded: bool, as_json: bool) -> String {
    let Code { field, start, .. } = &code;
    let (spec, rows, bbbv) = (field.spec(), field.rows(), Measures::new(field, |_| false).bbbv);
    let rounds = is_graded.then(|| Rounds::of(field, *start, &CancelToken::default())).flatten();
    let logic = rounds.map(|rounds| rounds.grade().name());
    if !as_json {
        let logic = logic.map_or(String::new(), |logic| format!(", {logic}"));
        return format!("# {spec}{logic}, 3BV {bbbv}; start at {start}\n# code {code}\n{}\n", rows.join("\n"));
    }
    let mut line = json!({
        "width": spec.size().width(), "height": spec.size().height(), "mines": spec.mines(),
        "start": start, "rows": rows, "3bv": bbbv, "code": code.to_string(),
    });
    if is_graded {
        line["logic"] = json!(logic);
        line["pair_rounds"] = json!(rounds.map(|rounds| rounds.pair));
        line["hard_rounds"] = json!(rounds.map(|rounds| rounds.hard));
    }
    line.to_string()
}
