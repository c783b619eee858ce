//! Questions about the stored games. Each answer is `None` where the store cannot give it, and a warning then says why.

use super::calendar::Calendar;
use super::comparison::best_ms;
use super::listing::{Page, Query, Today};
use super::practice::{DueMistake, Progress, Schedule};
use super::recording::Recording;
use super::records::is_ranked;
use super::statistics::Category;
use crate::board::{Level, Spec};
use crate::generate::Mode;
use crate::store::{DatabaseError, GameKey, Group, Order, Outcome, Store};
use crate::work::Job;

/// "Why was I slow?" is summed over so many games, or over fewer where they have more cells than this between them.
const RECENT_GAMES: usize = 20;
const RECENT_CELLS: usize = 200_000;

#[derive(Clone, Copy)]
pub struct Library<'s> {
    pub(super) store: &'s Store,
    pub(super) in_hand: GameKey,
    /// Milliseconds since 1970.
    pub now: i64,
}

impl Library<'_> {
    /// The record on each level, for each mode.
    pub fn level_records(self) -> Job<Vec<(Level, Mode, u64)>> {
        self.store.read(|database| {
            let mut records = Vec::new();
            for level in Level::ALL {
                for mode in Mode::EVERY {
                    records.extend(best_ms(database, level.spec(), mode, None)?.map(|ms| (level, mode, ms)));
                }
            }
            Ok(records)
        })
    }

    pub fn calendar(self) -> Job<Calendar> {
        self.store.read(|database| Ok(Calendar::of(database.daily_games()?)))
    }

    pub fn progress(self) -> Job<Progress> {
        let now = self.now;
        self.store.read(move |database| Progress::at(database, now))
    }

    /// The schedule, and the first mistake that is due by it.
    pub fn next_mistake(self) -> Job<(Schedule, Option<DueMistake>)> {
        let now = self.now;
        self.store.read(move |database| {
            let schedule = Schedule::at(database, now)?;
            let next = schedule.due(database).next().transpose()?;
            Ok((schedule, next))
        })
    }

    pub fn page(self, query: Query, first: usize, rows: usize) -> Job<Page> {
        let in_hand = self.in_hand;
        self.store.read(move |database| query.page(database, first, rows, in_hand))
    }

    pub fn today(self, category: (Spec, Mode)) -> Job<Today> {
        self.store.read(move |database| Today::of(database, category))
    }

    pub fn statistics(self, (spec, mode): (Spec, Mode)) -> Job<Category> {
        self.store.read(move |database| Ok(Category::new(spec, mode, database.own_history_of(spec, mode)?)))
    }

    /// `Some(None)` where the game is gone.
    pub fn recording(self, key: GameKey) -> Job<Option<Recording>> {
        self.store.read(move |database| Recording::stored(database, key))
    }

    /// The game at `index` in a list.
    pub fn listed_recording(self, query: Query, index: usize) -> Job<Option<Recording>> {
        let in_hand = self.in_hand;
        self.store.read(move |database| match query.page(database, index, 1, in_hand)?.rows.pop() {
            Some(listed) => Recording::stored(database, listed.game.key),
            None => Ok(None),
        })
    }

    /// The player's fastest win on this size but for `except`: in this mode, or else in the other.
    pub fn best_recording(self, (spec, mode): (Spec, Mode), except: Option<GameKey>) -> Job<Option<Recording>> {
        self.store.read(move |database| {
            for mode in [mode, mode.plain(), mode.other()] {
                if let Some(best) =
                    database.fastest_win(spec, mode, |game| Some(game.key) != except && is_ranked(game))?
                {
                    return readable(Recording::stored(database, best.key));
                }
            }
            Ok(None)
        })
    }

    /// The player's last games that were won or lost without help, instant restarts apart.
    pub fn recent_recordings(self, category: (Spec, Mode)) -> Job<Vec<Recording>> {
        self.store.read(move |database| {
            let groups = database.groups()?;
            let counts =
                |group: &&Group| (group.spec, group.mode) == category && group.is_own && group.outcome <= Outcome::Lost;
            let groups: Vec<&Group> = groups.iter().filter(counts).collect();
            let most = (RECENT_CELLS / category.0.size().area()).clamp(1, RECENT_GAMES);
            let newest = database.page(&groups, Order::NEWEST_FIRST, 0, 5 * most)?;
            let unaided = newest.iter().filter(|listed| !listed.game.notes.assisted).take(most);
            unaided.filter_map(|listed| readable(Recording::stored(database, listed.game.key)).transpose()).collect()
        })
    }
}

/// A damaged game that the player did not ask for is passed over.
fn readable(read: Result<Option<Recording>, DatabaseError>) -> Result<Option<Recording>, DatabaseError> {
    if matches!(read, Err(DatabaseError::DamagedGame)) { Ok(None) } else { read }
}
