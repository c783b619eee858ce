//! A replay, stopped at any moment.

use std::sync::Arc;

use super::input::Input;
use super::record::Replay;
use super::timed_game::{PlayState, TimedGame};
use crate::board::Minefield;
use crate::game::Move;

/// An event that changed the board, with what it takes to come back to it and to go back over it.
struct Stop {
    /// The number of events up to and including it.
    events: usize,
    state: PlayState,
    field: Option<Arc<Minefield>>,
    /// The move that it took back, if it was an undo.
    undone: Option<Move>,
}

pub struct Playback {
    replay: Replay,
    timed: TimedGame,
    /// Events applied so far.
    applied: usize,
    ms: u64,
    /// The first stands for the start.
    stops: Vec<Stop>,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        let mut timed = replay.play_to(0);
        let mut stops = vec![Stop { events: 0, state: timed.state.clone(), field: replay.field.clone(), undone: None }];
        for (events, &event) in (1..).zip(&replay.events) {
            let undone = if event.input == Input::Undo { timed.game().last_move() } else { None };
            if timed.apply(event) {
                stops.push(Stop { events, state: timed.state.clone(), field: timed.game.field().cloned(), undone });
            }
        }
        Self { timed: replay.play_to(0), applied: 0, ms: 0, stops, replay }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn timed(&self) -> &TimedGame {
        &self.timed
    }

    pub fn ms(&self) -> u64 {
        self.ms
    }

    pub fn applied(&self) -> usize {
        self.applied
    }

    pub fn is_at_end(&self) -> bool {
        self.applied == self.replay.events.len() && self.ms == self.replay.clock_ms
    }

    pub fn seek(&mut self, ms: u64) {
        self.seek_event(self.replay.events.partition_point(|event| event.ms <= ms));
        self.ms = ms.min(self.replay.clock_ms);
    }

    /// Goes to just after the first `count` events. Either way, it costs only as much as lies between.
    pub fn seek_event(&mut self, count: usize) {
        if count < self.applied {
            self.rewind(self.stops_within(count));
        }
        for &event in &self.replay.events[self.applied..count] {
            self.timed.apply(event);
        }
        self.applied = count;
        self.ms = self.replay.events[..count].last().map_or(0, |event| event.ms);
    }

    /// Reverses every change of the board but the first `kept`.
    fn rewind(&mut self, kept: usize) {
        for index in (kept + 1..=self.stops_within(self.applied)).rev() {
            let undone = self.stops[index].undone;
            if undone.is_none() {
                self.timed.game.take_back();
            }
            if let Some((field, laid)) = self.stops[index - 1].field.as_ref().zip(self.timed.game.field())
                && !Arc::ptr_eq(field, laid)
            {
                self.timed.game.lay_again(field.clone());
            }
            if let Some(undone) = undone {
                self.timed.game.play(undone);
            }
        }
        self.timed.state = self.stops[kept].state.clone();
        self.timed.mine_moves.clear();
        self.applied = self.stops[kept].events;
    }

    /// How many of the first `count` events changed the board, which is the index of the last stop among them.
    fn stops_within(&self, count: usize) -> usize {
        self.stops.partition_point(|stop| stop.events <= count) - 1
    }

    /// Goes to the next change of the board, or else to the end.
    pub fn step_on(&mut self) {
        match self.stops.get(self.stops_within(self.applied) + 1) {
            Some(next) => self.seek_event(next.events),
            None => self.seek(self.replay.clock_ms),
        }
    }

    /// Goes to the change of the board before the last, or else to the start.
    pub fn step_back(&mut self) {
        self.seek_event(self.stops[self.stops_within(self.applied).saturating_sub(1)].events);
    }

    /// The replay as far as it has been played.
    pub fn so_far(&self) -> Replay {
        Replay { clock_ms: self.ms, ..self.replay.cut_to(self.applied) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::board::Cell;
    use crate::generate::Recipe;
    use crate::replay::Event;
    use crate::testing::{minefields, play_randomly, random_steps, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn seeking_either_way_gives_what_playing_from_the_start_does(field in minefields(8, 8), steps in random_steps(), seeks: [Index; 12]) {
            let replay = play_randomly(field, steps).replay().clone();
            let mut playback = Playback::new(replay.clone());
            for count in seeks.map(|seek| seek.index(replay.events.len() + 1)) {
                playback.seek_event(count);
                let expected = replay.play_to(count);
                prop_assert_eq!(playback.timed.game.tiles(), expected.game.tiles());
                prop_assert_eq!(playback.timed.game.field(), expected.game.field());
                prop_assert_eq!(&playback.timed.state, &expected.state);
            }
        }
    }

    #[test]
    fn a_step_back_does_not_replay_the_earlier_events() {
        let field = Minefield::read(&b".*..*."[..]).unwrap();
        let mut replay = Replay::new(Recipe::laid(field.spec()), Some(field.into()), Default::default());
        replay.events = [0, 2, 3].map(|column| Event { ms: 0, input: Input::OpenKey(Cell::new(column, 0)) }).into();
        let mut playback = Playback::new(replay);
        playback.seek(0);
        playback.replay.events[0].input = Input::LetGo;
        playback.step_back();
        assert_eq!(playback.timed.game.tiles().iter().map(|tile| tile.symbol()).collect::<String>(), "1H1HHH");
    }
}
