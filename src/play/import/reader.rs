//! Reading what is to be imported.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::Request;
use crate::board::zini;
use crate::formats::folder::{in_file, replays_in};
use crate::formats::{Format, Origin, document};
use crate::game::Phase;
use crate::language::{Phrase, phrase};
use crate::replay::{GameNotes, Replay};
use crate::store::{
    DatabaseError, Ending, GameKey, GamesFile, Incoming, IncomingGame, StoredGame, Summary, is_same_file, sqlite_cause,
};

/// A batch ends at so many games or events. Writing it then takes some milliseconds, for which a move may have to wait.
const BATCH_GAMES: usize = 50;
const BATCH_EVENTS: usize = 250_000;
const DATABASE_SIGNATURE: &[u8; 16] = b"SQLite format 3\0";

#[derive(Default)]
pub struct Batch {
    pub incoming: Incoming,
    pub failures: Vec<Phrase>,
    pub has_others_replays: bool,
    /// How much of the import is read with this, from 0 to 1.
    pub share: f64,
    events: usize,
}

impl Batch {
    fn is_full(&self) -> bool {
        self.incoming.games.len() + self.failures.len() >= BATCH_GAMES || self.events >= BATCH_EVENTS
    }

    fn add(&mut self, incoming: IncomingGame) {
        self.events += incoming.game.replay.events.len();
        self.incoming.games.push(incoming);
    }
}

/// What is left of a file that holds many games. The next one is the last.
enum Rest {
    Replays(Vec<crate::formats::Read>),
    /// Each game with its [`IncomingGame::ended_after`].
    Database(Box<GamesFile>, Vec<(Summary, Option<i64>)>),
}

impl Rest {
    fn len(&self) -> usize {
        match self {
            Self::Replays(games) => games.len(),
            Self::Database(_, games) => games.len(),
        }
    }
}

pub struct Reader {
    files: std::vec::IntoIter<Result<PathBuf, Phrase>>,
    file_count: usize,
    /// The file that is being read, and how many games it had.
    open: Option<(PathBuf, usize, Rest)>,
    are_own: bool,
    own_database: Option<PathBuf>,
}

impl Reader {
    /// `own_database` is the one that the games go into.
    pub fn new(request: &Request, own_database: Option<PathBuf>) -> Self {
        let files: Vec<_> = request.paths.iter().flat_map(|path| replays_in(path)).collect();
        Self { file_count: files.len(), files: files.into_iter(), open: None, are_own: request.are_own, own_database }
    }

    fn open(&self, path: &Path, batch: &mut Batch) -> Result<Rest, Phrase> {
        // Even to open that file here would drop SQLite's locks on it.
        if self.own_database.as_ref().is_some_and(|own| is_same_file(own, path)) {
            return Err(phrase!(ImportOwnDatabase));
        }
        let mut file = File::open(path)?;
        let mut start = Vec::new();
        (&mut file).take(DATABASE_SIGNATURE.len() as u64).read_to_end(&mut start)?;
        if start != DATABASE_SIGNATURE {
            return Ok(Rest::Replays(document::games(start.chain(file), path).into_iter().rev().collect()));
        }
        let mut copy = GamesFile::copy_of(path).map_err(database_cause)?;
        let (mut games, seen, answers) = copy
            .with(|database| Ok((database.all()?, database.seen()?, database.all_answers()?)))
            .map_err(database_cause)?;
        if !copy.take_warnings().is_empty() {
            batch.failures.push(in_file(path, database_cause(DatabaseError::Damaged)));
        }
        games.retain(|game| !game.notes.practice && (game.started_at.is_some() || game.format.is_some()));
        let mut latest_start = None;
        let placed = games.into_iter().map(|game| {
            latest_start = latest_start.max(game.started_at.filter(|_| game.format.is_none()));
            (game, latest_start)
        });
        let mut games: Vec<_> = placed.collect();
        games.reverse();
        batch.incoming.seen.extend(seen);
        batch.incoming.answers.extend(answers);
        Ok(Rest::Database(Box::new(copy), games))
    }

    fn share(&self) -> f64 {
        let unread = self.open.as_ref().map_or(0.0, |(_, all, rest)| rest.len() as f64 / (*all).max(1) as f64);
        1.0 - (self.files.len() as f64 + unread) / self.file_count as f64
    }
}

impl Iterator for Reader {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        if self.open.is_none() && self.files.len() == 0 {
            return None;
        }
        let mut batch = Batch::default();
        while !batch.is_full() {
            let Some((path, _, rest)) = &mut self.open else {
                let Some(file) = self.files.next() else { break };
                match file
                    .and_then(|path| Ok((self.open(&path, &mut batch).map_err(|cause| in_file(&path, cause))?, path)))
                {
                    Ok((rest, path)) => self.open = Some((path, rest.len(), rest)),
                    Err(failure) => batch.failures.push(failure),
                }
                continue;
            };
            let game = match rest {
                Rest::Replays(games) => games.pop().map(|read| {
                    let game = of_replay(read?, self.are_own)?;
                    batch.has_others_replays |= !self.are_own;
                    Ok(game)
                }),
                Rest::Database(copy, games) => {
                    games.pop().map(|(game, ended_after)| of_database(copy, &game, ended_after))
                }
            };
            match game {
                Some(Ok(game)) => batch.add(game),
                Some(Err(cause)) => batch.failures.push(in_file(path, cause)),
                None => self.open = None,
            }
        }
        batch.share = self.share();
        Some(batch)
    }
}

fn database_cause(error: DatabaseError) -> Phrase {
    match error {
        DatabaseError::Newer => phrase!(ImportNewer),
        DatabaseError::Damaged | DatabaseError::Busy => phrase!(ImportDamaged),
        DatabaseError::DamagedGame => phrase!(ImportDamagedGame),
        DatabaseError::Io(cause) => cause.into(),
        DatabaseError::Sqlite(cause) => sqlite_cause(&cause),
    }
}

fn of_database(copy: &mut GamesFile, game: &Summary, ended_after: Option<i64>) -> Result<IncomingGame, Phrase> {
    let (stored, credit) =
        copy.with(|database| Ok((database.game(game.key)?, database.credit(game.id)?))).map_err(database_cause)?;
    let stored = stored.filter(|stored| stored.replay.field.is_some()).ok_or(phrase!(ImportDamagedGame))?;
    Ok(IncomingGame { game: StoredGame { is_studied: false, previous: None, ..stored }, credit, ended_after })
}

fn of_replay((replay, origin): (Replay, Origin), is_own: bool) -> Result<IncomingGame, Phrase> {
    let play = replay.play_all();
    let Some((field, measures)) = replay.field.as_deref().zip(play.measures()).filter(|_| play.has_started()) else {
        return Err(if origin.format == Some(Format::Mbf) {
            phrase!(ImportOnlyBoard)
        } else {
            phrase!(ImportNotStarted)
        });
    };
    let summary = Summary {
        id: 0,
        key: GameKey::random(),
        spec: replay.recipe.spec,
        mode: replay.recipe.mode,
        source: replay.source,
        ending: match play.game().phase() {
            Phase::Playing => Ending::Abandoned,
            Phase::Lost => Ending::Lost,
            Phase::Won => Ending::Won,
        },
        started_at: origin.started_at,
        time_ms: play.elapsed_ms(replay.clock_ms),
        bbbv: measures.bbbv,
        solved_bbbv: measures.solved_bbbv,
        zini: Some(zini(field)),
        clicks: play.clicks(),
        no_flags: Some(play.is_without_flags()),
        notes: GameNotes { assisted: origin.is_assisted, ..GameNotes::default() },
        repeated: false,
        was_taken_back: false,
        saved_at: 0,
        format: origin.format,
        is_own,
    };
    let game = StoredGame { summary, replay, loss_events: None, is_studied: false, previous: None };
    Ok(IncomingGame { game, credit: origin.credit, ended_after: None })
}
