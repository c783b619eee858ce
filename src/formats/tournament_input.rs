//! Retelling a game with only the gestures that every program knows.
//!
//! Left-click chords, keys, question marks and undo are ours alone. Each input is kept as it is where
//! that has the same effect under the tournament rules, and is otherwise replaced by clean clicks.

use super::builder::ReplayBuilder;
use crate::board::{Cell, Tile};
use crate::game::{Game, Move, Phase};
use crate::replay::{Event, Gesture, Input, MouseButton, Point, Replay};

const LEFT: MouseButton = MouseButton::Left;
const RIGHT: MouseButton = MouseButton::Right;

fn toggle(cell: Cell) -> Move {
    Move::Mark { cell, question: false }
}

/// For each event, the moves that it made and that were not taken back, and whether it counted as a chord.
fn effects(replay: &Replay) -> Vec<(Vec<Move>, bool)> {
    let (mut play, mut effects, mut standing) =
        (replay.play_to(0), Vec::<(Vec<Move>, bool)>::new(), Vec::<usize>::new());
    for &event in &replay.events {
        let (chords, mut moves) = (play.clicks().chord, Vec::new());
        let changed = play.apply(event);
        let game = play.game();
        match game.last_move() {
            _ if !changed => {}
            _ if event.input == Input::Undo => standing.pop().into_iter().for_each(|undone| effects[undone].0.clear()),
            None => {}
            Some(played) => {
                standing.push(effects.len());
                let is_flipped =
                    |&&(cell, before): &&(Cell, Tile)| (before == Tile::FLAG) != (game.tile(cell) == Tile::FLAG);
                let flipped = game.last_changes().iter().filter(is_flipped);
                moves = match played {
                    Move::Open(_) | Move::Chord(_) => vec![played],
                    Move::Mark { .. } | Move::FlagAround(_) => flipped.map(|&(cell, _)| toggle(cell)).collect(),
                };
            }
        }
        effects.push((moves, play.clicks().chord > chords));
    }
    effects
}

/// Follows the retold game under the tournament rules.
struct Listener {
    game: Game,
    gesture: Gesture,
    told: Vec<Event>,
}

impl Listener {
    /// Takes `inputs` if they make exactly the `wanted` moves.
    fn try_telling(&mut self, ms: u64, inputs: &[Input], wanted: &[Move]) -> bool {
        let (mut gesture, mut made) = (self.gesture, Vec::new());
        for &input in inputs {
            let intended = gesture.interpret(input, &self.game, ReplayBuilder::options(false));
            made.extend(intended.filter(|&intended| self.game.play(intended)));
        }
        if made == wanted {
            self.gesture = gesture;
            self.told.extend(inputs.iter().map(|&input| Event { ms, input }));
        } else {
            made.iter().for_each(|_| self.game.take_back());
        }
        made == wanted
    }

    /// The nearest thing to `input` with the left and right buttons alone, none of them pressed twice.
    fn plainly(&self, input: Input, is_chord: bool) -> Vec<Input> {
        let (left, right) = (self.gesture.is_held(LEFT), self.gesture.is_held(RIGHT));
        match input {
            Input::Move(_) => vec![input],
            Input::Down(button @ (LEFT | RIGHT), _) if !self.gesture.is_held(button) => vec![input],
            Input::ShiftDown(at) if !left => vec![Input::Down(LEFT, at)],
            Input::Up(LEFT, at) if is_chord && left && !right => {
                vec![Input::Down(RIGHT, at), input, Input::Up(RIGHT, at)]
            }
            Input::Up(button @ (LEFT | RIGHT), _) if self.gesture.is_held(button) => vec![input],
            Input::Up(MouseButton::Middle, at) if !left && !right => chord(at).into(),
            Input::LetGo | Input::Pause(_) | Input::Reopen | Input::TakeOver => self.releases(),
            _ => Vec::new(),
        }
    }

    fn releases(&self) -> Vec<Input> {
        let held = [LEFT, RIGHT].into_iter().filter(|&button| self.gesture.is_held(button));
        held.map(|button| Input::Up(button, Point::OFF_BOARD)).collect()
    }
}

fn chord(at: Point) -> [Input; 4] {
    [Input::Down(LEFT, at), Input::Down(RIGHT, at), Input::Up(LEFT, at), Input::Up(RIGHT, at)]
}

fn clicks(wanted: &Move) -> Vec<Input> {
    let at = Point::centre_of(wanted.cell());
    match wanted {
        Move::Chord(_) => chord(at).into(),
        Move::Open(_) => vec![Input::Down(LEFT, at), Input::Up(LEFT, at)],
        _ => vec![Input::Down(RIGHT, at), Input::Up(RIGHT, at)],
    }
}

/// The same game on its last layout, in moves and presses of the left and right buttons.
pub fn to_tournament_input(replay: &Replay) -> Replay {
    let board = Replay { options: ReplayBuilder::options(false), field: replay.last_field(), ..replay.cut_to(0) };
    let mut listener =
        Listener { game: board.play_to(0).game().clone(), gesture: Gesture::default(), told: Vec::new() };
    for (event, (wanted, is_chord)) in replay.events.iter().zip(effects(replay)) {
        if !listener.try_telling(event.ms, &listener.plainly(event.input, is_chord), &wanted) {
            let inputs: Vec<Input> = listener.releases().into_iter().chain(wanted.iter().flat_map(clicks)).collect();
            let is_told = listener.try_telling(event.ms, &inputs, &wanted);
            debug_assert!(is_told, "clean clicks make any move");
        }
    }
    let mut retold = Replay { events: listener.told, clock_ms: replay.clock_ms, ..board };
    keep_time(replay, &mut retold);
    retold
}

/// Elsewhere the clock runs from the first opened cell to the last event. Here it also ran for a first click that was
/// undone, and after the last move of an unfinished game.
fn keep_time(original: &Replay, retold: &mut Replay) {
    let end = original.play_all();
    let Some(started_ms) = end.started_ms() else { return };
    let mut play = retold.play_to(0);
    for event in &mut retold.events {
        if play.has_started() {
            break;
        }
        event.ms = event.ms.min(started_ms);
        play.apply(*event);
    }
    if end.game().phase() == Phase::Playing && retold.events.last().is_some_and(|last| last.ms < original.clock_ms) {
        retold
            .events
            .push(Event { ms: original.clock_ms, input: Input::Move(end.pointer().unwrap_or(Point::OFF_BOARD)) });
    }
}
