//! Answers to drills, and what has been worked out from the player's games.

use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior, named_params};

use super::connection::Database;
use super::reading::{named, number};
use crate::board::Position;
use crate::coach::{Attempts, MistakeKind, Study, Technique};
use crate::store::error::Result;
use crate::store::game::Summary;
use crate::store::names::StoredName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Random, so that two databases' answers can be merged.
    pub id: i64,
    /// Milliseconds since 1970.
    pub at: i64,
    pub technique: Technique,
    /// The id of the mistake that the drill was made from.
    pub mistake: Option<i64>,
    pub is_right: bool,
    pub ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListedMistake {
    pub id: i64,
    /// When its game started.
    pub at: i64,
    pub kind: MistakeKind,
}

pub(super) fn add_answer(connection: &Connection, answer: &Answer) -> Result<()> {
    let insert = "INSERT INTO answers VALUES (:id, :at, :technique, :mistake, :is_right, :ms) ON CONFLICT DO NOTHING";
    connection.prepare_cached(insert)?.execute(named_params! {
        ":id": answer.id,
        ":at": answer.at,
        ":technique": answer.technique.stored_name(),
        ":mistake": answer.mistake,
        ":is_right": answer.is_right,
        ":ms": answer.ms as i64,
    })?;
    Ok(())
}

fn add_study(connection: &Connection, game: &Summary, study: &Study) -> Result<()> {
    let at = game.started_at.unwrap_or(0);
    connection.prepare_cached("DELETE FROM studies WHERE game = ?")?.execute([game.id])?;
    if study.attempts.is_empty() && study.mistakes.is_empty() {
        return Ok(());
    }
    connection.prepare_cached("INSERT INTO studies VALUES (?, ?, ?)")?.execute((game.id, at, study.hints))?;
    for (technique, Attempts { count, missed, ms }) in &study.attempts {
        let values = (game.id, technique.stored_name(), at, count, missed, *ms as i64);
        connection.prepare_cached("INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?)")?.execute(values)?;
    }
    let hash: Option<i64> =
        connection.query_one("SELECT board_hash FROM games WHERE id = ?", [game.id], |row| row.get(0))?;
    for mistake in &study.mistakes {
        let id = hash.unwrap_or(0) ^ mistake.remaining as i64;
        let values = (game.id, id, at, mistake.kind.stored_name(), mistake.position.text());
        connection
            .prepare_cached("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING")?
            .execute(values)?;
    }
    Ok(())
}

impl Database {
    /// A row that cannot be read is left out.
    fn readable<T>(&self, select: &str, values: impl Params, read: impl Fn(&Row) -> Option<T>) -> Result<Vec<T>> {
        let mut select = self.0.prepare_cached(select)?;
        let rows = select.query_map(values, |row| Ok(read(row)))?;
        Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    fn select_answers(&self, condition: &str, values: impl Params) -> Result<Vec<Answer>> {
        self.readable(&format!("SELECT * FROM answers WHERE {condition}"), values, |row| {
            Some(Answer {
                id: number(row, 0)?,
                at: number(row, 1)?,
                technique: named(row, 2)?,
                mistake: number(row, 3),
                is_right: number::<i64>(row, 4)? != 0,
                ms: number(row, 5)?,
            })
        })
    }

    pub fn add_answer(&mut self, answer: &Answer) -> Result<()> {
        add_answer(&self.0, answer)
    }

    pub fn all_answers(&self) -> Result<Vec<Answer>> {
        self.select_answers("true", [])
    }

    /// Those to each mistake stand together, the oldest first.
    pub fn answers_to_mistakes(&self) -> Result<Vec<Answer>> {
        self.select_answers("mistake IS NOT NULL ORDER BY mistake, at", [])
    }

    /// The newest first.
    pub fn latest_answers(&self, technique: Technique, most: usize) -> Result<Vec<Answer>> {
        self.select_answers("technique = ? ORDER BY at DESC LIMIT ?", (technique.stored_name(), most as i64))
    }

    /// In the course, counted no further than `most`.
    pub fn count_right_answers(&self, technique: Technique, most: usize) -> Result<usize> {
        let condition = "technique = ? AND is_right AND mistake IS NULL LIMIT ?";
        Ok(self.select_answers(condition, (technique.stored_name(), most as i64))?.len())
    }

    /// For each of the latest games in which it came up, the newest first: the game's start, and how it went.
    pub fn latest_attempts(&self, technique: Technique, most: usize) -> Result<Vec<(i64, Attempts)>> {
        let select = "SELECT at, count, missed, ms FROM attempts WHERE technique = ? ORDER BY at DESC LIMIT ?";
        self.readable(select, (technique.stored_name(), most as i64), |row| {
            Some((number(row, 0)?, Attempts { count: number(row, 1)?, missed: number(row, 2)?, ms: number(row, 3)? }))
        })
    }

    /// The games that started after `from` and up to `to`, and the hints in them.
    pub fn count_hints(&self, from: i64, to: i64) -> Result<(u32, u32)> {
        let select = "SELECT count(*), CAST(total(hints) AS INTEGER) FROM studies WHERE at > ? AND at <= ?";
        Ok(self.readable(select, [from, to], |row| number(row, 0).zip(number(row, 1)))?.pop().unwrap_or_default())
    }

    /// The newest `slips`, and of the other mistakes all that have been answered and the newest `unanswered`.
    pub fn mistakes(&self, unanswered: usize, slips: usize) -> Result<Vec<ListedMistake>> {
        let select = "WITH answered AS (SELECT DISTINCT mistake FROM answers WHERE mistake IS NOT NULL)
            SELECT id, at, kind FROM answered CROSS JOIN mistakes ON id = mistake WHERE kind != 'slip'
            UNION ALL SELECT * FROM (SELECT id, at, kind FROM mistakes
                WHERE (kind = 'slip') = 0 AND id NOT IN answered ORDER BY at DESC LIMIT :unanswered)
            UNION ALL SELECT * FROM (SELECT id, at, kind FROM mistakes
                WHERE (kind = 'slip') = 1 ORDER BY at DESC LIMIT :slips)";
        self.readable(select, named_params! { ":unanswered": unanswered as i64, ":slips": slips as i64 }, |row| {
            Some(ListedMistake { id: number(row, 0)?, at: number(row, 1)?, kind: named(row, 2)? })
        })
    }

    pub fn mistake_position(&self, id: i64) -> Result<Option<Position>> {
        let mut select = self.0.prepare_cached("SELECT position FROM mistakes WHERE id = ?")?;
        let text = select.query_row([id], |row| Ok(row.get::<_, String>(0).ok())).optional()?;
        Ok(text.flatten().and_then(|text| text.parse().ok()))
    }

    /// The last that were added.
    pub fn unstudied(&self, most: usize) -> Result<Vec<Summary>> {
        self.select_summaries(
            "id IN (SELECT game FROM unstudied ORDER BY game DESC LIMIT ?) ORDER BY id DESC",
            [most as i64],
        )
    }

    /// A game that has changed since it was read stays to be studied.
    pub fn add_studies(&mut self, studies: &[(Summary, Study)]) -> Result<()> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for (game, study) in studies {
            let delete =
                "DELETE FROM unstudied WHERE game = (SELECT id FROM games WHERE (id, key, saved_at) = (?, ?, ?))";
            if transaction.prepare_cached(delete)?.execute([game.id, game.key.0, game.saved_at])? > 0 {
                add_study(&transaction, game, study)?;
            }
        }
        Ok(transaction.commit()?)
    }
}
