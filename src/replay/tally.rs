//! A game's figures at every moment of it.

use rustc_hash::FxHashSet;

use super::{Input, Replay};
use crate::board::{Measures, SolvedCount, Tile};
use crate::game::{Move, Phase};

/// The length of a line through places.
#[derive(Clone, Copy, Default)]
pub struct PathLength {
    last: Option<(f64, f64)>,
    pub length: f64,
}

impl PathLength {
    pub fn extend_to(&mut self, x: f64, y: f64) {
        if let Some(last) = self.last.replace((x, y)) {
            self.length += (x - last.0).hypot(y - last.1);
        }
    }
}

/// The figures just after a change of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// How many events lead up to it.
    pub events: usize,
    /// The game's clock read this.
    pub ms: u64,
    pub solved_bbbv: usize,
    /// Clicks that opened a safe cell or chorded, and the first flag on each mine.
    pub effective_clicks: usize,
    /// How far the pointer has gone over the board since the clock started, at 16 to a cell.
    pub path: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Timeline {
    /// One for each change of the board, and a last one for the end of the replay.
    pub tallies: Vec<Tally>,
    /// The player's share of the board, which in practice is not all of it.
    pub bbbv: usize,
}

impl Timeline {
    pub fn of(replay: &Replay) -> Self {
        let Some(field) = &replay.last_field() else { return Self::default() };
        let given = replay.given_events();
        let mut play = replay.play_to(given);
        let mut count = SolvedCount::new(field, |cell| play.game().tile(cell).number().is_some());
        let given_bbbv = count.solved;

        let mut tallies = Vec::new();
        let mut tally = Tally::default();
        let mut path = PathLength::default();
        let mut flagged_mines = FxHashSet::default();
        for (events, &event) in (1..).zip(&replay.events).skip(given) {
            let was_on = play.game().phase() == Phase::Playing && !play.is_paused();
            let undone = if event.input == Input::Undo { play.game().last_uncovered().collect() } else { Vec::new() };
            let has_changed = play.apply(event);
            let game = play.game();
            if let Some(point) = event.input.point()
                && was_on
                && play.has_started()
                && point.cell(game.size()).is_some()
            {
                path.extend_to(point.x.into(), point.y.into());
            }
            if !has_changed {
                continue;
            }
            if event.input == Input::Undo {
                undone.into_iter().for_each(|cell| count.cover(cell));
            } else {
                game.last_uncovered().for_each(|cell| count.open(cell));
                tally.effective_clicks += usize::from(match game.last_move() {
                    Some(Move::Open(_)) => game.phase() != Phase::Lost,
                    Some(Move::Mark { cell, .. }) => {
                        field.is_mine(cell) && game.tile(cell) == Tile::FLAG && flagged_mines.insert(cell)
                    }
                    _ => true,
                });
            }
            let ms = play.elapsed_ms(event.ms);
            tally = Tally { events, ms, solved_bbbv: count.solved - given_bbbv, path: path.length, ..tally };
            tallies.push(tally);
        }
        tallies.push(Tally {
            events: replay.events.len(),
            ms: play.elapsed_ms(replay.clock_ms),
            path: path.length,
            ..tally
        });
        Self { tallies, bbbv: play.game().measures().unwrap_or_default().bbbv - given_bbbv }
    }

    /// After so many events.
    pub fn at(&self, events: usize) -> Tally {
        let reached = self.tallies.partition_point(|tally| tally.events <= events);
        self.tallies[..reached].last().copied().unwrap_or_default()
    }

    pub fn end(&self) -> Tally {
        self.at(usize::MAX)
    }

    pub fn measures(&self, tally: Tally) -> Measures {
        Measures { bbbv: self.bbbv, solved_bbbv: tally.solved_bbbv, ..Measures::default() }
    }
}
