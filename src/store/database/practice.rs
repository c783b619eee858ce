//! Answers to drills, and what has been worked out from the player's games.

use std::collections::BTreeMap;

use rusqlite::{Params, named_params};

use super::connection::Database;
use super::row::{named, number, text};
use crate::board::Position;
use crate::coach::{Attempts, GameAttempts, MistakeKind, Study, Technique};
use crate::store::error::Result;
use crate::store::game::Listed;
use crate::store::names::StoredName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The id is random, so that two databases' answers can be merged.
    pub id: i64,
    /// It was given so many milliseconds after 1970 began.
    pub at: i64,
    pub technique: Technique,
    /// The id of the mistake that the drill was made from.
    pub mistake: Option<i64>,
    pub is_right: bool,
    pub ms: u64,
    pub sprint: Option<Sprint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprint {
    /// Its answers share this random number.
    pub id: i64,
    /// It is of several techniques.
    pub is_mixed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListedMistake {
    pub id: i64,
    /// Its game started then.
    pub at: i64,
    pub kind: MistakeKind,
}

impl Database {
    pub(super) fn add_answer(
        &self,
        &Answer { id, at, technique, mistake, is_right, ms, sprint }: &Answer,
    ) -> Result<()> {
        let (sprint, is_mixed) = (sprint.map(|sprint| sprint.id), sprint.is_some_and(|sprint| sprint.is_mixed));
        let values = (id, at, technique.stored_name(), mistake, is_right, ms as i64, sprint, is_mixed);
        self.run("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", values).map(drop)
    }

    fn add_study(&self, &Listed { id, game, .. }: &Listed, study: &Study) -> Result<()> {
        let at = game.started_at.unwrap_or(0);
        self.run("DELETE FROM studies WHERE game = ?", [id])?;
        if study.attempts.is_empty() && study.mistakes.is_empty() {
            return Ok(());
        }
        self.run("INSERT INTO studies VALUES (?, ?, ?)", (id, at, study.hints))?;
        for (technique, Attempts { count, missed, ms, timed, logs, squares }) in &study.attempts {
            self.run(
                "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (id, technique.stored_name(), count, missed, *ms as i64, timed, logs, squares),
            )?;
        }
        for mistake in &study.mistakes {
            let mistake_id = game.board.map_or(0, |board| board.0) ^ mistake.remaining as i64;
            let values = (id, mistake_id, at, mistake.kind.stored_name(), mistake.position.text());
            self.run("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", values)?;
        }
        Ok(())
    }

    fn select_answers(&self, condition: &str, values: impl Params) -> Result<Vec<Answer>> {
        self.select(&format!("SELECT * FROM answers WHERE {condition}"), values, |row| {
            Some(Answer {
                id: number(row, 0)?,
                at: number(row, 1)?,
                technique: named(row, 2)?,
                mistake: number(row, 3),
                is_right: number::<i64>(row, 4)? != 0,
                ms: number(row, 5)?,
                sprint: number(row, 6).map(|id| Sprint { id, is_mixed: number::<i64>(row, 7) == Some(1) }),
            })
        })
    }

    pub fn all_answers(&self) -> Result<Vec<Answer>> {
        self.select_answers("true", [])
    }

    /// The answers to each mistake stand together, the oldest first.
    pub fn answers_to_mistakes(&self) -> Result<Vec<Answer>> {
        self.select_answers("mistake IS NOT NULL ORDER BY mistake, at", [])
    }

    /// The newest comes first. Sprints are left out, since haste makes misses.
    pub fn latest_answers(&self, technique: Technique, most: usize) -> Result<Vec<Answer>> {
        self.select_answers(
            "technique = ? AND sprint IS NULL ORDER BY at DESC LIMIT ?",
            (technique.stored_name(), most as i64),
        )
    }

    /// Only answers in the course count, and no further than `most`.
    pub fn count_right_answers(&self, technique: Technique, most: usize) -> Result<usize> {
        let condition = "technique = ? AND is_right AND mistake IS NULL AND sprint IS NULL LIMIT ?";
        Ok(self.select_answers(condition, (technique.stored_name(), most as i64))?.len())
    }

    /// When the latest right answers in a technique were given, the newest first.
    pub fn times_trained(&self, technique: Technique, most: usize) -> Result<Vec<i64>> {
        let select = "SELECT at FROM answers WHERE technique = ? AND is_right ORDER BY at DESC LIMIT ?";
        self.select(select, (technique.stored_name(), most as i64), |row| number(row, 0))
    }

    /// The most right answers in a sprint of each technique, and under `None` in a mixed one.
    pub fn best_sprints(&self) -> Result<BTreeMap<Option<Technique>, usize>> {
        let select = "SELECT iif(is_mixed, NULL, technique), sum(is_right) AS score FROM answers
            WHERE sprint IS NOT NULL GROUP BY sprint ORDER BY score";
        Ok(self.select(select, [], |row| Some((named(row, 0), number(row, 1)?)))?.into_iter().collect())
    }

    /// The start of each of the latest games, the newest first, and how its techniques went.
    pub fn latest_attempts(&self, most: usize) -> Result<Vec<(i64, GameAttempts)>> {
        let select = "SELECT game, at, technique, count, missed, ms, timed, logs, squares
            FROM (SELECT game, at FROM studies ORDER BY at DESC, game DESC LIMIT ?) JOIN attempts USING (game)
            ORDER BY at DESC, game DESC";
        let rows = self.select(select, [most as i64], |row| {
            let (count, missed, ms, timed) = (number(row, 3)?, number(row, 4)?, number(row, 5)?, number(row, 6)?);
            let attempts = Attempts { count, missed, ms, timed, logs: row.get(7).ok()?, squares: row.get(8).ok()? };
            Some((number::<i64>(row, 0)?, number::<i64>(row, 1)?, (named::<Technique>(row, 2)?, attempts)))
        })?;
        let games = rows.chunk_by(|a, b| a.0 == b.0);
        Ok(games.map(|rows| (rows[0].1, rows.iter().map(|&(.., attempts)| attempts).collect())).collect())
    }

    /// The games that started after `from` and up to `to`, and the hints in them.
    pub fn count_hints(&self, from: i64, to: i64) -> Result<(u32, u32)> {
        let select = "SELECT count(*), CAST(total(hints) AS INTEGER) FROM studies WHERE at > ? AND at <= ?";
        Ok(self.select(select, [from, to], |row| number(row, 0).zip(number(row, 1)))?.pop().unwrap_or_default())
    }

    /// The newest `slips`, and of the other mistakes all that have been answered and the newest `unanswered`.
    pub fn mistakes(&self, unanswered: usize, slips: usize) -> Result<Vec<ListedMistake>> {
        let select = "WITH answered AS (SELECT DISTINCT mistake FROM answers WHERE mistake IS NOT NULL)
            SELECT id, at, kind FROM answered CROSS JOIN mistakes ON id = mistake WHERE kind != 'slip'
            UNION ALL SELECT * FROM (SELECT id, at, kind FROM mistakes
                WHERE (kind = 'slip') = 0 AND id NOT IN answered ORDER BY at DESC LIMIT :unanswered)
            UNION ALL SELECT * FROM (SELECT id, at, kind FROM mistakes
                WHERE (kind = 'slip') = 1 ORDER BY at DESC LIMIT :slips)";
        self.select(select, named_params! { ":unanswered": unanswered as i64, ":slips": slips as i64 }, |row| {
            Some(ListedMistake { id: number(row, 0)?, at: number(row, 1)?, kind: named(row, 2)? })
        })
    }

    pub fn mistake_position(&self, id: i64) -> Result<Option<Position>> {
        Ok(self
            .select("SELECT position FROM mistakes WHERE id = ? LIMIT 1", [id], |row| text(row, 0)?.parse().ok())?
            .pop())
    }

    /// The games that were added last come first.
    pub fn unstudied(&self, most: usize) -> Result<Vec<Listed>> {
        self.select_games(
            "id IN (SELECT game FROM unstudied ORDER BY game DESC LIMIT ?) ORDER BY id DESC",
            [most as i64],
        )
    }

    /// A game that has changed since it was read stays to be studied.
    pub fn add_studies(&mut self, studies: &[(Listed, Study)]) -> Result<()> {
        self.transaction(|database| {
            for (listed, study) in studies {
                let delete = "DELETE FROM unstudied WHERE game = (SELECT id FROM games WHERE (key, ended) = (?, ?))";
                if database.run(delete, [listed.game.key.0, listed.game.ended.0])? > 0 {
                    database.add_study(listed, study)?;
                }
            }
            Ok(())
        })
    }
}
