//! Reading games, and the facts that bear on them.

use std::sync::Arc;

use rusqlite::{Params, Row};

use super::connection::Database;
use super::row::{self, IS_LISTED, named, number, text};
use crate::board::{Minefield, Spec};
use crate::formats::{Credit, tidy_name};
use crate::generate::Recipe;
use crate::replay::{Category, Event, Options, Replay};
use crate::store::codec;
use crate::store::error::{DatabaseError, Result};
use crate::store::game::{BoardHash, Disclosure, GameKey, LedgerTime, Life, Listed, StoredGame, Summary};
use crate::store::names::StoredName;

/// All that is known of some boards: their games, deleted ones too, and their disclosures.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub games: Vec<Summary>,
    pub disclosures: Vec<Disclosure>,
}

pub(super) const OF_CATEGORY: &str = "(width, height, mines, mode) = (?1, ?2, ?3, ?4)";

pub(super) fn category_values(Category { spec, variant }: Category) -> (i64, i64, i64, &'static str) {
    (spec.size().width() as i64, spec.size().height() as i64, spec.mines() as i64, variant.stored_name())
}

impl Database {
    pub(super) fn select_games(&self, condition: &str, values: impl Params) -> Result<Vec<Listed>> {
        self.select(&format!("{} WHERE {condition}", row::SELECT), values, row::read)
    }

    fn select_summaries(&self, condition: &str, values: impl Params) -> Result<Vec<Summary>> {
        self.select(&format!("{} WHERE {condition}", row::SELECT), values, |row| Some(row::read(row)?.game))
    }

    fn select_disclosures(&self, condition: &str, values: impl Params) -> Result<Vec<Disclosure>> {
        self.select(&format!("SELECT * FROM disclosures WHERE {condition}"), values, |row| {
            Some(Disclosure {
                board: BoardHash(number(row, 0)?),
                kind: named(row, 1)?,
                at: LedgerTime(number(row, 2)?),
            })
        })
    }

    pub fn facts_on(&self, board: BoardHash) -> Result<Facts> {
        Ok(Facts {
            games: self.select_summaries("board_hash = ?", [board.0])?,
            disclosures: self.select_disclosures("board_hash = ?", [board.0])?,
        })
    }

    /// The facts of every board, but for games that are alone on theirs, which bear on no other.
    pub fn shared_facts(&self) -> Result<Facts> {
        let is_shared = "board_hash IN (SELECT board_hash FROM games GROUP BY board_hash HAVING count(*) > 1)";
        Ok(Facts { games: self.select_summaries(is_shared, [])?, disclosures: self.disclosures()? })
    }

    pub fn disclosures(&self) -> Result<Vec<Disclosure>> {
        self.select_disclosures("true", [])
    }

    pub(in crate::store) fn latest_time(&self) -> Result<LedgerTime> {
        Ok(LedgerTime(self.select("SELECT latest FROM head", [], |row| number(row, 0))?.pop().unwrap_or(0)))
    }

    /// Every game that has ended, oldest first. Practice is left out.
    pub fn history(&self) -> Result<Vec<Listed>> {
        self.select_games(&format!("{IS_LISTED} ORDER BY started_at, id"), [])
    }

    /// The started games on daily boards, deleted ones too, in the order of their starts.
    pub fn daily_games(&self) -> Result<Vec<Summary>> {
        let condition = "mode = 'daily' AND started_at IS NOT NULL AND NOT practice AND id IN (
            SELECT game FROM game_groups JOIN sort_keys ON game_group = game_groups.id WHERE mode = 'daily'
            UNION ALL SELECT id FROM games WHERE ending = 'deleted' AND mode = 'daily'
            UNION ALL SELECT id FROM games WHERE ending = 'playing' OR studying) ORDER BY began, ended, time_ms";
        self.select_summaries(condition, [])
    }

    /// Only a game of the history is found.
    pub fn with_id(&self, id: i64) -> Result<Option<Listed>> {
        Ok(self.select_games(&format!("id = ? AND {IS_LISTED}"), [id])?.pop())
    }

    /// The games that are in play. The one that was last written comes first.
    pub fn in_play(&self) -> Result<Vec<Listed>> {
        self.select_games("ending = 'playing' OR studying ORDER BY saved_at DESC", [])
    }

    pub fn last_listed(&self) -> Result<Option<Summary>> {
        Ok(self.select_summaries(&format!("{IS_LISTED} ORDER BY saved_at DESC LIMIT 1"), [])?.pop())
    }

    pub fn last_finished(&self) -> Result<Option<Summary>> {
        Ok(self.select_summaries("ending IN ('won', 'lost') AND format = '' ORDER BY ended DESC LIMIT 1", [])?.pop())
    }

    /// Every game of any kind, in the order in which they were last written.
    pub fn all(&self) -> Result<Vec<Summary>> {
        self.select_summaries("true ORDER BY saved_at", [])
    }

    pub fn find(&self, key: GameKey) -> Result<Option<Listed>> {
        Ok(self.select_games("key = ? LIMIT 1", [key.0])?.pop())
    }

    /// The fastest of the player's wins that `counts`.
    pub fn fastest_win(
        &self,
        category: Category,
        mut counts: impl FnMut(&Summary) -> Result<bool>,
    ) -> Result<Option<Summary>> {
        let sql = format!("{} WHERE {OF_CATEGORY} AND ending = 'won' AND own ORDER BY time_ms", row::SELECT);
        let mut select = self.0.prepare_cached(&sql)?;
        let mut rows = select.query(category_values(category))?;
        while let Some(row) = rows.next()? {
            if let Some(Listed { game, .. }) = row::read(row)
                && counts(&game)?
            {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }

    /// The wins on one size, in any mode and with any help, counted no further than `most`.
    pub fn count_wins(&self, spec: Spec, most: usize) -> Result<usize> {
        let select = "SELECT 1 FROM games WHERE (width, height, mines) = (?, ?, ?) AND ending = 'won' AND own LIMIT ?";
        let values = [spec.size().width(), spec.size().height(), spec.mines(), most].map(|count| count as i64);
        Ok(self.select(select, values, |_| Some(()))?.len())
    }

    /// The whole game, as it is stored now, unless it is gone. A deleted game has an empty replay.
    pub fn game(&self, key: GameKey) -> Result<Option<StoredGame>> {
        let _still = self.hold_still()?;
        let Some(Listed { id, game: summary, .. }) = self.find(key)? else { return Ok(None) };
        if summary.life.is_deleted() {
            return Ok(Some(without_replay(summary)));
        }
        let select = "SELECT first_click, seed, options, start, minefield, clock_ms, previous, player, program, country, mode_word
            FROM boards JOIN games ON id = game WHERE id = ?";
        let mut game =
            self.select(select, [id], |row| without_events(row, summary))?.pop().ok_or(DatabaseError::DamagedGame)?;
        let is_whole = self.read_events(id, &mut game.replay.events)?;

        // What is left of a game that can be played on is still a game. A finished one must reach its end.
        let events = &game.replay.events;
        let is_cut_short = match summary.life {
            Life::Won | Life::Lost => !is_whole,
            Life::TakenBack { loss_events, .. } => loss_events > events.len(),
            Life::Playing | Life::Abandoned | Life::Deleted { .. } => false,
        };
        if is_cut_short || (summary.started_at.is_some() && events.is_empty()) {
            return Err(DatabaseError::DamagedGame);
        }
        game.replay.clock_ms = game.replay.clock_ms.max(events.last().map_or(0, |event| event.ms));
        Ok(Some(game))
    }

    /// Like [`Self::game`], but a damaged game is passed over.
    pub fn readable_game(&self, key: GameKey) -> Result<Option<StoredGame>> {
        match self.game(key) {
            Err(DatabaseError::DamagedGame) => Ok(None),
            read => read,
        }
    }

    /// Like [`Self::game`], but a game whose replay is damaged comes without it.
    pub fn game_or_figures(&self, key: GameKey) -> Result<Option<StoredGame>> {
        let figures = |Listed { game, player, .. }| StoredGame {
            credit: Credit { player, ..Credit::default() },
            ..without_replay(game)
        };
        self.readable_game(key)?.map_or_else(|| Ok(self.find(key)?.map(figures)), |game| Ok(Some(game)))
    }

    /// Reads as far as it can. Says whether that was to the end.
    fn read_events(&self, id: i64, events: &mut Vec<Event>) -> Result<bool> {
        let mut select =
            self.0.prepare_cached("SELECT first_event, events FROM inputs WHERE game = ? ORDER BY first_event")?;
        let mut rows = select.query([id])?;
        while let Some(row) = rows.next()? {
            let (Some(first), Ok(bytes)) = (number::<usize>(row, 0), row.get::<_, Vec<u8>>(1)) else {
                return Ok(false);
            };
            // A salvage can bring back rows that a longer one had replaced.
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
}

pub(super) fn without_replay(summary: Summary) -> StoredGame {
    let replay = Replay::new(Recipe::laid(summary.spec), None, Options::default());
    StoredGame { summary, replay, credit: Credit::default(), previous: None }
}

fn without_events(row: &Row, summary: Summary) -> Option<StoredGame> {
    let Summary { spec, source, variant, .. } = summary;
    let recipe = Recipe {
        spec,
        mode: variant.mode(),
        first_click: named(row, "first_click")?,
        is_strict: variant.is_strict(),
        seed: number::<i64>(row, "seed")? as u64,
    };
    let field = match row.get_ref("minefield").ok()?.as_blob_or_null().ok()? {
        Some(bits) => Some(Arc::new(Minefield::from_bits(spec, bits)?)),
        None => None,
    };
    // Version 1 kept the first click here, even where that was a mine.
    let start = number(row, "start").filter(|&index| index < spec.size().area()).map(|index| spec.size().cell(index));
    let marked_start = start.filter(|&cell| field.as_ref().is_some_and(|field| !field.is_mine(cell)));
    let clock_ms = number(row, "clock_ms").filter(|&ms| ms <= codec::MAX_MS)?;
    let options = codec::options_from(number(row, "options")?);
    let said = |column: &str| tidy_name(text(row, column).unwrap_or_default());
    Some(StoredGame {
        summary,
        replay: Replay { source, marked_start, clock_ms, ..Replay::new(recipe, field, options) },
        credit: Credit {
            player: said("player"),
            program: said("program"),
            country: said("country"),
            mode: said("mode_word"),
        },
        previous: number(row, "previous").map(GameKey),
    })
}
