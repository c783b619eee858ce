//! What the property tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board::{Cell, Minefield, Size};
use crate::game::Game;
use crate::generate::{Mode, Recipe};
use crate::play::Now;
use crate::replay::{Event, Input, LiveGame, MouseButton, Options, Point, Replay};
use crate::store::{BoardHash, GameKey, Life, StoredGame, Summary};
use crate::work::JobRunner;

pub fn now() -> Now {
    Now { clock: "2026-03-04T12:00:00Z".parse().unwrap(), skipped_ms: 0 }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Minefields of every shape up to the given one, from empty to crowded.
pub fn minefields(max_width: usize, max_height: usize) -> impl Strategy<Value = Minefield> {
    (1..=max_width, 1..=max_height, 0.02..0.5).prop_flat_map(|(width, height, density)| {
        prop::collection::vec(prop::bool::weighted(density), width * height)
            .prop_filter_map("no safe cell", move |mines| Minefield::new(Size::new(width, height).ok()?, &mines).ok())
    })
}

/// Some input of a player who mostly knows where the mines are. `kind` runs from 0 to 29.
pub fn inputs(game: &Game, kind: u8, point: Point) -> Vec<Input> {
    let button = [MouseButton::Left, MouseButton::Right, MouseButton::Middle][point.x.unsigned_abs() as usize % 3];
    let cell = point.cell(game.size()).unwrap_or_default();
    let is_mine = game.field().is_some_and(|field| field.is_mine(cell));
    match kind {
        0..5 => vec![Input::Move(point)],
        5..8 => vec![Input::Down(button, point)],
        8..11 => vec![Input::Up(button, point)],
        11 => vec![Input::LetGo],
        12 => vec![Input::Pause(point.y % 3 == 0)],
        13 => vec![Input::Undo],
        14 => vec![Input::Options(Options {
            question_marks: point.x % 2 == 0,
            left_click_chords: point.y % 2 == 0,
            flag_by_click: point.x % 3 == 0,
        })],
        15 => game
            .size()
            .cells()
            .filter(|&cell| game.field().is_some_and(|field| !field.is_mine(cell)))
            .map(Input::OpenKey)
            .collect(),
        _ if is_mine => vec![Input::FlagKey(cell)],
        _ => vec![Input::Down(MouseButton::Left, point), Input::Up(MouseButton::Left, point)],
    }
}

/// For each step its kind of input, the pointer's place, and the root of the milliseconds before it.
pub fn random_steps() -> impl Strategy<Value = Vec<(u8, i32, i32, u64)>> {
    prop::collection::vec((0..30u8, -8..130, -8..130, 0..300u64), 0..150)
}

pub fn play_randomly(field: Minefield, steps: Vec<(u8, i32, i32, u64)>) -> LiveGame {
    // A third of the games are Fair, and a third are Strict as well.
    let recipe = match steps.len() % 3 {
        0 => Recipe::laid(field.spec()),
        kind => Recipe { mode: Mode::Fair, is_strict: kind == 2, ..Recipe::laid(field.spec()) },
    };
    let mut live = LiveGame::new(Replay::new(recipe, Some(field.into()), Options::default()), &JobRunner::blocking());
    for (kind, x, y, ms) in steps {
        live.advance(ms * ms);
        for input in inputs(live.game(), kind, Point { x, y }) {
            live.input(input);
        }
    }
    live
}

/// A game that is under way, with one cell open.
pub fn stored_game() -> StoredGame {
    let field = Minefield::read(&b".*."[..]).unwrap();
    let mut replay = Replay::new(Recipe::laid(field.spec()), Some(field.into()), Options::default());
    replay.events.push(Event { ms: 0, input: Input::OpenKey(Cell::new(0, 0)) });
    let summary = Summary {
        board: replay.field.as_deref().map(BoardHash::of),
        started_at: Some(0),
        ..crate::play::summary(GameKey::random(), &replay, &replay.play_all(), Life::Playing)
    };
    StoredGame { summary, replay, credit: Default::default(), previous: None }
}
