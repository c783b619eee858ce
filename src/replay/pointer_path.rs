//! Thinning the pointer's path. A gaming mouse reports a thousand places a second, and none of them is a move.

use super::input::Event;

/// At first the path gets a place this often.
const FINEST_STEP_MS: u64 = 10;
/// After each so many events the step doubles, so that even a game of days stays small.
const EVENTS_A_DOUBLING: usize = 150_000;

#[derive(Default)]
pub struct PointerPath {
    last_recorded_ms: Option<u64>,
    /// The latest place, where it came too soon to be recorded.
    skipped: Option<Event>,
}

fn step_ms(events: &[Event]) -> u64 {
    FINEST_STEP_MS << (events.len() / EVENTS_A_DOUBLING).min(16)
}

impl PointerPath {
    /// Adds a move of the pointer to `events`, unless it comes too soon after the last.
    pub fn record_move(&mut self, event: Event, events: &mut Vec<Event>) {
        self.record_rest(event.ms, events);
        if self.last_recorded_ms.is_none_or(|last| event.ms >= last + step_ms(events)) {
            self.last_recorded_ms = Some(event.ms);
            events.push(event);
        } else {
            self.skipped = Some(event);
        }
    }

    /// Comes before any other event. A skipped place is recorded after all if the pointer has rested there.
    pub fn record_rest(&mut self, now_ms: u64, events: &mut Vec<Event>) {
        if let Some(skipped) = self.skipped.take()
            && now_ms >= skipped.ms + step_ms(events)
        {
            events.push(skipped);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::{Input, Point};

    fn recorded(times: impl Iterator<Item = u64>) -> Vec<u64> {
        let mut path = PointerPath::default();
        let mut events = Vec::new();
        for ms in times {
            path.record_move(Event { ms, input: Input::Move(Point { x: ms as i32, y: 0 }) }, &mut events);
        }
        events.iter().map(|event| event.ms).collect()
    }

    #[test]
    fn the_place_where_the_pointer_rests_is_kept() {
        assert_eq!(recorded((0..=23).chain([500])), [0, 10, 20, 23, 500]);
    }

    #[test]
    fn ten_hours_of_a_thousand_places_a_second_leave_under_a_million() {
        let times = recorded(0..10 * 3_600_000);
        assert!(times.len() < 1_000_000 && times.is_sorted());
        assert!(times.windows(2).all(|pair| pair[1] - pair[0] <= 160));
    }
}
