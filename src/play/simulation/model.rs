//! What really happened on one computer, in the true order, whatever its clock said.

use std::collections::{BTreeMap, BTreeSet};

use crate::play::game_in_hand::GameInHand;
use crate::replay::Event;
use crate::store::{BoardHash, Ending, GameKey, Summary};

/// All copies of a game have one start, on whichever computer they are.
pub type GameStart = (BoardHash, i64);

/// One start can have several endings, so a win is known by its time too.
pub type Win = (GameStart, u64);

pub fn start_of(game: &Summary) -> Option<GameStart> {
    game.board.zip(game.started_at)
}

/// A game as the player last had it before them.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub start: GameStart,
    pub moves: Vec<Event>,
    /// A game that is over has its ending and its time.
    pub end: Option<(Ending, u64)>,
    /// It was won on a board that the player had seen on that computer.
    pub must_set_no_record: bool,
}

#[derive(Clone, Default)]
pub struct Model {
    /// The store must hold each of these, or a copy that has gone further.
    pub kept: BTreeMap<GameKey, Played>,
    /// These boards have been shown, each by the game with that start, or in another way.
    pub shown: BTreeSet<(BoardHash, Option<i64>)>,
    /// A game that has been deleted is kept again only once it has changed.
    last_seen: BTreeMap<GameKey, Vec<Event>>,
}

impl Model {
    /// Notes a game that a window has in hand, and checks that it has lost nothing. Returns it if it has changed.
    pub fn see(&mut self, game: &GameInHand) -> Option<Played> {
        let summary = game.as_played();
        let start @ (board, started_at) = start_of(&summary)?;
        if game.is_practice() {
            self.shown.insert((board, None));
            return None;
        }
        let moves = game.live().replay().moves();
        if self.last_seen.insert(game.key(), moves.clone()).as_ref() == Some(&moves) {
            return None;
        }
        assert!(
            self.kept.get(&game.key()).is_none_or(|before| moves.starts_with(&before.moves)),
            "a game in hand has lost moves"
        );
        let was_shown = self.shown.iter().any(|&(shown, by)| shown == board && by != Some(started_at));
        let played = Played {
            start,
            moves,
            end: game.is_over().then_some((summary.ending(), summary.time_ms)),
            must_set_no_record: was_shown && summary.ending() == Ending::Won,
        };
        self.shown.insert((board, Some(started_at)));
        self.kept.insert(game.key(), played.clone());
        Some(played)
    }

    /// Takes in what a backup held.
    pub fn add(&mut self, backup: &Self) {
        self.kept.extend(backup.kept.values().map(|played| (GameKey::random(), played.clone())));
        self.shown.extend(&backup.shown);
    }
}
