//! Clicks that did nothing, and flags that never paid for themselves.

use rustc_hash::FxHashMap;

use crate::board::{Cell, Tile};
use crate::game::Move;
use crate::replay::{Input, Point, Replay, Timeline};

/// The search for another way to pay for the flags goes through no more of them than this.
const MOST_TRIED: usize = 200;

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
    // Every flag that was placed, the ones that still stand, and for each click that a chord saved, the flags beside it.
    let (mut flags, mut standing, mut savings) = (Vec::new(), FxHashMap::<Cell, usize>::default(), Vec::new());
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
            flags.clear();
            standing.clear();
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
                standing.insert(cell, flags.len());
                flags.push(waste(WasteKind::Flag, Point::centre_of(cell)));
            }
            Some(Move::Mark { cell, .. }) => {
                standing.remove(&cell);
                wastes.push(click);
            }
            Some(Move::Chord(cell)) => {
                let cleared = timeline.at(events).solved_bbbv - timeline.at(events - 1).solved_bbbv;
                let beside: Vec<usize> =
                    game.size().neighbours(cell).filter_map(|near| standing.get(&near).copied()).collect();
                savings.extend(std::iter::repeat_n(beside, cleared.saturating_sub(1)));
            }
            _ => {}
        }
    }
    let mut paid_by = vec![None; flags.len()];
    for saving in 0..savings.len() {
        pay_for_flag(saving, &savings, &mut paid_by, &mut Vec::new());
    }
    wastes.extend(flags.into_iter().zip(paid_by).filter(|(_, saving)| saving.is_none()).map(|(flag, _)| flag));
    wastes.sort_by_key(|waste| waste.events);
    wastes
}

/// Lets a saved click pay for one of its flags, if need be by having earlier ones pay for others. Says whether it could.
fn pay_for_flag(saving: usize, savings: &[Vec<usize>], paid_by: &mut [Option<usize>], tried: &mut Vec<usize>) -> bool {
    let mut flags = savings[saving].iter().copied();
    let found = flags.clone().find(|&flag| paid_by[flag].is_none()).or_else(|| {
        flags.find(|&flag| {
            let is_new = tried.len() < MOST_TRIED && !tried.contains(&flag);
            tried.extend(is_new.then_some(flag));
            is_new && paid_by[flag].is_some_and(|other| pay_for_flag(other, savings, paid_by, tried))
        })
    });
    found.inspect(|&flag| paid_by[flag] = Some(saving)).is_some()
}
