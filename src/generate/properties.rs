use std::collections::BTreeMap;
use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::board::{Level, Measures, Position};
use crate::game::{Game, Move, Phase};
use crate::solver::properties::{layouts, numbers, share_with_mine};
use crate::solver::solve;
use crate::testing::seeded;

fn no_guess(spec: Spec, start: Cell, seed: u64) -> Result<Minefield, NoBoard> {
    Recipe::new(spec, Mode::NoGuess, seed).deal(start, &CancelToken::default())
}

/// Whether opening only what `safe_cells` names wins the game.
fn clears(field: &Minefield, start: Cell, safe_cells: impl Fn(&Position) -> Vec<Cell>) -> bool {
    let mut game = Game::undealt(field.spec());
    game.lay(Arc::new(field.clone()));
    let mut safe = vec![start];
    while safe.iter().filter(|&&cell| game.play(Move::Open(cell))).count() > 0 && game.phase() == Phase::Playing {
        safe = safe_cells(&game.position());
    }
    game.phase() == Phase::Won
}

fn safe_by_brute_force(position: &Position) -> Vec<Cell> {
    let layouts = layouts(position, &numbers(position), Some(position.mines())).unwrap();
    position.size().cells().filter(|&cell| share_with_mine(&layouts, position.size(), cell) == 0.0).collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_board_can_be_cleared_from_its_first_click(
        (width, height) in (5..40usize, 5..30usize), percent in 0..33usize, place in 0..1200usize, seed: u64,
    ) {
        let spec = Spec::of(width, height, width * height * percent / 100).unwrap();
        let start = spec.size().cell(place % spec.size().area());
        let field = no_guess(spec, start, seed).unwrap();
        prop_assert_eq!((field.spec(), field.number(start)), (spec, Some(0)));
        prop_assert!(clears(&field, start, |position| solve(position).unwrap().safe().to_vec()));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_grade_is_dealt_from_any_first_click(board in 0..4usize, grade in 0..4usize, place in 0..600usize, seed: u64) {
        let spec = Level::ALL.get(board).map_or(Spec::of(30, 20, 130).unwrap(), |level| level.spec());
        let (start, grade) = (spec.size().cell(place % spec.size().area()), Grade::ALL[grade]);
        let cancel = CancelToken::default();
        let field = Recipe::new(spec, Mode::Graded(grade), seed).deal(start, &cancel).unwrap();
        prop_assert_eq!((field.spec(), field.number(start), Grade::of(&field, start, &cancel)), (spec, Some(0), Some(grade)));
        prop_assert!(clears(&field, start, |position| solve(position).unwrap().safe().to_vec()));
    }

    #[test]
    fn a_board_has_a_grade_exactly_if_logic_clears_it(mines in 4..16usize, seed: u64) {
        let (spec, start, cancel) = (Spec::of(8, 8, mines).unwrap(), Cell::new(3, 0), CancelToken::default());
        let field = Recipe::new(spec, Mode::Classic, seed).deal(start, &cancel).unwrap();
        let is_cleared = clears(&field, start, |position| solve(position).unwrap().safe().to_vec());
        prop_assert_eq!(Grade::of(&field, start, &cancel).is_some(), is_cleared);
    }
}

#[test]
fn a_round_is_a_stop_where_easier_reasoning_has_run_out() {
    for (rows, rounds) in [
        ("....\n....\n..*.\n....", Some((0, 0))),
        ("...\n...\n.*.\n...", Some((1, 0))),
        (".*..", Some((0, 0))),
        ("..\n..\n*.", None),
    ] {
        let found = Rounds::of(&Minefield::read(rows.as_bytes()).unwrap(), Cell::new(0, 0), &CancelToken::default());
        assert_eq!(found.map(|rounds| (rounds.pair, rounds.hard)), rounds, "{rows}");
    }
}

/// Lists every size up to 5x5 and every line of up to 12 cells, with every mine total and first click.
pub fn tiny_boards() -> impl Iterator<Item = (Spec, Cell)> {
    let sizes = (1..=12).flat_map(|width| (1..=12).map(move |height| (width, height)));
    let sizes = sizes.filter(|&(width, height)| width.max(height) <= 5 || width.min(height) == 1);
    let specs = sizes.flat_map(|(width, height)| (0..).map_while(move |mines| Spec::of(width, height, mines).ok()));
    specs.flat_map(|spec| spec.size().cells().map(move |start| (spec, start)))
}

#[test]
fn a_grade_that_cannot_be_had_names_the_nearest() {
    // On the first two boards the opening covers every cell, so that no mine could be moved anywhere.
    for spec in ["1x1/0", "2x2/0", "4x4/0"] {
        let recipe = Recipe { mode: Mode::Graded(Grade::Hard), ..Recipe::laid(spec.parse().unwrap()) };
        let refusal = recipe.deal(Cell::new(0, 0), &CancelToken::default()).unwrap_err();
        assert_eq!(refusal.to_string(), format!("found no hard {spec} board: use the nearest grade, `--logic easy`"));
    }
}

#[test]
fn a_crowded_board_can_be_hard() {
    let recipe = Recipe::new("16x16/130".parse().unwrap(), Mode::Graded(Grade::Hard), 1);
    assert!(recipe.deal(Cell::new(8, 8), &CancelToken::default()).is_ok());
}

/// A date's board is a promise to everyone who has played it. This also pins the graded boards' seeds.
#[test]
fn dates_keep_their_boards() {
    let dates = || jiff::civil::date(2026, 12, 21).series(jiff::Span::new().days(1)).take(21);
    assert_eq!(
        [signature(dates().map(Daily::big)), signature(dates().map(Daily::small))],
        [1_823_140_114, 3_351_059_629]
    );
}

fn signature(days: impl Iterator<Item = Daily>) -> u32 {
    let mut signature = 0u32;
    for day in days {
        let field = day.field();
        assert_eq!((field.spec(), Grade::of(&field, day.start(), &CancelToken::default()).unwrap()), day.kind());
        signature = field.bits().iter().fold(signature, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    }
    signature
}

#[test]
fn a_small_boards_deals_are_uniform_over_its_no_guess_layouts() {
    let (spec, start) = (Spec::of(4, 4, 4).unwrap(), Cell::new(0, 0));
    let fields = (0u32..1 << 16).filter(|bits| bits.count_ones() == 4).map(|bits| {
        Minefield::new(spec.size(), &(0..16).map(|index| bits >> index & 1 == 1).collect::<Vec<_>>()).unwrap()
    });
    let fair = fields.filter(|field| field.number(start) == Some(0) && clears(field, start, safe_by_brute_force));
    let mut counts: BTreeMap<_, _> = fair.map(|field| (field.rows(), 0.0f64)).collect();
    let kinds = counts.len() as f64;
    for seed in 0..100 * counts.len() as u64 {
        *counts.get_mut(&no_guess(spec, start, seed).unwrap().rows()).expect("it needs a guess") += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
    assert!(kinds > 100.0 && chi_squared < kinds + 3.5 * (2.0 * kinds).sqrt(), "{chi_squared} over {kinds}");
}

#[test]
fn repaired_boards_are_neither_trivial_nor_lopsided() {
    for (mines, least_bbbv) in [(130, 200), (170, 210)] {
        let spec = Spec::of(30, 16, mines).unwrap();
        let fields: Vec<_> = (0..150).map(|seed| no_guess(spec, spec.size().centre(), seed).unwrap()).collect();
        let bbbv: usize = fields.iter().map(|field| Measures::new(field, |_| false).bbbv).sum();
        assert!(bbbv >= least_bbbv * fields.len());
        let relative_density = |within: &dyn Fn(&Cell) -> bool| {
            let cells: Vec<Cell> = spec.size().cells().filter(within).collect();
            let found = fields.iter().flat_map(|field| cells.iter().filter(|&&cell| field.is_mine(cell))).count();
            found as f64 / (cells.len() * fields.len()) as f64 * 480.0 / mines as f64
        };
        let border = relative_density(&|&cell| spec.size().neighbours(cell).count() < 8);
        assert!((0.85..1.15).contains(&border), "{border}");
        for line in 0..30 {
            assert!(relative_density(&|cell| cell.column == line) > 0.7);
            assert!(relative_density(&|cell| cell.row == line % 16) > 0.7);
        }
    }
}

#[test]
fn a_refusal_names_a_cure_that_works() {
    let corner = Cell::new(0, 0);
    let middle = Cell::new(1, 1);
    for (spec, start, advice, other_start_may_help) in [
        ("3x3/1", middle, "use another start, such as `--start 0,0`, or", true),
        ("3x3/7", middle, "use fewer mines and another start, such as `--start 0,0`, or", false),
        ("2x2/1", corner, "use another size, or", false),
        ("2x2/2", corner, "use another size, or", false),
        // A corner has room for an opening here, but the last two cells are always a guess.
        ("3x2/1", middle, "use another size, or", false),
        ("30x30/540", Cell::new(4, 4), "use fewer mines, or", false),
    ] {
        let spec: Spec = spec.parse().unwrap();
        let refusal = no_guess(spec, start, 1).unwrap_err();
        assert_eq!(
            refusal.to_string(),
            format!("found no {spec} board that needs no guess: {advice} `--mode classic`")
        );
        assert_eq!(matches!(refusal.cure, super::Cure::OtherStart(_)), other_start_may_help, "{spec}");
        assert_eq!(refusal.cure == super::Cure::FewerMines, advice == "use fewer mines, or", "{spec}");
        assert!(!other_start_may_help || no_guess(spec, corner, 1).is_ok());
    }
}

/// A seed's board is a promise, and a speed-up must not change it.
#[test]
fn seeds_keep_their_boards() {
    let signature = |spec: Spec, mode| {
        let recipe = |seed| Recipe::new(spec, mode, seed);
        let seeds = std::iter::successors(Some(1), |&seed| Some(next_seed(seed))).take(10);
        let rows = seeds.flat_map(|seed| recipe(seed).deal(Cell::new(3, 4), &CancelToken::default()).unwrap().rows());
        rows.collect::<String>().bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let signatures = [
        signature(Level::Expert.spec(), Mode::Classic),
        signature(Level::Expert.spec(), Mode::NoGuess),
        signature(Spec::of(30, 16, 170).unwrap(), Mode::NoGuess),
    ];
    assert_eq!(signatures, [1_850_937_640, 2_890_628_208, 2_795_271_024]);
}
