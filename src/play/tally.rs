//! All that statistics need of a category's games, in few bytes. The store keeps it for all but the latest games.

use std::collections::BTreeSet;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::ledger::{Judge, Judged, settled_at};
use crate::board::Measures;
use crate::replay::Category;
use crate::store::{Database, DatabaseError, Ending, LedgerTime, TallyEnd, while_advancing};

/// So many games are tallied at a time, which is brief enough for the thread that saves. Tests have few games.
const BATCH: usize = if cfg!(test) { 2 } else { 200 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub played: usize,
    pub won: usize,
}

impl Score {
    pub fn percent(self) -> Option<usize> {
        (100 * self.won).checked_div(self.played)
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, more: Self) {
        self.played += more.played;
        self.won += more.won;
    }
}

/// A win that could set a record. Wins sort from the oldest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RankedWin {
    pub(super) settled_at: LedgerTime,
    pub time_ms: u64,
    pub(super) bbbv: usize,
    pub(super) clicks: u32,
}

impl RankedWin {
    fn measures(&self) -> Measures {
        Measures { solved_bbbv: self.bbbv, ..Measures::default() }
    }

    pub fn seconds(&self) -> f64 {
        self.time_ms as f64 / 1000.0
    }

    pub fn speed(&self) -> f64 {
        self.measures().speed(self.time_ms)
    }

    pub fn efficiency(&self) -> f64 {
        self.measures().efficiency(self.clicks)
    }
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub with_imports: Score,
    pub played_here: Score,
    /// When each game that has a place in a streak ended, and whether it lengthens one. The oldest comes first.
    pub run: Vec<(LedgerTime, bool)>,
    /// The oldest comes first.
    pub wins: Vec<RankedWin>,
}

impl Tally {
    /// The tally of all the player's own games in these categories.
    pub fn of(database: &Database, categories: &[Category]) -> Result<Self, DatabaseError> {
        let (_still, mut sum) = (database.hold_still()?, Self::default());
        for &category in categories {
            database.read_tallies(category, |kept| {
                postcard::from_bytes(kept).map(|part| sum.add(part)).map_err(|_| DatabaseError::Damaged)
            })?;
            let games = database.untallied_games(category, usize::MAX)?;
            let mut judge = if games.len() > 10 * BATCH {
                Judge::for_many_games(database)?
            } else {
                Judge::for_few_games(database)
            };
            sum.add(Self::new(&judge.all(games)?));
        }
        Ok(sum.sorted())
    }

    /// Has the store keep the tally of one more batch of games. Returns where it ends, if there was one.
    pub fn keep_next(database: &mut Database, category: Category) -> Result<Option<TallyEnd>, DatabaseError> {
        database.add_tally(category, BATCH, |database, games| {
            let tally = Self::new(&Judge::for_few_games(database).all(games)?);
            Ok(postcard::to_extend(&tally, Vec::new()).expect("a vector has room"))
        })
    }

    /// Has the store keep every full batch of every category.
    pub fn keep_all(database: &mut Database) -> Result<(), DatabaseError> {
        for category in BTreeSet::from_iter(database.groups()?.iter().map(|group| group.category)) {
            while_advancing(|| Self::keep_next(database, category).ok()?);
        }
        Ok(())
    }

    pub(super) fn new(games: &[Judged]) -> Self {
        let mut sum = Self::default();
        games.iter().for_each(|game| sum.add(Self::of_one(game)));
        sum.sorted()
    }

    fn of_one(Judged { game, standing, .. }: &Judged) -> Self {
        let counts = standing.counts && !game.life.is_deleted();
        let score = Score { played: counts.into(), won: (counts && game.ending() == Ending::Won).into() };
        let (settled_at, clicks) = (settled_at(game), game.clicks.total());
        let win = RankedWin { settled_at, time_ms: game.time_ms, bbbv: game.bbbv, clicks };
        Self {
            with_imports: score,
            played_here: if game.is_from_file() { Score::default() } else { score },
            run: Vec::from_iter(standing.streak.map(|is_win| (settled_at, is_win))),
            wins: Vec::from_iter((counts && standing.is_ranked).then_some(win)),
        }
    }

    fn add(&mut self, more: Self) {
        self.with_imports += more.with_imports;
        self.played_here += more.played_here;
        self.run.extend(more.run);
        self.wins.extend(more.wins);
    }

    /// These sorts are quick on what is mostly in order already.
    fn sorted(mut self) -> Self {
        self.run.sort();
        self.wins.sort();
        self
    }
}
