//! When each mistake comes back. That follows from its answers alone, so two databases merge without a conflict.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{DAY_MS, HOUR_MS, MINUTE_MS};
use crate::board::{Position, Symmetry};
use crate::coach::{Drill, MistakeKind};
use crate::store::{Answer, Database, DatabaseError, ListedMistake};
use crate::work::CancelToken;

const AFTER_MISS_MS: i64 = 10 * MINUTE_MS;
/// So many days follow each right answer in a row. One more, and it is known for good.
const INTERVAL_DAYS: [i64; 5] = [1, 3, 7, 16, 35];
/// Someone who trains every evening must not find yesterday's drills a few minutes short of due.
const EARLY_MS: i64 = 4 * HOUR_MS;
/// An archive holds more mistakes than anyone would work through. Older ones move up as these are answered.
const MOST_UNANSWERED: usize = 200;
const MOST_SLIPS: usize = 3;
/// A wider drill would not fit the window on its side.
const WIDEST_TURNED: usize = 16;

pub struct DueMistake {
    pub id: i64,
    pub kind: MistakeKind,
    /// The drill is mirrored or turned, in another way each time.
    pub drill: Drill,
}

pub struct Schedule {
    /// These are in the order in which to ask them, each with how often it has been answered.
    due: Vec<(ListedMistake, usize)>,
    /// How long until the first of the others comes back.
    pub next_in_ms: Option<i64>,
}

/// A mistake that is known for good is never due. `answers` come oldest first.
fn due_at(kind: MistakeKind, answers: &[Answer]) -> Option<i64> {
    let Some(last) = answers.last() else { return Some(i64::MIN) };
    let wait_ms = match answers.iter().rev().take_while(|answer| answer.is_right).count() {
        0 => AFTER_MISS_MS,
        _ if kind == MistakeKind::Slip => return None,
        in_a_row => INTERVAL_DAYS.get(in_a_row - 1)? * DAY_MS - EARLY_MS,
    };
    Some(last.at + wait_ms)
}

impl Schedule {
    pub fn at(database: &Database, now: i64) -> Result<Self, DatabaseError> {
        let mut answers = database.answers_to_mistakes()?;
        // A clock that was once far ahead must not hide a drill until then.
        answers.retain(|answer| answer.at <= now + DAY_MS);
        let by_mistake: BTreeMap<Option<i64>, &[Answer]> =
            answers.chunk_by(|a, b| a.mistake == b.mistake).map(|same| (same[0].mistake, same)).collect();
        let mistakes: BTreeMap<i64, ListedMistake> =
            database.mistakes(MOST_UNANSWERED, MOST_SLIPS)?.into_iter().map(|mistake| (mistake.id, mistake)).collect();
        let mut schedule = Self { due: Vec::new(), next_in_ms: None };
        for mistake in mistakes.into_values() {
            let answers = by_mistake.get(&Some(mistake.id)).copied().unwrap_or_default();
            match due_at(mistake.kind, answers) {
                Some(at) if at <= now => schedule.due.push((mistake, answers.len())),
                Some(at) => schedule.next_in_ms = Some(schedule.next_in_ms.unwrap_or(i64::MAX).min(at - now)),
                None => {}
            }
        }
        schedule.due.sort_by_key(|&(mistake, answered)| {
            (mistake.kind == MistakeKind::Slip, answered == 0, Reverse(mistake.at))
        });
        Ok(schedule)
    }

    pub fn due_count(&self) -> usize {
        self.due.len()
    }

    /// Those that have come back go first, then new ones from the newest, and slips last.
    pub fn due(&self, database: &Database) -> impl Iterator<Item = Result<DueMistake, DatabaseError>> {
        self.due.iter().filter_map(|&(ListedMistake { id, kind, .. }, answered)| {
            let turned = |position: Position| {
                let ways = &Symmetry::ALL[1..if position.width() > WIDEST_TURNED { 4 } else { 8 }];
                let way = ways[(id.rem_euclid(ways.len() as i64) as usize + answered) % ways.len()];
                Some(DueMistake { id, kind, drill: Drill::of(way.of_position(&position), &CancelToken::default())? })
            };
            database.mistake_position(id).map(|position| position.and_then(turned)).transpose()
        })
    }
}
