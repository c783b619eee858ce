//! `minesweeper generate`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use serde_json::json;

use super::args::{DealArgs, GenerateArgs, usage};
use super::progress_bar;
use crate::board::{Cell, Measures, Minefield};
use crate::formats::Code;
use crate::generate::{Daily, Mode, NoBoard, Recipe, Rounds, next_seed};
use crate::store::{Settings, StoredName};
use crate::work::CancelToken;

/// A board that is still to be dealt.
#[derive(Clone, Copy)]
pub struct Board {
    pub recipe: Recipe,
    day: Option<Daily>,
    pub start: Cell,
}

impl Board {
    fn of_day(day: Daily) -> Self {
        Self { recipe: day.recipe(), day: Some(day), start: day.start() }
    }

    pub fn deal(&self) -> Result<Minefield, NoBoard> {
        self.day.map_or_else(|| self.recipe.deal(self.start, &CancelToken::default()), |day| Ok(day.field()))
    }

    /// The first of the boards that some options ask for.
    pub fn first(args: &DealArgs, start: Option<Cell>) -> Result<Self> {
        if let Some(day) = args.daily() {
            return Ok(Self::of_day(day));
        }
        let mut settings = Settings::default();
        args.apply(&mut settings)?;
        let recipe = settings.recipe(args.seed());
        let size = recipe.spec.size();
        let start = start.unwrap_or(size.centre());
        if !size.contains(start) {
            return Err(usage(format!("the start, {start}, is off the {size} board")).into());
        }
        Ok(Self { recipe, day: None, start })
    }

    pub fn about(&self) -> String {
        let Self { recipe: Recipe { spec, mode, first_click, seed, .. }, start, .. } = *self;
        match mode {
            Mode::Fair | Mode::Classic => {
                format!("{spec}, {}, first click {} at {start}, seed {seed}", mode.name(), first_click.stored_name())
            }
            Mode::NoGuess | Mode::Graded(_) => format!("{spec}, which needs no guess; `--mode classic` does"),
        }
    }

    /// Returns this board, and becomes the one after it.
    pub fn advance(&mut self) -> Result<Self> {
        let next = match self.day {
            Some(day) => Self::of_day(Daily { date: day.date.tomorrow().context("the calendar ends here")?, ..day }),
            None => Self { recipe: Recipe { seed: next_seed(self.recipe.seed), ..self.recipe }, ..*self },
        };
        Ok(std::mem::replace(self, next))
    }
}

pub fn run(args: GenerateArgs) -> Result<()> {
    let mut next = Board::first(&args.deal, args.start)?;
    let is_graded = args.deal.logic.is_some() || args.deal.daily.is_some();
    let bar = progress_bar::bar("Dealing", Some(args.count));
    for _ in 0..args.count {
        let board = next.advance()?;
        let code = Code {
            field: board.deal()?.into(),
            start: board.start,
            mode: board.recipe.mode.plain(),
            is_strict: board.recipe.is_strict,
        };
        let text = describe(code, is_graded, args.json);
        progress_bar::print(&bar, || writeln!(io::stdout().lock(), "{text}"))?;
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
