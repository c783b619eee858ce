//! A replay, stopped at any moment.

use super::{Replay, TimedGame};

pub struct Playback {
    replay: Replay,
    timed: TimedGame,
    /// Events applied so far.
    applied: usize,
    ms: u64,
    /// For each event that changed the board, the number of events up to and including it.
    stops: Vec<usize>,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        let mut timed = replay.play_to(0);
        let stops =
            (1..).zip(&replay.events).filter(|&(_, &event)| timed.apply(event)).map(|(count, _)| count).collect();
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

    /// Goes to just after the first `count` events.
    pub fn seek_event(&mut self, count: usize) {
        if count < self.applied {
            (self.timed, self.applied) = (self.replay.play_to(0), 0);
        }
        for &event in &self.replay.events[self.applied..count] {
            self.timed.apply(event);
        }
        self.applied = count;
        self.ms = self.replay.events[..count].last().map_or(0, |event| event.ms);
    }

    /// How many changes of the board lie behind.
    fn stops_passed(&self) -> usize {
        self.stops.partition_point(|&stop| stop <= self.applied)
    }

    /// Goes to the next change of the board, or else to the end.
    pub fn step_on(&mut self) {
        match self.stops.get(self.stops_passed()) {
            Some(&next) => self.seek_event(next),
            None => self.seek(self.replay.clock_ms),
        }
    }

    /// Goes to the change of the board before the last, or else to the start.
    pub fn step_back(&mut self) {
        self.seek_event(self.stops_passed().checked_sub(2).map_or(0, |earlier| self.stops[earlier]));
    }

    /// The replay as far as it has been played.
    pub fn so_far(&self) -> Replay {
        let events = self.replay.events[..self.applied].to_vec();
        Replay { events, clock_ms: self.ms, field: self.replay.field.clone(), ..self.replay }
    }
}
