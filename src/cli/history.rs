//! `minesweeper history` and `minesweeper delete`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::args::{DeleteArgs, HistoryArgs};
use super::games;
use super::report::{AlreadyReported, print_error};
use crate::play::{NoRecord, Recording, can_set_record};
use crate::store::{Database, DatabaseError, StoredName, Summary};
use crate::words::{date, seconds};

pub fn list(args: HistoryArgs, data_dir: Option<&Path>) -> Result<()> {
    let games = games::read(data_dir, |database| {
        let mut games = database.history()?;
        for game in games.iter_mut().filter(|game| args.json && game.no_flags.is_none()) {
            game.no_flags = Some(is_without_flags(database, game)?);
        }
        games.into_iter().map(|game| Ok((game, database.credit(game.id)?.player))).collect::<Result<Vec<_>, _>>()
    })?;
    let own_name = games::player_name(data_dir)?;
    let mut out = io::BufWriter::new(io::stdout().lock());
    if !args.json {
        writeln!(out, "{}", if games.is_empty() { "No games yet." } else { HEADING })?;
    }
    for (game, player) in &games {
        let signed = if player.is_empty() && game.is_own { &own_name } else { player };
        writeln!(out, "{}", if args.json { json_line(game, signed) } else { row(game, player) })?;
    }
    Ok(out.flush()?)
}

/// For a game that version 1 stored. Where its replay is lost, its right clicks tell nearly as well.
fn is_without_flags(database: &Database, game: &Summary) -> Result<bool, DatabaseError> {
    let recording = match Recording::stored(database, game.key) {
        Ok(Some(recording)) => recording,
        Ok(None) | Err(DatabaseError::DamagedGame) => return Ok(game.clicks.right == 0),
        Err(error) => return Err(error),
    };
    let mut timed = recording.replay.play_to(0);
    Ok(recording.replay.events.iter().all(|&event| {
        timed.apply(event);
        timed.is_without_flags()
    }))
}

fn json_line(game: &Summary, player: &str) -> String {
    let line = json!({
        "id": game.id,
        "started": games::utc(game.started_at),
        "player": player,
        "imported": game.format.is_some(),
        "width": game.spec.size().width(),
        "height": game.spec.size().height(),
        "mines": game.spec.mines(),
        "mode": game.mode,
        "logic": games::logic(game.mode),
        "result": game.ending.stored_name(),
        "time_ms": game.time_ms,
        "3bv": game.bbbv,
        "no_flags": game.no_flags,
        "can_set_record": can_set_record(game),
    });
    line.to_string()
}

const HEADING: &str =
    "    id  started           board         mode      result       seconds    3BV  no record, because  imported from";

fn row(game: &Summary, player: &str) -> String {
    let reason = match NoRecord::of(game) {
        None => "",
        Some(NoRecord::Practice | NoRecord::Assisted) => "assisted",
        Some(NoRecord::NotOwn) => "not yours",
        Some(NoRecord::Repeated) => "board seen before",
        Some(NoRecord::NotDealt(_)) => "board not dealt",
    };
    let source = game.format.map_or(String::new(), |format| format!("{} {player}", format.name()));
    let row = format!(
        "{:>6}  {:<16}  {:<12}  {:<8}  {:<9}  {:>9}  {:>5}  {reason:<18}  {source}",
        game.id,
        date(game.started_at),
        game.spec.to_string(),
        game.mode.stored_name(),
        game.ending.stored_name(),
        seconds(game.time_ms),
        game.bbbv,
    );
    row.trim_end().into()
}

pub fn delete(args: DeleteArgs, data_dir: Option<&Path>) -> Result<()> {
    let mut unknown: BTreeSet<i64> = args.ids.iter().copied().collect();
    games::change(data_dir, |database| {
        for &id in &args.ids {
            if database.delete(id)? {
                unknown.remove(&id);
            }
        }
        Ok(())
    })?;
    for id in &unknown {
        print_error(&format!("the history has no game {id}; `minesweeper history` lists the ids"));
    }
    if unknown.is_empty() { Ok(()) } else { Err(AlreadyReported.into()) }
}
