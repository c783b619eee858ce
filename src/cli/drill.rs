//! `minesweeper drill`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::args::DrillArgs;
use super::{games, progress_bar};
use crate::coach::{Drill, Technique};
use crate::generate::next_seed;
use crate::play::practice::{DueMistake, Schedule};
use crate::work::CancelToken;

pub fn run(args: DrillArgs, data_dir: Option<&Path>) -> Result<()> {
    let cancel = CancelToken::default();
    let print = |drill: Drill| writeln!(io::stdout().lock(), "{}", describe(&drill, args.json));
    if let Some(technique) = args.technique {
        let count = args.count.unwrap_or(1);
        let bar = progress_bar::bar("Dealing", Some(count as u64));
        let seeds = std::iter::successors(Some(args.seed.unwrap_or_else(rand::random)), |&seed| Some(next_seed(seed)));
        for drill in seeds.take(count).filter_map(|seed| Drill::deal(technique, seed, &cancel)) {
            progress_bar::print(&bar, || print(drill))?;
        }
    } else if args.due {
        let due: Vec<DueMistake> = games::read_studied(data_dir, |database| {
            Schedule::at(database, games::now().ms())?.due(database).take(args.count.unwrap_or(usize::MAX)).collect()
        })?;
        if due.is_empty() && !args.json {
            writeln!(io::stdout().lock(), "No drill is due.")?;
        }
        due.into_iter().map(|mistake| mistake.drill).try_for_each(print)?;
    } else {
        for name in Technique::proving().map(Technique::name) {
            let line = if args.json { json!({ "technique": name }).to_string() } else { name.into() };
            writeln!(io::stdout().lock(), "{line}")?;
        }
    }
    Ok(())
}

fn describe(drill @ Drill { technique, position, answers, .. }: &Drill, as_json: bool) -> String {
    let kind = if *technique == Technique::Endgame { "best" } else { "safe" };
    if as_json {
        let mut line = json!({ "technique": technique.name(), "position": position.text(), kind: answers });
        if *technique == Technique::Endgame {
            line["candidates"] = json!(drill.guesses());
        }
        return line.to_string();
    }
    let cells: String = answers.iter().map(|cell| format!(" ({},{})", cell.column, cell.row)).collect();
    format!("# {}; {kind}:{cells}\n{}", technique.name(), position.text())
}
