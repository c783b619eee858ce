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

    /// Goes one change of the board onwards, or back.
    pub fn step(&mut self, onwards: bool) {
        let done = self.stops.partition_point(|&stop| stop <= self.applied);
        match self.stops.get(done) {
            Some(&next) if onwards => self.seek_event(next),
            None if onwards => self.seek(self.replay.clock_ms),
            _ => self.seek_event(done.checked_sub(2).map_or(0, |earlier| self.stops[earlier])),
        }
    }
}
