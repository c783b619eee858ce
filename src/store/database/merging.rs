//! Importing, which is a union of facts. Of two copies of one game the fuller stays, so the order cannot matter.

use std::cmp::{Ordering, Reverse};

use super::connection::Database;

use super::writing::Note;
use crate::formats::Format;
use crate::replay::Event;
use crate::store::error::Result;
use crate::store::game::{
    Disclosure, DisclosureKind, Ending, GameKey, LedgerTime, Life, Listed, MovesHash, StoredGame, Summary,
};

#[derive(Default)]
pub struct Incoming {
    /// These come from other databases, and have their places in time.
    pub games: Vec<StoredGame>,
    /// These come from replay files, and get their places as they arrive.
    pub replays: Vec<StoredGame>,
    pub notes: Vec<Note>,
}

/// What became of an imported game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The stored game with this id is it, or holds it.
    pub id: i64,
    pub is_new: bool,
}

/// One copy of a game, stored or on its way in.
struct Version {
    game: StoredGame,
    moves: Vec<Event>,
    /// The rows that it stands for. It takes the first one's id.
    ids: Vec<i64>,
    /// It differs from what is stored under that id.
    is_changed: bool,
    holds_newcomer: bool,
    /// The history had all of it before.
    was_known: bool,
}

fn has_result_of(one: &Summary, other: &Summary) -> bool {
    (one.ending(), one.time_ms, one.solved_bbbv) == (other.ending(), other.time_ms, other.solved_bbbv)
}

impl Version {
    fn new(game: StoredGame, id: Option<i64>) -> Self {
        let moves =
            if game.summary.is_from_file() || game.replay.field.is_none() { Vec::new() } else { game.replay.moves() };
        let was_known = id.is_some() && !game.summary.life.is_deleted();
        Self { game, moves, ids: Vec::from_iter(id), is_changed: id.is_none(), holds_newcomer: id.is_none(), was_known }
    }

    fn moves_hash(&self) -> MovesHash {
        if let Life::Deleted { moves, .. } = self.game.summary.life { moves } else { MovesHash::of(&self.moves) }
    }

    /// Whether it is the same game as `other`, and holds at least as much of it.
    fn covers(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.game.summary, &other.game.summary);
        match (own.is_from_file(), theirs.is_from_file()) {
            (false, false) => own.has_start_of(theirs) && self.compare_played(other).is_some_and(Ordering::is_ge),
            // What is left of a deleted file says only that its board was seen, which no other copy says.
            (_, true) if theirs.life.is_deleted() => Summary { key: theirs.key, ..*own } == *theirs,
            (true, _) if own.life.is_deleted() => false,
            // A file is an export of this game, though a converter may have lost its date.
            (false, true) => {
                let is_finished = matches!(theirs.life, Life::Won | Life::Lost);
                // A win is no export of a copy that went another way, or not as far.
                let can_be_export = own.has_start_of(theirs) && theirs.life != Life::Won;
                !own.life.is_deleted() && (can_be_export || (is_finished && has_result_of(own, theirs)))
            }
            (true, false) => false,
            // Two files with one result are told apart by their players, unless they started at the same moment.
            (true, true) => {
                let names = [&self.game.credit.player, &other.game.credit.player];
                let is_same_play =
                    names[0] == names[1] || names.iter().any(|name| name.is_empty()) || own.has_start_of(theirs);
                has_result_of(own, theirs) && is_same_play && self.worth_of_file() >= other.worth_of_file()
            }
        }
    }

    /// There is no order where the two went different ways.
    fn compare_played(&self, other: &Self) -> Option<Ordering> {
        let theirs = other.moves_hash();
        if self.moves_hash() == theirs {
            Some(self.worth_of_played().cmp(&other.worth_of_played()))
        } else {
            let begins_so = self.moves.get(..theirs.count).is_some_and(|moves| MovesHash::of(moves) == theirs);
            (begins_so && !self.game.summary.life.is_deleted()).then_some(Ordering::Greater)
        }
    }

    /// Ranks copies with the same moves. The earliest copy of a finished game stays, and the latest of an unfinished one.
    fn worth_of_played(&self) -> impl Ord {
        let Summary { life, ended, .. } = self.game.summary;
        let is_finished = matches!(life.ending(), Ending::Won | Ending::Lost);
        (
            !life.is_deleted(),
            is_finished.then_some(Reverse(ended)),
            ended,
            life != Life::Playing,
            self.game.replay.events.len(),
        )
    }

    /// A file that says more comes first, and an original before what was converted to EVF.
    fn worth_of_file(&self) -> impl Ord {
        let StoredGame { summary, credit, replay, .. } = &self.game;
        let is_original = summary.format != Some(Format::Evf);
        (
            replay.field.is_some(),
            summary.started_at.is_some(),
            !credit.player.is_empty(),
            is_original,
            &credit.mode,
            &credit.player,
            summary.started_at,
            summary.format,
        )
    }

    /// Takes the place of a copy that it covers, and keeps what only that one knew.
    fn absorb(&mut self, other: Self) {
        let is_as_far = self.game.summary.is_from_file() == other.game.summary.is_from_file()
            && self.moves.len() == other.moves.len();
        self.was_known |= other.was_known && is_as_far;
        self.holds_newcomer |= other.holds_newcomer;
        self.ids.extend(other.ids);
        let (own, theirs) = (&mut self.game.summary, other.game.summary);
        if own.is_from_file() {
            let before = *own;
            own.is_own |= theirs.is_own;
            own.notes.assisted |= theirs.notes.assisted;
            own.began = own.began.min(theirs.began);
            own.ended = own.began;
            if own.source.is_unknown_to_player() {
                own.source = theirs.source;
            }
            self.is_changed |= *own != before;
        }
    }
}

impl Database {
    /// Adds all of it or nothing. Says what became of each game that was not deleted.
    pub fn import(&mut self, incoming: &Incoming, now: LedgerTime) -> Result<Vec<Arrival>> {
        self.transaction(|database| {
            database.write_notes(&incoming.notes)?;
            let now = now.after(database.latest_time()?);
            let arriving = |game: &StoredGame| StoredGame {
                summary: Summary { began: now, ended: now, ..game.summary },
                ..game.clone()
            };
            let mut arrivals = Vec::new();
            for mut game in incoming.games.iter().cloned().chain(incoming.replays.iter().map(arriving)) {
                // A window that has an earlier copy in hand must not write over this one.
                game.summary.key = GameKey::random();
                let life = game.summary.life;
                // A game that was in play elsewhere must not take the place of the one that a start resumes.
                let arrival = database.merge(game, if life.is_in_play() { 0 } else { database.next_save()? })?;
                if !life.is_deleted() {
                    arrivals.push(arrival);
                }
            }
            Ok(arrivals)
        })
    }

    /// The stored games that may be copies of this one.
    fn relatives(&self, game: &Summary) -> Result<Vec<Listed>> {
        let (by_start, by_result) =
            if game.is_from_file() { ("format = ''", "true") } else { ("true", "format != ''") };
        let condition = format!(
            "NOT practice AND id IN (SELECT id FROM games INDEXED BY starts WHERE (board_hash, started_at) = (?1, ?2) AND {by_start}
            UNION ALL SELECT id FROM games INDEXED BY boards_seen WHERE (board_hash, time_ms) = (?1, ?3) AND {by_result}) ORDER BY id"
        );
        self.select_games(&condition, (game.board.map(|board| board.0), game.started_at, game.time_ms as i64))
    }

    /// Adds a started game, unless a stored one covers it, and removes those that it covers.
    pub(super) fn merge(&self, newcomer: StoredGame, saved_at: i64) -> Result<Arrival> {
        let mut versions = Vec::new();
        for Listed { id, game, .. } in self.relatives(&newcomer.summary)? {
            versions.extend(self.game_or_figures(game.key)?.map(|stored| Version::new(stored, Some(id))));
        }
        versions.push(Version::new(newcomer, None));

        // A file shows the mines of a game that can be played on.
        let summaries = || versions.iter().map(|version| &version.game.summary);
        for file in summaries().filter(|game| game.is_from_file()) {
            if let Some(board) = file.board
                && summaries().any(|game| game.can_be_continued() && game.has_start_of(file))
            {
                self.disclose(Disclosure { board, kind: DisclosureKind::Shown, at: file.began })?;
            }
        }
        let mut kept: Vec<Version> = Vec::new();
        for mut version in versions {
            if let Some(fuller) = kept.iter_mut().find(|fuller| fuller.covers(&version)) {
                fuller.absorb(version);
            } else {
                let covered: Vec<Version> = kept.extract_if(.., |lesser| version.covers(lesser)).collect();
                covered.into_iter().for_each(|lesser| version.absorb(lesser));
                kept.push(version);
            }
        }

        let mut arrival = None;
        for version in kept {
            for id in version.ids.iter().skip(usize::from(!version.is_changed)) {
                self.run("DELETE FROM games WHERE id = ?", [id])?;
            }
            let id = match version.ids.first().copied() {
                Some(id) if !version.is_changed => id,
                id => self.insert(id, &version.game, saved_at)?,
            };
            if version.holds_newcomer {
                arrival = Some(Arrival { id, is_new: !version.was_known });
            }
        }
        Ok(arrival.expect("some version holds the newcomer"))
    }
}
