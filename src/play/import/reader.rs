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
use crate::play::figures;
use crate::replay::{GameNotes, Replay};
use crate::store::{BoardHash, GameKey, GamesFile, Incoming, Life, StoredGame, Summary, is_our_header, is_same_file};

/// A batch ends at so many games or events. Writing it then takes some milliseconds, for which a move may have to wait.
const BATCH_GAMES: usize = 50;
const BATCH_EVENTS: usize = 250_000;
/// A database of only one page may have all that it holds, its header too, still in its log.
const PAGE_BYTES: u64 = 4096;
const DATABASE_SIGNATURE: &[u8; 16] = b"SQLite format 3\0";

#[derive(Default)]
pub struct Batch {
    pub incoming: Incoming,
    pub failures: Vec<Phrase>,
    /// So many files, and games of the open one, come after this batch.
    pub unread: usize,
    /// This share of the import is read with it, from 0 to 1.
    pub share: f64,
    events: usize,
}

impl Batch {
    /// What is left of a deleted game comes along, but is no game to count.
    pub fn games(&self) -> usize {
        self.incoming.replays.len() + self.incoming.games.iter().filter(|game| !game.summary.life.is_deleted()).count()
    }

    fn is_full(&self) -> bool {
        self.incoming.games.len() + self.incoming.replays.len() + self.failures.len() >= BATCH_GAMES
            || self.events >= BATCH_EVENTS
    }
}

/// The file that is being read. Each of its games is worked out as it is taken.
struct OpenFile {
    path: PathBuf,
    is_database: bool,
    game_count: usize,
    rest: Box<dyn ExactSizeIterator<Item = Result<StoredGame, Phrase>> + Send>,
}

pub struct Reader {
    files: std::vec::IntoIter<Result<PathBuf, Phrase>>,
    file_count: usize,
    open: Option<OpenFile>,
    request: Request,
    own_database: Option<PathBuf>,
}

impl Reader {
    /// `own_database` is the one that the games go into.
    pub fn new(request: &Request, own_database: Option<PathBuf>) -> Self {
        let files: Vec<_> = request.paths.iter().flat_map(|path| replays_in(path)).collect();
        Self { file_count: files.len(), files: files.into_iter(), open: None, request: request.clone(), own_database }
    }

    fn open(&self, path: &Path, batch: &mut Batch) -> Result<OpenFile, Phrase> {
        // Even to open that file here would drop SQLite's locks on it.
        if self.own_database.as_ref().is_some_and(|own| is_same_file(own, path)) {
            return Err(phrase!(ImportOwnDatabase));
        }
        let mut file = File::open(path)?;
        let mut start = Vec::new();
        (&mut file).take(PAGE_BYTES + 1).read_to_end(&mut start)?;
        if !start.starts_with(DATABASE_SIGNATURE) {
            let mut games = document::games(start.chain(file), path);
            if let Some(names) = &self.request.only_players {
                games.retain(|game| game.as_ref().is_ok_and(|(_, origin)| names.contains(&origin.credit.player)));
            }
            let are_own = self.request.are_own;
            let rest = Box::new(games.into_iter().map(move |read| of_replay(read?, are_own)));
            return Ok(OpenFile { path: path.into(), is_database: false, game_count: rest.len(), rest });
        }
        if !is_our_header(&start) && start.len() as u64 > PAGE_BYTES {
            return Err(phrase!(ImportOtherDatabase));
        }
        let mut copy = GamesFile::copy_of(path)?;
        let (mut games, notes) = copy.with(|database| Ok((database.all()?, database.notes()?)))?;
        if !copy.take_warnings().is_empty() {
            batch.failures.push(in_file(path, phrase!(ImportDamaged)));
        }
        games.retain(|game| !game.notes.practice && game.board.is_some());
        batch.incoming.notes.extend(notes);
        let rest = Box::new(games.into_iter().map(move |game| of_database(&mut copy, game.key)));
        Ok(OpenFile { path: path.into(), is_database: true, game_count: rest.len(), rest })
    }

    fn share(&self) -> f64 {
        let unread = self.open.as_ref().map_or(0.0, |open| open.rest.len() as f64 / open.game_count.max(1) as f64);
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
            let Some(open) = &mut self.open else {
                let Some(file) = self.files.next() else { break };
                match file.and_then(|path| self.open(&path, &mut batch).map_err(|cause| in_file(&path, cause))) {
                    Ok(open) => self.open = Some(open),
                    Err(failure) => batch.failures.push(failure),
                }
                continue;
            };
            let games = if open.is_database { &mut batch.incoming.games } else { &mut batch.incoming.replays };
            match open.rest.next() {
                Some(Ok(game)) => {
                    batch.events += game.replay.events.len();
                    games.push(game);
                }
                Some(Err(cause)) => batch.failures.push(in_file(&open.path, cause)),
                None => self.open = None,
            }
        }
        batch.unread = self.files.len() + self.open.as_ref().map_or(0, |open| open.rest.len());
        batch.share = self.share();
        Some(batch)
    }
}

fn of_database(copy: &mut GamesFile, key: GameKey) -> Result<StoredGame, Phrase> {
    let stored = copy.with(|database| database.game_or_figures(key))?;
    let mut game = StoredGame { previous: None, ..stored.ok_or(phrase!(DatabaseDamagedGame))? };
    if let Life::TakenBack { is_left, .. } = &mut game.summary.life {
        *is_left = true;
    }
    Ok(game)
}

fn of_replay((replay, origin): (Replay, Origin), is_own: bool) -> Result<StoredGame, Phrase> {
    let play = replay.play_all();
    let (Some(field), true) = (replay.field.as_deref(), play.has_started()) else {
        return Err(if origin.format == Some(Format::Mbf) {
            phrase!(ImportOnlyBoard)
        } else {
            phrase!(ImportNotStarted)
        });
    };
    let life = match play.game().phase() {
        Phase::Playing => Life::Abandoned,
        Phase::Lost => Life::Lost,
        Phase::Won => Life::Won,
    };
    let summary = Summary {
        board: BoardHash::of_game(&replay, &origin),
        started_at: origin.started_at,
        zini: Some(zini(field)),
        notes: GameNotes { assisted: origin.is_assisted, rescues: origin.rescues, ..GameNotes::default() },
        format: origin.format,
        is_own,
        ..figures::summary(GameKey::random(), &replay, &play, life)
    };
    Ok(StoredGame { summary, replay, credit: origin.credit, previous: None })
}
