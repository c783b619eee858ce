//! `minesweeper stats`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use super::args::StatsArgs;
use super::games;
use crate::board::zini;
use crate::play::{Bests, Judge, Judged, Records, Statistics, Tally, Trend};
use crate::store::{Database, DatabaseError, StoredName, Summary};
use crate::words::{date, ratio, seconds};

pub fn run(args: StatsArgs, data_dir: Option<&Path>) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if args.csv {
        write_csv(&mut out, &games::read(data_dir, own_games)?)?;
    } else {
        let all = games::open(data_dir, |games| {
            // Tallies speed up later statistics. Where they cannot be kept, those are only slower.
            let _ = games.with(Tally::keep_all);
            games.with(|database| Statistics::of_every_mode(database))
        })?;
        if all.is_empty() && !args.json {
            writeln!(out, "No games yet.")?;
        }
        let write = if args.json { write_json } else { write_table };
        all.iter().try_for_each(|statistics| write(&mut out, statistics))?;
    }
    Ok(out.flush()?)
}

fn own_games(database: &Database) -> Result<Vec<Judged>, DatabaseError> {
    let mut games = Judge::for_many_games(database)?.all(database.history()?)?;
    games.retain(|judged| judged.game.is_own);
    for Judged { game, .. } in games.iter_mut().filter(|judged| judged.game.zini.is_none()) {
        game.zini = late_zini(database, game);
    }
    Ok(games)
}

/// A window that closed just after a game on a huge board had no time to work it out.
fn late_zini(database: &Database, game: &Summary) -> Option<usize> {
    Some(zini(database.game(game.key).ok()??.as_listed().last_field().as_deref()?))
}

fn bests_json(bests: &Bests) -> Value {
    json!({
        "time_ms": bests.time.map(|game| game.time_ms),
        "3bv_per_s": bests.speed.map(|game| game.speed()),
        "ioe": bests.efficiency.map(|game| game.efficiency()),
    })
}

fn write_json(out: &mut dyn Write, (all, records): &(Statistics, Records)) -> io::Result<()> {
    let line = json!({
        "width": all.category.spec.size().width(),
        "height": all.category.spec.size().height(),
        "mines": all.category.spec.mines(),
        "mode": all.category.variant.mode(),
        "logic": games::logic(all.category.variant),
        "strict": all.category.variant.is_strict(),
        "played": all.with_imports.played,
        "won": all.with_imports.won,
        "best_ms": records.best.first().map(|best| best.game.time_ms),
        "best_ten_ms": records.best.iter().map(|best| best.game.time_ms).collect::<Vec<_>>(),
        "streak": all.streak,
        "best_streak": all.best_streak,
        "3bv_per_s": all.speed,
        "ioe": all.efficiency,
        "with_flags": bests_json(&records.with_flags),
        "no_flags": bests_json(&records.without_flags),
        "best_ms_by_3bv": records.best_by_bbbv.iter().map(|(bbbv, game)| (bbbv, game.time_ms)).collect::<Vec<_>>(),
        "mastery": all.mastery,
    });
    writeln!(out, "{line}")
}

fn notes(Judged { game, standing, .. }: &Judged) -> [(&'static str, bool); 4] {
    let notes = game.notes;
    [("paused", notes.paused), ("resumed", notes.resumed), ("assisted", notes.assisted), ("repeated", standing.is_seen)]
}

fn write_table(out: &mut dyn Write, (all, records): &(Statistics, Records)) -> io::Result<()> {
    let Statistics { category, with_imports, played_here: here, streak, best_streak, .. } = all;
    let level = category.spec.level().map(|level| format!("{level:?} ")).unwrap_or_default();
    writeln!(out, "{level}{}, {}", category.spec, games::mode_name(category.variant))?;
    let rate = here.percent().map_or(String::new(), |percent| format!(" ({percent}%)"));
    writeln!(out, "  played {}, won {}{rate}, streak {streak} (best {best_streak})", here.played, here.won)?;
    if with_imports.played > here.played {
        writeln!(out, "  imported {}, won {}", with_imports.played - here.played, with_imports.won - here.won)?;
    }
    if !records.best.is_empty() {
        writeln!(out, "  average 3BV/s {}, average efficiency {}", ratio(all.speed), ratio(all.efficiency))?;
        for (style, bests) in [("with flags", &records.with_flags), ("without flags", &records.without_flags)] {
            let Some(fastest) = bests.time else { continue };
            let speed = ratio(bests.speed.map_or(f64::NAN, |game| game.speed()));
            let efficiency = ratio(bests.efficiency.map_or(f64::NAN, |game| game.efficiency()));
            writeln!(out, "  records {style}: {} s, 3BV/s {speed}, efficiency {efficiency}", seconds(fastest.time_ms))?;
        }
        writeln!(out, "  most wins in 100 games: {}", all.mastery)?;
        write_chart(out, &all.recent_times())?;
        writeln!(out, "     seconds   3BV  3BV/s   IOE  date")?;
    }
    for (rank, judged @ Judged { game, .. }) in (1..).zip(&records.best) {
        let (time, speed, efficiency) = (seconds(game.time_ms), ratio(game.speed()), ratio(game.efficiency()));
        let notes: String = notes(judged).iter().filter(|(_, set)| *set).map(|(mark, _)| format!(" {mark}")).collect();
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
    let (Some(&least), Some(&most), 2..) = (times.iter().min(), times.iter().max(), times.len()) else { return Ok(()) };
    let bars: String =
        times.iter().map(|ms| BARS[((ms - least) as f64 * 7.0 / (most - least).max(1) as f64) as usize]).collect();
    let trend = match Trend::of(&times.iter().map(|&ms| ms as f64 / 1000.0).collect::<Vec<_>>()) {
        Some(trend) if trend.change().is_some() => {
            format!(", with a trend from {:.1} s to {:.1} s", trend.at(0.0), trend.at(1.0))
        }
        Some(trend) => format!(", steady at about {:.1} s", trend.at(1.0)),
        None => String::new(),
    };
    writeln!(out, "  last {} wins{trend}:\n  {bars}", times.len())
}

/// Every field is a number or one of a few words, so none needs quoting.
fn write_csv(out: &mut dyn Write, games: &[Judged]) -> io::Result<()> {
    writeln!(
        out,
        "started,width,height,mines,mode,result,time_ms,3bv,solved_3bv,zini,left,right,chord,paused,resumed,assisted,repeated"
    )?;
    for judged @ Judged { game, .. } in games {
        let Summary { spec, time_ms, bbbv, solved_bbbv, zini, clicks, .. } = game;
        let started = games::utc(game.started_at).unwrap_or_default();
        let zini = zini.unwrap_or(0);
        write!(out, "{started},{},{},{},", spec.size().width(), spec.size().height(), spec.mines())?;
        write!(
            out,
            "{},{},{time_ms},{bbbv},{solved_bbbv},{zini},",
            game.variant.mode().plain().stored_name(),
            game.ending().stored_name()
        )?;
        let notes = notes(judged).map(|(_, set)| set.to_string()).join(",");
        writeln!(out, "{},{},{},{notes}", clicks.left, clicks.right, clicks.chord)?;
    }
    Ok(())
}
