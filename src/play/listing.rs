//! Which games a page of the history shows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::records::is_ranked;
use crate::board::Spec;
use crate::formats::Format;
use crate::generate::Mode;
use crate::store::{Database, DatabaseError, Ending, GameKey, Group, Listed, Order, Outcome, Summary};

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
    pub category: (Spec, Mode),
    pub filter: Filter,
    pub order: Order,
}

#[derive(Clone, Debug)]
pub struct Page {
    /// The one that was asked for, unless that has no games.
    pub category: (Spec, Mode),
    /// Those that have games, smallest board first.
    pub categories: Vec<(Spec, Mode)>,
    pub rows: Vec<Listed>,
    /// The place of the first row among the `count` games that the filter lets through.
    pub first: usize,
    pub count: usize,
    /// The instant restarts that the filter hides, or would hide.
    pub restarts: usize,
    /// What there is to choose from in this category.
    pub sources: Vec<Source>,
    pub players: Vec<String>,
    /// The games of every category that have ended.
    pub stored: usize,
}

impl Query {
    pub fn new(category: (Spec, Mode)) -> Self {
        Self { category, filter: Filter::default(), order: Order::NEWEST_FIRST }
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
        let mut unfinished = database.unfinished()?;
        unfinished.retain(|game| {
            game.ending == Ending::Playing && game.started_at.is_some() && !game.notes.practice && game.key != in_hand
        });
        let known = groups
            .iter()
            .map(|group| (group.spec, group.mode))
            .chain(unfinished.iter().map(|game| (game.spec, game.mode)));
        let sorted: BTreeSet<_> = known.map(|(spec, mode)| (spec.size().area(), spec, mode)).collect();
        let categories: Vec<(Spec, Mode)> = sorted.into_iter().map(|(_, spec, mode)| (spec, mode)).collect();
        let category = match categories.contains(&self.category) {
            true => self.category,
            false => database
                .last_listed()?
                .map(|game| (game.spec, game.mode))
                .or(categories.first().copied())
                .unwrap_or(self.category),
        };

        let of_category: Vec<&Group> = groups.iter().filter(|group| (group.spec, group.mode) == category).collect();
        let mut shown: Vec<&Group> = of_category.iter().copied().filter(|group| self.filter.admits(group)).collect();
        let is_restart = |group: &&Group| group.outcome == Outcome::Restart;
        let restarts = shown.iter().copied().filter(is_restart).map(|group| group.games).sum();
        let restarts = if restarts < FEWEST_HIDDEN_RESTARTS { 0 } else { restarts };
        shown.retain(|group| restarts == 0 || self.filter.shows_restarts || !is_restart(group));
        let is_unfiltered = Filter { shows_restarts: false, ..self.filter.clone() } == Filter::default();
        unfinished.retain(|game| is_unfiltered && (game.spec, game.mode) == category);

        let count = unfinished.len() + shown.iter().map(|group| group.games).sum::<usize>();
        let first = first.min(count.saturating_sub(rows));
        let mut listed: Vec<Listed> =
            unfinished.iter().skip(first).take(rows).map(|&game| Listed { game, player: String::new() }).collect();
        listed.extend(database.page(
            &shown,
            self.order,
            first.saturating_sub(unfinished.len()),
            rows - listed.len(),
        )?);
        Ok(Page {
            category,
            categories,
            rows: listed,
            first,
            count,
            restarts,
            sources: sources(&of_category),
            players: players(&of_category),
            stored: groups.iter().map(|group| group.games).sum(),
        })
    }
}

fn sources(groups: &[&Group]) -> Vec<Source> {
    let formats = groups.iter().filter_map(|group| group.format).map(Source::File);
    let all: BTreeSet<Source> =
        formats.flat_map(|file| [Source::Any, Source::PlayedHere, Source::Imported, file]).collect();
    all.into_iter().collect()
}

/// The one with the most games first.
fn players(groups: &[&Group]) -> Vec<String> {
    let mut games: BTreeMap<&str, usize> = BTreeMap::new();
    for group in groups.iter().filter(|group| !group.player.is_empty()) {
        *games.entry(&group.player).or_default() += group.games;
    }
    let mut players: Vec<(&str, usize)> = games.into_iter().collect();
    players.sort_by_key(|&(_, games)| Reverse(games));
    players.into_iter().map(|(name, _)| name.into()).collect()
}

/// The player's own games on one size and mode since midnight.
#[derive(Clone, Debug, Default)]
pub struct Today {
    pub played: usize,
    pub won: usize,
    pub best_ms: Option<u64>,
    /// Oldest first, and without the instant restarts.
    pub games: Vec<Summary>,
}

impl Today {
    pub(super) fn of(database: &Database, category: (Spec, Mode)) -> Result<Self, DatabaseError> {
        let zone = jiff::tz::TimeZone::system();
        let date = zone.to_datetime(jiff::Timestamp::now()).date();
        let midnight = zone.to_timestamp(date.at(0, 0, 0, 0)).map_or(0, |start| start.as_millisecond());
        let groups = database.groups()?;
        let mut today = Self::default();
        let (mut pictured, mut count) = (Vec::new(), 0);
        for group in groups.iter().filter(|group| (group.spec, group.mode) == category && group.is_own) {
            let games = database.count_since(group, midnight)?;
            today.played += games;
            today.won += if group.outcome == Outcome::Won { games } else { 0 };
            if games > 0 && group.outcome != Outcome::Restart {
                pictured.push(group);
                count += games;
            }
        }
        let newest = database.page(&pictured, Order::NEWEST_FIRST, 0, count.min(MOST_TODAY))?;
        today.games = newest.into_iter().rev().map(|listed| listed.game).collect();
        today.best_ms = today.games.iter().filter(|game| is_ranked(game)).map(|game| game.time_ms).min();
        Ok(today)
    }
}
