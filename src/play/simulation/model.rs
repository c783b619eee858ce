//! What the player has seen of each game, and whether the store agrees.

use std::collections::BTreeMap;

use crate::board::Tile;
use crate::game::Phase;
use crate::play::game_in_hand::GameInHand;
use crate::play::{Recording, can_set_record};
use crate::replay::{BoardSource, Event, Input, Replay};
use crate::store::{Database, DatabaseError, Ending, GameKey};

pub struct Seen {
    moves: Vec<Event>,
    tiles: Vec<Tile>,
    source: BoardSource,
    /// How it last ended, at what time, and whether with help.
    end: Option<(Ending, u64, bool)>,
}

/// The pointer's path may wait to be stored; nothing else may.
fn moves(replay: &Replay) -> Vec<Event> {
    replay.events.iter().copied().filter(|event| !matches!(event.input, Input::Move(_))).collect()
}

fn last_end(replay: &Replay) -> Option<(Ending, u64, bool)> {
    let mut timed = replay.play_to(0);
    let mut end = None;
    for &event in &replay.events {
        timed.apply(event);
        let ending = match timed.game().phase() {
            Phase::Playing => continue,
            Phase::Lost => Ending::Lost,
            Phase::Won => Ending::Won,
        };
        end = Some((ending, timed.elapsed_ms(event.ms), timed.notes().assisted));
    }
    end
}

#[derive(Default)]
pub struct Model(pub BTreeMap<GameKey, Seen>);

impl Model {
    /// Notes a game that a window has in hand, and checks that it has lost nothing since it was last seen.
    pub fn see(&mut self, game: &GameInHand) {
        let live = &game.live;
        if game.is_practice() || !live.timed().has_started() {
            return;
        }
        let before = self.0.remove(&game.key);
        let moves = moves(live.replay());
        assert!(before.as_ref().is_none_or(|before| moves.starts_with(&before.moves)), "a game in hand has lost moves");
        let end = last_end(live.replay());
        self.0.insert(game.key, Seen { moves, tiles: live.game().tiles().to_vec(), source: live.replay().source, end });
    }
}

impl Seen {
    /// What is wrong with the stored game, if anything.
    pub fn fault(&self, key: GameKey, database: &Database) -> Result<Option<&'static str>, DatabaseError> {
        let stored = match database.game(key) {
            Ok(Some(stored)) => stored,
            Ok(None) => return Ok(Some("it is gone")),
            Err(DatabaseError::DamagedGame) => return Ok(Some("it is damaged")),
            Err(error) => return Err(error),
        };
        let summary = stored.summary;
        let is_listed = database.history()?.iter().chain(&database.unfinished()?).any(|game| game.key == key);
        let is_whole =
            moves(&stored.replay).starts_with(&self.moves) && stored.replay.play_all().game().tiles() == self.tiles;
        let shown = Recording::stored(database, key)?.expect("it was just read").replay.play_all();
        let has_its_end = match self.end {
            Some(end) => {
                end == (summary.ending, summary.time_ms, summary.notes.assisted) && shown.final_measures().is_some()
            }
            None => matches!(summary.ending, Ending::Playing | Ending::Abandoned),
        };
        let is_unfinished = stored.replay.play_all().game().phase() == Phase::Playing;
        let faults = [
            (!is_listed, "it is in no list"),
            (is_unfinished && !summary.can_be_continued(), "it cannot be continued"),
            (!is_whole, "it lacks moves"),
            (!has_its_end, "it has another ending"),
            (can_set_record(&summary) && self.source != BoardSource::Dealt, "it can set a record on a known board"),
        ];
        Ok(faults.into_iter().find(|&(is_so, _)| is_so).map(|(_, fault)| fault))
    }
}
