//! The one door for help and for exports. It notes each disclosure as it hands something over.
//!
//! Until a game is lost, the interface has no other way to its position or its mines: `clippy.toml` forbids it the
//! functions used here.

use std::cell::RefCell;
use std::fs;
use std::path::Path;

use super::recording::Recording;
use super::services::Services;
use crate::board::{Diagram, Minefield, Position};
use crate::coach::{self, Analysis, Review};
use crate::formats::{link_to, write_evf};
use crate::game::Phase;
use crate::language::Phrase;
use crate::replay::{Replay, TimedGame};
use crate::store::{BoardHash, DisclosureKind, Owner, write_whole};
use crate::work::CancelToken;

/// What the games in hand have yet to hear of.
pub(super) enum Visit {
    Help,
    Shown(BoardHash),
}

/// Whose position the coach is to see.
#[derive(Clone, Copy)]
pub enum Subject<'g> {
    InHand,
    Watched(&'g TimedGame),
    /// Its board was made up for a lesson, is a copy that has come through the door, or has no open cell.
    Harmless(&'g TimedGame),
}

/// A thing whose board has been noted as seen. Only the door makes one.
#[derive(Clone)]
pub struct Disclosed<T>(T);

impl<T> Disclosed<T> {
    pub fn into_inner(self) -> T {
        self.0
    }
}

impl Disclosed<Replay> {
    pub fn review(&self, cancel: &CancelToken) -> (Review, Analysis) {
        (coach::review(&self.0, cancel), Analysis::of(&self.0, cancel))
    }
}

/// A game as EVF. It can be made before the player has said where to put it, but not read.
pub struct Export {
    bytes: Vec<u8>,
    /// It shows the board of a game that can be continued, or one that the history may lack.
    shows: Option<BoardHash>,
}

impl Export {
    pub fn of(recording: &Recording) -> Result<Self, Phrase> {
        Ok(Self { bytes: write_evf(&recording.replay, &recording.origin)?, shows: recording.undisclosed_board() })
    }

    /// Opens the door for a subcommand, which has no session. `note` runs only where a stored game is at stake.
    pub fn disclose<E>(self, note: impl FnOnce(BoardHash) -> Result<(), E>) -> Result<Disclosed<Self>, E> {
        self.shows.map_or(Ok(()), note)?;
        Ok(Disclosed(self))
    }
}

impl Disclosed<Export> {
    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    pub fn save(&self, path: &Path, owner: Owner) -> Result<(), Phrase> {
        write_whole(path, owner, |draft| Ok(fs::write(draft, self.bytes())?))
    }
}

#[derive(Clone, Copy)]
pub struct Door<'s> {
    pub(super) services: &'s Services,
    pub(super) in_hand: &'s TimedGame,
    pub(super) visits: &'s RefCell<Vec<Visit>>,
}

impl Door<'_> {
    fn note(self, visit: Visit) {
        if let Visit::Shown(board) = visit {
            self.services.disclose(board, DisclosureKind::Shown);
        }
        self.visits.borrow_mut().push(visit);
        self.services.jobs.announce();
    }

    fn show(self, board: Option<BoardHash>) {
        board.into_iter().for_each(|board| self.note(Visit::Shown(board)));
    }

    /// The position for a hint or for the odds. The game in hand is then assisted, and any other board is seen.
    pub fn position(self, subject: Subject) -> Position {
        match subject {
            Subject::InHand => {
                self.note(Visit::Help);
                self.in_hand.game().position()
            }
            Subject::Watched(timed) => {
                self.show(timed.dealt().map(BoardHash::of));
                timed.game().position()
            }
            Subject::Harmless(timed) => timed.game().position(),
        }
    }

    /// Like [`Self::position`], for the analysis board. A finished game comes as it was before its last move.
    pub fn diagram(self, subject: Subject) -> Diagram {
        let game = match subject {
            Subject::InHand => self.in_hand.game(),
            Subject::Watched(timed) | Subject::Harmless(timed) => timed.game(),
        };
        let position = self.position(subject);
        Diagram::from(&if game.phase() == Phase::Playing { position } else { game.position_before() })
    }

    /// A copy for the engine to play on.
    pub fn copy(self, replay: Replay) -> Disclosed<Replay> {
        self.show(replay.field.as_deref().map(BoardHash::of));
        Disclosed(replay)
    }

    /// A replay for the coach to review.
    pub fn replay(self, recording: &Recording) -> Disclosed<Replay> {
        self.show(recording.undisclosed_board());
        Disclosed(recording.replay.clone())
    }

    /// The page that a link leads to shows the mines.
    pub fn link(self, field: &Minefield) -> String {
        self.show(Some(BoardHash::of(field)));
        link_to(field)
    }

    pub fn export(self, export: Export) -> Disclosed<Export> {
        self.show(export.shows);
        Disclosed(export)
    }
}
