//! A game's standing. It is never stored: [`Ledger::standing`] derives it from the facts on the game's board.

use rustc_hash::FxHashMap;

use crate::replay::{BoardSource, Category};
use crate::store::{
    BoardHash, Database, DatabaseError, DisclosureKind, Ending, Facts, GameKey, LedgerTime, Life, Listed, Summary,
};

/// Why a game cannot set a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRecord {
    Practice,
    /// It was imported as someone else's.
    NotOwn,
    Assisted,
    Repeated,
    /// It is a daily board that was played before its day.
    Early,
    /// The game did not deal the board, so the player could have known it.
    NotDealt(BoardSource),
}

impl NoRecord {
    pub(super) fn of(game: &Summary, is_seen: bool) -> Option<Self> {
        let reasons = [
            (game.notes.practice, Self::Practice),
            (!game.is_own, Self::NotOwn),
            (game.notes.assisted, Self::Assisted),
            (is_seen, Self::Repeated),
            (game.is_early, Self::Early),
            (!game.source.is_unknown_to_player(), Self::NotDealt(game.source)),
        ];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The player knew something of the board from elsewhere before the game ended.
    pub is_seen: bool,
    /// It is among the games played and won. Of a daily board's, only the first try is.
    pub counts: bool,
    pub no_record: Option<NoRecord>,
    /// It is a win whose time counts.
    pub is_ranked: bool,
    /// Whether it lengthens a streak or ends one. A game that does neither has no place in it.
    pub streak: Option<bool>,
}

/// The facts of some boards. Each board's games are in the order in which they first showed it.
#[derive(Default)]
pub struct Ledger(FxHashMap<BoardHash, Facts>);

/// When a game's standing was settled. Nothing that came later can have helped it.
pub(super) fn settled_at(game: &Summary) -> LedgerTime {
    match game.life {
        Life::Playing => LedgerTime::END,
        _ if game.is_from_file() => game.first_shown(),
        _ => game.ended,
    }
}

impl Ledger {
    pub fn add(&mut self, Facts { mut games, disclosures }: Facts) {
        // Two computers can give the same times to two copies of one game, and must still agree on their order.
        games.sort_by_key(|game| (game.first_shown(), game.ended, game.time_ms, game.clicks.total(), game.outcome));
        // Practice leaves a disclosure instead, since it is not kept.
        for game in games.into_iter().filter(|game| !game.notes.practice) {
            game.board.into_iter().for_each(|board| self.0.entry(board).or_default().games.push(game));
        }
        for disclosure in disclosures {
            self.0.entry(disclosure.board).or_default().disclosures.push(disclosure);
        }
    }

    pub fn standing(&self, game: &Summary) -> Standing {
        let facts = game.board.and_then(|board| self.0.get(&board));
        let is_seen = game.is_own && facts.is_some_and(|facts| is_seen(game, facts));
        let counts = game.is_own && !game.notes.practice && !facts.is_some_and(|facts| is_later_try(game, facts));
        let no_record = NoRecord::of(game, is_seen);
        let is_ranked = game.ending() == Ending::Won && no_record.is_none();
        let streak = match game.ending() {
            // People keep only their better games in files, so those say nothing of a run.
            _ if !counts || game.is_from_file() => None,
            Ending::Playing => None,
            // Nor does a win on a board that could be known.
            Ending::Won if !is_ranked && !game.notes.assisted => None,
            Ending::Won | Ending::Lost | Ending::Abandoned => Some(is_ranked),
        };
        Standing { is_seen, counts, no_record, is_ranked, streak }
    }
}

fn is_seen(game: &Summary, facts: &Facts) -> bool {
    let settled = settled_at(game);
    // A file without a date was played at some time before it came in, so only a game played here is held against it.
    let is_undated = game.is_from_file() && game.started_at.is_none();
    let is_own_help = |kind| kind == DisclosureKind::Helped && game.notes.assisted;
    let was_disclosed =
        facts.disclosures.iter().any(|disclosure| disclosure.at < settled && !is_own_help(disclosure.kind));
    let mut earlier =
        facts.games.iter().take_while(|other| other.first_shown() < settled).filter(|other| other.key != game.key);
    let shows_board = |other: &Summary| {
        if other.has_start_of(game) {
            // Of two ways in which one game went on, the earlier shows the board to the later. A file is only an export.
            !other.is_from_file() && !game.is_from_file() && other.ended < settled
        } else {
            !(is_undated && other.is_from_file())
        }
    };
    // A file does not say when its game ended, so a loss from the same start may have come first.
    let is_lost_copy =
        |other: &Summary| !other.is_from_file() && other.has_start_of(game) && other.ending() == Ending::Lost;
    let was_lost = game.is_from_file() && game.ending() == Ending::Won && facts.games.iter().any(is_lost_copy);
    (was_disclosed && !is_undated) || was_lost || earlier.any(shows_board)
}

fn is_later_try(game: &Summary, facts: &Facts) -> bool {
    let is_daily = |game: &Summary| matches!(game.source, BoardSource::Daily(_));
    is_daily(game) && facts.games.iter().find(|other| is_daily(other)).is_some_and(|first| first.key != game.key)
}

/// A game of the history, with its standing.
#[derive(Clone, Debug)]
pub struct Judged {
    pub id: i64,
    pub game: Summary,
    pub player: String,
    pub standing: Standing,
}

/// Fetches the facts that a standing needs, each once.
pub struct Judge<'d> {
    database: &'d Database,
    ledger: Ledger,
    has_every_board: bool,
}

impl<'d> Judge<'d> {
    pub fn for_few_games(database: &'d Database) -> Self {
        Self { database, ledger: Ledger::default(), has_every_board: false }
    }

    pub fn for_many_games(database: &'d Database) -> Result<Self, DatabaseError> {
        let mut ledger = Ledger::default();
        ledger.add(database.shared_facts()?);
        Ok(Self { database, ledger, has_every_board: true })
    }

    pub fn standing(&mut self, game: &Summary) -> Result<Standing, DatabaseError> {
        if let Some(board) = game.board
            && !self.has_every_board
            && !self.ledger.0.contains_key(&board)
        {
            self.ledger.add(self.database.facts_on(board)?);
        }
        Ok(self.ledger.standing(game))
    }

    pub fn all(&mut self, games: Vec<Listed>) -> Result<Vec<Judged>, DatabaseError> {
        games
            .into_iter()
            .map(|Listed { id, game, player }| Ok(Judged { id, game, player, standing: self.standing(&game)? }))
            .collect()
    }

    /// The player's record in a category, leaving out one game.
    pub fn best(&mut self, category: Category, except: Option<GameKey>) -> Result<Option<Summary>, DatabaseError> {
        self.database.fastest_win(category, |game| {
            Ok(Some(game.key) != except && NoRecord::of(game, false).is_none() && self.standing(game)?.is_ranked)
        })
    }
}
