//! Clicks that did nothing, and flags that never paid for themselves.

use rustc_hash::FxHashMap;

use crate::board::{Cell, Tile};
use crate::game::Move;
use crate::replay::{Input, Point, Replay, Timeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WasteKind {
    /// The click changed nothing, or only took a flag off.
    Click,
    /// No chord beside the flag saved the click that it cost.
    Flag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waste {
    pub kind: WasteKind,
    /// So many events lead up to the waste, its own included.
    pub events: usize,
    pub at: Point,
}

/// Lists the wastes in the order of play.
pub fn wastes(replay: &Replay) -> Vec<Waste> {
    let timeline = Timeline::of(replay);
    let given = replay.given_events();
    let mut play = replay.play_to(given);
    let mut wastes: Vec<Waste> = Vec::new();
    let mut unpaid: FxHashMap<Cell, Waste> = FxHashMap::default();
    let mut idle_right = None;
    for (events, &event) in (1..).zip(&replay.events).skip(given) {
        let before = play.clicks();
        let has_changed = play.apply(event);
        let (game, after) = (play.game(), play.clicks());
        let waste = |kind, at| Waste { kind, events, at };
        let click = waste(WasteKind::Click, play.pointer().unwrap_or(Point::OFF_BOARD));
        if !play.has_started() && (game.is_untouched() || after.total() == 0) {
            // Nothing counts while the board is untouched.
            wastes.clear();
            unpaid.clear();
            idle_right = None;
            continue;
        }
        // The right press of a two-button chord is no click of its own.
        if after.right < before.right
            && let Some(index) = idle_right.take()
        {
            wastes.remove(index);
        }
        let played = if has_changed && event.input != Input::Undo { game.last_move() } else { None };
        match played {
            None if after != before => {
                if after.right > before.right {
                    idle_right = Some(wastes.len());
                }
                wastes.push(click);
            }
            Some(Move::Mark { cell, .. }) if game.tile(cell) == Tile::FLAG => {
                wastes.extend(unpaid.insert(cell, waste(WasteKind::Flag, Point::centre_of(cell))));
            }
            Some(Move::Mark { cell, .. }) => wastes.extend(unpaid.remove(&cell).into_iter().chain([click])),
            Some(Move::Chord(cell)) => {
                // Each click that the chord saves pays for one flag.
                let cleared = timeline.at(events).solved_bbbv - timeline.at(events - 1).solved_bbbv;
                let flags: Vec<Cell> = game.size().neighbours(cell).filter(|near| unpaid.contains_key(near)).collect();
                for flag in flags.iter().take(cleared.saturating_sub(1)) {
                    unpaid.remove(flag);
                }
            }
            _ => {}
        }
    }
    wastes.extend(unpaid.into_values());
    wastes.sort_by_key(|waste| waste.events);
    wastes
}
