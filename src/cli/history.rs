//! `minesweeper history` and `minesweeper delete`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::args::{DeleteArgs, JsonArgs};
use super::games;
use super::report::{AlreadyReported, print_error};
use crate::play::{Judge, Judged, NoRecord};
use crate::store::{Database, DatabaseError, StoredName, Summary};
use crate::words::{date, seconds};

pub fn list(args: JsonArgs, data_dir: Option<&Path>) -> Result<()> {
    let games = games::read(data_dir, |database| {
        let mut games = Judge::for_many_games(database)?.all(database.history()?)?;
        for Judged { game, .. } in games.iter_mut().filter(|judged| args.json && judged.game.no_flags.is_none()) {
            game.no_flags = Some(is_without_flags(database, game)?);
        }
        Ok(games)
    })?;
    let own_name = games::player_name(data_dir)?;
    let mut out = io::BufWriter::new(io::stdout().lock());
    if !args.json {
        writeln!(out, "{}", if games.is_empty() { "No games yet." } else { HEADING })?;
    }
    for judged in &games {
        let signed = if judged.player.is_empty() && judged.game.is_own { &own_name } else { &judged.player };
        writeln!(out, "{}", if args.json { json_line(judged, signed) } else { row(judged) })?;
    }
    Ok(out.flush()?)
}

/// Version 1 did not store this. Where a game's replay is lost, its right clicks tell nearly as well.
fn is_without_flags(database: &Database, game: &Summary) -> Result<bool, DatabaseError> {
    let stored = database.readable_game(game.key)?;
    Ok(stored.map_or(game.is_without_flags(), |stored| stored.as_listed().play_all().is_without_flags()))
}

fn json_line(Judged { id, game, standing, .. }: &Judged, player: &str) -> String {
    let line = json!({
        "id": id,
        "started": games::utc(game.started_at),
        "player": player,
        "imported": game.format.is_some(),
        "width": game.spec.size().width(),
        "height": game.spec.size().height(),
        "mines": game.spec.mines(),
        "mode": game.variant.mode(),
        "logic": games::logic(game.variant),
        "strict": game.variant.is_strict(),
        "rescues": game.notes.rescues,
        "result": game.ending().stored_name(),
        "time_ms": game.time_ms,
        "3bv": game.bbbv,
        "no_flags": game.no_flags,
        "can_set_record": standing.no_record.is_none(),
    });
    line.to_string()
}

const HEADING: &str = "    id  started           board         mode             result       seconds    3BV  no record, because  imported from";

fn row(Judged { id, game, player, standing }: &Judged) -> String {
    let reason = match standing.no_record {
        None => "",
        Some(NoRecord::Practice | NoRecord::Assisted) => "assisted",
        Some(NoRecord::NotOwn) => "not yours",
        Some(NoRecord::Repeated) => "board seen before",
        Some(NoRecord::Early) => "before its day",
        Some(NoRecord::NotDealt(_)) => "board not dealt",
    };
    let source = game.format.map_or(String::new(), |format| format!("{} {player}", format.name()));
    let row = format!(
        "{:>6}  {:<16}  {:<12}  {:<15}  {:<9}  {:>9}  {:>5}  {reason:<18}  {source}",
        id,
        date(game.started_at),
        game.spec.to_string(),
        games::mode_name(game.variant),
        game.ending().stored_name(),
        seconds(game.time_ms),
        game.bbbv,
    );
    row.trim_end().into()
}

pub fn delete(args: DeleteArgs, data_dir: Option<&Path>) -> Result<()> {
    let mut unknown: BTreeSet<i64> = args.ids.iter().copied().collect();
    games::change(data_dir, |database| {
        let mut keys = Vec::new();
        for &id in &args.ids {
            if let Some(listed) = database.with_id(id)? {
                unknown.remove(&id);
                keys.push(listed.game.key);
            }
        }
        database.delete(&keys)
    })?;
    for id in &unknown {
        print_error(&format!("the history has no game {id}; `minesweeper history` lists the ids"));
    }
    if unknown.is_empty() { Ok(()) } else { Err(AlreadyReported.into()) }
}
