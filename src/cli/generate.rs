//! `minesweeper generate`.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::json;

use super::args::{GenerateArgs, usage};
use super::progress;
use crate::board::Measures;
use crate::formats::Code;
use crate::generate::next_seed;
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
    let bar = progress::bar("Dealing", Some(args.count));
    for _ in 0..args.count {
        let field = recipe.deal(start, &CancelToken::default())?;
        let (rows, bbbv) = (field.rows(), Measures::new(&field, |_| false).bbbv);
        let code = Code { field: field.into(), start, mode: recipe.mode }.to_string();
        let text = if args.json {
            let (width, height, mines) = (size.width(), size.height(), recipe.spec.mines());
            json!({
                "width": width, "height": height, "mines": mines,
                "start": start, "rows": rows, "3bv": bbbv, "code": code,
            })
            .to_string()
        } else {
            format!("# {}, 3BV {bbbv}; start at {start}\n# code {code}\n{}\n", recipe.spec, rows.join("\n"))
        };
        progress::print(&bar, || writeln!(io::stdout().lock(), "{text}"))?;
        recipe.seed = next_seed(recipe.seed);
    }
    Ok(())
}
