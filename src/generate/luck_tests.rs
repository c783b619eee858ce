use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{Attempt, Luck, Mode, Recipe, Ruling};
use crate::board::{Cell, Level, Minefield, Position, Tile};
use crate::coach::{Kind, Verdict};
use crate::game::Phase;
use crate::replay::{Input, LiveGame, Options, Replay};
use crate::solver::properties::{lattice, layouts, numbers, positions};
use crate::solver::{STEPS, solve};
use crate::testing::{minefields, play_randomly, random_steps, seeded};
use crate::work::{Budget, CancelToken, JobRunner};

fn click(luck: Luck, position: &Position, field: &Minefield, cell: Cell, seed: u64) -> Ruling {
    luck.rule(&Attempt { position, field, cells: &[cell], is_chord: false, undone: &[], seed })
}

fn mask(field: &Minefield) -> u64 {
    field.size().cells().filter(|&cell| field.is_mine(cell)).map(|cell| 1 << field.size().index(cell)).sum()
}

fn fits(field: &Minefield, position: &Position) -> bool {
    field.spec().mines() == position.mines()
        && numbers(position).iter().all(|&cell| field.number(cell) == position.tile(cell).number())
}

/// In the picture, `o` is open, `.` is covered and safe, and `*` is a mine.
fn board(picture: &str) -> (Minefield, Position) {
    let field = Minefield::read(picture.replace('o', ".").replace(' ', "\n").as_bytes()).unwrap();
    let symbols = picture.chars().filter(|&symbol| symbol != ' ');
    let tile = |(cell, symbol)| if symbol == 'o' { Tile::open(field.number(cell).unwrap()) } else { Tile::COVERED };
    let position =
        Position::new(field.size(), field.spec().mines(), field.size().cells().zip(symbols).map(tile).collect());
    (field, position)
}

/// Holds the layouts that a click draws against all that brute force finds, where only the `moving` cells may change.
fn assert_even(luck: Luck, picture: &str, cell: Cell, moving: impl Fn(Cell) -> bool, count: usize) {
    const DRAWS_EACH: usize = 100;
    let (field, position) = board(picture);
    let (size, before) = (field.size(), mask(&field));
    let staying: u64 = size.cells().filter(|&cell| !moving(cell)).map(|cell| 1 << size.index(cell)).sum();
    let all = layouts(&position, &numbers(&position), Some(position.mines())).unwrap();
    let possible = all
        .into_iter()
        .filter(|layout| (layout ^ before) & staying == 0 && (layout ^ before) >> size.index(cell) & 1 == 1);
    let mut drawn: BTreeMap<u64, f64> = possible.map(|layout| (layout, 0.0)).collect();
    assert_eq!(drawn.len(), count);
    for seed in 0..count * DRAWS_EACH {
        let Ruling::Moved(moved) = click(luck, &position, &field, cell, seed as u64) else { panic!("nothing moved") };
        *drawn.get_mut(&mask(&moved)).expect("the layout is a possible one") += 1.0;
    }
    let chi_squared: f64 = drawn.values().map(|times| (times - DRAWS_EACH as f64).powi(2) / DRAWS_EACH as f64).sum();
    // Chance exceeds this about once in a thousand times.
    let freedom = count as f64 - 1.0;
    assert!(chi_squared < freedom + 3.1 * (2.0 * freedom).sqrt() + 6.0, "{chi_squared} for {count} layouts");
}

#[test]
fn a_rescue_draws_evenly_from_the_layouts_that_leave_the_cell_safe() {
    // The numbers allow two mines or three beside them, and the other cells take the rest.
    assert_even(Luck::Fair, "o*.o.*.. ..*.o.*.", Cell::new(1, 0), |_| true, 56);
}

#[test]
fn in_a_pocket_only_the_pocket_changes() {
    // The walled-in square holds two mines however they lie, while the right of the board has a safe cell and a coin toss.
    assert_even(Luck::Fair, "*.*oo* .**oo. ***o** oooo.o", Cell::new(0, 0), |cell| cell.column < 2 && cell.row < 2, 3);
}

#[test]
fn strict_draws_evenly_from_the_layouts_with_a_mine_in_the_cell() {
    assert_even(Luck::Strict, "oo*...o*..* ooo.*..*o*.", Cell::new(10, 1), |_| true, 27);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn mines_move_just_when_the_verdict_says_so((field, position) in positions(), pick: prop::sample::Index, seed: u64) {
        let covered: Vec<Cell> = field.size().cells().filter(|&cell| position.tile(cell).number().is_none()).collect();
        prop_assume!(!covered.is_empty());
        let cell = *pick.get(&covered);
        let kind = Verdict::of(&position, &[cell], &mut Budget::new(STEPS, &CancelToken::default())).map(|verdict| verdict.kind);
        for luck in [Luck::Plain, Luck::Fair, Luck::Strict] {
            let loses = match (luck, kind) {
                (Luck::Fair | Luck::Strict, Some(Kind::ForcedGuess)) => false,
                (Luck::Strict, Some(Kind::NeedlessGuess)) => true,
                _ => field.is_mine(cell),
            };
            match click(luck, &position, &field, cell, seed) {
                Ruling::Moved(moved) => prop_assert!(fits(&moved, &position) && moved.is_mine(cell) == loses && loses != field.is_mine(cell)),
                ruling => prop_assert_eq!((ruling, loses), (Ruling::Stands, field.is_mine(cell))),
            }
        }
    }

    #[test]
    fn no_number_that_was_shown_ever_changes(field in minefields(8, 8), steps in random_steps()) {
        let live = play_randomly(field, steps);
        let (mut play, last) = (live.replay().play_to(0), live.replay().last_field().unwrap());
        for &event in &live.replay().events {
            prop_assert!(!play.apply(event) || fits(&last, &play.game().position()));
        }
        prop_assert_eq!(play.game().tiles(), live.game().tiles());
    }
}

#[test]
fn a_tangle_gives_the_benefit_of_the_doubt() {
    let (field, position) = lattice(60, 1000, 1);
    let mines = field.size().cells().filter(|&cell| field.is_mine(cell) && cell.row == 30);
    let rulings: Vec<_> = mines.take(3).map(|cell| (cell, click(Luck::Fair, &position, &field, cell, 1))).collect();
    assert!(rulings.iter().any(|(_, ruling)| matches!(ruling, Ruling::Moved(_))));
    for (cell, ruling) in rulings {
        match ruling {
            Ruling::Moved(moved) => assert!(fits(&moved, &position) && !moved.is_mine(cell)),
            ruling => assert_eq!((ruling, solve(&position).unwrap().probability(cell)), (Ruling::Stands, Some(1.0))),
        }
    }
}

fn live(recipe: Recipe, field: Option<Minefield>) -> LiveGame {
    LiveGame::new(Replay::new(recipe, field.map(Into::into), Options::default()), &JobRunner::blocking())
}

#[test]
fn a_mine_that_an_undone_number_has_shown_neither_moves_nor_explodes() {
    let (field, _) = board(".*...*..*.");
    let mut game = live(Recipe::new(field.spec(), Mode::Fair, 1), Some(field.clone()));
    for input in
        [Input::OpenKey(Cell::new(6, 0)), Input::OpenKey(Cell::new(0, 0)), Input::Undo, Input::OpenKey(Cell::new(1, 0))]
    {
        game.input(input);
    }
    assert!(
        game.game().remaining() == 6
            && game.take_refusal()
            && game.game().phase() == Phase::Playing
            && **game.game().field().unwrap() == field
    );
}

#[test]
fn undoing_a_strict_loss_brings_the_no_guess_board_back() {
    let mut game = live(Recipe { is_strict: true, ..Recipe::new(Level::Expert.spec(), Mode::NoGuess, 1) }, None);
    game.input(Input::OpenKey(Cell::new(4, 4)));
    let dealt = game.game().field().unwrap().clone();
    game.input(Input::OpenKey(dealt.size().cells().filter(|&cell| !dealt.is_mine(cell)).last().unwrap()));
    assert!(game.game().phase() == Phase::Lost && game.game().field() != Some(&dealt));
    game.input(Input::Undo);
    assert_eq!((game.game().field(), game.timed().notes().rescues), (Some(&dealt), 0));
}

#[test]
fn opening_what_is_safe_and_else_the_likeliest_mine_always_wins() {
    let mut rescues = 0;
    for seed in 0..20 {
        let mut game =
            live(Recipe { is_strict: seed % 2 == 0, ..Recipe::new(Level::Expert.spec(), Mode::Fair, seed) }, None);
        while game.game().phase() == Phase::Playing {
            let solution = solve(&game.game().position()).unwrap();
            let risks = game
                .game()
                .size()
                .cells()
                .filter_map(|cell| Some((cell, solution.probability(cell).filter(|&risk| risk < 1.0)?)));
            let likeliest = risks.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell);
            let cells = if solution.safe().is_empty() { likeliest.as_slice() } else { solution.safe() };
            for &cell in cells {
                if game.game().tile(cell).can_open() {
                    game.input(Input::OpenKey(cell));
                }
            }
        }
        assert_eq!(game.game().phase(), Phase::Won, "seed {seed}");
        rescues += game.timed().notes().rescues;
    }
    assert!(rescues > 20);
}
