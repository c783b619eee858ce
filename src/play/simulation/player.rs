//! The commands of a player who presses keys at random.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::board::{Cell, Minefield, Spec};
use crate::formats::Code;
use crate::play::{Command, Session};
use crate::replay::{Input, Point};
use crate::testing::inputs;

pub type Dice = Xoshiro256PlusPlus;

pub fn specs() -> [Spec; 2] {
    [Spec::of(7, 6, 9).unwrap(), Spec::of(9, 9, 16).unwrap()]
}

/// Input for the board: mostly sound moves, and now and then a mine or an undo.
pub fn moves(session: &Session, dice: &mut Dice) -> Vec<Input> {
    let game = session.live().game();
    let mines: Vec<Cell> =
        game.size().cells().filter(|&cell| game.field().is_some_and(|field| field.is_mine(cell))).collect();
    match dice.random_range(0..12) {
        0 => mines.choose(dice).map(|&mine| Input::OpenKey(mine)).into_iter().collect(),
        1 | 2 => vec![Input::Undo],
        _ => {
            let point = Point { x: dice.random_range(-8..120), y: dice.random_range(-8..104) };
            // The session passes its own options to the game.
            let mut inputs = inputs(game, dice.random_range(0..30), point);
            inputs.retain(|input| !matches!(input, Input::Options(_)));
            inputs
        }
    }
}

/// One of the ways in which a game makes way for another.
pub fn replacement(session: &Session, dice: &mut Dice) -> (&'static str, Command) {
    let replay = session.live().replay();
    let part = replay.cut_to(dice.random_range(0..=replay.events.len()));
    match (dice.random_range(0..7), Code::of(replay)) {
        (0, _) => ("level", Command::Choose(*specs().choose(dice).unwrap())),
        (1, Some(_)) => ("again", Command::PlayAgain),
        (2, Some(code)) => ("code", Command::PlayCode(code.into())),
        (3, _) => ("board file", Command::PlayBoard(Minefield::read(&b"*.*....\n..*....\n*.....*"[..]).unwrap())),
        (4 | 5, Some(_)) if part.play_all().final_measures().is_none() => ("practice", Command::Practise(part)),
        _ => ("new game", Command::NewGame),
    }
}
