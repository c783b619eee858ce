use std::sync::Arc;

use super::*;
use crate::board::{Level, Minefield};
use crate::coach::{Drill, Hint, hint};
use crate::generate::{Mode, Recipe};
use crate::replay::{Event, Options};

/// After its first click, a 1-2-1 proves (1, 2) safe and its neighbours in that row mines.
const BOARD: &str = "...\n...\n*.*\n...\n.*.";

fn replay_of(field: Minefield, moves: &[(u64, Input)]) -> Replay {
    let mut replay = Replay::new(Recipe::laid(field.spec()), Some(Arc::new(field)), Options::default());
    replay.events = moves.iter().map(|&(ms, input)| Event { ms, input }).collect();
    replay
}

fn open(column: u16, row: u16) -> Input {
    Input::OpenKey(Cell::new(column, row))
}

fn studied(moves: &[(u64, Input)]) -> (Option<Attempts>, Vec<MistakeKind>, u32) {
    let replay = replay_of(Minefield::read(BOARD.as_bytes()).unwrap(), &[&[(0, open(0, 0))], moves].concat());
    let study = Study::of(&replay, &CancelToken::default());
    let kinds = study.mistakes.iter().map(|mistake| mistake.kind).collect();
    (study.attempts.get(&Technique::OneTwoOne).copied(), kinds, study.hints)
}

#[test]
fn each_kind_of_mistake_is_told_apart() {
    let (found, missed) = (|ms| Some(Attempts::one(true, ms)), |ms| Some(Attempts::one(false, ms)));
    assert_eq!(studied(&[(2000, open(1, 2))]), (found(2000), vec![], 0));
    assert_eq!(studied(&[(12_000, open(1, 2))]), (found(12_000), vec![MistakeKind::LongWait], 0));
    assert_eq!(studied(&[(900, open(0, 2))]), (missed(900), vec![MistakeKind::Loss], 0));
    assert_eq!(studied(&[(200, open(0, 2))]), (None, vec![MistakeKind::Slip], 0));
    let wrong_flag = Input::FlagKey(Cell::new(1, 2));
    assert_eq!(studied(&[(2000, wrong_flag), (2100, open(0, 1))]), (missed(2000), vec![MistakeKind::Loss], 0));
    assert_eq!(studied(&[(900, open(0, 4)), (1000, open(1, 2))]).1, [MistakeKind::NeedlessGuess]);
    // While the safe cell is still covered in a game that can go on, its drill would be a hint.
    assert_eq!(studied(&[(900, open(0, 4))]), (missed(900), vec![], 0));
    assert_eq!(studied(&[(500, Input::Assist), (700, Input::Assist), (900, open(1, 2))]), (missed(900), vec![], 2));
}

#[test]
fn a_long_wait_on_a_large_board_becomes_a_smaller_drill_of_the_same_technique() {
    let cancel = CancelToken::default();
    let (mut drills, mut small, mut same) = (0, 0, 0);
    for seed in 0..12 {
        let start = Cell::new(4, 4);
        let recipe = Recipe::new(Level::Expert.spec(), Mode::NoGuess, seed);
        let field = recipe.deal(start, &cancel).unwrap();
        let mut game = replay_of(field.clone(), &[(0, Input::OpenKey(start))]).play_all().game().clone();
        while let Ok(Some(Hint::Safe(proof))) = hint(&game.position(), None, false, &cancel) {
            let technique = Technique::of(&proof, &game.position());
            if technique > Technique::Single || game.move_count().is_multiple_of(50) {
                let drill = Drill::of(excerpt(&field, &game.position(), &proof, &cancel).unwrap(), &cancel).unwrap();
                drills += 1;
                small += usize::from(drill.position.size().area() < 240);
                same += usize::from(drill.technique == technique);
            }
            game.play(Move::Open(proof.cell));
        }
    }
    assert!(drills > 100 && 10 * small > 7 * drills && 20 * same > 19 * drills, "{small} and {same} of {drills}");
}
