//! `minesweeper stats`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use super::args::StatsArgs;
use super::games;
use crate::board::zini;
use crate::play::{Bests, Category, categories, trend};
use crate::store::{Database, StoredName, Summary};
use crate::words::{date, ratio, seconds};

pub fn run(args: StatsArgs, data_dir: Option<&Path>) -> Result<()> {
    let games = games::read(data_dir, |database| {
        let mut games = database.history()?;
        games.retain(|game| game.is_own);
        for game in games.iter_mut().filter(|game| args.csv && game.zini.is_none()) {
            game.zini = late_zini(database, game);
        }
        Ok(games)
    })?;
    let mut out = io::BufWriter::new(io::stdout().lock());
    if args.csv {
        write_csv(&mut out, &games)?;
    } else if games.is_empty() && !args.json {
        writeln!(out, "No games yet.")?;
    } else {
        let write = if args.json { write_json } else { write_table };
        categories(games).iter().try_for_each(|category| write(&mut out, category))?;
    }
    Ok(out.flush()?)
}

/// A window that closed just after a game on a huge board had no time to work it out.
fn late_zini(database: &Database, game: &Summary) -> Option<usize> {
    Some(zini(database.game(game.key).ok()??.replay.field.as_deref()?))
}

fn bests_json(bests: &Bests) -> Value {
    json!({
        "time_ms": bests.time.map(|game| game.time_ms),
        "3bv_per_s": bests.speed.map(|game| game.speed()),
        "ioe": bests.efficiency.map(|game| game.efficiency()),
    })
}

fn write_json(out: &mut dyn Write, category: &Category) -> io::Result<()> {
    let line = json!({
        "width": category.spec.size().width(),
        "height": category.spec.size().height(),
        "mines": category.spec.mines(),
        "mode": category.mode,
        "logic": games::logic(category.mode),
        "played": category.games.len(),
        "won": category.won,
        "best_ms": category.best_ms(),
        "best_ten_ms": category.best.iter().map(|game| game.time_ms).collect::<Vec<_>>(),
        "streak": category.streak,
        "best_streak": category.best_streak,
        "3bv_per_s": category.speed,
        "ioe": category.efficiency,
        "with_flags": bests_json(&category.with_flags),
        "no_flags": bests_json(&category.without_flags),
        "best_ms_by_3bv": category.best_by_bbbv.iter().map(|(bbbv, game)| (bbbv, game.time_ms)).collect::<Vec<_>>(),
        "mastery": category.mastery,
    });
    writeln!(out, "{line}")
}

fn notes(game: &Summary) -> [(&'static str, bool); 4] {
    let notes = game.notes;
    [("paused", notes.paused), ("resumed", notes.resumed), ("assisted", notes.assisted), ("repeated", game.repeated)]
}

fn write_table(out: &mut dyn Write, category: &Category) -> io::Result<()> {
    let Category { spec, won, streak, best_streak, .. } = category;
    let (played, level) = (category.games.len(), spec.level().map(|level| format!("{level:?} ")).unwrap_or_default());
    writeln!(out, "{level}{spec}, {}", category.mode.stored_name())?;
    writeln!(out, "  played {played}, won {won} ({}%), streak {streak} (best {best_streak})", 100 * won / played)?;
    if !category.best.is_empty() {
        writeln!(out, "  average 3BV/s {}, average efficiency {}", ratio(category.speed), ratio(category.efficiency))?;
        for (style, bests) in [("with flags", &category.with_flags), ("without flags", &category.without_flags)] {
            let Some(fastest) = bests.time else { continue };
            let speed = ratio(bests.speed.map_or(f64::NAN, |game| game.speed()));
            let efficiency = ratio(bests.efficiency.map_or(f64::NAN, |game| game.efficiency()));
            writeln!(out, "  records {style}: {} s, 3BV/s {speed}, efficiency {efficiency}", seconds(fastest.time_ms))?;
        }
        writeln!(out, "  most wins in 100 games: {}", category.mastery)?;
        write_chart(out, &category.recent_times())?;
        writeln!(out, "     seconds   3BV  3BV/s   IOE  date")?;
    }
    for (rank, game) in (1..).zip(&category.best) {
        let (time, speed, efficiency) = (seconds(game.time_ms), ratio(game.speed()), ratio(game.efficiency()));
        let notes: String = notes(game).iter().filter(|(_, set)| *set).map(|(mark, _)| format!(" {mark}")).collect();
        let source = game.format.map_or(String::new(), |format| format!(" {}", format.name()));
        writeln!(
            out,
            "{rank:>4}{time:>8}{:>6}{speed:>7}{efficiency:>6}  {}{notes}{source}",
            game.bbbv,
            date(game.started_at)
        )?;
    }
    writeln!(out)
}

fn write_chart(out: &mut dyn Write, times: &[u64]) -> io::Result<()> {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let (Some(&least), Some(&most), [first, .., last]) = (times.iter().min(), times.iter().max(), &trend(times)[..])
    else {
        return Ok(());
    };
    let bars: String =
        times.iter().map(|ms| BARS[((ms - least) as f64 * 7.0 / (most - least).max(1) as f64) as usize]).collect();
    writeln!(
        out,
        "  last {} wins, with a trend from {:.1} s to {:.1} s:\n  {bars}",
        times.len(),
        first / 1000.0,
        last / 1000.0
    )
}

/// Every field is a number or one of a few words, so none needs quoting.
fn write_csv(out: &mut dyn Write, games: &[Summary]) -> io::Result<()> {
    writeln!(
        out,
        "started,width,height,mines,mode,result,time_ms,3bv,solved_3bv,zini,left,right,chord,paused,resumed,assisted,repeated"
    )?;
    for game in games {
        let Summary { spec, time_ms, bbbv, solved_bbbv, zini, clicks, .. } = game;
        let started = games::utc(game.started_at).unwrap_or_default();
        let zini = zini.unwrap_or(0);
        write!(out, "{started},{},{},{},", spec.size().width(), spec.size().height(), spec.mines())?;
        write!(
            out,
            "{},{},{time_ms},{bbbv},{solved_bbbv},{zini},",
            game.mode.plain().stored_name(),
            game.ending.stored_name()
        )?;
        let notes = notes(game).map(|(_, set)| set.to_string()).join(",");
        writeln!(out, "{},{},{},{notes}", clicks.left, clicks.right, clicks.chord)?;
    }
    Ok(())
}
