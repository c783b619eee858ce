//! `minesweeper drill`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;

use super::args::DrillArgs;
use super::{games, progress};
use crate::coach::{Drill, Technique};
use crate::generate::next_seed;
use crate::play::practice::{DueMistake, Schedule, next_to_study, study};
use crate::store::{DatabaseError, Files, GamesFile};
use crate::work::CancelToken;

pub fn run(args: DrillArgs, data_dir: Option<&Path>) -> Result<()> {
    let cancel = CancelToken::default();
    let print = |drill: Drill| writeln!(io::stdout().lock(), "{}", describe(&drill, args.json));
    if let Some(technique) = args.technique {
        let count = args.count.unwrap_or(1);
        let bar = progress::bar("Dealing", Some(count as u64));
        let seeds = std::iter::successors(Some(args.seed.unwrap_or_else(rand::random)), |&seed| Some(next_seed(seed)));
        for drill in seeds.take(count).filter_map(|seed| Drill::deal(technique, seed, &cancel)) {
            progress::print(&bar, || print(drill))?;
        }
    } else if args.due {
        let due = due_mistakes(data_dir, args.count.unwrap_or(usize::MAX))?;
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

/// It first goes through the games that no window has got to yet.
fn due_mistakes(data_dir: Option<&Path>, most: usize) -> Result<Vec<DueMistake>> {
    let path = Files::locate(data_dir)?.games;
    let bar = progress::bar("Looking through games", None);
    let work = |games: &mut GamesFile| -> Result<_, DatabaseError> {
        loop {
            let studies = study(games.with(|database| next_to_study(database))?, &CancelToken::default());
            if studies.is_empty() {
                break;
            }
            games.with(|database| database.add_studies(&studies))?;
            bar.inc(studies.len() as u64);
        }
        let now = games::now().ms();
        games.with(|database| Schedule::at(database, now)?.due(database).take(most).collect())
    };
    GamesFile::for_reading(&path)
        .and_then(|games| games::finish(games, work))
        .with_context(|| path.display().to_string())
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
