//! Telling from fingers on a touch screen what they mean: a tap, a long touch, a drag or a pinch.

use super::event::TouchPhase;
use super::paint::Pixel;

/// Fingers zoom by a step whenever they have spread or closed by this factor, which is that of a step.
const PINCH_STEP: f64 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Tap(Pixel),
    Long(Pixel),
    Drag { from: Pixel, to: Pixel },
    Zoom { steps: i32, about: Pixel },
}

#[derive(Clone, Copy, Default)]
enum State {
    /// One finger is down, and has not moved far.
    Undecided {
        start: Pixel,
        since_ms: u64,
    },
    Dragging,
    /// Two fingers are down, and were this far apart at the last step of zoom.
    Pinching {
        spread: f64,
    },
    /// Whatever fingers are down have had their effect.
    #[default]
    Spent,
}

#[derive(Default)]
pub struct Fingers {
    down: Vec<(i64, Pixel)>,
    state: State,
}

fn distance(a: Pixel, b: Pixel) -> f64 {
    f64::from(a.x - b.x).hypot(f64::from(a.y - b.y))
}

fn between(a: Pixel, b: Pixel) -> Pixel {
    Pixel { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }
}

impl Fingers {
    /// A finger that stays within `slop` pixels has not moved.
    pub fn touch(&mut self, finger: i64, phase: TouchPhase, at: Pixel, now_ms: u64, slop: i32) -> Vec<Touch> {
        let index = self.down.iter().position(|&(id, _)| id == finger);
        match (phase, index) {
            (TouchPhase::Down, None) => {
                self.down.push((finger, at));
                self.state = match self.down[..] {
                    [_] => State::Undecided { start: at, since_ms: now_ms },
                    [(_, a), (_, b)] => State::Pinching { spread: distance(a, b).max(1.0) },
                    _ => State::Spent,
                };
                Vec::new()
            }
            (TouchPhase::Move, Some(index)) => self.moved(index, at, slop),
            (TouchPhase::Up, Some(index)) => {
                let mut touches = self.moved(index, at, slop);
                self.down.remove(index);
                if let State::Undecided { start, .. } = self.state {
                    touches.push(Touch::Tap(start));
                }
                // After a pinch, the finger that stays goes on dragging.
                self.state = if matches!(self.state, State::Pinching { .. }) { State::Dragging } else { State::Spent };
                touches
            }
            _ => Vec::new(),
        }
    }

    fn moved(&mut self, index: usize, to: Pixel, slop: i32) -> Vec<Touch> {
        let from = std::mem::replace(&mut self.down[index].1, to);
        match self.state {
            State::Undecided { start, .. } if distance(start, to) > f64::from(slop) => {
                self.state = State::Dragging;
                vec![Touch::Drag { from: start, to }]
            }
            State::Dragging if from != to => vec![Touch::Drag { from, to }],
            State::Pinching { spread } => {
                let other = self.down[1 - index].1;
                let steps = (distance(other, to).max(1.0) / spread).log(PINCH_STEP) as i32;
                self.state = State::Pinching { spread: spread * PINCH_STEP.powi(steps) };
                let about = between(other, to);
                let drag = Touch::Drag { from: between(other, from), to: about };
                if steps == 0 { vec![drag] } else { vec![drag, Touch::Zoom { steps, about }] }
            }
            _ => Vec::new(),
        }
    }

    /// The place of a finger that rests, and how long it has been there.
    pub fn resting(&self, now_ms: u64) -> Option<(Pixel, u64)> {
        let State::Undecided { start, since_ms } = self.state else { return None };
        Some((start, now_ms.saturating_sub(since_ms)))
    }

    /// A long touch acts while the finger is still down, so the player sees when to let go.
    pub fn take_long_touch(&mut self, now_ms: u64, hold_ms: u64) -> Option<Touch> {
        let (start, _) = self.resting(now_ms).filter(|&(_, ms)| ms >= hold_ms)?;
        self.state = State::Spent;
        Some(Touch::Long(start))
    }

    /// The fingers that are down have no further effect.
    pub fn cancel(&mut self) {
        *self = Self::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use TouchPhase::{Down, Move, Up};

    fn told(steps: &[(i64, TouchPhase, i32)]) -> Vec<Touch> {
        let mut fingers = Fingers::default();
        steps.iter().flat_map(|&(finger, phase, x)| fingers.touch(finger, phase, Pixel { x, y: 0 }, 0, 10)).collect()
    }

    #[test]
    fn a_tap_acts_where_the_finger_came_down_though_it_rolls() {
        assert_eq!(told(&[(1, Down, 50), (1, Move, 57), (1, Up, 59)]), [Touch::Tap(Pixel { x: 50, y: 0 })]);
    }

    #[test]
    fn two_fingers_zoom_and_neither_of_them_taps() {
        let touches = told(&[(1, Down, 100), (2, Down, 200), (2, Move, 260), (1, Up, 100), (2, Up, 260)]);
        let about = Pixel { x: 180, y: 0 };
        assert_eq!(
            touches[..2],
            [Touch::Drag { from: Pixel { x: 150, y: 0 }, to: about }, Touch::Zoom { steps: 2, about }]
        );
        assert!(!touches.iter().any(|touch| matches!(touch, Touch::Tap(_))));
        assert!(matches!(told(&[(1, Down, 0), (2, Down, 200), (2, Move, 150)])[1], Touch::Zoom { steps: -1, .. }));
    }
}
