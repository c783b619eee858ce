//! Which games a page of the history shows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::ledger::{Judge, Judged};
use crate::formats::Format;
use crate::replay::{Category, Variant};
use crate::store::{Bounds, Database, DatabaseError, GameKey, Group, Life, Listed, Order, Outcome, Summary};

/// Today's picture, and its best time, are of so many games at most. Restarts are not among them.
const MOST_TODAY: usize = 2000;
/// Fewer instant restarts than this bury nothing, and are simply listed.
const FEWEST_HIDDEN_RESTARTS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Results {
    #[default]
    All,
    Wins,
    NearMisses,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    #[default]
    Any,
    PlayedHere,
    Imported,
    File(Format),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Whose {
    #[default]
    Anyone,
    Own,
    Named(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub results: Results,
    pub is_without_flags: bool,
    pub source: Source,
    pub whose: Whose,
    pub bounds: Bounds,
    pub shows_restarts: bool,
}

impl Filter {
    /// Whether it lets a group through, restarts or not.
    fn admits(&self, group: &Group) -> bool {
        let has_result = match self.results {
            Results::All => true,
            Results::Wins => group.outcome == Outcome::Won,
            Results::NearMisses => group.outcome == Outcome::NearMiss,
        };
        let has_source = match self.source {
            Source::Any => true,
            Source::PlayedHere => group.format.is_none(),
            Source::Imported => group.format.is_some(),
            Source::File(format) => group.format == Some(format),
        };
        let has_player = match &self.whose {
            Whose::Anyone => true,
            Whose::Own => group.is_own,
            Whose::Named(name) => group.player == *name,
        };
        has_result && has_source && has_player && (group.is_without_flags || !self.is_without_flags)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub category: Category,
    pub filter: Filter,
    pub order: Order,
}

#[derive(Clone, Debug)]
pub struct Page {
    /// This is the category that was asked for, unless that has no games.
    pub category: Category,
    /// These have games. The smallest board comes first.
    pub categories: Vec<Category>,
    pub rows: Vec<Judged>,
    /// The place of the first row among the `count` games that the filter lets through.
    pub first: usize,
    pub count: usize,
    /// The instant restarts that the filter hides, or would hide.
    pub restarts: usize,
    /// What there is to choose from in this category.
    pub sources: Vec<Source>,
    pub players: Vec<String>,
    /// So many games of every category have ended.
    pub stored: usize,
}

impl Query {
    pub fn new(category: Category) -> Self {
        Self { category, filter: Filter::default(), order: Order::NEWEST_FIRST }
    }

    /// What to show where the category that was asked for has no games. The player's own games go before other people's.
    fn stand_in(
        &self,
        database: &Database,
        groups: &[Group],
        categories: &[Category],
    ) -> Result<Category, DatabaseError> {
        let own = || groups.iter().filter(|group| group.is_own);
        let other_start =
            self.category.with_other_first_click().filter(|&other| own().any(|group| group.category == other));
        let most_own = own().max_by_key(|group| group.games).map(|group| group.category);
        let last = database.last_listed()?.filter(|game| game.is_own || most_own.is_none()).map(|game| game.category());
        Ok(other_start.or(last).or(most_own).or(categories.first().copied()).unwrap_or(self.category))
    }

    /// `rows` games from the one at `first`, or the last so many. Those under way come first, all but the one `in_hand`.
    pub(super) fn page(
        &self,
        database: &Database,
        first: usize,
        rows: usize,
        in_hand: GameKey,
    ) -> Result<Page, DatabaseError> {
        let groups = database.groups()?;
        let mut unfinished = database.in_play()?;
        unfinished.retain(|Listed { game, .. }| {
            game.life == Life::Playing && game.started_at.is_some() && !game.notes.practice && game.key != in_hand
        });
        let known =
            groups.iter().map(|group| group.category).chain(unfinished.iter().map(|listed| listed.game.category()));
        let sorted: BTreeSet<_> = known.map(Category::order).collect();
        let categories: Vec<Category> = sorted.into_iter().map(|(_, category)| category).collect();
        let category = if categories.contains(&self.category) {
            self.category
        } else {
            self.stand_in(database, &groups, &categories)?
        };

        let stored = groups.iter().map(|group| group.games).sum();
        let of_category: Vec<Group> = groups.into_iter().filter(|group| group.category == category).collect();
        let mut shown: Vec<Group> = of_category.iter().filter(|group| self.filter.admits(group)).cloned().collect();
        for group in shown.iter_mut().filter(|_| self.filter.bounds != Bounds::default()) {
            group.games = database.count_within(self.filter.bounds, group)?;
        }
        let is_restart = |group: &Group| group.outcome == Outcome::Restart;
        let restarts = shown.iter().filter(|group| is_restart(group)).map(|group| group.games).sum();
        let restarts = if restarts < FEWEST_HIDDEN_RESTARTS { 0 } else { restarts };
        shown.retain(|group| restarts == 0 || self.filter.shows_restarts || !is_restart(group));
        let is_unfiltered = Filter { shows_restarts: false, ..self.filter.clone() } == Filter::default();
        unfinished.retain(|listed| is_unfiltered && listed.game.category() == category);

        let count = unfinished.len() + shown.iter().map(|group| group.games).sum::<usize>();
        let first = first.min(count.saturating_sub(rows));
        let mut listed: Vec<Listed> = unfinished.iter().skip(first).take(rows).cloned().collect();
        let (skipped, lacking) = (first.saturating_sub(unfinished.len()), rows - listed.len());
        listed.extend(database.page(&shown, self.filter.bounds, self.order, skipped..skipped + lacking)?);
        let rows = Judge::for_few_games(database).all(listed)?;
        let (sources, players) = (sources(&of_category), players(&of_category));
        Ok(Page { category, categories, rows, first, count, restarts, sources, players, stored })
    }
}

fn sources(groups: &[Group]) -> Vec<Source> {
    let formats = groups.iter().filter_map(|group| group.format).map(Source::File);
    let all: BTreeSet<Source> =
        formats.flat_map(|file| [Source::Any, Source::PlayedHere, Source::Imported, file]).collect();
    all.into_iter().collect()
}

/// The player with the most games comes first.
fn players(groups: &[Group]) -> Vec<String> {
    let mut games: BTreeMap<&str, usize> = BTreeMap::new();
    for group in groups.iter().filter(|group| !group.player.is_empty()) {
        *games.entry(&group.player).or_default() += group.games;
    }
    let mut players: Vec<(&str, usize)> = games.into_iter().collect();
    players.sort_by_key(|&(_, games)| Reverse(games));
    players.into_iter().map(|(name, _)| name.into()).collect()
}

/// The games of one category that were played here since midnight.
#[derive(Clone, Debug, Default)]
pub struct Today {
    pub played: usize,
    pub won: usize,
    pub best_ms: Option<u64>,
    /// The oldest comes first, and the instant restarts are left out.
    pub games: Vec<Summary>,
}

impl Today {
    pub(super) fn of(database: &Database, category: Category, midnight_ms: i64) -> Result<Self, DatabaseError> {
        let since_midnight = Bounds { started_at: (midnight_ms, i64::MAX), ..Bounds::default() };
        let mut today = Self::default();
        let (mut fetched, mut count) = (Vec::new(), 0);
        for group in database.groups()?.into_iter().filter(|group| group.category == category && group.format.is_none())
        {
            let games = database.count_within(since_midnight, &group)?;
            today.played += games;
            today.won += if group.outcome == Outcome::Won { games } else { 0 };
            // Restarts are many, and need a look only on a daily board, where they may be later tries.
            if games > 0 && (group.outcome != Outcome::Restart || category.variant == Variant::Daily) {
                fetched.push(group);
                count += games;
            }
        }
        let newest = database.page(&fetched, Bounds::default(), Order::NEWEST_FIRST, 0..count.min(MOST_TODAY))?;
        for Judged { game, standing, .. } in Judge::for_few_games(database).all(newest)?.into_iter().rev() {
            if !standing.counts {
                today.played -= 1;
                today.won -= usize::from(game.outcome == Outcome::Won);
            } else if game.outcome != Outcome::Restart {
                today.games.push(game);
                today.best_ms = today.best_ms.into_iter().chain(standing.is_ranked.then_some(game.time_ms)).min();
            }
        }
        Ok(today)
    }
}
