//! Questions about the stored games. A job fails where the store cannot answer, and a warning then says why.

use super::calendar::Calendar;
use super::ledger::Judge;
use super::listing::{Page, Query, Today};
use super::now::Now;
use super::overview::Overview;
use super::practice::{DueMistake, Progress, Schedule};
use super::recording::Recording;
use super::records::Records;
use super::statistics::Statistics;
use super::tally::Tally;
use crate::board::{Diagram, Level};
use crate::coach::{Analysis, Summed};
use crate::replay::{Category, Timeline, Variant};
use crate::store::{Bounds, GameKey, Order, Outcome, Store};
use crate::work::{CancelToken, Job};

/// "Why was I slow?" is summed over so many games, or over fewer where they have more cells than this between them.
const RECENT_GAMES: usize = 20;
const RECENT_CELLS: usize = 200_000;

#[derive(Clone, Copy)]
pub struct Library<'s> {
    pub(super) store: &'s Store,
    pub(super) in_hand: GameKey,
    pub(super) now: Now,
}

impl Library<'_> {
    /// The record on each level, for each variant.
    pub fn level_records(self) -> Job<Vec<(Category, u64)>> {
        self.store.read(|database| {
            let (mut records, mut judge) = (Vec::new(), Judge::for_few_games(database));
            for spec in Level::ALL.map(Level::spec) {
                for category in Variant::ALL.map(|variant| Category { spec, variant }) {
                    records.extend(judge.best(category, None)?.map(|best| (category, best.time_ms)));
                }
            }
            Ok(records)
        })
    }

    /// The position that the analysis board last had, if any.
    pub fn diagram(self) -> Job<Option<Diagram>> {
        self.store.briefly(|database| database.diagram())
    }

    pub fn calendar(self) -> Job<Calendar> {
        self.store.read(Calendar::of)
    }

    pub fn progress(self) -> Job<Progress> {
        self.store.read(move |database| Progress::at(database, self.now.ms()))
    }

    /// The schedule, and the first mistake that is due by it.
    pub fn next_mistake(self) -> Job<(Schedule, Option<DueMistake>)> {
        self.store.read(move |database| {
            let schedule = Schedule::at(database, self.now.ms())?;
            let next = schedule.due(database).next().transpose()?;
            Ok((schedule, next))
        })
    }

    pub fn page(self, query: Query, first: usize, rows: usize) -> Job<Page> {
        self.store.read(move |database| query.page(database, first, rows, self.in_hand))
    }

    pub fn today(self, category: Category) -> Job<Today> {
        self.store.read(move |database| Today::of(database, category, self.now.last_midnight_ms()))
    }

    pub fn overview(self, category: Category) -> Job<Overview> {
        self.store.read(move |database| Overview::of(database, category))
    }

    pub fn statistics(self, category: Category) -> Job<Statistics> {
        self.store.fill_cache(move |database| Tally::keep_next(database, category));
        self.store.read(move |database| Statistics::of(database, category))
    }

    pub fn records(self, category: Category) -> Job<Records> {
        self.store.read(move |database| Records::of(database, &[category], None))
    }

    /// The game may be gone.
    pub fn recording(self, key: GameKey) -> Job<Option<Recording>> {
        self.store.read(move |database| Recording::stored(database, key))
    }

    /// The game at `index` in a list.
    pub fn listed_recording(self, query: Query, index: usize) -> Job<Option<Recording>> {
        self.store.read(move |database| match query.page(database, index, 1, self.in_hand)?.rows.pop() {
            Some(listed) => Recording::stored(database, listed.game.key),
            None => Ok(None),
        })
    }

    /// How the player's fastest win on this size went, but for `except`: in this variant, or else in the nearest.
    pub fn best_pace(self, category: Category, except: Option<GameKey>) -> Job<Option<Timeline>> {
        self.store.read(move |database| {
            let (mut variants, mut judge) = (Variant::ALL, Judge::for_few_games(database));
            variants.sort_by_key(|variant| {
                (*variant != category.variant, variant.mode().plain() != category.variant.mode().plain())
            });
            for variant in variants {
                if let Some(best) = judge.best(Category { variant, ..category }, except)? {
                    return Ok(database.readable_game(best.key)?.map(|best| Timeline::of(&best.replay)));
                }
            }
            Ok(None)
        })
    }

    /// Why the player was slow in their last games that were won or lost without help, instant restarts apart.
    pub fn slowness(self, category: Category) -> Job<Summed<GameKey>> {
        self.store.read(move |database| {
            let mut groups = database.groups()?;
            groups.retain(|group| group.category == category && group.is_own && group.outcome <= Outcome::Lost);
            let most = (RECENT_CELLS / category.spec.size().area()).clamp(1, RECENT_GAMES);
            let newest = database.page(&groups, Bounds::default(), Order::NEWEST_FIRST, 0..5 * most)?;
            let mut analyses = Vec::new();
            for game in newest.iter().map(|listed| listed.game).filter(|game| !game.notes.assisted).take(most) {
                let Some(stored) = database.readable_game(game.key)? else { continue };
                analyses.push((game.key, Analysis::of(&stored.as_listed(), &CancelToken::default())));
            }
            Ok(Summed::of(analyses.into_iter(), Progress::at(database, self.now.ms())?.weakness))
        })
    }
}
