//! A replay, stopped at any moment.

use super::{Play, Replay};

pub struct Playback {
    replay: Replay,
    play: Play,
    /// Events applied so far.
    applied: usize,
    ms: u64,
    /// For each event that changed the board, the number of events up to and including it.
    stops: Vec<usize>,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        let mut play = replay.play_to(0);
        let stops =
            (1..).zip(&replay.events).filter(|&(_, &event)| play.apply(event)).map(|(count, _)| count).collect();
        Self { play: replay.play_to(0), applied: 0, ms: 0, stops, replay }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn play(&self) -> &Play {
        &self.play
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
            (self.play, self.applied) = (self.replay.play_to(0), 0);
        }
        for &event in &self.replay.events[self.applied..count] {
            self.play.apply(event);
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
