//! Reading games.

use std::sync::{Arc, LazyLock};

use rusqlite::{Connection, OptionalExtension, Params, Row, named_params};

use super::connection::Database;
use crate::board::{Minefield, Spec};
use crate::formats::{Credit, tidy_name};
use crate::generate::{Mode, Recipe};
use crate::replay::{Clicks, Event, GameNotes, Replay};
use crate::store::codec;
use crate::store::error::{DatabaseError, Result};
use crate::store::game::{Ending, GameKey, StoredGame, Summary};
use crate::store::names::StoredName;

/// A summary's columns are read by position: by name, a long history takes several times as long.
macro_rules! summary_columns {
    ($($column:ident),+) => {
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy)]
        enum Column { $($column),+ }

        static SELECT_SUMMARY: LazyLock<String> =
            LazyLock::new(|| format!("SELECT {} FROM games", [$(stringify!($column)),+].join(", ")));
    };
}

summary_columns!(
    id,
    key,
    width,
    height,
    mines,
    mode,
    source,
    ending,
    started_at,
    time_ms,
    bbbv,
    solved_bbbv,
    zini,
    left_clicks,
    right_clicks,
    chords,
    no_flags,
    paused,
    resumed,
    assisted,
    practice,
    repeated,
    loss_events,
    saved_at,
    format,
    own
);

impl Database {
    /// One unreadable row must not take the others with it, so it is left out.
    pub(super) fn select_summaries(&self, condition: &str, values: impl Params) -> Result<Vec<Summary>> {
        let mut select = self.0.prepare_cached(&format!("{} WHERE {condition}", *SELECT_SUMMARY))?;
        let rows = select.query_map(values, |row| Ok(summary(row)))?;
        Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    /// Every game that has ended, oldest first. Practice is left out.
    pub fn history(&self) -> Result<Vec<Summary>> {
        self.select_summaries("ending NOT IN ('playing', 'practice') ORDER BY started_at, id", [])
    }

    /// Like [`Self::history`], for the player's own games on one size and mode.
    pub fn own_history_of(&self, spec: Spec, mode: Mode) -> Result<Vec<Summary>> {
        let condition = "id IN (SELECT game FROM game_groups JOIN sort_keys ON game_group = game_groups.id
            WHERE (width, height, mines, mode) = (?, ?, ?, ?) AND own) ORDER BY started_at, id";
        let size = spec.size();
        self.select_summaries(
            condition,
            (size.width() as i64, size.height() as i64, spec.mines() as i64, mode.stored_name()),
        )
    }

    /// The started games on daily boards, oldest first, each with its seed.
    pub fn daily_games(&self) -> Result<Vec<(u64, Summary)>> {
        let condition = "mode = 'daily' AND started_at IS NOT NULL AND NOT practice AND id IN (
            SELECT game FROM game_groups JOIN sort_keys ON game_group = game_groups.id WHERE mode = 'daily'
            UNION ALL SELECT id FROM games WHERE ending = 'playing' OR studying) ORDER BY started_at, id";
        let mut select_seed = self.0.prepare_cached("SELECT seed FROM boards WHERE game = ?")?;
        let mut games = Vec::new();
        for game in self.select_summaries(condition, [])? {
            let seed: Option<i64> = select_seed.query_row([game.id], |row| row.get(0)).optional()?;
            games.extend(seed.map(|seed| (seed as u64, game)));
        }
        Ok(games)
    }

    /// A game of the history.
    pub fn with_id(&self, id: i64) -> Result<Option<Summary>> {
        Ok(self.select_summaries("id = ? AND ending NOT IN ('playing', 'practice')", [id])?.pop())
    }

    /// Empty for a game that was played here.
    pub fn credit(&self, id: i64) -> Result<Credit> {
        let mut select = self.0.prepare_cached("SELECT player, program, country FROM games WHERE id = ?")?;
        let text = |row: &Row, column| row.get::<_, String>(column).map_or(String::new(), |text| tidy_name(&text));
        let read = |row: &Row| Ok(Credit { player: text(row, 0), program: text(row, 1), country: text(row, 2) });
        Ok(select.query_row([id], read).optional()?.unwrap_or_default())
    }

    /// The one that was last written comes first.
    pub fn unfinished(&self) -> Result<Vec<Summary>> {
        self.select_summaries("ending = 'playing' OR studying ORDER BY saved_at DESC", [])
    }

    pub fn last_listed(&self) -> Result<Option<Summary>> {
        Ok(self.select_summaries("ending NOT IN ('playing', 'practice') ORDER BY saved_at DESC LIMIT 1", [])?.pop())
    }

    pub fn last_finished(&self) -> Result<Option<Summary>> {
        Ok(self.select_summaries("ending IN ('won', 'lost') AND format = '' ORDER BY saved_at DESC LIMIT 1", [])?.pop())
    }

    /// Every game of any kind, in the order in which they were last written.
    pub fn all(&self) -> Result<Vec<Summary>> {
        self.select_summaries("true ORDER BY saved_at", [])
    }

    pub fn find(&self, key: GameKey) -> Result<Option<Summary>> {
        Ok(self.select_summaries("key = ? LIMIT 1", [key.0])?.pop())
    }

    /// The fastest of the wins on one size and mode that `counts`.
    pub fn fastest_win(&self, spec: Spec, mode: Mode, counts: impl Fn(&Summary) -> bool) -> Result<Option<Summary>> {
        let condition = "(width, height, mines, mode) = (:width, :height, :mines, :mode) AND ending = 'won' AND own ORDER BY time_ms";
        let mut select = self.0.prepare_cached(&format!("{} WHERE {condition}", *SELECT_SUMMARY))?;
        let mut rows = select.query(named_params! {
            ":width": spec.size().width() as i64,
            ":height": spec.size().height() as i64,
            ":mines": spec.mines() as i64,
            ":mode": mode.stored_name(),
        })?;
        while let Some(row) = rows.next()? {
            if let Some(win) = summary(row).filter(&counts) {
                return Ok(Some(win));
            }
        }
        Ok(None)
    }

    /// The wins on one size, in any mode and with any help, counted no further than `most`.
    pub fn count_wins(&self, spec: Spec, most: usize) -> Result<usize> {
        let select = "SELECT count(*) FROM (SELECT 1 FROM games
            WHERE (width, height, mines) = (:width, :height, :mines) AND ending = 'won' AND own LIMIT :most)";
        let values = named_params! {
            ":width": spec.size().width() as i64,
            ":height": spec.size().height() as i64,
            ":mines": spec.mines() as i64,
            ":most": most as i64,
        };
        Ok(self.0.prepare_cached(select)?.query_one(values, |row| row.get::<_, i64>(0))? as usize)
    }

    /// The whole game, as it is stored now; `None` where it is gone.
    pub fn game(&self, key: GameKey) -> Result<Option<StoredGame>> {
        // Another window may be writing it, so all of it is read in one transaction.
        let _snapshot = self.0.unchecked_transaction()?;
        let Some(summary) = self.find(key)? else { return Ok(None) };
        let select = "SELECT first_click, seed, options, start, minefield, clock_ms, loss_events, studying, previous
            FROM boards JOIN games ON id = game WHERE id = ?";
        let board = self.0.prepare_cached(select)?.query_one([summary.id], |row| Ok(without_events(row, summary)));
        let mut game = board.optional()?.flatten().ok_or(DatabaseError::DamagedGame)?;
        let is_whole = read_events(&self.0, summary.id, &mut game.replay.events)?;

        // What is left of a game that can be played on is still a game. A finished one must reach its end.
        let events = &game.replay.events;
        let reaches_end = game.loss_events.map_or(is_whole, |count| count <= events.len());
        let is_finished = matches!(summary.ending, Ending::Won | Ending::Lost);
        if (is_finished && !reaches_end) || (summary.started_at.is_some() && events.is_empty()) {
            return Err(DatabaseError::DamagedGame);
        }
        game.replay.clock_ms = game.replay.clock_ms.max(events.last().map_or(0, |event| event.ms));
        Ok(Some(game))
    }
}

/// Reads as far as it can. Says whether that was to the end.
fn read_events(connection: &Connection, id: i64, events: &mut Vec<Event>) -> Result<bool> {
    let mut select =
        connection.prepare_cached("SELECT first_event, events FROM inputs WHERE game = ? ORDER BY first_event")?;
    let mut rows = select.query([id])?;
    while let Some(row) = rows.next()? {
        let (Some(first), Ok(bytes)) = (number::<usize>(row, 0), row.get::<_, Vec<u8>>(1)) else { return Ok(false) };
        // A rescue can bring back rows that a longer one had replaced.
        if first < events.len() {
            continue;
        }
        if first > events.len() || codec::decode(&bytes, events).is_none() {
            events.truncate(first);
            return Ok(false);
        }
    }
    Ok(true)
}

pub(super) fn number<T: TryFrom<i64>>(row: &Row, column: impl rusqlite::RowIndex) -> Option<T> {
    row.get_ref(column).ok()?.as_i64().ok()?.try_into().ok()
}

pub(super) fn named<T: StoredName>(row: &Row, column: impl rusqlite::RowIndex) -> Option<T> {
    T::from_stored_name(row.get_ref(column).ok()?.as_str().ok()?)
}

fn without_events(row: &Row, summary: Summary) -> Option<StoredGame> {
    let Summary { spec, mode, source, .. } = summary;
    let recipe =
        Recipe { spec, mode, first_click: named(row, "first_click")?, seed: number::<i64>(row, "seed")? as u64 };
    let field = match row.get_ref("minefield").ok()?.as_blob_or_null().ok()? {
        Some(bits) => Some(Arc::new(Minefield::from_bits(spec, bits)?)),
        None => None,
    };
    // Version 1 kept the first click here, even where that was a mine.
    let start = number(row, "start").filter(|&index| index < spec.size().area()).map(|index| spec.size().cell(index));
    let marked_start = start.filter(|&cell| field.as_ref().is_some_and(|field| !field.is_mine(cell)));
    let clock_ms = number(row, "clock_ms").filter(|&ms| ms <= codec::MAX_MS)?;
    let options = codec::options_from(number(row, "options")?);
    Some(StoredGame {
        summary,
        replay: Replay { source, marked_start, clock_ms, ..Replay::new(recipe, field, options) },
        loss_events: number(row, "loss_events"),
        is_studied: number::<i64>(row, "studying")? != 0,
        previous: number(row, "previous").map(GameKey),
    })
}

fn summary(row: &Row) -> Option<Summary> {
    let whole = |column: Column| number::<i64>(row, column as usize);
    let count = |column: Column| number::<usize>(row, column as usize);
    let clicks = |column: Column| number::<u32>(row, column as usize).filter(|&clicks| clicks < u32::MAX / 3);
    let flag = |column: Column| whole(column).map(|value| value != 0);
    Some(Summary {
        id: whole(Column::id)?,
        key: GameKey(whole(Column::key)?),
        spec: Spec::of(count(Column::width)?, count(Column::height)?, count(Column::mines)?).ok()?,
        mode: named(row, Column::mode as usize)?,
        source: named(row, Column::source as usize)?,
        ending: named(row, Column::ending as usize)?,
        started_at: whole(Column::started_at),
        time_ms: count(Column::time_ms)? as u64,
        bbbv: count(Column::bbbv)?,
        solved_bbbv: count(Column::solved_bbbv)?,
        zini: count(Column::zini).filter(|&zini| zini > 0),
        clicks: Clicks {
            left: clicks(Column::left_clicks)?,
            right: clicks(Column::right_clicks)?,
            chord: clicks(Column::chords)?,
        },
        no_flags: flag(Column::no_flags),
        notes: GameNotes {
            paused: flag(Column::paused)?,
            resumed: flag(Column::resumed)?,
            assisted: flag(Column::assisted)?,
            practice: flag(Column::practice)?,
        },
        repeated: flag(Column::repeated)?,
        was_taken_back: whole(Column::loss_events).is_some(),
        saved_at: whole(Column::saved_at)?,
        format: named(row, Column::format as usize),
        is_own: flag(Column::own)?,
    })
}
